//! Starts the server, and says where it is.

use crate::curriculum::Curriculum;
use crate::jobs::builds::Builds;
use crate::jobs::queue::Queue;
use crate::jobs::tools;
use crate::room::Room;
use crate::store::class::Class;
use crate::{address, background, connections, routes};
use anyhow::{Context, Result, ensure};
use clap::{Arg, ArgMatches, Command, value_parser};
use course::browser::{self, SERVED_SITE, Template};
use course::catalog::Catalog;
use course::cli::{path, switch};
use course::interrupt::Interrupted;
use course::terminal::{remark, say};
use course::{files, interrupt};
use language::{tr, with_causes};
use sandbox::Sandbox;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

const USUAL_FOLDER: &str = "class";
/// How often the server looks for Ctrl-C.
const GLANCE: Duration = Duration::from_millis(200);

pub struct Options {
    pub folder: PathBuf,
    pub port: u16,
    /// Whether other devices may connect.
    pub lan: bool,
    /// The address of a proxy in front of the server.
    pub url: Option<String>,
}

/// A server that has its port, and does not yet answer.
pub struct Server {
    room: Arc<Room>,
    listener: TcpListener,
}

pub fn definition() -> Command {
    let port = Arg::new("port").long("port").value_name("N").value_parser(value_parser!(u16));
    Command::new("serve")
        .arg(path("FOLDER").help(tr!("Where the class's work is kept [default: class]")))
        .arg(switch("lan").help(tr!("Let other devices on this network connect")))
        .arg(port.default_value("8000").help(tr!("With 0, a free port is chosen")))
        .arg(
            Arg::new("url")
                .long("url")
                .value_name("ADDRESS")
                .help(tr!("The address that students use, if a proxy is in front of the server")),
        )
}

pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    let folder = arguments.get_one::<PathBuf>("FOLDER").cloned();
    let options = Options {
        folder: folder.unwrap_or_else(|| catalog.root.join(USUAL_FOLDER)),
        port: *arguments.get_one("port").expect("it has a default"),
        lan: arguments.get_flag("lan"),
        url: arguments.get_one("url").cloned(),
    };
    let (root, is_ready) = (&catalog.root, browser::is_site_current(&catalog.root));
    if !is_ready {
        remark(tr!("Step 2 of 4: building the sandbox. After this, students can join."));
    }
    let server = Server::open(root, &options)?;
    let room = server.room.clone();
    room.is_building_site.store(!is_ready, Ordering::Relaxed);
    server.announce(&options)?;
    interrupt::listen();
    std::thread::scope(|scope| {
        scope.spawn(|| match finish_building(root, &room) {
            Err(error) if !error.is::<Interrupted>() => {
                remark(tr!("warning: {warning}", warning = with_causes(&error)))
            }
            _ => {}
        });
        server.answer_until(&root.join(SERVED_SITE), || interrupt::check().is_err())
    })?;
    Ok(true)
}

/// What a class can begin without.
fn finish_building(root: &Path, room: &Room) -> Result<()> {
    if !room.is_building_site.load(Ordering::Relaxed) {
        return tools::prepare(root);
    }
    remark(tr!("Step 3 of 4: building the course's pages. The editor and the board work already."));
    let built = browser::build_site_for_server(root);
    room.is_building_site.store(false, Ordering::Relaxed);
    built?;
    remark(tr!("Step 4 of 4: building the tools for pictures, sounds and workbooks."));
    tools::prepare(root)?;
    say(tr!("All is built. The server now needs no internet."))
}

impl Server {
    pub fn open(root: &Path, options: &Options) -> Result<Server> {
        let port = options.port;
        let host = if options.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let listener = TcpListener::bind((host, port))
            .with_context(|| tr!("cannot use port {port}: choose another with `--port`", port))?;
        let holds_the_course = root.ancestors().any(|it| files::are_the_same(it, &options.folder));
        ensure!(!holds_the_course, tr!("a class needs a folder of its own, such as `class`"));
        let addresses = addresses(options, listener.local_addr()?.port())?;
        let class = Class::open(&std::path::absolute(&options.folder)?)?;
        let sandbox = Sandbox::open(root)?;
        let room = Room {
            addresses,
            has_url: options.url.is_some(),
            class,
            curriculum: Curriculum::read(Catalog::open(root)?, sandbox.fingerprint)?,
            builds: Builds::open(root, sandbox)?,
            queue: Queue::new(std::thread::available_parallelism().map_or(1, usize::from)),
            player: Template::read(root)?,
            is_building_site: false.into(),
            class_code_guesses: Default::default(),
            personal_code_guesses: Default::default(),
            slow_replies: Default::default(),
        };
        Ok(Server { room: room.into(), listener })
    }

    /// The addresses for the students and for the teacher.
    pub fn links(&self) -> Result<[String; 2]> {
        let (Room { class, addresses, .. }, port) =
            (&*self.room, self.listener.local_addr()?.port());
        let class = class.settings();
        Ok([
            format!("{}/join/{}", addresses[0], class.code),
            format!("http://127.0.0.1:{port}/teacher/{}", class.teacher_key),
        ])
    }

    fn announce(&self, options: &Options) -> Result<()> {
        let [students, teacher] = self.links()?;
        say(tr!("The class is kept in {folder}", folder = self.room.class.folder.display()))?;
        // Scripts look for these two lines, in every language.
        say(format!("\nstudents: {students}\nteacher: {teacher}\n"))?;
        say(match options.url {
            None => tr!("Open the teacher's address. It works only on this computer."),
            Some(_) => tr!("Open the teacher's address. Keep it off the projector: it is the key."),
        })?;
        if !options.lan && options.url.is_none() {
            say(tr!("Only this computer can connect. For a room, add `--lan`."))?;
        }
        if let [_, others @ ..] = &self.room.addresses[..]
            && !others.is_empty()
        {
            say(tr!("If students cannot connect, try {others}", others = others.join(", ")))?;
        }
        say(tr!("Ctrl-C stops the server. All that was saved stays."))
    }

    /// `site` is the folder of the course's pages.
    pub fn answer_until(self, site: &Path, is_over: impl Fn() -> bool) -> Result<()> {
        let app = routes::all(self.room.clone(), site);
        self.listener.set_nonblocking(true)?;
        tokio::runtime::Runtime::new()?.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            tokio::spawn(connections::serve(listener, app));
            tokio::spawn(background::keep_looking(self.room.clone()));
            tokio::spawn(background::keep_marking(self.room));
            while !is_over() {
                tokio::time::sleep(GLANCE).await;
            }
            Ok(())
        })
    }
}

fn addresses(options: &Options, port: u16) -> Result<Vec<String>> {
    if let Some(url) = &options.url {
        let parsed = url.parse::<axum::http::Uri>().ok();
        ensure!(
            parsed.is_some_and(|url| matches!(url.scheme_str(), Some("http" | "https"))),
            tr!("`--url` takes a whole address, such as https://games.school.example")
        );
        return Ok(vec![url.trim_end_matches('/').into()]);
    }
    let mut hosts = if options.lan { address::of_this_computer()? } else { Vec::new() };
    if hosts.is_empty() {
        if options.lan {
            remark(tr!("warning: this computer is on no network, so no other can connect"));
        }
        hosts.push(Ipv4Addr::LOCALHOST);
    }
    Ok(hosts.iter().map(|host| format!("http://{host}:{port}")).collect())
}
