//! The things that the office counts.

use std::ops::{Index, IndexMut, RangeInclusive};

use serde::Serialize;

use crate::listed::listed;

listed! {
    /// A kind of trouble. Each is also the family of some contamination.
    Gauge {
        Resistance = "resistance",
        Entropy = "entropy",
        Panic = "panic",
        Risk = "risk",
    }
}

listed! {
    Token {
        Budget = "budget",
        Staff = "staff",
        Intel = "intel",
    }
}

listed! {
    Tag {
        Wealth = "wealth",
        Force = "force",
        Surveillance = "surveillance",
    }
}

listed! {
    Disposition {
        Stern = "stern",
        Kind = "kind",
        Bold = "bold",
        Careful = "careful",
    }
}

listed! {
    Story {
        Coup = "coup",
        Fever = "fever",
        Pressure = "pressure",
        Price = "price",
        Floor = "floor",
        Tuesday = "tuesday",
        Moon = "moon",
        Cat = "cat",
        Footprints = "footprints",
        Phone = "phone",
    }
}

impl Gauge {
    /// Those that end the run at their top, in the order in which they are checked.
    pub const FATAL: [Self; 3] = [Self::Resistance, Self::Entropy, Self::Panic];
    pub const TOP: i8 = 5;
}

impl Disposition {
    #[must_use]
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

/// Something that has a number, which stops at the ends of its range.
pub trait Counted: Copy {
    const RANGE: RangeInclusive<i8>;

    fn place(self) -> usize;
}

macro_rules! counted {
    ($($name:ident: $range:expr;)+) => {$(
        impl Counted for $name {
            const RANGE: RangeInclusive<i8> = $range;

            fn place(self) -> usize {
                self as usize
            }
        }

        impl Index<$name> for Counts<{ $name::ALL.len() }> {
            type Output = i8;

            fn index(&self, what: $name) -> &i8 {
                &self.0[what.place()]
            }
        }

        impl IndexMut<$name> for Counts<{ $name::ALL.len() }> {
            fn index_mut(&mut self, what: $name) -> &mut i8 {
                &mut self.0[what.place()]
            }
        }
    )+};
}

counted! {
    Gauge: 1..=Gauge::TOP;
    Token: -9..=9;
    Tag: 0..=9;
    Disposition: -3..=3;
    Story: 0..=i8::MAX;
}

/// A number for each value of an enum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts<const N: usize>(pub [i8; N]);

impl<const N: usize> Counts<N> {
    pub(super) fn add<C: Counted>(&mut self, what: C, change: i8)
    where
        Self: IndexMut<C, Output = i8>,
    {
        let sum = self[what].saturating_add(change);
        self[what] = sum.max(*C::RANGE.start()).min(*C::RANGE.end());
    }
}

impl<const N: usize> Default for Counts<N> {
    fn default() -> Self {
        Self([0; N])
    }
}

impl<const N: usize> Serialize for Counts<N> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0[..].serialize(serializer)
    }
}
