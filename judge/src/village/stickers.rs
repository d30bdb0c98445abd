//! The village's own stickers. It has no records, so a player's save says which they have.

use super::talk::FRIEND;
use super::{Discovery, ID, Neighbour, Note, Player, World};
use crate::listed::listed;
use crate::stickers::Rarity;

listed! {
    /// Easiest first.
    Sticker {
        Hello = "hello",
        Secret = "secret",
        Gift = "gift",
        Home = "home",
        Favour = "favour",
        Story = "story",
        Rain = "rain",
        Friend = "friend",
        Cards = "cards",
        Secrets = "secrets",
    }
}

impl Sticker {
    pub fn full_id(self) -> String {
        format!("{ID}-{}", self.id())
    }

    pub fn rarity(self) -> Rarity {
        match self {
            Self::Story | Self::Rain | Self::Friend => Rarity::Special,
            Self::Cards | Self::Secrets => Rarity::Rare,
            _ => Rarity::Common,
        }
    }

    fn is_earned(self, player: &Player) -> bool {
        let any = |test: fn(&Neighbour) -> bool| player.neighbours.iter().any(test);
        match self {
            Self::Hello => any(|one| one.talked_at.is_some()),
            Self::Secret => !player.discoveries.is_empty(),
            Self::Gift => any(|one| one.last_gift.is_some()),
            Self::Home => player.home.is_decorated,
            Self::Favour => player.favours_done > 0,
            Self::Story => player.has_ended_story,
            Self::Rain => player.discoveries.contains(&Discovery::Mushrooms),
            Self::Friend => any(|one| one.level() >= FRIEND),
            Self::Cards => !player.cards.contains(&0),
            Self::Secrets => player.discoveries.len() >= Discovery::ALL.len(),
        }
    }
}

impl World {
    pub(super) fn award_stickers(&mut self) {
        for sticker in Sticker::ALL {
            if !self.player.stickers.contains(&sticker) && sticker.is_earned(&self.player) {
                self.player.stickers.push(sticker);
                self.note(Note::Sticker(sticker));
            }
        }
    }
}
