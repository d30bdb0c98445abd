use serde::Serialize;

use crate::{Game, Input, Seat};

/// A game that can be played in a room, where each seat may be on another device.
pub trait Online:
    Game<
        Config: Default + Send,
        Action: Send,
        View: Serialize,
        Event: Serialize + Send,
        Refusal: Serialize,
    > + Send
    + 'static
{
    /// Every seat, in the order in which a room fills them.
    const SEATING: &[Seat];
    /// How many seats must be taken before a room can start. A party that may be one person says 1.
    const FEWEST_PLAYERS: u8 = if Self::SEATING.len() == 1 { 1 } else { 2 };
    /// Whether seats race each other, and so the game is told each one's [`Input::Latency`].
    const IS_RACED: bool = false;

    /// Whether every seat has the public view, so that a room need write it only once.
    const HAS_ONE_VIEW: bool = false;

    /// Whether its clock stops while any player is away, so that nobody loses on time by it.
    const WAITS_FOR_EVERYONE: bool = false;

    /// Whether a player's device may send this. A time by its own clock is never believed.
    fn may_send(_action: &Self::Action) -> bool {
        true
    }

    /// A seat's head start or delay in a config. A room moves that with the seat's player.
    fn handicap(_config: &mut Self::Config, _seat: Seat) -> Option<&mut u32> {
        None
    }

    /// Whether the game is waiting for this seat to do something.
    fn awaits(&self, seat: Seat) -> bool;

    /// Whether the seat is still in: neither out nor gone.
    fn is_playing(&self, seat: Seat) -> bool;

    /// What ends the game early with a result, if anything does.
    fn early_finish(&self) -> Option<Input<Self::Action>> {
        None
    }
}
