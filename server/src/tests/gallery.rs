//! The gallery of a development build.

use std::fs;
use std::path::Path;

use super::support::Site;

#[tokio::test]
async fn the_gallery_links_to_every_scene_in_both_languages() {
    let site = Site::start(&[]).await;
    let page = site.own_computer().get("/gallery").await;
    let games = Path::new(env!("CARGO_MANIFEST_DIR")).join("../app/games");
    // A scene is part of a record, which the village does not have.
    let recorded = judge::games().iter().map(|game| game.id);
    for game in recorded {
        let panel = page.between(&format!(r#"data-game="{game}""#), "</section>");
        let scenes = fs::read_dir(games.join(game).join("scenes")).unwrap();
        let count = scenes.count();
        assert!(panel.contains(r#"data-scene="result""#), "{game}");
        for lang in ["en", "ko"] {
            let link = format!(r#"href="/{game}?lang={lang}""#);
            assert_eq!(panel.matches(&link).count(), count, "{link}");
        }
    }
}
