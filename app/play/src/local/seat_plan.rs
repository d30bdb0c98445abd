//! Who sits where on one device, and how a tap on a face or the last game's seating changes that.

use judge::record::Occupant;
use judge::turns::MOST_SEATS;
use judge::{Level, Online, Seat};
use kit::people::LastSeating;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatSetUp {
    pub is_seated: bool,
    /// Empty for a guest.
    pub name: String,
    pub bot: Option<Level>,
}

impl SeatSetUp {
    pub(super) fn human(name: &str) -> Self {
        Self {
            is_seated: true,
            name: name.to_owned(),
            bot: None,
        }
    }

    /// `None` if the seat is empty or a bot's.
    pub fn human_name(&self) -> Option<&str> {
        (self.is_seated && self.bot.is_none()).then_some(self.name.trim())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatPlan {
    /// By the seat's index.
    pub set_ups: [SeatSetUp; MOST_SEATS],
    /// The game's seats, in the order in which they are filled.
    pub(super) order: &'static [Seat],
    fewest: usize,
}

impl SeatPlan {
    pub fn new<G: Online>(set_ups: [SeatSetUp; MOST_SEATS]) -> Self {
        Self {
            set_ups,
            order: G::SEATING,
            fewest: G::FEWEST_PLAYERS.into(),
        }
    }

    /// For a game whose only seat is the bottom one.
    pub(super) fn solo(name: &str) -> Self {
        let mut set_ups = <[SeatSetUp; MOST_SEATS]>::default();
        set_ups[0] = SeatSetUp::human(name);
        Self {
            set_ups,
            order: &[Seat(1)],
            fewest: 1,
        }
    }

    pub(super) fn of_game<G: Online>(occupants: &[Occupant]) -> Self {
        let mut plan = Self::new::<G>(Default::default());
        for occupant in occupants {
            *plan.at(occupant.seat) = SeatSetUp {
                bot: occupant.bot,
                ..SeatSetUp::human(occupant.name.as_deref().unwrap_or_default())
            };
        }
        plan
    }

    /// The players, clockwise. A guest in the bottom seat goes by the device's nickname, unless
    /// someone else here does.
    pub fn occupants(&self, nickname: &str) -> Vec<Occupant> {
        let is_free = self
            .seat_of(|name| name.eq_ignore_ascii_case(nickname.trim()))
            .is_none();
        let places = (1..).map(Seat).zip(&self.set_ups);
        let taken = places.filter(|(seat, set_up)| set_up.is_seated && self.order.contains(seat));
        let occupant = |(seat, set_up): (Seat, &SeatSetUp)| match (set_up.bot, set_up.name.trim()) {
            (Some(level), _) => Occupant::bot(seat, level),
            (None, "") if seat == Seat(1) && is_free => Occupant::new(seat, nickname),
            (None, name) => Occupant::new(seat, name),
        };
        taken.map(occupant).collect()
    }

    pub(super) fn at(&mut self, seat: Seat) -> &mut SeatSetUp {
        &mut self.set_ups[seat.index() % MOST_SEATS]
    }

    fn seats(&self, is_wanted: impl Fn(&SeatSetUp) -> bool) -> impl Iterator<Item = Seat> {
        let seats = self.order.iter().copied();
        seats.filter(move |seat| is_wanted(&self.set_ups[seat.index()]))
    }

    fn count(&self, is_counted: fn(&SeatSetUp) -> bool) -> usize {
        self.seats(is_counted).count()
    }

    /// The seat of whoever answers to one of the names here.
    pub(super) fn seat_of(&self, is_theirs: impl Fn(&str) -> bool) -> Option<Seat> {
        let has_them = |set_up: &SeatSetUp| set_up.human_name().is_some_and(&is_theirs);
        self.seats(has_them).next()
    }

    /// Seats someone in a guest's place, `wanted` if that is one. Failing that, it is an empty seat,
    /// a bot's, or the last.
    pub(super) fn seat(&mut self, name: &str, wanted: Option<Seat>) {
        let wanted = wanted.filter(|&seat| self.at(seat).human_name() == Some(""));
        let is_alone = self.count(|set_up| set_up.human_name().is_some()) == 1;
        // The bots were there for want of company.
        if is_alone && self.seat_of(str::is_empty).is_none() {
            self.remove_bots();
        }
        let bot = self.seats(|set_up| set_up.bot.is_some()).next();
        let spare = wanted.or(self.spare_seat()).or(bot);
        if let Some(seat) = spare.or(self.order.last().copied()) {
            *self.at(seat) = SeatSetUp::human(name);
        }
    }

    /// A guest takes their place if the game could not do without it.
    pub(super) fn unseat(&mut self, seat: Seat) {
        *self.at(seat) = SeatSetUp::human("");
        let is_needed = self.count(|set_up| set_up.is_seated) <= self.fewest
            || self.count(|set_up| set_up.human_name().is_some()) == 1;
        self.at(seat).is_seated = is_needed;
    }

    fn spare_seat(&self) -> Option<Seat> {
        let empty = self.seats(|set_up| !set_up.is_seated).next();
        self.seat_of(str::is_empty).or(empty)
    }

    fn remove_bots(&mut self) {
        for set_up in self
            .set_ups
            .iter_mut()
            .filter(|set_up| set_up.bot.is_some())
        {
            *set_up = SeatSetUp::default();
        }
    }

    /// With the people who last sat at this device, whatever their game was.
    #[must_use]
    pub fn with_last_seating(mut self) -> Self {
        if let Some(last) = LastSeating::load() {
            self.carry_over(&last);
        }
        self
    }

    fn carry_over(&mut self, last: &LastSeating) {
        let humans = self.set_ups.iter().map(SeatSetUp::human_name);
        if humans.eq(last.names.iter().map(Option::as_deref)) {
            return;
        }
        for set_up in &mut self.set_ups {
            set_up.name.clear();
        }
        let everyone = last.names.iter().flatten();
        if everyone.clone().all(String::is_empty) {
            return;
        }
        // Someone who played alone meets this game's own bots, or its empty seats.
        if everyone.clone().count() > 1 {
            self.set_ups = Default::default();
            for &seat in self.order {
                if let Some(name) = &last.names[seat.index()] {
                    *self.at(seat) = SeatSetUp::human(name);
                }
            }
        }
        for name in everyone.filter(|name| !name.is_empty()) {
            if let (None, Some(seat)) = (self.seat_of(|own| own == name), self.spare_seat()) {
                *self.at(seat) = SeatSetUp::human(name);
            }
        }
        while self.count(|set_up| set_up.is_seated) < self.fewest {
            let empty = self.seats(|set_up| !set_up.is_seated).next();
            let Some(seat) = empty else { break };
            *self.at(seat) = SeatSetUp::human("");
        }
    }

    /// Makes this the seating that carries to the next game.
    pub(super) fn remember(&self) {
        self.after(&LastSeating::load().unwrap_or_default()).save();
    }

    /// Those for whom this game has no seat keep their places, or swap with who has stood up.
    fn after(&self, last: &LastSeating) -> LastSeating {
        let is_full = self.count(|set_up| set_up.human_name().is_some()) == self.order.len();
        let mut next = LastSeating::default();
        for (seat, name) in (1..).map(Seat).zip(&mut next.names) {
            if self.order.contains(&seat) {
                *name = self.set_ups[seat.index()].human_name().map(str::to_owned);
            } else if is_full && let Some(waiting) = &last.names[seat.index()] {
                let place = self.seat_of(|own| own == waiting).unwrap_or(seat);
                let is_standing = |name: &String| self.seat_of(|own| own == name).is_none();
                *name = last.names[place.index()].clone().filter(is_standing);
            }
        }
        next
    }
}

#[cfg(test)]
mod tests {
    use judge::alkkagi::Alkkagi;
    use judge::kariba::Kariba;

    use super::*;

    /// A letter for each seat: `.` is empty, `?` a guest, and `*` a bot.
    fn plan<G: Online>(letters: &str) -> SeatPlan {
        let mut plan = SeatPlan::new::<G>(Default::default());
        for (set_up, letter) in plan.set_ups.iter_mut().zip(letters.chars()) {
            *set_up = SeatSetUp::human(letter.to_string().trim_matches(['.', '?', '*']));
            set_up.is_seated = letter != '.';
            set_up.bot = (letter == '*').then_some(Level::Easy);
        }
        plan
    }

    fn letters(plan: &SeatPlan) -> String {
        let letter = |set_up: &'_ SeatSetUp| match set_up.human_name() {
            Some("") => "?".to_owned(),
            Some(name) => name.to_owned(),
            None if set_up.is_seated => "*".to_owned(),
            None => ".".to_owned(),
        };
        plan.set_ups[..4].iter().map(letter).collect()
    }

    fn last(letters: &str) -> LastSeating {
        plan::<Kariba>(letters).after(&LastSeating::default())
    }

    #[test]
    fn faces_take_the_guests_seats_and_then_the_place_of_a_lone_player_s_bots() {
        let mut plan = plan::<Kariba>("?**.");
        let mut seat = |name| {
            plan.seat(name, None);
            letters(&plan)
        };
        let steps = ["A", "B", "C", "D", "E"].map(&mut seat);
        assert_eq!(steps, ["A**.", "A.B.", "ACB.", "ACBD", "ACBE"]);
    }

    #[test]
    fn a_guest_takes_only_a_seat_that_the_game_needs() {
        for (before, after) in [("ACB.", ".CB."), ("A.B.", "?.B."), ("A**.", "?**.")] {
            let mut plan = plan::<Kariba>(before);
            plan.unseat(Seat(1));
            assert_eq!(letters(&plan), after);
        }
    }

    #[test]
    fn the_last_seating_carries_to_a_game_whatever_it_remembered() {
        for (remembered, seating, expected) in [
            ("?**.", "ACB.", "ACB."),
            ("?**.", "A.*.", "A**."),
            ("B.C.", "A.*.", "A.?."),
            ("A*B.", "A.B.", "A*B."),
            ("A*B.", "?.?.", "?*?."),
        ] {
            let mut plan = plan::<Kariba>(remembered);
            plan.carry_over(&last(seating));
            assert_eq!(letters(&plan), expected, "{remembered} after {seating}");
        }
        let mut duel = plan::<Alkkagi>("?.*.");
        duel.carry_over(&last(".A.B"));
        assert_eq!(letters(&duel), "A.B.");
    }

    #[test]
    fn whoever_sits_out_a_game_for_two_is_back_for_the_next() {
        let three = last("ACB.");
        assert_eq!(plan::<Alkkagi>("A.B.").after(&three), three);
        assert_eq!(plan::<Alkkagi>("A.C.").after(&three), last("ABC."));
        assert_eq!(plan::<Alkkagi>("A.*.").after(&three), last("A..."));
    }
}
