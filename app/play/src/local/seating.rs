//! What a front page collects, remembers, and reads from the address.

use judge::record::Occupant;
use judge::turns::MOST_SEATS;
use judge::{Level, Seat, Seed};
use serde::{Deserialize, Serialize};

use super::SeatSetUp;
use crate::Playable;
use kit::device::storage;

const FORMAT: u32 = 1;
const SOLO_BOTS: usize = 2;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Seating<G: Playable> {
    format: u32,
    /// By seat.
    pub sitters: [SeatSetUp; MOST_SEATS],
    pub config: G::Config,
}

impl<G: Playable> Seating<G> {
    pub const SEATS: &[Seat] = G::SEATING;
    const FEWEST: usize = G::FEWEST_PLAYERS as usize;

    /// One person against bots, or else as few people as can play.
    pub fn new(is_alone: bool) -> Self {
        let empty = Self {
            format: FORMAT,
            sitters: Default::default(),
            config: G::Config::default(),
        };
        if is_alone {
            empty.alone()
        } else {
            empty.with_players(Self::FEWEST, &[])
        }
    }

    fn key() -> String {
        format!("{}.setup", G::ID)
    }

    pub fn remembered() -> Option<Self> {
        let is_sound = |seating: &Self| {
            let seats = &G::SEATING[..Self::FEWEST];
            seating.format == FORMAT && G::new(seats, &seating.config, Seed::from(0)).is_ok()
        };
        storage::read_json(&Self::key()).filter(is_sound)
    }

    pub fn remember(&self) {
        storage::write_json(&Self::key(), self);
    }

    /// Clockwise.
    fn seated(&self) -> impl Iterator<Item = (Seat, &SeatSetUp)> + Clone {
        let places = (1..).map(Seat).zip(&self.sitters);
        places.filter(|it| it.1.is_seated && G::SEATING.contains(&it.0))
    }

    pub fn has_enough_players(&self) -> bool {
        self.seated().count() >= Self::FEWEST
    }

    /// Whether one person plays, with or without bots.
    pub fn is_alone(&self) -> bool {
        let people = self.seated().filter(|(_, sitter)| sitter.bot.is_none());
        self.has_enough_players() && people.count() == 1
    }

    /// One person against bots, of the level that was last chosen.
    #[must_use]
    pub fn alone(self) -> Self {
        let level = self.seated().find_map(|it| it.1.bot).unwrap_or(Level::Easy);
        let bots = SOLO_BOTS.min(G::SEATING.len() - 1);
        self.with_players(bots + 1, &vec![level; bots])
    }

    /// `players=N` and `bots=LEVEL,…`, which fill the last seats.
    #[must_use]
    pub fn preset(self, query: impl Fn(&str) -> Option<String>) -> Self {
        let bots = query("bots").unwrap_or_default();
        let levels: Vec<Level> = bots.split(',').filter_map(|it| it.parse().ok()).collect();
        let asked = query("players").and_then(|it| it.parse().ok());
        match asked.or((!levels.is_empty()).then_some(levels.len() + 1)) {
            Some(players) if (Self::FEWEST..=G::SEATING.len()).contains(&players) => {
                self.with_players(players, &levels)
            }
            _ => self,
        }
    }

    fn with_players(mut self, players: usize, bots: &[Level]) -> Self {
        let mut bots = bots.iter().rev().copied();
        for (index, sitter) in self.sitters.iter_mut().enumerate().rev() {
            sitter.is_seated = G::SEATING[..players].iter().any(|it| it.index() == index);
            sitter.bot = sitter.is_seated.then(|| bots.next()).flatten();
        }
        self
    }

    /// The nickname is for the bottom seat, unless it has a name.
    pub fn occupants(&self, nickname: &str) -> Vec<Occupant> {
        let occupant = |(seat, sitter): (Seat, &SeatSetUp)| match sitter.bot {
            Some(level) => Occupant::bot(seat, level),
            None if seat == Seat(1) && sitter.name.trim().is_empty() => {
                Occupant::new(seat, nickname)
            }
            None => Occupant::new(seat, &sitter.name),
        };
        self.seated().map(occupant).collect()
    }
}

#[cfg(test)]
mod tests {
    use judge::kariba::Kariba;

    use super::*;

    fn seats(query: &str) -> Vec<(u8, Option<Level>)> {
        let pairs = || query.split('&').filter_map(|pair| pair.split_once('='));
        let value = |name: &str| Some(pairs().find(|pair| pair.0 == name)?.1.to_owned());
        let occupants = Seating::<Kariba>::new(true).preset(value).occupants("");
        occupants.iter().map(|it| (it.seat.0, it.bot)).collect()
    }

    #[test]
    fn one_person_faces_two_bots_unless_the_query_makes_sense_and_says_otherwise() {
        let (easy, hard) = (Some(Level::Easy), Some(Level::Hard));
        for query in ["", "players=5", "players=x&bots=genius", "players=1"] {
            assert_eq!(seats(query), [(1, None), (2, easy), (3, easy)]);
        }
        assert_eq!(seats("players=2"), [(1, None), (3, None)]);
        assert_eq!(seats("bots=hard"), [(1, None), (3, hard)]);
        let two_and_two = [(1, None), (2, None), (3, easy), (4, hard)];
        assert_eq!(seats("players=4&bots=easy,hard"), two_and_two);
    }
}
