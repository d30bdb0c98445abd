//! A tune for each act.

use kit::device::audio::Sound;
use leptos::prelude::*;
use play::music::{self, REST, phrase};

use crate::table::Table;

/// A stroll, a bubbling hop, and a lullaby.
static TUNES: [[Sound; 4]; 3] = [
    [
        Sound(&phrase([12, 16, 19, 16, 21, 19, 16, REST], [0, -3], 1.0)),
        Sound(&phrase([17, 21, 19, 16, 14, 16, 14, REST], [-7, -5], 1.0)),
        Sound(&phrase([12, 16, 19, 24, 21, REST, 19, 21], [0, -7], 1.0)),
        Sound(&phrase(
            [19, 16, 14, 19, 12, REST, REST, REST],
            [-5, 0],
            1.4,
        )),
    ],
    [
        Sound(&phrase([17, 24, 21, REST, 17, 24, 26, 24], [-7, -3], 0.5)),
        Sound(&phrase([22, 26, 22, REST, 19, 24, 19, REST], [-2, 0], 0.5)),
        Sound(&phrase([21, 29, 24, REST, 22, 26, 29, 26], [-7, -2], 0.5)),
        Sound(&phrase([24, 22, 19, 16, 17, REST, 29, REST], [0, -7], 0.6)),
    ],
    [
        Sound(&phrase(
            [21, REST, 28, REST, 26, 24, 23, REST],
            [-3, -5],
            2.0,
        )),
        Sound(&phrase(
            [24, REST, 21, REST, 19, REST, 16, REST],
            [-7, 0],
            2.0,
        )),
        Sound(&phrase([17, 21, 26, REST, 28, REST, 31, 28], [2, 0], 2.0)),
        Sound(&phrase(
            [26, REST, 23, REST, 21, REST, REST, REST],
            [-8, -3],
            2.4,
        )),
    ],
];

pub fn follow(table: Table) {
    let is_heard = music::is_heard(&table.hosting());
    music::follow(move || {
        let run = table.run.read();
        let tune = TUNES.get(usize::from(run.act).checked_sub(1)?)?;
        (is_heard() && run.ending().is_none()).then_some(&tune[..])
    });
}
