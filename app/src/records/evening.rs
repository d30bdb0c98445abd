//! One evening: who came, who won what, their best moments and their new stickers.

use judge::Contest;
use kit::figures::emblem;
use kit::i18n::{Text, t, texts};
use kit::ui::{Art, Icon, erased};
use leptos::prelude::*;
use play::book::Pager;
use store::{Attendee, BestMoment, Bookmark, Earned, Evening, StoredGame, StoredSeat};

use super::names::{PlayerFace, name_of};
use super::stickers::{StickerArt, label_of};
use super::{Frame, Time, link, text};

texts! {
    EVENING: "Game night", "함께 논 날";
    EARLIER: "The time before", "지난번";
    LATER: "The time after", "다음번";
    BEST_MOMENT: "Best moment", "최고의 순간";
    NEW_STICKERS: "New stickers", "새 스티커";
    WHO_WON: "Who won", "누가 이겼나요?";
    NO_WINNER: "No winner", "이긴 사람이 없어요";
    NOBODY_NAMED:
        "Pick your faces before a game, and your stickers will gather here.",
        "게임을 시작하기 전에 내 얼굴을 고르면 여기에 스티커가 모여요.";
}

#[component]
pub fn EveningPage(evening: Evening) -> impl IntoView {
    view! {
        <Frame title=EVENING>
            <EveningPanel evening />
        </Frame>
    }
}

#[component]
pub fn EveningPanel(evening: Evening) -> impl IntoView {
    let page = |side: &str, mark: Option<Bookmark>| {
        let mark = mark?.to_string();
        Some(link::with_query(link::EVENING, &[(side, &mark)]))
    };
    let (earlier, later) = (
        page("before", evening.earlier),
        page("after", evening.later),
    );
    let began = evening.games.first().map(|game| game.started_at);
    let note = evening.players.is_empty();
    let card = |attendee| view! { <AttendeeCard attendee /> };
    let game = |game| view! { <GameTile game /> };
    view! {
        <section class="panel evening">
            <h2>
                <Art name="moon" />
                {began.map(|millis| view! { <Time millis day_only=true /> })}
            </h2>
            {note.then(|| view! { <p class="note">{t(NOBODY_NAMED)}</p> })}
            <ul class="attendees">{erased(evening.players.into_iter().map(card))}</ul>
            <h3>{t(WHO_WON)}</h3>
            <ol class="evening-games">{erased(evening.games.into_iter().map(game))}</ol>
            <Pager back=(EARLIER, earlier) forward=(LATER, later) />
        </section>
    }
}

/// The stickers that one game gave for the first time.
#[component]
pub fn NewInGame(mut attendees: Vec<Attendee>) -> impl IntoView {
    attendees.retain(|attendee| !attendee.new_stickers.is_empty());
    let row = |attendee: Attendee| {
        view! {
            <li>
                <Signature name=attendee.name.clone() />
                <NewStickers name=attendee.name stickers=attendee.new_stickers />
            </li>
        }
    };
    (!attendees.is_empty()).then(|| {
        view! {
            <section class="panel">
                <h2>{t(NEW_STICKERS)}</h2>
                <ul class="attendees">{erased(attendees.into_iter().map(row))}</ul>
            </section>
        }
    })
}

#[component]
fn AttendeeCard(attendee: Attendee) -> impl IntoView {
    let Attendee {
        name,
        best,
        new_stickers: stickers,
    } = attendee;
    let best = best.map(|best| view! { <Best name=name.clone() best /> });
    let stickers = (!stickers.is_empty()).then(|| {
        view! {
            <small>{t(NEW_STICKERS)}</small>
            <NewStickers name=name.clone() stickers />
        }
    });
    view! {
        <li data-attendee=name.clone()>
            <Signature name=name.clone() />
            {best}
            {stickers}
        </li>
    }
}

/// A player's face and name, which lead to their stickers.
#[component]
pub fn Signature(name: String) -> impl IntoView {
    view! {
        <a class="signature" href=link::stickers(&name)>
            <PlayerFace name=name.clone() />
            <bdi class="name">{name.clone()}</bdi>
        </a>
    }
}

#[component]
fn Best(name: String, best: BestMoment) -> impl IntoView {
    let (game, label) = label_of(&best.game, best.sticker.id)?;
    let href = link::moment(&best.record, &name, label.id);
    Some(view! {
        <a class="best-moment" data-action="best-moment" href=href>
            <StickerArt game=game.id id=label.id />
            <span>
                <small>{t(BEST_MOMENT)}</small>
                <b>{t(label.name)}</b>
                <small>{t(game.name)}</small>
            </span>
            <Icon name="play" />
        </a>
    })
}

#[component]
fn NewStickers(name: String, stickers: Vec<Earned>) -> impl IntoView {
    let item = |earned: &Earned| {
        let (game, label) = label_of(&earned.game, &earned.sticker)?;
        let href = link::moment(earned.record.as_ref()?, &name, label.id);
        let words = format!("{}: {}", game.name.get(), label.name.get());
        Some(view! {
            <li>
                <a href=href aria-label=words.clone() title=words>
                    <StickerArt game=game.id id=label.id />
                </a>
            </li>
        })
    };
    view! { <ul class="new-stickers">{erased(stickers.iter().filter_map(item))}</ul> }
}

#[component]
fn GameTile(game: StoredGame) -> impl IntoView {
    let (info, _) = super::chapter(&game.game)?;
    let winner = |seat: &StoredSeat| {
        let face = match seat.player.clone() {
            Some(name) => view! { <PlayerFace name /> }.into_any(),
            None => view! { <Art name=emblem(seat.occupant.seat).id /> }.into_any(),
        };
        view! {
            <span data-winner>
                <Art name="trophy" />
                {face}
                <bdi class="name">{name_of(seat, &game)}</bdi>
            </span>
        }
    };
    let winners = erased(game.seats.iter().filter(|seat| seat.came_first).map(winner));
    let instead = winners.is_empty().then(|| t(why_nobody_won(&game)));
    Some(view! {
        <li>
            <a href=link::game(&game.id) + "#replay">
                <StickerArt game=info.id id=judge::stickers::PLAYED.id />
                <span>
                    <small>{t(info.name)}</small>
                    {winners}
                    {instead}
                </span>
            </a>
        </li>
    })
}

fn why_nobody_won(game: &StoredGame) -> Text {
    if game.contest == Contest::Unplayed || game.party.is_some() {
        NO_WINNER
    } else {
        text::DRAW
    }
}
