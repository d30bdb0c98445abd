//! What falls, drifts, flashes and glints. Each particle's place follows from the time alone.

use judge::village::map::Ground;
use judge::village::{Season, Tile};

use super::Frame;
use super::camera::{off_plan, on_plan};
use super::outlines::ground_at;
use super::pen::{WHITE, Xy, blend, scatter, wave, whole};

/// One flash of lightning falls in each stretch of so many seconds.
const LIGHTNING_EVERY: f64 = 9.0;

/// The number of the latest flash, and how many seconds ago it came.
pub fn lightning(time: f64) -> (i32, f64) {
    let stretch = whole((time / LIGHTNING_EVERY).floor());
    (
        stretch,
        time - (f64::from(stretch) + 0.6 * scatter(stretch, 9)) * LIGHTNING_EVERY,
    )
}

impl Frame<'_> {
    /// Puddles and ripples, which lie under whatever stands.
    pub(super) fn draw_wet_ground(&self) {
        let (pen, unit) = (self.pen, self.camera.scale);
        let glints = self.spots_on(Ground::Water, 0.6);
        pen.begin();
        for &((x, y), roll) in &glints {
            let turn = self.time * 0.25 + roll * 20.0;
            let (x, half) = (
                x + 10.0 * unit * wave(turn / 2.0),
                (9.0 + 7.0 * wave(turn)) * unit,
            );
            pen.line(&[(x - half, y), (x + half, y)]);
        }
        pen.stroke(WHITE, 0.75, 3.5 * unit);
        if self.air.rain < 0.02 {
            return;
        }
        let puddles = [Ground::Road, Ground::Paving]
            .map(|ground| self.spots_on(ground, 0.13))
            .concat();
        pen.begin();
        for &((x, y), roll) in &puddles {
            let size = (22.0 + 90.0 * roll) * unit * self.air.rain;
            pen.oval((x, y), (size, size * 0.42));
            pen.oval((x + size * 0.6, y + size * 0.22), (size * 0.6, size * 0.28));
        }
        pen.fill(0x9c_cdee, 0.8);
        pen.begin();
        for &(centre, roll) in puddles.iter().chain(&glints) {
            let size = (self.time * 1.3 + roll * 50.0).fract() * 16.0 * unit;
            pen.oval(centre, (size, size * 0.42));
        }
        pen.stroke(WHITE, 0.6 * self.air.rain, 1.6 * unit);
    }

    /// Where this share of the tiles of a kind are on the screen, each with a number below the share.
    fn spots_on(&self, ground: Ground, share: f64) -> Vec<(Xy, f64)> {
        let (camera, (width, height)) = (self.camera, self.camera.size);
        let corners = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)];
        let [left, top, right, bottom] =
            corners.map(|corner| off_plan(camera.to_plan(corner)).tile());
        let tiles =
            (top.1 - 1..=bottom.1).flat_map(|y| (left.0 - 1..=right.0).map(move |x| Tile(x, y)));
        let spot = |tile: Tile| {
            let roll = scatter(tile.0.into(), i32::from(tile.1) + 500);
            let (x, y) = camera.to_screen(on_plan(tile.centre()));
            let is_seen = (-40.0..width + 40.0).contains(&x)
                && (camera.horizon(x) + 14.0..height + 20.0).contains(&y);
            (roll < share && is_seen).then_some(((x, y), roll))
        };
        tiles
            .filter(|&tile| ground_at(tile) == ground)
            .filter_map(spot)
            .collect()
    }

    /// Particles that move at this speed, in units of the plan a second, and slide with the ground.
    /// `count` is for a tablet's screen. Each comes with a number from 0 to 1 of its own.
    fn particles(
        &self,
        count: f64,
        speed: Xy,
        sway: f64,
    ) -> impl Iterator<Item = (Xy, f64)> + use<> {
        let ((width, height), unit, origin) =
            (self.camera.size, self.camera.scale, self.camera.origin());
        let count = count * (width * height / (unit * unit) / 1_600_000.0).min(1.3);
        let time = self.time;
        (0..whole(count) * i32::from(self.is_lively)).map(move |number| {
            let roll = scatter(number, 11);
            let travel = time * (0.7 + 0.6 * roll) * unit;
            let x = scatter(number, 12) * width + origin.0 + travel * speed.0;
            let y = scatter(number, 13) * height + origin.1 + travel * speed.1;
            let swing = |rate: f64| sway * unit * wave(time * rate + roll * 9.0);
            (
                (
                    (x + swing(0.23)).rem_euclid(width),
                    (y + swing(0.31) / 2.0).rem_euclid(height),
                ),
                roll,
            )
        })
    }

    /// Leaves and petals, which the dark should dim.
    pub(super) fn draw_drifting(&self) {
        let (count, colour) = match self.setting.season {
            Season::Spring => (16.0, 0xff_c4d8),
            Season::Autumn => (22.0, 0xf0_8a3c),
            _ => return,
        };
        self.pen.begin();
        for (centre, roll) in self.particles(count * (1.0 - self.air.rain), (46.0, 52.0), 36.0) {
            let turn = 0.35 + 0.65 * wave(self.time * 0.5 + roll * 7.0).abs();
            self.pen.oval(
                centre,
                (9.0 * self.camera.scale * turn, 5.5 * self.camera.scale),
            );
        }
        self.pen.fill(colour, 0.95);
    }

    pub(super) fn draw_fog(&self) {
        let (width, height) = self.camera.size;
        for bank in (0..5).filter(|_| self.air.fog > 0.02) {
            let drift = self.time * 0.008 * (1.0 + scatter(bank, 14))
                + self.camera.origin().0 / width / 2.0;
            let x = ((f64::from(bank) * 0.43 + drift).rem_euclid(1.0) * 2.0 - 0.5) * width;
            let centre = (x, height * (0.2 + 0.18 * f64::from(bank)));
            self.pen.glow(
                self.mist,
                centre,
                (width * 0.5, height * 0.14),
                0.85 * self.air.fog,
            );
        }
    }

    /// What shows bright against the dark.
    pub(super) fn draw_falling(&self) {
        let (pen, air, unit) = (self.pen, self.air, self.camera.scale);
        let slant = -0.14 - 0.3 * air.storm;
        pen.begin();
        for ((x, y), roll) in self.particles(
            air.rain * (170.0 + 40.0 * air.storm),
            (-300.0, 1_100.0),
            0.0,
        ) {
            let length = (28.0 + 22.0 * roll) * unit;
            pen.line(&[(x, y), (x + slant * length, y + length)]);
        }
        let rain = blend(0x5f_a8f0, 0xe4_f2ff, self.daylight.night);
        // Hundreds of round ends would cost a tenth of a frame.
        pen.context.set_line_cap("butt");
        pen.stroke(rain, 0.75, 3.0 * unit);
        self.draw_splashes();
        pen.context.set_line_cap("round");

        pen.begin();
        for (centre, roll) in self.particles(air.snow * 130.0, (-16.0, 80.0), 22.0) {
            pen.dot(centre, (3.0 + 4.0 * roll) * unit);
        }
        pen.stroke(0x9f_b4d8, 0.5, 2.0 * unit);
        pen.fill(WHITE, 1.0);

        let is_warm = self.setting.season != Season::Winter;
        let glow = self.daylight.night * (1.0 - air.rain) * f64::from(u8::from(is_warm));
        for (centre, roll) in self.particles(if glow > 0.4 { 18.0 } else { 0.0 }, (6.0, -5.0), 60.0)
        {
            let alpha = (glow - 0.4) * (1.0 + wave(self.time * 0.35 + roll * 5.0));
            pen.glow(self.lamplight, centre, (16.0 * unit, 16.0 * unit), alpha);
            pen.fill_oval(centre, (2.6 * unit, 2.6 * unit), 0xf6_ffb0, alpha);
        }
        self.draw_lightning();
    }

    fn draw_splashes(&self) {
        let (unit, (width, height)) = (self.camera.scale, self.camera.size);
        self.pen.begin();
        for splash in 0..whole(22.0 * self.air.rain) * i32::from(self.is_lively) {
            let age = self.time * 3.0 + scatter(splash, 15);
            let (round, size) = (whole(age.floor()), (3.0 + 9.0 * age.fract()) * unit);
            let (x, y) = (
                scatter(round, splash) * width,
                (0.35 + 0.65 * scatter(splash, round)) * height,
            );
            self.pen
                .line(&[(x - size, y - size), (x - size / 2.0, y - size / 3.0)]);
            self.pen
                .line(&[(x + size, y - size), (x + size / 2.0, y - size / 3.0)]);
        }
        self.pen.stroke(WHITE, 0.7, 2.0 * unit);
    }

    /// One soft flash, well below the rate that can harm.
    fn draw_lightning(&self) {
        let (number, age) = lightning(self.time);
        if !self.is_lively || self.air.storm < 0.3 || !(0.0..0.45).contains(&age) {
            return;
        }
        let (x, brightness) = (
            (0.15 + 0.7 * scatter(number, 16)) * self.camera.size.0,
            1.0 - age / 0.45,
        );
        let drop = self.camera.horizon(x) * 0.8;
        let bends = [
            (0.0, 0.0),
            (-0.14, 0.36),
            (0.04, 0.4),
            (-0.1, 0.7),
            (0.02, 0.72),
            (-0.12, 1.0),
        ];
        self.pen.wash(WHITE, 0.3 * brightness);
        self.pen.begin();
        self.pen
            .line(&bends.map(|(right, down)| (x + right * drop, down * drop)));
        self.pen
            .stroke(0xff_f3a0, brightness, 6.0 * self.camera.scale);
    }
}
