//! Replies that are not ready yet, and that a page will come back for.

use crate::secrets;
use anyhow::Result;
use axum::response::Response;
use std::collections::HashMap;
use std::pin::Pin;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// A page asks again at once. One that has not by now has gone.
const KEPT_FOR: Duration = Duration::from_secs(120);

pub type SlowReply = Pin<Box<dyn Future<Output = Response> + Send>>;

#[derive(Default)]
pub struct SlowReplies(Mutex<HashMap<String, (Instant, SlowReply)>>);

impl SlowReplies {
    /// Gives the secret with which it is taken.
    pub fn keep(&self, reply: SlowReply) -> Result<String> {
        let (key, mut all) = (secrets::random(secrets::TOKEN)?, self.0.lock().unwrap());
        all.retain(|_, (since, _)| since.elapsed() < KEPT_FOR);
        all.insert(key.clone(), (Instant::now(), reply));
        Ok(key)
    }

    pub fn take(&self, key: &str) -> Option<SlowReply> {
        self.0.lock().unwrap().remove(key).map(|(_, reply)| reply)
    }
}
