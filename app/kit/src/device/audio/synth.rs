//! A tiny synthesiser: a sound is a sum of fading tones and bands of noise.

use std::f32::consts::PI;

/// The native rate of most tablets, which then need not resample.
pub const SAMPLE_RATE: f32 = 48_000.0;
/// A voice ends once it has faded to this share of its peak (−60 dB).
const SILENCE: f32 = 0.001;
/// How wide a band of noise is, as the filter's damping.
const NOISE_WIDTH: f32 = 0.7;

pub struct Sound(pub &'static [Voice]);

/// One tone or band of noise. Pitches are in hertz and times in seconds.
#[derive(Clone, Copy)]
#[must_use]
pub struct Voice {
    is_noise: bool,
    pitch: f32,
    end_pitch: f32,
    start: f32,
    attack: f32,
    fade: f32,
    gain: f32,
}

impl Voice {
    pub const fn tone(pitch: f32) -> Self {
        Self {
            is_noise: false,
            pitch,
            end_pitch: pitch,
            start: 0.0,
            attack: 0.001,
            fade: 0.5,
            gain: 0.1,
        }
    }

    /// Noise centred on `pitch`, which must stay under 7 kHz for the filter to be stable.
    pub const fn noise(pitch: f32) -> Self {
        Self {
            is_noise: true,
            ..Self::tone(pitch)
        }
    }

    pub const fn gliding_to(self, end_pitch: f32) -> Self {
        Self { end_pitch, ..self }
    }

    pub const fn at(self, start: f32) -> Self {
        Self { start, ..self }
    }

    pub const fn swelling(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub const fn fading(self, fade: f32) -> Self {
        Self { fade, ..self }
    }

    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    /// One resonator serves both kinds: undamped it is a sine, and fed with noise it is a filter.
    fn add_to(&self, samples: &mut [f32]) {
        let step_for = |pitch: f32| 2.0 * sine(PI * pitch / SAMPLE_RATE);
        let per_sample = |ratio: f32, seconds: f32| ratio.powf(1.0 / (seconds * SAMPLE_RATE));
        let mut step = step_for(self.pitch);
        let glide = per_sample(step_for(self.end_pitch) / step, self.attack + self.fade);
        let (rise, fall) = (
            self.gain / (self.attack * SAMPLE_RATE),
            per_sample(SILENCE, self.fade),
        );
        let (mut low, mut band) = (0.0, if self.is_noise { 0.0 } else { 1.0 });
        let (mut level, mut noise) = (0.0, self.start.to_bits() | 1);

        let attack = to_samples(self.attack);
        let span = &mut samples[to_samples(self.start)..to_samples(self.end())];
        for (index, sample) in span.iter_mut().enumerate() {
            low += step * band;
            let drive = if self.is_noise {
                next_noise(&mut noise) - NOISE_WIDTH * band
            } else {
                0.0
            };
            band += step * (drive - low);
            level = if index < attack {
                level + rise
            } else {
                level * fall
            };
            *sample += band * level;
            step *= glide;
        }
    }

    fn end(&self) -> f32 {
        self.start + self.attack + self.fade
    }
}

impl Sound {
    pub fn render(&self) -> Vec<f32> {
        let length = self.0.iter().map(|voice| to_samples(voice.end())).max();
        let mut samples = vec![0.0; length.unwrap_or(1)];
        for voice in self.0 {
            voice.add_to(&mut samples);
        }
        samples
    }
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "short and positive"
)]
fn to_samples(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE) as usize
}

/// Exact enough up to a quarter turn. `f32::sin` would add 3 KB to every page, for larger angles.
fn sine(angle: f32) -> f32 {
    let nest = |inner: f32, divisor: f32| 1.0 - angle * angle / divisor * inner;
    angle * [72.0, 42.0, 20.0, 6.0].into_iter().fold(1.0, nest)
}

/// White noise from −1 to 1, by xorshift.
fn next_noise(state: &mut u32) -> f32 {
    *state ^= *state << 13;
    *state ^= *state >> 17;
    *state ^= *state << 5;
    f32::from((*state >> 16) as u16) / 32_768.0 - 1.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_has_its_pitch_and_gain_and_fades_out() {
        const TONE: Voice = Voice::tone(440.0).at(0.5).fading(1.0).gain(0.25);
        let samples = Sound(&[TONE]).render();
        let (before, tone) = samples.split_at(24_000);
        assert!(before.iter().all(|&sample| sample == 0.0));

        let crossings = tone[..48_000]
            .windows(2)
            .filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0);
        assert!(crossings.count().abs_diff(440) <= 1);
        let peak = |samples: &[f32]| samples.iter().fold(0.0, |peak, s| s.abs().max(peak));
        assert!((0.24..0.26).contains(&peak(tone)));
        assert!(peak(&tone[47_800..]) < 0.001);
    }
}
