//! Who may ask for what, and when.

use super::Room;
use crate::limits::CHAT_HISTORY;
use crate::protocol::{Message, Order, Request};
use crate::{MemberId, Reason, Said, Speech};

impl Room {
    pub(super) fn obey(&mut self, id: MemberId, request: Request) -> Result<(), Reason> {
        if !matches!(request, Request::Pong(_)) {
            self.used_at = self.now;
        }
        let is_over = self.lobby.round.is_some_and(|round| round.is_over);
        match request {
            // Its line has heard it already.
            Request::Pong(_) => {}
            Request::Resync => {
                self.publish();
                self.sync(id);
            }
            Request::Leave => self.dismiss(id, Reason::Left),
            Request::Say(speech) => self.say(id, speech)?,
            Request::Introduce { seat, profile } => self.introduce(id, seat, &profile)?,
            Request::Become(profile) => self.become_another(id, &profile)?,
            Request::Bring(profile) => self.bring(id, &profile)?,
            Request::Wait => self.wait(id)?,
            Request::StopWaiting(person) => self.stop_waiting(id, person)?,
            Request::Claim(person) => self.claim(id, person)?,
            Request::ShowPhoto {
                person,
                piece,
                is_last,
            } => self.show_photo(id, person, &piece, is_last)?,
            Request::HidePhoto(person) => self.hide_photo(id, person),
            Request::Photo(number) => self.send_photo(id, number)?,
            Request::Host(order) if id == self.lobby.host => self.carry_out(order)?,
            Request::Host(_) => return Err(Reason::NotHost),

            Request::Act { seat, action } => self.act(id, seat, &action)?,
            Request::GiveUp(seat) => self.give_up(id, seat)?,
            Request::StandIn { seat, bot } => self.stand_in(id, seat, bot)?,
            Request::TakeBack(seat) => self.take_back(id, seat)?,
            Request::Pause(is_held) => self.pause(id, is_held)?,
            Request::Rematch(wants) if is_over => self.lobby.member_mut(id)?.is_ready = wants,
            Request::Rematch(_) => return Err(Reason::NotNow),

            _ if self.round.is_some() => return Err(Reason::NotNow),
            Request::Sit(seat) => self.sit(id, seat)?,
            Request::Stand { as_table } => self.stand(id, as_table)?,
            Request::AddCompanion => self.add_companion(id)?,
            Request::Vacate(seat) => self.vacate(id, seat)?,
            Request::Ready(is_ready) => self.lobby.member_mut(id)?.is_ready = is_ready,
        }
        Ok(())
    }

    fn carry_out(&mut self, order: Order) -> Result<(), Reason> {
        match order {
            Order::Remove(id) => self.remove(self.lobby.host, id)?,
            Order::Readmit(id) => self.readmit(id)?,
            Order::HandOver { person, to } => self.grant_claim(person, to)?,
            Order::Decline(id) => self.claim(id, None)?,
            Order::ChangeGame(game) => self.change_game(&game)?,
            Order::PutAway => self.put_away(0),
            Order::Lock(is_locked) => self.lobby.is_locked = is_locked,
            Order::AllowChat(has_chat) => self.lobby.has_chat = has_chat,
            Order::Finish => self.finish()?,
            Order::ToLobby if self.round.is_none() || self.lobby.is_playing() => {
                return Err(Reason::NotNow);
            }
            Order::ToLobby => self.end_round(),

            // Also over a result, since head starts move before a rematch.
            Order::Configure(config) if !self.lobby.is_playing() => {
                let config = (self.rulebook.config)(Some(&config));
                self.lobby.config = config.ok_or(Reason::Malformed)?;
            }
            Order::Configure(_) => return Err(Reason::NotNow),

            _ if self.round.is_some() => return Err(Reason::NotNow),
            Order::Bot { seat, level } => self.seat_bot(seat, level)?,
            Order::Start => {
                self.lobby.check_start()?;
                self.start_round()?;
            }
        }
        Ok(())
    }

    fn say(&mut self, id: MemberId, speech: Speech) -> Result<(), Reason> {
        if !self.lobby.has_chat {
            return Err(Reason::ChatOff);
        }
        let said = Said {
            member: id,
            profile: self.lobby.member_mut(id)?.profile.clone(),
            speech: speech.checked()?,
        };
        let presence = self.presence.get_mut(&id).ok_or(Reason::NotNow)?;
        if !presence.chat.spend(self.now) {
            return Err(Reason::ChatTooFast);
        }
        if self.chat.len() == CHAT_HISTORY {
            self.chat.pop_front();
        }
        self.chat.push_back(said.clone());
        self.broadcast(None, |seq| Message::Said { seq, said });
        Ok(())
    }
}
