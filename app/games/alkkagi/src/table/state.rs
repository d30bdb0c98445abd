//! What every part of the table reads.

use judge::Seat;
use judge::alkkagi::{Alkkagi, Card, SEATS, Stage, Turn, View, other};
use kit::people::{People, use_people};
use leptos::prelude::*;
use play::help::Coach;
use play::hosting::Audience;
use play::{Hosting, Names};

use super::projector::Projector;
use crate::flicking::flicks_forward;

/// Who is at this screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Company {
    /// One person, so it may show their secrets.
    Alone,
    /// People on both sides.
    Shared,
    /// One person, who plays both sides.
    Practice,
}

impl Company {
    pub fn of(audience: Audience) -> Self {
        match audience {
            Audience::Shared => Self::Shared,
            Audience::BesideShared | Audience::Alone => Self::Alone,
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Alone => "alone",
            Self::Shared => "shared",
            Self::Practice => "practice",
        }
    }
}

#[derive(Clone, Copy)]
pub struct TableState {
    pub view: Memo<View>,
    pub stage: Memo<Stage>,
    pub names: Names,
    /// Stored, so that the many closures that copy this state stay small.
    hosting: StoredValue<Hosting<Alkkagi>>,
    pub company: Company,
    pub projector: Projector,
    pub bottom: Seat,
    coach: StoredValue<Coach>,
    people: People,
}

impl TableState {
    pub fn new(hosting: Hosting<Alkkagi>, company: Company) -> Self {
        // Two people choose their cards one after the other, so one time limit cannot serve both.
        let hold = hosting.time.is_held.filter(|_| company == Company::Shared);
        let is_held = move |view: &View| hold.is_some() && view.stage == Stage::Choosing;
        let view = Memo::new(move |_| {
            let mut view = hosting.view.get();
            view.until = view.until.filter(|_| !is_held(&view));
            view
        });
        if let Some(hold) = hold {
            let is_held = Memo::new(move |_| is_held(&view.read()));
            Effect::new(move || hold.set(is_held.get()));
        }
        let own_views = hosting.own_views.get_untracked();
        let own = own_views.first().and_then(|view| view.seat);
        Self {
            view,
            stage: Memo::new(move |_| view.read().stage),
            names: hosting.players.names,
            hosting: StoredValue::new(hosting),
            coach: StoredValue::new(Coach::new(&hosting)),
            people: use_people(),
            company,
            projector: Projector::new(view, hosting.time),
            bottom: own
                .filter(|_| company == Company::Alone)
                .unwrap_or(SEATS[0]),
        }
    }

    pub(super) fn hosting(self) -> Hosting<Alkkagi> {
        self.hosting.get_value()
    }

    pub fn coach(self) -> Coach {
        self.coach.get_value()
    }

    pub fn flicks_forward(self, seat: Seat) -> bool {
        // On the practice board one person has both seats.
        let player = if self.company == Company::Practice {
            self.bottom
        } else {
            seat
        };
        flicks_forward(self.names.sitter(player).as_deref(), self.people)
    }

    /// Reads from a seat's own view, if it is played here.
    pub fn own<T>(self, seat: Seat, read: impl FnOnce(&View) -> T) -> Option<T> {
        let views = self.hosting().own_views.read();
        views.iter().find(|view| view.seat == Some(seat)).map(read)
    }

    pub fn is_own(self, seat: Seat) -> bool {
        self.own(seat, |_| ()).is_some()
    }

    pub fn is_alone_in(self, seat: Seat) -> bool {
        self.company == Company::Alone && untrack(|| self.is_own(seat))
    }

    pub fn hand(self, seat: Seat) -> Vec<Card> {
        self.own(seat, |view| view.hand.clone()).unwrap_or_default()
    }

    /// The turn that this seat would act in, if it may act here and now.
    pub fn turn_of(self, seat: Seat) -> Option<Turn> {
        let turn = self.view.read().turn;
        let is_open = self.stage.get() == Stage::Aiming && !self.projector.is_running();
        match self.company {
            _ if !is_open || !self.is_own(seat) => None,
            _ if turn.seat == seat => Some(turn),
            Company::Practice => Some(turn.next()),
            Company::Alone | Company::Shared => None,
        }
    }

    pub fn may_play_a_card(self, seat: Seat) -> bool {
        let is_practice = self.company == Company::Practice;
        self.turn_of(seat)
            .is_some_and(|turn| is_practice || turn.may_play_a_card())
    }

    /// Who is to place or to choose here: whoever is first, and then the other.
    pub fn secret_keeper(self) -> Option<Seat> {
        let view = self.view.read();
        let seats = [view.first, other(view.first)].into_iter();
        let is_secret = matches!(view.stage, Stage::Placing | Stage::Choosing);
        let mut awaited = seats.filter(|&seat| is_secret && view.side(seat).is_awaited);
        awaited.find(|&seat| self.is_own(seat))
    }

    /// 1, or -1 on a board that is turned round.
    pub fn way_up(self) -> f64 {
        if self.bottom == SEATS[0] { 1.0 } else { -1.0 }
    }

    /// Whether what is meant for this seat is drawn upside down.
    pub fn faces_away(self, seat: Seat) -> bool {
        self.company == Company::Shared && seat != self.bottom
    }
}
