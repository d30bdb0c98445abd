//! The picture. A frame is the ground, the sky, whatever stands, the dark, the lights and the weather.

mod air;
pub mod camera;
mod ground;
mod marks;
mod minimap;
mod outlines;
pub mod pen;
mod scenery;
mod sky;
mod sprites;
mod standing;
pub mod walkers;
mod weather;

use judge::village::{Building, Ornament, Position, Target, VillagerId, World};
use web_sys::HtmlCanvasElement;

use crate::art::Setting;
use air::{Air, Daylight};
use camera::{Camera, Sheet, Subject, off_plan};
use ground::{GroundSquares, Palette};
use pen::{Pen, Rect, WHITE, Xy};
use sprites::Sprites;
use walkers::{LastStep, Moment, Walker, Who};
pub use weather::lightning;

/// More would cost frames, and add nothing that can be seen.
const MOST_DENSITY: f64 = 2.0;
/// The radius of a fingertip, in CSS pixels.
const FINGER: f64 = 24.0;
/// How many seconds a room takes to appear.
const DOORWAY: f64 = 0.3;

/// Something in the picture that can be tapped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Touchable {
    Target(Target),
    Ornament(Ornament),
}

/// What a frame needs to know besides the world.
pub struct Viewing<'a> {
    /// In CSS pixels.
    pub size: Xy,
    pub density: f64,
    /// How many seconds have passed since the last frame.
    pub elapsed: f64,
    /// How far the time has gone towards the next step, from 0 to 1.
    pub share: f64,
    /// False when motion is to be reduced.
    pub is_lively: bool,
    pub sheet: Sheet,
    pub selected: Option<&'a Ornament>,
}

impl Viewing<'_> {
    fn pixels(&self) -> Xy {
        let density = self.density.min(MOST_DENSITY);
        (
            (self.size.0 * density).round(),
            (self.size.1 * density).round(),
        )
    }
}

/// All that lasts from one frame to the next.
pub struct Painter {
    pen: Pen,
    minimap: Pen,
    lamplight: Pen,
    mist: Pen,
    sprites: Sprites,
    ground: GroundSquares,
    air: Air,
    pub camera: Camera,
    pub last_step: LastStep,
    /// In seconds.
    pub time: f64,
    /// The room of the last frame, and when the player came into it. `None` before the first.
    scene: Option<(Option<Building>, f64)>,
    cheering_until: f64,
    /// Each with the time when it appeared.
    hearts: Vec<(VillagerId, f64)>,
    /// From the farthest to the nearest.
    touchables: Vec<(Rect, Touchable)>,
    walkers: Vec<Walker>,
}

/// What each part of one frame is drawn with.
struct Frame<'a> {
    pen: &'a Pen,
    lamplight: &'a Pen,
    mist: &'a Pen,
    sprites: &'a mut Sprites,
    touchables: &'a mut Vec<(Rect, Touchable)>,
    camera: &'a Camera,
    world: &'a World,
    room: Option<Building>,
    selected: Option<&'a Ornament>,
    shows_way: bool,
    setting: Setting,
    palette: Palette,
    air: Air,
    daylight: Daylight,
    hour: f64,
    /// In seconds. It stays at 0 when motion is reduced.
    time: f64,
    is_lively: bool,
}

fn setting_of(world: &World) -> Setting {
    let (clock, spell) = (world.village().clock, world.spell());
    Setting {
        season: spell.season,
        has_snow: spell.has_lying_snow(clock.steps),
        are_lamps_lit: clock.is_between(18, 6),
    }
}

impl Painter {
    pub fn new(
        canvas: HtmlCanvasElement,
        minimap: HtmlCanvasElement,
        world: &World,
    ) -> Option<Self> {
        let minimap = Pen::on(minimap)?;
        minimap.resize((320.0, 184.0));
        Some(Self {
            pen: Pen::on(canvas)?,
            minimap,
            lamplight: Pen::soft_spot(0xff_dc82)?,
            mist: Pen::soft_spot(WHITE)?,
            sprites: Sprites::default(),
            ground: GroundSquares::default(),
            air: Air::of(world),
            camera: Camera::default(),
            last_step: LastStep::default(),
            time: 0.0,
            scene: None,
            cheering_until: 0.0,
            hearts: Vec::new(),
            touchables: Vec::new(),
            walkers: Vec::new(),
        })
    }

    /// Whether the last frame had every drawing that it needed.
    pub fn is_complete(&self) -> bool {
        self.scene.is_some() && !self.sprites.is_behind
    }

    /// Whether another frame of the same moment would change nothing.
    pub fn is_showing(&self, viewing: &Viewing) -> bool {
        self.is_complete() && viewing.pixels() == self.camera.size
    }

    pub fn cheer(&mut self) {
        self.cheering_until = self.time + 1.5;
    }

    pub fn float_heart(&mut self, id: VillagerId) {
        self.hearts.push((id, self.time));
    }

    pub fn draw_minimap(&self, world: &World) {
        minimap::draw(&self.minimap, world, Palette::of(setting_of(world)));
    }

    pub fn draw(&mut self, world: &World, viewing: &Viewing) {
        self.time += viewing.elapsed;
        let (now, room, setting) = (
            self.time,
            world.player().body.position.room,
            setting_of(world),
        );
        let time = if viewing.is_lively { now } else { 0.0 };
        self.place_walkers(
            world,
            Moment {
                share: viewing.share,
                time,
                is_cheering: now < self.cheering_until,
            },
        );
        let entered = self.aim_camera(world, viewing);
        self.air
            .ease_to(Air::of(world), (viewing.elapsed * 0.7).min(1.0));
        self.sprites
            .begin_frame(setting, (self.camera.scale, self.camera.wanted_scale));
        self.touchables.clear();
        self.hearts
            .retain(|(_, since)| now - since < marks::HEART_TIME && viewing.is_lively);

        let hour = f64::from(world.village().clock.minute()) / 60.0;
        let mut frame = Frame {
            pen: &self.pen,
            lamplight: &self.lamplight,
            mist: &self.mist,
            sprites: &mut self.sprites,
            touchables: &mut self.touchables,
            camera: &self.camera,
            world,
            room,
            selected: viewing.selected,
            shows_way: viewing.sheet != Sheet::Decorating && !world.is_strolling(),
            setting,
            palette: Palette::of(setting),
            air: self.air,
            daylight: Daylight::at(hour),
            hour,
            time,
            is_lively: viewing.is_lively,
        };
        match room {
            Some(room) => frame.draw_indoors(room, &self.walkers),
            None => frame.draw_outdoors(&mut self.ground, &self.walkers),
        }
        let hearts: Vec<_> = self
            .hearts
            .iter()
            .map(|&(id, since)| (id, now - since))
            .collect();
        frame.draw_marks(&self.walkers, &hearts);
        if viewing.is_lively {
            self.pen.wash(INDOORS, 1.0 - (now - entered) / DOORWAY);
        }
    }

    fn place_walkers(&mut self, world: &World, moment: Moment) {
        let room = world.player().body.position.room;
        let here = world
            .neighbours()
            .filter(|one| one.body.position.room == room);
        self.walkers.clear();
        self.walkers.push(self.last_step.player(world, moment));
        (self.walkers).extend(here.filter_map(|one| self.last_step.villager(world, one, moment)));
        let friends = world.friends_in_sight();
        (self.walkers).extend(friends.map(|one| self.last_step.friend(world, one, moment)));
    }

    /// Gives the time when the player came into this room, or out of the last.
    fn aim_camera(&mut self, world: &World, viewing: &Viewing) -> f64 {
        let (room, density) = (
            world.player().body.position.room,
            viewing.density.min(MOST_DENSITY),
        );
        let size = viewing.pixels();
        let entered = self
            .scene
            .filter(|&(last, _)| last == room)
            .map(|(_, entered)| entered);
        let is_cut = entered.is_none() || size != self.camera.size;
        if size != self.camera.size {
            self.pen.resize(size);
            (self.camera.size, self.camera.density) = (size, density);
        }
        let [player, partner] = [
            Some(Who::Player),
            world.player().talking_to.map(Who::Villager),
        ]
        .map(|who| self.walkers.iter().find(|one| Some(one.who) == who));
        if is_cut || player.is_some_and(|player| player.is_moving) {
            self.camera.pan = (0.0, 0.0);
        }
        let [own, theirs] =
            [player, partner.or(player)].map(|one| one.map_or((0.0, 0.0), |one| one.at));
        let subject = Subject {
            at: (own.0.midpoint(theirs.0), own.1.midpoint(theirs.1)),
            is_indoors: room.is_some(),
            sheet: viewing.sheet,
        };
        let share = if is_cut || !viewing.is_lively {
            1.0
        } else {
            (viewing.elapsed * 6.0).min(1.0)
        };
        self.camera.follow(subject, share);
        self.scene.insert((room, entered.unwrap_or(self.time))).1
    }

    fn in_pixels(&self, (x, y): Xy) -> Xy {
        (x * self.camera.density, y * self.camera.density)
    }

    /// The point of the plan at a place on the page.
    pub fn plan_at(&self, place: Xy) -> Xy {
        self.camera.to_plan(self.in_pixels(place))
    }

    pub fn ground_at(&self, place: Xy) -> Position {
        Position {
            room: self.scene.and_then(|(room, _)| room),
            point: off_plan(self.plan_at(place)),
        }
    }

    /// What is at a place on the page. Small things come first, and are never smaller than a finger.
    pub fn touchable_at(&self, place: Xy) -> Option<Touchable> {
        let (pixel, finger) = (self.in_pixels(place), FINGER * self.camera.density);
        let score = |(rect, touchable): &(Rect, Touchable)| {
            let (centre, offset) = (rect.centre(), rect.offset_of(pixel));
            let offset = offset.min((centre.0 - pixel.0).hypot(centre.1 - pixel.1) / finger);
            let is_large = matches!(
                touchable,
                Touchable::Target(Target::Entrance(_) | Target::Gate | Target::Place(_))
            );
            (offset < 1.05).then(|| (is_large, pen::whole(offset * 100.0), touchable.clone()))
        };
        let best = self
            .touchables
            .iter()
            .filter_map(score)
            .min_by_key(|&(is_large, offset, _)| (is_large, offset));
        best.map(|(.., touchable)| touchable)
    }

    /// The place on the page just above someone's head, if they can be seen.
    pub fn above(&self, who: Who) -> Option<Xy> {
        let walker = self.walkers.iter().find(|walker| walker.who == who)?;
        let standing = self.camera.stand(walker.at, 0.0)?;
        let top = standing.foot.1 - marks::HEAD * self.camera.scale * standing.size;
        Some((
            standing.foot.0 / self.camera.density,
            top / self.camera.density,
        ))
    }
}

/// What lies round a room.
const INDOORS: pen::Colour = 0x4a_3a55;

impl Frame<'_> {
    fn draw_indoors(&mut self, room: Building, walkers: &[Walker]) {
        self.pen.wash(INDOORS, 1.0);
        self.draw_room(room);
        let door = self
            .camera
            .to_screen(camera::on_plan(judge::village::DOOR_MAT.centre()));
        let (width, height) = (128.0 * self.camera.scale, 64.0 * self.camera.scale);
        let mat = Rect {
            left: door.0 - width / 2.0,
            top: door.1 - height / 2.0,
            width,
            height,
        };
        self.touchables.push((mat, Touchable::Target(Target::Exit)));
        self.draw_destinations();
        self.draw_standing(walkers);
    }

    fn draw_outdoors(&mut self, ground: &mut GroundSquares, walkers: &[Walker]) {
        ground.draw(self.pen, self.camera, self.palette, self.sprites);
        self.draw_wet_ground();
        self.draw_sky();
        self.draw_destinations();
        self.draw_standing(walkers);
        self.draw_drifting();
        self.draw_fog();
        let darkness = f64::from(self.world.darkness()) / 100.0;
        let (colour, alpha) = self.air.wash(self.daylight, darkness);
        self.pen.wash(colour, alpha);
        self.draw_lamplight(walkers);
        self.draw_falling();
    }
}
