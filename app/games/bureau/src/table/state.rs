//! What the parts of the table share.

use gloo::timers::callback::Timeout;
use judge::bureau::{Action, Ballot, Bureau, Event, Member, Refusal, SEAT, Stage, View};
use kit::device::audio;
use kit::ui::Flash;
use leptos::prelude::*;
use play::Hosting;
use play::help::Coach;
use play::hosting::Notice;

use crate::changes::Preview;
use crate::council::Plan;
use crate::sounds;

const REFUSAL_MS: u64 = 3_500;
const DIE_MS: u32 = 260;
/// The guided week soon moves on, and the verdict must show before that.
const GUIDED_DIE_MS: u32 = 110;
const ALL_DICE: usize = 13;

/// A panel that opens over the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Legend,
    Tray,
    Council,
    Chronicle,
    /// By its place on the shelf.
    Asset(u8),
    Member(Member),
}

#[derive(Clone, Copy)]
pub struct Table {
    hosting: StoredValue<Hosting<Bureau>>,
    pub view: Memo<View>,
    /// Changes with every action.
    pub step: Memo<usize>,
    coach: StoredValue<Coach>,
    /// The action that a finger, the mouse or a key is on.
    pub aim: RwSignal<Option<Action>>,
    /// The intervention that is being put together.
    pub plan: RwSignal<Plan>,
    /// What the aim or the plan would do.
    pub preview: Memo<Option<Preview>>,
    pub refusal: Flash<Refusal>,
    pub sheet: RwSignal<Option<Sheet>>,
    /// How many of the vote's dice have fallen.
    pub dice: RwSignal<usize>,
}

impl Table {
    pub fn new(hosting: Hosting<Bureau>) -> Self {
        let view = Memo::new(move |_| hosting.view.get());
        let step = Memo::new(move |_| view.read().chronicle.len());
        let (aim, plan) = (RwSignal::new(None), hosting.drafts.signal::<Plan>("plan"));
        let preview = Memo::new(move |_| {
            let planned = || plan.read().at(step.get()).deal().map(Action::Intervene);
            Preview::of(&view.read(), aim.get().or_else(planned)?)
        });
        let table = Self {
            hosting: StoredValue::new(hosting),
            view,
            step,
            coach: StoredValue::new(Coach::new(&hosting)),
            aim,
            plan,
            preview,
            refusal: Flash::default(),
            sheet: RwSignal::new(None),
            dice: RwSignal::new(ALL_DICE),
        };
        hosting.notices.listen(move |notice| table.hear(&notice));
        table.drop_dice();
        table
    }

    pub fn hosting(self) -> Hosting<Bureau> {
        self.hosting.get_value()
    }

    pub fn coach(self) -> Coach {
        self.coach.get_value()
    }

    /// False in a replay.
    pub fn is_live(self) -> bool {
        self.hosting().send.is_some()
    }

    pub fn act(self, action: Action) {
        // Each lesson of the guided week needs its own move, though either bill will do.
        let is_taught = || self.hint() == Some(action) || matches!(action, Action::Pass(_));
        if untrack(|| self.coach().is_guiding() && !is_taught()) {
            self.aim_at(None);
            self.sheet.set(None);
            self.refuse(Refusal::NotNow);
        } else if !self.hosting().time.is_paused.get_untracked() {
            self.hosting().act(SEAT, action);
        }
    }

    pub fn refuse(self, refusal: Refusal) {
        self.refusal.show(refusal, REFUSAL_MS);
    }

    pub fn aim_at(self, action: Option<Action>) {
        if self.aim.get_untracked() != action {
            self.aim.set(action);
            self.refusal.clear();
        }
    }

    pub fn are_dice_falling(self) -> bool {
        self.dice.get() < ALL_DICE && matches!(self.view.read().stage, Stage::Voted(_))
    }

    pub fn skip_dice(self) {
        self.dice.set(ALL_DICE);
    }

    fn hear(self, notice: &Notice<Event, Refusal>) {
        self.aim_at(None);
        match notice {
            Notice::Refused(_, refusal) => self.refuse(*refusal),
            Notice::Happened(event) => {
                self.refusal.clear();
                self.sheet.set(None);
                if matches!(event, Event::Voted(_)) {
                    self.dice.set(0);
                }
            }
        }
    }

    fn drop_dice(self) {
        let is_falling = Memo::new(move |_| self.are_dice_falling());
        // A replay that is paused or has jumped shows the whole vote.
        Effect::new(move || {
            if self.hosting().time.is_still() {
                self.skip_dice();
            }
        });
        let is_guided = untrack(|| self.coach().is_guiding());
        let interval = if is_guided { GUIDED_DIE_MS } else { DIE_MS };
        let fall = move |(turn, ballot): (u32, &Ballot)| {
            let sound = if ballot.is_against() {
                &sounds::DIE_AGAINST
            } else {
                &sounds::DIE_FOR
            };
            Timeout::new(interval * turn, move || {
                audio::play(sound);
                *self.dice.write() += 1;
            })
        };
        Effect::new(move |_| {
            let is_running = is_falling.get() && !self.hosting().time.is_paused.get();
            match &self.view.read_untracked().stage {
                Stage::Voted(vote) if is_running => {
                    let waiting = vote.ballots.iter().skip(self.dice.get_untracked());
                    (1..).zip(waiting).map(fall).collect()
                }
                _ => Vec::new(),
            }
        });
    }
}
