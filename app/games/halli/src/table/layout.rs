//! Where everything goes: the largest cards that fit round a ring of zones, on any screen.

use judge::Seat;

use super::geometry::{Point, Rect, Side};

/// A card's width over its height. Nearly square, since the figures stand in dice patterns.
pub const CARD_SHAPE: f64 = 0.8;
/// The face-down pile is smaller than the face-up one, which is what everyone looks at.
const PILE_SCALE: f64 = 0.7;
const SMALLEST_CARD: f64 = 60.0;
/// The least that a finger can be expected to hit.
const TARGET: f64 = 44.0;

/// One seat's things, in that seat's frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub seat: Seat,
    pub side: Side,
    pub zone: Rect,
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
    /// Where the middle bell is on the screen. Places are measured from there.
    pub origin: Point,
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
    hub: f64,
    zone_width: f64,
}

/// One way to lay the table.
#[derive(Clone, Copy)]
struct Plan {
    /// The height of a face-up card, which is the same for everyone.
    card: f64,
    /// Whether seats on the long edges have a pile on either side of their zone. Otherwise every
    /// seat's cards lie between its player and its zone.
    flanked: bool,
    origin: Point,
}

impl Layout {
    pub fn fit(width: f64, height: f64, seats: &[Seat], bottom: Seat) -> Self {
        let sides: Vec<_> = seats
            .iter()
            .map(|&seat| (seat, Side::of(seat, bottom)))
            .collect();
        let measures = Measures::new(width, height, &sides);
        let fits = |plan: &Plan| measures.accepts(&measures.arrange(&sides, *plan));
        let largest = (width.max(height) / 2.0).floor();
        let smallest = Plan {
            card: SMALLEST_CARD,
            flanked: true,
            origin: Point::default(),
        };
        // The middle moves toward an empty side, to leave the seat opposite more room.
        let away = |sum: Point, (_, side): &(Seat, Side)| {
            sum.minus(side.to_screen(Point { x: 0.0, y: 1.0 }))
        };
        let empty = sides.iter().fold(Point::default(), away);
        let leans = if empty == Point::default() {
            &[0.0][..]
        } else {
            &[0.12, 0.06, 0.0]
        };
        let plans = |card| {
            leans.iter().flat_map(move |lean| {
                let origin = Point {
                    x: empty.x * width * lean,
                    y: empty.y * height * lean,
                };
                [false, true].map(|flanked| Plan {
                    card,
                    flanked,
                    origin,
                })
            })
        };
        let plan = std::iter::successors(Some(largest), |card| Some(card - 2.0))
            .take_while(|&card| card > SMALLEST_CARD)
            .flat_map(plans)
            .find(fits);
        let layout = measures.arrange(&sides, plan.unwrap_or(smallest));
        measures.centred(layout)
    }

    /// Every zone, pile and plate, on the screen.
    pub fn rects(&self) -> impl Iterator<Item = Rect> {
        let rects = self.places.iter().flat_map(Place::on_screen);
        rects.map(|rect| rect.moved(self.origin))
    }

    pub fn place(&self, seat: Seat) -> Option<Place> {
        self.places.iter().find(|place| place.seat == seat).copied()
    }
}

impl Measures {
    fn new(width: f64, height: f64, sides: &[(Seat, Side)]) -> Self {
        let short = width.min(height);
        let gap = (short * 0.014).clamp(5.0, 14.0).round();
        let across = sides
            .iter()
            .filter(|(_, side)| side.is_left_or_right())
            .count();
        // Zones that only face each other can be wider and closer than those that meet at corners.
        let (zone_width, hub) = if across == 0 || across == sides.len() {
            (short * 0.42, short * 0.11)
        } else {
            (short * 0.28, short * 0.14 + gap)
        };
        Self {
            screen: Rect::around(Point::default(), width, height),
            short,
            gap,
            hub,
            zone_width,
        }
    }

    fn arrange(&self, sides: &[(Seat, Side)], plan: Plan) -> Layout {
        let place = |&(seat, side): &(Seat, Side)| self.place(seat, side, plan);
        let places: Vec<Place> = sides.iter().map(place).collect();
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
            let mut taken = places.iter().flat_map(Place::on_screen);
            !taken.any(|rect| rect.moved(plan.origin).crowds(spot, self.gap / 2.0))
        };
        let free = spots
            .into_iter()
            .find(|&(pause, clock)| is_free(pause) && is_free(clock));
        let (pause, clock) = free.unwrap_or(spots[0]);
        Layout {
            places,
            origin: plan.origin,
            hub: self.hub,
            swipe: (self.short * 0.084).min(50.0),
            pause,
            clock,
        }
    }

    fn place(&self, seat: Seat, side: Side, plan: Plan) -> Place {
        let Self {
            gap,
            hub,
            zone_width,
            ..
        } = *self;
        let table = self.screen.moved(Point::default().minus(plan.origin));
        let table = table.on_screen(side.undone());
        let is_on_long_edge = table.height <= table.width;
        let card = plan.card;
        let plate_height = (card * 0.17).clamp(20.0, 48.0);
        let pile_height = (card * PILE_SCALE).min(card - plate_height - gap);
        let (face_width, pile_width) = (card * CARD_SHAPE, pile_height * CARD_SHAPE);

        let (edge, face_left, pile_right, zone_end);
        if plan.flanked && is_on_long_edge {
            edge = table.bottom() - gap;
            face_left = zone_width / 2.0 + gap;
            pile_right = -face_left;
            // Short of the edge, where hands rest.
            zone_end = edge - plate_height - gap;
        } else {
            // On a very long screen, the cards stay within sight of each other.
            edge = (table.bottom() - gap).min(hub + zone_width * 1.25 + gap + card);
            face_left = (-face_width / 2.0).max(table.left + pile_width + gap * 3.0);
            pile_right = face_left - gap * 1.5;
            zone_end = edge - card - gap;
        }
        let pile_left = pile_right - pile_width;
        // Beside a flanked seat, this puts pile next to pile, so no swipe crosses a face-up card.
        let (pile_left, face_left) = if plan.flanked && !is_on_long_edge {
            (-pile_right, -face_left - face_width)
        } else {
            (pile_left, face_left)
        };
        let plate = Rect::new(pile_left, edge - plate_height, pile_width, plate_height);
        Place {
            seat,
            side,
            zone: Rect::new(-zone_width / 2.0, hub, zone_width, zone_end - hub),
            pile: Rect::new(
                pile_left,
                plate.top - gap - pile_height,
                pile_width,
                pile_height,
            ),
            face: Rect::new(face_left, edge - card, face_width, card),
            plate,
        }
    }

    /// Shares out the spare cloth, as far as the corners allow.
    fn centred(&self, layout: Layout) -> Layout {
        let Point { x, y } = layout.rects().fold(Rect::default(), Rect::with).centre();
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
        let shallowest_zone = (self.short * 0.18).max(TARGET);
        let is_roomy = |place: &Place| place.zone.height >= shallowest_zone && place.face.top > 0.0;
        let rects: Vec<Rect> = layout.rects().chain([layout.pause, layout.clock]).collect();
        let is_clear = |(index, rect): (usize, &Rect)| {
            let crowded = rects[..index]
                .iter()
                .any(|other| rect.crowds(*other, self.gap / 2.0));
            self.screen.contains(*rect) && !crowded
        };
        let swipes_clear = |place: &Place| {
            let top = place.pile.top - layout.swipe;
            let pulled = Rect { top, ..place.pile }.on_screen(place.side);
            let mut faces = layout
                .places
                .iter()
                .map(|place| place.face.on_screen(place.side));
            !faces.any(|face| face.crowds(pulled, 0.0))
        };
        let is_playable = |place: &Place| is_roomy(place) && swipes_clear(place);
        layout.places.iter().all(is_playable) && rects.iter().enumerate().all(is_clear)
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
    fn on_a_tablet_a_palm_centred_in_one_zone_reaches_no_other() {
        // Half of a 52 mm palm, at an iPad's 132 CSS pixels to the inch.
        const REACH: f64 = 135.0;
        every_layout(|screen, layout| {
            let zones: Vec<Rect> = layout
                .places
                .iter()
                .map(|place| place.on_screen()[0])
                .collect();
            for (own, other) in zones.iter().flat_map(|a| zones.iter().map(move |b| (a, b))) {
                let palm = own.centre();
                let nearest = Point {
                    x: palm.x.clamp(other.left, other.right()),
                    y: palm.y.clamp(other.top, other.bottom()),
                };
                let is_tablet = screen.width.min(screen.height) >= 744.0;
                assert!(own == other || !is_tablet || palm.minus(nearest).length() >= REACH);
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
