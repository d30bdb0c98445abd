//! A person's name, face and colour, and whether they are a child.

use judge::people::{COLOURS, Face, Person, tidy_person_name};
use kit::figures::MASCOTS;
use kit::i18n::{Text, t, texts};
use kit::people::{Portrait, use_people};
use kit::settings::MAX_NAME_LENGTH;
use kit::ui::{self, Art, Choice, Icon, Switch, dynamic, erased};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

texts! {
    NAME: "Name", "이름";
    FACE: "Face", "얼굴";
    COLOUR: "Colour", "색깔";
    NTH_COLOUR: "Colour {0}", "{0}번 색깔";
    CHILD: "A child", "어린이예요";
    SAVE: "Save", "저장";
    NO_NAME: "Type a name first.", "이름을 먼저 써 주세요.";
    NAME_TAKEN: "{0} has that name, or once had it.", "{0:이/가} 쓰고 있거나 예전에 쓴 이름이에요.";
    WHERE_PHOTOS: "To add a photo, open Family on the menu.", "사진은 메뉴의 ‘우리 가족’에서 넣을 수 있어요.";
}

#[component]
pub fn PersonForm(
    /// Whom to change. Without it, the form makes someone new.
    #[prop(optional_no_strip)]
    person: Option<Person>,
    /// Draws the ways to choose a photo, which only some pages have the code for.
    #[prop(optional)]
    photo_tools: Option<fn(RwSignal<Face>) -> AnyView>,
    on_saved: Callback<Person>,
) -> impl IntoView {
    let (people, is_new) = (use_people(), person.is_none());
    let first = person.unwrap_or_else(|| Person::among(&untrack(|| people.all()), String::new()));
    let (typed, face) = (
        RwSignal::new(first.name.clone()),
        RwSignal::new(first.face.clone()),
    );
    let (is_child, problem) = (RwSignal::new(first.is_child), RwSignal::new(String::new()));
    let first_name = first.name.clone();

    let save = move || -> Result<Person, String> {
        let name = tidy_person_name(&ui::composed(&typed.get())).ok_or_else(|| NO_NAME.get())?;
        let mut before = first.clone();
        match people.called(&name) {
            // Someone has typed the name instead of tapping the face.
            Some(known) if is_new && known.name.eq_ignore_ascii_case(&name) => return Ok(known),
            Some(known) if !known.is_called(&before.name) => {
                return Err(NAME_TAKEN.with(&[&known.name]));
            }
            _ if is_new => before.name.clone_from(&name),
            _ => {}
        }
        let after = Person {
            name,
            face: face.get(),
            is_child: is_child.get(),
            ..before.clone()
        };
        people.edit(before, after.clone());
        Ok(after)
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        // The picker may be inside another form.
        event.stop_propagation();
        match untrack(&save) {
            Ok(person) => on_saved.run(person),
            Err(words) => problem.set(words),
        }
    };
    let photo = match photo_tools {
        Some(tools) => tools(face),
        None => view! { <p class="note">{t(WHERE_PHOTOS)}</p> }.into_any(),
    };
    view! {
        <form class="person-form" on:submit=submit on:keydown=ui::hold_enter_while_composing>
            <div class="person-heading">
                {dynamic(move || [view! { <Portrait face=face.get() /> }])}
                <input
                    class="field"
                    name="person"
                    autocomplete="off"
                    autofocus=is_new
                    enterkeyhint="done"
                    maxlength=MAX_NAME_LENGTH
                    aria-label=t(NAME)
                    placeholder=t(NAME)
                    value=first_name
                    on:input=move |event| {
                        typed.set(event_target_value(&event));
                        problem.set(String::new());
                    }
                />
            </div>
            <p class="form-problem" role="alert">
                {move || problem.get()}
            </p>
            <FaceChoices face />
            {photo}
            <Switch
                label=CHILD
                icon="heart"
                checked=is_child.into()
                on_change=Callback::new(move |is_on| is_child.set(is_on))
            />
            <button class="button primary large" data-action="save">
                <Icon name="tick" />
                {t(SAVE)}
            </button>
        </form>
    }
}

#[component]
fn FaceChoices(face: RwSignal<Face>) -> impl IntoView {
    let choice = move |group, part: fn(&mut Face) -> &mut u8, number: u8, label: AnyView| {
        view! {
            <Choice
                group
                value=number.to_string()
                checked=Signal::derive(move || *part(&mut face.get()) == number)
                on_pick=Callback::new(move |()| *part(&mut face.write()) = number)
            >
                {label}
            </Choice>
        }
    };
    let mascot = |number: u8| {
        let figure = MASCOTS[usize::from(number)];
        let label = view! {
            <Art name=figure.id />
            <span class="unseen">{t(figure.name)}</span>
        };
        choice("face", |face| &mut face.mascot, number, label.into_any())
    };
    let colour = |number: u8| {
        let label = view! {
            <span class="swatch" data-colour=number></span>
            <span class="unseen">{move || NTH_COLOUR.with(&[&(number + 1)])}</span>
        };
        choice("colour", |face| &mut face.colour, number, label.into_any())
    };
    let group = |legend: Text, choices: Vec<AnyView>| {
        view! {
            <fieldset class="choices" aria-label=t(legend)>
                {choices}
            </fieldset>
        }
    };
    view! {
        {group(FACE, erased((0..judge::people::MASCOTS).map(mascot)))}
        {group(COLOUR, erased((0..COLOURS).map(colour)))}
    }
}
