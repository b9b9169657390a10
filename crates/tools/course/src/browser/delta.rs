//! Sends a module as its difference from one that the page already has.
//!
//! Most of a module is `common`. An edit moves those functions, and changes the addresses in them,
//! but not their lengths. So each is XORed with an old one of its length, and gzip removes the zeros.
//!
//! A delta is a list of pieces. Each has how much further on its bytes were in the old module, and its
//! length, as little-endian `i32`s, and then its bytes. Outside the old module, all bytes are 0.

use anyhow::Result;
use std::ops::Range;
use wasmparser::{Parser, Payload};

pub fn between(old: &[u8], new: &[u8]) -> Result<Vec<u8>> {
    let (old_pieces, mut backwards) = (pieces(old)?, Vec::new());
    let mut next = old_pieces.len();
    // The student's own code comes first, so the two agree best at their ends.
    for piece in pieces(new)?.into_iter().rev() {
        let twin = nearest(&old_pieces, next, piece.len());
        next = twin.unwrap_or(next);
        // The last piece is the data, which may have another length and still be much the same.
        let old_end = if piece.end == new.len() {
            old.len()
        } else {
            twin.map_or(0, |it| old_pieces[it].end)
        };
        backwards.push(encoded(&old[..old_end], &new[piece.clone()], piece.end));
    }
    backwards.reverse();
    Ok(backwards.concat())
}

/// What is before the functions, each function, and what is after them.
fn pieces(module: &[u8]) -> Result<Vec<Range<usize>>> {
    let mut ends = vec![0];
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::CodeSectionStart { range, .. } => ends.push(range.start),
            Payload::CodeSectionEntry(function) => ends.push(function.range().end),
            _ => {}
        }
    }
    ends.push(module.len());
    Ok(ends.windows(2).map(|pair| pair[0]..pair[1]).collect())
}

/// The piece of this length that is nearest to the one before `next`.
fn nearest(pieces: &[Range<usize>], next: usize, length: usize) -> Option<usize> {
    let mut around = (1..=pieces.len()).flat_map(|step| [next.wrapping_sub(step), next + step - 1]);
    around.find(|&index| pieces.get(index).is_some_and(|it| it.len() == length))
}

/// The piece ends at `end` in the new module, and is compared with the end of `old`.
fn encoded(old: &[u8], piece: &[u8], end: usize) -> Vec<u8> {
    let head = [old.len() as i32 - end as i32, piece.len() as i32].map(i32::to_le_bytes);
    let mut bytes = [head.as_flattened(), piece].concat();
    let shared = old.len().min(piece.len());
    let (tail, old) = (bytes.len() - shared, &old[old.len() - shared..]);
    for (byte, old) in bytes[tail..].iter_mut().zip(old) {
        *byte ^= old;
    }
    bytes
}
