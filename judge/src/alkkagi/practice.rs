//! A board to try things on. Either side may act at any time, no card is used up, and it never ends.

use super::{Action, Alkkagi, Card, Config, Event, Formation, Refusal, SEATS, Stage, Turn, View};
use crate::{Game, Input, Millis, Seat, Seed, Summary};

/// A practice board. It is not in the catalogue, so its records cannot enter a book.
#[derive(Clone, Debug, PartialEq)]
pub struct Practice(Alkkagi);

impl Practice {
    fn set_up(game: &mut Alkkagi, now: Millis, out: &mut Vec<Event>) {
        for (seat, formation) in SEATS.into_iter().zip([Formation::Line, Formation::Zigzag]) {
            game.player_mut(seat).layout = Some(formation.layout(seat));
        }
        game.board = game.laid_out(SEATS);
        game.turn = Turn::first(SEATS[0]);
        game.ask(now, out);
    }

    fn refill(mut game: Alkkagi) -> Self {
        for player in &mut game.players {
            player.hand = Some(Card::ALL.into());
        }
        game.turn.quiet_before = 0;
        game.fallen.clear();
        Self(game)
    }
}

impl Game for Practice {
    const ID: &'static str = "alkkagi-practice";
    const RULES: u32 = Alkkagi::RULES;

    type Config = ();
    type Action = Action;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    fn with_rules(rules: u32, seats: &[Seat], (): &(), seed: Seed) -> Result<Self, Refusal> {
        let mut game = Alkkagi::with_rules(rules, seats, &Config::default(), seed)?;
        Self::set_up(&mut game, 0, &mut Vec::new());
        Ok(Self::refill(game))
    }

    fn apply(
        &mut self,
        now: Millis,
        input: &Input<Action>,
        out: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let Input::Act {
            seat,
            action: ref action @ (Action::Play(_) | Action::Shoot { .. }),
        } = *input
        else {
            return Err(Refusal::NotNow);
        };
        let mut game = self.0.clone();
        if game.stage == Stage::Aiming && game.turn.seat != seat {
            game.turn = game.turn.next();
        }
        // A second card begins the turn afresh.
        if matches!(action, Action::Play(_)) && !game.turn.may_play_a_card() {
            game.turn = Turn {
                invincible: game.turn.invincible,
                ..Turn::first(seat)
            };
        }
        game.apply(now, input, out)?;
        *self = Self::refill(game);
        Ok(())
    }

    fn deadline(&self) -> Option<Millis> {
        self.0.deadline()
    }

    fn expire(&mut self, out: &mut Vec<Event>) {
        let Some(now) = self.deadline() else { return };
        self.0.expire(out);
        if self.0.is_over() {
            out.retain(|event| *event != Event::Over);
            Self::set_up(&mut self.0, now, out);
        }
    }

    fn view(&self, seat: Option<Seat>) -> View {
        self.0.view(seat)
    }

    fn is_over(&self) -> bool {
        false
    }

    fn summary(&self) -> Option<Summary> {
        None
    }
}
