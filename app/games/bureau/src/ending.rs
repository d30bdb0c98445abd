//! The end of a run: its picture, its name, its cause and its story.

use judge::bureau::{Cause, Finish, Gauge, SEAT, Story, View};
use kit::i18n::{t, texts};
use kit::people::use_people;
use kit::ui::{self, Dialog, dynamic, icon, picture};
use kit::voice::use_voice;
use leptos::prelude::*;
use play::{Names, Results};

use crate::codex::{CodexButton, times_found};
use crate::picture::{item, label};
use crate::table::Table;
use crate::{chronicle, names, words};

texts! {
    RESIGNED: "Resigned", "사직";
    RESIGNED_CAUSE: "You left your letter on the desk in week {0}.", "{0}주차에 사표를 내고 나왔어요.";
    RESIGNED_STORY: "Your resignation has been received, stamped, and put in the tray. Someone will get to it.",
        "사표는 접수되어 도장을 받고 미결함에 들어갔습니다. 언젠가 누가 처리할 겁니다.";
    COLLAPSED: "In week {0} you said '{1}', and {2} went from {3} to 5.", "{0}주차에 '{1}' 결재로 {2:이/가} {3}에서 5가 됐어요.";
    REPRIMANDED: "In week {0} your bankruptcies raised every gauge, and {1} reached 5.", "{0}주차에 파산 횟수가 차서 모든 게이지가 오르고, {1:이/가} 5가 됐어요.";
    HEARING: "You were warned about debt, and were still in it at week {0}'s council.", "빚 경고를 받고도 {0}주차 위원회까지 갚지 못했어요.";
    IMPEACHED: "In week {0}, {1} of the 13 voted against you.", "{0}주차 위원회에서 13명 가운데 {1}명이 반대했어요.";
    TOO_RISKY: "Risk at {0} was too much for the board.", "위험 수용 {0:은/는} 이사들에게 너무 높았어요.";
    IN_DEBT: "Your debts did not help.", "빚도 한몫했어요.";
    UNWOOED: "You had won too few of them over.", "내 편으로 만든 위원이 너무 적었어요.";
    SERVED: "You came through four weeks and four votes.", "4주와 네 번의 표결을 모두 버텼어요.";
    NUMBER: "Ending {0}", "결말 {0}";
    NEW_NUMBER: "Ending {0}: new in your codex!", "결말 {0}, 도감에 새로 올랐어요!";
    AFTERWARD: "Afterwards: {0}", "뒷이야기: {0}";
}

/// A story has its epilogue only once its tag has come this often.
const TAGS_FOR_AN_EPILOGUE: i8 = 2;

pub fn name(finish: Finish) -> String {
    let name = finish.ending.map(|ending| words::ending(ending, "name"));
    name.unwrap_or_else(|| RESIGNED.get())
}

pub fn cause(view: &View) -> Option<String> {
    let week = &view.office.week;
    Some(match view.finish()?.cause {
        Cause::Collapse { gauge, from } => {
            let turn = view.turns().last()?;
            let answer = words::handling(turn.paper, turn.handling);
            COLLAPSED.with(&[week, &answer, &names::gauge(gauge).get(), &from])
        }
        Cause::Reprimand(gauge) => REPRIMANDED.with(&[week, &names::gauge(gauge).get()]),
        Cause::Hearing => HEARING.with(&[week]),
        Cause::Impeached { against } => {
            let risk = view.office.gauges[Gauge::Risk];
            let grievance = match risk {
                3.. => TOO_RISKY.with(&[&risk]),
                _ if view.office.is_in_debt() => IN_DEBT.get(),
                _ => UNWOOED.get(),
            };
            format!("{} {grievance}", IMPEACHED.with(&[week, &against]))
        }
        Cause::Served => SERVED.get(),
        Cause::Resigned => RESIGNED_CAUSE.with(&[week]),
    })
}

/// The story whose tag came most often. Of equals, the one that came last.
pub fn main_story(view: &View) -> Option<Story> {
    let told = view.turns().filter_map(|turn| turn.story);
    let (story, count) = told.max_by_key(|&(_, count)| count)?;
    (count >= TAGS_FOR_AN_EPILOGUE).then_some(story)
}

fn scene(finish: Option<Finish>) -> AnyView {
    let drawing = match finish.and_then(|finish| finish.ending) {
        Some(ending) => picture("endings", ending.id()),
        None => picture("faces", "deputy"),
    };
    view! { <div class="frame">{drawing}</div> }.into_any()
}

/// What a replay shows at its end. In a real run the result lies over it.
pub fn still(table: Table) -> AnyView {
    let content = move || {
        let view = table.view.read();
        let finish = view.finish().filter(|_| !table.is_live())?;
        Some(view! {
            <div class="last-scene">
                {scene(Some(finish))}
                <p>{cause(&view).unwrap_or_default()}</p>
            </div>
        })
    };
    dynamic(content)
}

pub fn results(view: View, names: Names) -> Results {
    let (finish, story) = (view.finish(), main_story(&view));
    let (view, people, voice) = (StoredValue::new(view), use_people(), use_voice());
    let player = Signal::derive(move || names.sitter(SEAT));
    let ending = finish.and_then(|finish| finish.ending);
    let tale = move || {
        ending.map_or_else(
            || RESIGNED_STORY.get(),
            |found| words::ending(found, "story"),
        )
    };
    let number = move || {
        let ending = ending?;
        let is_new = times_found(people, player.read().as_deref(), ending) == 1;
        let words = if is_new { NEW_NUMBER } else { NUMBER };
        Some(view! {
            <p class="ending-number" data-new=is_new>
                {words.with(&[&ending.number()])}
            </p>
        })
    };
    let epilogue = move || {
        let story = story.filter(|_| ending.is_some())?;
        let heading = AFTERWARD.with(&[&words::story(story, "name")]);
        Some(item(
            picture("stories", story.id()),
            heading,
            words::story(story, "epilogue"),
        ))
    };
    // After the headline, which the result screen reads first.
    let is_due = ui::use_delay(2 * ui::HANDS_OFF_MS);
    Effect::new(move || {
        if is_due.get() {
            voice.say(&untrack(tale));
        }
    });
    let standings = view! {
        <div class="ending-story">
            <p>{tale}</p>
            {dynamic(epilogue)}
            <div class="ending-links" inert=move || !is_due.get()>
                <CodexButton player />
                <ChronicleButton view />
            </div>
        </div>
    };
    let picture = view! {
        <div class="ending-scene">
            {scene(finish)}
            {dynamic(number)}
        </div>
    };
    Results {
        headline: Signal::derive(move || finish.map(name).unwrap_or_default()),
        detail: Signal::derive(move || cause(&view.read_value()).unwrap_or_default()),
        cheered: Vec::new(),
        runners_up: Vec::new(),
        standings: standings.into_any(),
        is_sudden: true,
        picture: Some(picture.into_any()),
    }
}

#[component]
fn ChronicleButton(view: StoredValue<View>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let on_close = Callback::new(move |()| is_open.set(false));
    let dialog = move || {
        view! {
            <Dialog title=names::CHRONICLE class="bureau-sheet" on_close>
                {dynamic(move || chronicle::draw(&view.read_value()))}
            </Dialog>
        }
    };
    view! {
        <button class="button" data-action="look-back" on:click=move |_| is_open.set(true)>
            {icon("chronicle")}
            {label("words", t(names::CHRONICLE))}
        </button>
        {dynamic(move || is_open.get().then(|| untrack(dialog)))}
    }
}
