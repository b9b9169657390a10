//! Reads the watcher's orders, on a thread of its own.

use super::protocol::{END_OF_ORDER, HAND_OVER, SHOW};
use std::io::BufRead;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

/// A program that has not handed over after this long is in an endless loop.
const PATIENCE: Duration = Duration::from_secs(2);

pub enum Order {
    HandOver,
    Show(String),
    Close,
}

/// `if_stuck` is called on that thread, if an order to hand over is not carried out.
pub fn listen(if_stuck: impl Fn() + Send + 'static) -> Receiver<Order> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || {
        for order in std::io::stdin().lock().split(END_OF_ORDER).map_while(Result::ok) {
            let order = String::from_utf8_lossy(&order);
            if let Some(text) = order.strip_prefix(SHOW) {
                sender.send(Order::Show(text.into())).ok();
            } else if order == HAND_OVER {
                sender.send(Order::HandOver).ok();
                std::thread::sleep(PATIENCE);
                if_stuck();
            }
        }
        sender.send(Order::Close).ok();
    });
    receiver
}
