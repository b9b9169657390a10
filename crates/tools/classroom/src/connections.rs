//! Accepts connections, and keeps them within the system's limit on open files.
//!
//! A browser opens six and leaves them open, and a Mac's terminal allows only 256 files.

use crate::limits;
use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tower_http::add_extension::AddExtension;
use tower_http::timeout::RequestBodyTimeout;

const WANTED_FILES: u64 = 10_000;
/// For the compilers and the class's folder.
const SPARE_FILES: u64 = 64;
const AFTER_AN_ERROR: Duration = Duration::from_millis(100);

/// Where a request comes from.
#[derive(Clone, Copy)]
pub struct Peer {
    pub address: IpAddr,
    /// Our own address, as it called us.
    pub called: IpAddr,
}

impl Peer {
    fn of(stream: &TcpStream) -> std::io::Result<Peer> {
        Ok(Peer { address: stream.peer_addr()?.ip(), called: stream.local_addr()?.ip() })
    }

    pub fn is_this_computer(self) -> bool {
        self.address.is_loopback() || self.address == self.called
    }
}

/// It never returns.
pub async fn serve(listener: TcpListener, app: Router) {
    let most = most_connections();
    let free = Arc::new(Semaphore::new(most));
    while let Ok(place) = free.clone().acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(AFTER_AN_ERROR).await;
            continue;
        };
        // Half of the places are for connections that close after one reply, so those keep moving.
        let (app, may_stay_open) = (app.clone(), free.available_permits() > most / 2);
        tokio::spawn(async move {
            // Whoever hangs up, or says nothing, is owed nothing.
            answer(stream, app, may_stay_open).await.ok();
            drop(place);
        });
    }
}

fn most_connections() -> usize {
    let files = rlimit::increase_nofile_limit(WANTED_FILES).unwrap_or(0).min(WANTED_FILES);
    // Some of them are sending a file, which is then open too.
    (files.saturating_sub(SPARE_FILES).max(SPARE_FILES) * 2 / 3) as usize
}

async fn answer(stream: TcpStream, app: Router, may_stay_open: bool) -> anyhow::Result<()> {
    // Otherwise the end of a small answer may wait for 40 ms.
    stream.set_nodelay(true)?;
    let app =
        RequestBodyTimeout::new(AddExtension::new(app, Peer::of(&stream)?), limits::SILENT_BODY);
    let mut http = http1::Builder::new();
    http.keep_alive(may_stay_open).timer(TokioTimer::new()).header_read_timeout(limits::IDLE);
    Ok(http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(app)).await?)
}
