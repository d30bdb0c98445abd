//! What a front page collects, remembers, and reads from the address.

use judge::turns::MOST_SEATS;
use judge::{Level, Seat, Seed};
use kit::saved::{self, Saved, Unreadable, Versioned};
use serde::{Deserialize, Serialize};

use super::{SeatPlan, SeatSetUp};
use crate::Playable;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Seating<G: Playable> {
    /// Each seat's set-up, by the seat's index.
    pub sitters: [SeatSetUp; MOST_SEATS],
    pub config: G::Config,
}

impl<G: Playable> Versioned for Seating<G> {
    const FORMAT: u32 = 1;

    fn read(json: &str) -> Result<Self, Unreadable> {
        let seating: Self = saved::parse(json)?;
        let game = G::new(&G::SEATING[..Self::FEWEST], &seating.config, Seed::from(0));
        game.map(|_| seating).map_err(|_| Unreadable::Broken)
    }
}

impl<G: Playable> Seating<G> {
    const FEWEST: usize = G::FEWEST_PLAYERS as usize;

    /// As few people as can play.
    pub fn new(config: G::Config) -> Self {
        let sitters = Default::default();
        Self { sitters, config }.with_players(Self::FEWEST, &[])
    }

    pub fn saved() -> Saved<Self> {
        Saved::at(format!("{}.setup", G::ID))
    }

    /// The seats that are taken, clockwise.
    fn seated(&self) -> impl Iterator<Item = (Seat, &SeatSetUp)> + Clone {
        let places = (1..).map(Seat).zip(&self.sitters);
        places.filter(|(seat, set_up)| set_up.is_seated && G::SEATING.contains(seat))
    }

    pub fn has_enough_players(&self) -> bool {
        self.seated().count() >= Self::FEWEST
    }

    /// Applies the query `players=N` and `bots=LEVEL,…`. The bots take the last seats.
    #[must_use]
    pub fn preset(self, query: impl Fn(&str) -> Option<String>) -> Self {
        let bots = query("bots").unwrap_or_default();
        let levels: Vec<Level> = bots
            .split(',')
            .filter_map(|level| level.parse().ok())
            .collect();
        let asked = query("players").and_then(|count| count.parse().ok());
        match asked.or((!levels.is_empty()).then_some(levels.len() + 1)) {
            Some(players) if (Self::FEWEST..=G::SEATING.len()).contains(&players) => {
                self.with_players(players, &levels)
            }
            _ => self,
        }
    }

    fn with_players(mut self, players: usize, bots: &[Level]) -> Self {
        let mut bots = bots.iter().rev().copied();
        for (index, set_up) in self.sitters.iter_mut().enumerate().rev() {
            set_up.is_seated = G::SEATING[..players]
                .iter()
                .any(|seat| seat.index() == index);
            set_up.bot = set_up.is_seated.then(|| bots.next()).flatten();
        }
        self
    }

    pub fn plan(&self) -> SeatPlan {
        SeatPlan::new::<G>(self.sitters.clone())
    }
}

#[cfg(test)]
mod tests {
    use judge::kariba::{Config, Kariba};

    use super::*;

    fn seats(query: &str) -> Vec<(u8, Option<Level>)> {
        let pairs = || query.split('&').filter_map(|pair| pair.split_once('='));
        let value = |name: &str| Some(pairs().find(|pair| pair.0 == name)?.1.to_owned());
        let occupants = Seating::<Kariba>::new(Config::default())
            .preset(value)
            .plan()
            .occupants("");
        occupants
            .iter()
            .map(|occupant| (occupant.seat.0, occupant.bot))
            .collect()
    }

    #[test]
    fn two_people_are_seated_unless_the_query_makes_sense_and_says_otherwise() {
        let (easy, hard) = (Some(Level::Easy), Some(Level::Hard));
        for query in ["", "players=5", "players=x&bots=genius", "players=1"] {
            assert_eq!(seats(query), [(1, None), (3, None)]);
        }
        assert_eq!(seats("players=3"), [(1, None), (2, None), (3, None)]);
        assert_eq!(seats("bots=hard"), [(1, None), (3, hard)]);
        let two_and_two = [(1, None), (2, None), (3, easy), (4, hard)];
        assert_eq!(seats("players=4&bots=easy,hard"), two_and_two);
    }

    #[test]
    fn a_seat_that_the_game_lacks_does_not_make_up_the_numbers() {
        let mut seating = Seating::<Kariba>::new(Config::default());
        assert!(seating.has_enough_players());
        seating.sitters[Seat(3).index()].is_seated = false;
        seating.sitters[Seat(5).index()].is_seated = true;
        assert!(!seating.has_enough_players());
    }

    #[test]
    fn the_nickname_goes_to_the_bottom_seat_unless_that_has_a_name() {
        let names = |typed: &str| -> Vec<_> {
            let mut seating = Seating::<Kariba>::new(Config::default());
            typed.clone_into(&mut seating.sitters[0].name);
            let occupants = seating.plan().occupants("Mina").into_iter();
            occupants.map(|occupant| occupant.name).collect()
        };
        assert_eq!(names(" "), [Some("Mina".to_owned()), None]);
        assert_eq!(names("Jun"), [Some("Jun".to_owned()), None]);
    }
}
