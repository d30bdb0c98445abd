//! Going on to another game with the same people.

use super::Room;
use crate::Reason;

impl Room {
    pub(super) fn change_game(&mut self, game: &str) -> Result<(), Reason> {
        let rulebook = judge::rulebook(game).ok_or(Reason::Malformed)?;
        if self.lobby.is_playing() {
            return Err(Reason::NotNow);
        }
        let kept = self.secrets.configs.get(game);
        let config = (rulebook.config)(kept).or_else(|| (rulebook.config)(None));
        let config = config.ok_or(Reason::Malformed)?;
        if self.round.is_some() {
            self.end_round();
        }
        if rulebook.game == self.rulebook.game {
            return Ok(());
        }

        self.lift_handicaps();
        let (lobby, configs) = (&mut self.lobby, &mut self.secrets.configs);
        configs.remove(game);
        configs.insert(
            std::mem::replace(&mut lobby.game, game.to_owned()),
            std::mem::replace(&mut lobby.config, config),
        );
        lobby.seating = rulebook.seating.to_vec();
        lobby.fewest_players = rulebook.fewest_players;
        self.rulebook = rulebook;
        for member in &mut lobby.members {
            member.is_ready = false;
        }
        for presence in self.presence.values_mut() {
            presence.is_following = !presence.is_gone(self.now);
        }
        self.reseat();
        Ok(())
    }
}
