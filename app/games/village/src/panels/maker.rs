//! Making a villager of the family's own.

use judge::people::COLOURS;
use judge::village::{Animal, Character, Design, MOST_NAME_CHARS, MOST_PERSONALITY_CHARS, Target};
use kit::device::random_bytes;
use kit::i18n::{Text, t, texts};
use kit::ui::{self, Dialog, Icon, dynamic, erased};
use leptos::html::Input;
use leptos::prelude::*;

use super::roster::explain;
use crate::art::Figure;
use crate::canvas::walkers::HAPPY;
use crate::game::Game;
use crate::parts::{button, colour_option, figure, group, option, picture, text};
use crate::words::{self, FILES};

texts! {
    MAKE: "Make a neighbour", "새 이웃 만들기";
    NAME_FIELD: "Name", "이름";
    ANIMAL: "Animal", "동물";
    COLOUR: "Clothes colour", "옷 색깔";
    CHARACTER: "Who are they like?", "누구를 닮았나요?";
    PERSONALITY: "A line about them, if you like", "어떤 이웃인지 한 줄로 (안 써도 돼요)";
    MOVE_IN: "Move in", "이사 오기";
}

pub fn maker(game: Game, is_open: RwSignal<bool>) -> AnyView {
    let (animal, colour) = (RwSignal::new(Animal::Squirrel), RwSignal::new(0));
    let (character, refusal) = (RwSignal::new(Character::Doto), RwSignal::new(None));
    let (name, personality) = (NodeRef::<Input>::new(), NodeRef::<Input>::new());
    let looks = |animal: Animal, colour| Figure {
        art: animal.into(),
        colour: Some(colour),
    };
    let animals = Animal::ALL.map(|one| {
        let face = group(
            "face",
            [dynamic(move || [figure(looks(one, colour.get()), 0)])],
        );
        option(
            move || words::find("animals", one.id()),
            face,
            move || animal.get() == one,
            move || animal.set(one),
        )
    });
    let colours = (0..COLOURS)
        .map(|one| colour_option(one, move || colour.get() == one, move || colour.set(one)));
    let characters = Character::ALL.map(|one| {
        let about = text("caption", move || {
            FILES.find(&["villagers", one.id(), "about"]).to_owned()
        });
        let button = button("option worded", one.id(), move || character.set(one));
        button
            .pressed(move || character.get() == one)
            .showing([picture(one.habits().loves), about])
    });
    // For a child who cannot type one.
    let usual_name = move || words::find("animals", animal.get().id());
    let make = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let typed = |field: NodeRef<Input>| {
            field
                .get_untracked()
                .map(|field| ui::composed(&field.value()))
        };
        let mut name = typed(name).unwrap_or_default();
        if name.is_empty() {
            game.within(|| name = usual_name());
        }
        let design = Design {
            name,
            animal: animal.get_untracked(),
            colour: colour.get_untracked(),
            personality: typed(personality).unwrap_or_default(),
        };
        let id = u32::from_le_bytes(random_bytes());
        match game.change(|world| world.make_villager(id, character.get_untracked(), &design)) {
            Ok(id) => {
                game.save();
                game.go_to(Target::Villager(id));
            }
            Err(why) => refusal.set(Some(why)),
        }
    };
    let field = move |label: Text, id: &'static str, most: usize, field: NodeRef<Input>| {
        let placeholder = move || (id == "villager").then(usual_name);
        view! {
            <label>
                {t(label)}
                <input class="field" name=id autocomplete="off" maxlength=most placeholder=placeholder node_ref=field />
            </label>
        }
    };
    let choice = |legend: Text, options: Vec<AnyView>| {
        view! {
            <fieldset>
                <legend>{t(legend)}</legend>
                <div class="option-row">{options}</div>
            </fieldset>
        }
    };
    let choices = erased([
        choice(ANIMAL, erased(animals)),
        choice(COLOUR, erased(colours)),
        choice(CHARACTER, erased(characters)),
    ]);
    let on_close = Callback::new(move |()| is_open.set(false));
    view! {
        <Dialog title=MAKE class="maker" on_close>
            <form on:submit=make on:keydown=ui::hold_enter_while_composing>
                <div class="maker-top">
                    {dynamic(move || [figure(looks(animal.get(), colour.get()), HAPPY)])}
                    {field(NAME_FIELD, "villager", MOST_NAME_CHARS, name)}
                </div>
                {choices}
                {field(PERSONALITY, "personality", MOST_PERSONALITY_CHARS, personality)}
                <p role="alert">{move || refusal.get().map(explain).unwrap_or_default()}</p>
                <button class="button primary large" data-action="save">
                    <Icon name="tick" />
                    {t(MOVE_IN)}
                </button>
            </form>
        </Dialog>
    }
    .into_any()
}
