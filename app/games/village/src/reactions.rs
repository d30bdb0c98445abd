//! What the screen does about whatever the rules tell it.

use judge::village::{Note, Notice};
use kit::device::audio;
use kit::voice::use_voice;
use leptos::prelude::*;

use crate::game::{Game, Steering};
use crate::overlay::{Bubble, News};
use crate::panels::Panel;
use crate::words::Remark;
use crate::{model, overlay, sounds};

/// How much of a dialogue can be scrolled back to.
pub const MOST_REMARKS: usize = 30;

pub fn react(game: Game, notices: Vec<Notice>) {
    let has_changed_partner = follow_dialogue(game);
    if notices.is_empty() && !has_changed_partner {
        return;
    }
    let (mut to_read, mut has_gained, mut has_chirped) = (Vec::new(), false, false);
    // A line that has moved a quest on, or earned anything, gets the rules' own words.
    let mut typed = game.model.typed.get_value().filter(|_| notices.len() == 1);
    for notice in notices {
        let news = match notice {
            Notice::Said(id, speech) => {
                if !std::mem::replace(&mut has_chirped, true) {
                    game.peek(|world| sounds::of_voice(world, id, 1.0));
                }
                model::hang_up(game);
                let remark =
                    model::reworded(game, id, &speech).unwrap_or(Remark::Villager(id, speech));
                if let Some(line) = typed.take() {
                    model::answer(game, id, line, remark);
                } else {
                    to_read.push(game.peek(|world| remark.words(world)));
                    game.remarks.add(remark, MOST_REMARKS);
                }
                None
            }
            Notice::Muttered(id, speech) => {
                game.peek(|world| sounds::of_voice(world, id, 0.35));
                Bubble::show(game, id, speech);
                None
            }
            Notice::Pleased(id, _) => game.paint(|painter| painter.float_heart(id)).and(None),
            Notice::Met(..) => None,
            Notice::ReachedFriend(id) => {
                game.together.gift_for.set(Some(id));
                game.show_panel(Some(Panel::Friends));
                None
            }
            Notice::ReachedGate => {
                game.is_at_gate.set(true);
                None
            }
            Notice::Noted(note) => {
                has_gained = true;
                Some(overlay::Subject::Note(note)).filter(|_| !matches!(note, Note::Gave(..)))
            }
            Notice::Reached(speech) => Some(overlay::Subject::Reached(speech)),
            Notice::LookedAtBoard => Some(overlay::Subject::Forecast(
                game.peek(|world| world.spell().next().weather),
            )),
        };
        if let Some(subject) = news {
            audio::play(sounds::of_news(&subject));
            if subject.is_great() {
                game.paint(crate::canvas::Painter::cheer);
            }
            to_read.push(game.peek(|world| subject.words(world).join(" ")));
            News::show(game, subject);
        }
    }
    if !to_read.is_empty() {
        read_aloud(&to_read.join(" "));
    }
    game.refresh_panels();
    if has_gained {
        game.save();
    }
}

/// In place of whatever is being read.
pub fn read_aloud(words: &str) {
    let voice = use_voice();
    voice.interrupt();
    voice.say(words);
}

/// Says whether a dialogue has begun or ended.
fn follow_dialogue(game: Game) -> bool {
    let partner = game.peek(|world| world.player().talking_to);
    if partner == game.talking_to.get_untracked() {
        return false;
    }
    model::hang_up(game);
    game.talking_to.set(partner);
    game.is_choosing_gift.set(false);
    game.remarks.keep(|_, _| false);
    if partner.is_some() {
        game.bubbles.keep(|_, _| false);
        game.show_panel(None);
        // A key or a thumb that is still down would walk away at once.
        game.steering.set_value(Steering::default());
    }
    true
}
