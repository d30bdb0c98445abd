//! Talking to a villager, by picture buttons or by typing.

use gloo::timers::callback::Timeout;
use judge::village::{Action, Item, Mood, Question, VillagerId};
use kit::i18n::{Text, t, texts};
use kit::ui::{self, Icon, dynamic, erased};
use leptos::html::{Div, Input, P, Section};
use leptos::prelude::*;
use room::village::chat::MOST_TYPED_CHARS;

use crate::art::{Figure, icon};
use crate::canvas::walkers::{HAPPY, SAD};
use crate::game::Game;
use crate::panels::{self, Panel};
use crate::parts::{button, figure, group, picture, pictures, text};
use crate::reactions::{MOST_REMARKS, read_aloud};
use crate::words::{self, Meaning, Remark};
use crate::{model, sounds};

texts! {
    TASK: "What next?", "할 일";
    NEIGHBOURS: "Neighbours", "이웃";
    VILLAGE: "Village", "마을";
    PRAISE: "Praise", "칭찬";
    GIVE: "Give", "선물";
    GOODBYE: "Bye", "안녕";
    GIVE_ITEM: "Give a {0}. You have {1}.", "{0} 주기, {1}개 있어요";
    EMPTY_BAG: "Your bag is empty. Look for things lying about the village.", "가방이 비었어요. 마을에 떨어진 물건을 주워 봐요.";
    SAY: "Say something", "하고 싶은 말";
    AI: "AI", "AI";
    SEND: "Send", "보내기";
}

pub fn dialogue(game: Game) -> AnyView {
    dynamic(move || game.talking_to.get().map(|id| untrack(|| sheet(game, id))))
}

fn sheet(game: Game, id: VillagerId) -> AnyView {
    let (root, log) = (NodeRef::<Section>::new(), NodeRef::<Div>::new());
    panels::take_focus(root);
    scroll_to_latest(game, log);
    let name = move || game.peek(|world| words::villager(world, id));
    let pose = game.watch(
        move |world| match world.neighbour(id).map(|one| world.mood(one)) {
            Some(Mood::Happy) => HAPPY,
            Some(Mood::Sad) => SAD,
            _ => 0,
        },
    );
    let looks = game.peek(|world| world.village().roster.get(id).map(Figure::of_villager));
    view! {
        <section class="sheet dialogue" aria-label=name tabindex="-1" node_ref=root inert=move || game.panel().is_some()>
            <header>
                {dynamic(move || looks.clone().map(|looks| figure(looks, pose.get())))}
                <h2 class="name">{name}</h2>
                {panels::hearts(game, id)}
            </header>
            <div class="remarks" role="log" tabindex="0" aria-label=name node_ref=log>
                {game.remarks.view(move |_, remark| remark_view(game, remark))}
            </div>
            {dynamic(move || game.is_choosing_gift.get().then(|| gifts(game)))}
            {model::human_check(game)}
            {topics(game)}
            {typing(game, id)}
        </section>
    }
    .into_any()
}

/// To the beginning of what has just been said, which may be more than fits.
fn scroll_to_latest(game: Game, log: NodeRef<Div>) {
    Effect::new(move |before: Option<(Option<u32>, Timeout)>| {
        let (remarks, seen) = (game.remarks.0.read(), before.and_then(|(seen, _)| seen));
        let first_new = remarks
            .iter()
            .take_while(|(number, _)| Some(*number) <= seen)
            .count();
        // A moment later, since the same change is drawing the remarks.
        let scroll = Timeout::new(0, move || {
            let log = log.try_get_untracked().flatten();
            let remark = log.and_then(|log| {
                log.query_selector(&format!("p:nth-of-type({})", first_new + 1))
                    .ok()?
            });
            remark.inspect(|remark| remark.scroll_into_view_with_bool(true));
        });
        (remarks.last().map(|(number, _)| *number), scroll)
    });
}

fn remark_view(game: Game, remark: Remark) -> AnyView {
    if let Remark::Typed(line) = remark {
        return view! { <p class="remark own">{line}</p> }.into_any();
    }
    let (element, remark) = (NodeRef::<P>::new(), StoredValue::new(remark));
    let source = Memo::new(move |_| remark.read_value().source());
    let said = Memo::new(move |_| game.peek(|world| remark.read_value().words(world)));
    // A model's answer grows after it has been scrolled to.
    Effect::new(move |has_run: Option<Option<Timeout>>| {
        let scroll = move || {
            if let Some(own) = element.try_get_untracked().flatten() {
                own.scroll_into_view_with_bool(false);
            }
        };
        said.with(|_| has_run.map(|_| Timeout::new(0, scroll)))
    });
    let beside = move || {
        let mark = (source.get() == Some("model")).then(|| text("ai-mark", || AI.get()));
        [pictures(game, untrack(|| remark.read_value().pictures()))]
            .into_iter()
            .chain(mark)
    };
    view! {
        <p class="remark" data-reply=move || source.get() aria-busy=move || source.get().is_none().to_string() node_ref=element>
            {text("words", move || said.get())}
            {dynamic(beside)}
        </p>
    }
    .into_any()
}

fn topics(game: Game) -> AnyView {
    let face = |sign, name: Text| [picture(icon(sign)), text("caption", move || name.get())];
    let ask = |action, sign, name, question| {
        button("topic", action, move || game.act(Action::Ask(question))).showing(face(sign, name))
    };
    let give = button("topic", "give", move || {
        *game.is_choosing_gift.write() ^= true;
    });
    group(
        "topics",
        [
            ask("ask-task", "quest", TASK, Question::Task),
            ask(
                "ask-neighbours",
                "neighbours",
                NEIGHBOURS,
                Question::Neighbour(None),
            ),
            ask("ask-village", "village", VILLAGE, Question::Village),
            ask("praise", "praise", PRAISE, Question::Praise),
            give.pressed(move || game.is_choosing_gift.get())
                .showing(face("gift", GIVE)),
            button("topic", "goodbye", move || game.act(Action::SayGoodbye))
                .showing(face("bye", GOODBYE)),
        ],
    )
}

fn gifts(game: Game) -> AnyView {
    let give = move |item| {
        game.is_choosing_gift.set(false);
        game.act(Action::Give(item));
    };
    items_to_give(game, Callback::new(give))
}

pub fn items_to_give(game: Game, give: Callback<Item>) -> AnyView {
    let bag = game.watch(|world| world.player().bag);
    let gift = move |(item, count): (Item, u16)| {
        let button = button("topic", item.id(), move || give.run(item))
            .labelled(move || GIVE_ITEM.with(&[&words::item(item), &count]));
        (count > 0)
            .then(|| button.showing([picture(item), text("count", move || count.to_string())]))
    };
    group(
        "gifts",
        [dynamic(move || {
            let gifts = erased(Item::ALL.into_iter().zip(bag.get()).filter_map(gift));
            if gifts.is_empty() {
                vec![picture(icon("bag")), text("note", || EMPTY_BAG.get())]
            } else {
                gifts
            }
        })],
    )
}

fn typing(game: Game, id: VillagerId) -> AnyView {
    let field = NodeRef::<Input>::new();
    let send = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if let Some(field) = field.get_untracked() {
            let line: String = ui::composed(field.value().trim())
                .chars()
                .take(MOST_TYPED_CHARS)
                .collect();
            field.set_value("");
            if !line.is_empty() {
                game.within(|| say(game, id, line));
            }
        }
    };
    view! {
        <form class="typing" on:submit=send on:keydown=ui::hold_enter_while_composing>
            <input
                class="field"
                name="say"
                autocomplete="off"
                enterkeyhint="send"
                maxlength=MOST_TYPED_CHARS
                aria-label=t(SAY)
                placeholder=t(SAY)
                node_ref=field
            />
            <button class="round-button" data-action="send" aria-label=t(SEND)>
                <Icon name="send" />
            </button>
        </form>
    }
    .into_any()
}

fn say(game: Game, id: VillagerId, line: String) {
    let meaning = game.peek(|world| words::meaning(world, &line));
    model::hang_up(game);
    game.remarks.add(Remark::Typed(line.clone()), MOST_REMARKS);
    let for_model = Some(line).filter(|_| model::is_on(game));
    match meaning {
        Meaning::Ask(question) => {
            game.model.typed.set_value(for_model);
            game.act(Action::Ask(question));
            game.model.typed.set_value(None);
        }
        Meaning::Plain(plain) => {
            let remark = Remark::Plain(id, plain);
            game.peek(|world| sounds::of_voice(world, id, 1.0));
            if let Some(line) = for_model.filter(|_| plain.is_guess()) {
                model::answer(game, id, line, remark);
            } else {
                read_aloud(&game.peek(|world| remark.words(world)));
                game.remarks.add(remark, MOST_REMARKS);
            }
        }
        Meaning::Goodbye => game.act(Action::SayGoodbye),
        Meaning::Gift => game.is_choosing_gift.set(true),
        Meaning::Bag => game.show_panel(Some(Panel::Bag)),
        Meaning::Remove => game.show_panel(Some(Panel::Roster)),
    }
}
