//! What Nothing to Report gives stickers for.

use super::{Bureau, Direction, Event, SEAT, VOTES_TO_IMPEACH};
use crate::Millis;
use crate::stickers::Rarity::{Common, Rare, Special};
use crate::stickers::{Awards, PLAYED, Sticker, Stickers, WON};

const COUNCIL: Sticker = Sticker::new("council", Common);
const STORY: Sticker = Sticker::new("story", Common);
const DEPUTY: Sticker = Sticker::new("deputy", Common);
const UP: Sticker = Sticker::new("up", Common);
const CHAIN: Sticker = Sticker::new("chain", Special);
const SCOOP: Sticker = Sticker::new("scoop", Special);
const CLOSE_CALL: Sticker = Sticker::new("close-call", Rare);
const UNANIMOUS: Sticker = Sticker::new("unanimous", Rare);

impl Stickers for Bureau {
    const STICKERS: &[Sticker] = &[
        PLAYED, COUNCIL, STORY, DEPUTY, UP, CHAIN, SCOOP, WON, CLOSE_CALL, UNANIMOUS,
    ];

    type Notes = ();

    fn notice(&self, event: &Event, (): &mut (), awards: &mut Awards) {
        match event {
            Event::Decided(turn) => {
                let is_up = turn.handling.direction() == Some(Direction::Up);
                awards.give_if(turn.new_phase.is_some(), SEAT, STORY);
                awards.give_if(turn.blamed.is_some(), SEAT, DEPUTY);
                awards.give_if(is_up, SEAT, UP);
                awards.give_if(turn.is_chain_reaction(), SEAT, CHAIN);
                awards.give_if(turn.paper.news_part() == Some(3), SEAT, SCOOP);
            }
            Event::Voted(vote) => {
                // The first council is often unanimous, whatever the director has done.
                let is_unanimous = vote.against() == 0 && self.view.office.week > 2;
                awards.give_if(vote.reprimand.blamed.is_some(), SEAT, DEPUTY);
                awards.give_if(!vote.impeaches(), SEAT, COUNCIL);
                awards.give_if(vote.against() == VOTES_TO_IMPEACH - 1, SEAT, CLOSE_CALL);
                awards.give_if(is_unanimous, SEAT, UNANIMOUS);
            }
            _ => {}
        }
    }

    fn showing_time(event: &Event) -> Millis {
        match event {
            Event::Voted(_) => 4_500,
            _ => 2_500,
        }
    }
}
