//! The drawings in `public/art/village`. A variant of one is its SVG with a style sheet added.

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo_net::http::Request;
use include_dir::{Dir, include_dir};
use judge::village::map::Prop;
use judge::village::{
    Animal, Building, Card, Discovery, Furniture, Item, Place, Player, Season, Villager,
};
use kit::figures::MASCOTS;
use leptos::prelude::*;

/// The colours of people's faces, which scarves and made villagers' clothes share.
pub const COLOURS: [u32; judge::people::COLOURS as usize] = [
    0xff_7a90, 0xff_c531, 0x4f_d19b, 0x58_b4ff, 0xb4_8cff, 0xff_9548, 0x3f_d3dc, 0xb5_d43c,
];

/// Every file in the folder `icons`.
pub const ICONS: &str = "album ask autumn bag book bye calm centre clear cloud clue dawn decorate \
    enter evening flip fog friends gathering gift go graph happy heart hill hurry leave log look midnight \
    music neighbours night parcel pick praise put-away quest rain run sad sale secrets sleep snow \
    sparkle spring storm stroll suitcase summer talk thread trouble village visit winter word";

const RETRY_MS: u32 = 10_000;

/// The folders that are in the bundle, where they compress to less than half of their separate files.
#[rustfmt::skip]
static BUILT_IN: [(Folder, Dir); 6] = [
    (Folder::Buildings, include_dir!("$CARGO_MANIFEST_DIR/../../../public/art/village/buildings")),
    (Folder::Discoveries, include_dir!("$CARGO_MANIFEST_DIR/../../../public/art/village/discoveries")),
    (Folder::Icons, include_dir!("$CARGO_MANIFEST_DIR/../../../public/art/village/icons")),
    (Folder::Items, include_dir!("$CARGO_MANIFEST_DIR/../../../public/art/village/items")),
    (Folder::Props, include_dir!("$CARGO_MANIFEST_DIR/../../../public/art/village/props")),
    (Folder::Villagers, include_dir!("$CARGO_MANIFEST_DIR/../../../public/art/village/villagers")),
];

/// One file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Art {
    pub id: Cow<'static, str>,
    pub folder: Folder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folder {
    Buildings,
    Cards,
    Discoveries,
    Furniture,
    Icons,
    Items,
    Mascots,
    Props,
    Rooms,
    /// Every game's, which are not in the village's folder.
    Stickers,
    Villagers,
}

/// A drawing of nine poses side by side, and how it is dressed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub art: Art,
    pub colour: Option<u8>,
}

/// What the surroundings do to a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    pub season: Season,
    pub has_snow: bool,
    pub are_lamps_lit: bool,
}

impl Folder {
    pub const fn file(self, id: &'static str) -> Art {
        Art {
            id: Cow::Borrowed(id),
            folder: self,
        }
    }

    fn path(self) -> &'static str {
        match self {
            Self::Buildings => "village/buildings",
            Self::Cards => "village/cards",
            Self::Discoveries => "village/discoveries",
            Self::Furniture => "village/furniture",
            Self::Icons => "village/icons",
            Self::Items => "village/items",
            Self::Mascots => "village/mascots",
            Self::Props => "village/props",
            Self::Rooms => "village/rooms",
            Self::Stickers => "stickers",
            Self::Villagers => "village/villagers",
        }
    }
}

macro_rules! drawn_in {
    ($($kind:ty: $folder:ident,)+) => {
        $(impl From<$kind> for Art {
            fn from(thing: $kind) -> Self {
                Folder::$folder.file(thing.id())
            }
        })+
    };
}

drawn_in! {
    Animal: Villagers,
    Building: Buildings,
    Card: Cards,
    Discovery: Discoveries,
    Furniture: Furniture,
    Item: Items,
    Prop: Props,
}

impl From<Place> for Art {
    fn from(place: Place) -> Self {
        let landmark = match place {
            Place::Park => Prop::Bench,
            Place::River => Prop::Boat,
            Place::Monument => Prop::Monument,
            Place::Pond => Prop::Lily,
            Place::Lawn => Prop::Picnic,
            _ => Prop::Fountain,
        };
        place.building().map_or(landmark.into(), Self::from)
    }
}

pub const GATE: Art = Folder::Props.file("gate");
pub const BARRIER: Art = Folder::Props.file("barrier");
pub const RAIL: Art = Folder::Props.file("rail");

pub const fn icon(id: &'static str) -> Art {
    Folder::Icons.file(id)
}

impl Art {
    /// The id comes from a save, so only what a file's name can have is kept of it.
    pub fn sticker(id: &str) -> Self {
        let is_plain = |letter: &char| letter.is_ascii_alphanumeric() || *letter == '-';
        Self {
            id: id.chars().filter(is_plain).collect(),
            folder: Folder::Stickers,
        }
    }

    /// From `public/art`.
    pub fn path(&self) -> String {
        format!("{}/{}.svg", self.folder.path(), self.id)
    }

    pub fn url(&self) -> String {
        let root = if cfg!(target_family = "wasm") {
            if let Some(source) = self.built_in() {
                return kit::ui::svg_address(source);
            }
            play::online::link::build().map(|build| format!("/b/{build}"))
        } else {
            use_context().map(|play::FileRoot(root)| root)
        };
        format!("{}/art/{}", root.unwrap_or_default(), self.path())
    }

    fn built_in(&self) -> Option<&'static str> {
        let (_, folder) = BUILT_IN.iter().find(|(folder, _)| *folder == self.folder)?;
        let name = format!("{}.svg", self.id);
        let mut files = folder.files();
        files
            .find(|file| file.path().as_os_str() == &*name)?
            .contents_utf8()
    }

    /// Its SVG, if that is built in or has been fetched. A reactive closure runs again when it has.
    pub fn source(&self) -> Option<Rc<str>> {
        let known = SOURCES.with_borrow(|sources| {
            let found = sources.iter().find(|(art, _)| art == self);
            found.map(|(_, source)| source.clone())
        });
        let source = known.unwrap_or_else(|| {
            let source = self.built_in().map(Rc::from);
            SOURCES.with_borrow_mut(|sources| sources.push((self.clone(), source.clone())));
            if source.is_none() {
                leptos::task::spawn_local(fetch(self.clone()));
            }
            source
        });
        if source.is_none() {
            ARRIVALS.with(ArcTrigger::track);
        }
        source
    }
}

thread_local! {
    /// `None` while a file is on its way.
    static SOURCES: RefCell<Vec<(Art, Option<Rc<str>>)>> = const { RefCell::new(Vec::new()) };
    static ARRIVALS: ArcTrigger = ArcTrigger::new();
}

async fn fetch(art: Art) {
    let text = match Request::get(&art.url()).send().await {
        Ok(reply) if reply.ok() => reply.text().await.ok(),
        // A later version's sticker has no picture here, so asking again is of no use.
        Ok(reply) if reply.status() == 404 => Some(String::new()),
        _ => None,
    };
    let replace = move |source: Option<String>| {
        SOURCES.with_borrow_mut(|sources| {
            sources.retain(|(known, _)| *known != art);
            sources.extend(source.map(|source| (art, Some(source.into()))));
        });
        ARRIVALS.with(ArcTrigger::notify);
    };
    match text {
        Some(text) => replace(Some(text)),
        None => _ = Timeout::new(RETRY_MS, || replace(None)).forget(),
    }
}

/// Every drawing of the village's own.
pub fn everything() -> Vec<Art> {
    let mut all = vec![GATE, BARRIER, RAIL];
    all.extend(Animal::ALL.map(Art::from));
    all.extend(Building::ALL.map(Art::from));
    all.extend(Building::ALL.map(|room| Folder::Rooms.file(room.id())));
    all.extend(Card::ALL.map(Art::from));
    all.extend(Discovery::ALL.map(Art::from));
    all.extend(Furniture::ALL.map(Art::from));
    all.extend(Item::ALL.map(Art::from));
    all.extend(Prop::ALL.map(Art::from));
    all.extend(MASCOTS.map(|mascot| Folder::Mascots.file(mascot.id)));
    all.extend(ICONS.split(' ').map(icon));
    all
}

impl Figure {
    pub fn mascot(mascot: u8, scarf: u8) -> Self {
        let id = MASCOTS[usize::from(mascot) % MASCOTS.len()].id;
        Self {
            art: Folder::Mascots.file(id),
            colour: Some(scarf),
        }
    }

    pub fn of_player(player: &Player) -> Self {
        Self::mascot(player.mascot, player.scarf)
    }

    pub fn of_villager(villager: &Villager) -> Self {
        Self {
            art: villager.animal().into(),
            colour: villager.design.as_ref().map(|design| design.colour),
        }
    }
}

/// Clothes of this colour, and none of what marks one of the nine.
pub fn dress(colour: Option<u8>) -> String {
    colour.map_or_else(String::new, |colour| {
        let colour = COLOURS[usize::from(colour) % COLOURS.len()];
        format!(".cloth{{fill:#{colour:06x}}}.own{{display:none}}")
    })
}

impl Setting {
    /// Only the rules that this drawing has a use for, so that it is not redrawn for nothing.
    pub fn style_for(self, folder: Folder, source: &str) -> String {
        let leaves = match self.season {
            Season::Spring => {
                ".leaf{fill:#8fd47a}.leaf-dark{fill:#69b86c}.leaf-light{fill:#ffd3e2}"
            }
            Season::Summer => "",
            Season::Autumn => {
                ".leaf{fill:#f5a445}.leaf-dark{fill:#e07b39}.leaf-light{fill:#ffd166}"
            }
            Season::Winter => {
                ".leaf{fill:#9cc3b4}.leaf-dark{fill:#7ba69c}.leaf-light{fill:#d5ebe4}.bloom{display:none}"
            }
        };
        let windows = match folder {
            Folder::Rooms => ".window{fill:#3d3f8f}",
            _ => ".window{fill:#ffe28a}",
        };
        let is_outdoors = matches!(
            folder,
            Folder::Buildings | Folder::Discoveries | Folder::Props
        );
        let rules = [
            (
                is_outdoors && (source.contains("leaf") || source.contains("bloom")),
                leaves,
            ),
            (is_outdoors && self.has_snow, ".snow{display:inline}"),
            (self.are_lamps_lit && source.contains("window"), windows),
        ];
        let used = rules.into_iter().filter(|&(is_used, _)| is_used);
        used.map(|(_, rule)| rule).collect()
    }
}

/// The left, the top, the width and the height.
pub fn view_box(source: &str) -> Option<[i32; 4]> {
    let (numbers, _) = source.split_once("viewBox=\"")?.1.split_once('"')?;
    let mut numbers = numbers.split(' ').map(|number| number.parse().ok());
    let mut next = || numbers.next().flatten();
    Some([next()?, next()?, next()?, next()?])
}

/// The address of a drawing with a style. Some browsers draw an SVG on a canvas only if it has a size.
pub fn styled(source: &str, style: &str) -> Option<String> {
    let ([.., width, height], (opening, rest)) = (view_box(source)?, source.split_once('>')?);
    let svg =
        format!(r#"{opening} width="{width}" height="{height}"><style>{style}</style>{rest}"#);
    Some(kit::ui::svg_address(&svg))
}
