//! The panels, of which one is unfolded at a time. Between them they lead to everything.

mod collections;
mod decorating;
mod friends;
mod graph;
mod maker;
mod neighbours;
mod roster;
mod status;

use kit::i18n::{Text, t, texts};
use kit::ui::{self, Icon, erased};
use leptos::html::Section;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::art::icon;
use crate::game::{Game, keyed};
use crate::parts::{button, group, picture, text};

pub use decorating::nudge_selected;
pub use neighbours::hearts;

texts! {
    STATUS: "Today", "오늘";
    MAP: "Where to?", "어디로 갈까요?";
    LOG: "Log", "일기";
    BAG: "Bag", "가방";
    ALBUM: "Cards", "카드";
    SECRETS: "Secrets", "비밀";
    NEIGHBOURS: "Neighbours", "이웃";
    FRIENDS: "Together", "같이 놀기";
    GRAPH: "Who is close?", "누가 친할까요?";
    ROSTER: "Who lives here", "마을에 사는 이웃";
    DECORATE: "Decorate", "방 꾸미기";
    CLOSE: "Close", "닫기";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Panel {
    Status,
    Map,
    Log,
    Bag,
    Album,
    Secrets,
    Neighbours,
    Graph,
    Roster,
    Decorating,
    Friends,
}

impl Panel {
    /// Its id, which also names its button, and its sign, its title and its content.
    fn parts(self) -> (&'static str, &'static str, Text, fn(Game) -> AnyView) {
        match self {
            Self::Status => ("status", "village", STATUS, status::status),
            Self::Map => ("map", "visit", MAP, status::places),
            Self::Log => ("log", "log", LOG, status::log),
            Self::Bag => ("bag", "bag", BAG, collections::bag),
            Self::Album => ("album", "album", ALBUM, collections::cards),
            Self::Secrets => ("discoveries", "secrets", SECRETS, collections::secrets),
            Self::Neighbours => ("neighbours", "neighbours", NEIGHBOURS, neighbours::list),
            Self::Graph => ("graph", "graph", GRAPH, graph::graph),
            Self::Roster => ("roster", "suitcase", ROSTER, roster::roster),
            Self::Decorating => ("decorate", "decorate", DECORATE, decorating::tray),
            Self::Friends => ("friends", "friends", FRIENDS, friends::friends),
        }
    }

    pub fn toggle(self, game: Game) {
        game.show_panel(Some(self).filter(|_| untrack(|| game.panel()) != Some(self)));
    }

    fn button(self, game: Game, class: &'static str) -> AnyView {
        let (id, sign, title, _) = self.parts();
        let button = button(class, id, move || self.toggle(game))
            .pressed(move || game.panel() == Some(self));
        button.showing([picture(icon(sign)), text("caption", move || title.get())])
    }
}

pub fn tabs(game: Game) -> AnyView {
    let panels = [
        Panel::Neighbours,
        Panel::Bag,
        Panel::Album,
        Panel::Secrets,
        Panel::Log,
    ];
    group("tabs", panels.map(|panel| panel.button(game, "tab")))
}

pub fn sheet(game: Game) -> AnyView {
    let shown = Memo::new(move |_| game.panel());
    let draw = move |panel: Panel| {
        let ((id, sign, title, content), root) = (panel.parts(), NodeRef::<Section>::new());
        take_focus(root);
        let close =
            button("round-button", "close", move || game.show_panel(None)).labelled(|| CLOSE.get());
        view! {
            <section class="sheet" data-panel=id aria-label=t(title) tabindex="-1" node_ref=root>
                <header>
                    {picture(icon(sign))}
                    <h2>{t(title)}</h2>
                    {close.showing([view! { <Icon name="cross" /> }.into_any()])}
                </header>
                <div class="sheet-body" tabindex="0">{content(game)}</div>
            </section>
        }
    };
    // Each is a new element, or it would open scrolled as far as the last.
    let number =
        Signal::derive(move || shown.get().map(|panel| panel as u32).into_iter().collect());
    keyed(
        number,
        Callback::new(move |_| erased(shown.get_untracked().map(draw)).into_any()),
    )
}

/// Moves the focus into a sheet, and back to where it was when the sheet goes.
pub fn take_focus(sheet: NodeRef<Section>) {
    struct Return(Option<HtmlElement>);
    impl Drop for Return {
        fn drop(&mut self) {
            self.0.as_ref().map(HtmlElement::focus);
        }
    }

    ui::on_mount(move || {
        let before = document().active_element().map(JsCast::unchecked_into);
        sheet.get_untracked().map(|sheet| sheet.focus());
        Return(before)
    });
}

/// A heading within a panel.
fn heading(words: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    let words = crate::parts::label(words);
    view! { <h3>{move || words()}</h3> }.into_any()
}
