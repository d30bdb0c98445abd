//! What every part of the table shares.

use judge::Seat;
use judge::peak::{
    Action, Edition, Fight, Fighter, Good, Hero, Item, Member, Peak, Refusal, Run, Stage,
};
use kit::device::audio;
use kit::people::{People, use_people};
use kit::ui::Flash;
use leptos::prelude::*;
use play::help::Coach;
use play::hosting::Notice;
use play::sounds::BOO;
use play::{Hosting, Names};

use crate::describe;
use crate::fight::Spot;
use crate::timeline::{Moment, Sight};

const REFUSAL_MS: u64 = 1_400;

/// What lies over the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Map,
    /// The cards and treasures of a hero.
    Bag(Seat),
    Pile,
    Discards,
    /// The cards or potions to pick from, for the offer at this place.
    Picks(u8, Good),
}

#[derive(Clone, Copy)]
pub struct Table {
    hosting: StoredValue<Hosting<Peak>>,
    coach: StoredValue<Coach>,
    pub people: People,
    pub run: Signal<Run>,
    /// Whose hand or offers are shown.
    pub seat: RwSignal<Seat>,
    pub moment: RwSignal<Moment>,
    /// The stage that is on the screen, which is a fight until its end has been shown.
    pub stage: Memo<Stage>,
    /// The card or potion that has been tapped, or is being dragged.
    pub held: RwSignal<Option<Item>>,
    /// Whether a finger is dragging it. Meanwhile, other fingers are ignored.
    pub is_dragging: RwSignal<bool>,
    /// Where it would go, by the finger or the arrow keys.
    pub spot: RwSignal<Option<Spot>>,
    /// The offer that has been tapped, and the pick for it.
    pub chosen: RwSignal<Option<(u8, Option<u16>)>>,
    pub sheet: RwSignal<Option<Sheet>>,
    pub refusal: Flash<Refusal>,
}

impl Table {
    pub fn new(hosting: Hosting<Peak>) -> Self {
        let (run, moment) = (hosting.view, RwSignal::new(Moment::default()));
        let stage = move |_: Option<&Stage>| {
            if moment.read().shows(Sight::Ending) {
                Stage::Fight
            } else {
                run.read().stage
            }
        };
        let table = Self {
            hosting: StoredValue::new(hosting),
            coach: StoredValue::new(Coach::new(&hosting)),
            people: use_people(),
            run,
            seat: RwSignal::new(super::focus::first(hosting)),
            moment,
            stage: Memo::new(stage),
            held: RwSignal::new(None),
            is_dragging: RwSignal::new(false),
            spot: RwSignal::new(None),
            chosen: RwSignal::new(None),
            sheet: RwSignal::new(None),
            refusal: Flash::default(),
        };
        hosting.notices.listen(move |notice| {
            if let Notice::Refused(_, refusal) = notice {
                table.refuse(refusal);
            }
        });
        table
    }

    pub fn hosting(self) -> Hosting<Peak> {
        self.hosting.get_value()
    }

    pub fn coach(self) -> Coach {
        self.coach.get_value()
    }

    pub fn names(self) -> Names {
        self.hosting.read_value().players.names
    }

    pub fn edition(self) -> &'static Edition {
        self.run.read_untracked().edition()
    }

    pub fn is_own(self, seat: Seat) -> bool {
        self.coach().seats().any(|own| own == seat)
    }

    pub fn is_party(self) -> bool {
        self.run.read_untracked().party.len() > 1
    }

    /// Reads the member whose things are shown.
    pub fn member<T: Default>(self, read: impl FnOnce(&Member) -> T) -> T {
        self.run
            .read()
            .member(self.seat.get())
            .map(read)
            .unwrap_or_default()
    }

    pub fn hero(self) -> Hero {
        self.member(|member| Some(member.hero))
            .unwrap_or(Hero::Kitty)
    }

    /// Reads the latest fight, and in it the hero whose hand is shown.
    pub fn fighter<T: Default>(self, read: impl FnOnce(&Fight, &Fighter) -> T) -> T {
        let run = self.run.read();
        let found = run
            .fight
            .as_ref()
            .and_then(|fight| Some((fight, fight.fighter(self.seat.get())?)));
        found
            .map(|(fight, fighter)| read(fight, fighter))
            .unwrap_or_default()
    }

    /// Whether the screen takes moves for the seat that it shows.
    pub fn is_open(self) -> bool {
        let seat = self.seat.get();
        let is_paused = self.hosting.read_value().time.is_paused.get();
        self.is_own(seat) && !is_paused && !self.moment.read().locks(seat)
    }

    /// Whether that seat also has a move to make.
    pub fn can_act(self) -> bool {
        self.is_open() && self.run.read().awaits(self.seat.get())
    }

    /// Makes a move for the seat that is shown. One that comes while the screen is busy is dropped.
    pub fn act(self, action: Action) {
        if untrack(|| self.is_open()) && !self.is_dragging.get_untracked() {
            self.let_go();
            self.hosting().act(self.seat.get_untracked(), action);
        }
    }

    /// Puts back whatever has been picked up.
    pub fn let_go(self) {
        self.held.set(None);
        self.spot.set(None);
        self.chosen.set(None);
    }

    /// Like [`let_go`](Self::let_go), and also ends a drag.
    pub fn put_back(self) {
        self.is_dragging.set(false);
        self.let_go();
    }

    pub fn refuse(self, refusal: Refusal) {
        if let Some(words) = describe::refusal(refusal) {
            audio::play_softer(&BOO, 0.5);
            self.refusal.show(refusal, REFUSAL_MS);
            self.coach().say(|| words.get());
        }
    }

    /// Reads aloud, in place of whatever is being said.
    pub fn tell(self, words: impl FnOnce() -> String) {
        self.coach().say_instead(words);
    }
}
