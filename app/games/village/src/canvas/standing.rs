//! Whatever stands in the scene, drawn from the farthest to the nearest.

use judge::village::map::{self, Prop};
use judge::village::{Building, Discovery, ITEM_SPOTS, Ornament, Target};

use super::camera::{Standing, on_plan, wall_on_plan};
use super::pen::{INK, Rect, WHITE, Xy, limited, wave, whole};
use super::scenery::{self, FIXTURES};
use super::sprites::Placing;
use super::walkers::{Walker, Who};
use super::{Frame, Touchable};
use crate::art::{self, Art, Folder, icon};

/// No drawing is wider or higher than these, on the plan.
const LARGEST: f64 = 620.0;
const LARGEST_PROP: f64 = 300.0;

struct Thing {
    art: Art,
    at: Xy,
    lift: f64,
    shadow: Shadow,
    is_mirrored: bool,
    touchable: Option<Touchable>,
}

#[derive(Clone, Copy, PartialEq)]
enum Shadow {
    /// It lies on the ground, under everything else.
    Flat,
    /// The ground has its shadow already.
    OnTheGround,
    Round(f64),
}

enum Piece<'a> {
    Thing(Thing),
    Walker(&'a Walker),
}

impl Thing {
    fn new(art: impl Into<Art>, at: Xy, shadow: Shadow) -> Self {
        Self {
            art: art.into(),
            at,
            lift: 0.0,
            shadow,
            is_mirrored: false,
            touchable: None,
        }
    }

    fn leading_to(self, target: Option<Target>) -> Self {
        let touchable = target.map(Touchable::Target);
        Self { touchable, ..self }
    }
}

impl Frame<'_> {
    pub(super) fn draw_standing(&mut self, walkers: &[Walker]) {
        let mut things = self.secrets();
        match self.room {
            None => self.add_outdoor_things(&mut things),
            Some(room) => self.add_furniture(room, &mut things),
        }
        let pieces = things
            .into_iter()
            .map(Piece::Thing)
            .chain(walkers.iter().map(Piece::Walker));
        let mut pieces: Vec<_> = pieces.collect();
        let talking_to = self.world.player().talking_to.map(Who::Villager);
        let is_in_focus =
            |walker: &Walker| walker.who == Who::Player || Some(walker.who) == talking_to;
        pieces.sort_by_key(|piece| match piece {
            Piece::Thing(thing) if thing.shadow == Shadow::Flat => i32::MIN,
            // Nothing hides two who are talking.
            Piece::Walker(walker) if talking_to.is_some() && is_in_focus(walker) => {
                i32::MAX / 2 + whole(walker.at.1)
            }
            Piece::Thing(Thing { at, .. }) | Piece::Walker(Walker { at, .. }) => whole(at.1),
        });
        let is_kept_in_sight =
            |walker: &&Walker| is_in_focus(walker) || matches!(walker.who, Who::Friend(_));
        let in_focus = walkers.iter().filter(is_kept_in_sight);
        let in_focus: Vec<Xy> = in_focus.map(|walker| walker.at).collect();
        for piece in pieces {
            match piece {
                Piece::Thing(thing) => self.draw_thing(thing, &in_focus),
                Piece::Walker(walker) => self.draw_walker(walker),
            };
        }
    }

    fn secrets(&self) -> Vec<Thing> {
        let (clock, spell) = (self.world.village().clock, self.world.spell());
        let is_seen = |one: &Discovery| {
            one.spot().room == self.room && (one.is_solid() || one.is_showing(clock, spell))
        };
        let thing = |secret: Discovery| {
            let shadow = match secret {
                Discovery::Mosaic | Discovery::Angel => Shadow::Flat,
                _ => Shadow::Round(44.0),
            };
            let target = self
                .world
                .can_find(secret)
                .then_some(Target::Discovery(secret));
            let mut thing =
                Thing::new(secret, on_plan(secret.spot().point), shadow).leading_to(target);
            if secret == Discovery::Glow {
                thing.lift = 40.0 + 8.0 * wave(self.time * 0.4);
            }
            thing
        };
        Discovery::ALL
            .into_iter()
            .filter(is_seen)
            .map(thing)
            .collect()
    }

    fn add_outdoor_things(&self, things: &mut Vec<Thing>) {
        for fixture in FIXTURES.iter() {
            let reach = if fixture.art.folder == Folder::Buildings {
                LARGEST
            } else {
                LARGEST_PROP
            };
            if self.camera.stand(fixture.at, reach).is_some() {
                let shadow = if fixture.shadow > 0.0 {
                    Shadow::OnTheGround
                } else {
                    Shadow::Flat
                };
                things.push(
                    Thing::new(fixture.art.clone(), fixture.at, shadow).leading_to(fixture.target),
                );
            }
        }
        if !self.world.village().is_hill_open {
            things.push(Thing::new(
                art::BARRIER,
                scenery::barrier(),
                Shadow::OnTheGround,
            ));
        }
        for (spot, (item, tile)) in ITEM_SPOTS.into_iter().enumerate() {
            if self.world.has_item_at(spot) {
                things.push(Thing {
                    lift: 9.0 + 5.0 * wave(self.time * 0.5 + f64::from(tile.0) / 7.0),
                    ..Thing::new(item, on_plan(tile.centre()), Shadow::Round(20.0))
                        .leading_to(Some(Target::Item(spot)))
                });
            }
        }
    }

    fn add_furniture(&self, room: Building, things: &mut Vec<Thing>) {
        let stand = |kind, tile: judge::village::Tile| {
            Thing::new(Art::from(kind), on_plan(tile.centre()), Shadow::Round(46.0))
        };
        things.extend(
            map::furnishing(room)
                .iter()
                .map(|&(kind, tile)| stand(kind, tile)),
        );
        let own = self
            .world
            .home()
            .furniture
            .iter()
            .filter(|_| room == Building::Home);
        things.extend(own.filter_map(|piece| {
            Some(Thing {
                is_mirrored: piece.is_flipped,
                touchable: Some(Touchable::Ornament(Ornament::Furniture(piece.kind))),
                ..stand(piece.kind, piece.tile?)
            })
        }));
    }

    /// The walls and the floor, and the stickers in the player's own.
    pub(super) fn draw_room(&mut self, room: Building) {
        let flat = |foot| Standing {
            foot,
            size: 1.0,
            alpha: 1.0,
        };
        self.sprites.draw(
            self.pen,
            &Folder::Rooms.file(room.id()),
            flat(self.camera.origin()),
        );
        let stickers = self.world.home().stickers.iter();
        for (id, spot) in stickers.filter(|_| room == Building::Home) {
            let (foot, ornament) = (
                self.camera.to_screen(wall_on_plan(*spot)),
                Ornament::Sticker(id.clone()),
            );
            if self.selected == Some(&ornament) {
                self.ring(foot, (62.0, 70.0));
            }
            let placing = Placing {
                skew: if spot.0 < 0 { -0.5 } else { 0.5 },
                ..flat(foot).into()
            };
            let rect = self.sprites.draw(self.pen, &Art::sticker(id), placing);
            self.touchables.push((rect, Touchable::Ornament(ornament)));
        }
    }

    /// Marks something as chosen.
    pub(super) fn ring(&self, centre: Xy, (across, down): Xy) {
        let unit = self.camera.scale * (1.0 + 0.05 * wave(self.time));
        self.pen
            .fill_oval(centre, (across * unit, down * unit), 0xff_d23f, 0.35);
        self.pen.stroke(INK, 0.5, 8.0 * unit);
        self.pen.stroke(WHITE, 1.0, 4.5 * unit);
    }

    fn shade(&self, standing: Standing, radius: f64) {
        let radius = radius * self.camera.scale * standing.size;
        self.pen.fill_oval(
            standing.foot,
            (radius, radius * 0.42),
            0x2f_3a55,
            0.18 * standing.alpha,
        );
    }

    fn lifted(&self, standing: Standing, lift: f64) -> Standing {
        let (x, y) = standing.foot;
        let foot = (x, y - lift * self.camera.scale * standing.size);
        Standing { foot, ..standing }
    }

    fn draw_thing(&mut self, thing: Thing, in_focus: &[Xy]) -> Option<()> {
        let mut standing = self.camera.stand(thing.at, LARGEST)?;
        match thing.shadow {
            Shadow::Flat if standing.size < 1.0 => return None,
            Shadow::Round(radius) => self.shade(standing, radius),
            _ => {}
        }
        if let Some(Touchable::Ornament(ornament)) = &thing.touchable
            && self.selected == Some(ornament)
        {
            self.ring(standing.foot, (64.0, 32.0));
        }
        let bounds = self.sprites.bounds(&thing.art, standing);
        let hidden = in_focus
            .iter()
            .filter(|at| at.1 < thing.at.1 && bounds.width > 130.0 * self.camera.scale);
        for &(x, y) in hidden.filter(|_| thing.shadow != Shadow::Flat) {
            // It turns to glass as someone walks behind it.
            let offset = bounds.offset_of(self.camera.to_screen((x, y - 50.0)));
            standing.alpha = standing.alpha.min(limited(3.0 * offset - 1.9, 0.42, 1.0));
        }
        let placing = Placing {
            is_mirrored: thing.is_mirrored,
            is_moving: thing.lift > 0.0,
            ..self.lifted(standing, thing.lift).into()
        };
        let rect = self.sprites.draw(self.pen, &thing.art, placing);
        if thing.art == Prop::Board.into() {
            let forecast = icon(self.world.spell().next().weather.id());
            self.sprites
                .draw(self.pen, &forecast, self.lifted(standing, 69.0));
        }
        self.touchables
            .extend(thing.touchable.map(|touchable| (rect, touchable)));
        Some(())
    }

    fn draw_walker(&mut self, walker: &Walker) -> Option<()> {
        let standing = self.camera.stand(walker.at, LARGEST_PROP)?;
        self.shade(standing, 32.0);
        let placing = Placing {
            pose: walker.pose,
            is_mirrored: walker.faces_left,
            is_moving: walker.is_moving || walker.lift > 0.0,
            ..self.lifted(standing, walker.lift).into()
        };
        let rect = self.sprites.draw_figure(self.pen, &walker.figure, placing);
        let body = Rect {
            left: rect.left + rect.width * 0.12,
            width: rect.width * 0.76,
            ..rect
        };
        let target = match walker.who {
            Who::Player => return None,
            Who::Friend(id) => Target::Friend(id),
            Who::Villager(id) => Target::Villager(id),
        };
        self.touchables.push((body, Touchable::Target(target)));
        Some(())
    }

    pub(super) fn draw_lamplight(&self, walkers: &[Walker]) {
        let strength =
            self.daylight.night.max(0.3) * f64::from(u8::from(self.setting.are_lamps_lit));
        let lamps = FIXTURES.iter().filter(|_| strength > 0.0);
        for (at, (right, down)) in lamps.filter_map(|one| Some((one.at, one.lamp?))) {
            let Some(Standing { foot, size, alpha }) = self.camera.stand(at, LARGEST_PROP) else {
                continue;
            };
            let (unit, alpha) = (self.camera.scale * size, alpha * strength);
            let (x, y) = (foot.0 + right * unit, foot.1 + down * unit);
            self.pen.glow(
                self.lamplight,
                (x, y),
                (78.0 * unit, 78.0 * unit),
                0.85 * alpha,
            );
            if size >= 1.0 {
                let (centre, radii) = ((x, y + 140.0 * unit), (170.0 * unit, 100.0 * unit));
                self.pen.shine(self.lamplight, centre, radii, alpha);
            }
        }
        // The player is never in the dark.
        if let Some(player) = walkers.first().filter(|_| self.daylight.night > 0.0) {
            let (centre, unit) = (
                self.camera.to_screen((player.at.0, player.at.1 - 50.0)),
                self.camera.scale,
            );
            let radii = (230.0 * unit, 190.0 * unit);
            self.pen
                .shine(self.lamplight, centre, radii, self.daylight.night);
        }
    }
}
