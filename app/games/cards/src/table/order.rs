//! Which card lies where in a hand.
//!
//! In sorted order, where a covered card lies would tell the others much about it. So each card
//! keeps the place that it was given, and twins are told apart by a number.

use judge::Seat;
use judge::turns::{Kind, Rules, Turns};
use kit::device;
use leptos::prelude::*;
use play::Hosting;

/// A card in a hand: its kind, and a number that is its own for as long as it stays there.
pub type Numbered<C> = (C, u32);

/// Each hand that is played here.
pub type Hands<C> = Vec<(Seat, Vec<Numbered<C>>)>;

/// Follows the hands. `played` holds the numbers of the cards that were last played from here.
pub fn hands<R: Rules>(
    hosting: Hosting<Turns<R>>,
    played: StoredValue<Vec<u32>>,
) -> Memo<Hands<R::Card>> {
    let stored = hosting.drafts.signal::<Hands<usize>>("hands");
    let hands = Memo::new(move |before: Option<&Hands<R::Card>>| {
        let restored = || {
            renamed(&stored.read_untracked(), |index| {
                R::Card::ALL.get(index).copied()
            })
        };
        let before = before.cloned().unwrap_or_else(restored);
        let hand_of = |view: &judge::turns::View<R>| {
            let seat = view.seat?;
            let before = before.iter().find(|(owner, _)| *owner == seat);
            let before = before.map_or(&[][..], |(_, cards)| cards);
            let luck = || u32::from_le_bytes(device::random_bytes());
            Some((
                seat,
                rearrange(before, &view.hand, &played.read_value(), luck),
            ))
        };
        hosting
            .own_views
            .read()
            .iter()
            .filter_map(hand_of)
            .collect()
    });
    Effect::new(move || stored.set(renamed(&hands.read(), |card| Some(card.index()))));
    hands
}

fn renamed<A: Copy, B>(hands: &Hands<A>, rename: impl Fn(A) -> Option<B>) -> Hands<B> {
    let card = |&(kind, number): &Numbered<A>| Some((rename(kind)?, number));
    let hand = |(seat, cards): &(Seat, Vec<_>)| (*seat, cards.iter().filter_map(card).collect());
    hands.iter().map(hand).collect()
}

/// Cards that were there `before` keep their order, and new ones follow in a random order. Of
/// twins, it is the one that was `played` that goes.
fn rearrange<C: Copy + PartialEq>(
    before: &[Numbered<C>],
    hand: &[C],
    played: &[u32],
    mut luck: impl FnMut() -> u32,
) -> Vec<Numbered<C>> {
    let (mut unplaced, mut cards) = (hand.to_vec(), before.to_vec());
    for were_played in [false, true] {
        cards.retain(|(kind, number)| {
            if played.contains(number) != were_played {
                return true;
            }
            let index = unplaced.iter().position(|other| other == kind);
            index.map(|index| unplaced.remove(index)).is_some()
        });
    }
    while !unplaced.is_empty() {
        let kind = unplaced.remove(luck() as usize % unplaced.len());
        cards.push((kind, luck()));
    }
    cards
}

#[cfg(test)]
mod tests {
    use super::rearrange;

    const BEFORE: [(u8, u32); 4] = [(7, 10), (2, 11), (7, 12), (9, 13)];

    #[test]
    fn cards_stay_put_and_new_ones_do_not_lie_in_order() {
        let mut luck = [1, 20, 0, 21].into_iter();
        let cards = rearrange(&BEFORE, &[1, 2, 7, 7, 8], &[], || luck.next().unwrap());
        assert_eq!(cards, [(7, 10), (2, 11), (7, 12), (8, 20), (1, 21)]);
    }

    #[test]
    fn of_two_equal_cards_the_one_that_was_played_goes() {
        let after = |played| rearrange(&BEFORE, &[2, 7, 9], &[played], || 0);
        assert_eq!(after(10), [(2, 11), (7, 12), (9, 13)]);
        assert_eq!(after(12), [(7, 10), (2, 11), (9, 13)]);
    }

    #[test]
    fn a_card_whose_move_was_refused_stays() {
        assert_eq!(rearrange(&BEFORE, &[2, 7, 7, 9], &[10], || 0), BEFORE);
    }
}
