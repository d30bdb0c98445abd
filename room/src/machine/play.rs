//! A game from its start to its rematch.

use judge::record::RecordId;
use judge::{Json, Level, Seat, Seed};

use super::saved::RoundSecrets;
use super::{Change, Room};
use crate::limits::MAX_INPUTS;
use crate::round::Round;
use crate::{Chair, MemberId, Reason, RoundInfo};

impl Room {
    pub(super) fn start_round(&mut self) -> Result<(), Reason> {
        self.follow_seats();
        let (mut id, mut seed) = (RecordId([0; 16]), Seed([0; 32]));
        if !((self.system.entropy)(&mut id.0) && (self.system.entropy)(&mut seed.0)) {
            return Err(Reason::Unavailable);
        }
        let occupants = self.lobby.chairs.iter().map(Chair::occupant).collect();
        let started_at = (self.system.wall_clock)();
        let game = (self.rulebook.start)(id, started_at, occupants, &self.lobby.config, seed);
        let game = game.map_err(|error| Reason::of(error, None))?;
        self.secrets.round = Some(RoundSecrets::new(game.record()));
        self.round = Some(Round::started(game, self.now));
        self.lobby.round = Some(RoundInfo {
            id,
            is_paused: false,
            is_held: false,
            is_over: false,
            is_filed: false,
        });
        for member in &mut self.lobby.members {
            member.is_ready = false;
        }
        // Whoever is connected by now has followed, even with no page to load.
        for presence in self.presence.values_mut() {
            presence.is_following &= presence.line.is_none();
        }
        Ok(())
    }

    /// Whoever had voted for a rematch is ready.
    pub(super) fn end_round(&mut self) {
        (self.round, self.lobby.round, self.secrets.round) = (None, None, None);
        self.changes.push(Change::LogCleared);
        for chair in &mut self.lobby.chairs {
            chair.credited_bot = None;
        }
        self.tidy_chairs();
    }

    fn running(&mut self) -> Result<&mut Round, Reason> {
        self.round.as_mut().ok_or(Reason::NotNow)
    }

    pub(super) fn act(&mut self, id: MemberId, seat: Seat, action: &Json) -> Result<(), Reason> {
        self.lobby.own_chair(id, seat)?;
        if self.running()?.is_paused() {
            return Err(Reason::Paused);
        }
        let round = self.running()?;
        let outcome = round.game.act(round.time, seat, action);
        outcome.map_err(|error| Reason::of(error, Some(seat)))?;
        let secrets = self.secrets.round.as_mut();
        if let Some(own_moves) = secrets.and_then(|secrets| secrets.own_moves.get_mut(&seat)) {
            *own_moves += 1;
        }
        // Playing is the plainest way to say "I am back".
        self.hand_over(seat, None)
    }

    pub(super) fn give_up(&mut self, id: MemberId, seat: Seat) -> Result<(), Reason> {
        self.take_back(id, seat)?;
        let round = self.running()?;
        round.game.leave(round.time, seat);
        Ok(())
    }

    pub(super) fn pause(&mut self, id: MemberId, is_held: bool) -> Result<(), Reason> {
        if !self.lobby.may_pause(id) {
            return Err(Reason::NotNow);
        }
        let (round, info) = self
            .round
            .as_mut()
            .zip(self.lobby.round.as_mut())
            .ok_or(Reason::NotNow)?;
        if std::mem::replace(&mut info.is_held, is_held) && !is_held && self.rulebook.is_raced {
            round.get_ready(self.now);
        }
        Ok(())
    }

    pub(super) fn finish(&mut self) -> Result<(), Reason> {
        let round = self.running()?;
        round
            .game
            .finish(round.time)
            .then_some(())
            .ok_or(Reason::NotNow)
    }

    pub(super) fn stand_in(
        &mut self,
        id: MemberId,
        seat: Seat,
        bot: Option<Level>,
    ) -> Result<(), Reason> {
        let chair = self.lobby.chair(seat).filter(|chair| chair.is_overdue);
        if !self.lobby.may_decide(id, chair.ok_or(Reason::NotNow)?) {
            return Err(Reason::NotHost);
        }
        let moves = self.running()?.game.moves_of(seat);
        if let Some((secrets, level)) = self.secrets.round.as_mut().zip(bot) {
            secrets.own_moves.entry(seat).or_insert(moves);
            secrets.stand_ins.retain(|(other, _)| *other != seat);
            secrets.stand_ins.push((seat, level));
        }
        self.hand_over(seat, bot)
    }

    pub(super) fn take_back(&mut self, id: MemberId, seat: Seat) -> Result<(), Reason> {
        self.lobby.own_chair(id, seat)?;
        if !self.lobby.is_playing() {
            return Err(Reason::NotNow);
        }
        self.hand_over(seat, None)
    }

    /// A phone that was lying idle, and reconnects by itself, is still lying idle.
    pub(super) fn welcome_back(&mut self, id: MemberId, is_retry: bool) {
        let Some(round) = &self.round else { return };
        let is_back = |chair: &&Chair| {
            !is_retry || chair.bot.is_none() || round.absentees.contains(&chair.seat)
        };
        let chairs = self.lobby.chairs_of(id).filter(is_back);
        for seat in chairs.map(|chair| chair.seat).collect::<Vec<_>>() {
            // Once the game is over there is nothing to take.
            let _ = self.take_back(id, seat);
        }
    }

    fn hand_over(&mut self, seat: Seat, bot: Option<Level>) -> Result<(), Reason> {
        let chair = self.lobby.chair_mut(seat)?;
        let (before, member) = (std::mem::replace(&mut chair.bot, bot), chair.member);
        let is_absent = member.is_some_and(|id| self.lobby.is_away(id));
        let round = self.running()?;
        round.absentees.retain(|&other| other != seat);
        round.absentees.extend(is_absent.then_some(seat));
        round.forgive(seat);
        if before != bot {
            round.game.stand_in(seat, bot);
        }
        Ok(())
    }

    /// Brings the game and the lobby into line with each other.
    pub(super) fn follow_round(&mut self) {
        let is_endless = |round: &Round| round.logged >= MAX_INPUTS && !round.game.is_over();
        if self.round.as_ref().is_some_and(is_endless) && self.finish().is_err() {
            self.end_round();
        }
        if self.is_rematch_agreed() {
            self.rematch();
        }
        if self.round.is_none() {
            self.seat_waiters();
            self.follow_seats();
        }
        self.note_books();
        let Some(round) = &mut self.round else { return };
        for chair in &mut self.lobby.chairs {
            chair.is_out = !round.game.is_playing(chair.seat);
            let player = chair.player().filter(|_| !round.game.is_over());
            chair.is_overdue = player.is_some() && round.is_overdue(chair.seat);
            let line = player.and_then(|id| self.presence.get(&id)?.line.as_ref());
            if let Some(line) = line.filter(|_| self.rulebook.is_raced) {
                round.allow(chair.seat, line.allowance);
            }
        }
        round.set_clock(self.now, &self.lobby, self.rulebook.waits_for_everyone);
        let Some(info) = &mut self.lobby.round else {
            return;
        };
        info.is_paused = round.is_paused();
        if round.game.is_over() && !std::mem::replace(&mut info.is_over, true) {
            info.is_held = false;
            self.file();
            self.add_to_scores();
        }
    }

    fn rematch(&mut self) {
        self.end_round();
        self.unseat_the_gone();
        self.seat_waiters();
        // With too few players left, everyone finds themselves in the lobby.
        if self.lobby.chairs.len() >= self.lobby.fewest_players.into() {
            let _ = self.start_round();
        }
    }

    fn is_rematch_agreed(&self) -> bool {
        let lobby = &self.lobby;
        let has_a_say = |id| (lobby.is_seated(id) || id == lobby.host) && !lobby.is_away(id);
        lobby.round.is_some_and(|round| round.is_over)
            && lobby
                .members
                .iter()
                .any(|member| member.is_ready && has_a_say(member.id))
            && lobby.awaited().all(|member| self.is_gone(member.id))
    }

    /// The game goes into the book of each player and table screen, even of one who leaves early.
    pub(super) fn note_books(&mut self) {
        let Some(round) = &mut self.secrets.round else {
            return;
        };
        for identity in &self.secrets.identities {
            let (lobby, id) = (&self.lobby, identity.member);
            let takes_part = lobby.is_table(id) || lobby.is_seated(id);
            if let Some(book) = identity.book.as_ref().filter(|_| takes_part)
                && round.books.get(&identity.member) != Some(book)
            {
                round.books.insert(identity.member, book.clone());
            }
        }
    }

    /// A seat's result belongs to whoever made most of its moves, and to its player if neither did.
    fn credit_stand_ins(&mut self) {
        let Some((round, secrets)) = self.round.as_mut().zip(self.secrets.round.as_ref()) else {
            return;
        };
        for &(seat, level) in &secrets.stand_ins {
            let own_moves = secrets.own_moves.get(&seat).copied().unwrap_or(0);
            if round.game.moves_of(seat) > 2 * own_moves {
                round.game.credit_bot(seat, level);
                if let Ok(chair) = self.lobby.chair_mut(seat) {
                    chair.credited_bot = Some(level);
                }
            }
        }
    }

    pub(super) fn file(&mut self) {
        self.credit_stand_ins();
        if let Some((round, secrets)) = self.round.as_mut().zip(self.secrets.round.as_ref()) {
            self.changes.push(Change::Finished {
                record: round.game.finished_record((self.system.wall_clock)()),
                books: secrets.books.values().cloned().collect(),
            });
        }
    }
}
