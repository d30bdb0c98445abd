//! A paper, and what each of its sides does.

use serde::Serialize;

use super::values::Counts;
use super::{Direction, Disposition, Gauge, Story, Tag, Token};
use crate::listed::listed;

/// How high a paper's tag must be for a swipe up, unless the paper is contamination.
const USUAL_AUTHORITY: i8 = 3;

listed! {
    Kind {
        Routine = "routine",
        Crisis = "crisis",
        Operation = "operation",
        Project = "project",
        Contamination = "contamination",
        News = "news",
    }
}

listed! {
    Grade {
        C = "C",
        B = "B",
        A = "A",
        S = "S",
    }
}

impl Grade {
    /// From 1 for C to 4 for S.
    pub fn level(self) -> i8 {
        self as i8 + 1
    }
}

/// The pattern of a paper's two sides. [`Shape::sides`] spells each one out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Investment(Token, Token),
    Windfall(Token, Token),
    Remedy(Token, Gauge, Token, Gauge),
    Dilemma(Gauge, Gauge),
    Gamble(Gauge, Gauge, Token),
    Mission(Token, Token),
    Scheme(Gauge, Gauge),
    Venture(Gauge, Gauge),
    /// Contamination of grade C, with its family.
    Smudge(Gauge, Token),
    /// Contamination of a higher grade, with its family.
    Stain(Grade, Gauge, Gauge, Token),
    /// A part of a News story, from 1. The next part is the next paper in the table.
    Report(u8),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Paper {
    pub id: &'static str,
    pub tag: Tag,
    pub(super) shape: Shape,
    /// Which way the shape's first side lies.
    pub(super) first_side: Direction,
    /// What a swipe to the left leans toward. The right leans the other way.
    pub(super) left_leaning: Disposition,
    /// The story tag, and the swipe that gives it.
    pub story: (Story, Direction),
}

/// What a swipe does by itself, before the pipeline and before any value stops at its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effects {
    pub gauges: Counts<4>,
    pub tokens: Counts<3>,
    /// How much the paper's tag rises.
    pub tag: i8,
    pub gives_asset: bool,
    pub continues_news: bool,
    pub leaning: Option<Disposition>,
    pub story: Option<Story>,
}

impl Effects {
    fn gauge(mut self, gauge: Gauge, change: i8) -> Self {
        self.gauges[gauge] += change;
        self
    }

    fn token(mut self, token: Token, change: i8) -> Self {
        self.tokens[token] += change;
        self
    }

    fn tag(self, tag: i8) -> Self {
        Self { tag, ..self }
    }

    fn asset(mut self) -> Self {
        self.gives_asset = true;
        self
    }

    fn next_part(mut self) -> Self {
        self.continues_news = true;
        self
    }

    /// The good of both sides, at the price of some Risk.
    fn best_of([one, other]: [Self; 2]) -> Self {
        let mut best = Self::default().gauge(Gauge::Risk, 1);
        for side in [one, other] {
            for gauge in Gauge::ALL {
                best = best.gauge(gauge, side.gauges[gauge].min(0));
            }
            for token in Token::ALL {
                best = best.token(token, side.tokens[token].max(0));
            }
            best.tag += side.tag;
            best.gives_asset |= side.gives_asset;
        }
        best
    }
}

impl Shape {
    #[rustfmt::skip]
    fn sides(self) -> [Effects; 2] {
        use Gauge::{Panic, Risk};
        let side = Effects::default();
        match self {
            Self::Investment(t, u) => [side.token(t, -1).tag(1), side.token(u, 1)],
            Self::Windfall(t, u) => [side.token(t, 2), side.token(u, 2)],
            Self::Remedy(t, g, u, h) => [side.token(t, -1).gauge(g, -1), side.token(u, -1).gauge(h, -1)],
            Self::Dilemma(g, h) => [side.gauge(g, 2), side.gauge(h, 2)],
            Self::Gamble(g, h, u) => [side.gauge(g, 1).gauge(Risk, 1), side.gauge(h, 1).token(u, -3)],
            Self::Mission(t, u) => [side.token(t, -2).asset(), side.token(u, -1).tag(1)],
            Self::Scheme(g, h) => [side.gauge(g, 1).asset(), side.gauge(h, 1).tag(2)],
            Self::Venture(g, h) => [side.gauge(g, 3).tag(2).asset(), side.gauge(h, 1)],
            Self::Smudge(g, t) => [side.gauge(g, 1), side.token(t, -2)],
            Self::Stain(Grade::S, g, h, t) => [side.gauge(g, 3), side.gauge(h, 2).token(t, -2)],
            Self::Stain(Grade::A, g, h, t) => [side.gauge(g, 2), side.gauge(h, 1).token(t, -2)],
            Self::Stain(_, g, h, t) => [side.gauge(g, 1), side.gauge(h, 1).token(t, -1)],
            Self::Report(1 | 2) => [side.gauge(Panic, 1).next_part(), side.token(Token::Intel, -2)],
            Self::Report(_) => [side.asset(), side.gauge(Panic, -1)],
        }
    }
}

impl Paper {
    pub fn kind(&self) -> Kind {
        match self.shape {
            Shape::Investment(..) | Shape::Windfall(..) | Shape::Remedy(..) => Kind::Routine,
            Shape::Dilemma(..) | Shape::Gamble(..) => Kind::Crisis,
            Shape::Mission(..) => Kind::Operation,
            Shape::Scheme(..) | Shape::Venture(..) => Kind::Project,
            Shape::Smudge(..) | Shape::Stain(..) => Kind::Contamination,
            Shape::Report(_) => Kind::News,
        }
    }

    /// The family and the grade of contamination.
    pub fn stain(&self) -> Option<(Gauge, Grade)> {
        match self.shape {
            Shape::Smudge(family, _) => Some((family, Grade::C)),
            Shape::Stain(grade, family, ..) => Some((family, grade)),
            _ => None,
        }
    }

    /// Which part of a News story it is, from 1 to 3.
    pub fn news_part(&self) -> Option<u8> {
        match self.shape {
            Shape::Report(part) => Some(part),
            _ => None,
        }
    }

    /// Whether a News story follows it, however it is handled.
    pub fn makes_news(&self) -> bool {
        matches!(self.stain(), Some((Gauge::Entropy, Grade::A | Grade::S)))
    }

    /// How high its tag must be for a swipe up.
    pub fn authority_needed(&self) -> i8 {
        self.stain()
            .map_or(USUAL_AUTHORITY, |(_, grade)| grade.level())
    }

    pub fn effects(&self, direction: Direction) -> Effects {
        let sides = self.shape.sides();
        let leaning = match direction {
            Direction::Up => return Effects::best_of(sides),
            Direction::Left => self.left_leaning,
            Direction::Right => self.left_leaning.opposite(),
        };
        let (story, story_side) = self.story;
        Effects {
            leaning: Some(leaning),
            story: (direction == story_side).then_some(story),
            ..sides[usize::from(direction != self.first_side)]
        }
    }
}

impl Serialize for Paper {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id)
    }
}
