//! How the bots play Kariba.

use super::{Animal, Board, HERD, Move, Phase, Position, Source};
use crate::random::Random;
use crate::turns::{Decision, Kind, MOST_SEATS, Mind, Rules, Stock, View, run_on};
use crate::{Level, Seat};

/// The board shows every card that has been played, so it has nothing to remember.
pub struct KaribaMind;

impl Mind<Position> for KaribaMind {
    fn new(_random: &mut Random) -> Self {
        Self
    }

    fn decide(&self, level: Level, view: &View<Position>, random: &mut Random) -> Decision<Move> {
        let mut moves = legal_moves(view);
        random.shuffle(&mut moves);
        let (depth, effort) = match level {
            Level::Easy => (0, 0),
            Level::Normal => {
                moves.sort_by_key(|candidate| std::cmp::Reverse(catch_of(&view.board, candidate)));
                (0, 0)
            }
            Level::Hard => (1, 200),
            Level::Expert => (3, 5_000),
        };
        // Whole rounds, ending with an opponent's move.
        let opponents = u32::try_from(view.board.circle.size() - 1).unwrap_or(1);
        Decision::Search {
            candidates: moves.into_iter().map(|candidate| (candidate, 0)).collect(),
            depth: depth / (opponents + 1) * (opponents + 1) + opponents,
            effort,
        }
    }

    fn imagine(&self, view: &View<Position>, random: &mut Random) -> Position {
        let (board, own) = (view.board, view.hand.iter().copied().collect());
        let open = board.open.into_iter().flatten().collect();
        let seen = [own, open, board.piles, board.taken];
        let unseen = seen.into_iter().fold(Animal::every_card(), Stock::without);
        let mut deck: Vec<Animal> = unseen.cards().collect();
        random.shuffle(&mut deck);

        let mut hands = [Stock::default(); MOST_SEATS];
        for place in &view.places {
            let hand = &mut hands[place.seat.index()];
            if Some(place.seat) == view.seat {
                *hand = own;
            } else {
                hand.draw(&mut deck, place.cards.try_into().unwrap_or(0));
            }
        }
        deck.truncate(view.deck);
        Position {
            // The next game of a match has nothing to do with this move.
            board: Board {
                game: (1, 1),
                ..board
            },
            hands,
            deck,
            aside: Stock::default(),
        }
    }

    fn foresee(&self, mut position: Position, seat: Seat, moves: u32, random: &mut Random) -> i32 {
        let mut moves_left = moves;
        while run_on(&mut position, random, |_| {}).is_some() {
            if position.board.phase == Phase::Refill {
                let _ = position.play(&position.forced());
            } else if let Some((animal, count)) = habit(&position).filter(|_| moves_left > 0) {
                position.lay(animal, count);
                moves_left -= 1;
            } else {
                break;
            }
        }
        let score = |seat| i32::try_from(position.score(seat)).unwrap_or(0);
        let others = position.board.circle.seats().filter(|&other| other != seat);
        others.map(|other| score(seat) - score(other)).sum()
    }
}

fn plays(hand: Stock<Animal>) -> impl Iterator<Item = (Animal, u8)> {
    let counts = move |animal| (1..=hand[animal]).map(move |count| (animal, count));
    hand.kinds().flat_map(counts)
}

fn legal_moves(view: &View<Position>) -> Vec<Move> {
    if view.board.phase == Phase::Play {
        let plays = plays(view.hand.iter().copied().collect());
        let play = |(animal, count): (_, u8)| Move::Play(vec![animal; count.into()]);
        return plays.map(play).collect();
    }
    let open = view
        .board
        .open_cards()
        .map(|(place, _)| Source::Open(place));
    let sources = open.chain((view.deck > 0).then_some(Source::Deck));
    sources.map(Move::Draw).collect()
}

fn catch_of(board: &Board, chosen: &Move) -> u8 {
    let Move::Play(cards) = chosen else { return 0 };
    let play = Board::check_play(cards.iter().copied().collect(), cards).ok();
    let catch = play.and_then(|(animal, count)| board.catch(animal, count));
    catch.map_or(0, |catch| catch.count)
}

/// How everyone is imagined to play: take much, spend little, and leave no easy prey.
fn habit(position: &Position) -> Option<(Animal, u8)> {
    let (board, hand) = (&position.board, position.own_hand());
    let worth = |animal: Animal| {
        let needed = HERD.saturating_sub(board.piles[animal]).max(1);
        let catch = board
            .catch(animal, needed)
            .filter(|_| needed <= hand[animal]);
        let count = catch.map_or(1, |_| needed);
        let pile = board.piles[animal] + count;
        // The next stronger animal is the likeliest to come for this pile.
        let hunter = Animal::ALL[(animal.index() + 1) % Animal::ALL.len()];
        let danger = pile * (1 + board.piles[hunter].min(HERD - 1));
        let gain = catch.map_or(0, |catch| 6 * i32::from(catch.count));
        (
            gain - i32::from(danger + hand[animal] - count),
            animal,
            count,
        )
    };
    let (_, animal, count) = hand.kinds().map(worth).max()?;
    Some((animal, count))
}
