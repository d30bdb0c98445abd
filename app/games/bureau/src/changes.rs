//! What an action would do, worked out by the rules and put as a list.

use judge::bureau::{
    Action, Bill, Cause, Disposition, Finish, Gauge, Office, Stage, Story, Tag, Token, View,
};
use kit::i18n::{Text, texts};
use kit::ui::{erased, icon, picture};
use leptos::prelude::*;

use crate::picture::{chip, face};
use crate::{names, words};

texts! {
    FATAL: "Ends the run!", "여기서 끝!";
    COLLAPSES: "{0} collapses!", "{0} 붕괴!";
    BLAME: "Deputy takes the blame", "부국장이 책임져요";
    BANKRUPTCY: "Bankruptcy", "파산 횟수";
    MORE_NEWS: "More news", "후속 보도";
    MORE_STAINS: "Contamination +1", "오염 +1";
    STAIN_GONE: "Gone for good", "오염 제거";
    NO_CHANGE: "No change", "변화 없음";
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub office: Office,
    pub changes: Vec<Change>,
    /// The gauge that would reach its top, whether or not the Deputy steps in.
    pub bursting: Option<Gauge>,
    pub is_fatal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Gauge(Gauge, i8),
    Token(Token, i8),
    Tag(Tag, i8),
    Bankruptcy(i8),
    Asset,
    MoreNews,
    MoreContamination,
    LessContamination,
    Leaning(Disposition),
    Story(Story),
    Blame,
    Collapse(Gauge),
}

impl Preview {
    /// `None` if the action would be refused, or is not one that has a preview.
    pub fn of(view: &View, action: Action) -> Option<Self> {
        let before = &view.office;
        match (&view.stage, action) {
            (Stage::Desk(_), _) => {
                let outcome = view.preview(action).ok()?;
                let (effects, mut office) = (outcome.effects, outcome.office);
                let is_cleaner = office.contamination().count() < before.contamination().count();
                // The rise is shown, and not the fall that the Deputy then brings about.
                if let Some(gauge) = outcome.blamed {
                    office.gauges[gauge] = Gauge::TOP;
                }
                let others = [
                    effects.gives_asset.then_some(Change::Asset),
                    effects.continues_news.then_some(Change::MoreNews),
                    is_cleaner.then_some(Change::LessContamination),
                    effects.leaning.map(Change::Leaning),
                    effects.story.map(Change::Story),
                    outcome.blamed.map(|_| Change::Blame),
                ];
                Some(Self::between(before, office, &others, outcome.finish))
            }
            (Stage::Lobbying(done), Action::Intervene(deal)) => {
                let office = before.after_deal(done, deal).ok()?;
                Some(Self::between(before, office, &[], None))
            }
            (Stage::Voted(_), Action::Pass(bill)) => {
                let others = [
                    (bill == Bill::Gift).then_some(Change::Asset),
                    (bill == Bill::Inspection).then_some(Change::MoreContamination),
                ];
                Some(Self::between(
                    before,
                    before.after_bill(bill),
                    &others,
                    None,
                ))
            }
            _ => None,
        }
    }

    fn between(
        before: &Office,
        office: Office,
        others: &[Option<Change>],
        finish: Option<Finish>,
    ) -> Self {
        let mut changes = Vec::new();
        let mut note = |change: Change, by: i8| changes.extend((by != 0).then_some(change));
        for gauge in Gauge::ALL {
            let by = office.gauges[gauge] - before.gauges[gauge];
            note(Change::Gauge(gauge, by), by);
        }
        for token in Token::ALL {
            let by = office.tokens[token] - before.tokens[token];
            note(Change::Token(token, by), by);
        }
        for tag in Tag::ALL {
            let by = office.tags[tag] - before.tags[tag];
            note(Change::Tag(tag, by), by);
        }
        let by = i8::from(office.bankruptcies > before.bankruptcies);
        note(Change::Bankruptcy(by), by);
        changes.extend(others.iter().flatten());
        if let Some(Cause::Collapse { gauge, .. }) = finish.map(|finish| finish.cause) {
            changes.push(Change::Collapse(gauge));
        }
        let mut fatal_gauges = Gauge::FATAL.into_iter();
        Self {
            bursting: fatal_gauges.find(|&gauge| office.gauges[gauge] == Gauge::TOP),
            is_fatal: finish.is_some(),
            office,
            changes,
        }
    }

    /// Every change, with its name. Call it in a reactive closure.
    pub fn in_words(&self) -> Vec<AnyView> {
        let chips = self.changes.iter().map(|change| {
            let (picture, name, tone) = change.parts();
            chip(picture, format!("{name}{}", change.amount(" ")), tone)
        });
        let nothing = || chip(().into_any(), NO_CHANGE.get(), "plain");
        erased(chips.chain(self.changes.is_empty().then(nothing)))
    }

    /// Small enough for a button. The story tag is left for a closer look.
    pub fn in_pictures(&self) -> Vec<AnyView> {
        let chips = self.changes.iter().filter_map(|change| {
            let (picture, _, tone) = change.parts();
            let words = match change {
                Change::Story(_) => return None,
                Change::Collapse(_) => FATAL.get(),
                Change::Blame => names::DEPUTY.get(),
                _ => change.amount(""),
            };
            Some(chip(picture, words, tone))
        });
        erased(chips)
    }

    /// For a screen reader.
    pub fn as_sentence(&self) -> String {
        let say = |change: &Change| format!("{}{}", change.name(), change.amount(" "));
        self.changes.iter().map(say).collect::<Vec<_>>().join(", ")
    }
}

impl Change {
    fn amount(self, gap: &str) -> String {
        match self {
            Self::Gauge(_, by) | Self::Token(_, by) | Self::Tag(_, by) | Self::Bankruptcy(by) => {
                format!("{gap}{by:+}")
            }
            _ => String::new(),
        }
    }

    fn name(self) -> String {
        let text: Text = match self {
            Self::Gauge(gauge, _) => names::gauge(gauge),
            Self::Token(token, _) => names::token(token),
            Self::Tag(tag, _) => names::tag(tag),
            Self::Bankruptcy(_) => BANKRUPTCY,
            Self::Asset => names::ASSET,
            Self::MoreNews => MORE_NEWS,
            Self::MoreContamination => MORE_STAINS,
            Self::LessContamination => STAIN_GONE,
            Self::Leaning(leaning) => names::disposition(leaning),
            Self::Blame => BLAME,
            Self::Story(story) => return words::story(story, "name"),
            Self::Collapse(gauge) => return COLLAPSES.with(&[&names::gauge(gauge).get()]),
        };
        text.get()
    }

    /// Its picture, its name, and whether it is good news.
    fn parts(self) -> (AnyView, String, &'static str) {
        let tone = |is_good| if is_good { "good" } else { "bad" };
        let (picture, tone) = match self {
            Self::Gauge(gauge, by) => (icon(gauge.id()), tone(by < 0)),
            Self::Token(token, by) => (icon(token.id()), tone(by > 0)),
            Self::Tag(tag, _) => (icon(tag.id()), "good"),
            Self::Bankruptcy(_) => (icon("debt"), "bad"),
            Self::Asset => (icon("asset"), "good"),
            Self::MoreNews => (icon("news"), "plain"),
            Self::MoreContamination => (icon("stain"), "bad"),
            Self::LessContamination => (icon("tray"), "good"),
            Self::Leaning(leaning) => (icon(leaning.id()), "plain"),
            Self::Story(story) => (picture("stories", story.id()), "plain"),
            Self::Blame => (face("deputy"), "alarm"),
            Self::Collapse(_) => (icon("warning"), "fatal"),
        };
        (picture, self.name(), tone)
    }
}
