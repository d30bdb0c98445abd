//! All that stands still outdoors, with the woods beyond the map.

use std::sync::LazyLock;

use judge::village::map::{self, BRIDGE, GATE, Ground, Prop};
use judge::village::{Building, Place, Point, TILE, Target, Tile};

use super::camera::on_plan;
use super::outlines::{all_tiles, ground_at};
use super::pen::{Xy, scatter};
use crate::art::{self, Art};

pub struct Fixture {
    pub art: Art,
    pub at: Xy,
    /// Half of its shadow's width. What lies flat has none.
    pub shadow: f64,
    /// What a tap on it leads to.
    pub target: Option<Target>,
    /// Where its lamp is, from its foot.
    pub lamp: Option<Xy>,
}

pub static FIXTURES: LazyLock<Vec<Fixture>> = LazyLock::new(|| {
    let props = map::props().chain(all_tiles().filter_map(wild_plant));
    let mut all: Vec<_> = props.map(|(prop, point)| of_prop(prop, point)).collect();
    all.extend(Building::ALL.map(of_building));
    all.push(Fixture {
        target: Some(Target::Gate),
        ..plain(
            art::GATE,
            GATE.centre().plus(Point(TILE / 2, TILE / 2)),
            1.0,
        )
    });
    for tile in map::tiles().filter(|&tile| ground_at(tile) == Ground::Bridge) {
        let is_far_side = ground_at(tile.moved(0, 1)) == Ground::Bridge;
        let aside = if is_far_side { -TILE / 2 } else { TILE / 2 };
        all.push(plain(art::RAIL, tile.centre().plus(Point(0, aside)), 1.0));
    }
    all
});

/// Where the bridge is shut.
pub fn barrier() -> Xy {
    on_plan(Tile(BRIDGE, 18).centre().plus(Point(-TILE / 4, -TILE / 2)))
}

fn plain(art: Art, point: Point, shadow: f64) -> Fixture {
    Fixture {
        art,
        at: on_plan(point),
        shadow,
        target: None,
        lamp: None,
    }
}

fn of_prop(prop: Prop, point: Point) -> Fixture {
    let shadow = match prop {
        Prop::Lily | Prop::Boat | Prop::Picnic | Prop::Vegetables => 0.0,
        Prop::Fence | Prop::Flowers => 1.0,
        Prop::Lamp | Prop::Mailbox | Prop::Reeds => 22.0,
        Prop::Tree | Prop::TallTree | Prop::Pine | Prop::Table => 66.0,
        Prop::Fountain | Prop::Monument => 112.0,
        _ => 44.0,
    };
    let target = match prop {
        Prop::Board => Some(Target::Board),
        Prop::Monument => Some(Target::Place(Place::Monument)),
        _ => None,
    };
    Fixture {
        target,
        lamp: (prop == Prop::Lamp).then_some((0.0, -160.0)),
        ..plain(prop.into(), point, shadow)
    }
}

fn of_building(building: Building) -> Fixture {
    let (centre, (_, size)) = (building.centre(), building.footprint());
    let (x, y) = on_plan(centre.to(building.doorstep().centre()));
    Fixture {
        target: Some(Target::Entrance(building)),
        lamp: Some((x + 50.0, y - 100.0)),
        ..plain(building.into(), centre, f64::from(size) * 54.0)
    }
}

/// A hedge runs round the map, so that its edge can be seen, and woods lie beyond that.
fn wild_plant(tile: Tile) -> Option<(Prop, Point)> {
    let around = || {
        [(-1, 0), (1, 0), (0, -1), (0, 1)]
            .map(|(x, y)| tile.moved(x, y))
            .into_iter()
    };
    let is_dry = around()
        .chain([tile])
        .all(|near| ground_at(near) == Ground::Grass);
    if map::ground(tile).is_some() || !is_dry {
        return None;
    }
    let roll = |salt: i32| scatter(i32::from(tile.0) + salt, tile.1.into());
    // Trees on the near side would hide the village.
    let is_in_front = (1..4).any(|back| map::ground(tile.moved(-back, -back)).is_some());
    let prop = match roll(0) {
        _ if around().any(|near| map::ground(near).is_some()) => Prop::Bush,
        ..0.04 => Prop::Flowers,
        _ if is_in_front => return None,
        ..0.1 => Prop::Tree,
        ..0.13 => Prop::TallTree,
        ..0.18 => Prop::Pine,
        _ => return None,
    };
    let nudge = |salt| super::pen::whole((roll(salt) - 0.5) * 300.0);
    Some((prop, tile.centre().plus(Point(nudge(300), nudge(600)))))
}
