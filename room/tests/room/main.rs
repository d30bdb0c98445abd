//! Rooms, driven by devices that see only their own messages, on a clock that the test moves.
#![cfg(test)]

mod absence;
mod books;
mod chat;
mod claims;
mod evening;
mod every_game;
mod fairness;
mod lobby;
mod people;
mod photos;
mod play;
mod put_away;
mod restart;
mod secrecy;
mod support;
mod village;
