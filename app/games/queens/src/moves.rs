//! What a tap means, and what to do next.

use cards::text::{NOT_IN_HAND, PICK_A_CARD};
use cards::{Offer, Spot, Stance};
use judge::queens::{Attack, Card, Foul, Move, Phase, Position, Queen};
use kit::i18n::{Text, texts};

use super::cast;

texts! {
    WAKE: "Tap a sleeping queen to wake her.", "깨울 여왕을 눌러요.";
    BONUS: "You may wake a queen! Tap one.", "여왕을 한 명 깨울 수 있어요! 골라서 눌러요.";
    BED: "Tap an empty bed for her.", "여왕을 재울 빈 침대를 눌러요.";
    STEAL: "Tap someone's queen to steal her.", "데려올 여왕을 눌러요.";
    DRUG: "Tap someone's queen to put her to sleep.", "재울 여왕을 눌러요.";
    JEST: "Turn up the top card of the deck.", "더미의 맨 위 카드를 뒤집어요.";
    KEEP_DRAGON: "A dragon stops a knight. Keep it, or discard it.", "용은 기사를 막아 줘요. 갖고 있거나 버려요.";
    KEEP_WAND: "A wand stops a potion. Keep it, or discard it.", "요술봉은 물약을 막아 줘요. 갖고 있거나 버려요.";
    NO_VICTIM: "There is no queen for this card yet. You may discard it.", "아직 이 카드를 쓸 여왕이 없어요. 버려도 돼요.";
    NUMBER: "Discard it alone, as a pair, or in a sum.", "한 장만 버려도 돼요. 같은 수나 덧셈이면 함께 버려요.";
    NEEDS_SUM: "With a {0} as well, they go together.", "숫자 {0}도 고르면 함께 버릴 수 있어요.";
    KNIGHT_COMES: "A knight! Do you have a dragon?", "기사가 내 여왕을 데리러 와요! 용이 있나요?";
    POTION_COMES: "A potion! Do you have a wand?", "물약이 내 여왕을 재우려 해요! 요술봉이 있나요?";

    ASK_DRAGON: "{0}, a knight! Do you have a dragon?", "{0}에게 기사가 와요! 용이 있나요?";
    ASK_WAND: "{0}, a potion! Do you have a wand?", "{0}에게 물약이 날아와요! 요술봉이 있나요?";
    WORTH_KEEPING: "That is a good card. Keep it for later!", "좋은 카드예요. 나중에 써요!";
    NEEDS_KING: "Only a king can wake a queen.", "여왕은 왕 카드로 깨워요.";
    NEEDS_WEAPON: "That takes a knight or a potion.", "기사나 물약 카드가 있어야 해요.";
    NEEDS_JESTER: "Only a jester turns up the deck.", "더미는 광대 카드로 뒤집어요.";
    ONLY_NUMBERS: "Only numbers go together.", "숫자 카드만 함께 버릴 수 있어요.";
    NOT_A_PAIR: "Two cards must be the same number.", "두 장을 버리려면 숫자가 같아야 해요.";
    NOT_A_SUM: "The small numbers must add up to the biggest.", "작은 수를 다 더하면 제일 큰 수가 돼야 해요.";
    NOBODY_ASLEEP: "Nobody sleeps there.", "그 침대는 비어 있어요.";
    NOT_EMPTY: "Someone sleeps there already.", "거기엔 벌써 여왕이 자고 있어요.";
    OWN_QUEEN: "That queen is your own.", "그건 내 여왕이에요.";
    CAT_AND_DOG: "Cat and Dog cannot live together.", "고양이와 강아지는 함께 있을 수 없어요.";
    STRAWBERRY: "Queen Strawberry stays where she is.", "딸기 여왕은 데려가거나 재울 수 없어요.";

    DISCARD: "Discard", "버리기";
    PLAY: "Play", "내기";
    TURN_UP: "Turn up", "뒤집기";
    DEFEND: "Block!", "막기!";
    ALLOW: "Let her go", "안 막기";
}

type Own = Stance<Position>;

/// The kind of move that a seat is asked for, or will be once the last one has been shown.
enum Question {
    Act,
    Wake,
    Bed,
    Answer(Attack),
}

fn question(&Stance { seat, ref view, .. }: &Own) -> Question {
    match view.board.phase {
        Phase::Wake(waker) | Phase::Settle(waker, _, Queen::Rose) if waker == seat => {
            Question::Wake
        }
        Phase::Bed(attack) if attack.attacker == seat => Question::Bed,
        Phase::Answer(attack) if attack.target == seat => Question::Answer(attack),
        _ => Question::Act,
    }
}

fn mean(stance: &Own, spot: Spot) -> Result<Move, Text> {
    let queen = |index: u8| Queen::ALL.get(usize::from(index)).copied().ok_or(OWN_QUEEN);
    Ok(match (question(stance), &stance.picked[..], spot) {
        (Question::Wake, _, Spot::Place(bed)) => match stance.view.board.phase {
            Phase::Settle(_, rose, _) if rose == bed => return Err(WAKE),
            _ => Move::Wake(bed),
        },
        (Question::Wake, ..) => return Err(WAKE),
        (Question::Bed, _, Spot::Place(bed)) => Move::Bed(bed),
        (Question::Bed, ..) => return Err(BED),
        (Question::Answer(attack), ..) => answer(stance, attack, spot)?,
        (_, &[card], Spot::Decline) => Move::Discard(vec![card]),
        (_, [], _) | (.., Spot::Decline) => return Err(PICK_A_CARD),
        (_, [Card::King], Spot::Place(bed)) => Move::King(bed),
        (_, [Card::Knight], Spot::Piece(number)) => Move::Knight(queen(number)?),
        (_, [Card::Potion], Spot::Piece(number)) => Move::Potion(queen(number)?),
        (_, [Card::Jester], Spot::Deck | Spot::Middle | Spot::Confirm) => Move::Jester,
        (_, [Card::King], Spot::Middle | Spot::Confirm) => return Err(WAKE),
        (_, &[card], Spot::Middle | Spot::Confirm) if has_victim(stance, card) => {
            return Err(if card == Card::Knight { STEAL } else { DRUG });
        }
        (_, &[card], Spot::Middle | Spot::Confirm) if card.number().is_none() => {
            return Err(WORTH_KEEPING);
        }
        (.., Spot::Place(_)) => return Err(NEEDS_KING),
        (.., Spot::Piece(_)) => return Err(NEEDS_WEAPON),
        (.., Spot::Deck) => return Err(NEEDS_JESTER),
        (_, cards, _) => Move::Discard(cards.to_vec()),
    })
}

fn answer(stance: &Own, attack: Attack, spot: Spot) -> Result<Move, Text> {
    let is_on_attack = spot == Spot::Middle || spot == Spot::Piece(attack.queen as u8);
    let blocks = match stance.picked[..] {
        _ if spot == Spot::Confirm => true,
        [card] => is_on_attack && (stance.is_covered || card == attack.shield()),
        _ => false,
    };
    // Under a cover, a block without the card just lets her go. A refusal would tell everyone.
    let is_bluff = stance.is_covered && !stance.view.hand.contains(&attack.shield());
    match (blocks, spot) {
        (true, _) if !is_bluff => Ok(Move::Defend),
        (true, _) | (_, Spot::Decline) => Ok(Move::Allow),
        _ => Err(alarm(attack)),
    }
}

pub fn aim(stance: &Own, spot: Spot) -> Result<Move, Text> {
    let (chosen, view) = (mean(stance, spot)?, &stance.view);
    let hand = view.hand.iter().copied().collect();
    view.board
        .check(stance.seat, hand, &chosen)
        .map_err(explain)?;
    Ok(chosen)
}

fn alarm(attack: Attack) -> Text {
    match attack.weapon {
        Card::Knight => KNIGHT_COMES,
        _ => POTION_COMES,
    }
}

fn has_victim(stance: &Own, card: Card) -> bool {
    let mut attacks = stance.view.board.attacks(stance.seat, card);
    matches!(card, Card::Knight | Card::Potion) && attacks.next().is_some()
}

/// `name` is the seat's, for the one question that comes out of turn.
pub fn advise(stance: &Own, name: &str) -> Option<String> {
    let advice = match (question(stance), &stance.picked[..]) {
        (Question::Wake, _) => BONUS,
        (Question::Act, [Card::King]) => WAKE,
        (Question::Bed, _) => BED,
        (Question::Answer(attack), _) if attack.weapon == Card::Knight => {
            return Some(ASK_DRAGON.with(&[&name]));
        }
        (Question::Answer(_), _) => return Some(ASK_WAND.with(&[&name])),
        (_, []) => return None,
        (_, &[weapon @ (Card::Knight | Card::Potion)]) if !has_victim(stance, weapon) => NO_VICTIM,
        (_, [Card::Knight]) => STEAL,
        (_, [Card::Potion]) => DRUG,
        (_, [Card::Jester]) => JEST,
        (_, [Card::Dragon]) => KEEP_DRAGON,
        (_, [Card::Wand]) => KEEP_WAND,
        (_, [_]) => NUMBER,
        (_, cards) => {
            let sum: u8 = cards.iter().filter_map(|card| card.number()).sum();
            match judge::queens::check_discard(cards) {
                Ok(()) => return cast::equation(cards),
                Err(Foul::NotAPair) if sum <= 10 => return Some(NEEDS_SUM.with(&[&sum])),
                Err(foul) => explain(foul),
            }
        }
    };
    Some(advice.get())
}

pub fn offers(stance: &Own) -> Vec<Offer> {
    let offer = |spot, icon, art, label| Offer {
        spot,
        icon,
        art,
        label,
        is_open: stance.is_covered || aim(stance, spot).is_ok(),
        asks_first: false,
    };
    // The only way to throw a picture card away.
    let waste = || Offer {
        asks_first: true,
        ..offer(Spot::Decline, "bin", None, DISCARD.get())
    };
    match (question(stance), &stance.picked[..]) {
        (Question::Answer(attack), _) => {
            let (shield, queen) = (cast::card(attack.shield()), cast::queen(attack.queen));
            vec![
                offer(Spot::Confirm, "shield", Some(shield.id), DEFEND.get()),
                offer(Spot::Decline, "arrow", Some(queen.id), ALLOW.get()),
            ]
        }
        (Question::Act, _) if stance.is_covered => match stance.picked_count {
            0 => Vec::new(),
            1 => vec![offer(Spot::Confirm, "send", None, PLAY.get()), waste()],
            _ => vec![offer(Spot::Confirm, "bin", None, DISCARD.get())],
        },
        (Question::Act, [Card::Jester]) => {
            vec![
                offer(Spot::Confirm, "sparkle", None, TURN_UP.get()),
                waste(),
            ]
        }
        (Question::Act, &[card]) if card.number().is_none() => vec![waste()],
        (Question::Act, cards @ [_, ..]) => {
            let label = cast::equation(cards).unwrap_or_else(|| DISCARD.get());
            vec![offer(Spot::Confirm, "bin", None, label)]
        }
        _ => Vec::new(),
    }
}

pub fn taps_for(chosen: &Move) -> (Vec<Card>, Spot) {
    match *chosen {
        Move::King(bed) => (vec![Card::King], Spot::Place(bed)),
        Move::Knight(queen) => (vec![Card::Knight], Spot::Piece(queen as u8)),
        Move::Potion(queen) => (vec![Card::Potion], Spot::Piece(queen as u8)),
        Move::Jester => (vec![Card::Jester], Spot::Confirm),
        Move::Discard(ref cards) if cards.iter().all(|card| card.number().is_some()) => {
            (cards.clone(), Spot::Confirm)
        }
        Move::Discard(ref cards) => (cards.clone(), Spot::Decline),
        Move::Wake(bed) | Move::Bed(bed) => (Vec::new(), Spot::Place(bed)),
        Move::Defend => (Vec::new(), Spot::Confirm),
        Move::Allow => (Vec::new(), Spot::Decline),
    }
}

pub fn explain(foul: Foul) -> Text {
    match foul {
        Foul::NotInHand => NOT_IN_HAND,
        Foul::OnlyNumbersTogether => ONLY_NUMBERS,
        Foul::NotAPair => NOT_A_PAIR,
        Foul::NotASum => NOT_A_SUM,
        Foul::NobodyAsleep => NOBODY_ASLEEP,
        Foul::NotEmpty => NOT_EMPTY,
        Foul::NotAnOpponents => OWN_QUEEN,
        Foul::CatAndDog => CAT_AND_DOG,
        Foul::Strawberry => STRAWBERRY,
        Foul::NoCards | Foul::NotAsked => PICK_A_CARD,
    }
}

#[cfg(test)]
mod tests {
    use judge::queens::Card::{Dragon, Five, Jester, King, Knight, Six, Three, Two, Wand};
    use judge::queens::{Config, Queens};
    use judge::{Game, Seat, Seed};
    use leptos::prelude::Owner;

    use super::*;

    const ATTACKED: Phase = Phase::Answer(Attack {
        attacker: Seat(3),
        weapon: Knight,
        target: Seat(1),
        queen: Queen::Moon,
    });

    /// An open hand, while every queen is asleep.
    fn stance(phase: Phase, hand: &[Card], picked: &[Card]) -> Own {
        let game = Queens::new(&[Seat(1), Seat(3)], &Config::default(), Seed::from(1));
        let mut view = game.unwrap().view(Some(Seat(1)));
        (view.board.phase, view.hand) = (phase, hand.to_vec());
        Stance {
            seat: Seat(1),
            view,
            picked: picked.to_vec(),
            picked_count: picked.len(),
            is_covered: false,
        }
    }

    fn tap(phase: Phase, picked: &[Card], spot: Spot) -> Result<Move, Text> {
        aim(&stance(phase, picked, picked), spot)
    }

    #[test]
    fn each_card_has_its_own_target_and_a_wrong_tap_says_why() {
        let act = |picked: &[Card], spot| tap(Phase::Act, picked, spot);
        assert_eq!(act(&[King], Spot::Place(4)), Ok(Move::King(4)));
        assert_eq!(act(&[Jester], Spot::Deck), Ok(Move::Jester));
        assert_eq!(act(&[], Spot::Place(4)), Err(PICK_A_CARD));
        assert_eq!(act(&[Two], Spot::Place(4)), Err(NEEDS_KING));
        assert_eq!(act(&[Two], Spot::Deck), Err(NEEDS_JESTER));
        let bonus = Phase::Wake(Seat(1));
        assert_eq!(tap(bonus, &[], Spot::Place(4)), Ok(Move::Wake(4)));
    }

    #[test]
    fn numbers_go_as_a_sum_and_a_king_is_never_discarded_by_accident() {
        let discard = |picked: &[Card]| tap(Phase::Act, picked, Spot::Middle);
        let sum = [Two, Three, Five];
        assert_eq!(discard(&sum), Ok(Move::Discard(sum.to_vec())));
        assert_eq!(discard(&[Two, Three]), Err(NOT_A_PAIR));
        assert_eq!(discard(&[Two, Three, Six]), Err(NOT_A_SUM));
        assert_eq!(discard(&[King]), Err(WAKE));
        let on_purpose = tap(Phase::Act, &[King], Spot::Decline);
        assert_eq!(on_purpose, Ok(Move::Discard(vec![King])));
    }

    #[test]
    fn no_picture_card_is_thrown_away_by_one_tap_even_under_a_cover() {
        Owner::new().with(|| {
            kit::i18n::provide();
            for card in [King, Jester, Knight, Card::Potion, Dragon, Wand] {
                for is_covered in [false, true] {
                    let open = stance(Phase::Act, &[card], &[card]);
                    let own = Stance { is_covered, ..open };
                    let buttons = offers(&own.clone().as_shown()).into_iter();
                    let at_once = buttons.filter(|offer| !offer.asks_first);
                    for spot in at_once.map(|offer| offer.spot).chain([Spot::Middle]) {
                        assert_ne!(aim(&own, spot), Ok(Move::Discard(vec![card])));
                    }
                }
            }
        });
    }

    #[test]
    fn only_a_dragon_blocks_a_knight() {
        assert_eq!(tap(ATTACKED, &[Dragon], Spot::Middle), Ok(Move::Defend));
        assert_eq!(tap(ATTACKED, &[Wand], Spot::Middle), Err(KNIGHT_COMES));
        assert_eq!(tap(ATTACKED, &[Wand], Spot::Confirm), Err(NOT_IN_HAND));
        assert_eq!(tap(ATTACKED, &[Dragon], Spot::Decline), Ok(Move::Allow));
    }

    #[test]
    fn under_a_cover_a_block_is_never_refused() {
        for spot in [Spot::Confirm, Spot::Middle] {
            let block = |hand: &[Card]| {
                let open = stance(ATTACKED, hand, &[Two]);
                aim(
                    &Stance {
                        is_covered: true,
                        ..open
                    },
                    spot,
                )
            };
            assert_eq!(block(&[Two, Dragon]), Ok(Move::Defend));
            assert_eq!(block(&[Two, Wand]), Ok(Move::Allow));
        }
    }

    #[test]
    fn a_covered_hand_gives_away_no_card_whether_or_not_it_is_picked() {
        Owner::new().with(|| {
            kit::i18n::provide();
            let hands = [[Two, Three, Five, Dragon], [King, Jester, Six, Knight]];
            let look_alike = |phase: Phase, picks: usize, is_covered: bool| {
                let [one, other] = hands.map(|hand| {
                    let open = stance(phase, &hand, &hand[..picks]);
                    let stance = Stance { is_covered, ..open }.as_shown();
                    (advise(&stance, "Mina"), offers(&stance))
                });
                one == other
            };
            for picks in 0..4 {
                assert!(look_alike(Phase::Act, picks, true));
                assert!(look_alike(ATTACKED, picks, true));
            }
            // An open hand's button does show whether it can block.
            assert!(!look_alike(ATTACKED, 0, false));
        });
    }

    #[test]
    fn an_attack_names_who_must_answer() {
        Owner::new().with(|| {
            kit::i18n::provide();
            let advice = advise(&stance(ATTACKED, &[Two], &[]), "Mina");
            assert_eq!(advice.unwrap(), "Mina, a knight! Do you have a dragon?");
        });
    }
}
