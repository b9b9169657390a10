//! A file and a variable of the teacher's reach no message and no module.

use crate::support::{game, module, open, play, with};
use sandbox::Compiled;
use std::net::TcpListener;
use testkit::{Folder, assert_has};

const SECRET: &str = "plum_7391_secret";
/// Cargo sets it for this test, and the sandbox does not pass it on.
const VARIABLE: &str = "CARGO_PKG_DESCRIPTION";

/// In each, FILE is the secret's path in quotes.
const WAYS_TO_A_FILE: [&str; 22] = [
    "const A: &str = include_str!(FILE); compile_error!(include_str!(FILE));",
    "const A: &[u8] = include_bytes!(FILE);",
    "const A: &[u8] = include_bytes!(concat!(\"../../../../../../../../../..\", FILE));",
    "const A: &str = include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/../../..\", FILE));",
    "include!(FILE);",
    "r#include!(FILE);",
    "use std::include as x; x!(FILE);",
    "use std::include_str as x; compile_error!(x!(FILE));",
    "compile_error!(core::r#include_str!(FILE));",
    "#[doc = include_str!(FILE)] struct A;",
    "#[path = FILE] mod a;",
    "#[r#path = FILE] mod a;",
    "#[cfg_attr(all(), path = FILE)] mod a;",
    "macro_rules! m { ($a:meta) => { #[$a] mod a; } } m!(path = FILE);",
    "macro_rules! m { ($h:tt $a:tt $($b:tt)*) => { $h $a $($b)* } } m! { # [path = FILE] mod a; }",
    "macro_rules! m { ($h:tt, $k:tt, $w:tt) => { $h [$k = FILE] $w a; } } m!(#, path, mod);",
    "macro_rules! m { ($n:ident) => { $n!(FILE); } } m!(include);",
    "macro_rules! m { ($n:ident ! $a:tt) => { compile_error!($n!(FILE)); } } m!(include_str!(\"main.rs\"));",
    "macro_rules! m { ($p:expr) => { include_str!($p) } } const A: () = panic!(\"{}\", m!(FILE));",
    "#![debugger_visualizer(gdb_script_file = FILE)]",
    "#[link(name = FILE)] unsafe extern \"C\" {}",
    "#!/*\ninclude!(FILE); // */",
];

#[test]
fn the_compiler_cannot_be_made_to_read_a_file() {
    let (sandbox, folder) = (open(), Folder::new());
    let secret = folder.write("secret.rs", format!("compile_error!(\"{SECRET}\");"));
    for way in WAYS_TO_A_FILE {
        let said_of = |path: &std::path::Path| {
            let files = game(&way.replace("FILE", &format!("{path:?}")), "");
            match sandbox.compile(&files).unwrap() {
                Compiled::Built { .. } => panic!("it compiles: {way}"),
                Compiled::Failed { diagnostics, .. } => diagnostics,
                Compiled::Refused(problem) | Compiled::Unusable(problem) => problem.to_string(),
            }
        };
        let said = said_of(&secret);
        assert!(!said.contains(SECRET), "{way}\n{said}");
        // So it was never opened: not even whether it exists is given away.
        let said_of_none = said_of(&secret.with_file_name("absent.rs"));
        assert_eq!(said, said_of_none.replace("absent.rs", "secret.rs"), "{way}");
    }
}

#[test]
fn a_files_name_cannot_lead_out_of_the_crate() {
    let folder = Folder::new();
    let outside = folder.path.join("written.rs");
    let mut files = with(game("mod written {}", ""), outside.to_str().unwrap(), "");
    files = with(files, &format!("src/../../../../../../../../..{}", outside.display()), "");
    assert_eq!(play(&open(), &files), "ended");
    assert!(!outside.exists());
}

#[test]
fn the_environment_and_our_folders_are_not_seen() {
    let value = std::env::var(VARIABLE).unwrap();
    let update = format!(
        r#"assert_eq!([option_env!("{VARIABLE}"), option_env!("HOME")], [None, None]);
        assert!(std::env::var("{VARIABLE}").is_err());
        panic!("{{}} {{}}", env!("CARGO_MANIFEST_DIR"), file!());"#
    );
    let (sandbox, files) = (open(), game("", &update));
    assert_has(&play(&sandbox, &files), &["/course/my/game src/main.rs"]);
    let bytes = String::from_utf8_lossy(module(&sandbox, &files).bytes()).into_owned();
    assert!(!bytes.contains(&value) && !bytes.contains(testkit::root().to_str().unwrap()));
}

#[test]
fn a_game_cannot_read_write_connect_or_start_a_program() {
    let (folder, server) = (Folder::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let (secret, written) = (folder.write("secret.txt", SECRET), folder.path.join("written.txt"));
    let address = server.local_addr().unwrap();
    let update = format!(
        r#"assert!(std::fs::read({secret:?}).is_err());
        assert!(std::fs::write({written:?}, "x").is_err());
        assert!(std::net::TcpStream::connect("{address}").is_err());
        assert!(std::process::Command::new("cargo").spawn().is_err());"#
    );
    assert_eq!(play(&open(), &game("", &update)), "ended");
    server.set_nonblocking(true).unwrap();
    assert!(!written.exists() && server.accept().is_err());
}
