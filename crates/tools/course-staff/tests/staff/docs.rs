//! `docs`, on a page of the test's own.

use testkit::{Folder, Run, assert_has, binary, root};

const PAGE: &str = r#"# A [page](page.md)

<!-- code crates/jumpy_part4/src/player.rs: pub fn land_on -->
```rust
```

<!-- diff jumpy_part3 jumpy_part4 player.rs: fn jump -->
```diff
```

It lands at [0.0][landing]. See [the top](#a-page).

<!-- picture jumpy_part4 --frames 3 -->
![Falling](falling.png)

[landing]: wait.toml "measure jumpy_part4: max y @11"
"#;

fn docs(folder: &Folder, flags: &[&str]) -> Run {
    let mut command = testkit::in_english(binary("course-staff"));
    command.arg("docs").args(flags).arg(folder.path.join("page.md")).current_dir(root());
    command.output().unwrap().into()
}

#[test]
fn a_page_is_refreshed_and_anything_stale_or_broken_fails_the_check() {
    let folder = Folder::new();
    folder.write("wait.toml", "frames = 60");
    folder.write("page.md", PAGE);
    assert_has(&docs(&folder, &["--check"]).stdout, &["page.md is stale", "falling.png is stale"]);
    assert_eq!(folder.read("page.md"), PAGE);

    docs(&folder, &[]).success();
    let fresh = folder.read("page.md");
    assert_has(
        &fresh,
        &[
            "[360.0][landing]",
            "\npub fn land_on",
            "\n    self.velocity.y = 0.0;\n}\n```",
            "+    pub fn jump",
        ],
    );
    folder.write("page.md", fresh.replace('\n', "\r\n"));
    docs(&folder, &["--check"]).success();

    let slips = "\n[a](gone.md) [b](#gone) [c][gone]\n\n```rust\nlet pasted;\n```\n\n\
                 ```sh\ncargo run -p jumpy_part4 -- --set weight=1\ncargo course diff gone\n```\n";
    folder.write("page.md", fresh.replace("land_on -->", "land_in -->") + slips);
    let failed = docs(&folder, &["--check"]);
    assert_eq!(failed.status, Some(1));
    let causes = [
        "no file",
        "no heading",
        "not defined",
        "pasted code",
        "weight=1` does not",
        "gone` does not",
        "on 0 lines",
    ];
    assert_has(&failed.stdout, &causes);
}

#[test]
fn a_prediction_must_hide_its_answer_and_its_picture() {
    let folder = Folder::new();
    let hidden = "<details><summary>Answer</summary>\n\nUp.\n\n</details>\n";
    let pages = [
        (hidden.to_string(), "0 problems"),
        ("Up.\n".into(), "needs its answer"),
        (format!("## Next\n\n{hidden}"), "needs its answer"),
        (format!("**Predict:** and then?\n\n{hidden}"), "needs its answer"),
        (hidden.replace("Answer", "Hint"), "needs its answer"),
        (format!("![Up](page.md)\n\n{hidden}"), "a picture gives"),
        (hidden.replace("\n\n", "\n"), "a blank line"),
        (hidden.replace("Up.", ""), "is empty"),
        (hidden.replace("</details>", ""), "needs its `</details>`"),
    ];
    for (rest, verdict) in pages {
        folder.write("page.md", format!("**Predict:** which way?\n\n{rest}"));
        assert_has(&docs(&folder, &[]).stdout, &[verdict]);
    }
}

#[test]
fn a_quoted_error_comes_from_the_compiler() {
    let folder = Folder::new();
    let page = |wrong| format!("<!-- error warm_up: += step => {wrong} -->\n```text\n```\n");
    folder.write("page.md", page("+= stop"));
    docs(&folder, &[]).success();
    assert_has(&folder.read("page.md"), &["error[E0425]", "self.x += stop;"]);

    folder.write("page.md", page("-= step"));
    assert_has(&docs(&folder, &[]).stdout, &["still compiles"]);
}
