//! Which cards a bot keeps, and when and where it plays them.

use super::either_way;
use super::search::shelter;
use crate::Level;
use crate::alkkagi::numbers::{BOARD, ROCK_HEIGHT};
use crate::alkkagi::{Card, Play, Point, Spot, View, other};
use crate::random::Random;

const BEST_FIRST: [Card; 5] = [
    Card::Agile,
    Card::Invincible,
    Card::Reinforcement,
    Card::Shockwave,
    Card::Rockfall,
];
const SPOTS_TRIED: usize = 60;

pub(super) fn keep(level: Level, dealt: &[Card], count: usize, random: &mut Random) -> Vec<Card> {
    let mut cards = BEST_FIRST;
    if level == Level::Easy {
        random.shuffle(&mut cards);
    }
    let kept = cards.into_iter().filter(|card| dealt.contains(card));
    kept.take(count).collect()
}

/// Above `easy`, a shockwave is left to the search, which can tell what it would do.
pub(super) fn play(level: Level, view: &View, random: &mut Random) -> Option<Play> {
    if !view.turn.may_play_a_card() {
        return None;
    }
    let card = match level {
        Level::Easy if random.below(4) == 0 => random.pick_from(&view.hand),
        Level::Easy => None,
        _ => view.hand.iter().copied().find(|&card| is_due(card, view)),
    }?;
    let anywhere = |_| {
        let offset = Point::new(either_way(random), either_way(random));
        Spot::nearest((Point::new(1.0, 1.0) + offset) * (BOARD / 2.0))
    };
    let spots = (0..SPOTS_TRIED).map(anywhere);
    let mut plays = spots
        .map(|spot| card.played_at(spot))
        .filter(|&play| view.board.check(play).is_ok());
    match level {
        Level::Easy => plays.next(),
        _ => plays.max_by(|&a, &b| merit(a, view).total_cmp(&merit(b, view))),
    }
}

fn is_due(card: Card, view: &View) -> bool {
    let seat = view.turn.seat;
    let [own, theirs] = [seat, other(seat)].map(|owner| view.board.stones_of(owner).count());
    match card {
        Card::Agile => view.turn.invincible.is_none() && (own <= 5 || theirs <= 4),
        Card::Invincible | Card::Reinforcement => own <= 4 || view.turn.invincible.is_some(),
        Card::Rockfall => own <= 6,
        Card::Shockwave => false,
    }
}

fn merit(play: Play, view: &View) -> f64 {
    let seat = view.turn.seat;
    let nearest = |owner, to: Point| {
        let distances = view
            .board
            .stones_of(owner)
            .map(|stone| stone.at.distance(to));
        distances.fold(BOARD, f64::min)
    };
    match play {
        // Out of easy reach, and far from any edge.
        Play::Reinforcement(spot) => {
            shelter(spot.into()) * BOARD / 2.0 + nearest(other(seat), spot.into())
        }
        // Behind its stones, where they would be knocked to.
        Play::Rockfall(spot) => {
            let at = Point::from(spot);
            let backs = |stone: Point| {
                let behind = at - stone;
                let threats = view.board.stones_of(other(seat));
                let stopped =
                    threats.map(|threat| (stone - threat.at).with_length(1.0).dot(behind));
                stopped.sum::<f64>() / behind.dot(behind).max(ROCK_HEIGHT * ROCK_HEIGHT)
            };
            view.board
                .stones_of(seat)
                .map(|stone| backs(stone.at))
                .sum()
        }
        _ => 0.0,
    }
}
