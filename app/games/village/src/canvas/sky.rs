//! The sky, and the hills that part it from the ground.

use std::f64::consts::PI;

use super::Frame;
use super::pen::{Colour, WHITE, Xy, blend, scatter, wave};

impl Frame<'_> {
    fn sky_height(&self) -> f64 {
        self.camera.horizon(self.camera.size.0 / 2.0)
    }

    pub(super) fn draw_sky(&mut self) {
        let (pen, air) = (self.pen, self.air);
        let grey = blend(
            blend(0xc3_ccdc, 0x6b_7394, air.storm),
            0x3a_3e6e,
            self.daylight.night,
        );
        let colours = self
            .daylight
            .sky
            .map(|colour| blend(colour, grey, 0.75 * air.cloud));
        self.trace_band(|_| f64::MAX);
        pen.fill_fading(colours, self.sky_height());
        self.draw_stars();
        self.draw_sun_and_moon(colours[0]);
        self.draw_clouds(blend(grey, WHITE, 0.45 - 0.4 * air.storm));
        let drift = self.camera.origin().0 / self.camera.scale;
        for (haze, height, length) in [(0.62, 74.0, 620.0), (0.3, 40.0, 430.0)] {
            let along = |x: f64| (x / self.camera.scale - drift * (0.8 - haze) / 2.0) / length;
            let swell = |x| 1.0 + 0.3 * wave(along(x)) + 0.16 * wave(2.3 * along(x) + haze);
            self.trace_band(|x| height * swell(x) * self.camera.scale);
            pen.fill(blend(self.palette.tufts, colours[1], haze), 1.0);
        }
    }

    /// The band that rises from the horizon by so much at each x.
    fn trace_band(&self, rise: impl Fn(f64) -> f64) {
        const POINTS: i32 = 48;
        let across =
            (0..=POINTS).map(|point| self.camera.size.0 * f64::from(point) / f64::from(POINTS));
        let top = across
            .clone()
            .map(|x| (x, (self.camera.horizon(x) - rise(x)).max(0.0)));
        let bottom = across.rev().map(|x| (x, self.camera.horizon(x)));
        self.pen.begin();
        self.pen.line(&top.chain(bottom).collect::<Vec<_>>());
    }

    fn draw_stars(&self) {
        let clearness = (self.daylight.night - 0.3) / 0.7 * (1.0 - self.air.cloud);
        if clearness <= 0.0 {
            return;
        }
        self.pen.begin();
        for star in 0..60 {
            let centre = (
                scatter(star, 1) * self.camera.size.0,
                scatter(star, 2) * self.sky_height() * 0.8,
            );
            let twinkle = 1.0 + 0.35 * wave(self.time * 0.4 + scatter(star, 3));
            self.pen.dot(
                centre,
                (0.9 + 1.3 * scatter(star, 4)) * twinkle * self.camera.density,
            );
        }
        self.pen.fill(0xff_f8d8, clearness);
    }

    /// Where something that is up for these hours is now. `None` once it has set.
    fn arc(&self, rises: f64, hours: f64) -> Option<Xy> {
        let share = (self.hour - rises).rem_euclid(24.0) / hours;
        let height = self.sky_height() * (0.84 - 0.42 * (share * PI).sin().abs().sqrt());
        (share < 1.0).then_some((self.camera.size.0 * (0.06 + 0.88 * share), height))
    }

    fn draw_sun_and_moon(&self, sky: Colour) {
        let (pen, size) = (
            self.pen,
            self.sky_height().min(self.camera.size.0 / 3.0) * 0.15,
        );
        let clearness = 1.0 - 0.7 * self.air.cloud - 0.3 * self.air.rain;
        if let Some(sun) = self.arc(4.8, 14.8) {
            let colour = blend(0xff_e066, 0xff_8a4d, self.daylight.tint.1 * 4.0);
            pen.fill_oval(sun, (size * 1.9, size * 1.9), 0xff_f3b8, 0.25 * clearness);
            pen.fill_oval(sun, (size * 1.4, size * 1.4), 0xff_f3b8, 0.4 * clearness);
            pen.fill_oval(sun, (size, size), colour, clearness);
        }
        if let Some((x, y)) = self.arc(19.6, 9.2) {
            pen.fill_oval((x, y), (size * 1.6, size * 1.6), WHITE, 0.14 * clearness);
            pen.fill_oval((x, y), (size, size), 0xff_fbd0, clearness);
            pen.begin();
            for (right, down, radius) in [(-0.35, -0.2, 0.2), (0.3, 0.35, 0.26), (0.3, -0.45, 0.12)]
            {
                pen.dot((x + right * size, y + down * size), radius * size);
            }
            pen.fill(blend(0xf0_dc96, sky, 0.15), clearness);
        }
    }

    fn draw_clouds(&self, overcast: Colour) {
        let (pen, size) = (self.pen, self.sky_height() * 0.13);
        let lit = blend(
            blend(WHITE, self.daylight.sky[1], 0.3),
            0x77_74c0,
            self.daylight.night * 0.8,
        );
        let span = self.camera.size.0 + 10.0 * size;
        for cloud in 0..12 {
            let alpha = if cloud < 4 {
                0.92
            } else {
                0.92 * self.air.cloud
            };
            if alpha < 0.02 {
                break;
            }
            let size = size * (0.7 + 0.6 * scatter(cloud, 5)) * (1.0 + 0.4 * self.air.cloud);
            let drift = self.time * 0.004 * (1.0 + scatter(cloud, 6));
            let x = (f64::from(cloud) * 0.27 + drift).fract() * span - 4.0 * size;
            let y = self.sky_height() * (0.18 + 0.36 * scatter(cloud, 7));
            pen.begin();
            pen.oval((x, y + 0.35 * size), (2.3 * size, 0.55 * size));
            pen.dot((x - 0.8 * size, y), 0.75 * size);
            pen.dot((x + 0.35 * size, y - 0.2 * size), size);
            pen.fill(blend(lit, overcast, self.air.cloud), alpha);
        }
    }
}
