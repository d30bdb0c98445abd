//! Before the vote: choosing an intervention, seeing what it would do, and paying for it.

use judge::bureau::{Action, DEAL_PRICE, Deal, Forecast, Gauge, Member, Refusal, Token};
use kit::i18n::{Text, t, texts};
use kit::ui::{dynamic, erased, icon};
use leptos::prelude::*;

use super::briefing::outlook;
use super::members::{Standing, place, reason};
use super::{PERILOUS, Plan, deals_done, percent};
use crate::names;
use crate::picture::{chip, item, label};
use crate::table::{Sheet, Table};

texts! {
    BRIBE: "Bribe", "매수";
    AUDIT: "Audit", "내부 감사";
    COOK: "Cook books", "장부 조작";
    ASK_BRIBE: "Tap one member, who becomes an Ally.", "동맹으로 만들 위원 한 명을 눌러요.";
    ASK_AUDIT: "Tap two members, who each rise a tier.", "한 단계 끌어올릴 위원 두 명을 눌러요.";
    ASK_COOK: "Lower Risk by 1, or wipe out one debt.", "위험 수용을 1 내리거나, 빚 하나를 지워요.";
    EFFECT: "Danger to your job: {0} to {1}", "자리를 잃을 확률 {0}에서 {1:으로/로}";
    BRIBED: "What a thick envelope!", "봉투가 두툼하네요";
    AUDITED: "Let's not look there", "거긴 보지 맙시다";
    VOTE: "Call the vote", "표결 시작";
    GIVE_IN: "Go on, and end the run", "그냥 진행 (여기서 끝!)";
    PAY: "Pay {0} {1}", "{0} {1} 내기";
    CANCEL: "Cancel", "취소";
    NO_DEBT: "Clear {0} debt", "{0} 빚 지우기";
}

/// The name, the question and the icon of the intervention that each token pays for.
const INTERVENTIONS: [(Text, Text, &str); 3] = [
    (BRIBE, ASK_BRIBE, "bribe"),
    (AUDIT, ASK_AUDIT, "audit"),
    (COOK, ASK_COOK, "cook"),
];

#[derive(Clone, Copy)]
struct Lobby {
    table: Table,
    plan: Memo<Plan>,
    /// How the council stands, and how it would once the plan is paid for.
    forecasts: Memo<(Forecast, Option<Forecast>)>,
}

pub fn draw(table: Table) -> AnyView {
    let plan = Memo::new(move |_| table.plan.read().at(table.step.get()));
    let forecasts = Memo::new(move |_| {
        let view = table.view.read();
        let mut deals = deals_done(&view).to_vec();
        let now = view.office.forecast(&deals);
        let planned = plan.read().deal().and_then(|deal| {
            let office = view.office.after_deal(&deals, deal).ok()?;
            deals.push(deal);
            Some(office.forecast(&deals))
        });
        (now, planned)
    });
    let lobby = Lobby {
        table,
        plan,
        forecasts,
    };
    let office = table.view.read_untracked().office.clone();
    let on_tap = Callback::new(move |member| untrack(|| lobby.tap(member)));
    let seat = |member| {
        let standing = Memo::new(move |_| lobby.standing(member));
        place(member, member == office.chair, standing, on_tap)
    };
    let currency = Memo::new(move |_| plan.read().currency);
    let buttons = move || match currency.get() {
        None => untrack(|| lobby.offers()),
        Some(currency) => untrack(|| lobby.checkout(currency)),
    };
    view! {
        <div class="banner" role="status" data-alarm=move || lobby.is_alarming()>
            {dynamic(move || [lobby.banner()])}
        </div>
        <div class="members" data-scrolls>
            {erased(office.members().map(seat))}
        </div>
        <div class="council-buttons">{dynamic(buttons)}</div>
    }
    .into_any()
}

/// The id of what a cooking of the books changes.
pub fn cooked_id(deal: Deal) -> &'static str {
    match deal {
        Deal::CookDebt(token) => token.id(),
        _ => Gauge::Risk.id(),
    }
}

impl Lobby {
    fn deals(self) -> Vec<Deal> {
        deals_done(&self.table.view.read()).to_vec()
    }

    fn shown(self) -> Forecast {
        let (now, planned) = self.forecasts.get();
        planned.unwrap_or(now)
    }

    fn is_alarming(self) -> bool {
        let shown = self.shown();
        shown.peril() >= PERILOUS || shown.reprimand.warns || shown.reprimand.raises_gauges
    }

    fn banner(self) -> AnyView {
        if let Some(refusal) = self.table.refusal.get() {
            return item(
                icon("warning"),
                String::new(),
                names::refusal(refusal).get(),
            );
        }
        let (now, planned) = self.forecasts.get();
        match (self.plan.read().currency, planned) {
            (_, Some(planned)) => {
                let [from, to] = [&now, &planned].map(|forecast| percent(forecast.peril()));
                item(
                    icon("vote"),
                    EFFECT.with(&[&from, &to]),
                    outlook(&planned, &self.deals()).1,
                )
            }
            (Some(currency), None) => {
                let (name, question, picture) = INTERVENTIONS[currency as usize];
                item(icon(picture), name.get(), question.get())
            }
            (None, None) => {
                let (heading, line) = outlook(&now, &self.deals());
                item(
                    icon(if self.is_alarming() {
                        "warning"
                    } else {
                        "vote"
                    }),
                    heading,
                    line,
                )
            }
        }
    }

    fn standing(self, member: Member) -> Option<Standing> {
        let (forecasts, plan) = (self.forecasts.read(), self.plan.read());
        let (now, shown) = (&forecasts.0, forecasts.1.as_ref().unwrap_or(&forecasts.0));
        let (tier, former) = (shown.tier_of(member)?, now.tier_of(member)?);
        let mut deals = self.deals().into_iter().chain(plan.deal());
        let (icon, remark) = match deals.find(|deal| deal.names(member)) {
            Some(Deal::Bribe(_)) => ("bribe", BRIBED.get()),
            Some(_) => ("audit", AUDITED.get()),
            None => reason(&shown.office, member),
        };
        Some(Standing {
            tier,
            former: (former != tier).then_some(former),
            icon,
            remark,
            is_picked: (plan.members_needed() > 0).then(|| plan.members.contains(&member)),
            roll: None,
        })
    }

    fn tap(self, member: Member) {
        let table = self.table;
        if self.plan.read().members_needed() == 0 {
            return table.sheet.set(Some(Sheet::Member(member)));
        }
        let outcome = table
            .view
            .read()
            .office
            .check_listens(&self.deals(), member);
        match outcome {
            Ok(()) => {
                table.refusal.clear();
                table.plan.write().toggle(member);
            }
            Err(refusal) => table.refuse(refusal),
        }
    }

    /// The ways in which the books could be cooked, debts first.
    fn cookings(self) -> Vec<Deal> {
        let (view, done) = (self.table.view.read(), self.deals());
        let mut deals = Token::ALL.map(Deal::CookDebt).to_vec();
        deals.push(Deal::CookRisk);
        deals.retain(|&deal| view.office.after_deal(&done, deal).is_ok());
        deals
    }

    fn obstacle(self, currency: Token) -> Option<Refusal> {
        let view = self.table.view.read();
        let outcome = view.office.check_can_pay(&self.deals(), currency);
        let has_nothing_to_cook = currency == Token::Intel && self.cookings().is_empty();
        outcome
            .err()
            .or(has_nothing_to_cook.then_some(Refusal::NothingToCook))
    }

    fn begin(self, currency: Token) {
        if let Some(refusal) = self.obstacle(currency) {
            return self.table.refuse(refusal);
        }
        let mut plan = Plan::new(self.table.step.get(), currency);
        plan.cooked = self.cookings().first().copied();
        self.table.refusal.clear();
        self.table.plan.set(plan);
    }

    fn offers(self) -> Vec<AnyView> {
        let offer = move |currency: Token| {
            let (name, _, picture) = INTERVENTIONS[currency as usize];
            let price = chip(icon(currency.id()), format!("-{DEAL_PRICE}"), "plain");
            view! {
                <button
                    class="answer"
                    data-action=picture
                    data-currency=currency.id()
                    data-barred=move || self.obstacle(currency).is_some()
                    on:click=move |_| untrack(|| self.begin(currency))
                >
                    {label("words", t(name))}
                    <span class="chips">{price}</span>
                </button>
            }
        };
        let is_fatal = move || self.forecasts.read().0.reprimand.finish.is_some();
        let mut buttons = erased(Token::ALL.map(offer));
        buttons.push(super::main_button(
            "vote",
            Signal::derive(move || {
                if is_fatal() {
                    GIVE_IN.get()
                } else {
                    VOTE.get()
                }
            }),
            Signal::derive(is_fatal),
            Callback::new(move |()| self.table.act(Action::Vote)),
        ));
        buttons
    }

    fn checkout(self, currency: Token) -> Vec<AnyView> {
        let (table, deal) = (self.table, move || self.plan.read().deal());
        let cooking = move |cooked: Deal| {
            let words = move || match cooked {
                Deal::CookDebt(token) => NO_DEBT.with(&[&names::token(token).get()]),
                _ => format!("{} -1", names::gauge(Gauge::Risk).get()),
            };
            view! {
                <button
                    class="answer"
                    data-cook=cooked_id(cooked)
                    aria-pressed=move || (deal() == Some(cooked)).to_string()
                    on:click=move |_| table.plan.write().cooked = Some(cooked)
                >
                    {label("words", words)}
                </button>
            }
        };
        let cookings = if currency == Token::Intel {
            self.cookings()
        } else {
            Vec::new()
        };
        let pay = move |_| {
            if let Some(deal) = untrack(deal) {
                table.act(Action::Intervene(deal));
            }
        };
        let buttons = view! {
            <div class="cookings">{erased(cookings.into_iter().map(cooking))}</div>
            <button
                class="answer"
                data-action="cancel"
                on:click=move |_| table.plan.set(Plan::default())
            >
                {label("words", t(CANCEL))}
            </button>
            <button
                class="answer main"
                data-action="pay"
                disabled=move || deal().is_none()
                on:click=pay
            >
                {label("words", move || PAY.with(&[&names::token(currency).get(), &DEAL_PRICE]))}
            </button>
        };
        vec![buttons.into_any()]
    }
}
