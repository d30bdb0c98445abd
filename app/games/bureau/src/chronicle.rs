//! The chronicle: the story tags so far, over a timeline of the run.

use judge::bureau::{Deal, Event, Member, Story, Turn, View};
use kit::i18n::texts;
use kit::ui::{erased, icon, picture};
use leptos::prelude::*;

use crate::picture::{chip, face, item};
use crate::{ending, names, words};

texts! {
    NO_STORIES: "No story has begun yet. Some answers start one.", "아직 시작된 이야기가 없어요. 어떤 결재는 이야기를 남겨요.";
    BRIBED: "You bribed {0}.", "{0:을/를} 매수했어요.";
    AUDITED: "You audited {0} and {1}.", "{0:과/와} {1:을/를} 내부 감사로 조사했어요.";
    COOKED: "You cooked the books.", "장부를 조작했어요.";
    VOTED: "The council voted, with {0} of 13 against you.", "위원회 표결에서 13명 가운데 {0}명이 반대했어요.";
    PASSED: "The council passed {0}.", "{0:이/가} 통과됐어요.";
    BLAMED: "Deputy took the blame", "부국장이 책임짐";
}

/// An event in one line. Call it in a reactive closure.
pub fn tell(event: &Event) -> String {
    let name = |member: Member| words::face_name(member.id());
    match event {
        Event::WeekBegan(week) => names::WEEK.with(&[week]),
        Event::Decided(turn) => {
            let bearer = words::face_name(words::bearer(turn.paper));
            format!("{bearer}: {}", words::handling(turn.paper, turn.handling))
        }
        Event::Intervened(Deal::Bribe(member)) => BRIBED.with(&[&name(*member)]),
        Event::Intervened(Deal::Audit(one, other)) => AUDITED.with(&[&name(*one), &name(*other)]),
        Event::Intervened(_) => COOKED.get(),
        Event::Voted(vote) => VOTED.with(&[&vote.against()]),
        Event::Closed(closing) => PASSED.with(&[&names::bill(closing.bill).get()]),
        Event::Ended(finish) => ending::name(*finish),
    }
}

/// Call it in a reactive closure.
pub fn draw(view: &View) -> Vec<AnyView> {
    let office = &view.office;
    let tag = |story: Story| {
        let words = format!("{} {}", words::story(story, "name"), office.stories[story]);
        chip(picture("stories", story.id()), words, "plain")
    };
    let none = office
        .story_tags()
        .next()
        .is_none()
        .then(|| NO_STORIES.get());
    // A vote whose dice may still be falling is told once the council has gone on.
    let is_pending = matches!(view.chronicle.last(), Some(Event::Voted(_)));
    let told = &view.chronicle[..view.chronicle.len() - usize::from(is_pending)];
    let parts = view! {
        <p class="chips">
            {erased(office.story_tags().map(tag))}
            {none.unwrap_or_default()}
        </p>
        <ol class="timeline">{erased(told.iter().map(entry))}</ol>
    };
    vec![parts.into_any()]
}

fn entry(event: &Event) -> AnyView {
    let (content, is_new_story) = match event {
        Event::WeekBegan(_) => (view! { <h3>{tell(event)}</h3> }.into_any(), false),
        Event::Decided(turn) => (decision(turn), matches!(turn.story, Some((_, 1)))),
        Event::Ended(_) => (item(icon("codex"), tell(event), String::new()), false),
        Event::Voted(vote) if vote.reprimand.blamed.is_some() => {
            (item(face("deputy"), BLAMED.get(), tell(event)), false)
        }
        _ => (item(icon("vote"), String::new(), tell(event)), false),
    };
    view! { <li data-new-story=is_new_story>{content}</li> }.into_any()
}

fn decision(turn: &Turn) -> AnyView {
    let story = turn.story.map(|(story, nth)| {
        let name = words::story(story, "name");
        match nth {
            1 => chip(
                picture("stories", story.id()),
                format!("{name} {}", names::NEW.get()),
                "alarm",
            ),
            _ => chip(picture("stories", story.id()), name, "plain"),
        }
    });
    let asset = turn.new_asset.map(|asset| {
        chip(
            picture("assets", asset.id()),
            words::asset(asset, "name"),
            "good",
        )
    });
    let blame = turn
        .blamed
        .map(|_| chip(face("deputy"), BLAMED.get(), "bad"));
    let answer = words::handling(turn.paper, turn.handling);
    view! {
        {item(face(words::bearer(turn.paper)), answer, words::paper_text(turn.paper))}
        <p class="chips">{erased([story, asset, blame].into_iter().flatten())}</p>
    }
    .into_any()
}
