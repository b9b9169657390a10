//! The catalogue against the sources, and the programs in each language.

mod catalogue;
mod literals;
mod programs;
mod wanted;
