//! One player's stickers, and the way to everyone's.

use judge::people::Save;
use kit::i18n::{t, texts};
use kit::ui::{Art, Icon, erased};
use leptos::prelude::*;
use play::GameInfo;
use play::book::StickerLabel;
use store::{Collection, Earned};

use super::evening::Signature;
use super::names::PlayerFace;
use super::{Frame, Time, link, text};
use crate::GAMES;
use crate::islands::ReloadOnDelivery;

texts! {
    STICKERS: "Stickers", "스티커";
    COUNT: "{0} of {1}", "{1}장 중 {0}장";
    NOT_YET: "Not yet:", "아직 없어요:";
    EDIT_PEOPLE: "Names and faces", "이름과 얼굴 바꾸기";
}

pub(super) fn label_of(game: &str, id: &str) -> Option<(&'static GameInfo, &'static StickerLabel)> {
    let (game, chapter) = super::chapter(game)?;
    Some((game, chapter.sticker(id)?))
}

/// A sticker's picture. Like [`Art`], it is hidden from screen readers.
#[component]
pub(super) fn StickerArt(game: &'static str, id: &'static str) -> impl IntoView {
    view! { <span class="sticker" data-sticker=format!("{game}-{id}") aria-hidden="true"></span> }
}

/// A face for each of `names`, which opens their stickers.
#[component]
pub(super) fn Collectors(names: Vec<String>) -> impl IntoView {
    let item = |name| view! { <li><Signature name /></li> };
    view! {
        <section class="panel">
            <h2>
                <Art name="star" />
                {t(STICKERS)}
            </h2>
            <ul class="collectors">{erased(names.into_iter().map(item))}</ul>
            <a class="button" data-action="people" href=link::PEOPLE>
                <Icon name="person" />
                {t(EDIT_PEOPLE)}
            </a>
        </section>
    }
}

#[component]
pub fn StickersPage(collection: Collection, saves: Vec<Save>, has_figures: bool) -> impl IntoView {
    let name = collection.name.clone();
    let pages = |&game: &&'static GameInfo| {
        let own = saves.iter().filter(|save| save.game == game.id);
        let own: Vec<&str> = own
            .filter_map(|save| Some(save.value.as_ref()?.text()))
            .collect();
        [
            Some(sheet(game, &collection)),
            game.album.and_then(|album| (album.collection)(&own)),
        ]
    };
    let mut games = GAMES.to_vec();
    // So that the first stickers are not found under empty sheets.
    games.sort_by_key(|game| collection.stickers.iter().all(|one| one.game != game.id));
    let sheets = erased(games.iter().flat_map(pages).flatten());
    let figures = has_figures.then(|| {
        view! {
            <a class="button" data-action="figures" href=link::player(&name)>{t(text::FIGURES)}</a>
        }
    });
    view! {
        <Frame title=STICKERS>
            <h2 class="book-player">
                <PlayerFace name=name.clone() />
                <bdi>{name}</bdi>
            </h2>
            {sheets}
            <div class="button-row">{figures}</div>
            <ReloadOnDelivery />
        </Frame>
    }
}

fn sheet(game: &'static GameInfo, collection: &Collection) -> AnyView {
    let earned = |label: &StickerLabel| {
        let mut stickers = collection.stickers.iter();
        stickers.find(|earned| earned.game == game.id && earned.sticker == label.id)
    };
    let labels = game.sticker_labels();
    let count = labels.iter().filter_map(|label| earned(label)).count();
    let place =
        |&label: &&'static StickerLabel| place(game, label, earned(label), &collection.name);
    view! {
        <section class="panel sticker-sheet">
            <h2>
                {t(game.name)}
                <small>{COUNT.with(&[&count, &labels.len()])}</small>
            </h2>
            <ul>{erased(labels.iter().map(place))}</ul>
        </section>
    }
    .into_any()
}

/// A sticker's place on its sheet. Until it is earned, a pale print there shows what to do.
fn place(
    game: &'static GameInfo,
    label: &'static StickerLabel,
    earned: Option<&Earned>,
    player: &str,
) -> AnyView {
    let record = earned.and_then(|earned| earned.record.as_ref());
    let href = record.map(|record| link::moment(record, player, label.id));
    let day = earned.map(|earned| view! { <Time millis=earned.earned_at day_only=true /> });
    let not_yet = earned
        .is_none()
        .then(|| view! { <span class="unseen">{t(NOT_YET)}</span> });
    view! {
        <li data-earned=earned.is_some()>
            <a href=href>
                <StickerArt game=game.id id=label.id />
                {not_yet}
                <b>{t(label.name)}</b>
                <small>{t(label.how)}</small>
                {day}
            </a>
        </li>
    }
    .into_any()
}
