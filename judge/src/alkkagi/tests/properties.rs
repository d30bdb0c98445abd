use crate::alkkagi::numbers::STONES;
use crate::alkkagi::*;
use crate::random::Random;
use crate::suite::{Subject, test_game};
use crate::{Input, Millis, Online, Seat};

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

impl Subject for Alkkagi {
    /// Each side's first seven stones, and the cards.
    type Piece = Result<Seat, Card>;

    fn any_set_up(random: &mut Random) -> (Vec<Seat>, Config) {
        let is_timed = random.below(2) == 0;
        (SEATS.into(), Config { is_timed })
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

    fn pieces(&self) -> Vec<Self::Piece> {
        let stones = self.board.stones.iter().chain(&self.fallen);
        let mut owners: Vec<Seat> = stones
            .filter(|stone| !stone.is_reinforcement)
            .map(|stone| stone.owner)
            .collect();
        if owners.is_empty() {
            owners = SEATS.repeat(STONES);
        }
        for player in &self.players {
            assert!(
                player
                    .hand
                    .iter()
                    .flatten()
                    .all(|card| player.dealt.contains(card))
            );
        }
        let cards = self.players.iter().flat_map(|player| player.dealt.clone());
        owners.into_iter().map(Ok).chain(cards.map(Err)).collect()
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
