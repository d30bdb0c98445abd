//! Tunes, written as phrases of eight beats.

use kit::device::audio::Voice;

const BEATS: usize = 8;
pub const PHRASE_MS: u32 = 3_200;
/// In seconds.
const BEAT: f32 = 0.4;
const MIDDLE_C: f32 = 261.63;
/// A beat with no new note.
pub const REST: i8 = i8::MIN;

/// So many semitones from middle C.
const fn pitch(mut semitones: i8) -> f32 {
    let mut pitch = MIDDLE_C / 2.0;
    while semitones > -12 {
        (pitch, semitones) = (pitch * 1.059_463, semitones - 1);
    }
    pitch
}

/// Eight beats of melody over two bass notes. A note rings for `ring` seconds.
pub const fn phrase(melody: [i8; BEATS], bass: [i8; 2], ring: f32) -> [Voice; BEATS + 2] {
    let mut voices = [Voice::tone(MIDDLE_C).fading(0.01).gain(0.0); BEATS + 2];
    let (mut beat, mut at) = (0, 0.0);
    while beat < BEATS {
        if melody[beat] != REST {
            let note = Voice::tone(pitch(melody[beat])).at(at);
            voices[beat] = note.swelling(0.01).fading(ring).gain(0.03);
        }
        if beat % 4 == 0 {
            let note = Voice::tone(pitch(bass[beat / 4])).at(at);
            voices[BEATS + beat / 4] = note.swelling(0.04).fading(2.2).gain(0.028);
        }
        (beat, at) = (beat + 1, at + BEAT);
    }
    voices
}
