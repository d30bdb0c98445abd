//! Where everything goes: the largest cards that fit round the bell, on any screen.

use judge::Seat;

use super::bell::Bell;
use super::geometry::{Point, Rect, Side, TARGET};

/// A card's width over its height. Nearly square, since the figures stand in dice patterns.
pub const CARD_SHAPE: f64 = 0.8;
/// The face-down pile is smaller than the face-up one, which is what everyone looks at.
const PILE_SCALE: f64 = 0.56;
const SMALLEST_CARD: f64 = 44.0;

/// One seat's things, in that seat's frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub seat: Seat,
    pub side: Side,
    /// Round the spot to hit. The seat's slice of the bell reaches beyond it.
    pub zone: Rect,
    /// How far that slice is turned, in degrees.
    pub lean: f64,
    pub pile: Rect,
    pub face: Rect,
    /// The name, under the pile. It keeps swipes away from the edge, where the system takes them.
    pub plate: Rect,
}

impl Place {
    /// The box round the cards and the name.
    pub fn bounds(&self) -> Rect {
        self.face.with(self.pile).with(self.plate)
    }

    fn on_screen(&self) -> [Rect; 4] {
        [self.zone, self.pile, self.face, self.plate].map(|rect| rect.on_screen(self.side))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub places: Vec<Place>,
    /// Where the bell's middle is on the screen. Places are measured from there.
    pub origin: Point,
    /// It has no size on a screen that one player holds, where that player's zone is the bell.
    pub bell: Bell,
    /// The radius of the space in the middle, which belongs to nobody.
    pub hub: f64,
    /// How far a swipe must go to flip.
    pub swipe: f64,
    /// In the screen's frame.
    pub pause: Rect,
    pub clock: Rect,
}

/// The sizes that follow from the screen alone.
struct Measures {
    screen: Rect,
    short: f64,
    gap: f64,
    bell: Bell,
}

/// One way to lay the table. A seat with no room in front of the bell has a pile on either side of it.
#[derive(Clone, Copy)]
struct Plan {
    /// The height of a face-up card, which is the same for everyone.
    card: f64,
    /// How far a card in front of the bell lies from it, as a share of the room that there is.
    slack: f64,
    /// How far that card lies to its player's right, as a share of its width.
    shift: f64,
    origin: Point,
}

impl Layout {
    pub fn fit(width: f64, height: f64, seats: &[Seat], bottom: Seat) -> Self {
        let sides: Vec<_> = seats.iter().map(|&seat| Side::of(seat, bottom)).collect();
        let short = width.min(height);
        let measures = Measures {
            screen: Rect::around(Point::default(), width, height),
            short,
            gap: (short * 0.014).clamp(5.0, 14.0).round(),
            bell: Bell::new(seats.len(), short, width.max(height)),
        };
        // The middle moves toward an empty side, to leave the seat opposite more room.
        let away = |sum: Point, side: &Side| sum.minus(side.to_screen(Point { x: 0.0, y: 1.0 }));
        let empty = sides.iter().fold(Point::default(), away);
        let offsets = if empty == Point::default() {
            &[0.0][..]
        } else {
            &[0.12, 0.06, 0.0]
        };
        let mut card = (short * 0.47).floor();
        loop {
            for (slack, shift) in [(0.0, 0.0), (0.0, -0.4), (0.5, 0.0), (1.0, 0.0), (1.0, -0.4)] {
                for offset in offsets {
                    let origin = Point {
                        x: empty.x * width * offset,
                        y: empty.y * height * offset,
                    };
                    let plan = Plan {
                        // Cards leave the bell only if that makes them much larger.
                        card: (card * (1.0 + slack * 0.4)).floor(),
                        slack,
                        shift,
                        origin,
                    };
                    let layout = measures.arrange(seats, &sides, plan);
                    if measures.accepts(&layout) || card <= SMALLEST_CARD {
                        return measures.centred(layout);
                    }
                }
            }
            card = (card * 0.985).floor();
        }
    }

    /// Every zone, pile and plate, on the screen.
    pub fn rects(&self) -> impl Iterator<Item = Rect> {
        let rects = self.places.iter().flat_map(Place::on_screen);
        rects.map(|rect| rect.moved(self.origin))
    }

    pub fn place(&self, seat: Seat) -> Option<Place> {
        self.places.iter().find(|place| place.seat == seat).copied()
    }

    fn round_bell(&self) -> Rect {
        Rect::around(self.origin, self.bell.radius * 2.0, self.bell.radius * 2.0)
    }
}

impl Measures {
    fn arrange(&self, seats: &[Seat], sides: &[Side], plan: Plan) -> Layout {
        let place = |(&seat, &side)| self.place(seat, side, Bell::lean(side, sides), plan);
        let places: Vec<Place> = seats.iter().zip(sides).map(place).collect();
        let size = (self.short * 0.068).clamp(TARGET, 60.0);
        let (x, y) = (
            self.screen.right() - self.gap - size / 2.0,
            self.screen.bottom() - self.gap - size / 2.0,
        );
        let spots = [(x, -y), (-x, -y), (x, 0.0), (0.0, -y)].map(|(x, y)| {
            let spot = |x, y| Rect::around(Point { x, y }, size, size);
            (spot(x, y), spot(-x, -y))
        });
        let is_free = |spot: Rect| {
            let spot = spot.moved(Point::default().minus(plan.origin));
            let mut taken = places.iter().flat_map(Place::on_screen);
            !self.bell.crowds(spot, self.gap)
                && !taken.any(|rect| rect.crowds(spot, self.gap / 2.0))
        };
        let free = spots
            .into_iter()
            .find(|&(pause, clock)| is_free(pause) && is_free(clock));
        let (pause, clock) = free.unwrap_or(spots[0]);
        Layout {
            places,
            origin: plan.origin,
            bell: self.bell,
            hub: self.bell.radius * 0.27,
            swipe: (self.short * 0.084).min(50.0),
            pause,
            clock,
        }
    }

    fn place(&self, seat: Seat, side: Side, lean: f64, plan: Plan) -> Place {
        let Self { gap, bell, .. } = *self;
        let table = self.screen.moved(Point::default().minus(plan.origin));
        let table = table.on_screen(side.undone());
        let card = plan.card;
        let plate_height = (card * 0.17).clamp(20.0, 48.0);
        let pile_height = (card * PILE_SCALE).max(TARGET / CARD_SHAPE);
        let (face_width, pile_width) = (card * CARD_SHAPE, pile_height * CARD_SHAPE);
        let stack = pile_height + gap + plate_height;

        let (mut edge, face_left, pile_left);
        edge = table.bottom() - gap;
        let room = edge - card - bell.radius - gap;
        let face_top = if room < 0.0 {
            face_left = bell.clearance(edge - card, gap);
            pile_left = -bell.clearance(edge - stack, gap) - pile_width;
            edge - card
        } else {
            // This puts pile next to a neighbour's pile, so no swipe crosses a face-up card.
            face_left = face_width * (plan.shift - 0.5);
            pile_left = face_left + face_width + gap * 1.5;
            // On a very long screen, the pile stays by its card.
            edge = edge.min(bell.radius + card * 1.4 + room * plan.slack);
            bell.radius + gap + room * plan.slack
        };
        Place {
            seat,
            side,
            zone: bell.spot(lean),
            lean,
            pile: Rect::new(pile_left, edge - stack, pile_width, pile_height),
            face: Rect::new(face_left, face_top, face_width, card),
            plate: Rect::new(pile_left, edge - plate_height, pile_width, plate_height),
        }
    }

    /// Shares out the spare cloth, as far as the corners allow.
    fn centred(&self, layout: Layout) -> Layout {
        let Point { x, y } = layout
            .rects()
            .fold(layout.round_bell(), Rect::with)
            .centre();
        let shifted = |share: f64| Layout {
            origin: Point {
                x: layout.origin.x - x * share,
                y: layout.origin.y - y * share,
            },
            ..layout.clone()
        };
        let mut shifts = [1.0, 0.75, 0.5, 0.25].into_iter().map(shifted);
        shifts
            .find(|shifted| self.accepts(shifted))
            .unwrap_or(layout)
    }

    fn accepts(&self, layout: &Layout) -> bool {
        let rects: Vec<Rect> = layout.rects().chain([layout.pause, layout.clock]).collect();
        let is_clear = |(index, rect): (usize, &Rect)| {
            let crowded = rects[..index]
                .iter()
                .any(|other| rect.crowds(*other, self.gap / 2.0));
            self.screen.contains(*rect) && !crowded
        };
        let is_off_bell = |rect: Rect| !self.bell.crowds(rect, self.gap / 2.0);
        let is_playable = |place: &Place| {
            let top = place.pile.top - layout.swipe;
            let pulled = Rect { top, ..place.pile }.on_screen(place.side);
            let mut faces = layout
                .places
                .iter()
                .map(|place| place.face.on_screen(place.side));
            is_off_bell(place.pile) && !faces.any(|face| face.crowds(pulled, 0.0))
        };
        let from_bell = Point::default().minus(layout.origin);
        self.screen.contains(layout.round_bell())
            && rects.iter().enumerate().all(is_clear)
            && layout.places.iter().all(is_playable)
            && is_off_bell(layout.pause.moved(from_bell))
            && is_off_bell(layout.clock.moved(from_bell))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use judge::halli::SEATS;

    use super::*;

    /// Every way to seat two to four, on screens from a small phone to a desktop, both ways up.
    /// Fitting them takes seconds, so the tests share them.
    static LAYOUTS: LazyLock<Vec<(Rect, Layout)>> = LazyLock::new(|| {
        let shorts = [320, 360, 390, 430, 600, 744, 768, 820, 1024, 1080, 1440].map(f64::from);
        let mut layouts = Vec::new();
        for (short, aspect) in shorts
            .iter()
            .flat_map(|s| [1.0, 1.33, 1.44, 1.78, 2.2].map(|a| (s, a)))
        {
            let long = short * aspect;
            for taken in (0..16_u8).filter(|taken| taken.count_ones() >= 2) {
                let is_taken = |seat: &Seat| taken >> seat.index() & 1 == 1;
                let seats: Vec<Seat> = SEATS.into_iter().filter(is_taken).collect();
                for (width, height) in [(long, *short), (*short, long)] {
                    let screen = Rect::around(Point::default(), width, height);
                    layouts.push((screen, Layout::fit(width, height, &seats, Seat(1))));
                }
            }
        }
        layouts
    });

    fn every_layout(mut check: impl FnMut(Rect, &Layout)) {
        for (screen, layout) in LAYOUTS.iter() {
            check(*screen, layout);
        }
    }

    #[test]
    fn nothing_is_clipped_or_overlaps_or_is_too_small_to_hit() {
        every_layout(|screen, layout| {
            let rects: Vec<Rect> = layout.rects().chain([layout.pause, layout.clock]).collect();
            for (index, rect) in rects.iter().enumerate() {
                assert!(screen.contains(*rect), "{screen:?} {layout:?}");
                let overlaps = rects[..index].iter().any(|other| rect.crowds(*other, 2.0));
                assert!(!overlaps, "{screen:?} {layout:?}");
            }
            if screen.width.max(screen.height) >= 560.0 {
                let targets = layout
                    .places
                    .iter()
                    .flat_map(|place| [place.zone, place.pile]);
                let smallest = targets
                    .map(|rect| rect.width.min(rect.height))
                    .fold(f64::MAX, f64::min);
                assert!(smallest >= TARGET, "{screen:?} {layout:?}");
            }
        });
    }

    #[test]
    fn the_slices_are_equal_and_on_a_tablet_a_palm_on_one_spot_reaches_no_other() {
        // Half of a 52 mm palm, at an iPad's 132 CSS pixels to the inch.
        const REACH: f64 = 135.0;
        every_layout(|screen, layout| {
            let half_angle = 180.0 / f64::from(u8::try_from(layout.places.len()).unwrap());
            let middle = |place: &Place| (place.side.degrees() + place.lean).rem_euclid(360.0);
            let mut middles: Vec<f64> = layout.places.iter().map(middle).collect();
            middles.sort_by(f64::total_cmp);
            for pair in middles.windows(2) {
                assert!(
                    (pair[1] - pair[0] - 2.0 * half_angle).abs() < 1e-9,
                    "{layout:?}"
                );
            }
            for place in &layout.places {
                let spot = place.zone.centre();
                assert!(((-spot.x).atan2(spot.y).to_degrees() - place.lean).abs() < 0.1);
                let half_gutter = layout.bell.radius * 0.03;
                let to_others = spot.length() * half_angle.to_radians().sin() + half_gutter;
                let is_tablet = screen.width.min(screen.height) >= 744.0;
                assert!(!is_tablet || to_others >= REACH, "{screen:?} {layout:?}");
            }
        });
    }

    #[test]
    fn the_bell_is_whole_and_nothing_lies_on_it() {
        every_layout(|screen, layout| {
            assert!(
                screen.contains(layout.round_bell()),
                "{screen:?} {layout:?}"
            );
            for place in &layout.places {
                let is_on_it = |rect| layout.bell.crowds(rect, 2.0);
                let things = [place.face, place.pile, place.plate];
                assert!(!things.into_iter().any(is_on_it), "{screen:?} {layout:?}");
            }
        });
    }

    #[test]
    fn no_swipe_drags_its_card_over_a_face_up_card() {
        every_layout(|screen, layout| {
            for place in &layout.places {
                let top = place.pile.top - layout.swipe;
                let path = Rect { top, ..place.pile }.on_screen(place.side);
                let mut faces = layout
                    .places
                    .iter()
                    .map(|place| place.face.on_screen(place.side));
                assert!(
                    !faces.any(|face| face.crowds(path, 0.0)),
                    "{screen:?} {layout:?}"
                );
            }
        });
    }

    #[test]
    fn cards_on_an_ipad_are_a_third_of_the_screen_tall_or_more() {
        let card = |seats: &[Seat]| {
            Layout::fit(1180.0, 820.0, seats, Seat(1)).places[0]
                .face
                .height
        };
        assert!(card(&SEATS) >= 270.0);
        assert!(card(&[Seat(1), Seat(3)]) >= 380.0);
    }

    #[test]
    fn three_players_have_as_much_cloth_on_one_side_as_on_the_other() {
        let layout = Layout::fit(1180.0, 820.0, &SEATS[..3], Seat(1));
        let middle = layout.rects().reduce(Rect::with).unwrap().centre();
        assert!(
            layout.origin.x > 50.0 && middle.length() < 30.0,
            "{layout:?}"
        );
    }

    #[test]
    fn the_table_can_be_turned_to_put_any_seat_at_the_bottom() {
        let layout = Layout::fit(1180.0, 820.0, &SEATS, Seat(4));
        let centre = |seat| layout.place(Seat(seat)).unwrap().on_screen()[0].centre();
        assert!(centre(4).y > 0.0 && centre(1).x < 0.0 && centre(2).y < 0.0 && centre(3).x > 0.0);
    }
}
