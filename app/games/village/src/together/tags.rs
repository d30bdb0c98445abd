//! The names and the cheers over players' heads. Each frame moves them into place.

use judge::village::{PlayerId, SECOND, Steps};
use kit::device::audio;
use kit::i18n::t;
use kit::ui::{Art, dynamic, erased};
use leptos::html::Div;
use leptos::prelude::*;
use play::online::{CHEER_SOUNDS, REACTIONS};
use web_sys::HtmlDivElement;

use crate::canvas::pen::whole;
use crate::canvas::walkers::Who;
use crate::game::Game;
use crate::parts::{Picture, text};
use crate::words;

const MOST_CHEERS: usize = 3;

#[derive(Clone)]
pub struct Cheer {
    player: PlayerId,
    reaction: usize,
    pub until: Steps,
}

pub fn show_cheer(game: Game, player: PlayerId, reaction: u8) {
    let (cheers, reaction) = (
        game.together.cheers,
        usize::from(reaction) % REACTIONS.len(),
    );
    let until = game
        .peek(|world| world.player().steps)
        .saturating_add(3 * SECOND);
    cheers.keep(|_, other| other.player != player);
    cheers.add(
        Cheer {
            player,
            reaction,
            until,
        },
        MOST_CHEERS,
    );
    audio::play(&CHEER_SOUNDS[reaction]);
}

pub fn tags(game: Game, container: NodeRef<Div>) -> AnyView {
    let members = super::members(game);
    let tag = |member: judge::village::Member| {
        let id = member.id.to_string();
        view! { <p class="name-tag" aria-hidden="true" data-player=id>{move || words::player(&member)}</p> }
    };
    let cheer = move |_,
                      Cheer {
                          player, reaction, ..
                      }| {
        let (art, words) = REACTIONS[reaction];
        let name =
            move || game.peek(|world| world.friend(player).map(|one| words::player(&one.member)));
        view! {
            <p class="cheer-bubble" data-player=player.to_string()>
                {erased([Picture::Friend(player).view(game), text("unseen", move || name().unwrap_or_default())])}
                <Art name=art />
                {t(words)}
            </p>
        }
        .into_any()
    };
    view! {
        <div class="tags" role="status" node_ref=container>
            {dynamic(move || members.get().into_iter().map(tag))}
            {game.together.cheers.view(cheer)}
        </div>
    }
    .into_any()
}

/// One whose player is out of sight gets no style.
pub fn place_tags(game: Game, container: &HtmlDivElement) {
    let (own, first) = (
        game.together.own.get_untracked(),
        container.first_element_child(),
    );
    for tag in std::iter::successors(first, web_sys::Element::next_element_sibling) {
        let id = tag
            .get_attribute("data-player")
            .and_then(|id| id.parse().ok());
        let who = id.map(|id| {
            if id == own {
                Who::Player
            } else {
                Who::Friend(id)
            }
        });
        let place = who.and_then(|who| game.paint(|painter| painter.above(who))?);
        let style = place.map(|(x, y)| format!("--x:{}px;--y:{}px", whole(x), whole(y)));
        if tag.get_attribute("style") != style {
            let _ = match style {
                Some(style) => tag.set_attribute("style", &style),
                None => tag.remove_attribute("style"),
            };
        }
    }
}
