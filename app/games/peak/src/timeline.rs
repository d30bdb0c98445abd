//! When a screen shows each part of a fight. The rules have settled it all already.
//!
//! Each event adds spans of time, and [`Timeline::at`] gives whatever is on show at any moment.

use judge::peak::{Blows, Event, Monster, Pace, Play, Standing, Thrown, Vitals};
use judge::{Millis, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    /// By its place.
    Monster(u8),
    Hero(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// In its acting pose. A hero can do nothing else meanwhile.
    Acting(Who),
    /// A card's picture over whomever it was played on.
    Cover(Who, Thrown),
    /// Hearts lost, or 0 for a blow that was blocked.
    Number(Who, u16),
    Frame(u8),
    /// A beaten monster's body, while it stays.
    Body(u8),
    /// The star that it has become.
    Star(u8),
    Chord,
    MonstersTurn,
    /// The fight is decided, and stays on the screen.
    Ending,
    /// Whether it was won, once that has been seen.
    Verdict(bool),
    NewHand,
}

#[derive(Debug)]
struct Span {
    id: u32,
    from: Millis,
    until: Millis,
    sight: Sight,
    has_begun: bool,
}

/// What a fight's screen shows at one moment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// Each with an id of its own.
    pub sights: Vec<(u32, Sight)>,
    /// `None` once the screen has caught up with the rules.
    pub monsters: Option<Vec<Monster>>,
    pub heroes: Option<Vec<Vitals>>,
}

impl Moment {
    pub fn shows(&self, sight: Sight) -> bool {
        self.sights.iter().any(|&(_, shown)| shown == sight)
    }

    /// Whether the screen ignores this hero's plays and End turn.
    pub fn locks(&self, seat: Seat) -> bool {
        let locks = [
            Sight::Acting(Who::Hero(seat)),
            Sight::MonstersTurn,
            Sight::Ending,
        ];
        locks.into_iter().any(|sight| self.shows(sight))
    }
}

#[derive(Debug, Default)]
pub struct Timeline {
    spans: Vec<Span>,
    count: u32,
    /// As the latest event has left everyone.
    latest: Standing,
    /// Earlier states, each with the time until which it is shown.
    monsters: Vec<(Millis, Vec<Monster>)>,
    heroes: Vec<(Millis, Vec<Vitals>)>,
    /// When everything that has been heard will have landed.
    free_at: Millis,
    /// When the monsters' turn is over on the screen.
    turn_at: Millis,
    is_between_rounds: bool,
}

impl Timeline {
    /// Takes how the rules have things now, in case any event has been missed.
    pub fn catch_up(&mut self, latest: Standing) {
        self.latest = latest;
    }

    pub fn clear(&mut self) {
        *self = Self {
            count: self.count,
            latest: std::mem::take(&mut self.latest),
            ..Self::default()
        };
    }

    pub fn hear(&mut self, now: Millis, event: &Event, pace: Pace) {
        self.free_at = self.free_at.max(now);
        let free_at = self.free_at;
        match event {
            Event::Entered(_) | Event::Retried => {
                self.clear();
                self.latest = Standing::default();
            }
            Event::Played(play) => self.hear_play(now, play, pace),
            Event::MonstersBegan(standing) => {
                self.latest.heroes.clone_from(&standing.heroes);
                self.is_between_rounds = true;
            }
            Event::MonsterActed {
                place,
                blows,
                standing,
            } => {
                let acts_at = free_at + pace.frame;
                self.add(free_at, acts_at, Sight::Frame(*place));
                if standing
                    .monsters
                    .get(usize::from(*place))
                    .is_some_and(Monster::is_alive)
                {
                    let pose = Sight::Acting(Who::Monster(*place));
                    self.add(acts_at - pace.gap, acts_at + pace.gap, pose);
                }
                self.land_on_all(now, acts_at, (blows, standing), pace);
                self.free_at += pace.gap;
            }
            Event::RoundBegan { blows, standing } => {
                let is_later_round = std::mem::take(&mut self.is_between_rounds);
                let at = free_at + if is_later_round { pace.before_turn } else { 0 };
                self.land_on_all(now, at, (blows, standing), pace);
                self.add(at, at + pace.number, Sight::NewHand);
            }
            Event::FightWon(_) | Event::FightLost => {
                let verdict = Sight::Verdict(*event != Event::FightLost);
                let until = free_at + pace.body + pace.cheer;
                if std::mem::take(&mut self.is_between_rounds) {
                    self.add(now, until, Sight::MonstersTurn);
                }
                self.add(now, until, Sight::Ending);
                self.add(free_at + pace.body, until, verdict);
            }
            _ => {}
        }
    }

    fn hear_play(&mut self, now: Millis, play: &Play, pace: Pace) {
        // Another device may have been done with the monsters' turn sooner.
        let from = now.max(self.turn_at);
        let mut lands_at = self.free_at;
        if play.is_attack {
            lands_at = lands_at.max(from + pace.attack);
            self.add(now, lands_at, Sight::Acting(Who::Hero(play.seat)));
            self.add(
                from,
                lands_at,
                Sight::Cover(Who::Monster(play.target), play.thrown),
            );
        } else {
            let receiver = Who::Hero(play.friend.unwrap_or(play.seat));
            self.add(
                from,
                from + pace.number,
                Sight::Cover(receiver, play.thrown),
            );
        }
        if play.is_chord {
            self.add(lands_at, lands_at + pace.number, Sight::Chord);
        }
        self.land(lands_at, &play.blows, &play.monsters, pace);
    }

    /// A step of the monsters' turn, or the beginning of a round.
    fn land_on_all(
        &mut self,
        now: Millis,
        at: Millis,
        (blows, standing): (&Blows, &Standing),
        pace: Pace,
    ) {
        let before = std::mem::replace(&mut self.latest.heroes, standing.heroes.clone());
        self.heroes.push((at, before));
        self.add(now, at, Sight::MonstersTurn);
        self.turn_at = at;
        self.land(at, blows, &standing.monsters, pace);
    }

    fn land(&mut self, at: Millis, blows: &Blows, monsters: &[Monster], pace: Pace) {
        let before = std::mem::replace(&mut self.latest.monsters, monsters.to_vec());
        for (place, (before, after)) in (0..).zip(before.iter().zip(monsters)) {
            if before.is_alive() && !after.is_alive() {
                self.add(at, at + pace.body, Sight::Body(place));
                self.add(
                    at + pace.body,
                    at + pace.body + pace.cheer,
                    Sight::Star(place),
                );
            }
        }
        let monsters = (0..).map(Who::Monster).zip(blows.monsters);
        let heroes = (1..).map(Seat).map(Who::Hero).zip(blows.heroes);
        for (who, lost) in monsters.chain(heroes) {
            if let Some(lost) = lost {
                self.add(at, at + pace.number, Sight::Number(who, lost));
            }
        }
        self.monsters.push((at, before));
        self.free_at = at;
    }

    fn add(&mut self, from: Millis, until: Millis, sight: Sight) {
        self.count = self.count.wrapping_add(1);
        self.spans.push(Span {
            id: self.count,
            from,
            until,
            sight,
            has_begun: false,
        });
    }

    /// The times after `now` at which what is on show changes.
    pub fn changes(&self, now: Millis) -> Vec<Millis> {
        let edges = self.spans.iter().flat_map(|span| [span.from, span.until]);
        let mut changes = Vec::new();
        for time in edges.chain(self.monsters.iter().map(|&(until, _)| until)) {
            if time > now && !changes.contains(&time) {
                changes.push(time);
            }
        }
        changes
    }

    /// Forgets what is past, and gives what has come on show since the last call.
    pub fn advance(&mut self, now: Millis) -> Vec<Sight> {
        self.spans.retain(|span| span.until > now);
        self.monsters.retain(|&(until, _)| until > now);
        self.heroes.retain(|&(until, _)| until > now);
        let due = self.spans.iter_mut().filter(|span| span.from <= now);
        let begin =
            |span: &mut Span| (!std::mem::replace(&mut span.has_begun, true)).then_some(span.sight);
        due.filter_map(begin).collect()
    }

    pub fn at(&self, now: Millis) -> Moment {
        let spans = self.spans.iter();
        let on_show = spans.filter(|span| (span.from..span.until).contains(&now));
        Moment {
            sights: on_show.map(|span| (span.id, span.sight)).collect(),
            monsters: shown_at(&self.monsters, now),
            heroes: shown_at(&self.heroes, now),
        }
    }
}

fn shown_at<T: Clone>(states: &[(Millis, T)], now: Millis) -> Option<T> {
    let (_, state) = states.iter().find(|&&(until, _)| until > now)?;
    Some(state.clone())
}
