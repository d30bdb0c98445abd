use std::fs;
use std::path::Path;

use kit::i18n::{Lang, t, texts};
use kit::page::{Page, TopBar};
use kit::ui::erased;
use leptos::prelude::*;
use play::GameInfo;

use super::GalleryControls;
use crate::GAMES;

texts! {
    TITLE: "Gallery", "장면 모음";
    NOTE:
        "A scene replaces its game's saved game. F7 comes back here.",
        "장면을 열면 하던 게임이 그 장면으로 바뀌어요. F7을 누르면 여기로 돌아와요.";
}

#[component]
pub fn Gallery() -> impl IntoView {
    view! {
        <Page title=TITLE>
            <div class="screen">
                <TopBar title=TITLE />
                <main class="gallery">
                    <section class="panel">
                        <p>{t(NOTE)}</p>
                        <GalleryControls />
                    </section>
                    {erased(GAMES.iter().filter(|game| game.replay.is_some()).map(|game| view! { <Scenes game /> }))}
                </main>
            </div>
        </Page>
    }
}

#[component]
fn Scenes(game: &'static GameInfo) -> impl IntoView {
    let link = move |lang: Lang| {
        view! {
            <a class="button" href=format!("/{}?lang={}", game.id, lang.code()) lang=lang.code()>
                {lang.name()}
            </a>
        }
    };
    let row = move |(name, record): (String, String)| {
        view! {
            <li data-scene=name.clone() data-record=record>
                <span lang="en">{name.clone()}</span>
                {erased(Lang::ALL.map(link))}
            </li>
        }
    };
    view! {
        <section class="panel" data-game=game.id>
            <h2>{t(game.name)}</h2>
            <ul>{erased(read_scenes(game.id).into_iter().map(row))}</ul>
        </section>
    }
}

/// Each scene's name and record, read afresh so that a new file needs no build.
fn read_scenes(game: &str) -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("games/{game}/scenes"));
    let read = |file: fs::DirEntry| {
        let name = file.file_name().to_str()?.strip_suffix(".json")?.to_owned();
        Some((name, fs::read_to_string(file.path()).ok()?))
    };
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut scenes: Vec<_> = files.filter_map(read).collect();
    scenes.sort();
    scenes
}
