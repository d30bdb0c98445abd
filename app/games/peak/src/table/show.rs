//! Runs the timeline by the page's clock, and sounds what comes on show.

use gloo::timers::callback::Timeout;
use judge::Millis;
use judge::peak::{Fight, Pace};
use kit::device::page_time;
use leptos::prelude::*;
use play::hosting::Notice;

use super::Table;
use crate::sounds;
use crate::timeline::{Sight, Timeline};

#[derive(Clone, Copy)]
struct Show {
    table: Table,
    timeline: StoredValue<Timeline>,
    /// The latest time that has been shown, since a timer may fire a little early.
    shown: StoredValue<Millis>,
    /// The times that a timer is waiting for.
    awaited: StoredValue<Vec<Millis>>,
}

pub fn follow(table: Table) {
    let hosting = table.hosting();
    let show = Show {
        table,
        timeline: StoredValue::default(),
        shown: StoredValue::new(0),
        awaited: StoredValue::default(),
    };
    let pace = Pace::new(table.run.read_untracked().is_fast);
    hosting.notices.listen(move |notice| {
        if let Notice::Happened(event) = notice
            && !untrack(|| hosting.time.is_still())
        {
            let now = show.now();
            show.timeline.write_value().hear(now, &event, pace);
            show.go_to(now);
            show.set_timers(now);
            sounds::of_event(&event);
        }
    });
    Effect::new(move || {
        let standing = table.run.read().fight.as_ref().map(Fight::standing);
        show.timeline
            .write_value()
            .catch_up(standing.unwrap_or_default());
        // A replay stops at the last move, whose end is still to be shown.
        let is_ending =
            table.run.read().ending().is_some() && hosting.time.is_lagging.get_untracked();
        if hosting.time.is_still() && !is_ending {
            show.timeline.write_value().clear();
            show.go_to(show.now());
        }
    });
}

impl Show {
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "it is capped"
    )]
    fn now(self) -> Millis {
        (page_time() as Millis)
            .min(judge::LATEST)
            .max(self.shown.get_value())
    }

    fn go_to(self, now: Millis) {
        self.shown.set_value(now);
        let begun = self.timeline.write_value().advance(now);
        let moment = self.timeline.read_value().at(now);
        let is_lagging = self.table.hosting().time.is_lagging;
        if is_lagging.get_untracked() != moment.shows(Sight::Ending) {
            is_lagging.set(moment.shows(Sight::Ending));
        }
        if *self.table.moment.read_untracked() != moment {
            self.table.moment.set(moment);
        }
        begun.into_iter().for_each(sounds::of_sight);
    }

    fn set_timers(self, now: Millis) {
        let mut awaited = self.awaited.write_value();
        awaited.retain(|&time| time > now);
        for time in self.timeline.read_value().changes(now) {
            if !awaited.contains(&time) {
                awaited.push(time);
                let go_on = move || {
                    if !self.shown.is_disposed() {
                        self.go_to(self.now().max(time));
                    }
                };
                Timeout::new(time - now, go_on).forget();
            }
        }
    }
}
