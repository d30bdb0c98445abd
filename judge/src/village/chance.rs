//! Chance that needs no stored stream: every roll follows from a few numbers.

/// What a roll is for, so that rolls for different things are unrelated. A new one goes last.
#[derive(Clone, Copy)]
pub enum Purpose {
    Weather,
    Event,
    Walk,
    Trip,
    Indoors,
    Hobby,
    Pace,
    Player,
    Village,
    EventLot,
}

/// A `SplitMix64` generator.
#[derive(Clone, Copy, Debug)]
pub struct Dice(u64);

impl Dice {
    pub fn new(key: u32, purpose: Purpose, numbers: [u32; 2]) -> Self {
        let mut dice = Self(u64::from(key) << 8 | purpose as u64);
        for number in numbers {
            dice.0 = dice.next() ^ u64::from(number);
        }
        dice
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        let scaled = (self.next() >> 32) * u64::from(bound);
        (scaled >> 32) as u32
    }

    /// Both ends are included.
    pub fn between(&mut self, least: u32, most: u32) -> u32 {
        least + self.below(most - least + 1)
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T, IntoIter: Clone>) -> Option<T> {
        let mut items = items.into_iter();
        let count = u32::try_from(items.clone().count()).ok()?;
        items.nth(self.below(count) as usize)
    }
}

/// The key of one village in the series that `seed` stands for.
pub fn key_of(seed: u64, number: u32) -> u32 {
    let mut dice = Dice(Dice::new(0, Purpose::Village, [number, 0]).next() ^ seed);
    dice.below(u32::MAX)
}
