use rand::rngs::ChaCha20Rng;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// The 256 bits that every shuffle and draw of a game comes from. Written as hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seed(#[serde(with = "crate::record::hex_bytes")] pub [u8; 32]);

impl From<u64> for Seed {
    /// Expands a number that a person chose: its little-endian bytes, then zeros.
    fn from(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Self(bytes)
    }
}

impl Seed {
    /// Another seed, from which neither this one nor its other branches can be told.
    pub(crate) fn branch(self, number: u64) -> Self {
        let mut stream = ChaCha20Rng::from_seed(self.0);
        // Stream 0 is the game's own.
        stream.set_stream(number.wrapping_add(1));
        let mut bytes = [0; 32];
        stream.fill_bytes(&mut bytes);
        Self(bytes)
    }
}

/// Draws that are the same on every platform and in every release.
///
/// Only the raw ChaCha20 stream comes from `rand`: its ranges and shuffles may change between
/// versions, which would change the replay of stored records.
#[derive(Debug, PartialEq, Eq)]
pub struct Random(ChaCha20Rng);

impl Clone for Random {
    fn clone(&self) -> Self {
        Self(ChaCha20Rng::deserialize_state(&self.0.serialize_state()))
    }
}

impl Random {
    pub fn new(seed: Seed) -> Self {
        Self(ChaCha20Rng::from_seed(seed.0))
    }

    /// A uniform draw from `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = u32::try_from(bound).unwrap_or(u32::MAX).max(1);
        let unbiased = u32::MAX - u32::MAX % bound;
        loop {
            let word = self.0.next_u32();
            if word < unbiased {
                return (word % bound) as usize;
            }
        }
    }

    pub fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let place = self.below(items.clone().count());
        items.nth(place)
    }

    pub fn pick_from<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        self.pick(items.iter()).cloned()
    }

    /// Fisher–Yates, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_standard_chacha20() {
        // The first words of the keystream for an all-zero key and nonce (RFC 8439, A.1).
        let mut random = Random::new(Seed::from(0));
        assert_eq!(random.0.next_u32(), 0xade0_b876);
        assert_eq!(random.0.next_u32(), 0x903d_f1a0);
    }

    #[test]
    fn every_order_is_about_equally_likely() {
        let mut random = Random::new(Seed::from(1));
        let mut counts = std::collections::HashMap::new();
        for _ in 0..24_000 {
            let mut items = [1, 2, 3, 4];
            random.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 24);
        assert!(counts.values().all(|count| (880..1120).contains(count)));
    }
}
