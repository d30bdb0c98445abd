//! The table on a screen that one player holds: everyone else across the top, the right way up, and
//! one's own cards and a bell as wide as a thumb's reach at the bottom.

use judge::Seat;

use super::bell::Bell;
use super::geometry::{Point, Rect, Side};
use super::layout::{CARD_SHAPE, Layout, Place};

/// In shares of a face-up card's height.
const OWN_PILE: f64 = 0.7;
const OTHERS_PILE: f64 = 0.38;
const CLOCK: f64 = 44.0;

struct Sheet {
    width: f64,
    height: f64,
    gap: f64,
    plate: f64,
    /// The width that each of the others has.
    cell: f64,
}

/// Cards and zones in the screen's frame, from its top left corner.
struct Draft {
    own: [Rect; 4],
    /// For the leftmost of the others, each in the order zone, pile, face, plate.
    other: [Rect; 4],
    /// Where the verdict and the clock go.
    spare: Rect,
}

impl Layout {
    pub fn held(width: f64, height: f64, seats: &[Seat], own: Seat) -> Self {
        let mut others: Vec<Seat> = seats.iter().copied().filter(|&seat| seat != own).collect();
        let before_own = others.iter().filter(|&&seat| seat < own).count();
        others.rotate_left(before_own);
        let count: f64 = others.iter().map(|_| 1.0).sum();
        let short = width.min(height);
        let gap = (short * 0.018).clamp(6.0, 14.0).round();
        let sheet = Sheet {
            width,
            height,
            gap,
            plate: (short * 0.07).clamp(22.0, 40.0),
            cell: (width - gap) / count.max(1.0) - gap,
        };
        let (tall, wide) = (sheet.tall(), sheet.wide());
        let draft = if tall.own[2].height >= wide.own[2].height {
            tall
        } else {
            wide
        };

        let (mine, other, spare) = (draft.own, draft.other, draft.spare);
        let hub = (spare.width.min(spare.height - CLOCK - gap) / 2.0).min(mine[2].height * 0.3);
        let origin = Point {
            x: spare.centre().x,
            y: spare.bottom() - (spare.height - CLOCK - gap) / 2.0,
        };
        let place = |seat: Seat, rects: [Rect; 4], shift: f64| {
            let by = Point {
                x: shift - origin.x,
                y: -origin.y,
            };
            let [zone, pile, face, plate] = rects.map(|rect| rect.moved(by));
            Place {
                seat,
                side: Side::of(own, own),
                zone,
                lean: 0.0,
                pile,
                face,
                plate,
            }
        };
        let others = (0..)
            .zip(others)
            .map(|(column, seat)| place(seat, other, f64::from(column) * (sheet.cell + gap)));
        let middle = Point {
            x: width / 2.0,
            y: height / 2.0,
        };
        let clock = Point {
            x: origin.x,
            y: spare.top + CLOCK / 2.0,
        };
        Self {
            places: others.chain([place(own, mine, 0.0)]).collect(),
            origin: origin.minus(middle),
            bell: Bell::default(),
            hub,
            swipe: (short * 0.084).min(50.0),
            pause: Rect::default(),
            clock: Rect::around(clock.minus(middle), CLOCK * 1.3, CLOCK),
        }
    }
}

impl Sheet {
    /// The others' piles and bells lie under their cards, and one's own bell under everything.
    fn tall(&self) -> Draft {
        let Self {
            width,
            height,
            gap,
            plate,
            cell,
        } = *self;
        let fixed = plate + gap * 7.0;
        let by_height = (height * 0.78 - fixed) / (2.0 + OTHERS_PILE);
        let by_width = (width - gap * 5.0) / CARD_SHAPE / (1.0 + 2.0 * OWN_PILE);
        let card = by_height.min(by_width).min(cell / CARD_SHAPE);
        let (face, small) = (card * CARD_SHAPE, card * OTHERS_PILE);
        let left_over = height - fixed - card * 2.0 - small;
        let bell = left_over.min(height * 0.32);
        let air = (left_over - bell) / 3.0;

        let (left, top) = (gap + (cell - face) / 2.0, gap + air);
        let other_face = Rect::new(left, top + plate + gap, face, card);
        let pile = Rect::new(left, other_face.bottom() + gap, small * CARD_SHAPE, small);
        let zone = Rect::new(pile.right() + gap, pile.top, face - pile.width - gap, small);
        let own_face = Rect::new(
            (width - face) / 2.0,
            pile.bottom() + gap * 2.0 + air,
            face,
            card,
        );
        let (own_pile, own_plate) = self.own_pile(own_face);
        let reach = (width - gap * 2.0).min(bell * 2.6);
        let own_zone = Rect::new((width - reach) / 2.0, height - gap - bell, reach, bell);
        let room_beside = (width - own_face.right() - gap * 2.0).min(face);
        Draft {
            own: [own_zone, own_pile, own_face, own_plate],
            other: [zone, pile, other_face, Rect::new(left, top, face, plate)],
            spare: Rect::new(own_face.right() + gap, own_face.top, room_beside, card),
        }
    }

    /// The others' piles and bells lie beside their cards, and one's own bell at the right.
    fn wide(&self) -> Draft {
        let Self {
            width,
            height,
            gap,
            plate,
            cell,
        } = *self;
        let by_height = (height - gap * 4.0) / 2.0;
        let card = by_height
            .min((cell - gap) / 1.72)
            .min((width - gap * 6.0) / 3.1);
        let (face, side) = (card * CARD_SHAPE, card * 0.75);
        let air = (height - gap * 4.0 - card * 2.0) / 3.0;

        let (left, top) = (gap + (cell - face - side - gap) / 2.0, gap + air);
        let small = (card - plate - gap * 2.0) / 2.0;
        let zone = Rect::new(left, top + plate + gap, side, small);
        let pile = Rect::new(
            zone.right() - small * CARD_SHAPE,
            zone.bottom() + gap,
            small * CARD_SHAPE,
            small,
        );
        let other_face = Rect::new(left + side + gap, top, face, card);

        let cards = card * 0.6 + face * (1.0 + OWN_PILE) + gap * 4.0;
        let bell = (width - gap * 2.0 - cards).min(card * 2.4);
        let spare = Rect::new(
            (width - cards - bell) / 2.0,
            other_face.bottom() + gap * 2.0 + air,
            card * 0.6,
            card,
        );
        let own_face = Rect::new(spare.left + cards - gap - face, spare.top, face, card);
        let (own_pile, own_plate) = self.own_pile(own_face);
        let own_zone = Rect::new(own_face.right() + gap, spare.top, bell, card);
        Draft {
            own: [own_zone, own_pile, own_face, own_plate],
            other: [zone, pile, other_face, Rect::new(left, top, side, plate)],
            spare,
        }
    }

    /// One's own face-down pile and its plate, to the left of `face`.
    fn own_pile(&self, face: Rect) -> (Rect, Rect) {
        let height = (face.height * OWN_PILE).min(face.height - self.plate - self.gap);
        let (width, right) = (height * CARD_SHAPE, face.left - self.gap * 1.5);
        let plate = Rect::new(right - width, face.bottom() - self.plate, width, self.plate);
        (
            Rect::new(plate.left, plate.top - self.gap - height, width, height),
            plate,
        )
    }
}

#[cfg(test)]
mod tests {
    use judge::halli::SEATS;

    use super::*;

    #[test]
    fn everything_fits_and_ones_own_bell_is_large_and_lowest() {
        let screens = [
            (360, 500),
            (360, 580),
            (390, 790),
            (430, 870),
            (640, 300),
            (844, 330),
            (520, 330),
        ];
        let larger = [
            (820, 1120),
            (1180, 760),
            (860, 760),
            (1024, 540),
            (1920, 1020),
        ];
        for (width, height) in screens.into_iter().chain(larger) {
            let (width, height) = (f64::from(width), f64::from(height));
            let screen = Rect::around(Point::default(), width, height);
            for count in 2..=4 {
                let layout = Layout::held(width, height, &SEATS[..count], Seat(2));
                let hub = Rect::around(layout.origin, layout.hub * 1.72, layout.hub * 1.72);
                let rects: Vec<Rect> = layout.rects().chain([layout.clock, hub]).collect();
                for (index, rect) in rects.iter().enumerate() {
                    let overlaps = rects[..index].iter().any(|other| rect.crowds(*other, 2.0));
                    assert!(screen.contains(*rect) && !overlaps, "{screen:?} {layout:?}");
                }
                let own = layout.place(Seat(2)).unwrap();
                assert!(
                    own.zone.width.min(own.zone.height) >= 90.0,
                    "{screen:?} {own:?}"
                );
                assert!(own.pile.width >= 44.0, "{screen:?} {own:?}");
                assert!(
                    layout
                        .places
                        .iter()
                        .all(|place| place.zone.top <= own.zone.top)
                );
            }
        }
    }

    #[test]
    fn the_others_sit_clockwise_from_the_left() {
        let layout = Layout::held(390.0, 790.0, &SEATS, Seat(3));
        let left = |seat| layout.place(Seat(seat)).unwrap().face.left;
        assert!(left(4) < left(1) && left(1) < left(2));
    }
}
