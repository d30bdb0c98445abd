use std::collections::VecDeque;

use crate::Moment;

/// A limit on how often something may happen in any stretch of time.
#[derive(Clone, Debug)]
pub struct Quota {
    most: usize,
    within: Moment,
    spent: VecDeque<Moment>,
}

impl Quota {
    pub const fn new(most: usize, within: Moment) -> Self {
        Self {
            most,
            within,
            spent: VecDeque::new(),
        }
    }

    /// Uses one, if there is one left.
    pub fn spend(&mut self, now: Moment) -> bool {
        let is_left = !self.is_spent(now);
        self.spent.extend(is_left.then_some(now));
        is_left
    }

    pub fn is_spent(&mut self, now: Moment) -> bool {
        self.used(now) >= self.most
    }

    pub fn used(&mut self, now: Moment) -> usize {
        while self
            .spent
            .pop_front_if(|at| now - *at >= self.within)
            .is_some()
        {}
        self.spent.len()
    }
}
