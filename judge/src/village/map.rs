//! The lie of the land: the village, the river, and Starlight Hill beyond it.

use std::sync::LazyLock;

use super::places::{DOOR_MAT, ROOM_SIZE};
use super::space::{Point, TILE, Tile};
use super::{Building, Discovery, Furniture, Home};
use crate::listed::listed;

pub const WIDTH: i16 = 52;
pub const HEIGHT: i16 = 34;
/// The first column of the bridge, which is shut until the story is over.
pub const BRIDGE: i16 = 30;

pub const START: Tile = Tile(15, 20);
/// Under the arch that leads to the other games.
pub const GATE: Tile = Tile(15, 32);
/// Where a visitor begins: far enough up the road that the gate is out of reach.
pub const ARRIVAL: Tile = Tile(15, 27);
/// The board that shows the next weather.
pub const BOARD: Tile = Tile(25, 19);

/// A row for each y. [`read`] says what each letter stands for.
const ROWS: [&[u8; WIDTH as usize]; HEIGHT as usize] = [
    b"....t....P.....P...............~~~                  ",
    b".T.........T.......t..*..*..T.r~~~                  ",
    b".......T.............b....b....~~~                  ",
    b"P......................*......~~~~                  ",
    b".............................r~~~~                  ",
    b"....................T......T..~w~~                  ",
    b".tb...b.....b....b....b...b...~~~~                  ",
    b"..m.=..*...*..l==.*..*..=...x.~~~~                  ",
    b"...=========================.::~~~                  ",
    b"...=========================.::~o~...P.......P......",
    b"...*....l....*.==.*......l==.::~~~.............t..P.",
    b".T........T..n.==.n..t....==.::~~~.T................",
    b"............l######l......==.::~w~...............x..",
    b"............########......==..~~~~.x................",
    b"..T.......U.########......==.r~~~~.....b.....b.....P",
    b"....b.......########......==..~~~~..*.....==........",
    b"...l...=..U.########.s..=.==.l~~~~.l.....l==n..*....",
    b"P..=========########==========BBBB==========........",
    b"...=========########==========BBBB==========......T.",
    b"..b........*########*.........~~~~..*.....==*.......",
    b"......*.t...l######l....*.t.*.~~~~....*...==...n....",
    b".T.........e...==...b.........~~~~.t..........~~~r..",
    b"..v...........*==*....n..n.T.::~w~.....k.....~w~~~..",
    b"..v............==..T.........::~~~..........r~~w~...",
    b"...b...b.....b.==...*.....*v.::~~~...........~~~....",
    b".t...=..l..=.ml==...l=====.v.::~~~..T...*....r~...P.",
    b"....======================..b.~~~~.......b..........",
    b"..*.======================.n.r~w~~                  ",
    b"...ffff*.ffff..==....=====....~~~~                  ",
    b".T........b...*==*..b.....*...~~~~                  ",
    b".....t..T......==..T...*.....x~~~~                  ",
    b"...T........T..==.......T.....r~~~                  ",
    b"P........x...b.==.b...t.....t..~~~                  ",
    b".........fffff.==.fffff........~~~                  ",
];

/// What covers two tiles by two, each with its farthest tile.
const LANDMARKS: [(Prop, Tile); 2] = [
    (Prop::Fountain, Tile(15, 15)),
    (Prop::Monument, Tile(23, 26)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Grass,
    Road,
    Paving,
    Sand,
    Water,
    Bridge,
}

listed! {
    Prop {
        Tree = "tree",
        TallTree = "tall-tree",
        Pine = "pine",
        Bush = "bush",
        Flowers = "flowers",
        Fence = "fence",
        Lamp = "lamp",
        Bench = "bench",
        Table = "table",
        Stall = "stall",
        Mailbox = "mailbox",
        Easel = "easel",
        Vegetables = "vegetables",
        Picnic = "picnic",
        Rock = "rock",
        Reeds = "reeds",
        Lily = "lily",
        Boat = "boat",
        Board = "board",
        Fountain = "fountain",
        Monument = "monument",
    }
}

fn read(letter: u8) -> Option<(Ground, Option<Prop>)> {
    let on_grass = |prop| (Ground::Grass, Some(prop));
    Some(match letter {
        b'.' => (Ground::Grass, None),
        b'=' => (Ground::Road, None),
        b'#' => (Ground::Paving, None),
        b':' => (Ground::Sand, None),
        b'~' => (Ground::Water, None),
        b'B' => (Ground::Bridge, None),
        b'w' => (Ground::Water, Some(Prop::Lily)),
        b'o' => (Ground::Water, Some(Prop::Boat)),
        b'T' => on_grass(Prop::Tree),
        b't' => on_grass(Prop::TallTree),
        b'P' => on_grass(Prop::Pine),
        b'b' => on_grass(Prop::Bush),
        b'*' => on_grass(Prop::Flowers),
        b'f' => on_grass(Prop::Fence),
        b'l' => on_grass(Prop::Lamp),
        b'n' => on_grass(Prop::Bench),
        b'U' => on_grass(Prop::Table),
        b's' => on_grass(Prop::Stall),
        b'm' => on_grass(Prop::Mailbox),
        b'e' => on_grass(Prop::Easel),
        b'v' => on_grass(Prop::Vegetables),
        b'k' => on_grass(Prop::Picnic),
        b'x' => on_grass(Prop::Rock),
        b'r' => on_grass(Prop::Reeds),
        _ => return None,
    })
}

fn index(Tile(x, y): Tile) -> Option<(usize, usize)> {
    let is_inside = (0..WIDTH).contains(&x) && (0..HEIGHT).contains(&y);
    is_inside.then_some((x.unsigned_abs().into(), y.unsigned_abs().into()))
}

fn contents(tile: Tile) -> Option<(Ground, Option<Prop>)> {
    index(tile).and_then(|(x, y)| read(ROWS[y][x]))
}

/// `None` beyond the map's edge.
pub fn ground(tile: Tile) -> Option<Ground> {
    contents(tile).map(|(ground, _)| ground)
}

pub fn tiles() -> impl Iterator<Item = Tile> {
    (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| Tile(x, y)))
}

/// Every prop, with the centre of its footprint.
pub fn props() -> impl Iterator<Item = (Prop, Point)> {
    let small = tiles().filter_map(|tile| Some((contents(tile)?.1?, tile.centre())));
    let middle = |corner: Tile| corner.centre().plus(Point(TILE / 2, TILE / 2));
    let large = LANDMARKS.map(|(prop, corner)| (prop, middle(corner)));
    small.chain(large).chain([(Prop::Board, BOARD.centre())])
}

/// What stands on the floor of a building's room. More is drawn along its two back walls.
pub fn furnishing(room: Building) -> &'static [(Furniture, Tile)] {
    use Furniture::{
        Aquarium, Armchair, Bonsai, Cake, Chest, Clock, CloudSofa, Cushion, Drum, MoonLamp,
        Painting, Piano, Postbox, Pumpkin, Table, Telescope, Vase,
    };

    match room {
        Building::Cafe => &[(Table, Tile(3, 3)), (Cake, Tile(6, 2)), (Table, Tile(6, 5))],
        Building::Office => &[(Armchair, Tile(6, 2)), (Clock, Tile(1, 6))],
        Building::Market => &[(Pumpkin, Tile(6, 3)), (Vase, Tile(2, 5))],
        Building::BlueHouse => &[
            (Table, Tile(4, 3)),
            (Postbox, Tile(7, 1)),
            (Cushion, Tile(2, 6)),
        ],
        Building::PinkHouse => &[
            (Aquarium, Tile(7, 1)),
            (Chest, Tile(1, 7)),
            (Bonsai, Tile(4, 3)),
        ],
        Building::YellowHouse => &[
            (Piano, Tile(6, 2)),
            (Painting, Tile(2, 5)),
            (Drum, Tile(7, 4)),
        ],
        Building::Observatory => &[
            (Telescope, Tile(6, 3)),
            (CloudSofa, Tile(2, 5)),
            (MoonLamp, Tile(1, 7)),
        ],
        Building::Home => &[],
    }
}

static IS_CLEAR: LazyLock<Vec<[bool; WIDTH as usize]>> = LazyLock::new(|| {
    let mut is_clear = vec![[false; WIDTH as usize]; HEIGHT as usize];
    let mut set = |tile, value| index(tile).map(|(x, y)| is_clear[y][x] = value);
    for tile in tiles() {
        let is_walkable = contents(tile).is_some_and(|(ground, prop)| {
            ground != Ground::Water && matches!(prop, None | Some(Prop::Flowers | Prop::Picnic))
        });
        set(tile, is_walkable);
    }
    let solid = Discovery::ALL.into_iter().filter(|found| found.is_solid());
    let squares = (Building::ALL.map(Building::footprint).into_iter())
        .chain(LANDMARKS.map(|(_, corner)| (corner, 2)))
        .chain(solid.map(|found| (found.spot().point.tile(), 1)))
        .chain([(BOARD, 1)]);
    for (corner, size) in squares {
        for place in 0..size * size {
            set(corner.moved(place % size, place / size), false);
        }
    }
    is_clear
});

/// Where one may walk.
#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub is_hill_open: bool,
    /// Only the player goes there, so villagers need none.
    pub home: Option<&'a Home>,
}

impl Terrain<'_> {
    pub fn is_free(self, room: Option<Building>, tile: Tile) -> bool {
        let is_on_floor = |first| {
            [tile.0, tile.1]
                .iter()
                .all(|at| (first..ROOM_SIZE).contains(at))
        };
        match room {
            None if !self.is_hill_open && is_over_the_river(tile) => false,
            None => index(tile).is_some_and(|(x, y)| IS_CLEAR[y][x]),
            Some(_) if tile == DOOR_MAT => true,
            Some(Building::Home) => {
                is_on_floor(0) && self.home.is_none_or(|home| home.piece_at(tile).is_none())
            }
            Some(room) => is_on_floor(1) && furnishing(room).iter().all(|&(_, at)| at != tile),
        }
    }

    /// The free tile nearest to a point, unless all near it are blocked.
    pub fn nearest_free(self, room: Option<Building>, point: Point) -> Option<Tile> {
        const REACH: i16 = 5;
        let around = (-REACH..=REACH).flat_map(|y| (-REACH..=REACH).map(move |x| (x, y)));
        let tiles = around.map(|(x, y)| point.tile().moved(x, y));
        let free = tiles.filter(|&tile| self.is_free(room, tile));
        free.min_by_key(|tile| point.to(tile.centre()).squared())
    }
}

fn is_over_the_river(tile: Tile) -> bool {
    tile.0 > BRIDGE || tile.0 == BRIDGE && ground(tile) == Some(Ground::Bridge)
}
