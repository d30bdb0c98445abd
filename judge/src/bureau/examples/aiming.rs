//! A director who wants one ending, and looks one choice ahead. It sees only what a player sees.

use judge::Game;
use judge::bureau::{
    Action, Bill, Bureau, Deal, Ending, Finish, Gauge, Grade, Office, Paper, SEAT, Stage, Tag,
    TrayItem, View, WEEKS, danger,
};

const DECISIVE: i32 = 1_000_000;

/// The first three endings each need a chair who favours their tag.
pub fn suits(office: &Office, ending: Ending) -> bool {
    let tag = Tag::ALL.get(ending as usize);
    tag.is_none_or(|&tag| tag == office.chairs_tag)
}

pub fn toward(ending: Ending, view: &View) -> Action {
    let actions = view.actions();
    let best = match ending {
        Ending::NothingToReport => Bureau::hint(view, SEAT),
        _ => actions
            .into_iter()
            .min_by_key(|&action| cost(ending, view, action)),
    };
    best.expect("the run is not over")
}

fn cost(ending: Ending, view: &View, action: Action) -> i32 {
    let office = &view.office;
    let weigh = |office: &Office, finish: Option<Finish>| match finish {
        Some(finish) if finish.ending == Some(ending) => -DECISIVE,
        Some(_) => DECISIVE,
        None => distance(ending, office),
    };
    let before_vote = |office: &Office, deals: &[Deal]| {
        let forecast = office.forecast(deals);
        let chance = i32::from(forecast.impeachment_chance());
        let impeached = office.finish(judge::bureau::Cause::Impeached { against: 7 });
        let sign = if impeached.ending == Some(ending) {
            -1
        } else {
            1
        };
        weigh(&forecast.office, forecast.reprimand.finish) + sign * 10 * chance
    };
    match (&view.stage, action) {
        (Stage::Desk(_), _) => view
            .preview(action)
            .map_or(DECISIVE, |outcome| weigh(&outcome.office, outcome.finish)),
        (Stage::Lobbying(done), Action::Intervene(deal)) => {
            let (after, deals) = (office.after_deal(done, deal), [done, &[deal][..]].concat());
            after.map_or(DECISIVE, |after| before_vote(&after, &deals) + 1)
        }
        (Stage::Lobbying(done), _) => before_vote(office, done),
        (_, Action::Pass(Bill::Inspection)) if ending == Ending::BigPicture => -DECISIVE,
        (_, Action::Pass(bill)) => weigh(&office.after_bill(bill), None),
        _ => 0,
    }
}

fn distance(ending: Ending, office: &Office) -> i32 {
    match ending.number() {
        1..=3 => match short_of(5, office.tags[office.chairs_tag]) {
            0 => unpopularity(office) - 9_000,
            short => 3_000 * short + danger(office) - 150 * chances_of_tags(office),
        },
        4 => big_picture(office),
        5 => no_return(office),
        15 => unpopularity(office) + 2_000 * short_of(office.tags[office.chairs_tag], 4),
        number => collapse(office, usize::from(number - 6)),
    }
}

fn short_of(wanted: i8, held: i8) -> i32 {
    i32::from((wanted - held).max(0))
}

/// Story tags bring Operations and Projects, and a converted slot brings Routines.
fn chances_of_tags(office: &Office) -> i32 {
    let slots = office
        .tray
        .iter()
        .filter(|&&item| item == TrayItem::Converted);
    let chances = office.story_tags().count().min(6) + 3 * slots.count();
    i32::try_from(chances).unwrap_or(0)
}

/// The danger from everything but these gauges.
fn danger_beside(office: &Office, gauges: &[Gauge]) -> i32 {
    let mut calm = office.clone();
    for &gauge in gauges {
        calm.gauges[gauge] = 1;
    }
    danger(&calm)
}

fn unpopularity(office: &Office) -> i32 {
    let scores = office
        .members()
        .map(|member| member.score(office).clamp(-2, 4));
    danger_beside(office, &[Gauge::Risk]) + 150 * scores.sum::<i32>()
}

/// `place` counts endings 6 to 14 from 0.
fn collapse(office: &Office, place: usize) -> i32 {
    let gauge = Gauge::FATAL[place % 3];
    let (tag, token) = gauge.companions();
    let (tag, token) = (office.tags[tag], office.tokens[token]);
    let unready = match place / 3 {
        0 => 500 * short_of(3, tag),
        1 => 3_000 * short_of(tag, 2) + 250 * short_of(6, token),
        _ => 3_000 * short_of(tag, 2) + 250 * short_of(token, 4),
    };
    let climb = short_of(5, office.gauges[gauge]) + 8 * i32::from(office.has_deputy);
    unready + 450 * climb + danger_beside(office, &[gauge])
}

/// Raises the families that the tray lacks, so that the council sends them. Then it lets go.
fn big_picture(office: &Office) -> i32 {
    if office.next_family().is_none() {
        return unpopularity(office) - 3 * danger(office);
    }
    let is_in_tray = |family: &Gauge| {
        let mut stains = office.contamination().filter_map(Paper::stain);
        stains.any(|(other, _)| other == *family)
    };
    let order = [Gauge::Entropy, Gauge::Resistance, Gauge::Panic, Gauge::Risk];
    let (had, lacking): (Vec<_>, Vec<_>) = order.into_iter().partition(is_in_tray);
    let (wanted, later) = lacking.split_at(lacking.len().min(2));
    let others = had.iter().chain(later).map(|&gauge| office.gauges[gauge]);
    let to_beat = others.max().unwrap_or(1);
    let behind = |&gauge: &Gauge| short_of(to_beat + 1, office.gauges[gauge]);
    let behind: i32 = wanted.iter().map(behind).sum();
    danger(office) + 700 * behind + 1_500 * i32::try_from(lacking.len()).unwrap_or(0)
}

/// Earns papers of grade S by ending a week on high gauges, and then holds their gauges at 2.
fn no_return(office: &Office) -> i32 {
    let stains: Vec<_> = office.contamination().filter_map(Paper::stain).collect();
    let is_armed = |gauge: Gauge| stains.contains(&(gauge, Grade::S));
    let is_any_armed = Gauge::FATAL.into_iter().any(is_armed);
    let off_target = |gauge: Gauge| {
        let (target, weight) = match (is_armed(gauge), is_any_armed) {
            (true, _) => (2, 900),
            (false, false) if office.week < WEEKS - 1 && gauge != Gauge::Panic => (4, 150),
            _ => (2, 200),
        };
        weight * i32::from((office.gauges[gauge] - target).abs())
    };
    let off_target: i32 = Gauge::FATAL.into_iter().map(off_target).sum();
    let stories = i32::from(office.phase()) * 100;
    danger_beside(office, &Gauge::FATAL) + off_target - stories - 9_000 * i32::from(is_any_armed)
}
