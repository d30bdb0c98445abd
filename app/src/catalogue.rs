//! The list of games. The menu, the routes, the about page and the offline copy follow from it.

use play::GameInfo;

/// Every game, in the menu's order.
pub static GAMES: &[&GameInfo] = &[
    &halli::INFO,
    &kariba::INFO,
    &queens::INFO,
    &alkkagi::INFO,
    &bureau::INFO,
    &peak::INFO,
    &village::INFO,
];
