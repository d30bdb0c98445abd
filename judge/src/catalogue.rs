//! The one list of games, and what hosts that only pass JSON along look up in it.
//!
//! A game's page names its own types, and so links none of this.

use std::fmt::Debug;
use std::sync::LazyLock;

use crate::simulation::Simulated;
use crate::stickers::{Sticker, Stickers};
use crate::verify::verify_as;
use crate::{
    Measure, Online, Played, RecordError, Rulebook, Seed, Simulation, SimulationError, Verified,
};

/// Shows `visitor` every game, in the order of `simulate`'s help and a spreadsheet's columns.
///
/// A game has one line here: `online` if it can be played in rooms, and otherwise `offline`.
pub fn visit_games(visitor: &mut impl GameVisitor) {
    visitor.online::<crate::halli::Halli>();
    visitor.online::<crate::kariba::Kariba>();
    visitor.online::<crate::queens::Queens>();
    visitor.online::<crate::alkkagi::Alkkagi>();
    visitor.offline::<crate::bureau::Bureau>();
    visitor.online::<crate::peak::Peak>();
    #[cfg(test)]
    visitor.online::<crate::climb::Climb>();
}

/// Something to do for each game that needs the game's own type.
pub trait GameVisitor {
    /// Visits a game that is played on one device only.
    fn offline<G: Simulated + Stickers + Clone + Debug + PartialEq>(&mut self);
    /// Visits a game that can also be played in a room.
    fn online<G: Online + Simulated + Stickers + Clone + Debug + PartialEq>(&mut self);
}

/// A listed game, with its types erased.
pub struct Listing {
    pub id: &'static str,
    /// The latest version of its rules.
    pub rules: u32,
    /// How many bots play it when a simulation does not say.
    pub usual_players: usize,
    /// The ids of its endings, if it has a list of them.
    pub endings: Vec<&'static str>,
    measures: &'static [Measure],
    pub(crate) stickers: &'static [Sticker],
    pub(crate) verify: fn(&str) -> Result<Verified, RecordError>,
    pub(crate) simulate: fn(&Simulation, Seed, u64) -> Result<Played, SimulationError>,
}

#[derive(Default)]
struct Catalogue {
    games: Vec<Listing>,
    rulebooks: Vec<Rulebook>,
}

impl GameVisitor for Catalogue {
    fn offline<G: Simulated + Stickers>(&mut self) {
        self.games.push(Listing {
            id: G::ID,
            rules: G::RULES,
            usual_players: G::USUAL_PLAYERS,
            endings: G::endings(),
            measures: G::MEASURES,
            stickers: G::STICKERS,
            verify: verify_as::<G>,
            simulate: Simulation::play_as::<G>,
        });
    }

    fn online<G: Online + Simulated + Stickers + Clone + Debug + PartialEq>(&mut self) {
        self.offline::<G>();
        self.rulebooks.push(Rulebook::of::<G>());
    }
}

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let mut catalogue = Catalogue::default();
    visit_games(&mut catalogue);
    catalogue
});

/// Every game whose records can enter a book.
pub fn games() -> &'static [Listing] {
    &CATALOGUE.games
}

pub(crate) fn listing(game: &str) -> Option<&'static Listing> {
    games().iter().find(|listing| listing.id == game)
}

/// Every game that can be played in a room.
pub fn rulebooks() -> &'static [Rulebook] {
    &CATALOGUE.rulebooks
}

pub fn rulebook(game: &str) -> Option<&'static Rulebook> {
    rulebooks().iter().find(|rulebook| rulebook.game == game)
}

/// What the summaries of all the games can hold.
pub fn measures() -> Vec<Measure> {
    let measures = games().iter().flat_map(|game| game.measures);
    measures.copied().collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::climb::Climb;

    #[test]
    fn no_two_games_share_an_id() {
        let ids: BTreeSet<_> = games().iter().map(|game| game.id).collect();
        assert_eq!(ids.len(), games().len());
    }

    #[test]
    fn an_offline_game_is_listed_but_has_no_rulebook() {
        let mut catalogue = Catalogue::default();
        catalogue.offline::<Climb>();
        assert_eq!((catalogue.games.len(), catalogue.rulebooks.len()), (1, 0));
    }
}
