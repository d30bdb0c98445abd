//! Doing what the quest, the favours and the event ask for.

use super::clock::{MINUTE, SECOND, Steps};
use super::reach::{PLACE_REACH, VILLAGER_REACH};
use super::talk::{Fact, PASSING_LINES, Topic};
use super::{
    Event, EventKind, Item, Note, Notice, Quest, QuestKind, Speech, Task, VillagerId, World,
};

pub const BONUS_TIME: Steps = MINUTE;
/// How long the player has to work out a clue, before the way is shown.
const GUESSING_TIME: Steps = 20 * SECOND;

impl World {
    pub fn event(&self) -> Option<Event> {
        self.calendar.current(&self.village)
    }

    /// The event, unless the player has completed it.
    pub fn open_event(&self) -> Option<Event> {
        let event = self.event()?;
        (self.player.event_done != Some(event.start)).then_some(event)
    }

    /// `None` while the story waits for someone who is away.
    pub fn quest_task(&self) -> Option<Task> {
        let task = self.player.quest.as_ref()?.task()?;
        let is_here = task.villager().is_none_or(|id| self.village.roster.has(id));
        is_here.then_some(task)
    }

    /// Whether the player should be left to work out whom a clue describes.
    pub fn is_guessing(&self) -> bool {
        self.player.quest.as_ref().is_some_and(|quest| {
            matches!(quest.task(), Some(Task::Guess(_)))
                && self.player.timer.saturating_sub(quest.advanced_at) < GUESSING_TIME
        })
    }

    /// How long an urgent quest's bonus can still be earned.
    pub fn bonus_time_left(&self) -> Option<Steps> {
        let quest = self.player.quest.as_ref()?;
        let taken = self.player.timer.saturating_sub(quest.accepted_at);
        let is_timed = quest.kind == QuestKind::Urgent && quest.done > 0;
        BONUS_TIME.checked_sub(taken).filter(|_| is_timed)
    }

    pub fn is_in_need(&self, id: VillagerId) -> bool {
        let is_theirs = |event: Event| event.task.villager() == Some(id);
        self.player.favours.iter().any(|favour| favour.asker == id)
            || self.open_event().is_some_and(is_theirs)
    }

    /// Does whatever is done by being in the right spot.
    pub(super) fn do_tasks_here(&mut self) {
        if self.quest_task().is_some_and(|task| self.is_visiting(task)) {
            self.advance_quest();
        }
        let mut favours = self.player.favours.iter().copied();
        if let Some(favour) = favours.find(|favour| self.is_visiting(favour.task)) {
            self.finish_favour(favour);
        }
        let is_done = |event: &Event| match event.task {
            Task::Talk(id) => self.neighbour(id).is_some_and(|neighbour| {
                (neighbour.body.position).is_within(VILLAGER_REACH, self.player.body.position)
            }),
            task => self.is_visiting(task),
        };
        if let Some(event) = self.open_event().filter(is_done) {
            self.finish_event(event);
        }
    }

    fn is_visiting(&self, task: Task) -> bool {
        let Task::Visit(place, hours) = task else {
            return false;
        };
        let position = self.player.body.position;
        let is_inside = position.room.is_some() && position.room == place.building();
        (is_inside || position.is_within(PLACE_REACH, place.spot()))
            && hours.is_none_or(|hours| self.village.clock.is(hours))
    }

    /// Does whatever is done by talking to this villager. Says whether there was anything.
    pub(super) fn do_tasks_with(&mut self, id: VillagerId) -> bool {
        self.accept_lookalike(id);
        let is_for_quest = self.quest_task().is_some_and(|task| self.fulfil(task, id));
        if is_for_quest {
            self.advance_quest();
        }
        let mut has_helped = false;
        for favour in self.player.favours.clone() {
            if self.fulfil(favour.task, id) {
                self.finish_favour(favour);
                has_helped = true;
            }
        }
        if let Some(event) = self.open_event()
            && self.fulfil(event.task, id)
        {
            self.finish_event(event);
            has_helped = true;
        }
        if has_helped {
            self.say(id, Topic::Thanks, Fact::None);
        }
        is_for_quest || has_helped
    }

    /// A clue fits every villager who has that character.
    fn accept_lookalike(&mut self, id: VillagerId) -> Option<()> {
        let (roster, quest) = (&self.village.roster, self.player.quest.as_mut()?);
        if let Task::Guess(meant) = quest.tasks.get_mut(quest.done)?
            && id != quest.giver
            && roster.get(*meant)?.character == roster.get(id)?.character
        {
            *meant = id;
        }
        Some(())
    }

    /// Whether this villager is waiting for such an item.
    pub(super) fn is_asked_for(&self, item: Item, id: VillagerId) -> bool {
        let favours = self.player.favours.iter().map(|favour| favour.task);
        let others = [self.quest_task(), self.open_event().map(|event| event.task)];
        let mut tasks = favours.chain(others.into_iter().flatten());
        tasks.any(|task| task == Task::Bring(item, id))
    }

    /// Hands over whatever the task needs, if it can be done with this villager now.
    fn fulfil(&mut self, task: Task, with: VillagerId) -> bool {
        match task {
            _ if task.villager() != Some(with) => false,
            Task::Bring(item, _) => self.hand_over(item, with),
            _ => true,
        }
    }

    fn advance_quest(&mut self) -> Option<()> {
        let (now, quest) = (self.player.timer, self.player.quest.as_mut()?);
        let (number, speaker) = (quest.done, quest.task()?.villager());
        (quest.done, quest.advanced_at) = (number + 1, now);
        if number == 0 {
            quest.accepted_at = now;
        }
        let (quest, number) = (quest.clone(), u8::try_from(number).ok()?);
        let speech = match (quest.kind, quest.task()) {
            (QuestKind::Story, next) => Some(Speech::Story(number, next)),
            (kind, Some(next)) if number == 0 => Some(Speech::Opening(kind, quest.wording, next)),
            (QuestKind::Social, Some(_)) | (_, None) => None,
            (_, Some(next)) => {
                let line = self.player.dice().pick(0..PASSING_LINES)?;
                speaker.map(|_| Speech::Passing(line, next))
            }
        };
        match (speaker, speech) {
            (None, speech) => self.notices.push(Notice::Reached(speech)),
            (Some(id), Some(speech)) => self.notices.push(Notice::Said(id, speech)),
            (Some(id), None) if quest.task().is_some() => self.say(id, Topic::Chat, Fact::None),
            (Some(id), None) => self.say(id, Topic::Thanks, Fact::None),
        }
        if let Some(id) = speaker.filter(|_| quest.kind == QuestKind::Story) {
            self.befriend(id, 6, 10);
        }
        if quest.task().is_none() {
            self.finish_quest(&quest);
        }
        Some(())
    }

    fn finish_quest(&mut self, quest: &Quest) {
        self.note(Note::QuestDone(quest.kind));
        if quest.kind == QuestKind::Story {
            self.player.has_ended_story = true;
            self.earn_thanks(quest.giver, 0, 0);
            if !std::mem::replace(&mut self.village.is_hill_open, true) {
                self.note(Note::HillOpened);
            }
        } else {
            self.reward_quest(quest);
        }
        self.player.quest = Quest::draw(&mut self.player, &self.village);
    }

    fn reward_quest(&mut self, quest: &Quest) {
        self.player.quests_done = self.player.quests_done.saturating_add(1);
        let past = &mut self.player.past_quests;
        past.push((quest.kind, quest.giver));
        past.drain(..past.len().saturating_sub(3));
        self.earn_thanks(quest.giver, quest.kind.relation(), 15);
        if self.bonus_time_left().is_some() {
            self.note(Note::Bonus);
            self.befriend(quest.giver, 5, 10);
        }
        let mut dice = self.player.dice();
        if let Some(item) = dice.pick(Item::ALL).filter(|_| dice.percent(50)) {
            self.gain_item(item);
        }
        self.maybe_drop_card(25);
    }

    fn finish_event(&mut self, event: Event) {
        self.player.event_done = Some(event.start);
        self.note(Note::EventDone(event.kind));
        match (event.kind, event.task.villager()) {
            (EventKind::Sale, Some(id)) => self.earn_thanks(id, 15, 0),
            (_, Some(id)) => self.earn_thanks(id, 20, 20),
            (_, None) => {
                self.gain_item(Item::Gem);
                self.gain_item(Item::Snack);
            }
        }
        self.maybe_drop_card(30);
    }
}
