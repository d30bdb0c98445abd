//! A shot as pictures, for any moment of it. The steps are the judge's; this fills in between them.

use std::mem::discriminant;

use judge::Millis;
use judge::alkkagi::numbers::{FASTEST, RADIUS, SETTLING_TIME, STEP};
use judge::alkkagi::{Board, Happening, Point, Shot, Slide, Stone};

const TOPPLING: f64 = SETTLING_TIME as f64;
/// How far a stone flies past the edge: at the least, and more at full speed.
const OVERSHOOT: (f64, f64) = (26.0, 50.0);
const SPARK: f64 = 220.0;
const RIPPLE: f64 = 380.0;
/// How long a stone winces after a hit.
const WINCE: f64 = 260.0;
/// A gentler hit makes no spark.
const SPARK_SPEED: f64 = 120.0;

#[derive(Clone, PartialEq)]
pub struct Film {
    /// The stones on the board before the first step, and after each.
    frames: Vec<Vec<Stone>>,
    /// Each with the time of the end of its step.
    cues: Vec<(Millis, Happening)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drawn {
    pub stone: Stone,
    /// From 0 on the board to 1 when it is gone.
    pub fall: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Burst {
    pub number: usize,
    pub kind: &'static str,
    pub at: Point,
    /// From 0 to 1.
    pub age: f64,
}

impl Film {
    pub fn of(board: &Board, shot: Shot) -> Self {
        let (mut slide, mut cues) = (Slide::new(board, shot), Vec::new());
        let mut frames = vec![board.stones.clone()];
        while !slide.is_over() {
            let time = slide.time() + STEP;
            slide.step(&mut |happening| cues.push((time, happening)));
            frames.push(slide.stones().map(|(stone, _)| stone).collect());
        }
        Self { frames, cues }
    }

    pub fn stones(&self, time: f64) -> Vec<Drawn> {
        let steps = (time / f64::from(STEP)).max(0.0);
        let index = self.frame_at(time);
        let fallen = self
            .cues
            .iter()
            .filter_map(|&(when, happening)| match happening {
                Happening::Fell { stone, velocity } => Some((f64::from(when), stone, velocity)),
                _ => None,
            });
        let next = self.frames.get(index + 1).into_iter().flatten().copied();
        let next = next.chain(fallen.clone().map(|(_, stone, _)| stone));
        let between = |&(mut stone): &Stone| {
            if let Some(later) = next.clone().find(|other| other.id == stone.id) {
                stone.at = stone.at + (later.at - stone.at) * steps.fract();
            }
            Drawn { stone, fall: 0.0 }
        };
        let toppling = |(when, mut stone, velocity): (f64, Stone, Point)| {
            let fall = (time - when) / TOPPLING;
            let flight = OVERSHOOT.0 + OVERSHOOT.1 * velocity.length() / FASTEST;
            stone.at = stone.at + velocity.with_length(flight * fall * (2.0 - fall));
            (0.0..1.0).contains(&fall).then_some(Drawn { stone, fall })
        };
        let standing = self.frames[index].iter().map(between);
        standing
            .chain(fallen.clone().filter_map(toppling))
            .collect()
    }

    /// How a stone looks just now, unless the shot is nothing to it. The style sheet has the faces.
    pub fn face(&self, time: f64, drawn: Drawn) -> Option<&'static str> {
        let Drawn { stone, fall } = drawn;
        let place_at = |time: f64| {
            let frame = &self.frames[self.frame_at(time)];
            Some(frame.iter().find(|other| other.id == stone.id)?.at)
        };
        let past = self.cues.iter().filter(|cue| f64::from(cue.0) <= time);
        let mut reactions = past.filter_map(|&(when, happening)| match happening {
            Happening::Hit { at, .. } if time - f64::from(when) < WINCE => {
                (place_at(when.into())?.distance(at) < 2.0 * RADIUS).then_some("ouch")
            }
            Happening::Fell { stone: lost, .. } if lost.owner == stone.owner => Some("scared"),
            Happening::Fell { .. } => Some("cheering"),
            _ => None,
        });
        let is_sliding = place_at(time) != place_at(time + f64::from(STEP));
        match reactions.next_back() {
            _ if fall > 0.0 => Some("screaming"),
            None if is_sliding => Some("whee"),
            reaction => reaction,
        }
    }

    /// The last stone to have gone over the edge by `time`, and when it did.
    pub fn last_fall(&self, time: f64) -> Option<(f64, Stone)> {
        self.cues
            .iter()
            .rev()
            .find_map(|&(when, happening)| match happening {
                Happening::Fell { stone, .. } if f64::from(when) <= time => {
                    Some((when.into(), stone))
                }
                _ => None,
            })
    }

    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "it saturates"
    )]
    fn frame_at(&self, time: f64) -> usize {
        ((time / f64::from(STEP)) as usize).min(self.frames.len() - 1)
    }

    pub fn bursts(&self, time: f64) -> Vec<Burst> {
        let burst = |(number, &(when, happening)): (usize, &(Millis, Happening))| {
            let (kind, at, lasting) = match happening {
                Happening::Hit { at, speed, .. } if speed > SPARK_SPEED => ("spark", at, SPARK),
                Happening::Shockwave { at } => ("ripple", at, RIPPLE),
                Happening::Fell { stone, .. } => ("puff", stone.at, TOPPLING),
                Happening::Hit { .. } => return None,
            };
            let age = (time - f64::from(when)) / lasting;
            (0.0..1.0).contains(&age).then_some(Burst {
                number,
                kind,
                at,
                age,
            })
        };
        self.cues.iter().enumerate().filter_map(burst).collect()
    }

    /// What sounds after `from` and up to `to`. Only the hardest hit does, or it would be too loud.
    pub fn heard(&self, from: f64, to: f64) -> Vec<Happening> {
        let is_due = |when: Millis| from < f64::from(when) && f64::from(when) <= to;
        let cues = self.cues.iter().filter(|&&(when, _)| is_due(when));
        let force = |happening: &Happening| match happening {
            Happening::Hit { speed, .. } => *speed,
            _ => 0.0,
        };
        let mut heard: Vec<Happening> = Vec::new();
        for &(_, happening) in cues {
            let is_alike =
                |other: &&mut Happening| discriminant(*other) == discriminant(&happening);
            match heard.iter_mut().find(is_alike) {
                Some(alike) if force(&happening) > force(alike) => *alike = happening,
                Some(_) => {}
                None => heard.push(happening),
            }
        }
        heard
    }
}

#[cfg(test)]
mod tests {
    use judge::alkkagi::{Practice, SEATS, Velocity};
    use judge::{Game, Seed};

    use super::*;

    /// Stone 3 takes stone 10, straight ahead of it.
    fn film() -> (Film, Board) {
        let view = Practice::new(&SEATS, &(), Seed::from(1))
            .unwrap()
            .view(None);
        let shot = view.turn.shot(3, Velocity(0, -900));
        let landing = Slide::new(&view.board, shot).finish(&mut |_| {});
        (Film::of(&view.board, shot), landing)
    }

    #[test]
    fn at_any_refresh_rate_a_stone_moves_in_every_frame_and_lands_where_the_judge_has_it() {
        let (film, landing) = film();
        for hertz in [30.0, 60.0, 144.0] {
            let y = |frame: u8| {
                film.stones(f64::from(frame) * 1_000.0 / hertz)[3]
                    .stone
                    .at
                    .y
            };
            assert!((0..10).all(|frame| y(frame + 1) < y(frame)));
        }
        let last = film.stones(9_000.0);
        assert_eq!(last.len(), 13);
        for (drawn, stone) in last.iter().zip(&landing.stones) {
            assert!(drawn.stone.at.distance(stone.at) < 1e-6);
        }
    }

    #[test]
    fn stones_enjoy_a_slide_wince_at_a_hit_and_take_sides_over_a_fall() {
        let (film, _) = film();
        let faces = |id| {
            let face = |time: u16| {
                let drawn = film
                    .stones(time.into())
                    .into_iter()
                    .find(|drawn| drawn.stone.id == id)?;
                film.face(time.into(), drawn)
            };
            let mut faces: Vec<_> = (0..3_000).filter_map(face).collect();
            faces.dedup();
            faces
        };
        assert_eq!(faces(3)[..2], ["whee", "ouch"]);
        assert_eq!(faces(10).last(), Some(&"screaming"));
        assert_eq!([faces(0), faces(13)], [["cheering"], ["scared"]]);
    }

    #[test]
    fn a_stone_topples_without_a_jump_and_each_thing_is_heard_once() {
        let (film, _) = film();
        let place = |time: u16| {
            film.stones(time.into())
                .into_iter()
                .find(|drawn| drawn.stone.id == 10)
        };
        let path: Vec<Drawn> = (0..3_000).map_while(place).collect();
        assert!(
            path.windows(2)
                .all(|pair| pair[0].stone.at.distance(pair[1].stone.at) < 1.0)
        );
        assert!(path.last().unwrap().fall > 0.99);
        let frames = (0..300).map(|frame| f64::from(frame) * 10.0);
        assert_eq!(
            frames
                .flat_map(|time| film.heard(time, time + 10.0))
                .count(),
            2
        );
    }
}
