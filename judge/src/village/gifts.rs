//! Gifts between players. The server's ledger has each one, and a save counts how far it has read.
//! So whichever save is played takes each gift exactly once.

use serde::{Deserialize, Serialize};

use super::{Item, Note, Player, PlayerId, World};

/// A player has more than one only if they began on several devices that were apart.
pub const MOST_ACCOUNTS: usize = 4;

/// One player's lines in the ledger.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// Whoever has it is the player.
    pub secret: String,
    /// The number of the last line that this save has taken in.
    pub read: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gift {
    /// A random number, so that a gift which is sent again is known.
    pub id: u32,
    pub item: Item,
    /// Whom it is for or, once it has been received, whom it is from.
    pub friend: PlayerId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LedgerLine {
    /// The place in the player's list of accounts.
    pub account: usize,
    pub number: u32,
    pub gift: Gift,
    pub is_received: bool,
}

impl Player {
    /// New lines go to the first. `others` are the accounts of the player's other saves.
    pub fn open_accounts<'a>(
        &mut self,
        others: impl Iterator<Item = &'a Account>,
        new_secret: impl FnOnce() -> String,
    ) {
        let unread = |secret| Account { secret, read: 0 };
        for other in others {
            let is_new = self.accounts.iter().all(|own| own.secret != other.secret);
            if is_new && self.accounts.len() < MOST_ACCOUNTS {
                self.accounts.push(unread(other.secret.clone()));
            }
        }
        if self.accounts.is_empty() {
            self.accounts.push(unread(new_secret()));
        }
    }
}

impl World {
    /// The item leaves the bag at once, so that it cannot be used again while the server answers.
    pub(super) fn send_gift(&mut self, gift: Gift) -> Option<()> {
        self.friend(gift.friend)
            .filter(|_| self.player.gift_on_its_way.is_none())?;
        self.player.bag[gift.item as usize] = self.player.count(gift.item).checked_sub(1)?;
        self.player.gift_on_its_way = Some(gift);
        Some(())
    }

    /// The ledger does not have it, and never will.
    pub fn take_back_gift(&mut self, id: u32) -> Option<Item> {
        let gift = self.player.gift_on_its_way.take_if(|gift| gift.id == id)?;
        self.put_in_bag(gift.item, 1);
        Some(gift.item)
    }

    /// An account's lines must come in order. One that has been read before is ignored.
    pub fn read_ledger(&mut self, line: LedgerLine) -> Option<()> {
        let account = self.player.accounts.get_mut(line.account);
        account.filter(|account| account.read < line.number)?.read = line.number;
        let Gift { id, item, friend } = line.gift;
        if line.is_received {
            self.put_in_bag(item, 1);
            self.note(Note::Received(item, friend));
        } else {
            // Another save of this player's may have sent it.
            let own = self.player.gift_on_its_way.take_if(|gift| gift.id == id);
            let held = &mut self.player.bag[item as usize];
            *held = held.saturating_sub(u16::from(own.is_none()));
            self.note(Note::Sent(item, friend));
        }
        Some(())
    }
}
