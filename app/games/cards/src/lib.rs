//! What the card games with hidden hands share: the table and the hand, rooms and replays.
//!
//! A game implements [`CardGame`], which says what lies in the middle and what a card may be
//! played on. Everything else is here.

// `cargo install` keeps every view's full type, which nests deeply.
#![recursion_limit = "256"]
// Components take their props by value.
#![allow(clippy::needless_pass_by_value)]

#[cfg(not(target_family = "wasm"))]
mod chapter;
mod face;
mod guide;
mod options;
mod result;
mod screens;
mod sounds;
mod spot;
mod stance;
mod table;
pub mod text;

use judge::Seat;
use judge::turns::{self, Rules};
use kit::device::audio::Sound;
use kit::i18n::Text;
use leptos::prelude::*;
use play::first_round::Exercise;
use play::{Choices, Lesson, Names};

#[cfg(not(target_family = "wasm"))]
pub use chapter::story;
pub use face::{Back, Face, PlayingCard, actor, fan, scene};
pub use guide::handling_lessons;
pub use screens::Cards;
pub use spot::{Flight, Spot, Traveller};
pub use stance::Stance;
pub use table::{Deck, TableState, Target};

pub type View<G> = turns::View<<G as CardGame>::Rules>;
pub type Card<G> = <<G as CardGame>::Rules as Rules>::Card;
pub type Config<G> = <<G as CardGame>::Rules as Rules>::Config;
pub type Deed<G> = <<G as CardGame>::Rules as Rules>::Deed;
pub type Foul<G> = <<G as CardGame>::Rules as Rules>::Foul;
pub type Move<G> = <<G as CardGame>::Rules as Rules>::Move;

/// A card game's screens. Implement it on a marker type, and [`Cards`] of that is its `Screens`.
///
/// Methods that give words follow the language, so they are called in reactive closures.
pub trait CardGame: Copy + Send + Sync + 'static {
    type Rules: Rules;

    const NAME: Text;
    /// What a score counts.
    const SCORE: Text;
    /// A heading for [`draw_winnings`](Self::draw_winnings).
    const WINNINGS: Text;
    /// Every sound of [`sound`](Self::sound), to be made ahead of time.
    const SOUNDS: &[&Sound];
    /// The tune behind the game.
    const MUSIC: &[Sound];
    /// What a step of head start is worth.
    const HEAD_START: Text;
    /// The guided first round.
    const EXERCISES: &[Exercise<turns::Event<Deed<Self>>>];

    /// The picture on the front page.
    fn cover() -> AnyView;
    fn guide() -> Vec<Lesson>;
    fn options(choices: Choices<Config<Self>>) -> AnyView;
    fn set_time_limit(config: &mut Config<Self>, seconds: Option<u16>);

    fn face(card: Card<Self>) -> Face;
    /// The middle of the table.
    fn draw_board(table: TableState<Self>) -> AnyView;
    /// What a seat has won, as it lies on the table.
    fn draw_holdings(table: TableState<Self>, seat: Seat) -> AnyView;
    /// What a seat has won, for the result screen.
    fn draw_winnings(view: &View<Self>, seat: Seat) -> AnyView;
    /// What to hold up for everyone to see just now.
    fn spotlight(view: &View<Self>, names: Names) -> Option<AnyView>;

    /// Whether a card is picked as well as these, and not instead of them.
    fn goes_with(picked: &[Card<Self>], card: Card<Self>) -> bool;
    /// The move that a tap or a drop on `spot` means, or why it means none.
    fn aim(stance: &Stance<Self::Rules>, spot: Spot) -> Result<Move<Self>, Text>;
    /// Whether several moves like this are made in a row, so that each quick tap is meant.
    fn comes_in_runs(_chosen: &Move<Self>) -> bool {
        false
    }
    /// What to do next, for a seat whose move it is. `None` if that is just to pick cards.
    fn advise(stance: &Stance<Self::Rules>, names: Names) -> Option<String>;
    /// The buttons beside the hand.
    fn offers(stance: &Stance<Self::Rules>) -> Vec<Offer>;
    /// How a move is made: the cards to pick, and then where to tap.
    fn taps_for(chosen: &Move<Self>) -> (Vec<Card<Self>>, Spot);
    fn explain(foul: Foul<Self>) -> Text;
    /// The same refusal as a row of pictures, which show what would have been right.
    fn depict(why: Text) -> Vec<AnyView>;

    /// A line for the log, unless it is not worth one.
    fn tell(deed: &Deed<Self>, names: Names) -> Option<String>;
    fn flights(deed: &Deed<Self>, view: &View<Self>) -> Vec<Flight>;
    fn sound(deed: &Deed<Self>) -> &'static Sound;
    /// Why a game that was played out has ended as it has.
    fn ending(view: &View<Self>) -> Text;
}

#[derive(Clone, PartialEq)]
pub struct Offer {
    /// [`Spot::Confirm`] or [`Spot::Decline`].
    pub spot: Spot,
    pub icon: &'static str,
    pub art: Option<&'static str>,
    pub label: String,
    /// Whether a tap would be a move. If not, the button looks dull, and a tap says why.
    pub is_open: bool,
    /// For throwing a good card away. It lies behind a small button, and so takes a second tap.
    pub asks_first: bool,
}
