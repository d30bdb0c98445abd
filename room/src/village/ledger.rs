//! Gifts between players. The ledger is in the database, so the host does the reading and writing.

use judge::village::{Gift, LedgerLine, PlayerId};

use super::Presence;
use super::protocol::Message;
use crate::{LineId, Moment};

/// Work for the host, whose outcome goes to [`Presence::hear_from_ledger`]. A connection has one
/// job at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LedgerJob {
    pub line: LineId,
    pub player: PlayerId,
    /// Each account's key, and the line after which to read it.
    pub accounts: Vec<(String, u32)>,
    /// To be written first, unless the ledger has it. The friend's first account is `None` if they
    /// are not here.
    pub gift: Option<(Gift, Option<(String, u32)>)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LedgerAnswer {
    /// Whether the job's gift is in the ledger.
    pub has_gift: bool,
    /// In order, for each account.
    pub lines: Vec<LedgerLine>,
}

impl Presence {
    pub fn take_jobs(&mut self) -> Vec<LedgerJob> {
        std::mem::take(&mut self.jobs)
    }

    /// `None` if the database failed. The device's next beat then tries again.
    pub fn hear_from_ledger(&mut self, job: &LedgerJob, answer: Option<&LedgerAnswer>) {
        let gift = job.gift.as_ref().map(|(gift, _)| gift);
        if let Some(place) = self.place_of(job.line) {
            let peer = &mut self.peers[place];
            peer.ledger.is_busy = false;
            peer.ledger.is_due |= answer.is_none();
            for line in answer.iter().flat_map(|answer| &answer.lines) {
                peer.accounts[line.account].1 = line.number;
                peer.tell(&Message::Ledger(*line));
                // There may be more than one answer holds.
                peer.ledger.is_due = true;
            }
            if let Some(gift) = gift.filter(|_| answer.is_some_and(|answer| !answer.has_gift)) {
                peer.tell(&Message::Returned(gift.id));
            }
        }
        // Even after a failure, since the write may have got through.
        let friend = gift.and_then(|gift| self.place_of_player(gift.friend));
        if let Some(place) = friend {
            self.peers[place].ledger.is_due = true;
            self.catch_up_with_ledger(place);
        }
    }

    fn place_of_player(&self, id: PlayerId) -> Option<usize> {
        let mut peers = self.peers.iter();
        peers.position(|peer| peer.is_inside && peer.member.id == id)
    }

    /// One that cannot be seen to just now is ignored, since its device sends it until it hears.
    pub(super) fn give(&mut self, now: Moment, place: usize, gift: Gift) {
        let giver = &mut self.peers[place];
        if !giver.ledger.is_busy && giver.gifts.spend(now) {
            let friend = self.place_of_player(gift.friend);
            let friend = friend.filter(|&friend| friend != place);
            let account = friend.and_then(|friend| self.peers[friend].accounts.first().cloned());
            self.begin_job(place, Some((gift, account)));
        }
    }

    pub(super) fn catch_up_with_ledger(&mut self, place: usize) {
        let peer = &self.peers[place];
        if peer.is_inside && peer.ledger.is_due && !peer.ledger.is_busy {
            self.begin_job(place, None);
        }
    }

    fn begin_job(&mut self, place: usize, gift: Option<(Gift, Option<(String, u32)>)>) {
        let peer = &mut self.peers[place];
        (peer.ledger.is_busy, peer.ledger.is_due) = (true, false);
        self.jobs.push(LedgerJob {
            line: peer.line,
            player: peer.member.id,
            accounts: peer.accounts.clone(),
            gift,
        });
    }
}
