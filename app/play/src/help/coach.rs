//! Deciding when the hand points at a table, and saying whose turn it is.

use gloo::timers::callback::Timeout;
use judge::Seat;
use kit::i18n::{Text, texts};
use kit::people::{People, use_people};
use kit::ui::{self, Gesture, Pointer};
use kit::voice::{Voice, use_voice};
use leptos::prelude::*;

use super::{Help, Learnt, Pointing};
use crate::hosting::{Hostable, Hosting, Players};

texts! {
    TURN_OF: "{0}'s turn", "{0} 차례예요";
    TAP: "Tap where the hand is.", "손이 있는 곳을 눌러 봐요.";
    SLAP: "Hit the bell!", "종을 쳐요!";
    HOLD: "Hold your finger where the hand is.", "손이 있는 곳을 꾹 눌러 봐요.";
    SWIPE: "Slide it forward, like the hand.", "손을 따라 앞으로 밀어 봐요.";
    PULL: "Pull it back like the hand, and let go.", "손을 따라 뒤로 당겼다가 놓아요.";
}

/// The wait before a new gesture is shown, and before each move of the first round.
const TEACHING_MS: u32 = 1_200;

/// Something that a seat has to do now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cue {
    /// Another for each new decision. Once the hand shows, it stays while this does.
    pub decision: u32,
    /// Changes as the player works toward the move, which shows that they are not stuck.
    pub progress: u32,
    pub gesture: Gesture,
    /// How long it may take before that counts as hesitating, in milliseconds.
    pub patience: u32,
}

/// One table's helper.
#[derive(Clone, Copy)]
pub struct Coach {
    game: &'static str,
    players: Players,
    pub(super) help: Help,
    people: People,
    voice: Voice,
    /// False in a replay.
    is_live: bool,
    is_paused: Signal<bool>,
    /// How many times a hint has been asked for.
    requests: RwSignal<u32>,
    /// Words need the page's language, which a timer or a socket does not have to hand.
    owner: StoredValue<Owner>,
}

impl Coach {
    pub fn new<G: Hostable>(hosting: &Hosting<G>) -> Self {
        let coach = Self {
            game: G::ID,
            players: hosting.players,
            help: hosting.help,
            people: use_people(),
            voice: use_voice(),
            is_live: hosting.send.is_some(),
            is_paused: hosting.time.is_paused,
            requests: RwSignal::new(0),
            owner: StoredValue::new(Owner::new()),
        };
        let has_child = move || coach.seats().any(|seat| coach.is_child(seat));
        coach.voice.follow_table(Signal::derive(has_child));
        coach
    }

    /// The seats that it helps.
    pub fn seats(self) -> impl Iterator<Item = Seat> {
        self.players.own_seats().filter(move |_| self.is_live)
    }

    fn is_child(self, seat: Seat) -> bool {
        self.people
            .is_child(self.players.names.sitter(seat).as_deref())
    }

    pub fn is_guiding(self) -> bool {
        self.help.pointing.get() == Pointing::Always
    }

    pub(super) fn ask(self) {
        *self.requests.write() += 1;
    }

    /// Reads aloud, for those who want that. Others can hear it, so it must tell no secret.
    pub fn say(self, words: impl FnOnce() -> String) {
        if self.is_live {
            self.voice
                .say(&self.owner.read_value().with(|| untrack(words)));
        }
    }

    /// Like [`say`](Self::say), but cuts short whatever is being said.
    pub fn say_instead(self, words: impl FnOnce() -> String) {
        if self.is_live {
            self.voice.interrupt();
        }
        self.say(words);
    }

    pub fn say_turn(self, seat: Seat) {
        if !self.players.names.is_bot(seat) {
            self.say(|| TURN_OF.with(&[&self.players.names.in_sentence(seat)]));
        }
    }

    /// Shows a seat where `pointer` says, whenever it needs that. Gives whether it does just now.
    pub fn watch(
        self,
        seat: Seat,
        cue: Signal<Option<Cue>>,
        pointer: Signal<Option<Pointer>>,
    ) -> Signal<bool> {
        let cue = ui::distinct(move || {
            let is_wanted = self.help.pointing.get() != Pointing::Never && !self.is_paused.get();
            cue.get().filter(|_| is_wanted)
        });
        let shown = RwSignal::new(None);
        let last = StoredValue::new((0, None::<Cue>));
        Effect::new(move |_| {
            let (requests, cue) = (self.requests.get(), cue.get());
            let (earlier_requests, earlier) = last.get_value();
            last.set_value((requests, cue));
            let decision = cue.map(|cue| cue.decision);
            if let Some(done) = earlier.filter(|earlier| Some(earlier.decision) != decision) {
                // A peek may have been left out, and a ring made by someone else.
                let may_be_unmade = matches!(done.gesture, Gesture::Slap | Gesture::Hold);
                if shown.get_untracked().is_some() || !may_be_unmade {
                    untrack(|| self.note_gesture(seat, done.gesture));
                }
                shown.set(None);
            }
            let is_asked = requests != earlier_requests;
            let wait = is_asked
                .then_some(0)
                .or(untrack(|| self.wait(seat, cue?)))?;
            let show = move || {
                // The first round has words of its own.
                if shown.get_untracked() != decision && !untrack(|| self.is_guiding()) {
                    self.voice.say_text(words_for(cue?.gesture));
                }
                shown.set(decision);
                Some(())
            };
            Some(Timeout::new(wait, move || _ = show()))
        });
        let is_shown = move || {
            cue.get()
                .is_some_and(|cue| shown.get() == Some(cue.decision))
        };
        ui::point(Signal::derive(move || is_shown().then(|| pointer.get())?));
        Signal::derive(is_shown)
    }

    /// `None` if the seat gets no hint unasked.
    fn wait(self, seat: Seat, cue: Cue) -> Option<u32> {
        let name = self.players.names.sitter(seat);
        let knows = |what: Learnt| what.is_known(self.game, name.as_deref(), self.people);
        match self.help.pointing.get() {
            Pointing::Always => Some(TEACHING_MS),
            _ if !knows(Learnt::Gesture(cue.gesture)) => Some(TEACHING_MS),
            Pointing::ForLearners if knows(Learnt::WholeGame) && !self.is_child(seat) => None,
            _ => Some(cue.patience),
        }
    }

    fn note_gesture(self, seat: Seat, gesture: Gesture) {
        // The first round may take a tap for any gesture.
        if self.help.pointing.get() == Pointing::ForLearners && !self.is_paused.get() {
            let name = self.players.names.sitter(seat);
            Learnt::Gesture(gesture).note(self.game, name.as_deref(), self.people);
        }
    }
}

fn words_for(gesture: Gesture) -> Text {
    match gesture {
        Gesture::Tap => TAP,
        Gesture::Slap => SLAP,
        Gesture::Hold => HOLD,
        Gesture::Swipe => SWIPE,
        Gesture::Pull => PULL,
    }
}
