//! Being in another family's village. The player's own waits as they left it.

use super::body::Body;
use super::{Note, Player, Village, World, map};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct LeftAtHome {
    pub village: Village,
    player: Player,
}

impl World {
    pub fn is_visitor(&self) -> bool {
        self.left_at_home.is_some()
    }

    /// The player's own, even during a visit.
    pub fn own_village(&self) -> &Village {
        let home = self.left_at_home.as_ref();
        home.map_or(&self.village, |home| &home.village)
    }

    /// Goes into another village. It does nothing for someone who is visiting already.
    pub fn visit(&mut self, village: Village) {
        if self.is_visitor() {
            return;
        }
        self.left_at_home = Some(Box::new(LeftAtHome {
            village: std::mem::replace(&mut self.village, village),
            player: self.player.clone(),
        }));
        let player = &mut self.player;
        (player.quest, player.errand, player.talking_to) = (None, None, None);
        player.favours.clear();
        player.body = Body::at(map::ARRIVAL.outdoors());
        std::mem::swap(&mut player.event_done, &mut player.event_done_away);
        self.begin_seasons();
        self.follow_village();
        self.put_neighbours_in_place();
    }
}

impl LeftAtHome {
    /// The visitor as they would be at home, with all that they have gained.
    pub fn bring_back(&self, visitor: &Player) -> Player {
        let (left, mut player) = (&self.player, visitor.clone());
        let away = visitor.timer.saturating_sub(left.timer);
        (player.body, player.errand, player.talking_to) = (left.body.clone(), None, None);
        player.quest.clone_from(&left.quest);
        player.favours.clone_from(&left.favours);
        let ends = player.favours.iter_mut().map(|favour| &mut favour.end);
        let quest = player.quest.iter_mut();
        let quest = quest.flat_map(|quest| [&mut quest.accepted_at, &mut quest.advanced_at]);
        for time in ends.chain(quest) {
            *time = time.saturating_add(away);
        }
        player.neighbours.clone_from(&left.neighbours);
        for own in &mut player.neighbours {
            if let Some(met) = visitor.neighbours.iter().find(|met| met.id == own.id) {
                own.take_friendship_of(met);
            }
        }
        player.log.retain(|(_, note)| match *note {
            Note::Gave(_, id) | Note::Level(id, _) => self.village.roster.get(id).is_some(),
            _ => true,
        });
        std::mem::swap(&mut player.event_done, &mut player.event_done_away);
        player
    }
}
