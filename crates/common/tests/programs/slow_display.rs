//! A window on a busy X server, which may serve one of a program's connections later than another.

use crate::JUMPY;
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::os::unix::net::UnixStream;
use std::process::Command;
use std::thread::{sleep, spawn};
use std::time::Duration;
use testkit::{Folder, Run, Window};

/// Display number N listens on this port plus N.
const FIRST_PORT: u16 = 6000;
/// The first byte of a request that sends an event to a window.
const SEND_EVENT: u8 = 25;

/// Starts a display that passes everything on to the real one, and returns its name.
/// Its key is written to the file `keys` in the folder.
fn slow_display(folder: &Folder) -> String {
    let real = std::env::var("DISPLAY").unwrap();
    let number = real.split([':', '.']).nth(1).unwrap();
    let socket = format!("/tmp/.X11-unix/X{number}");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let name = format!("127.0.0.1:{}", listener.local_addr().unwrap().port() - FIRST_PORT);

    let copy_key = r#"xauth list "$DISPLAY" | while read -r _ key; do
        xauth -f keys add "$0" $key
    done"#;
    let copied =
        Command::new("sh").args(["-c", copy_key, &name]).current_dir(&folder.path).output();
    Run::from(copied.unwrap()).success();

    spawn(move || {
        for program in listener.incoming() {
            relay(program.unwrap(), UnixStream::connect(&socket).unwrap());
        }
    });
    name
}

/// Copies both ways, and holds back each event that the program sends.
fn relay(mut program: TcpStream, mut server: UnixStream) {
    program.set_nodelay(true).unwrap();
    let (mut replies, mut reader) = (server.try_clone().unwrap(), program.try_clone().unwrap());
    spawn(move || std::io::copy(&mut replies, &mut reader));
    spawn(move || {
        let mut requests = vec![0; 1 << 16];
        while let Ok(length @ 1..) = program.read(&mut requests) {
            if requests[0] == SEND_EVENT {
                sleep(Duration::from_millis(500));
            }
            server.write_all(&requests[..length])?;
        }
        server.shutdown(std::net::Shutdown::Both)
    });
}

#[test]
#[ignore = "needs a display"]
fn a_paused_game_closes_without_an_error() {
    let folder = Folder::new();
    let mut command = testkit::command(JUMPY, &folder, "");
    command.env("DISPLAY", slow_display(&folder)).env("XAUTHORITY", folder.path.join("keys"));
    let window = Window::start(&mut command);
    window.tap("p Left Right");
    assert_eq!(window.close().success().stderr, "");
}
