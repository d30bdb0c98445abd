use judge::stickers::{PLAYED, WON};
use kit::api::BookFunction;
use kit::i18n::Text;
use leptos::prelude::*;
use store::Tally;

use super::StorySource;
use crate::GameInfo;

/// What one game brings to the record book.
pub struct Chapter {
    /// What a seat's score counts.
    pub score: Text,
    /// Statistics, for one game or for all of a player's.
    pub figures: &'static [Figure],
    pub trend: Option<Trend>,
    /// The words for each of the game's stickers, but for the two that every game has.
    pub stickers: &'static [StickerLabel],
    /// Draws the replay, and whatever else tells how a game went.
    pub story: fn(&StorySource) -> Option<AnyView>,
    /// The game's own server functions.
    pub functions: &'static [BookFunction],
}

/// What a game that leaves no records brings to the book. It all comes from people's saves.
pub struct AlbumPage {
    /// All of its stickers, easiest first.
    pub stickers: &'static [StickerLabel],
    /// Draws what a player has collected, given the JSON of each of their saves.
    pub collection: fn(&[&str]) -> Option<AnyView>,
    /// The game's own server functions.
    pub functions: &'static [BookFunction],
}

pub struct Figure {
    pub label: Text,
    pub read: fn(&Tally) -> Option<String>,
}

/// A histogram of milliseconds to chart from game to game.
pub struct Trend {
    pub label: Text,
    pub histogram: &'static str,
}

/// The words under a sticker, whose picture is `public/art/stickers/GAME-ID.svg`.
pub struct StickerLabel {
    pub id: &'static str,
    pub name: Text,
    /// What to do to earn it.
    pub how: Text,
}

static EVERY_GAMES_STICKERS: [StickerLabel; 2] = [
    StickerLabel {
        id: PLAYED.id,
        name: Text::new("Let's play!", "같이 놀자!"),
        how: Text::new("Play one game", "한 판을 해요"),
    },
    StickerLabel {
        id: WON.id,
        name: Text::new("I won!", "이겼다!"),
        how: Text::new("Win a game", "한 판을 이겨요"),
    },
];

impl Chapter {
    pub fn sticker(&self, id: &str) -> Option<&'static StickerLabel> {
        let mut labels = EVERY_GAMES_STICKERS.iter().chain(self.stickers);
        labels.find(|label| label.id == id)
    }

    pub fn figure_headings(&self) -> AnyView {
        let heading = |figure: &Figure| view! { <th scope="col">{figure.label.get()}</th> };
        self.figures.iter().map(heading).collect_view().into_any()
    }

    pub fn figure_cells(&self, tally: &Tally) -> AnyView {
        let cell = |figure: &Figure| view! { <td>{figure.show(tally)}</td> };
        self.figures.iter().map(cell).collect_view().into_any()
    }
}

impl GameInfo {
    /// Easiest first.
    pub fn sticker_labels(&self) -> Vec<&'static StickerLabel> {
        let listed = judge::stickers::of_game(self.id).iter();
        let of_records = listed.filter_map(|listed| self.chapter?.sticker(listed.id));
        let of_saves = self.album.into_iter().flat_map(|album| album.stickers);
        of_records.chain(of_saves).collect()
    }

    pub fn book_functions(&self) -> impl Iterator<Item = &'static BookFunction> {
        let of_chapter = self.chapter.map(|chapter| chapter.functions);
        let lists = of_chapter
            .into_iter()
            .chain(self.album.map(|album| album.functions));
        lists.flatten()
    }
}

impl Figure {
    pub fn show(&self, tally: &Tally) -> String {
        (self.read)(tally).unwrap_or_else(|| "-".to_owned())
    }
}
