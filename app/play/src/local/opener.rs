use judge::Record;
use judge::record::Occupant;
use kit::bedtime::{Bedtime, use_bedtime};
use kit::i18n::texts;
use kit::people::{People, use_people};
use kit::saves::{SaveKey, random_id};
use kit::ui::{self, Questions};
use leptos::prelude::*;

use super::{Place, alone, new_record, saved};
use crate::{Config, Screens};

texts! {
    ASK_REPLACE: "You have a game in progress. Drop it, and start a new one?",
        "하던 게임이 있어요. 그만두고 새로 시작할까요?";
}

/// A match that is about to be shown.
#[derive(Clone)]
pub(super) struct Opening<R> {
    pub record: R,
    pub place: Place,
    /// A saved game goes on. A race counts down first.
    pub is_resumed: bool,
}

impl<G: judge::Game + 'static> Opening<Record<G>> {
    pub fn new(record: Record<G>, people: People) -> Self {
        let place = if saved::people_in(&record.seats, people).is_empty() {
            Place::Guests
        } else {
            Place::Save(SaveKey::random())
        };
        Self {
            record,
            place,
            is_resumed: false,
        }
    }

    /// A saved match, from as far as any tab or device has played it.
    pub fn resuming(place: Place) -> Option<Self> {
        let mut record = place.load().ok()??;
        // The other device may yet finish its own copy, and a book keeps one game for each id.
        if matches!(place, Place::Save(key) if key.is_from_elsewhere()) {
            record.id = random_id();
        }
        Some(Self {
            record,
            place,
            is_resumed: true,
        })
    }
}

/// How a front page begins a game.
pub struct Opener<S: Screens> {
    open: Callback<Opening<Record<S::Game>>>,
    /// False once a game has been played, so that the address does not undo later choices.
    obeys_query: bool,
    /// The match that a new one replaces without asking.
    own: Option<Place>,
    /// Whether the game that it begins has bots that were chosen to suit its one person.
    is_alone: bool,
    questions: Questions,
    people: People,
    bedtime: Bedtime,
}

impl<S: Screens> Clone for Opener<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Screens> Copy for Opener<S> {}

impl<S: Screens> Opener<S> {
    pub(super) fn new(
        open: Callback<Opening<Record<S::Game>>>,
        obeys_query: bool,
        questions: Questions,
    ) -> Self {
        Self {
            open,
            obeys_query,
            own: None,
            is_alone: false,
            questions,
            people: use_people(),
            bedtime: use_bedtime(),
        }
    }

    /// For starting the match at `own` over again.
    pub(super) fn restarting(self, own: Option<Place>) -> Self {
        Self {
            obeys_query: false,
            own,
            ..self
        }
    }

    pub fn has_guests_game(self) -> bool {
        Place::Guests.load::<S::Game>() != Ok(None)
    }

    /// A preset from the address. Read it after hydration: offline, one page serves every query.
    pub fn query(self, name: &str) -> Option<String> {
        ui::query_parameter(name).filter(|_| self.obeys_query)
    }

    /// Begins a game, after asking if that would replace a saved one. `prepare` runs just before.
    pub fn start(
        self,
        mut seats: Vec<Occupant>,
        config: Config<S>,
        prepare: Box<dyn Fn() + Send + Sync>,
    ) {
        if untrack(|| self.bedtime.has_come()) {
            return;
        }
        for name in seats.iter_mut().filter_map(|seat| seat.name.as_mut()) {
            if let Some(person) = untrack(|| self.people.called(name)) {
                *name = judge::record::tidy_name(&person.name).unwrap_or_default();
            }
        }
        // Starting over drops no other match, unless it needs the guests' one place.
        let other = saved::replaced_by::<S::Game>(&seats, self.people).filter(|&place| {
            self.own
                .is_none_or(|own| place == Place::Guests && own != place)
        });
        let must_ask = other.is_some();
        let begin = move || {
            for place in [other, self.own].into_iter().flatten() {
                place.clear::<S::Game>();
            }
            prepare();
            let seed = self.query("seed").and_then(|seed| seed.parse().ok());
            let record = new_record(seats.clone(), config.clone(), seed);
            if self.is_alone {
                alone::note_start(&record, self.people);
            }
            self.open.run(Opening::new(record, self.people));
        };
        if must_ask {
            self.questions.ask(ASK_REPLACE.get_untracked(), begin);
        } else {
            begin();
        }
    }

    /// Like [`start`](Self::start), for one person and bots that suit them.
    pub fn start_alone(
        mut self,
        name: Option<&str>,
        mut config: Config<S>,
        prepare: Box<dyn Fn() + Send + Sync>,
    ) {
        let seats = untrack(|| alone::suit::<S::Game>(name, &mut config, self.people));
        self.is_alone = true;
        self.start(seats, config, prepare);
    }

    pub(super) fn resume(self, place: Place) {
        if let Some(opening) = Opening::resuming(place) {
            self.open.run(opening);
        }
    }
}
