//! What a tap means, and what it would take.

use cards::text::{NOT_IN_HAND, PICK_A_CARD};
use cards::{CardGame, Offer, Spot, Stance};
use judge::kariba::{Animal, Board, Catch, Foul, HERD, Move, Position, Source};
use judge::turns::{HAND, Kind};
use kit::i18n::{Text, texts};

use super::board::pile_of;
use super::text::counted;
use crate::KaribaScreens;

texts! {
    TWO_KINDS: "One kind of animal at a time.", "한 번에 한 가지 동물만 낼 수 있어요.";
    WRONG_PILE: "Each animal goes to its own place.", "같은 동물이 있는 자리에 놓아요.";
    MUST_DRAW: "Take a card: an open one, or from the deck.", "펼친 카드나 더미에서 한 장 가져와요.";
    MUST_PLAY: "Play first. New cards come after that.", "먼저 카드를 내요. 새 카드는 그다음에 받아요.";
    NOTHING_THERE: "There is no card there.", "거기엔 카드가 없어요.";
    WILL_TAKE: "This takes {0}!", "{0:을/를} 가져와요!";
    NEEDS_MORE: "{0} more, and they can chase!", "{0}장 더 모이면 쫓아내요!";
    NO_PREY: "There is nobody for them to chase yet.", "낼 수 있어요. 쫓아낼 동물은 아직 없어요.";
    PLAY: "Play", "내기";
}

type Own = Stance<Position>;

/// A hand is short only between its own play and its refill.
fn must_draw(Stance { view, .. }: &Own) -> bool {
    let has_open_cards = view.board.open_cards().next().is_some();
    has_open_cards && view.hand.len() < HAND.into()
}

fn play(stance: &Own) -> Result<(Animal, u8), Foul> {
    if must_draw(stance) {
        return Err(Foul::MustDraw);
    }
    Board::check_play(stance.view.hand.iter().copied().collect(), &stance.picked)
}

/// What the picked cards would take.
pub fn preview(stance: &Own) -> Option<Catch> {
    let (animal, count) = play(stance).ok()?;
    stance.view.board.settled().catch(animal, count)
}

pub fn aim(stance: &Own, spot: Spot) -> Result<Move, Text> {
    let view = &stance.view;
    let draw = |source, is_there: bool| match (must_draw(stance), is_there) {
        (false, _) => Err(MUST_PLAY),
        (true, false) => Err(NOTHING_THERE),
        (true, true) => Ok(Move::Draw(source)),
    };
    match spot {
        Spot::Piece(place) if must_draw(stance) || stance.picked.is_empty() => {
            let is_there = view.board.open_cards().any(|(open, _)| open == place);
            draw(Source::Open(place), is_there)
        }
        Spot::Deck if must_draw(stance) || stance.picked.is_empty() => {
            draw(Source::Deck, view.deck > 0)
        }
        // The deck and the open cards lie in the water hole, so cards dropped on them are played.
        _ => match (play(stance).map_err(explain)?, spot) {
            // Under a cover any pile will do, since a refusal would say what the cards are not.
            ((animal, _), Spot::Place(pile))
                if animal.index() != usize::from(pile) && !stance.is_covered =>
            {
                Err(WRONG_PILE)
            }
            _ => Ok(Move::Play(stance.picked.clone())),
        },
    }
}

pub fn advise(stance: &Own) -> Option<String> {
    Some(match (play(stance), preview(stance)) {
        (Err(Foul::NoCards), _) => return None,
        (Err(foul), _) => explain(foul).get(),
        (_, Some(catch)) => WILL_TAKE.with(&[&counted(catch.prey, catch.count)]),
        (Ok((animal, count)), None) => match stance.view.board.settled().piles[animal] + count {
            herd if herd < HERD => NEEDS_MORE.with(&[&(HERD - herd)]),
            _ => NO_PREY.get(),
        },
    })
}

pub fn offer(stance: &Own) -> Option<Offer> {
    let may_be_playable = stance.is_covered && stance.picked_count > 0 && !must_draw(stance);
    if !may_be_playable {
        play(stance).ok()?;
    }
    let catch = preview(stance);
    Some(Offer {
        spot: Spot::Confirm,
        icon: "send",
        art: catch.map(|catch| KaribaScreens::face(catch.prey).id),
        label: catch.map_or_else(|| PLAY.get(), |catch| format!("+{}", catch.count)),
        is_open: true,
        asks_first: false,
    })
}

pub fn taps_for(chosen: &Move) -> (Vec<Animal>, Spot) {
    match *chosen {
        Move::Play(ref cards) => (
            cards.clone(),
            cards.first().copied().map_or(Spot::Middle, pile_of),
        ),
        Move::Draw(Source::Deck) => (Vec::new(), Spot::Deck),
        Move::Draw(Source::Open(place)) => (Vec::new(), Spot::Piece(place)),
    }
}

pub fn explain(foul: Foul) -> Text {
    match foul {
        Foul::TwoKinds => TWO_KINDS,
        Foul::NotInHand => NOT_IN_HAND,
        Foul::MustDraw => MUST_DRAW,
        Foul::MustPlay => MUST_PLAY,
        Foul::NothingThere => NOTHING_THERE,
        Foul::NoCards => PICK_A_CARD,
    }
}

#[cfg(test)]
mod tests {
    use judge::kariba::Animal::{Elephant, Meerkat, Mouse, Zebra};
    use judge::kariba::{Config, Kariba};
    use judge::{Game, Seat, Seed};
    use leptos::prelude::Owner;

    use super::*;

    const FULL_HAND: [Animal; 5] = [Mouse, Zebra, Zebra, Zebra, Elephant];

    /// An open hand, with two meerkats at the water hole.
    fn stance(hand: &[Animal], picked: &[Animal]) -> Own {
        let game = Kariba::new(&[Seat(1), Seat(3)], &Config::default(), Seed::from(1));
        let mut view = game.unwrap().view(Some(Seat(1)));
        view.hand = hand.to_vec();
        view.board.piles[Meerkat] = 2;
        Stance {
            seat: Seat(1),
            view,
            picked: picked.to_vec(),
            picked_count: picked.len(),
            is_covered: false,
        }
    }

    #[test]
    fn picked_animals_are_played_anywhere_but_on_another_animals_pile() {
        let zebras = stance(&FULL_HAND, &[Zebra; 2]);
        for spot in [Spot::Middle, Spot::Confirm, Spot::Deck, pile_of(Zebra)] {
            assert_eq!(aim(&zebras, spot), Ok(Move::Play(vec![Zebra; 2])));
        }
        assert_eq!(aim(&zebras, pile_of(Mouse)), Err(WRONG_PILE));
        let nothing = stance(&FULL_HAND, &[]);
        assert_eq!(aim(&nothing, Spot::Middle), Err(PICK_A_CARD));
        assert_eq!(aim(&nothing, Spot::Deck), Err(MUST_PLAY));
    }

    #[test]
    fn a_short_hand_must_draw_while_there_are_open_cards() {
        let mut short = stance(&[Zebra], &[Zebra]);
        assert_eq!(aim(&short, Spot::Middle), Ok(Move::Play(vec![Zebra])));
        short.view.board.open = [None, Some(Mouse), None];
        assert_eq!(aim(&short, Spot::Middle), Err(MUST_DRAW));
        assert_eq!(aim(&short, Spot::Piece(0)), Err(NOTHING_THERE));
        assert_eq!(aim(&short, Spot::Piece(1)), Ok(Move::Draw(Source::Open(1))));
        assert_eq!(aim(&short, Spot::Deck), Ok(Move::Draw(Source::Deck)));
        short.view.deck = 0;
        assert_eq!(aim(&short, Spot::Deck), Err(NOTHING_THERE));
    }

    #[test]
    fn advice_and_the_offer_tell_of_the_picked_cards_unless_they_are_covered() {
        Owner::new().with(|| {
            kit::i18n::provide();
            let drawn = |picked: &[Animal], is_covered| {
                let open = stance(&FULL_HAND, picked);
                let stance = Stance { is_covered, ..open }.as_shown();
                (advise(&stance), offer(&stance).map(|offer| offer.label))
            };
            let (advice, label) = drawn(&[Zebra; 3], false);
            assert_eq!(advice.unwrap(), "This takes 2 meerkats!");
            assert_eq!(label.as_deref(), Some("+2"));
            let covered = drawn(&[Zebra; 3], true);
            assert_eq!(covered.1.as_deref(), Some("Play"));
            assert_eq!(covered, drawn(&[Mouse, Zebra, Elephant], true));
        });
    }

    #[test]
    fn covered_animals_go_to_their_own_pile_whichever_is_tapped() {
        let mut covered = stance(&FULL_HAND, &[Zebra]);
        covered.is_covered = true;
        assert_eq!(aim(&covered, pile_of(Mouse)), Ok(Move::Play(vec![Zebra])));
    }
}
