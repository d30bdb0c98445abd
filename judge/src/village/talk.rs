//! What villagers say. The rules choose a line and a true fact, and the screen has the words.

use serde::{Deserialize, Serialize};

use super::clock::{MINUTE, SECOND};
use super::neighbour::is_recent;
use super::space::{Position, TILE};
use super::{
    Building, Discovery, Item, Neighbour, Note, Notice, Place, QuestKind, Task, VillagerId,
    Weather, World,
};
use crate::listed::listed;

pub const PASSING_LINES: u8 = 4;
const EARSHOT: i32 = 6 * TILE;
/// The level at which a neighbour is a friend.
pub(super) const FRIEND: u8 = 2;

listed! {
    /// A save counts lines by a topic's place here, so a new one goes last.
    Topic {
        Hello = "hello",
        Friend = "friend",
        Remember = "remember",
        Table = "table",
        Where = "where",
        Loves = "loves",
        Hint = "hint",
        Weather = "weather",
        Task = "task",
        Praise = "praise",
        Chat = "chat",
        Bye = "bye",
        Gift = "gift",
        Loved = "loved",
        Later = "later",
        Ask = "ask",
        Thanks = "thanks",
        Mutter = "mutter",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speech {
    /// One of the speaker's own lines, by its number in the topic.
    Line(Topic, u8, Fact),
    /// A chapter of the speaker's own story, from 0.
    Chapter(u8),
    /// A line of the first quest, and the task that follows it.
    Story(u8, Option<Task>),
    Opening(QuestKind, u8, Task),
    /// From someone in the middle of a quest.
    Passing(u8, Task),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    None,
    Item(Item),
    /// A sticker that the player earned in another game.
    Sticker(String),
    Where(VillagerId, Whereabouts),
    Loves(VillagerId, Item),
    Secret(Discovery),
    Weather(Weather),
    Task(Task),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Whereabouts {
    Place(Place),
    Building(Building),
}

/// What the player can say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Hello,
    Task,
    /// Where someone is or what they love, by turns. `None` leaves the choice to the speaker.
    Neighbour(Option<VillagerId>),
    Where(Option<VillagerId>),
    Loves(Option<VillagerId>),
    /// A secret or the weather, by turns.
    Village,
    Hint,
    Weather,
    Praise,
    SmallTalk,
}

impl Topic {
    /// How many lines each character has.
    pub fn lines(self) -> u8 {
        match self {
            Self::Loved | Self::Later | Self::Ask => 1,
            Self::Hello | Self::Praise => 3,
            Self::Chat => 4,
            Self::Mutter => 5,
            _ => 2,
        }
    }
}

impl Neighbour {
    /// How many lines of a topic they have said. It wraps round at a multiple of every count.
    fn times_said(&self, topic: Topic) -> u8 {
        self.lines.get(topic as usize).copied().unwrap_or(0)
    }

    /// Taking them in turn gives the least recently used one.
    fn next_line(&mut self, topic: Topic) -> u8 {
        let said = self.times_said(topic) % 240;
        self.lines.resize(Topic::ALL.len(), 0);
        self.lines[topic as usize] = said + 1;
        said % topic.lines()
    }
}

impl World {
    fn line(&mut self, id: VillagerId, topic: Topic, fact: Fact) -> Speech {
        let number = self
            .neighbour_mut(id)
            .map(|speaker| speaker.next_line(topic));
        Speech::Line(topic, number.unwrap_or(0), fact)
    }

    pub(super) fn say(&mut self, id: VillagerId, topic: Topic, fact: Fact) {
        let speech = self.line(id, topic, fact);
        self.notices.push(Notice::Said(id, speech));
    }

    pub(super) fn say_overhead(&mut self, id: VillagerId, topic: Topic) {
        let speech = self.line(id, topic, Fact::None);
        self.notices.push(Notice::Muttered(id, speech));
    }

    /// The villagers in earshot, but for the one whom the player is talking to.
    pub fn bystanders(&self) -> impl Iterator<Item = VillagerId> + Clone {
        let near = self.neighbours().filter(|one| {
            (one.body.position).is_within(EARSHOT, self.player.body.position)
                && self.player.talking_to != Some(one.id)
        });
        near.map(|one| one.id)
    }

    pub(super) fn mutter(&mut self) {
        if self.player.steps < self.player.next_mutter {
            return;
        }
        let (mut dice, now) = (self.player.dice(), self.player.steps);
        self.player.next_mutter = now.saturating_add(dice.between(6 * SECOND, 17 * SECOND));
        if let Some(id) = dice.pick(self.bystanders()) {
            self.say_overhead(id, Topic::Mutter);
        }
    }

    pub(super) fn begin_talk(&mut self, id: VillagerId) -> Option<()> {
        let (now, own) = (self.player.steps, self.player.body.position.point);
        let neighbour = self.neighbour_mut(id)?;
        neighbour.body.face(own);
        let (theirs, counts) = (
            neighbour.body.position.point,
            !is_recent(neighbour.talked_at, MINUTE, now),
        );
        if counts {
            neighbour.talked_at = Some(now);
        }
        self.player.body.face(theirs);
        self.player.talking_to = Some(id);
        if !self.do_tasks_with(id) {
            self.greet(id);
        }
        self.ask_for_help(id);
        if counts {
            self.befriend(id, 1, 1);
            self.maybe_drop_card(6);
        }
        self.share_with_friend(id)
    }

    /// Takes turns between the greetings that are true.
    fn greet(&mut self, id: VillagerId) -> Option<()> {
        let neighbour = self.neighbour(id)?;
        let plain = if neighbour.level() >= FRIEND {
            Topic::Friend
        } else {
            Topic::Hello
        };
        let greetings = [Topic::Hello, Topic::Friend, Topic::Remember, Topic::Table];
        let turn: usize = greetings
            .map(|topic| usize::from(neighbour.times_said(topic)))
            .iter()
            .sum();
        // Each neighbour has heard of something else, and begins with the latest news.
        let news = self.player.table_stickers.iter().rev().cycle();
        let heard = usize::from(neighbour.times_said(Topic::Table)) + id as usize % 3;
        let choices = [
            news.clone()
                .nth(heard)
                .map(|news| (Topic::Table, Fact::Sticker(news.clone()))),
            neighbour
                .last_gift
                .map(|item| (Topic::Remember, Fact::Item(item))),
            Some((plain, Fact::None)),
        ];
        let (topic, fact) = choices.into_iter().flatten().cycle().nth(turn)?;
        self.say(id, topic, fact);
        Some(())
    }

    fn ask_for_help(&mut self, id: VillagerId) -> Option<()> {
        let favour = self.player.favours.iter().find(|favour| favour.asker == id);
        let event = self
            .open_event()
            .filter(|event| event.task.villager() == Some(id));
        let task = favour
            .map(|favour| favour.task)
            .or(event.map(|event| event.task))?;
        self.say(id, Topic::Ask, Fact::Task(task));
        Some(())
    }

    /// Tells the chapters, and gives the furniture, that friendship has earned.
    fn share_with_friend(&mut self, id: VillagerId) -> Option<()> {
        let presents = self.village.roster.get(id)?.character.habits().presents;
        let neighbour = self.neighbour_mut(id)?;
        let (told, level) = (neighbour.chapters, neighbour.level());
        let are_earned = [neighbour.was_helped || level > 0, level >= FRIEND];
        neighbour.chapters = told.max(level);
        let chapters = (told..level).map(|chapter| Notice::Said(id, Speech::Chapter(chapter)));
        self.notices.extend(chapters);
        for (present, is_earned) in presents.into_iter().zip(are_earned) {
            if is_earned && self.player.home.receive(present) {
                self.note(Note::Furniture(present));
            }
        }
        Some(())
    }

    pub(super) fn answer(&mut self, question: Question) -> Option<()> {
        let id = self.player.talking_to?;
        let speaker = self.neighbour(id)?;
        let is_due = |one, other| speaker.times_said(one) <= speaker.times_said(other);
        let answer = match question {
            Question::Hello => return self.greet(id),
            Question::Task => {
                if self.do_tasks_with(id) {
                    return self.share_with_friend(id);
                }
                self.quest_task()
                    .map(|task| (Topic::Task, Fact::Task(task)))
            }
            Question::Neighbour(who) if is_due(Topic::Where, Topic::Loves) => {
                self.tell_where(id, who)
            }
            Question::Where(who) => self.tell_where(id, who),
            Question::Neighbour(who) | Question::Loves(who) => self.tell_love(id, who),
            Question::Village if is_due(Topic::Hint, Topic::Weather) => Some(self.tell_secret()),
            Question::Hint => Some(self.tell_secret()),
            Question::Village | Question::Weather => Some(self.tell_weather()),
            Question::Praise => Some((Topic::Praise, Fact::None)),
            Question::SmallTalk => None,
        };
        let (topic, fact) = answer.unwrap_or((Topic::Chat, Fact::None));
        self.say(id, topic, fact);
        Some(())
    }

    /// Whoever was asked about, if they are here. Left to choose, a speaker names someone else.
    fn subject(&mut self, speaker: VillagerId, who: Option<VillagerId>) -> Option<VillagerId> {
        let mut dice = self.player.dice();
        let others = self
            .village
            .roster
            .present_ids()
            .filter(|&id| id != speaker);
        who.or_else(|| dice.pick(others))
            .filter(|&id| self.village.roster.has(id))
    }

    fn tell_where(
        &mut self,
        speaker: VillagerId,
        who: Option<VillagerId>,
    ) -> Option<(Topic, Fact)> {
        let id = self.subject(speaker, who)?;
        Some((
            Topic::Where,
            Fact::Where(id, self.whereabouts(self.neighbour(id)?.body.position)),
        ))
    }

    fn tell_love(&mut self, speaker: VillagerId, who: Option<VillagerId>) -> Option<(Topic, Fact)> {
        let id = self.subject(speaker, who)?;
        let loves = self.village.roster.get(id)?.character.habits().loves;
        Some((Topic::Loves, Fact::Loves(id, loves)))
    }

    /// A secret that can be found now, or else any that is left.
    fn tell_secret(&mut self) -> (Topic, Fact) {
        let mut dice = self.player.dice();
        let left = Discovery::ALL
            .into_iter()
            .filter(|one| !self.player.discoveries.contains(one));
        let secret = dice.pick(left.clone().filter(|&one| self.can_find(one)));
        match secret.or_else(|| dice.pick(left)) {
            Some(secret) => (Topic::Hint, Fact::Secret(secret)),
            None => self.tell_weather(),
        }
    }

    fn tell_weather(&self) -> (Topic, Fact) {
        (Topic::Weather, Fact::Weather(self.spell.weather))
    }

    /// The building that a position is in, or else what it is nearest to.
    pub fn whereabouts(&self, position: Position) -> Whereabouts {
        let places = Place::open(self.village.is_hill_open);
        let places = places.map(|place| (Whereabouts::Place(place), place.spot().point));
        let houses =
            Building::HOUSES.map(|house| (Whereabouts::Building(house), house.doorstep().centre()));
        let nearest = places
            .chain(houses)
            .min_by_key(|&(_, spot)| position.point.to(spot).squared());
        let outdoors = nearest.map_or(Whereabouts::Place(Place::Plaza), |(nearest, _)| nearest);
        position.room.map_or(outdoors, Whereabouts::Building)
    }

    pub(super) fn give(&mut self, item: Item) -> Option<()> {
        let (id, now) = (self.player.talking_to?, self.player.steps);
        if self.player.count(item) == 0 {
            return None;
        } else if self.is_asked_for(item, id) {
            self.do_tasks_with(id);
        } else if is_recent(self.neighbour(id)?.gift_at, MINUTE, now) {
            self.say(id, Topic::Later, Fact::None);
        } else {
            let is_loved = self.village.roster.get(id)?.character.habits().loves == item;
            let neighbour = self.neighbour_mut(id)?;
            neighbour.last_gift = Some(item);
            (neighbour.gift_at, neighbour.cheered_at) = (Some(now), Some(now));
            self.hand_over(item, id);
            let (topic, times) = if is_loved {
                (Topic::Loved, 2)
            } else {
                (Topic::Gift, 1)
            };
            self.say(id, topic, Fact::Item(item));
            self.befriend(id, times * item.worth(), times * item.worth());
        }
        self.share_with_friend(id)
    }

    pub(super) fn end_talk(&mut self) {
        if let Some(id) = self.player.talking_to.take() {
            self.say_overhead(id, Topic::Bye);
        }
    }
}
