use super::mind::KaribaMind;
use super::{Animal, Board, Config, Deed, Foul, Move, OPEN_CARDS, Phase, Source};
use crate::random::Random;
use crate::turns::{Circle, HAND, MOST_SEATS, Next, Rules, Stock};
use crate::{Measure, Millis, Seat, StepRange, Steps};

pub const CHASES: &str = "chases";
pub const CARDS_TAKEN: &str = "cards_taken";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) board: Board,
    pub(super) hands: [Stock<Animal>; MOST_SEATS],
    /// The draw pile, top card last.
    pub(super) deck: Vec<Animal>,
    /// The hands of those who left, unseen until the next deal.
    pub(super) aside: Stock<Animal>,
}

impl Rules for Position {
    const ID: &'static str = "kariba";
    const RULES: u32 = 1;
    const MEASURES: &[Measure] = &[Measure::Counter(CHASES), Measure::Counter(CARDS_TAKEN)];
    /// Two players face each other.
    const SEATING: &[Seat] = &[Seat(1), Seat(3), Seat(2), Seat(4)];
    const STEPS: StepRange = StepRange {
        most: 5,
        suggested: 3,
    };

    type Config = Config;
    type Card = Animal;
    type Board = Board;
    type Move = Move;
    type Deed = Deed;
    type Foul = Foul;
    type Mind = KaribaMind;

    fn deal(_rules: u32, circle: Circle, config: &Config, random: &mut Random) -> Self {
        let starter = circle.draw_one(random);
        let mut scores = [0; MOST_SEATS];
        for seat in circle.seats() {
            let step = config.head_starts.of(seat);
            scores[seat.index()] = step * config.cards_in_a_step(circle.size());
        }
        let board = Board {
            piles: Stock::default(),
            taken: Stock::default(),
            is_expert: config.is_expert,
            open: [None; OPEN_CARDS],
            game: (1, config.games()),
            phase: Phase::Play,
            circle,
            starter,
            turn: starter,
            scores,
        };
        Self::dealt_onto(board, random)
    }

    fn next(&self) -> Next {
        match self.board.phase {
            Phase::Play => Next::Choice(self.board.turn),
            Phase::Refill if self.has_choice_of_cards() => Next::Choice(self.board.turn),
            Phase::Over => Next::Over,
            _ => Next::Step,
        }
    }

    fn is_in_suspense(&self) -> bool {
        self.board.phase == Phase::Deal
    }

    fn play(&mut self, chosen: &Move) -> Result<Deed, Foul> {
        match (self.board.phase, chosen) {
            (Phase::Play, Move::Play(cards)) => {
                let (animal, count) = Board::check_play(self.own_hand(), cards)?;
                Ok(self.lay(animal, count))
            }
            (Phase::Play, Move::Draw(_)) => Err(Foul::MustPlay),
            (_, Move::Play(_)) => Err(Foul::MustDraw),
            (_, Move::Draw(Source::Deck)) if self.deck.is_empty() => Err(Foul::NothingThere),
            (_, Move::Draw(Source::Deck)) => Ok(self.draw(1)),
            (_, &Move::Draw(Source::Open(place))) => {
                let found = self.board.open_cards().find(|&(open, _)| open == place);
                Ok(self.pick(found.ok_or(Foul::NothingThere)?))
            }
        }
    }

    fn step(&mut self, random: &mut Random) -> Deed {
        match self.board.phase {
            Phase::Chase { hunter, prey } => {
                self.board.phase = Phase::Take(prey);
                Deed::Chased { hunter, prey }
            }
            Phase::Take(animal) => self.take(animal),
            Phase::TurnUp => self.turn_up(),
            Phase::EndGame => {
                self.board.phase = Phase::Deal;
                Deed::Ended(self.board.game.0)
            }
            Phase::Deal => {
                let mut board = self.board;
                board.game.0 += 1;
                board.starter = board.circle.after(board.starter);
                *self = Self::dealt_onto(board, random);
                Deed::Dealt(board.game.0)
            }
            Phase::Refill | Phase::Play | Phase::Over => match self.board.open_cards().next() {
                Some(card) => self.pick(card),
                None => self.draw(self.lack()),
            },
        }
    }

    fn remove(&mut self, seat: Seat) {
        self.board.circle.remove(seat);
        let hand = std::mem::take(&mut self.hands[seat.index()]);
        self.aside.extend(hand.cards());
        if seat == self.board.turn && !matches!(self.board.phase, Phase::EndGame | Phase::Deal) {
            self.end_turn();
        }
    }

    fn head_starts(config: &mut Config) -> &mut Steps {
        &mut config.head_starts
    }

    fn time_limit(config: &Config) -> Option<u16> {
        config.time_limit
    }

    /// Plays one of the weakest animal in the hand, since passing could be an advantage.
    fn forced(&self) -> Move {
        match self.board.open_cards().next() {
            _ if self.board.phase == Phase::Play => {
                Move::Play(self.own_hand().kinds().take(1).collect())
            }
            Some((place, _)) if self.deck.is_empty() => Move::Draw(Source::Open(place)),
            _ => Move::Draw(Source::Deck),
        }
    }

    fn showing_time(deed: &Deed) -> Millis {
        match deed {
            Deed::Played { .. } => 800,
            Deed::Chased { .. } => 900,
            Deed::Took { .. } | Deed::Dealt(_) => 1_200,
            Deed::Drew { .. } | Deed::Picked { .. } | Deed::TurnedUp { .. } => 600,
            Deed::Ended(_) => 3_500,
        }
    }

    fn board(&self) -> Board {
        self.board
    }

    fn hand(&self, seat: Seat) -> Vec<Animal> {
        self.hands[seat.index()].cards().collect()
    }

    fn deck_size(&self) -> usize {
        self.deck.len()
    }

    fn score(&self, seat: Seat) -> u32 {
        self.board.scores[seat.index()]
    }

    fn count(deed: &Deed) -> Vec<(Seat, &'static str, u32)> {
        match *deed {
            Deed::Took { seat, count, .. } => {
                vec![(seat, CHASES, 1), (seat, CARDS_TAKEN, count.into())]
            }
            _ => Vec::new(),
        }
    }
}

impl Position {
    fn dealt_onto(mut board: Board, random: &mut Random) -> Self {
        let mut deck: Vec<Animal> = Animal::every_card().cards().collect();
        random.shuffle(&mut deck);
        let mut hands = [Stock::default(); MOST_SEATS];
        for seat in board.circle.from(board.starter) {
            hands[seat.index()].draw(&mut deck, HAND);
        }
        if board.is_expert {
            board.open = board.open.map(|_| deck.pop());
        }
        (board.piles, board.taken) = Default::default();
        (board.turn, board.phase) = (board.starter, Phase::Play);
        Self {
            board,
            hands,
            deck,
            aside: Stock::default(),
        }
    }

    pub(super) fn own_hand(&self) -> Stock<Animal> {
        self.hands[self.board.turn.index()]
    }

    fn lack(&self) -> u8 {
        HAND.saturating_sub(self.own_hand().total())
    }

    /// The face-up cards count as deck.
    fn supply(&self) -> usize {
        self.deck.len() + self.board.open.iter().flatten().count()
    }

    fn has_choice_of_cards(&self) -> bool {
        self.supply() > self.deck.len() && self.supply() > self.lack().into()
    }

    pub(super) fn lay(&mut self, animal: Animal, count: u8) -> Deed {
        let (seat, catch) = (self.board.turn, self.board.catch(animal, count));
        self.hands[seat.index()][animal] -= count;
        self.board.piles[animal] += count;
        match catch {
            Some(catch) => {
                self.board.phase = Phase::Chase {
                    hunter: animal,
                    prey: catch.prey,
                };
            }
            None => self.refill(),
        }
        Deed::Played {
            seat,
            animal,
            count,
        }
    }

    fn take(&mut self, animal: Animal) -> Deed {
        let seat = self.board.turn;
        let count = std::mem::take(&mut self.board.piles[animal]);
        self.board.taken[animal] += count;
        self.board.scores[seat.index()] += u32::from(count);
        self.refill();
        Deed::Took {
            seat,
            animal,
            count,
        }
    }

    fn draw(&mut self, wanted: u8) -> Deed {
        let seat = self.board.turn;
        let count = self.hands[seat.index()].draw(&mut self.deck, wanted);
        self.refill();
        Deed::Drew { seat, count }
    }

    fn pick(&mut self, (place, animal): (u8, Animal)) -> Deed {
        let seat = self.board.turn;
        self.board.open[usize::from(place)] = None;
        self.hands[seat.index()][animal] += 1;
        self.refill();
        Deed::Picked {
            seat,
            place,
            animal,
        }
    }

    fn turn_up(&mut self) -> Deed {
        let mut places = (0..).zip(&mut self.board.open);
        let gap = places.find(|(_, card)| card.is_none());
        let place = gap.map_or(0, |(place, card)| {
            *card = self.deck.pop();
            place
        });
        self.end_turn();
        Deed::TurnedUp { place }
    }

    fn refill(&mut self) {
        if self.lack() > 0 && self.supply() > 0 {
            self.board.phase = Phase::Refill;
        } else {
            self.end_turn();
        }
    }

    fn end_turn(&mut self) {
        let has_run_out = self.lack() == HAND && self.board.circle.contains(self.board.turn);
        let board = &mut self.board;
        board.phase = if board.is_expert && board.open.contains(&None) && !self.deck.is_empty() {
            Phase::TurnUp
        } else if !has_run_out {
            board.turn = board.circle.after(board.turn);
            Phase::Play
        } else if board.game.0 < board.game.1 {
            Phase::EndGame
        } else {
            Phase::Over
        };
    }
}
