//! The village that is being played, and all else that the parts of its screen share.

use std::ops::Deref;

use judge::village::{Action, Ornament, Point, VillagerId, World};
use kit::crash::has_crashed;
use kit::device::is_hidden;
use kit::i18n::Text;
use kit::ui::Questions;
use leptos::prelude::*;

use crate::canvas::Painter;
use crate::model::Model;
use crate::overlay::{Bubble, News};
use crate::panels::Panel;
use crate::preferences::Preferences;
use crate::reactions;
use crate::saves::Keeper;
use crate::together::Together;
use crate::words::Remark;

/// Things that come and go, each with a number that no other has had.
pub struct Numbered<T>(pub RwSignal<Vec<(u32, T)>>, StoredValue<u32>);

/// What the keys and the joystick are holding.
#[derive(Clone, Copy, Default)]
pub struct Steering {
    pub keys: Point,
    pub stick: Point,
    pub is_shift_down: bool,
}

#[derive(Clone, Copy)]
pub enum Leaving {
    ByChoice,
    /// Another tab or device has taken the player over.
    Taken,
    /// A save with more play has come from another device.
    Overtaken,
    /// A visit has stopped, or could not begin, as these words say.
    Shut(Text),
    /// Likewise, but the invitation is over, so knocking again is of no use.
    Ended(Text),
}

/// Hundreds of closures hold one, so it is only a pointer.
#[derive(Clone, Copy)]
pub struct Game(&'static Shared);

pub struct Shared {
    world: StoredValue<World>,
    /// Unlike a `Trigger`, this forgets the readers that have gone.
    changes: StoredValue<ArcTrigger>,
    /// `None` until the canvas is on the page.
    pub painter: StoredValue<Option<Painter>, LocalStorage>,
    pub keeper: StoredValue<Keeper>,
    pub steering: StoredValue<Steering>,
    pub preferences: RwSignal<Preferences>,
    pub is_paused: RwSignal<bool>,
    pub is_unsaved: RwSignal<bool>,
    pub talking_to: RwSignal<Option<VillagerId>>,
    pub is_choosing_gift: RwSignal<bool>,
    pub is_at_gate: RwSignal<bool>,
    /// What is being moved about at home.
    pub selected: RwSignal<Option<Ornament>>,
    pub remarks: Numbered<Remark>,
    pub news: Numbered<News>,
    pub bubbles: Numbered<Bubble>,
    pub questions: Questions,
    pub together: Together,
    pub model: Model,
    pub leave: Callback<Leaving>,
    /// For the handlers that the browser calls, which need the page's language and voice.
    owner: StoredValue<Option<leptos::reactive::owner::WeakOwner>>,
}

impl<T> Clone for Numbered<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Numbered<T> {}

impl<T: Clone + Send + Sync + 'static> Numbered<T> {
    pub fn new() -> Self {
        Self(RwSignal::default(), StoredValue::default())
    }

    /// Drops the oldest beyond `most`.
    pub fn add(self, thing: T, most: usize) {
        self.1
            .update_value(|latest| *latest = latest.wrapping_add(1));
        let mut all = self.0.write();
        all.push((self.1.get_value(), thing));
        let extra = all.len().saturating_sub(most);
        all.drain(..extra);
    }

    pub fn keep(self, is_kept: impl Fn(u32, &T) -> bool) {
        let is_kept = |(number, thing): &(u32, T)| is_kept(*number, thing);
        if !self.0.read_untracked().iter().all(is_kept) {
            self.0.write().retain(is_kept);
        }
    }

    /// Draws each once, so that a screen reader hears only the new, and animations run only once.
    pub fn view(self, draw: impl Fn(u32, T) -> AnyView + Send + Sync + 'static) -> AnyView {
        let numbers = Signal::derive(move || self.0.read().iter().map(|one| one.0).collect());
        let draw = move |number| {
            let all = self.0.read_untracked();
            let thing = all
                .iter()
                .find(|one| one.0 == number)
                .map(|one| one.1.clone());
            drop(all);
            thing.map_or_else(|| ().into_any(), |thing| draw(number, thing))
        };
        keyed(numbers, Callback::new(draw))
    }
}

/// Not generic, so that the wasm holds one copy of `For`.
pub fn keyed(numbers: Signal<Vec<u32>>, draw: Callback<u32, AnyView>) -> AnyView {
    view! { <For each=move || numbers.get() key=|number| *number children=move |number| draw.run(number) /> }.into_any()
}

impl Deref for Game {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        self.0
    }
}

impl Game {
    pub fn new(world: World, keeper: Keeper, together: Together, leave: Callback<Leaving>) -> Self {
        let shared = Shared {
            world: StoredValue::new(world),
            changes: StoredValue::default(),
            painter: StoredValue::new_local(None),
            preferences: Preferences::follow(keeper.is_throwaway()),
            keeper: StoredValue::new(keeper),
            steering: StoredValue::default(),
            is_paused: RwSignal::new(false),
            is_unsaved: RwSignal::new(false),
            talking_to: RwSignal::new(None),
            is_choosing_gift: RwSignal::new(false),
            is_at_gate: RwSignal::new(false),
            selected: RwSignal::new(None),
            remarks: Numbered::new(),
            news: Numbered::new(),
            bubbles: Numbered::new(),
            questions: Questions::new(),
            together,
            model: Model::default(),
            leave,
            owner: StoredValue::new(Owner::current().map(|owner| owner.downgrade())),
        };
        // Only the handles are leaked. What they point to is freed with the screen.
        Self(Box::leak(Box::new(shared)))
    }

    /// Runs `work` as a part of the village's screen, unless that has gone.
    pub fn within(self, work: impl FnOnce()) {
        let owner = self.owner.try_get_value().flatten();
        if let Some(owner) = owner.and_then(|owner| owner.upgrade()) {
            owner.with(|| untrack(work));
        }
    }

    /// Reads the world. A reactive closure does not follow it.
    pub fn peek<T>(self, read: impl FnOnce(&World) -> T) -> T {
        read(&self.world.read_value())
    }

    /// Reads the world. A reactive closure runs again when it may have changed.
    pub fn read<T>(self, read: impl FnOnce(&World) -> T) -> T {
        self.changes.with_value(ArcTrigger::track);
        self.peek(read)
    }

    /// Something about the world, whose readers run again only when it has changed.
    pub fn watch<T>(self, read: impl Fn(&World) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.read(&read))
    }

    /// Changes the world, and shows whatever comes of that.
    pub fn change<T>(self, change: impl FnOnce(&mut World) -> T) -> T {
        let outcome = self.step_with(change);
        self.refresh_panels();
        outcome
    }

    /// Runs again whatever has [`read`](Self::read) the world.
    pub fn refresh_panels(self) {
        self.changes.with_value(ArcTrigger::notify);
    }

    /// Whether time stands still, and all is silent. A pause does not stop it for anyone else.
    pub fn is_stopped(self) -> bool {
        let is_alone = self.peek(|world| world.friends().is_empty() && !world.is_visitor());
        self.is_paused.get_untracked() && is_alone
            || self.together.is_at_door.get_untracked()
            || is_hidden()
            || has_crashed()
    }

    /// Like [`change`](Self::change), but the panels hear of it only if something has happened.
    pub fn step_with<T>(self, change: impl FnOnce(&mut World) -> T) -> T {
        let mut world = self.world.write_value();
        let (outcome, notices) = (change(&mut world), world.take_notices());
        drop(world);
        self.within(|| reactions::react(self, notices));
        outcome
    }

    pub fn act(self, action: Action) {
        self.change(|world| world.act(action));
    }

    pub fn paint<T>(self, work: impl FnOnce(&mut Painter) -> T) -> Option<T> {
        self.painter.try_write_value()?.as_mut().map(work)
    }

    pub fn panel(self) -> Option<Panel> {
        self.preferences.read().panel
    }

    pub fn show_panel(self, panel: Option<Panel>) {
        if untrack(|| self.panel()) != panel {
            // First, so that whatever shows it is redrawn before its panel is disposed of.
            self.selected.set(None);
            self.preferences.write().panel = panel;
        }
    }

    /// Walks there, and uses it.
    pub fn go_to(self, target: judge::village::Target) {
        self.show_panel(None);
        self.act(Action::GoTo(target));
    }

    /// Back to the front page.
    pub fn go_out(self) {
        self.save();
        self.together.say_goodbye();
        self.leave.run(Leaving::ByChoice);
    }

    /// Writes the save, unless the player has been taken over meanwhile.
    pub fn save(self) {
        // A panic may have left the world half changed.
        if has_crashed() {
            return;
        }
        let save = self.peek(World::save);
        let is_kept = self.keeper.write_value().keep(save);
        match is_kept {
            None => self.leave.run(Leaving::Taken),
            Some(is_kept) if is_kept == self.is_unsaved.get_untracked() => {
                self.is_unsaved.set(!is_kept);
            }
            Some(_) => {}
        }
    }
}
