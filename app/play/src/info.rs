use kit::Island;
use kit::i18n::Text;

/// All that the site knows of a game. The menu, the routes and the offline copy follow from it.
///
/// A game needs only a page and a picture: it need not be a `judge::Game`.
pub struct GameInfo {
    /// The name of its crate and of its folders, and the start of its routes.
    pub id: &'static str,
    pub name: Text,
    /// One line for the menu.
    pub pitch: Text,
    /// Who will like it, and from what age.
    pub for_whom: Text,
    /// Who made the original game, for the about page.
    pub credit: Text,
    /// The fewest and the most players.
    pub players: (u8, u8),
    /// How long the shortest and the longest games take. `None` if it never ends.
    pub minutes: Option<(u8, u8)>,
    pub badge: Badge,
    /// Each page's path and its island. These pages also open offline.
    pub pages: &'static [(&'static str, Island)],
    pub room: Option<Island>,
    pub replay: Option<Island>,
    /// Its part in the record book, if it leaves records.
    #[cfg(not(target_family = "wasm"))]
    pub chapter: Option<&'static crate::book::Chapter>,
    /// Its page in a player's album, if it leaves none.
    #[cfg(not(target_family = "wasm"))]
    pub album: Option<&'static crate::book::AlbumPage>,
}

/// A game's picture on the menu, and in the list of what to play next.
pub struct Badge {
    /// A file in `public/art`.
    pub picture: &'static str,
    /// The background fades from one to the other.
    pub colours: [&'static str; 2],
}

impl GameInfo {
    pub fn islands(&self) -> impl Iterator<Item = Island> {
        let pages = self.pages.iter().map(|&(_, island)| island);
        pages.chain(self.room).chain(self.replay)
    }

    /// For a development build, whose one bundle holds every game.
    pub fn register_islands(&self) {
        self.islands().for_each(Island::register);
    }
}
