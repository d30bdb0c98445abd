use judge::Millis;
use leptos::prelude::*;

/// A game's time, and whatever the host allows to be done with it.
#[derive(Clone, Copy)]
pub struct GameTime {
    now: Callback<(), Millis>,
    pub is_paused: Signal<bool>,
    /// Opens the pause menu. Only a game on one tablet has one.
    pub pause: Option<Callback<()>>,
    /// While this is true, time stands still but play goes on. Only on one tablet.
    pub is_held: Option<RwSignal<bool>>,
    /// A table sets this while it is still showing how the game ended. The result waits for that.
    pub is_lagging: RwSignal<bool>,
    pub(crate) replay: Option<ReplayTime>,
}

#[derive(Clone, Copy)]
pub(crate) struct ReplayTime {
    pub pace: Signal<f64>,
    pub is_still: Signal<bool>,
}

impl GameTime {
    pub fn new(now: impl Fn() -> Millis + Send + Sync + 'static, is_paused: Signal<bool>) -> Self {
        Self {
            now: Callback::new(move |()| now()),
            is_paused,
            pause: None,
            is_held: None,
            is_lagging: RwSignal::new(false),
            replay: None,
        }
    }

    /// The game time at this instant. Reading it subscribes to nothing.
    pub fn now(self) -> Millis {
        self.now.run(())
    }

    /// How fast time runs: 1 as a rule, 0 in a pause, and anything in a replay.
    pub fn pace(self) -> f64 {
        match self.replay {
            Some(replay) => replay.pace.get(),
            None if self.is_paused.get() => 0.0,
            None => 1.0,
        }
    }

    /// Whether animations are off, as they are in a replay that is not running at its real speed.
    pub fn is_still(self) -> bool {
        self.replay.is_some_and(|replay| replay.is_still.get())
    }
}
