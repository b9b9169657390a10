//! Reads the watcher's messages, on a thread of its own.

use std::io::BufRead;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;
use support::watch::{END_OF_MESSAGE, HAND_OVER, SHOW};

/// A program that has not handed over after this long is in an endless loop.
const TIMEOUT: Duration = Duration::from_secs(2);

pub enum Message {
    HandOver,
    Show(String),
    Close,
}

/// `if_stuck` is called on that thread, if a message to hand over is not carried out.
pub fn listen(if_stuck: impl Fn() + Send + 'static) -> Receiver<Message> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || {
        for message in std::io::stdin().lock().split(END_OF_MESSAGE).map_while(Result::ok) {
            let message = String::from_utf8_lossy(&message);
            if let Some(text) = message.strip_prefix(SHOW) {
                sender.send(Message::Show(text.into())).ok();
            } else if message == HAND_OVER {
                sender.send(Message::HandOver).ok();
                std::thread::sleep(TIMEOUT);
                if_stuck();
            }
        }
        sender.send(Message::Close).ok();
    });
    receiver
}
