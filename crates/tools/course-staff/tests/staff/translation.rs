//! `docs`, on a page of the test's own in both languages.

use testkit::{Folder, Run, assert_has, binary, root};

const ENGLISH: &str = r#"# Falling

It lands at [0][landing].

## Landing

It stops
at once.

<!-- diff jumpy_first_jump jumpy_part4 main.rs: touching -->
```diff
```

## The end

That is all.

[landing]: wait.toml "measure jumpy_part4: max y @11"
"#;

const CHINESE: &str = r#"# 下落

它落在 [0][landing]。

## 落地

它立刻停下。

<!-- diff jumpy_first_jump jumpy_part4 main.rs: touching -->
```diff
```

## 结束

就这些。

[landing]: ../wait.toml "measure jumpy_part4: max y @11"
"#;

/// Runs `docs` on both pages, on a machine whose language is Chinese.
fn docs(folder: &Folder, flags: &[&str]) -> Run {
    let pages = ["docs/page.md", "docs/zh/page.md"].map(|page| folder.path.join(page));
    let mut command = testkit::in_english(binary("course-staff"));
    command.arg("docs").args(flags).args(pages).current_dir(root()).env("COURSE_LANG", "zh");
    command.output().unwrap().into()
}

fn translated_page() -> Folder {
    let folder = Folder::new();
    folder.write("docs/wait.toml", "frames = 60");
    folder.write("docs/page.md", ENGLISH);
    folder.write("docs/zh/page.md", CHINESE);
    docs(&folder, &["--translated"]).success();
    docs(&folder, &[]).success();
    folder
}

fn change(folder: &Folder, page: &str, old: &str, new: &str) {
    folder.write(page, folder.read(page).replace(old, new));
}

#[test]
fn each_page_is_filled_in_its_own_language_and_only_new_words_make_a_section_stale() {
    let folder = translated_page();
    assert_has(&folder.read("docs/page.md"), &["[360]", "@@ further down @@"]);
    assert_has(&folder.read("docs/zh/page.md"), &["[360]", "@@ 再往下 @@"]);
    change(&folder, "docs/page.md", "stops\nat", "stops at");
    change(&folder, "docs/page.md", "\n", "\r\n");
    docs(&folder, &["--check"]).success();

    change(&folder, "docs/page.md", "at once", "slowly");
    change(&folder, "docs/page.md", "is all", "is not all");
    let stale = docs(&folder, &["--check"]);
    assert_eq!(stale.status, Some(1));
    assert_has(&stale.stdout, &["zh/page.md:5: “落地” is stale", "“结束” is stale", " 2 problems"]);

    docs(&folder, &["--translated", "--section", "落地"]).success();
    assert_has(&docs(&folder, &["--check"]).stdout, &["“结束” is stale", " 1 problems"]);
    docs(&folder, &["--translated", "--section", "起飞"]).refused(&["no section `起飞`"]);
}

#[test]
fn a_section_or_a_directive_on_one_side_only_is_named_and_cannot_be_recorded() {
    let folder = translated_page();
    let (english, chinese) = ("docs/page.md", "docs/zh/page.md");
    let slips = [
        (english, "## The end", "## Bouncing\n\n## The end", "in the English: “Bouncing”"),
        (english, "## The end\n\nThat is all.", "", "“结束” may have no English"),
        (chinese, "## 结束", "", "“The end” may have no Chinese"),
        (chinese, "main.rs: touching", "main.rs", "“落地” lacks `<!-- diff"),
        (chinese, "[360][landing]", "360", "“下落” lacks `wait.toml"),
        (chinese, "就这些。", "```sh\ncargo course list\n```", "has `cargo course list`"),
    ];
    for (page, old, new, problem) in slips {
        let before = folder.read(page);
        change(&folder, page, old, new);
        docs(&folder, &["--translated"]).refused(&[problem]);
        folder.write(page, before);
    }
}
