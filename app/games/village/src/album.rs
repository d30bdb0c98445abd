//! The village's page in a player's album. It leaves no records, so it has no other part in the book.

use judge::village::{Card, Discovery, ID, Player, Save, Sticker, TOP_LEVEL};
use kit::api::{ApiError, BookFunction, book};
use kit::i18n::{Text, t, texts};
use kit::ui::erased;
use leptos::prelude::*;
use leptos::server_fn::codec::Json;
use play::book::{AlbumPage, StickerLabel};

use crate::art::{Art, icon};
use crate::parts::picture;
use crate::stickers::words_of;
use crate::words;

texts! {
    CARDS: "Cards: {0} of {1}", "카드 {1}가지 중 {0}가지";
    SECRETS: "Secrets: {0} of {1}", "비밀 {1}개 중 {0}개";
    DEEDS: "Quests: {0}. Favours: {1}. Soulmates: {2}.", "심부름 {0}번, 들어준 부탁 {1}번, 소울메이트 {2}명";
    NOT_YET: "Not found yet", "아직 못 찾았어요";
}

const fn labels() -> [StickerLabel; Sticker::ALL.len()] {
    const BLANK: Text = Text::new("-", "-");
    let mut labels = [const {
        StickerLabel {
            id: "",
            name: BLANK,
            how: BLANK,
        }
    }; Sticker::ALL.len()];
    let mut place = 0;
    while place < labels.len() {
        let (id, (name, how)) = (Sticker::ALL[place].id(), words_of(Sticker::ALL[place]));
        labels[place] = StickerLabel { id, name, how };
        place += 1;
    }
    labels
}

pub static ALBUM: AlbumPage = AlbumPage {
    stickers: &labels(),
    collection,
    functions: &[BookFunction::reading::<TableStickers>()],
};

/// What a person has earned in the other games, as `GAME-ID`, oldest first.
#[server(endpoint = "table_stickers", input = Json)]
async fn table_stickers(name: String) -> Result<Vec<String>, ApiError> {
    let earned = book()?
        .stickers(&name)
        .await?
        .into_iter()
        .flat_map(|all| all.stickers);
    let known = earned
        .filter(|one| one.game != ID && judge::stickers::find(&one.game, &one.sticker).is_some());
    Ok(known
        .map(|one| format!("{}-{}", one.game, one.sticker))
        .collect())
}

fn collection(saves: &[&str]) -> Option<AnyView> {
    let players = saves
        .iter()
        .filter_map(|json| Some(Save::read(json)?.player));
    let player: Player = players.max_by_key(|player| player.steps)?;
    let thing = |art: Art, name: String, is_found: bool| {
        let name = if is_found { name } else { NOT_YET.get() };
        view! {
            <li data-found=is_found>
                {picture(art)}
                <small class:unseen=!is_found>{name}</small>
            </li>
        }
    };
    let card = |card: Card| {
        thing(
            card.into(),
            words::card(card, "name"),
            player.has_card(card),
        )
    };
    let secret = |secret: Discovery| {
        thing(
            secret.into(),
            words::discovery(secret, "name"),
            player.discoveries.contains(&secret),
        )
    };
    let cards = Card::ALL
        .into_iter()
        .filter(|&card| player.has_card(card))
        .count();
    let soulmates = player
        .neighbours
        .iter()
        .filter(|one| one.level() == TOP_LEVEL)
        .count();
    let page = view! {
        <section class="panel collection" data-collection=ID>
            <h2>{picture(icon("village"))} {t(crate::NAME)}</h2>
            <p>{DEEDS.with(&[&player.quests_done, &player.favours_done, &soulmates])}</p>
            <h3>{CARDS.with(&[&cards, &Card::ALL.len()])}</h3>
            <ul>{erased(Card::ALL.map(card))}</ul>
            <h3>{SECRETS.with(&[&player.discoveries.len(), &Discovery::ALL.len()])}</h3>
            <ul>{erased(Discovery::ALL.map(secret))}</ul>
        </section>
    };
    Some(page.into_any())
}
