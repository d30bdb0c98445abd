use crate::alkkagi::numbers::STONES;
use crate::alkkagi::*;
use crate::random::Random;
use crate::suite::{Subject, any_steps, assert_same_pieces, test_game};
use crate::{Game, Input, Millis, Online, Seat};

test_game!(Alkkagi);

fn any_spot(random: &mut Random) -> Spot {
    let [x, y] = [(); 2].map(|()| random.pick(-20..620).unwrap());
    Spot(x, y)
}

fn any_layout(seat: Seat, random: &mut Random) -> Layout {
    let mut layout = random.pick_from(&Formation::ALL).unwrap().layout(seat);
    if random.below(2) == 0 {
        layout[random.below(STONES)] = any_spot(random);
    }
    layout
}

/// Whether the seat was dealt this card, and has since played it or left it out of its hand.
fn has_parted_with(game: &Alkkagi, seat: Seat, card: Card) -> bool {
    let player = game.player(seat);
    let is_gone = |hand: &Vec<Card>| !hand.contains(&card);
    player.dealt.contains(&card) && player.hand.as_ref().is_some_and(is_gone)
}

/// There are no stones until both sides have placed theirs. From then on each is either on the
/// board or fallen, and only a card adds another.
fn assert_stones_conserved(game: &Alkkagi) {
    let stones = game.board.stones.iter().chain(&game.fallen);
    let (added, placed): (Vec<&Stone>, Vec<_>) = stones.partition(|stone| stone.is_reinforcement);
    let mut expected = Vec::new();
    if game.players.iter().all(|player| player.layout.is_some()) {
        let owners = SEATS.into_iter().flat_map(|seat| [seat; STONES]);
        let extras = SEATS.map(|seat| vec![seat; game.config.extra_stones(seat)]);
        expected.extend((0..=u8::MAX).zip(owners.chain(extras.concat())));
    }
    let placed = placed.iter().map(|stone| (stone.id, stone.owner));
    assert_same_pieces(placed.collect(), expected);

    assert!(added.len() <= 1);
    for stone in added {
        assert!(has_parted_with(game, stone.owner, Card::Reinforcement));
    }
}

impl Subject for Alkkagi {
    fn any_set_up(random: &mut Random) -> (Vec<Seat>, Config) {
        let config = Config {
            is_timed: random.below(2) == 0,
            is_plain: random.below(4) == 0,
            head_starts: any_steps(Self::STEPS, random),
        };
        (SEATS.into(), config)
    }

    fn any_input(&self, _now: Millis, random: &mut Random) -> Input<Action> {
        let seat = [Seat(1), Seat(3), self.turn.seat, Seat(2)][random.below(4)];
        let card = |random: &mut Random| random.pick_from(&Card::ALL).unwrap();
        let action = match random.below(1_000) {
            0 => return Input::Left(seat),
            1 => Action::FinishNow,
            2..10 => return Input::Resumed,
            10..110 => Action::Place(any_layout(seat, random)),
            110..350 => Action::Keep((0..random.below(3)).map(|_| card(random)).collect()),
            350..450 => Action::Play(card(random).played_at(any_spot(random))),
            _ => Action::Shoot {
                stone: random.pick(0..16).unwrap(),
                velocity: Velocity(
                    random.pick(-700..700).unwrap(),
                    random.pick(-700..700).unwrap(),
                ),
            },
        };
        Input::Act { seat, action }
    }

    fn awaited_input(&self, _now: Millis) -> Option<Input<Action>> {
        let seat = SEATS.into_iter().find(|&seat| self.awaits(seat))?;
        let action = match self.stage {
            Stage::Placing => Action::Place(Formation::Line.layout(seat)),
            Stage::Choosing => Action::Keep(self.player(seat).dealt[1..].into()),
            _ => Action::Shoot {
                stone: self.board.stones_of(seat).next()?.id,
                velocity: Velocity(0, 100),
            },
        };
        Some(Input::Act { seat, action })
    }

    fn assert_pieces_conserved(&self, start: &Self) {
        assert_stones_conserved(self);
        let dealt = self.players.iter().flat_map(|player| player.dealt.clone());
        assert_same_pieces(dealt.collect(), Card::ALL.into());
        for seat in SEATS {
            let player = self.player(seat);
            assert_eq!(player.dealt, start.player(seat).dealt);
            let mut dealt = player.dealt.iter();
            // A hand keeps the order of the deal, so this also finds a card that is held twice.
            let mut hand = player.hand.iter().flatten();
            assert!(hand.all(|held| dealt.any(|card| card == held)));
        }
        let rockfalls = SEATS.map(|seat| usize::from(has_parted_with(self, seat, Card::Rockfall)));
        assert!(self.board.rocks.len() <= rockfalls.iter().sum());
    }

    fn redeal(&mut self, viewer: Option<Seat>, random: &mut Random) {
        let is_placing = self.stage == Stage::Placing;
        for seat in SEATS.into_iter().filter(|&seat| Some(seat) != viewer) {
            let (player, mut cards) = (self.player_mut(seat), Card::ALL);
            random.shuffle(&mut cards);
            player.dealt = cards[..player.dealt.len()].into();
            player.hand = player.hand.as_ref().map(|hand| cards[..hand.len()].into());
            if is_placing {
                player.layout = player.layout.map(|_| any_layout(seat, random));
            }
        }
    }
}
