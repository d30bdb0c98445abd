//! A member's place in the chamber: a portrait, a tier, and a reason or a die.

use judge::bureau::{Gauge, Member, Office, Tier};
use kit::i18n::texts;
use kit::ui::{dynamic, erased, icon};
use leptos::prelude::*;

use crate::picture::{face, label};
use crate::{names, words};

texts! {
    IN_DEBT: "You are in debt", "빚이 있더군요";
    TOO_RISKY: "Too many risks", "너무 위험해요";
    TIRED: "Losing patience", "슬슬 지치는군요";
    PATIENT: "Still patient", "아직은 지켜보죠";
}

/// What weighs most with a member, as an icon and a few words. Call it in a reactive closure.
pub fn reason(office: &Office, member: Member) -> (&'static str, String) {
    let is_pleased = member.score(office) > 0;
    let remark = |is_pleased| {
        words::member(
            member.id(),
            if is_pleased { "pleased" } else { "displeased" },
        )
    };
    let Some(liking) = member.liking() else {
        return (concern(member), remark(is_pleased));
    };
    if office.holds(liking) {
        (liking.id(), remark(true))
    } else if office.holds(liking.opposite()) && member.score(office) < 2 {
        (liking.opposite().id(), remark(false))
    } else if is_pleased {
        ("vote", PATIENT.get())
    } else if office.is_in_debt() {
        ("debt", IN_DEBT.get())
    } else if office.gauges[Gauge::Risk] >= 3 {
        (Gauge::Risk.id(), TOO_RISKY.get())
    } else {
        ("vote", TIRED.get())
    }
}

/// The icon of what a branch chief minds.
fn concern(chief: Member) -> &'static str {
    match chief {
        Member::Subway => "resistance",
        Member::Clock => "entropy",
        Member::Pole => "panic",
        Member::Volcano => "risk",
        Member::Market => "budget",
        Member::Pyramid => "staff",
        Member::Library => "intel",
        Member::Seabed => "wealth",
        Member::Castle => "force",
        Member::Lighthouse => "surveillance",
        Member::Museum => "asset",
        _ => "stain",
    }
}

/// How one member is drawn just now.
#[derive(Clone, PartialEq, Eq)]
pub struct Standing {
    pub tier: Tier,
    /// The tier that they are about to leave, in a preview.
    pub former: Option<Tier>,
    pub icon: &'static str,
    pub remark: String,
    pub is_picked: Option<bool>,
    /// Their die, and whether it went against the director.
    pub roll: Option<(u8, bool)>,
}

pub fn place(
    member: Member,
    is_chair: bool,
    standing: Memo<Option<Standing>>,
    on_tap: Callback<Member>,
) -> AnyView {
    let tier = move || standing.read().as_ref().map(|now| now.tier);
    let roll = Memo::new(move |_| standing.read().as_ref()?.roll);
    let remark = move || {
        let now = standing.get()?;
        Some(view! {
            {icon(now.icon)}
            {now.remark}
        })
    };
    let die = move || {
        let pips = roll.get()?.0.to_string();
        Some(view! { <span class="die" role="img" aria-label=pips.clone() data-roll=pips></span> })
    };
    let vote = move || Some(if roll.get()?.1 { "against" } else { "for" });
    let is_picked = move || Some(standing.read().as_ref()?.is_picked?.to_string());
    let change = move || {
        let now = standing.read();
        let now = now.as_ref()?;
        Some(if now.tier < now.former? { "up" } else { "down" })
    };
    view! {
        <button
            class="member"
            data-member=member.id()
            data-tier=move || tier().map(Tier::id)
            data-trend=change
            data-vote=vote
            aria-pressed=is_picked
            on:click=move |_| on_tap.run(member)
        >
            {face(member.id())}
            {erased(is_chair.then(|| icon("chair")))}
            {label("who", move || words::face_name(member.id()))}
            {label("tier", move || tier().map(|tier| names::tier(tier).get()).unwrap_or_default())}
            <span class="remark">{dynamic(remark)}</span>
            {dynamic(die)}
        </button>
    }
    .into_any()
}
