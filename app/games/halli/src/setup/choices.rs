//! What the set-up screen collects, remembers, and reads from the address.

use std::cell::RefCell;

use judge::halli::design::{Character, Design};
use judge::halli::{Config, Deck, Ending, Halli, SEATS, timing};
use judge::record::Occupant;
use judge::{Level, Seat};
use kit::device::storage;
use kit::people::{People, use_people};
use kit::saved::{self, Saved, Unreadable, Versioned};
use play::hosting::Drafts;
use play::local::{SeatPlan, SeatSetUp};
use serde::{Deserialize, Serialize};

use crate::own_decks;
use crate::speeds;

const KEY: &str = "halli.setup";
/// What the guests' saved game was set up with.
const GUESTS_KEY: &str = "halli.game.setup";
/// In bytes, for a long game.
const ROOM_FOR_RECORD: usize = 100_000;
const DEFAULT_MINUTES: u8 = 10;

thread_local! {
    /// In memory as well, since storage may be refused, or changed by another tab.
    static CURRENT: RefCell<Option<SetUp>> = const { RefCell::new(None) };
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetUp {
    /// For seats 1 to 4.
    pub taken: [bool; 4],
    pub names: [String; 4],
    pub config: Config,
    #[serde(default)]
    pub bots: [Option<Level>; 4],
    /// Whether head starts are whatever is suggested at the time, and not those in `config`.
    #[serde(default)]
    pub follows_suggestion: bool,
    /// The id of the family's own deck, if `config` has its numbers.
    #[serde(default)]
    pub design: Option<String>,
    /// That deck's characters as the game began. Only a game's own set-up has them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    characters: Vec<Character>,
    /// Whether a tap flips in this game, whatever the settings say.
    #[serde(default)]
    pub tap_to_flip: bool,
    /// Whether this is for a lobby, where this device's own decks and drills are not offered.
    #[serde(skip)]
    pub is_in_room: bool,
}

impl Default for SetUp {
    fn default() -> Self {
        Self {
            taken: [true, false, true, false],
            names: Default::default(),
            config: Config::default(),
            bots: [None; 4],
            follows_suggestion: false,
            design: None,
            characters: Vec::new(),
            tap_to_flip: false,
            is_in_room: false,
        }
    }
}

impl Versioned for SetUp {
    const FORMAT: u32 = 1;

    fn read(json: &str) -> Result<Self, Unreadable> {
        let set_up: Self = saved::parse(json)?;
        // Any seats and any deck can be put right on the screen. Other faults cannot.
        let mut usual = set_up.clone();
        usual.use_deck(Deck::STANDARD);
        usual.config.check(&SEATS).map_err(|_| Unreadable::Broken)?;
        Ok(set_up)
    }
}

impl SetUp {
    pub fn in_room() -> Self {
        Self {
            is_in_room: true,
            ..Self::default()
        }
    }

    /// Makes this the set-up of the game that is about to begin. Editing its deck later does not
    /// change that game.
    pub fn begin_game(&self) {
        let mut own = self.clone();
        own.characters = self.characters_for(&self.config).unwrap_or_default();
        CURRENT.set(Some(own));
    }

    /// The set-up of the game on this page, which is kept beside its save: a record has neither the
    /// cards' faces nor how they flip. A game from another device has only what its config tells.
    pub fn of_game(drafts: Drafts, config: Config) -> Self {
        let saved = drafts.saved("setup");
        let own = CURRENT.take().or_else(|| saved.as_ref()?.get());
        let own = own.unwrap_or_else(|| Self {
            config,
            tap_to_flip: config.gentle,
            ..Self::default()
        });
        // With no room for the photos, a resumed game finds them by the deck's id.
        if let Some(saved) = saved
            && !(saved.write(&own) && storage::has_room(ROOM_FOR_RECORD))
        {
            let characters = Vec::new();
            saved.write(&Self {
                characters,
                ..own.clone()
            });
        }
        CURRENT.set(Some(own.clone()));
        own
    }

    /// Call it when the guests have no saved game, so that a deleted deck leaves no photos behind.
    pub fn drop_photos_of_game() {
        let saved = Saved::<Self>::at(GUESTS_KEY);
        if let Some(mut own) = saved.get().filter(|own| !own.characters.is_empty()) {
            own.characters.clear();
            saved.write(&own);
        }
    }

    /// Call it when this page's game is put away, since the next may be a saved one.
    pub fn forget_current_game() {
        CURRENT.set(None);
    }

    /// What the game on this page was set up with.
    pub fn of_current_game() -> Self {
        CURRENT.with_borrow(Clone::clone).unwrap_or_default()
    }

    pub fn saved() -> Saved<Self> {
        Saved::at(KEY)
    }

    pub fn remembered() -> Option<Self> {
        Self::saved().get().map(Self::with_latest_deck)
    }

    /// The family's deck may have been edited or deleted since it was chosen.
    #[must_use]
    pub fn with_latest_deck(mut self) -> Self {
        match self.design.as_deref().map(own_decks::load) {
            Some(Some(design)) => self.use_design(&design),
            Some(None) => self.use_deck(Deck::STANDARD),
            None => {}
        }
        self
    }

    pub fn remember(&self) {
        Self::saved().write(self);
    }

    /// Whether a tap flips in this game. A room's config has no field for it, so there it goes with
    /// the gentle rules.
    pub fn taps(&self) -> bool {
        if self.is_in_room {
            self.config.gentle
        } else {
            self.tap_to_flip
        }
    }

    pub fn seats(&self) -> Vec<Seat> {
        let seats = SEATS.into_iter();
        seats.filter(|seat| self.taken[seat.index()]).collect()
    }

    pub fn use_deck(&mut self, deck: Deck) {
        (self.config.deck, self.config.target) = (deck, Config::default().target);
        self.design = None;
    }

    pub fn use_design(&mut self, design: &Design) {
        (self.config.deck, self.config.target) = (design.deck(), design.target);
        self.design = Some(design.id.clone());
    }

    /// The family's characters, if a game with `config` is being played with them.
    pub fn characters_for(&self, config: &Config) -> Option<Vec<Character>> {
        let id = self
            .design
            .as_ref()
            .filter(|_| self.config.deck == config.deck)?;
        if self.characters.is_empty() {
            Some(own_decks::load(id)?.characters)
        } else {
            Some(self.characters.clone())
        }
    }

    /// Gentle rules need a clock, so they go when it does.
    pub fn end_by(&mut self, ending: Ending) {
        self.config.ending = ending;
        self.config.gentle &= matches!(ending, Ending::Timed { .. });
        self.tap_to_flip &= self.config.gentle;
    }

    /// The config to play with, which has head starts only for the seats that are taken.
    pub fn config_for(&self, occupants: &[Occupant]) -> Config {
        let (mut config, people) = (self.config, use_people());
        for (delay, is_taken) in config.delays.iter_mut().zip(self.taken) {
            *delay *= u32::from(is_taken);
        }
        for occupant in occupants.iter().filter(|_| !self.is_in_room) {
            if let Some(own) = speeds::delay_of(occupant, people) {
                config.delays[occupant.seat.index()] = own;
            }
        }
        self.rematch(config, occupants, people)
    }

    /// `config` again, with the latest head starts if those are being followed.
    pub fn rematch(&self, mut config: Config, occupants: &[Occupant], people: People) -> Config {
        if self.is_suggested(occupants, people) {
            config.delays = speeds::suggestion(occupants, people).unwrap_or_default();
        }
        config.slow_by(config.delays);
        config
    }

    pub fn is_suggested(&self, occupants: &[Occupant], people: People) -> bool {
        let mut seated = occupants.iter();
        self.follows_suggestion || seated.any(|one| speeds::is_suggested_for(one, people))
    }

    /// For one person against a bot: a short game in which a tap flips, and a gentle one for a child.
    #[must_use]
    pub fn for_playing_alone(mut self, is_child: bool) -> Self {
        if self.config.check(&[SEATS[0], SEATS[2]]).is_err() {
            self.use_deck(Deck::STANDARD);
        }
        let family = self.config.for_family();
        if is_child {
            self.config = family;
        } else if self.config.ending == Ending::Last {
            self.config.ending = family.ending;
        }
        self.tap_to_flip = true;
        self
    }

    pub fn plan(&self) -> SeatPlan {
        let mut plan = SeatPlan::new::<Halli>(Default::default());
        for (index, set_up) in plan.set_ups.iter_mut().enumerate().take(SEATS.len()) {
            *set_up = SeatSetUp {
                is_seated: self.taken[index],
                name: self.names[index].clone(),
                bot: self.bots[index],
            };
        }
        plan
    }

    /// A head start goes with the name that had it, and is never left for whoever sits down next.
    pub fn seat(&mut self, plan: &SeatPlan) {
        let (before, delays) = (self.plan().set_ups, self.config.delays);
        for (index, new) in plan.set_ups.iter().enumerate().take(SEATS.len()) {
            let earlier = match new.human_name() {
                Some(name) if !name.is_empty() => {
                    before.iter().position(|old| old.human_name() == Some(name))
                }
                _ => (before[index] == *new).then_some(index),
            };
            self.config.delays[index] = earlier.map_or(0, |earlier| delays[earlier]);
            (self.taken[index], self.bots[index]) = (new.is_seated, new.bot);
            self.names[index].clone_from(&new.name);
        }
    }

    pub fn occupants(&self, nickname: &str) -> Vec<Occupant> {
        self.plan().occupants(nickname)
    }

    /// Applies the query's presets. One that makes no sense is passed over.
    pub fn preset(mut self, query: impl Fn(&str) -> Option<String>) -> Self {
        match query("players").as_deref() {
            Some("2") => self.taken = [true, false, true, false],
            Some("3") => self.taken = [true, true, true, false],
            Some("4") => self.taken = [true; 4],
            _ => {}
        }
        if query("players").or(query("bots")).is_some() {
            let levels = query("bots").unwrap_or_default();
            self.seat_bots(&levels, query("players").is_none());
        }
        let pace = query("pace").and_then(|pace| pace.parse().ok());
        if let Some(pace) = pace.filter(|&pace| pace <= timing::MAX_PACE) {
            self.config.pace = pace;
        }
        match query("deck").as_deref() {
            Some("standard") => self.use_deck(Deck::STANDARD),
            Some("classic") => self.use_deck(Deck::CLASSIC),
            _ => {}
        }
        match query("ending").as_deref() {
            Some("last") => self.end_by(Ending::Last),
            Some("final-bell") => self.end_by(Ending::FinalBell),
            Some("timed") if !matches!(self.config.ending, Ending::Timed { .. }) => {
                self.config.ending = Ending::Timed {
                    minutes: DEFAULT_MINUTES,
                };
            }
            _ => {}
        }
        self
    }

    /// Fills the last seats. With `may_add_seats`, it leaves one for a person if it can.
    fn seat_bots(&mut self, levels: &str, may_add_seats: bool) {
        let levels: Vec<Level> = levels.split(',').filter_map(|id| id.parse().ok()).collect();
        if may_add_seats && levels.len() >= self.seats().len() {
            self.taken = [true, levels.len() > 1, true, levels.len() > 2];
        }
        self.bots = [None; 4];
        for (seat, level) in self.seats().into_iter().rev().zip(levels.into_iter().rev()) {
            self.bots[seat.index()] = Some(level);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn preset(query: &str) -> SetUp {
        let pairs = || query.split('&').filter_map(|pair| pair.split_once('='));
        let value = |name: &str| Some(pairs().find(|&(key, _)| key == name)?.1.to_owned());
        SetUp::default().preset(value)
    }

    #[test]
    fn the_query_presets_every_choice() {
        let set_up = preset("players=3&pace=1250&deck=classic&ending=timed");
        assert_eq!(set_up.seats(), SEATS[..3]);
        let Config {
            pace, deck, ending, ..
        } = set_up.config;
        assert_eq!(
            (pace, deck, ending),
            (1_250, Deck::CLASSIC, Ending::Timed { minutes: 10 })
        );
    }

    #[test]
    fn bots_fill_the_last_seats() {
        let (easy, hard) = (Some(Level::Easy), Some(Level::Hard));
        assert_eq!(
            preset("players=4&bots=easy,hard").bots,
            [None, None, easy, hard]
        );
        assert_eq!(
            preset("players=2&bots=easy,hard").bots,
            [easy, None, hard, None]
        );
        assert_eq!(
            preset("bots=easy,genius,hard").bots,
            [None, easy, hard, None]
        );
    }

    #[test]
    fn nonsense_leaves_the_defaults() {
        for query in [
            "players=9&pace=4501&deck=&ending=never",
            "players=-1&pace=-5",
            "pace=1e3",
        ] {
            assert_eq!(preset(query), SetUp::default());
        }
    }

    #[test]
    fn a_head_start_moves_with_its_player_and_is_not_left_on_the_seat() {
        let mut set_up = SetUp::default();
        (set_up.names[0], set_up.names[2]) = ("엄마".to_owned(), "하늘".to_owned());
        set_up.config.delays = [500, 0, 0, 0];
        let mut plan = set_up.plan();
        plan.set_ups.swap(0, 2);
        set_up.seat(&plan);
        assert_eq!(set_up.config.delays, [0, 0, 500, 0]);
        plan.set_ups[2].name.clear();
        set_up.seat(&plan);
        assert_eq!(set_up.config.delays, [0; 4]);
    }

    #[test]
    fn the_nickname_fills_only_a_blank_bottom_seat() {
        let mut set_up = SetUp::default();
        let names = |set_up: &SetUp| -> Vec<_> {
            set_up
                .occupants("엄마")
                .into_iter()
                .map(|occupant| occupant.name)
                .collect()
        };
        assert_eq!(names(&set_up), [Some("엄마".to_owned()), None]);
        set_up.names[0] = " 아빠 ".to_owned();
        assert_eq!(names(&set_up), [Some("아빠".to_owned()), None]);
    }
}
