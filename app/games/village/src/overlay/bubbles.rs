//! What villagers say overhead. It is text on the page, which each frame moves into place.

use judge::village::{SECOND, Speech, Steps, VillagerId};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDivElement, HtmlElement};

use crate::canvas::pen::{limited, whole};
use crate::canvas::walkers::Who;
use crate::game::Game;
use crate::words;

const MOST_AT_ONCE: usize = 2;
/// How close to the screen's edge a bubble may come.
const MARGIN: f64 = 6.0;

#[derive(Clone)]
pub struct Bubble {
    speaker: VillagerId,
    speech: Speech,
    pub until: Steps,
}

impl Bubble {
    pub fn show(game: Game, speaker: VillagerId, speech: Speech) {
        let until = game
            .peek(|world| world.player().steps)
            .saturating_add(4 * SECOND);
        game.bubbles.keep(|_, other| other.speaker != speaker);
        game.bubbles.add(
            Self {
                speaker,
                speech,
                until,
            },
            MOST_AT_ONCE,
        );
    }
}

pub fn bubbles(game: Game, container: NodeRef<Div>) -> AnyView {
    let draw = move |_,
                     Bubble {
                         speaker, speech, ..
                     }| {
        let words = move || game.peek(|world| words::speech(world, Some(speaker), &speech));
        view! { <p class="bubble" data-speaker=speaker.to_string()>{words}</p> }.into_any()
    };
    view! { <div class="bubbles" aria-hidden="true" node_ref=container>{game.bubbles.view(draw)}</div> }.into_any()
}

pub fn place_bubbles(game: Game, container: &HtmlDivElement, screen_width: f64) {
    let first = container.first_element_child();
    for bubble in std::iter::successors(first, web_sys::Element::next_element_sibling) {
        let speaker = bubble
            .get_attribute("data-speaker")
            .and_then(|id| id.parse().ok());
        let place =
            speaker.and_then(|id| game.paint(|painter| painter.above(Who::Villager(id)))?);
        let style = place.map(|(x, y)| {
            let bubble: &HtmlElement = bubble.unchecked_ref();
            let (width, height) = (
                f64::from(bubble.offset_width()),
                f64::from(bubble.offset_height()),
            );
            let left = limited(x - width / 2.0, MARGIN, screen_width - width - MARGIN);
            let (tail, top) = (
                limited(x - left, 16.0, width - 16.0),
                (y - height - 8.0).max(MARGIN),
            );
            format!(
                "opacity:1;translate:{}px {}px;--tail:{}px",
                whole(left),
                whole(top),
                whole(tail)
            )
        });
        if bubble.get_attribute("style") != style {
            let _ = bubble.set_attribute("style", &style.unwrap_or_default());
        }
    }
}
