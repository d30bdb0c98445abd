//! What a tap means, and what it would take.

use judge::kariba::{Animal, Board, Catch, Foul, Move, Position, Source};
use judge::turns::{HAND, Kind};

use super::text::counted;
use crate::KaribaScreens;
use cards::text::{NOT_IN_HAND, PICK_A_CARD};
use cards::{CardGame, Offer, Spot, Stance};
use kit::i18n::{Text, texts};

texts! {
    TWO_KINDS: "One kind of animal at a time.", "한 번에 한 가지 동물만 낼 수 있어요.";
    WRONG_PILE: "Each animal goes to its own place.", "같은 동물이 있는 자리에 놓아요.";
    MUST_DRAW: "Take a card: an open one, or from the deck.", "펼친 카드나 더미에서 한 장 가져와요.";
    MUST_PLAY: "Play first. New cards come after that.", "먼저 카드를 내요. 새 카드는 그다음에 받아요.";
    NOTHING_THERE: "There is no card there.", "거기엔 카드가 없어요.";
    WILL_TAKE: "This takes {0}!", "{0}을 가져와요!";
    TAKES_NOTHING: "This takes nothing yet.", "아직 쫓아내지 못해요.";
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
            let is_there = view.board.open_cards().any(|it| it.0 == place);
            draw(Source::Open(place), is_there)
        }
        Spot::Deck if must_draw(stance) || stance.picked.is_empty() => {
            draw(Source::Deck, view.deck > 0)
        }
        // They lie in the water hole, and cards that are dropped there are meant for it.
        _ => match (play(stance).map_err(explain)?, spot) {
            ((animal, _), Spot::Place(pile)) if animal.index() != usize::from(pile) => {
                Err(WRONG_PILE)
            }
            _ => Ok(Move::Play(stance.picked.clone())),
        },
    }
}

pub fn advise(stance: &Own) -> String {
    match (play(stance), preview(stance)) {
        (Err(foul), _) => explain(foul).get(),
        (_, Some(catch)) => WILL_TAKE.with(&[&counted(catch.prey, catch.count)]),
        (_, None) => TAKES_NOTHING.get(),
    }
}

pub fn offer(stance: &Own) -> Option<Offer> {
    play(stance).ok()?;
    let catch = preview(stance);
    Some(Offer {
        spot: Spot::Confirm,
        icon: "send",
        art: catch.map(|it| KaribaScreens::face(it.prey).id),
        label: catch.map_or_else(|| PLAY.get(), |it| format!("+{}", it.count)),
        is_open: true,
    })
}

pub fn explain(foul: Foul) -> Text {
    match foul {
        Foul::TwoKinds => TWO_KINDS,
        Foul::NotInHand => NOT_IN_HAND,
        Foul::MustDraw => MUST_DRAW,
        Foul::MustPlay => MUST_PLAY,
        Foul::NothingThere => NOTHING_THERE,
        _ => PICK_A_CARD,
    }
}
