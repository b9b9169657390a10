//! The mistakes that beginners make, each put to the real compiler.

use course::build::{Build, Built, Target};
use course::catalog::Catalog;
use course::program::Program;
use course::{files, student};
use language::Language;
use testkit::{assert_has, root};

const STEP: &str = "self.x += step;";
const SPEED: &str = "let speed = frame.get(SPEED) as i32;";
const LONGEST_MESSAGE: usize = 22;

/// A program, a piece of it, what a beginner writes there, and some words of the advice.
const MISTAKES: [(&str, &str, &str, &str); 33] = [
    (
        "warm_up",
        STEP,
        "if self.y + SQUARE_SIZE < HEIGHT { self.y += 1; }",
        "`u32` by writing `as i32`",
    ),
    ("warm_up", STEP, "self.y = SQUARE_SIZE;", "`u32` by writing `as i32`"),
    ("warm_up", STEP, "if self.y + SQUARE_SIZE as i32 < HEIGHT { self.y += 1; }", "in brackets"),
    ("warm_up", STEP, "self.y = WIDTH / 2 - SQUARE_SIZE / 2;", "`(a / 2) as i32`"),
    ("warm_up", STEP, "self.x = -SQUARE_SIZE;", "`-(SIZE as i32)`"),
    ("bouncing_ball", "1..=", "1..", "`1..=20`"),
    ("warm_up", STEP, "self.x += 0.5;", "no decimal point"),
    ("warm_up", STEP, "if self.y = 360 { self.x = 0; }", "`==`"),
    ("warm_up", STEP, "if self.y { self.x = 0; }", "yes-or-no"),
    ("warm_up", STEP, "self.x += step", "most often a `;`"),
    ("warm_up", STEP, "if self.y < 360 { self.y += 1;", "must close"),
    ("warm_up", STEP, "self.x += step；", "keyboard to English"),
    ("warm_up", STEP, "y += step;", "write `self.`"),
    ("warm_up", STEP, "self.x += stpe;", "spelling and capitals"),
    ("warm_up", STEP, "self.x += frame.dt as i32;", "call it `frame`"),
    ("warm_up", STEP, "if _frame.held(Scancode::Space) { self.x += step; }", "`use common::`"),
    ("warm_up", STEP, "self.waited += step;", "two places"),
    ("warm_up", "y: i32,\n}", "y: i32,\n    waited: i32,\n}", "two places"),
    ("warm_up", STEP, "step += 1;", "`let mut`"),
    ("warm_up", STEP, "HEIGHT -= step;", "never changes"),
    ("warm_up", "screen.clear(Color::WHITE);", "self.y += 1;", "`&mut self`"),
    ("warm_up", "SQUARE_SIZE, SQUARE_SIZE)", "SQUARE_SIZE, SQUARE_SIZE);", "last line"),
    ("bouncing_ball", SPEED, "let speed = SPEED * self.speed_x;", "`frame.get(NAME)`"),
    ("bouncing_ball", SPEED, "let speed = self.speed_x * SPEED;", "`frame.get(NAME)`"),
    ("bouncing_ball", SPEED, "let speed = SPEED as i32;", "`frame.get(NAME)`"),
    ("bouncing_ball", SPEED, "let speed = frame.get(SPEED);", "`i32` by writing `as f64`"),
    ("bouncing_ball", SPEED, "let speed = (frame.get(SPEED) * 2) as i32;", "`2.0`, not `2`"),
    ("bouncing_ball", "self.ball.right() >=", "self.ball.right >=", "with brackets"),
    ("bouncing_ball", "self.ball.set_x(0)", "self.ball.set_left(0)", "spelling"),
    ("diagonal_movement", "* frame.dt", "* frame.dt * 2", "`2.0`, not `2`"),
    ("diagonal_movement", "self.position +=", "self.position.x +=", "`.x` or `.y`"),
    ("diagonal_movement", "self.position +=", "self.position.x = 0; self.position +=", "`2.0`"),
    ("side_scroller", "is_hurt = true;", "self.start_again();", "still using"),
];

const IMPORTS: &str = "use common::";
/// As `MISTAKES`, in `warm_up`. The compiler's own help is wrong for these.
const HABITS: [(&str, &str, &str); 22] = [
    (STEP, "if self.y < 1 { self.y += 2; } elif self.y > 4 { self.y = 0; }", "`else if`"),
    (STEP, "# move down", "starts with `//`"),
    (STEP, "self.x += step; # don't stop", "starts with `//`"),
    (STEP, "if self.y < 360:\n            self.y += 1", "has a colon"),
    (STEP, "self.y++;", "`+= 1`"),
    (STEP, "self.y--;", "`-= 1`"),
    (STEP, "self.y =+ 2;", "write `+=`"),
    (STEP, "self.y = step ** 2;", "`x * x`"),
    (STEP, "self.x = WIDTH // 2;", "one `/`"),
    (STEP, "self.x = WIDTH // step;", "one `/`"),
    ("x: 0, y", "x: i32::min(WIDTH // 2, 9), y", "one `/`"),
    (STEP, "print(\"falling\");", "`println!`"),
    (STEP, "let self.y = 2;", "leave it out"),
    (STEP, "```rust\n", "Delete it"),
    (STEP, "self.x\u{a0}+=\u{a0}step;", "a no-break space (U+00A0)"),
    (STEP, "self.x += st\u{200b}ep;", "an invisible character (U+200B)"),
    (STEP, "self.x = rand::random();", "`frame.random()"),
    (IMPORTS, "use rand::Rng;\nuse common::", "`frame.random()"),
    (IMPORTS, "use sdl2::rect::Point;\nuse common::", "from `common`"),
    (IMPORTS, "use player::Player;\nuse common::", "add `mod player;`"),
    (IMPORTS, "mod player;\nuse common::", "is `src/Player.rs.txt`"),
    ("//!", "const A: i32 = 1;\n//!", "must come first"),
];

fn told_about(program: &str, right: &str, wrong: &str) -> String {
    let catalog = Catalog::open(root()).unwrap();
    let mut sources = catalog.of_course(program).unwrap().sources().unwrap();
    let main = sources.files.get_mut("main.rs").unwrap();
    assert!(main.contains(right), "{program} has no {right}");
    *main = main.replacen(right, wrong, 1);
    sources.files.insert("Player.rs.txt".into(), String::new());
    let folder = files::scratch(root()).unwrap();
    student::fill(root(), folder.path(), "mistake", &sources).unwrap();
    match Build::new(&catalog, &Program::student("mistake", folder.path()), Target::ThisComputer)
        .quietly()
        .unwrap()
    {
        Built::DoesNotCompile(told) => told,
        Built::Runs(_) => panic!("{wrong} compiles"),
    }
}

#[test]
fn each_gets_one_short_error_about_the_students_code_and_its_own_advice() {
    let mut faults = String::new();
    for (program, right, wrong, advice) in MISTAKES {
        let told = told_about(program, right, wrong);
        let errors = told.lines().filter(|line| line.starts_with("error")).count();
        let is_short = errors == 1 && told.lines().count() <= LONGEST_MESSAGE;
        let is_own = told.lines().all(|line| !line.contains("--> ") || line.contains("--> src"));
        if !(is_short && is_own && told.contains(advice) && told.contains("docs/lessons/")) {
            faults += &format!("\n{wrong} should get `{advice}`:\n{told}\n");
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn a_habit_from_elsewhere_gets_its_advice_in_the_place_of_the_compilers_help() {
    for (right, wrong, advice) in HABITS {
        let told = told_about("warm_up", right, wrong);
        assert_has(&told, &[advice]);
        assert!(!told.contains("help:") && !told.contains("cargo add"), "{told}");
    }
}

#[test]
fn nothing_is_added_where_the_compilers_help_is_right_or_the_cause_is_unclear() {
    for wrong in [
        "If self.y < 360 { self.y += 2; }",
        "Let speed = 2;",
        "if self.y < 360 and self.x > 0 { self.y += 2; }",
        "if True { self.y += 2; }",
        "self.y += step 2;",
        "self.y += step 2 // twice as fast (I hope)",
        "let frames: int = 0;",
        "println!(\"# x++\" 1);",
    ] {
        let told = told_about("warm_up", STEP, wrong);
        assert!(!told.contains("The course teaches this"), "{told}");
    }
}

#[test]
fn the_advice_is_in_the_students_language_under_the_compilers_own_words() {
    let (program, right, wrong, _) = MISTAKES[0];
    let told = Language::Chinese.during(|| told_about(program, right, wrong));
    assert_has(&told, &["mismatched types", "`as i32` 来转换", "docs/zh/lessons/"]);
}

#[test]
fn each_link_leads_to_a_heading() {
    let catalogue = files::read(&root().join("crates/tools/language/zh/tools.toml")).unwrap();
    let links = catalogue.split('"').filter(|text| text.starts_with("docs/"));
    let links: Vec<_> = links.filter_map(|link| link.split_once('#')).collect();
    assert!(!links.is_empty());
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    for (page, section) in links {
        let text = files::read(&root().join(page)).unwrap();
        let mut headings = text.lines().filter(|line| line.starts_with("##"));
        assert!(headings.any(|heading| letters(heading) == letters(section)), "{page}#{section}");
    }
}
