//! The words and pictures that lie over the canvas.

mod bubbles;
mod dialogue;
mod menus;
mod news;
mod requests;
mod top_bar;

pub use bubbles::{Bubble, bubbles, place_bubbles};
pub use dialogue::{dialogue, items_to_give};
pub use menus::{gate, pause_menu};
pub use news::{News, Subject, news};
pub use requests::{Request, requests};
pub use top_bar::{clock, corner, sky_sign};

use crate::game::Game;

/// News and bubbles are timed by the player's steps, so a pause holds them.
pub fn drop_what_is_over(game: Game) {
    let now = game.peek(|world| world.player().steps);
    game.news.keep(|_, news| now < news.until);
    game.bubbles.keep(|_, bubble| now < bubble.until);
    game.together.cheers.keep(|_, cheer| now < cheer.until);
}
