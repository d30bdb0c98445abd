//! What the set-up screen collects, remembers, and reads from the address.

use judge::Seat;
use judge::halli::{Config, Deck, Ending, SEATS, timing};
use judge::record::Occupant;
use serde::{Deserialize, Serialize};

use crate::device::storage;

const KEY: &str = "halli.setup";
const DEFAULT_MINUTES: u8 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    format: u32,
    /// For seats 1 to 4.
    pub taken: [bool; 4],
    pub names: [String; 4],
    pub config: Config,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            format: 1,
            taken: [true, false, true, false],
            names: Default::default(),
            config: Config::default(),
        }
    }
}

impl Choices {
    pub fn remembered() -> Option<Self> {
        storage::read_json(KEY).filter(Self::is_playable)
    }

    pub fn remember(&self) {
        storage::write_json(KEY, self);
    }

    pub fn seats(&self) -> Vec<Seat> {
        let seats = SEATS.into_iter();
        seats.filter(|seat| self.taken[seat.index()]).collect()
    }

    pub fn is_playable(&self) -> bool {
        self.config.check(&self.seats()).is_ok()
    }

    /// The bottom seat goes by the device's nickname unless it has been given another name.
    pub fn occupants(&self, nickname: &str) -> Vec<Occupant> {
        let occupant = |seat: Seat| match self.names[seat.index()].trim() {
            "" if seat == SEATS[0] => Occupant::new(seat, nickname),
            typed => Occupant::new(seat, typed),
        };
        self.seats().into_iter().map(occupant).collect()
    }

    /// Applies the query's presets. One that makes no sense is passed over.
    pub fn preset(mut self, query: impl Fn(&str) -> Option<String>) -> Self {
        match query("players").as_deref() {
            Some("2") => self.taken = [true, false, true, false],
            Some("3") => self.taken = [true, true, true, false],
            Some("4") => self.taken = [true; 4],
            _ => {}
        }
        let pace = query("pace").and_then(|pace| pace.parse().ok());
        if let Some(pace) = pace.filter(|&pace| pace <= timing::MAX_PACE) {
            self.config.pace = pace;
        }
        match query("deck").as_deref() {
            Some("standard") => self.config.deck = Deck::STANDARD,
            Some("classic") => self.config.deck = Deck::CLASSIC,
            _ => {}
        }
        match query("ending").as_deref() {
            Some("last") => self.config.ending = Ending::Last,
            Some("final-bell") => self.config.ending = Ending::FinalBell,
            Some("timed") if !matches!(self.config.ending, Ending::Timed { .. }) => {
                self.config.ending = Ending::Timed {
                    minutes: DEFAULT_MINUTES,
                };
            }
            _ => {}
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn preset(query: &str) -> Choices {
        let pairs = || query.split('&').filter_map(|pair| pair.split_once('='));
        let value = |name: &str| Some(pairs().find(|pair| pair.0 == name)?.1.to_owned());
        Choices::default().preset(value)
    }

    #[test]
    fn the_query_presets_every_choice() {
        let choices = preset("players=3&pace=1250&deck=classic&ending=timed");
        assert_eq!(choices.seats(), SEATS[..3]);
        let Config {
            pace, deck, ending, ..
        } = choices.config;
        assert_eq!(
            (pace, deck, ending),
            (1_250, Deck::CLASSIC, Ending::Timed { minutes: 10 })
        );
    }

    #[test]
    fn nonsense_leaves_the_defaults() {
        for query in [
            "players=9&pace=4501&deck=&ending=never",
            "players=-1&pace=-5",
            "pace=1e3",
        ] {
            assert_eq!(preset(query), Choices::default());
        }
    }

    #[test]
    fn the_nickname_fills_only_a_blank_bottom_seat() {
        let mut choices = Choices::default();
        let names = |choices: &Choices| -> Vec<_> {
            choices
                .occupants("엄마")
                .into_iter()
                .map(|it| it.name)
                .collect()
        };
        assert_eq!(names(&choices), [Some("엄마".to_owned()), None]);
        choices.names[0] = " 아빠 ".to_owned();
        assert_eq!(names(&choices), [Some("아빠".to_owned()), None]);
    }
}
