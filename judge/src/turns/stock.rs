use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// No game here has more kinds of card.
const MOST_KINDS: usize = 16;

/// A kind of card.
pub trait Kind: Copy + 'static {
    const ALL: &[Self];

    /// This kind's place in [`ALL`](Self::ALL).
    fn index(self) -> usize;
}

/// Cards whose order does not matter: how many there are of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Stock<K> {
    counts: [u8; MOST_KINDS],
    #[serde(skip)]
    kind: PhantomData<K>,
}

impl<K> Default for Stock<K> {
    fn default() -> Self {
        Self {
            counts: [0; MOST_KINDS],
            kind: PhantomData,
        }
    }
}

impl<K: Kind> Stock<K> {
    pub fn total(self) -> u8 {
        self.counts.iter().sum()
    }

    /// Each kind that there is any of.
    pub fn kinds(self) -> impl Iterator<Item = K> + Clone {
        K::ALL.iter().copied().filter(move |&kind| self[kind] > 0)
    }

    /// Card by card, in the order of the kinds.
    pub fn cards(self) -> impl Iterator<Item = K> {
        let copies = move |kind: K| std::iter::repeat_n(kind, self[kind].into());
        self.kinds().flat_map(copies)
    }

    pub fn holds(self, other: Self) -> bool {
        other.kinds().all(|kind| self[kind] >= other[kind])
    }

    #[must_use]
    pub fn without(mut self, other: Self) -> Self {
        for (ours, theirs) in self.counts.iter_mut().zip(other.counts) {
            *ours = ours.saturating_sub(theirs);
        }
        self
    }

    /// Takes up to `count` cards from the top of a deck, which is its end, and says how many.
    pub(crate) fn draw(&mut self, deck: &mut Vec<K>, count: u8) -> u8 {
        let count = u8::try_from(deck.len()).map_or(count, |left| left.min(count));
        self.extend(deck.drain(deck.len() - usize::from(count)..));
        count
    }
}

impl<K: Kind> Index<K> for Stock<K> {
    type Output = u8;

    fn index(&self, kind: K) -> &u8 {
        &self.counts[kind.index()]
    }
}

impl<K: Kind> IndexMut<K> for Stock<K> {
    fn index_mut(&mut self, kind: K) -> &mut u8 {
        &mut self.counts[kind.index()]
    }
}

impl<K: Kind> Extend<K> for Stock<K> {
    fn extend<I: IntoIterator<Item = K>>(&mut self, cards: I) {
        for card in cards {
            self[card] = self[card].saturating_add(1);
        }
    }
}

impl<K: Kind> FromIterator<K> for Stock<K> {
    fn from_iter<I: IntoIterator<Item = K>>(cards: I) -> Self {
        let mut stock = Self::default();
        stock.extend(cards);
        stock
    }
}
