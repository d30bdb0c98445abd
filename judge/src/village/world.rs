//! One player in one village, and everything that can change them.

use super::body::Body;
use super::company::Company;
use super::event::Calendar;
use super::map::{self, Terrain};
use super::space::{Point, Position};
use super::visiting::LeftAtHome;
use super::{
    Arrangement, Card, Character, Design, Errand, Gift, Item, Neighbour, Notice, Player, Quest,
    QuestKind, Question, RosterRefusal, Spell, Steps, Target, Village, VillagerId, routine,
};

/// Twice what all the games give. It keeps a save within its size.
pub(super) const MOST_TABLE_STICKERS: usize = 120;

/// What is held down during a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    /// Of any length. With none, the player goes on with their errand.
    pub direction: Point,
    pub is_running: bool,
    /// A panel is open, which stops the player's timers.
    pub is_reading: bool,
}

/// One that cannot be done just now does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// The one button, which acts on [`World::nearby`].
    Use,
    GoTo(Target),
    Stroll,
    Stop,
    Ask(Question),
    Give(Item),
    /// To another player.
    Send(Gift),
    SayGoodbye,
    Arrange(Arrangement),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    pub(super) village: Village,
    pub(super) player: Player,
    pub(super) spell: Spell,
    pub(super) calendar: Calendar,
    pub(super) notices: Vec<Notice>,
    pub(super) company: Company,
    /// `Some` during a visit to another village.
    pub(super) left_at_home: Option<Box<LeftAtHome>>,
}

impl World {
    /// The village may have changed since the player was last in it.
    pub fn new(village: Village, player: Player) -> Self {
        let mut world = Self {
            spell: Spell::first(village.clock.key),
            calendar: Calendar::new(village.clock.key),
            village,
            player,
            notices: Vec::new(),
            company: Company::default(),
            left_at_home: None,
        };
        world.follow_clock();
        world.follow_village();
        world
    }

    pub fn village(&self) -> &Village {
        &self.village
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn spell(&self) -> Spell {
        self.spell
    }

    /// How much the night darkens the picture, in hundredths.
    pub fn darkness(&self) -> u32 {
        let starlight = 15 * u32::from(self.player.has_card(Card::StarryNight));
        self.village.clock.darkness().saturating_sub(starlight)
    }

    pub fn terrain(&self) -> Terrain<'_> {
        Terrain {
            home: Some(self.home()),
            ..self.village.terrain()
        }
    }

    /// What has happened since this was last called.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Moves everything on by 50 ms.
    pub fn step(&mut self, controls: Controls) {
        let heard = self.notices.len();
        self.village.clock.tick();
        self.follow_clock();
        self.player.steps = self.player.steps.saturating_add(1);
        self.move_friends();
        self.move_neighbours();
        self.move_player(controls);
        self.mutter();
        if !self.is_strolling() {
            self.do_tasks_here();
            if !controls.is_reading && self.player.talking_to.is_none() {
                self.player.timer = self.player.timer.saturating_add(1);
                self.time_favours();
            }
        }
        if self.notices.len() > heard {
            self.award_stickers();
        }
    }

    pub fn act(&mut self, action: Action) {
        if self.is_strolling() {
            self.set_errand(None);
        }
        match action {
            Action::Use => {
                if let Some(target) = self.nearby().filter(|_| self.player.talking_to.is_none()) {
                    self.set_errand(None);
                    self.use_target(target);
                }
            }
            Action::GoTo(target) => {
                self.end_talk();
                self.set_errand(Some(Errand::Go(target)));
            }
            Action::Stroll => {
                self.end_talk();
                self.stroll_on(0);
            }
            Action::Stop => self.set_errand(None),
            Action::Ask(question) => _ = self.answer(question),
            Action::Give(item) => _ = self.give(item),
            Action::Send(gift) => _ = self.send_gift(gift),
            Action::SayGoodbye => self.end_talk(),
            Action::Arrange(arrangement) => _ = self.arrange(arrangement),
        }
        self.award_stickers();
    }

    pub fn dress(&mut self, mascot: u8, scarf: u8) {
        (self.player.mascot, self.player.scarf) = (mascot, scarf);
    }

    pub fn set_calm(&mut self, is_calm: bool) {
        if !self.is_visitor() {
            self.village.clock.is_calm = is_calm;
        }
    }

    pub fn set_model(&mut self, is_on: bool) {
        if !self.is_visitor() {
            self.village.set_model(is_on);
        }
    }

    /// Adds to those that are known, so that a book which has lost some takes none off the wall.
    pub fn learn_of_stickers(&mut self, earned: Vec<String>) {
        let known = &mut self.player.table_stickers;
        for sticker in earned {
            if !known.contains(&sticker) && known.len() < MOST_TABLE_STICKERS {
                known.push(sticker);
            }
        }
    }

    /// `id` is a random number.
    pub fn make_villager(
        &mut self,
        id: VillagerId,
        character: Character,
        design: &Design,
    ) -> Result<VillagerId, RosterRefusal> {
        let now = self.time_of_change()?;
        let id = self.village.roster.make((id, now), character, design)?;
        self.follow_village();
        Ok(id)
    }

    /// Sends a villager away, or invites them back.
    pub fn set_present(&mut self, id: VillagerId, is_present: bool) -> Result<(), RosterRefusal> {
        let now = self.time_of_change()?;
        self.village.roster.set_present((id, now), is_present)?;
        self.follow_village();
        Ok(())
    }

    /// Takes in changes that were made elsewhere. The time does not jump in the middle of play.
    pub fn hear_from(&mut self, other: &Village) {
        self.village.merge_all_but_clock(other);
        self.follow_village();
    }

    fn time_of_change(&self) -> Result<Steps, RosterRefusal> {
        let now = (!self.is_visitor()).then_some(self.village.clock.steps);
        now.ok_or(RosterRefusal::Visitor)
    }

    /// Works out the weather and the events from the start, for a clock that has jumped.
    pub(super) fn begin_seasons(&mut self) {
        let key = self.village.clock.key;
        (self.spell, self.calendar) = (Spell::first(key), Calendar::new(key));
        self.follow_clock();
    }

    fn follow_clock(&mut self) {
        self.spell = self.spell.at(self.village.clock.steps);
        self.calendar.advance(self.village.clock.steps);
    }

    /// Brings the player's side into step with the roster and the map.
    pub(super) fn follow_village(&mut self) {
        let (terrain, event) = (self.village.terrain(), self.event());
        let is_lost = |at: Position| !terrain.is_free(at.room, at.point.tile());
        let mut known = std::mem::take(&mut self.player.neighbours);
        for villager in self.village.roster.all() {
            let there = routine::destination(villager, &self.village, self.spell, event);
            let place = known.iter().position(|one| one.id == villager.id);
            let stranger = || Neighbour::new(villager.id, there);
            let mut neighbour = place.map_or_else(stranger, |place| known.swap_remove(place));
            if is_lost(neighbour.body.position) {
                neighbour.body = Body::at(there);
            }
            self.player.neighbours.push(neighbour);
        }
        if is_lost(self.player.body.position) {
            self.player.body = Body::at(map::START.outdoors());
        }

        let gives_quests = !self.is_visitor() && self.village.roster.present().next().is_some();
        let (roster, player) = (&self.village.roster, &mut self.player);
        player.talking_to.take_if(|id| !roster.has(*id));
        player.favours.retain(|favour| {
            roster.has(favour.asker) && favour.task.villager().is_none_or(|id| roster.has(id))
        });
        let can_go_on = player.quest.as_mut().is_some_and(|quest| {
            quest.task().is_some()
                && (quest.find_stand_ins(roster) || quest.kind == QuestKind::Story)
        });
        if !can_go_on && gives_quests {
            player.quest = Quest::draw(player, &self.village);
        } else if !can_go_on {
            player.quest = None;
        }
    }
}
