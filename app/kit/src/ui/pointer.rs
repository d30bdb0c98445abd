//! The hand that points at what to do next.
//!
//! It is put inside its target, so it moves and turns with that. The target has `data-hint`.

use gloo::timers::callback::Timeout;
use leptos::prelude::*;
use web_sys::Element;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Tap,
    Slap,
    Hold,
    /// A movement forward.
    Swipe,
    /// A movement back, and then letting go.
    Pull,
}

impl Gesture {
    fn id(self) -> &'static str {
        match self {
            Self::Tap => "tap",
            Self::Slap => "slap",
            Self::Hold => "hold",
            Self::Swipe => "swipe",
            Self::Pull => "pull",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pointer {
    /// A CSS selector.
    pub target: String,
    pub gesture: Gesture,
}

impl Pointer {
    pub fn tap(target: String) -> Self {
        let gesture = Gesture::Tap;
        Self { target, gesture }
    }

    /// At the button with this `data-action`.
    pub fn at_action(action: &str) -> Self {
        Self::tap(format!("[data-action={action}]"))
    }
}

struct Hand {
    target: Element,
    gesture: Gesture,
    picture: Element,
}

impl Hand {
    fn on(target: Element, gesture: Gesture) -> Option<Self> {
        let picture = document().create_element("pointing-hand").ok()?;
        target.set_attribute("data-hint", gesture.id()).ok()?;
        target.append_child(&picture).ok()?;
        Some(Self {
            target,
            gesture,
            picture,
        })
    }
}

impl Drop for Hand {
    fn drop(&mut self) {
        self.picture.remove();
        let _ = self.target.remove_attribute("data-hint");
    }
}

/// Shows the hand wherever `pointer` says, for as long as the calling component lives.
pub fn point(pointer: Signal<Option<Pointer>>) {
    super::on_mount(move || follow(pointer));
}

fn follow(pointer: Signal<Option<Pointer>>) {
    let hand = StoredValue::new_local(None::<Hand>);
    let place = move |Pointer { target, gesture }| {
        let target = document().query_selector(&target).ok().flatten();
        let mut hand = hand.try_write_value()?;
        hand.take_if(|old| Some(&old.target) != target.as_ref() || old.gesture != gesture);
        if hand.is_none() {
            *hand = Hand::on(target?, gesture);
        }
        Some(())
    };
    Effect::new(move |_| {
        let pointer = pointer.get();
        if pointer.is_none() {
            hand.set_value(None);
        }
        // A moment later, since the same change may be drawing the target.
        pointer.map(|pointer| Timeout::new(0, move || _ = place(pointer)))
    });
}
