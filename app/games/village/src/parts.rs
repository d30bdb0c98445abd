//! The pictures and the buttons that every panel is made of.

use std::sync::Arc;

use judge::village::{Hours, Member, PlayerId, Task, VillagerId};
use kit::ui::erased;
use leptos::prelude::*;

use crate::art::{self, Art, Figure, icon};
use crate::game::Game;
use crate::words;

/// Words that follow the page's language, and whatever else they read.
pub type Label = Arc<dyn Fn() -> String + Send + Sync>;

/// Something to show, which is also said in words beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picture {
    Art(Art),
    Face(VillagerId),
    /// Only a villager's outline.
    Shadow(VillagerId),
    /// Nothing, once they have gone.
    Friend(PlayerId),
}

impl<T: Into<Art>> From<T> for Picture {
    fn from(art: T) -> Self {
        Self::Art(art.into())
    }
}

impl Picture {
    pub fn view(self, game: Game) -> AnyView {
        let (id, class) = match self {
            Self::Art(art) => return picture(art),
            Self::Friend(id) => {
                let member = game.peek(|world| Some(world.friend(id)?.member.clone()));
                return erased(member.as_ref().map(face_of)).into_any();
            }
            Self::Face(id) => (id, "face"),
            Self::Shadow(id) => (id, "face unknown"),
        };
        let villager = game.peek(|world| world.village().roster.get(id).map(Figure::of_villager));
        group(class, villager.map(|villager| figure(villager, 0)))
    }

    /// What to bring, and where or to whom.
    pub fn of_task(task: Task) -> Vec<Self> {
        let at = |hours: Hours| icon(hours.id()).into();
        match task {
            Task::Talk(id) => vec![Self::Face(id)],
            Task::Guess(id) => vec![Self::Shadow(id)],
            Task::Bring(item, id) => vec![item.into(), icon("go").into(), Self::Face(id)],
            Task::Visit(place, hours) => [place.into()].into_iter().chain(hours.map(at)).collect(),
        }
    }
}

pub fn face_of(member: &Member) -> AnyView {
    let figure = figure(Figure::mascot(member.mascot, member.scarf), 0);
    view! { <span class="face" data-colour=member.scarf.to_string()>{figure}</span> }.into_any()
}

pub fn pictures(game: Game, pictures: Vec<Picture>) -> AnyView {
    group("pictures", pictures.into_iter().map(|one| one.view(game)))
}

pub fn picture(art: impl Into<Art>) -> AnyView {
    view! { <img class="picture" src=art.into().url() alt="" draggable="false" /> }.into_any()
}

/// One pose of a figure.
pub fn figure(figure: Figure, pose: u8) -> AnyView {
    let style = move || {
        let source = figure.art.source();
        let address = source.and_then(|source| art::styled(&source, &art::dress(figure.colour)));
        let image = address.map(|address| format!("background-image:url(\"{address}\");"));
        format!("{}--pose:{pose}", image.unwrap_or_default())
    };
    view! { <span class="figure" style=style></span> }.into_any()
}

pub fn group(class: &'static str, children: impl IntoIterator<Item = AnyView>) -> AnyView {
    let children = erased(children);
    view! { <span class=class>{children}</span> }.into_any()
}

pub fn label(words: impl Fn() -> String + Send + Sync + 'static) -> Label {
    Arc::new(words)
}

pub fn text(class: &'static str, words: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    boxed_text(class, label(words))
}

fn boxed_text(class: &'static str, words: Label) -> AnyView {
    view! { <span class=class>{move || words()}</span> }.into_any()
}

/// A bar that is filled to so many hundredths.
pub fn gauge(class: &'static str, percent: impl Fn() -> u32 + Send + Sync + 'static) -> AnyView {
    let style = label(move || format!("--share:{}%", percent()));
    view! { <span class=class style=move || style()></span> }.into_any()
}

/// Every button here is this one type, which keeps the download small.
pub struct Button {
    pub class: &'static str,
    pub action: &'static str,
    /// For a button that shows no words.
    pub label: Option<Label>,
    pub is_pressed: Option<Signal<bool>>,
    pub run: Arc<dyn Fn() + Send + Sync>,
}

pub fn button(
    class: &'static str,
    action: &'static str,
    run: impl Fn() + Send + Sync + 'static,
) -> Button {
    Button {
        class,
        action,
        label: None,
        is_pressed: None,
        run: Arc::new(run),
    }
}

impl Button {
    pub fn labelled(self, words: impl Fn() -> String + Send + Sync + 'static) -> Self {
        let label = Some(label(words));
        Self { label, ..self }
    }

    pub fn pressed(self, is_pressed: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        let is_pressed = Some(Signal::derive(is_pressed));
        Self { is_pressed, ..self }
    }

    pub fn showing(self, children: impl IntoIterator<Item = AnyView>) -> AnyView {
        self.view(erased(children))
    }

    fn view(self, children: Vec<AnyView>) -> AnyView {
        let Self {
            class,
            action,
            label,
            is_pressed,
            run,
        } = self;
        view! {
            <button
                type="button"
                class=class
                data-action=action
                aria-label=move || label.as_ref().map(|label| label())
                aria-pressed=move || Some(is_pressed?.try_get()?.to_string())
                on:click=move |_| run()
            >
                {children}
            </button>
        }
        .into_any()
    }
}

/// One of a row of pictures, of which one is chosen.
pub fn option(
    name: impl Fn() -> String + Send + Sync + 'static,
    face: AnyView,
    is_chosen: impl Fn() -> bool + Send + Sync + 'static,
    choose: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    button("option", "choose", choose)
        .labelled(name)
        .pressed(is_chosen)
        .showing([face])
}

pub fn colour_option(
    colour: u8,
    is_chosen: impl Fn() -> bool + Send + Sync + 'static,
    choose: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    let swatch = view! { <span class="swatch" data-colour=colour></span> }.into_any();
    option(
        move || words::numbered(&["colours"], colour),
        swatch,
        is_chosen,
        choose,
    )
}
