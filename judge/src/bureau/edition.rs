use super::{Paper, papers_1};

/// The numbers and the papers of one version of the rules. A released one never changes.
pub struct Edition {
    pub papers: &'static [Paper],
    pub(super) starting_tokens: i8,
    /// Of the less patient half of the board. The other half has one more.
    pub(super) patience: i8,
}

/// By the version of the rules, from 1.
static EDITIONS: [Edition; 1] = [Edition {
    papers: &papers_1::PAPERS,
    starting_tokens: 4,
    patience: 7,
}];

impl Edition {
    pub fn of(rules: u32) -> &'static Self {
        let place = rules.saturating_sub(1) as usize;
        &EDITIONS[place.min(EDITIONS.len() - 1)]
    }
}
