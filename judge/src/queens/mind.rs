//! How the bots play Sleeping Queens.

use super::habit::{Habit, Memory, discards};
use super::{Board, Card, Deed, Move, Phase, Position, Queen};
use crate::random::Random;
use crate::turns::{Decision, Event, MOST_SEATS, Mind, Rules, Stock, View, run_on};
use crate::{Level, Seat};

/// What a won game is worth, in the points that a search otherwise counts.
const VICTORY: i32 = 80;

pub struct QueensMind {
    memory: Memory,
    /// Cards that a jester turned up, and that their holders have not played yet.
    seen: [Stock<Card>; MOST_SEATS],
    whim: usize,
}

impl Mind<Position> for QueensMind {
    fn new(random: &mut Random) -> Self {
        Self {
            memory: Memory::default(),
            seen: Default::default(),
            whim: random.below(1 << 20),
        }
    }

    fn hear(&mut self, event: &Event<Deed>) {
        let Event::Did(deed) = event else { return };
        self.memory.note(deed);
        let (seat, spent): (Seat, &[Card]) = match deed {
            &Deed::TurnedUp { seat, card, waker } => {
                return self.seen[seat.index()].extend(waker.is_none().then_some(card));
            }
            Deed::Summoned { seat, .. } => (*seat, &[Card::King]),
            Deed::Jested(seat) => (*seat, &[Card::Jester]),
            Deed::Attacked(attack) => (attack.attacker, &[attack.weapon]),
            Deed::Defended(attack) => (attack.target, &[attack.shield()]),
            Deed::Discarded { seat, cards } => (*seat, cards),
            _ => return,
        };
        let seen = &mut self.seen[seat.index()];
        *seen = seen.without(spent.iter().copied().collect());
    }

    fn decide(&self, level: Level, view: &View<Position>, random: &mut Random) -> Decision<Move> {
        let blank = Memory::default();
        let habit = Habit {
            board: &view.board,
            seat: view.seat.unwrap_or(view.board.turn),
            hand: view.hand.iter().copied().collect(),
            memory: if level == Level::Expert {
                &self.memory
            } else {
                &blank
            },
            whim: self.whim,
        };
        let usual = habit.choose();
        match (level, usual) {
            (Level::Easy, _) => Decision::Settled(any_move(&habit, random)),
            // It has not learned its sums.
            (Level::Normal, Move::Discard(cards)) if cards.len() > 2 => {
                Decision::Settled(Move::Discard(cards[..1].to_vec()))
            }
            (Level::Expert, usual) if view.board.phase == Phase::Act => Decision::Search {
                candidates: candidates(&habit, usual),
                depth: 4,
                effort: 2_000,
            },
            (_, usual) => Decision::Settled(usual),
        }
    }

    fn imagine(&self, view: &View<Position>, random: &mut Random) -> Position {
        let board = view.board;
        let mut hands = [Stock::default(); MOST_SEATS];
        for seat in board.circle.seats() {
            let is_own = Some(seat) == view.seat;
            let own = || view.hand.iter().copied().collect();
            hands[seat.index()] = if is_own {
                own()
            } else {
                self.seen[seat.index()]
            };
        }
        let in_play = Card::every_card(board.slots > 12).without(board.discards);
        let unseen = hands.into_iter().fold(in_play, Stock::without);
        let mut deck: Vec<Card> = unseen.cards().collect();
        random.shuffle(&mut deck);
        for place in &view.places {
            let hand = &mut hands[place.seat.index()];
            let held = u8::try_from(place.cards).unwrap_or(0);
            hand.draw(&mut deck, held.saturating_sub(hand.total()));
        }

        let mut strangers: Vec<Queen> = self.memory.strangers(&board).collect();
        random.shuffle(&mut strangers);
        let mut beds = Queen::ALL;
        for slot in board.sleepers().map(usize::from) {
            let sleeper = self.memory.0[slot].or_else(|| strangers.pop());
            beds[slot] = sleeper.unwrap_or(Queen::Rose);
        }
        Position {
            board,
            hands,
            deck,
            beds,
        }
    }

    fn foresee(&self, mut position: Position, seat: Seat, moves: u32, random: &mut Random) -> i32 {
        let (mut memory, mut moves_left) = (self.memory, moves);
        while let Some(mover) = run_on(&mut position, random, |deed| memory.note(deed)) {
            // Every line of play is judged at the same point of a round.
            if moves_left == 0 && mover == seat && position.board.phase == Phase::Act {
                break;
            }
            let habit = Habit {
                board: &position.board,
                seat: mover,
                hand: position.hands[mover.index()],
                memory: &memory,
                whim: self.whim,
            };
            let is_turn = position.board.phase == Phase::Act;
            let Ok(deed) = position.play(&habit.choose()) else {
                break;
            };
            memory.note(&deed);
            moves_left =
                moves_left.saturating_sub((is_turn && !matches!(deed, Deed::Jested(_))).into());
        }
        let others = position.board.circle.seats().filter(|&other| other != seat);
        let rival = others.map(|other| prospects(&position, other)).max();
        prospects(&position, seat) - rival.unwrap_or(0)
    }
}

/// A random card or discard, and then a random target for it.
fn any_move(habit: &Habit, random: &mut Random) -> Move {
    let Habit { board, hand, .. } = *habit;
    let slot = random.pick(board.sleepers()).unwrap_or(0);
    let mut moves = match board.phase {
        Phase::Wake(_) => vec![Move::Wake(slot)],
        Phase::Answer(_) => vec![Move::Allow, Move::Defend],
        Phase::Bed(_) => board.empty_slots().map(Move::Bed).collect(),
        _ => {
            let mut moves = vec![Move::King(slot), Move::Jester];
            moves.extend(random.pick_from(&attacks(board, habit.seat, Card::Knight)));
            moves.extend(random.pick_from(&attacks(board, habit.seat, Card::Potion)));
            moves.extend(distinct_discards(hand));
            moves
        }
    };
    moves.retain(|candidate| board.check(habit.seat, hand, candidate).is_ok());
    random.pick_from(&moves).unwrap_or(Move::Allow)
}

fn attacks(board: &Board, seat: Seat, weapon: Card) -> Vec<Move> {
    let queens = board.attacks(seat, weapon).map(|attack| attack.queen);
    match weapon {
        Card::Knight => queens.map(Move::Knight).collect(),
        _ => queens.map(Move::Potion).collect(),
    }
}

fn distinct_discards(hand: Stock<Card>) -> impl Iterator<Item = Move> {
    let mut every: Vec<_> = discards(hand).collect();
    every.sort();
    every.dedup();
    every.into_iter().map(Move::Discard)
}

/// The best of each kind of move. The usual one is left only for one that is clearly better.
fn candidates(habit: &Habit, usual: Move) -> Vec<(Move, i32)> {
    let queen = |weapon| habit.best_attack(weapon).map(|attack| attack.queen);
    let others = [
        Some(Move::King(habit.best_slot())),
        queen(Card::Knight).map(Move::Knight),
        queen(Card::Potion).map(Move::Potion),
        Some(Move::Jester),
        Some(Move::Discard(habit.best_discard())),
    ];
    let is_another_kind =
        |candidate: &Move| std::mem::discriminant(candidate) != std::mem::discriminant(&usual);
    let is_legal = |candidate: &Move| habit.board.check(habit.seat, habit.hand, candidate).is_ok();
    let others = others.into_iter().flatten().filter(is_another_kind);
    let mut candidates: Vec<_> = others
        .filter(is_legal)
        .map(|candidate| (candidate, 0))
        .collect();
    candidates.push((usual, 2));
    candidates
}

/// Points, and what the hand promises of more.
fn prospects(position: &Position, seat: Seat) -> i32 {
    let court = position.board.court(seat);
    let promise = |card| match card {
        Card::King => 9,
        Card::Knight => 11,
        Card::Potion | Card::Dragon => 5,
        Card::Wand => 3,
        _ => 0,
    };
    let held = i32::try_from(court.points() + 3 * court.size()).unwrap_or(0);
    match position.board.phase {
        Phase::Over if position.has_reached_goal(seat) => VICTORY,
        Phase::Over if position.board.asleep == 0 => held,
        Phase::Over => 0,
        _ => {
            held + position.hands[seat.index()]
                .cards()
                .map(promise)
                .sum::<i32>()
        }
    }
}
