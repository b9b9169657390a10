//! A server on 127.0.0.1, with a class and a site of its own, and callers for it.

use classroom::serve::{Options, Server};
use course::on_demand::OnDemand;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;
use testkit::{Folder, root};

pub const MAIN: &str = "src/main.rs";
/// The line of `warm_up` after which tests put their own.
const MOVE: &str = "self.x += step;";
/// It solves `sink_to_floor`.
pub const SINKING: &str = "if HEIGHT > self.y + SQUARE_SIZE as i32 { self.y += 1; }";

pub struct Room {
    pub code: String,
    pub teacher: Caller,
    running: Running,
    /// It holds `class` and `site`.
    pub folder: Folder,
}

struct Running {
    is_over: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

#[derive(Clone)]
pub struct Caller {
    pub port: u16,
    pub token: String,
}

pub struct Answer {
    pub status: u16,
    pub head: String,
    pub body: Vec<u8>,
}

pub fn options(folder: &Folder, url: Option<&str>) -> Options {
    Options { folder: folder.path.join("class"), port: 0, lan: false, url: url.map(String::from) }
}

impl Room {
    pub fn new() -> Room {
        Room::open(Folder::new(), None)
    }

    pub fn open(folder: Folder, url: Option<&str>) -> Room {
        let server = Server::open(root(), &options(&folder, url)).unwrap();
        let [students, teacher] = server.links().unwrap();
        let (port, key) =
            teacher.strip_prefix("http://127.0.0.1:").unwrap().split_once("/teacher/").unwrap();
        let (is_over, site) = (Arc::new(AtomicBool::new(false)), folder.path.join("site"));
        let seen = is_over.clone();
        let answer = move || server.answer_until(&site, || seen.load(Ordering::SeqCst)).unwrap();
        Room {
            code: students.rsplit('/').next().unwrap().into(),
            teacher: Caller { port: port.parse().unwrap(), token: key.into() },
            running: Running { is_over, thread: Some(std::thread::spawn(answer)) },
            folder,
        }
    }

    pub fn stop(self) -> Folder {
        drop(self.running);
        self.folder
    }

    pub fn with_token(&self, token: &str) -> Caller {
        Caller { port: self.teacher.port, token: token.into() }
    }

    pub fn try_to_join(&self, name: &str) -> Answer {
        self.with_token("").post("/api/join", json!({ "code": self.code, "name": name }))
    }

    pub fn join(&self, name: &str) -> Caller {
        self.with_token(self.try_to_join(name).ok()["token"].as_str().unwrap())
    }

    pub fn resume(&self, personal_code: &Value) -> Caller {
        let answer =
            self.with_token("").post("/api/resume", json!({ "personal_code": personal_code }));
        self.with_token(answer.ok()["token"].as_str().unwrap())
    }

    /// The marks that `cargo course mark` gives for the class's folder, and the server's own, both
    /// without their notes.
    pub fn marks_both_ways(&self) -> [BTreeSet<String>; 2] {
        let downloaded = self.teacher.get("/api/class/marks.csv").text();
        let (class, out) = (self.folder.path.join("class"), self.folder.path.join("marks.csv"));
        let mut mark = OnDemand::find("mark").unwrap().command(root());
        testkit::Run::from(mark.arg(class).arg("--out").arg(out).output().unwrap()).success();
        [self.folder.read("marks.csv"), downloaded].map(|marks| {
            let columns = marks.lines().next().unwrap().matches(',').count();
            marks.lines().map(|line| line.split_inclusive(',').take(columns).collect()).collect()
        })
    }

    /// The student's row of the board.
    pub fn row(&self, name: &str) -> Value {
        let class = self.teacher.get("/api/class").ok();
        let mut rows = class["students"].as_array().unwrap().iter();
        rows.find(|row| row["name"] == name).cloned().unwrap_or_default()
    }

    pub fn id(&self, name: &str) -> String {
        self.row(name)["id"].as_str().unwrap().into()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.is_over.store(true, Ordering::SeqCst);
        self.thread.take().unwrap().join().ok();
    }
}

impl Caller {
    pub fn get(&self, path: &str) -> Answer {
        self.send("GET", path, &[], b"")
    }

    pub fn post(&self, path: &str, body: Value) -> Answer {
        self.send("POST", path, &[], body.to_string().as_bytes())
    }

    pub fn put(&self, path: &str, body: Value) -> Answer {
        self.send("PUT", path, &[], body.to_string().as_bytes())
    }

    pub fn delete(&self, path: &str) -> Answer {
        self.send("DELETE", path, &[], b"")
    }

    /// `headers` replace the usual ones.
    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Answer {
        let mut all = BTreeMap::from([
            ("Host", format!("127.0.0.1:{}", self.port)),
            ("Authorization", format!("Bearer {}", self.token)),
            ("Content-Type", "application/json".into()),
            ("Content-Length", body.len().to_string()),
            ("Connection", "close".into()),
        ]);
        all.extend(headers.iter().map(|(name, value)| (*name, value.to_string())));
        let lines: Vec<_> =
            all.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        let head = format!("{method} {path} HTTP/1.1\r\n{}\r\n", lines.concat());

        let (mut stream, mut bytes) =
            (TcpStream::connect(("127.0.0.1", self.port)).unwrap(), vec![]);
        // The server may refuse a body, and hang up, before all of it is sent.
        stream.write_all(&[head.as_bytes(), body].concat()).ok();
        stream.read_to_end(&mut bytes).ok();
        let end = bytes.windows(4).position(|four| four == b"\r\n\r\n").unwrap();
        let head = String::from_utf8_lossy(&bytes[..end]).into_owned();
        Answer { status: head[9..12].parse().unwrap(), head, body: bytes[end + 4..].into() }
    }

    /// A copy of `warm_up`.
    pub fn create(&self, name: &str) -> Value {
        self.post("/api/crates", json!({ "name": name, "from": "warm_up" })).ok()
    }

    pub fn read(&self, name: &str) -> Value {
        self.get(&format!("/api/crates/{name}")).ok()
    }

    pub fn save(&self, name: &str, files: Value) -> Answer {
        let edit = json!({ "version": self.read(name)["version"], "files": files });
        self.put(&format!("/api/crates/{name}"), edit)
    }

    /// Makes the crate `warm_up`, with this line added to its `update`.
    pub fn write_line(&self, name: &str, line: &str) {
        let original = course::files::read(&root().join("crates/warm_up").join(MAIN)).unwrap();
        self.save(name, json!({ MAIN: original.replace(MOVE, &format!("{MOVE}\n{line}")) })).ok();
    }

    pub fn build(&self, name: &str) -> Value {
        self.post(&format!("/api/crates/{name}/build"), json!({})).ok()
    }

    pub fn check(&self, name: &str, exercise: &str) -> Value {
        self.post(&format!("/api/crates/{name}/check/{exercise}"), json!({})).ok()
    }
}

impl Answer {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into()
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text());
        serde_json::from_slice(&self.body).unwrap()
    }

    /// Returns the error's words.
    #[track_caller]
    pub fn refused(&self, status: u16) -> String {
        assert_eq!(self.status, status, "{}", self.text());
        serde_json::from_slice::<Value>(&self.body).unwrap()["error"].as_str().unwrap().into()
    }
}
