//! Choosing the way up, by following every path in sight with a rough idea of each room.

use super::picks::heart;
use crate::peak::{LANES, Map, Member, Room, Run};

/// What a hero is expected to have on reaching a room.
#[derive(Clone, Copy)]
struct Outlook {
    hearts: u16,
    full_hearts: u16,
    coins: u16,
    /// The hearts that an ordinary fight is expected to cost.
    toll: u16,
    /// The first floor that is not looked at.
    horizon: usize,
}

/// `sight` is how many floors it looks at.
pub fn best_lane(run: &Run, member: &Member, sight: usize) -> Option<u8> {
    let outlook = Outlook {
        hearts: member.hearts,
        full_hearts: member.full_hearts,
        coins: member.coins,
        toll: 2 + u16::from(run.act),
        horizon: run.trail.len() + sight,
    };
    let value = |&lane: &u8| value_from(&run.map, run.trail.len(), lane, outlook);
    run.open_lanes()
        .max_by(|one, other| value(one).total_cmp(&value(other)))
}

/// The worth of this room and of the best way on from it.
fn value_from(map: &Map, floor: usize, lane: u8, mut outlook: Outlook) -> f32 {
    let toll = outlook.toll;
    let mut pay = |hearts: u16, coins: u16| {
        outlook.hearts = outlook.hearts.saturating_sub(hearts);
        outlook.coins += coins;
        // A fight may go worse than expected.
        -1.5 * f32::from((3 + hearts).saturating_sub(outlook.hearts))
    };
    let here = match map.room(floor, lane).filter(|_| floor < outlook.horizon) {
        None | Some(Room::Boss) => return (0..outlook.hearts).map(heart).sum(),
        Some(Room::Fight) => 2.0 + pay(toll, 3),
        Some(Room::Elite) => 7.5 + pay(2 * toll + 1, 5),
        Some(Room::Chest) => 0.0,
        Some(Room::Event) => 3.0,
        Some(Room::Shop) => {
            let spent = outlook.coins.min(20) / 5 * 5;
            outlook.coins -= spent;
            0.3 * f32::from(spent)
        }
        Some(Room::Rest) if outlook.hearts + 8 > outlook.full_hearts => 2.5,
        Some(Room::Rest) => {
            outlook.hearts = outlook.full_hearts.min(outlook.hearts + 9);
            0.0
        }
    };
    let onward = (0..LANES).filter(|&next| map.leads(lane, floor + 1, next));
    let values = onward.map(|next| value_from(map, floor + 1, next, outlook));
    here + values.fold(f32::MIN, f32::max)
}
