//! Prints, as JSON, seeded games of Alkkagi with at least 1,000 shots among them, and where each
//! shot's last step leaves the stones. A browser test compares the wasm build with this.

use std::error::Error;

use judge::alkkagi::{Alkkagi, Config, SEATS, Slide, Stage, View};
use judge::record::{Occupant, RecordId};
use judge::{Bots, Game, Level, Match, Record, Seed};
use serde_json::{Value, json};

const SHOTS: usize = 1_000;

fn main() -> Result<(), Box<dyn Error>> {
    let (mut games, mut count) = (Vec::new(), 0);
    for number in 0..=u8::MAX {
        let levels = SEATS.into_iter().zip([Level::Easy, Level::Normal]);
        let seats = levels.map(|(seat, level)| Occupant::bot(seat, level));
        let (id, seed) = (RecordId([number; 16]), Seed::from(u64::from(number)));
        let record = Record::new(id, 0, seats.collect(), Config::default(), seed);
        let mut playing = Match::<Alkkagi>::replay(record)?;
        let (mut bots, mut shots) = (Bots::of(&playing), Vec::new());
        while let Some(due) = bots.deadline(&playing) {
            bots.advance(&mut playing, due, &mut Vec::new());
            shots.extend(landing(&playing.game().view(None)));
        }
        count += shots.len();
        games.push(json!({ "record": playing.record(), "shots": shots }));
        if count >= SHOTS {
            break;
        }
    }
    println!("{}", Value::from(games));
    Ok(())
}

/// Where the shot under way leaves the stones, before any rounding, so that every bit counts.
fn landing(view: &View) -> Option<Value> {
    let Stage::Sliding(shot) = view.stage else {
        return None;
    };
    let mut slide = Slide::new(&view.board, shot);
    slide.finish(&mut |_| {});
    let mut stones: Vec<_> = slide.stones().map(|(stone, _)| stone).collect();
    stones.sort_by_key(|stone| stone.id);
    let places: Vec<_> = stones
        .iter()
        .map(|stone| [stone.at.x, stone.at.y])
        .collect();
    Some(json!({ "time": view.until? - 1, "places": places }))
}
