//! The hand, and what lies beside it: energy, piles, potions, the oven and End turn.

use judge::peak::{Action, Fight, HeldCard, Hero, Item, MOST_POTIONS, Refusal, Thrown, Verb};
use kit::i18n::{t, texts};
use kit::touch::Drag;
use kit::ui::{dynamic, erased};
use leptos::prelude::*;

use super::drag::Dragging;
use super::{Field, Spot, moves};
use crate::parts::{
    control, count, group, hero_picture, icon, keyed, picture, text, thrown_picture,
};
use crate::table::{DISCARDS, PILE, Sheet, Table, bar};
use crate::timeline::Sight;
use crate::{card, describe};

texts! {
    END_TURN: "End turn", "차례 끝";
    PLAY_ON: "Play on", "더 내기";
    WOULD_LOSE: "Hearts you would lose: {0}", "지금 마치면 하트 {0}개가 줄어요";
    WOULD_BE_SAFE: "You would lose no hearts", "지금 마쳐도 하트가 줄지 않아요";
    WAITING: "Waiting for the others", "친구들을 기다려요";
    ENERGY: "Each dot on a card costs one", "카드에 있는 점 하나에 기운 하나가 들어요";
    OVEN: "The oven. The card in it comes back 3 stronger. Drop another card here to swap them.",
        "오븐이에요. 여기 있는 카드는 3만큼 세져서 돌아와요. 다른 카드로 바꿔도 돼요.";
}

#[derive(Clone, Copy)]
struct Dock {
    table: Table,
    drag: Drag<Dragging>,
    /// False while the monsters have their turn, when the rules have dealt the next hand already.
    has_hand: Memo<bool>,
}

pub fn draw(field: Field) -> AnyView {
    let table = field.table;
    let dock = Dock {
        table,
        drag: Drag::new(Dragging::new(table)),
        has_hand: Memo::new(move |_| !table.moment.read().shows(Sight::MonstersTurn)),
    };
    let is_paused = table.hosting().time.is_paused;
    dock.drag.cancel_on_change(move || {
        let is_awaited = table.run.read().awaits(table.seat.get());
        (
            table.seat.get(),
            is_awaited,
            dock.has_hand.get(),
            is_paused.get(),
        )
    });
    let numbers = Memo::new(move |_| {
        let key = |held: &HeldCard| u32::from(table.seat.get().0) << 16 | u32::from(held.number);
        let hand = || table.fighter(|_, fighter| fighter.hand.iter().map(key).collect());
        if dock.has_hand.get() {
            hand()
        } else {
            Vec::new()
        }
    });
    let card = move |key: u32| dock.card((key & 0xffff).try_into().unwrap_or(0));
    let is_dragging_a_skill = Memo::new(move |_| {
        table.offset.read().is_some()
            && field
                .spots
                .read()
                .contains(&Spot::Play(judge::peak::Aim::Own))
    });
    let potions = (0..).take(MOST_POTIONS).map(|slot| dock.potion(slot));
    view! {
        <div class="skill-line" hidden=move || !is_dragging_a_skill.get()></div>
        <div class="tools">
            {dock.energy()}
            {dock.pile("pile", Sheet::Pile)}
            {group("potions", potions)}
            {dock.oven(field)}
        </div>
        <div
            class="hand"
            data-owner=move || table.seat.get().0
            data-cards=move || numbers.read().len().to_string()
            data-resting=move || !table.is_own(table.seat.get()) || !table.run.read().awaits(table.seat.get())
        >
            {keyed(move || numbers.get(), card)}
        </div>
        {erased(table.is_party().then(|| owner(table)))}
        <div class="ending">
            {dock.pile("discards", Sheet::Discards)}
            {dock.end_button(field)}
        </div>
    }
    .into_any()
}

/// Says whose hand this is. It is drawn afresh when the hand passes on, and so springs up.
fn owner(table: Table) -> AnyView {
    let draw = move |key| {
        let seat = bar::seat_of(key);
        view! {
            <div class="hand-owner" data-owner=seat.0>
                {hero_picture(table.hero())}
                {table.names().portrait(seat)}
            </div>
        }
        .into_any()
    };
    keyed(move || vec![table.seat.get().0.into()], draw)
}

pub fn end_turn(table: Table) {
    let action = table.fighter(|fight, fighter| match fighter.has_ended {
        _ if fighter.vitals.is_napping => None,
        true => Some(Action::PlayOn),
        false => Some(Action::EndTurn(fight.round)),
    });
    action.inspect(|&action| table.act(action));
}

impl Dock {
    /// A card or a potion, which can be tapped and dragged.
    fn item(self, item: Item, thrown: Thrown, face: AnyView) -> AnyView {
        let Self { table, drag, .. } = self;
        let offset = Memo::new(move |_| {
            // Only the held card follows the finger's every move.
            let (x, y) = (table.held.get() == Some(item)).then(|| table.offset.get())??;
            Some(format!("translate({}px, {}px)", whole(x), whole(y)))
        });
        let is_dragged = Memo::new(move |_| offset.read().is_some());
        let state = move || match (table.held.get() == Some(item), is_dragged.get()) {
            (_, true) if table.spot.get().is_some() => "aimed",
            (_, true) => "dragged",
            (true, false) => "picked",
            _ if moves::obstacle(table, item).is_some_and(|why| why != Refusal::NotNow) => {
                "unplayable"
            }
            _ => "idle",
        };
        let state = Memo::new(move |_| state());
        let (class, name) = match thrown {
            Thrown::Card(card) => ("card", Some(card.id.name())),
            Thrown::Potion(_) => ("potion", None),
        };
        view! {
            <div
                class=class
                data-item=moves::item_id(item)
                data-hand-card=name
                data-kind=card::kind_of(thrown.is_attack(table.edition()))
                data-state=move || state.get()
                style:transform=move || offset.get().unwrap_or_default()
                on:pointerdown=move |event| drag.begin(&event, item)
            >
                {face}
                {control("pick", move || moves::words(table, item), move || moves::pick(table, item))}
            </div>
        }
        .into_any()
    }

    fn card(self, number: u16) -> AnyView {
        let (table, item) = (self.table, Item::Card(number));
        let Some(held) = table.fighter(|_, fighter| fighter.held(number)) else {
            return ().into_any();
        };
        let live = Memo::new(move |_| {
            table.fighter(|fight, fighter| {
                let is_baking = fighter
                    .to_bake(fight.edition())
                    .is_some_and(|next| next.number == number);
                let bakes = fighter.held(number).map_or(0, |held| held.bakes);
                (fight.strengths(fighter.seat, item), bakes, is_baking)
            })
        });
        let hero = table.hero();
        let face = move || {
            let (strengths, bakes, is_baking) = live.get();
            let marks = (0..bakes)
                .map(|_| icon("bake"))
                .chain(is_baking.then(|| icon("oven")));
            [
                card::face(table.edition(), hero, held.card, strengths),
                group("baked", marks),
            ]
        };
        self.item(item, Thrown::Card(held.card), dynamic(face))
    }

    fn potion(self, slot: u8) -> AnyView {
        let (table, item) = (self.table, Item::Potion(slot));
        let thrown = Memo::new(move |_| table.fighter(|_, fighter| fighter.thrown(item)));
        dynamic(move || {
            let draw = |thrown| untrack(|| self.item(item, thrown, thrown_picture(thrown)));
            thrown.get().map(draw)
        })
    }

    fn energy(self) -> AnyView {
        let table = self.table;
        let energy = Memo::new(move |_| {
            table.fighter(|_, fighter| fighter.energy) * u16::from(self.has_hand.get())
        });
        let label = move || {
            describe::sentences([describe::amount(Verb::Energy, energy.get()), ENERGY.get()])
        };
        view! {
            <div
                class="energy"
                data-energy=move || energy.get().to_string()
                data-lacking=move || table.refusal.get() == Some(Refusal::NoEnergy)
            >
                {dynamic(move || [count("energy", energy.get())])}
                {control("energy", label, move || table.tell(label))}
            </div>
        }
        .into_any()
    }

    fn pile(self, action: &'static str, sheet: Sheet) -> AnyView {
        let table = self.table;
        let (id, name) = if sheet == Sheet::Pile {
            ("deck", PILE)
        } else {
            ("discards", DISCARDS)
        };
        let cards = Memo::new(move |before: Option<&usize>| match before {
            Some(&before) if !self.has_hand.get() => before,
            _ => table.fighter(|_, fighter| {
                if sheet == Sheet::Pile {
                    fighter.pile.len()
                } else {
                    fighter.discards.len()
                }
            }),
        });
        let open = move || table.sheet.set(Some(sheet));
        group(
            "pile",
            [
                dynamic(move || [count(id, cards.get())]),
                control(action, t(name), open),
            ],
        )
    }

    fn oven(self, field: Field) -> AnyView {
        let table = self.table;
        let has_oven = Memo::new(move |_| table.hero() == Hero::Cinna);
        let inside = Memo::new(move |before: Option<&Option<HeldCard>>| match before {
            Some(&before) if !self.has_hand.get() => before,
            _ => table.fighter(|fight, fighter| fighter.to_bake(fight.edition())),
        });
        let on_tap = move || {
            if !moves::put_held(table, Spot::Oven) {
                table.tell(|| OVEN.get());
            }
        };
        let oven = move || {
            view! {
                <div
                    class="oven"
                    data-oven
                    data-lit=move || field.is_lit(Spot::Oven)
                    data-aimed=move || field.is_aimed(Spot::Oven)
                >
                    {icon("oven")}
                    {dynamic(move || inside.get().map(|held| picture("cards", held.card.id.name())))}
                    {control("oven", t(OVEN), on_tap)}
                </div>
            }
        };
        dynamic(move || has_oven.get().then(oven))
    }

    fn end_button(self, field: Field) -> AnyView {
        let table = self.table;
        let state = Memo::new(move |_| {
            table.fighter(|fight, fighter| match fighter.has_ended {
                _ if !self.has_hand.get()
                    || fighter.vitals.is_napping
                    || !table.is_own(fighter.seat) =>
                {
                    "off"
                }
                true => "ended",
                false if fighter.can_play_a_card(fight.edition()) => "ready",
                false => "due",
            })
        });
        let loss = Memo::new(move |_| {
            let of = |fight: &Fight| fight.forecast().heroes[table.seat.get().index()].unwrap_or(0);
            let previewed = field.preview.read().as_ref().map(|(fight, _)| of(fight));
            previewed.unwrap_or_else(|| table.fighter(|fight, _| of(fight)))
        });
        let face = move || {
            let (has_ended, loss) = (state.get() == "ended", loss.get());
            let toll = match loss {
                _ if state.get() == "off" => None,
                0 => Some(group("toll safe", [icon("shield"), icon("tick")])),
                _ => Some(group("toll", [count("heart", format!("-{loss}"))])),
            };
            let (id, words) = if has_ended {
                ("retry", PLAY_ON)
            } else {
                ("end-turn", END_TURN)
            };
            [icon(id), text("words", words.get())]
                .into_iter()
                .chain(toll)
        };
        let label = move || {
            describe::sentences(match (state.get(), loss.get()) {
                ("ended", _) => [PLAY_ON.get(), WAITING.get()],
                (_, 0) => [END_TURN.get(), WOULD_BE_SAFE.get()],
                (_, loss) => [END_TURN.get(), WOULD_LOSE.with(&[&loss])],
            })
        };
        view! {
            <div class="end-turn" data-state=move || state.get()>
                <span class="end-face" aria-hidden="true">{dynamic(face)}</span>
                {control("end-turn", label, move || end_turn(table))}
            </div>
        }
        .into_any()
    }
}

/// Printing a float would add much to the download.
#[expect(clippy::cast_possible_truncation, reason = "a distance on the screen")]
fn whole(pixels: f64) -> i32 {
    pixels as i32
}
