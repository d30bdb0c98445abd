//! Rooms, driven by devices that see only their own messages, on a clock that the test moves.
#![cfg(test)]

mod absence;
mod books;
mod chat;
mod every_game;
mod fairness;
mod lobby;
mod play;
mod restart;
mod secrecy;
mod support;
