//! How each deed reads and moves.

use cards::{Flight, Spot, Traveller};
use judge::queens::{Attack, Card, Deed};
use kit::i18n::texts;
use play::Names;

use super::cast;

texts! {
    SUMMONED: "{0} played a king.", "{0:이/가} 왕을 냈어요.";
    WOKE: "{0} woke {1}!", "{0:이/가} {1:을/를} 깨웠어요!";
    QUARRELLED: "Cat and Dog quarrel, so {0} goes back to sleep.", "고양이와 강아지가 싸워서 {0:이/가} 다시 잠들어요.";
    KNIGHT: "{0} sends a knight for {2}'s {1}.", "{0}의 기사가 {2}의 {1:을/를} 데리러 가요!";
    POTION: "{0} pours a potion for {2}'s {1}.", "{0:이/가} {2}의 {1:을/를} 재우려 해요!";
    DRAGON: "{0}'s dragon stops the knight!", "{0}의 용이 기사를 막았어요!";
    WAND: "{0}'s wand stops the potion!", "{0:이/가} 요술봉으로 물약을 막았어요!";
    STOLE: "{0} stole {1} from {2}!", "{0:이/가} {2}의 {1:을/를} 데려갔어요!";
    SLEPT: "{0} put {1} to sleep.", "{0:이/가} {1:을/를} 재웠어요.";
    JESTED: "{0} played a jester.", "{0:이/가} 광대를 냈어요.";
    COUNTED: "The jester counts {0}: {1} wakes a queen!", "광대가 {0}까지 셌어요. {1:이/가} 여왕을 깨워요!";
    KEPT: "{0} keeps the {1} and plays again.", "{0:이/가} {1} 카드를 받았어요. 한 번 더!";
    DISCARDED: "{0} discarded {1}.", "{0:이/가} 숫자 {1:을/를} 버렸어요.";
    DISCARDED_PAIR: "{0} discarded two {1}s.", "{0:이/가} 숫자 {1} 카드 두 장을 버렸어요.";
    DISCARDED_ONE: "{0} discarded the {1}.", "{0:이/가} {1:을/를} 버렸어요.";
    DISCARDED_NUMBER: "{0} discarded the {1}.", "{0:이/가} 숫자 {1:을/를} 버렸어요.";
    RESHUFFLED: "The discards are shuffled into a new deck.", "버린 카드를 섞어서 새 더미를 만들어요.";
}

pub fn tell(deed: &Deed, names: Names) -> Option<String> {
    let queen_name = |queen| cast::queen(queen).name.get();
    let card_name = |card| cast::card(card).name.get();
    let by_weapon =
        |attack: &Attack, texts: [_; 2]| texts[usize::from(attack.weapon != Card::Knight)];
    Some(match deed {
        Deed::Summoned { seat, .. } => SUMMONED.with(&[&names.in_sentence(*seat)]),
        Deed::Woke { seat, queen, .. } => {
            WOKE.with(&[&names.in_sentence(*seat), &queen_name(*queen)])
        }
        Deed::Quarrelled { queen, .. } => QUARRELLED.with(&[&queen_name(*queen)]),
        Deed::Attacked(attack) => by_weapon(attack, [KNIGHT, POTION]).with(&[
            &names.in_sentence(attack.attacker),
            &queen_name(attack.queen),
            &names.in_sentence(attack.target),
        ]),
        Deed::Defended(attack) => {
            by_weapon(attack, [DRAGON, WAND]).with(&[&names.in_sentence(attack.target)])
        }
        Deed::Stole(attack) => STOLE.with(&[
            &names.in_sentence(attack.attacker),
            &queen_name(attack.queen),
            &names.in_sentence(attack.target),
        ]),
        Deed::Slept(attack, _) => SLEPT.with(&[
            &names.in_sentence(attack.attacker),
            &queen_name(attack.queen),
        ]),
        Deed::Jested(seat) => JESTED.with(&[&names.in_sentence(*seat)]),
        Deed::TurnedUp { seat, card, waker } => match waker {
            Some(waker) => COUNTED.with(&[&card_name(*card), &names.in_sentence(*waker)]),
            None => KEPT.with(&[&names.in_sentence(*seat), &card_name(*card)]),
        },
        Deed::Discarded { seat, cards } => {
            let (words, what) = match (cast::equation(cards), *cards.first()?) {
                (_, card) if cards.len() == 2 => (DISCARDED_PAIR, card_name(card)),
                (Some(sum), _) => (DISCARDED, sum),
                (None, card) if card.number().is_some() => (DISCARDED_NUMBER, card_name(card)),
                (None, card) => (DISCARDED_ONE, card_name(card)),
            };
            words.with(&[&names.in_sentence(*seat), &what])
        }
        Deed::Reshuffled => RESHUFFLED.get(),
        Deed::Shown { .. } | Deed::Allowed(_) | Deed::Drew { .. } => return None,
    })
}

pub fn flights(deed: &Deed) -> Vec<Flight> {
    let fly_card = |card, from, to| Traveller::Card(cast::card(card)).fly(1, from, to);
    let fly_queen = |queen, from, to| Traveller::Card(cast::queen(queen)).fly(1, from, to);
    let walk = |card, from, to| Traveller::Actor(cast::card(card).id, "hurry").fly(1, from, to);
    match *deed {
        Deed::Summoned { seat, slot } => walk(Card::King, Spot::Hand(seat), Spot::Place(slot)),
        Deed::Woke { seat, slot, queen } => {
            fly_queen(queen, Spot::Place(slot), Spot::Holdings(seat))
        }
        Deed::Attacked(attack) => walk(
            attack.weapon,
            Spot::Hand(attack.attacker),
            Spot::Piece(attack.queen as u8),
        ),
        Deed::Stole(attack) => {
            let (from, to) = (
                Spot::Holdings(attack.target),
                Spot::Holdings(attack.attacker),
            );
            [
                walk(Card::Knight, from, to),
                fly_queen(attack.queen, from, to),
            ]
            .concat()
        }
        Deed::Slept(attack, slot) => fly_queen(
            attack.queen,
            Spot::Holdings(attack.target),
            Spot::Place(slot),
        ),
        Deed::Jested(seat) => walk(Card::Jester, Spot::Hand(seat), Spot::Middle),
        Deed::TurnedUp { seat, card, waker } => fly_card(
            card,
            Spot::Deck,
            waker.map_or(Spot::Hand(seat), |_| Spot::Middle),
        ),
        Deed::Discarded { seat, ref cards } => {
            let discard = |&card| fly_card(card, Spot::Hand(seat), Spot::Middle);
            cards.iter().flat_map(discard).collect()
        }
        Deed::Drew { seat, count } => Traveller::Back.fly(count, Spot::Deck, Spot::Hand(seat)),
        Deed::Reshuffled => Traveller::Back.fly(8, Spot::Middle, Spot::Deck),
        Deed::Shown { .. } | Deed::Quarrelled { .. } | Deed::Defended(_) | Deed::Allowed(_) => {
            Vec::new()
        }
    }
}
