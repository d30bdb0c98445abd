//! The real program, as a person runs it.
#![cfg(test)]

mod recovery;
mod serving;
mod support;
