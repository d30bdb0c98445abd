use super::mind::QueensMind;
use super::{Board, Card, Config, Court, Deed, Foul, GIFT_POINTS, Goal, Move, Phase, Queen};
use crate::random::Random;
use crate::turns::{Circle, HAND, MOST_SEATS, Next, Rules, Stock};
use crate::{Measure, Millis, Seat, StepRange, Steps};

pub const QUEENS_WOKEN: &str = "queens_woken";
pub const QUEENS_STOLEN: &str = "queens_stolen";
pub const DEFENCES: &str = "defences";

/// With time limits on, how long a seat has to defend before it is taken to decline.
const ANSWER_TIME: Millis = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) board: Board,
    pub(super) hands: [Stock<Card>; MOST_SEATS],
    /// The draw pile, top card last.
    pub(super) deck: Vec<Card>,
    /// The queen in each slot. Where nobody sleeps, it is whoever last did.
    pub(super) beds: [Queen; Queen::ALL.len()],
}

impl Rules for Position {
    const ID: &'static str = "queens";
    const RULES: u32 = 1;
    const MEASURES: &[Measure] = &[
        Measure::Counter(QUEENS_WOKEN),
        Measure::Counter(QUEENS_STOLEN),
        Measure::Counter(DEFENCES),
    ];
    /// Two players face each other, and a fifth sits beside the first.
    const SEATING: &[Seat] = &[Seat(1), Seat(3), Seat(2), Seat(4), Seat(5)];
    const STEPS: StepRange = StepRange {
        most: 4,
        suggested: 3,
    };

    type Config = Config;
    type Card = Card;
    type Board = Board;
    type Move = Move;
    type Deed = Deed;
    type Foul = Foul;
    type Mind = QueensMind;

    fn deal(_rules: u32, circle: Circle, config: &Config, random: &mut Random) -> Self {
        let turn = circle.draw_one(random);
        let slots = if config.has_sixteen_queens { 16 } else { 12 };
        let mut beds = Queen::ALL;
        random.shuffle(&mut beds[..usize::from(slots)]);
        let every_card = Card::every_card(config.has_sixteen_queens);
        let mut deck: Vec<Card> = every_card.cards().collect();
        random.shuffle(&mut deck);
        let mut hands = [Stock::default(); MOST_SEATS];
        for seat in circle.from(turn) {
            hands[seat.index()].draw(&mut deck, HAND);
        }
        let goal = Goal::for_players(circle.size());
        // A step less where the goal is a queen less, so that there is always one left to wake.
        let surplus = Goal::for_players(2).queens - goal.queens;
        let give = |gifts: Steps, seat| {
            let step = config.head_starts.of(seat);
            gifts.with(seat, step.saturating_sub(surplus).max(step.min(1)))
        };
        let board = Board {
            slots,
            goal,
            gifts: circle.seats().fold(Steps::NONE, give),
            discards: Stock::default(),
            last_discard: None,
            phase: Phase::Act,
            asleep: u16::MAX >> (16 - slots),
            courts: [Court::default(); MOST_SEATS],
            circle,
            turn,
        };
        Self {
            board,
            hands,
            deck,
            beds,
        }
    }

    fn next(&self) -> Next {
        match self.board.phase {
            Phase::Act | Phase::Bed(_) => Next::Choice(self.board.turn),
            Phase::Wake(seat) => Next::Choice(seat),
            Phase::Answer(attack) => Next::Choice(attack.target),
            Phase::Over => Next::Over,
            _ => Next::Step,
        }
    }

    fn is_in_suspense(&self) -> bool {
        matches!(self.board.phase, Phase::Show(_) | Phase::TurnUp)
    }

    fn play(&mut self, chosen: &Move) -> Result<Deed, Foul> {
        let Next::Choice(seat) = self.next() else {
            return Err(Foul::NotAsked);
        };
        self.board.check(seat, self.hands[seat.index()], chosen)?;
        Ok(match (self.board.phase, chosen) {
            (Phase::Act, &Move::King(slot)) => {
                self.spend(seat, Card::King, Phase::Show(slot));
                Deed::Summoned { seat, slot }
            }
            (Phase::Act, &Move::Knight(queen)) => self.attack(seat, Card::Knight, queen)?,
            (Phase::Act, &Move::Potion(queen)) => self.attack(seat, Card::Potion, queen)?,
            (Phase::Act, Move::Jester) => {
                self.spend(seat, Card::Jester, Phase::TurnUp);
                Deed::Jested(seat)
            }
            (Phase::Act, Move::Discard(cards)) => {
                for &card in cards {
                    self.spend(seat, card, Phase::Refill);
                }
                let cards = cards.clone();
                Deed::Discarded { seat, cards }
            }
            (Phase::Wake(_), &Move::Wake(slot)) => self.show(seat, slot),
            (Phase::Answer(attack), Move::Defend) => {
                self.spend(seat, attack.shield(), Phase::Refill);
                Deed::Defended(attack)
            }
            (Phase::Answer(attack), Move::Allow) => {
                self.board.phase = match attack.weapon {
                    Card::Knight => Phase::Steal(attack),
                    _ => Phase::Bed(attack),
                };
                Deed::Allowed(attack)
            }
            (Phase::Bed(attack), &Move::Bed(slot)) => {
                self.put_to_sleep(attack.target, attack.queen, slot);
                self.board.phase = Phase::Refill;
                Deed::Slept(attack, slot)
            }
            _ => return Err(Foul::NotAsked),
        })
    }

    fn step(&mut self, random: &mut Random) -> Deed {
        match self.board.phase {
            Phase::Show(slot) => self.show(self.board.turn, slot),
            Phase::Settle(seat, slot, queen) => self.settle(seat, slot, queen),
            Phase::Steal(attack) => self.steal(attack),
            _ if self.deck.is_empty() => self.reshuffle(random),
            Phase::TurnUp => self.turn_up(),
            _ => self.refill(),
        }
    }

    /// Puts the seat's cards under the deck, and its queens back to sleep for the others to wake.
    fn remove(&mut self, seat: Seat) {
        let is_own_turn = seat == self.board.turn;
        let is_involved = match self.board.phase {
            Phase::Wake(waker) | Phase::Settle(waker, ..) => waker == seat,
            Phase::Answer(attack) | Phase::Bed(attack) | Phase::Steal(attack) => {
                is_own_turn || attack.target == seat
            }
            Phase::Refill => true,
            _ => is_own_turn,
        };
        self.board.circle.remove(seat);
        let hand = std::mem::take(&mut self.hands[seat.index()]);
        self.deck.splice(..0, hand.cards());
        let board = self.board;
        for (queen, slot) in board.court(seat).queens().zip(board.empty_slots()) {
            self.put_to_sleep(seat, queen, slot);
        }
        if is_involved {
            self.end_turn();
        }
    }

    fn head_starts(config: &mut Config) -> &mut Steps {
        &mut config.head_starts
    }

    fn time_limit(config: &Config) -> Option<u16> {
        config.time_limit
    }

    fn choice_limit(&self, limit: Millis) -> Millis {
        match self.board.phase {
            Phase::Answer(_) => ANSWER_TIME,
            _ => limit,
        }
    }

    /// A turn discards the hand's first card, which is its lowest number if it has one.
    fn forced(&self) -> Move {
        match self.board.phase {
            Phase::Wake(_) => Move::Wake(self.board.sleepers().next().unwrap_or(0)),
            Phase::Bed(_) => Move::Bed(self.board.empty_slots().next().unwrap_or(0)),
            Phase::Answer(_) => Move::Allow,
            _ => Move::Discard(
                self.hands[self.board.turn.index()]
                    .kinds()
                    .take(1)
                    .collect(),
            ),
        }
    }

    fn showing_time(deed: &Deed) -> Millis {
        match deed {
            Deed::Drew { .. } | Deed::Allowed(_) => 600,
            Deed::Summoned { .. } | Deed::Jested(_) => 800,
            Deed::Attacked(_) | Deed::Reshuffled => 1_000,
            Deed::Discarded { cards, .. } if cards.len() == 1 => 800,
            Deed::Woke { .. } | Deed::Stole(_) | Deed::Slept(..) => 1_200,
            Deed::Shown { .. } | Deed::Defended(_) | Deed::Discarded { .. } => 1_500,
            Deed::Quarrelled { .. } | Deed::TurnedUp { .. } => 2_200,
        }
    }

    fn board(&self) -> Board {
        self.board
    }

    fn hand(&self, seat: Seat) -> Vec<Card> {
        self.hands[seat.index()].cards().collect()
    }

    fn deck_size(&self) -> usize {
        self.deck.len()
    }

    fn score(&self, seat: Seat) -> u32 {
        self.board.court(seat).points() + self.board.gifts.of(seat) * GIFT_POINTS
    }

    fn has_reached_goal(&self, seat: Seat) -> bool {
        self.board.goal_of(seat).is_met_by(self.board.court(seat))
    }

    fn count(deed: &Deed) -> Vec<(Seat, &'static str, u32)> {
        match *deed {
            Deed::Woke { seat, .. } => vec![(seat, QUEENS_WOKEN, 1)],
            Deed::Stole(attack) => vec![(attack.attacker, QUEENS_STOLEN, 1)],
            Deed::Defended(attack) => vec![(attack.target, DEFENCES, 1)],
            _ => Vec::new(),
        }
    }
}
