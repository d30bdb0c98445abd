mod cases;
mod content;
mod council;
mod desk;
mod properties;

use super::paper::Shape;
use super::values::Counts;
use super::*;
use crate::{Game, Input, Seed};

const LEFT: Action = Action::Swipe(Direction::Left);
const RIGHT: Action = Action::Swipe(Direction::Right);
const UP: Action = Action::Swipe(Direction::Up);

fn start(seed: u64) -> Bureau {
    Bureau::new(&[SEAT], &Config {}, Seed::from(seed)).unwrap()
}

/// A run as it starts, with no assets, after `change`.
fn given(change: impl FnOnce(&mut Office)) -> Bureau {
    let mut game = start(1);
    game.view.office.assets.clear();
    change(&mut game.view.office);
    game
}

/// The same, as the council meets.
fn in_council(change: impl FnOnce(&mut Office)) -> Bureau {
    let mut game = given(change);
    game.view.stage = Stage::Lobbying(Vec::new());
    game
}

/// A paper whose shape's first side is on the left, which is also Stern and gives The Cat.
fn paper(shape: Shape) -> &'static Paper {
    Box::leak(Box::new(Paper {
        id: "test",
        tag: Tag::Force,
        shape,
        first_side: Direction::Left,
        left_leaning: Disposition::Stern,
        story: (Story::Cat, Direction::Left),
    }))
}

impl Bureau {
    fn play(&mut self, action: Action) -> Result<(), Refusal> {
        let input = Input::Act { seat: SEAT, action };
        self.apply(0, &input, &mut Vec::new())
    }

    fn handle(&mut self, shape: Shape, action: Action) -> Result<(), Refusal> {
        self.view.stage = Stage::Desk(paper(shape));
        self.play(action)
    }

    fn office(&self) -> &Office {
        &self.view.office
    }

    fn ending_number(&self) -> Option<u8> {
        Some(self.view.finish()?.ending?.number())
    }

    fn last_turn(&self) -> &Turn {
        self.view.turns().last().unwrap()
    }

    fn tier_of(&self, member: Member) -> Tier {
        let Stage::Lobbying(deals) = &self.view.stage else {
            panic!("the council is not sitting");
        };
        self.office().forecast(deals).tier_of(member).unwrap()
    }
}
