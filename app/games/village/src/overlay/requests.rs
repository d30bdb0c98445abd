//! The quest's banner, and the favours and the event under it. A tap on one walks there.

use judge::village::{
    BONUS_TIME, EventKind, FAVOUR_TIME, QuestKind, SECOND, Steps, Target, Task, VillagerId, World,
};
use kit::i18n::texts;
use kit::ui::dynamic;
use leptos::prelude::*;

use crate::art::icon;
use crate::game::Game;
use crate::panels::Panel;
use crate::parts::{Picture, button, gauge, group, pictures, text};
use crate::reactions::read_aloud;
use crate::words;

texts! {
    FAVOUR: "A favour for {0}", "{0}의 부탁";
    WAITING: "The story is waiting for a neighbour who is away.", "여행 간 이웃이 돌아와야 이야기가 이어져요.";
    NOBODY: "Nobody is in the village. Invite a neighbour back.", "마을에 아무도 없어요. 이웃을 다시 불러요.";
    VISITING: "You are visiting. Go and see your friend!", "친구네 마을에 놀러 왔어요. 친구를 만나러 가요!";
    TIME_LEFT: "{0} s left", "{0}초 남았어요";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// It has no task while the story waits.
    Quest(QuestKind, Option<Task>),
    /// No quest can be given.
    Nothing,
    /// A visitor has no quest, and is shown the way to a resident.
    Visit,
    Favour(VillagerId, Task),
    Event(EventKind, Task),
}

pub fn sign_of_quest(kind: QuestKind) -> &'static str {
    match kind {
        QuestKind::Story => "thread",
        QuestKind::Deliver => "parcel",
        QuestKind::Explore => "visit",
        QuestKind::Social => "talk",
        QuestKind::Observe => "look",
        QuestKind::Fetch => "bag",
        QuestKind::Chain => "word",
        QuestKind::Investigate => "clue",
        QuestKind::Gift => "gift",
        QuestKind::Nightwatch => "midnight",
        QuestKind::Urgent => "hurry",
    }
}

impl Request {
    /// The quest comes first.
    pub fn all(world: &World) -> Vec<Self> {
        let player = world.player();
        let quest = player
            .quest
            .as_ref()
            .map(|quest| Self::Quest(quest.kind, world.quest_task()));
        let favours = player
            .favours
            .iter()
            .map(|favour| Self::Favour(favour.asker, favour.task));
        let event = world
            .open_event()
            .map(|event| Self::Event(event.kind, event.task));
        let no_quest = if world.is_visitor() {
            Self::Visit
        } else {
            Self::Nothing
        };
        [quest.unwrap_or(no_quest)]
            .into_iter()
            .chain(favours)
            .chain(event)
            .collect()
    }

    fn task(self) -> Option<Task> {
        match self {
            Self::Quest(_, task) => task,
            Self::Nothing | Self::Visit => None,
            Self::Favour(_, task) | Self::Event(_, task) => Some(task),
        }
    }

    fn title(self, world: &World) -> String {
        match self {
            Self::Quest(kind, _) => words::quest(kind),
            Self::Nothing | Self::Visit => String::new(),
            Self::Favour(asker, _) => FAVOUR.with(&[&words::villager(world, asker)]),
            Self::Event(kind, _) => words::find("events", kind.id()),
        }
    }

    fn sentence(self, world: &World) -> String {
        match self.task() {
            Some(task) => words::task(world, None, task),
            None if self == Self::Visit => VISITING.get(),
            None if self == Self::Nothing => NOBODY.get(),
            None => WAITING.get(),
        }
    }

    fn pictures(self) -> Vec<Picture> {
        let lead = match self {
            Self::Visit => return vec![icon("friends").into()],
            Self::Quest(kind, _) => vec![icon(sign_of_quest(kind)).into()],
            Self::Event(kind, _) => vec![icon(kind.id()).into()],
            Self::Favour(_, Task::Bring(..)) | Self::Nothing => Vec::new(),
            Self::Favour(asker, Task::Visit(..)) => {
                vec![Picture::Face(asker), icon("visit").into()]
            }
            Self::Favour(asker, _) => vec![Picture::Face(asker), icon("word").into()],
        };
        [
            lead,
            self.task()
                .map_or_else(|| vec![icon("suitcase").into()], Picture::of_task),
        ]
        .concat()
    }

    /// How many steps are left, and how many there were.
    fn time(self, world: &World) -> Option<(Steps, Steps)> {
        let player = world.player();
        Some(match self {
            Self::Favour(asker, _) => {
                let favour = player.favours.iter().find(|favour| favour.asker == asker)?;
                (favour.end.saturating_sub(player.timer), FAVOUR_TIME)
            }
            Self::Event(..) => {
                let event = world.open_event()?;
                (
                    event.end.saturating_sub(world.village().clock.steps),
                    event.end - event.start,
                )
            }
            _ => (world.bonus_time_left()?, BONUS_TIME),
        })
    }

    fn follow(self, game: Game) {
        read_aloud(&game.peek(|world| self.sentence(world)));
        let target = game.peek(|world| match self {
            Self::Quest(..) => world.goal(),
            Self::Visit => {
                let mut friends = world.friends().iter().map(|friend| &friend.member);
                Some(Target::Friend(
                    friends.find(|member| member.is_resident)?.id,
                ))
            }
            _ => world.target_of(self.task()?),
        });
        match target {
            Some(target) => game.go_to(target),
            None => game.show_panel(Some(Panel::Neighbours)),
        }
    }

    pub fn view(self, game: Game) -> AnyView {
        let action = match self {
            Self::Quest(..) | Self::Nothing | Self::Visit => "quest",
            Self::Favour(..) => "favour",
            Self::Event(..) => "event",
        };
        let time = move || game.read(|world| self.time(world));
        let lines = [
            text("heading", move || game.peek(|world| self.title(world))),
            text("detail", move || game.peek(|world| self.sentence(world))),
            text("unseen", move || {
                time()
                    .map(|(left, _)| TIME_LEFT.with(&[&(left / SECOND / 10 * 10)]))
                    .unwrap_or_default()
            }),
        ];
        let left = gauge("time-left", move || {
            time().map_or(0, |(left, all)| left.min(all) * 100 / all.max(1))
        });
        let follow = move || game.within(|| self.follow(game));
        button("request", action, follow).showing([
            pictures(game, self.pictures()),
            group("words", lines),
            left,
        ])
    }
}

pub fn requests(game: Game) -> AnyView {
    let all = game.watch(Request::all);
    // Apart, so that a favour which comes or goes does not take the banner from under a finger.
    let at = |place: usize| {
        let request = Memo::new(move |_| all.read().get(place).copied());
        dynamic(move || request.get().map(|request| request.view(game)))
    };
    let quest = game.watch(|world| {
        world
            .player()
            .quest
            .as_ref()
            .map(|quest| (quest.kind, quest.done))
    });
    view! {
        <div
            class="requests"
            data-quest=move || quest.get().map(|(kind, _)| kind.id())
            data-step=move || quest.get().map(|(_, done)| done.to_string())
        >
            <div class="banner" aria-live="polite">{at(0)}</div>
            {group("small-requests", (1..4).map(at))}
        </div>
    }
    .into_any()
}
