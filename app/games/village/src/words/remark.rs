//! One turn of a dialogue.

use judge::village::{Speech, VillagerId, World};
use leptos::prelude::*;

use super::{Plain, pictures_of, speech};
use crate::parts::Picture;

#[derive(Clone)]
pub enum Remark {
    Typed(String),
    Villager(VillagerId, Speech),
    Plain(VillagerId, Plain),
    /// The language model's, with the remark that it stands in for.
    Model(Box<Remark>, ArcRwSignal<Answer>),
}

#[derive(Clone, PartialEq, Eq)]
pub enum Answer {
    Waiting,
    Model(String),
    Rule,
}

impl Answer {
    pub fn add(&mut self, sentence: &str) {
        *self = Self::Model(match self {
            Self::Model(before) => format!("{before} {sentence}"),
            _ => sentence.to_owned(),
        });
    }
}

impl Remark {
    /// `rule` or `model`, for a villager's remark that has come.
    pub fn source(&self) -> Option<&'static str> {
        match self {
            Self::Typed(_) => None,
            Self::Model(_, answer) => match *answer.read() {
                Answer::Waiting => None,
                Answer::Model(_) => Some("model"),
                Answer::Rule => Some("rule"),
            },
            _ => Some("rule"),
        }
    }

    pub fn words(&self, world: &World) -> String {
        match self {
            Self::Typed(line) => line.clone(),
            Self::Villager(id, said) => speech(world, Some(*id), said),
            Self::Plain(id, plain) => plain.words(world, *id),
            Self::Model(instead, answer) => match answer.get() {
                Answer::Waiting => String::new(),
                Answer::Model(words) => words,
                Answer::Rule => instead.words(world),
            },
        }
    }

    /// A model may have answered about something else, so only a quest keeps its pictures.
    pub fn pictures(&self) -> Vec<Picture> {
        match self {
            Self::Villager(_, said) => pictures_of(said),
            Self::Plain(_, plain) => plain.pictures(),
            Self::Model(instead, answer)
                if *answer.read() == Answer::Rule
                    || matches!(**instead, Self::Villager(_, Speech::Opening(..))) =>
            {
                instead.pictures()
            }
            _ => Vec::new(),
        }
    }
}
