//! What the card games with hidden hands share: the table and the hand, rooms and replays.
//!
//! A game implements [`CardGame`], which says what lies in the middle and what a card may be
//! played on. Everything else is here.

#[cfg(feature = "ssr")]
mod chapter;
mod face;
mod local;
mod online;
mod options;
mod replay;
mod result;
mod sounds;
mod spot;
mod table;
pub mod text;

use judge::Seat;
use judge::turns::{Rules, View};
use leptos::prelude::*;

#[cfg(feature = "ssr")]
pub use chapter::{Story, counted};
pub use face::{Back, Face, PlayingCard, fan};
pub use online::CardRoom;
pub use replay::CardReplay;
pub use spot::{Flight, Spot, Traveller};
pub use table::{Deck, Scene, Target};

use crate::device::audio::Sound;
use crate::i18n::Text;
use crate::play::{Choices, Lesson, Names};

/// Methods that give words follow the language, so they are called in reactive closures.
pub trait CardGame: Rules {
    const NAME: Text;
    /// What a score counts.
    const SCORE: Text;
    /// A heading for [`draw_winnings`](Self::draw_winnings).
    const WINNINGS: Text;
    /// Every sound of [`sound`](Self::sound), to be made ahead of time.
    const SOUNDS: &[&Sound];

    /// The picture on the menu and the front page.
    fn cover() -> AnyView;
    fn guide() -> Vec<Lesson>;
    fn options(choices: Choices<Self::Config>) -> AnyView;
    fn set_time_limit(config: &mut Self::Config, seconds: Option<u16>);

    fn face(card: Self::Card) -> Face;
    /// The middle of the table.
    fn draw_board(scene: Scene<Self>) -> AnyView;
    /// What a seat has won, as it lies on the table.
    fn draw_holdings(scene: Scene<Self>, seat: Seat) -> AnyView;
    /// The same, on the result screen.
    fn draw_winnings(view: &View<Self>, seat: Seat) -> AnyView;
    /// What to hold up for everyone to see just now.
    fn spotlight(view: &View<Self>, names: Names) -> Option<AnyView>;

    /// Whether a card is picked as well as these, and not instead of them.
    fn goes_with(picked: &[Self::Card], card: Self::Card) -> bool;
    /// The move that a tap or a drop on `spot` means, or why it means none.
    fn aim(stance: &Stance<Self>, spot: Spot) -> Result<Self::Move, Text>;
    /// Whether several moves like this are made in a row, so that each quick tap is meant.
    fn comes_in_runs(_chosen: &Self::Move) -> bool {
        false
    }
    /// What to do next, for a seat whose move it is.
    fn advise(stance: &Stance<Self>) -> String;
    /// The buttons beside the hand.
    fn offers(stance: &Stance<Self>) -> Vec<Offer>;
    fn explain(foul: Self::Foul) -> Text;

    /// A line for the log, unless it is not worth one.
    fn tell(deed: &Self::Deed, names: Names) -> Option<String>;
    fn flights(deed: &Self::Deed, view: &View<Self>) -> Vec<Flight>;
    fn sound(deed: &Self::Deed) -> &'static Sound;
    /// Why a game that was played out has ended as it has.
    fn ending(view: &View<Self>) -> Text;
}

/// One seat, about to move.
#[derive(Clone, PartialEq)]
pub struct Stance<G: Rules> {
    pub seat: Seat,
    /// Its own.
    pub view: View<G>,
    pub picked: Vec<G::Card>,
    /// Then nothing that is drawn may depend on the cards that are not picked.
    pub is_covered: bool,
}

#[derive(Clone, PartialEq)]
pub struct Offer {
    /// [`Spot::Confirm`] or [`Spot::Decline`].
    pub spot: Spot,
    pub icon: &'static str,
    pub art: Option<&'static str>,
    pub label: String,
    /// If not, it looks dull, and a tap says why.
    pub is_open: bool,
}
