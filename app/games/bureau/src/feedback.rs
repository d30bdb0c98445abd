//! What is heard and felt: a sound for each event, the ambience, vibration and reading aloud.

use gloo::timers::callback::Interval;
use judge::bureau::{Cause, Direction, Effects, Event, Gauge, Kind, Stage, Turn};
use kit::device::audio::{self, Sound};
use kit::device::vibration;
use kit::i18n::texts;
use kit::voice::use_voice;
use leptos::prelude::*;
use play::hosting::Notice;
use play::sounds::{BOO, TUNE};

use crate::table::{Table, memo};
use crate::{council, sounds, words};

texts! {
    READING: "{0}. {1} Left: {2}. Right: {3}.", "{0}. {1} 왼쪽은, {2}. 오른쪽은, {3}.";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vibration {
    SwipeTick,
    StampSuccess,
    ChainReaction,
    CrisisHit,
}

impl Vibration {
    /// Only the last that applies is felt.
    pub fn of(turn: &Turn) -> Option<Self> {
        let direction = turn.handling.direction();
        let effects = direction.map_or_else(Effects::default, |way| turn.paper.effects(way));
        let raises_gauge = Gauge::ALL.iter().any(|&gauge| effects.gauges[gauge] > 0);
        let is_new_story = matches!(turn.story, Some((_, 1)));
        if turn.paper.kind() == Kind::Crisis && raises_gauge {
            Some(Self::CrisisHit)
        } else if turn.is_chain_reaction() {
            Some(Self::ChainReaction)
        } else if effects.tag > 0 || effects.gives_asset || is_new_story {
            Some(Self::StampSuccess)
        } else {
            (turn.paper.kind() == Kind::Routine).then_some(Self::SwipeTick)
        }
    }

    fn pattern(self) -> &'static [u16] {
        match self {
            Self::SwipeTick => &[10],
            Self::StampSuccess => &[30],
            Self::ChainReaction => &[10, 60, 10, 60, 10],
            Self::CrisisHit => &[50],
        }
    }
}

pub fn follow(table: Table) {
    table.hosting().notices.listen(move |notice| match notice {
        Notice::Happened(Event::Decided(turn)) => {
            audio::play(&sounds::STAMP);
            if let Some(sound) = sound_after_stamp(&turn) {
                audio::play(sound);
            }
            if let Some(felt) = Vibration::of(&turn).filter(|_| table.is_live()) {
                vibration::buzz(felt.pattern());
            }
        }
        Notice::Happened(Event::Intervened(_) | Event::Closed(_)) => audio::play(&sounds::STAMP),
        Notice::Happened(Event::Voted(_)) => audio::play(&sounds::GONG),
        Notice::Happened(Event::Ended(finish)) => {
            audio::play(if finish.cause == Cause::Served {
                &TUNE
            } else {
                &BOO
            });
        }
        _ => {}
    });
    if table.is_live() {
        play_ambience(table);
        read_aloud(table);
    }
}

fn sound_after_stamp(turn: &Turn) -> Option<&'static Sound> {
    match Vibration::of(turn) {
        _ if turn.blamed.is_some() || turn.new_phase.is_some() => Some(&sounds::GONG),
        Some(Vibration::CrisisHit) => Some(&sounds::CRISIS),
        Some(Vibration::ChainReaction) => Some(&sounds::CHAIN),
        _ if matches!(turn.story, Some((_, ..=3))) => Some(&sounds::STORY),
        Some(Vibration::StampSuccess) => Some(&sounds::GAIN),
        _ => None,
    }
}

fn play_ambience(table: Table) {
    let phase = Memo::new(move |_| {
        let view = table.view.read();
        let is_running = view.finish().is_none() && !table.hosting().time.is_paused.get();
        is_running.then(|| view.office.phase())
    });
    Effect::new(move |_| {
        let sound = *sounds::AMBIENCE.get(usize::from(phase.get()? - 1))?;
        Some(Interval::new(sounds::AMBIENCE_MS, || audio::play(sound)))
    });
}

fn read_aloud(table: Table) {
    let voice = use_voice();
    let moment = Memo::new(move |_| (table.step.get(), table.are_dice_falling()));
    Effect::new(move || {
        // The guided week has words of its own.
        if moment.get().1 || untrack(|| table.coach().is_guiding()) {
            return;
        }
        voice.interrupt();
        table.coach().say(|| {
            let view = table.view.read();
            let news = memo::latest(&view)
                .map(|toast| toast.line)
                .unwrap_or_default();
            match view.stage {
                Stage::Desk(paper) => {
                    let [left, right] = [Direction::Left, Direction::Right]
                        .map(|direction| words::answer(paper, direction));
                    let (name, text) = (
                        words::face_name(words::bearer(paper)),
                        words::paper_text(paper),
                    );
                    format!("{news} {}", READING.with(&[&name, &text, &left, &right]))
                }
                _ => council::announcement(&view),
            }
        });
    });
}
