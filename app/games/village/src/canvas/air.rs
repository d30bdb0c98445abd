//! The light and the weather as they look, which ease from one spell into the next.

use judge::village::{Weather, World};

use super::pen::{Colour, between, blend};

/// Each runs from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Air {
    pub cloud: f64,
    pub rain: f64,
    pub storm: f64,
    pub fog: f64,
    pub snow: f64,
}

/// How the sky and the land are lit at one hour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Daylight {
    /// At the top, and at the horizon.
    pub sky: [Colour; 2],
    /// What is washed over the land, and how strongly.
    pub tint: (Colour, f64),
    /// How far the stars and the lamps have come out.
    pub night: f64,
}

const fn light(sky: [Colour; 2], tint: (Colour, f64), night: f64) -> Daylight {
    Daylight { sky, tint, night }
}

const NIGHT: Daylight = light([0x1d_2166, 0x5a_55b0], (0x16_3cc8, 0.27), 1.0);
const DAY: Daylight = light([0x6f_c3f7, 0xd9_f3ff], (0xff_e9b0, 0.0), 0.0);
const HOURS: [(f64, Daylight); 9] = [
    (0.0, NIGHT),
    (3.5, NIGHT),
    (5.2, light([0x8a_8ee0, 0xff_c9c0], (0xc8_78c8, 0.2), 0.35)),
    (6.5, light([0x9c_ccf5, 0xff_ecc8], (0xff_c0a0, 0.12), 0.0)),
    (8.0, DAY),
    (16.0, DAY),
    (18.2, light([0xe8_86b0, 0xff_cf7a], (0xff_7a3c, 0.22), 0.1)),
    (20.0, light([0x46_3f9c, 0xd8_84ae], (0x3c_30b0, 0.34), 0.85)),
    (22.0, NIGHT),
];

impl Daylight {
    pub fn at(hour: f64) -> Self {
        let later = HOURS.iter().position(|&(from, _)| from > hour);
        let Some([(from, before), (until, after)]) =
            later.and_then(|later| HOURS[later.checked_sub(1)?..].first_chunk().copied())
        else {
            return NIGHT;
        };
        let share = (hour - from) / (until - from);
        Self {
            sky: [0, 1].map(|part| blend(before.sky[part], after.sky[part], share)),
            tint: (
                blend(before.tint.0, after.tint.0, share),
                between(before.tint.1, after.tint.1, share),
            ),
            night: between(before.night, after.night, share),
        }
    }
}

impl Air {
    pub fn of(world: &World) -> Self {
        let spell = world.spell();
        let faded_in = f64::from(spell.strength_at(world.village().clock.steps)) / 100.0;
        // Even the weakest weather must be plain to a child.
        let amount = faded_in.sqrt();
        let only = |kinds: &[Weather]| {
            if kinds.contains(&spell.weather) {
                amount
            } else {
                0.0
            }
        };
        Self {
            cloud: amount - only(&[Weather::Clear]),
            rain: only(&[Weather::Rain, Weather::Storm]),
            storm: only(&[Weather::Storm]),
            fog: only(&[Weather::Fog]),
            snow: only(&[Weather::Snow]),
        }
    }

    pub fn ease_to(&mut self, other: Self, share: f64) {
        *self = Self {
            cloud: between(self.cloud, other.cloud, share),
            rain: between(self.rain, other.rain, share),
            storm: between(self.storm, other.storm, share),
            fog: between(self.fog, other.fog, share),
            snow: between(self.snow, other.snow, share),
        };
    }

    /// The one wash that has the effect of the hour's tint, the weather and the dark in turn.
    pub fn wash(self, daylight: Daylight, darkness: f64) -> (Colour, f64) {
        let by_day = 1.0 - 0.7 * daylight.night;
        let layers = [
            (0xee_f0f6, 0.34 * self.fog),
            (
                0x4d_5a80,
                by_day
                    * (0.1 * self.cloud + 0.1 * self.rain + 0.14 * self.storm)
                    * (1.0 - self.fog - self.snow).max(0.0),
            ),
            daylight.tint,
            (0x10_1450, darkness),
        ];
        layers
            .into_iter()
            .fold((0, 0.0), |(under, below), (over, above)| {
                let alpha = above + below * (1.0 - above);
                (blend(under, over, above / alpha.max(1e-6)), alpha)
            })
    }
}
