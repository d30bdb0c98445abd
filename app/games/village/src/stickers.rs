//! The names of the village's stickers, and asking the record book for those of other games.

use judge::village::{Building, Sticker};
use kit::device::network;
use kit::i18n::Text;
use leptos::prelude::*;

use crate::game::Game;

/// Its name, and how to earn it.
pub const fn words_of(sticker: Sticker) -> (Text, Text) {
    const fn both(name: [&'static str; 2], how: [&'static str; 2]) -> (Text, Text) {
        (Text::new(name[0], name[1]), Text::new(how[0], how[1]))
    }

    match sticker {
        Sticker::Hello => both(
            ["Hello!", "안녕!"],
            ["Talk to a neighbour", "이웃과 이야기해요"],
        ),
        Sticker::Secret => both(
            ["What's this?", "이게 뭐지?"],
            ["Find a secret", "비밀을 하나 찾아요"],
        ),
        Sticker::Gift => both(
            ["For you", "선물이에요"],
            ["Give a neighbour a gift", "이웃에게 선물을 줘요"],
        ),
        Sticker::Home => both(
            ["My own room", "내 방"],
            ["Decorate your room", "내 방을 꾸며요"],
        ),
        Sticker::Favour => both(
            ["Helping paw", "도와줄게요"],
            ["Do a favour", "부탁을 들어줘요"],
        ),
        Sticker::Story => both(
            ["The red thread", "빨간 실타래"],
            ["Bring back the thread", "실타래를 찾아 줘요"],
        ),
        Sticker::Rain => both(
            ["Puddle jumper", "비 오는 날"],
            ["Find the secret in the rain", "빗속의 비밀을 찾아요"],
        ),
        Sticker::Friend => both(
            ["Friends", "우리는 친구"],
            [
                "Fill two hearts with one neighbour",
                "한 이웃과 하트 두 개를 채워요",
            ],
        ),
        Sticker::Cards => both(
            ["Full album", "카드 부자"],
            ["Collect all eight cards", "카드 여덟 가지를 다 모아요"],
        ),
        Sticker::Secrets => both(
            ["No more secrets", "마을 박사"],
            ["Find all twenty secrets", "비밀 스무 개를 다 찾아요"],
        ),
    }
}

/// Asks on arriving, and on coming home. The save keeps the answer, for when there is no server.
pub fn follow_book(game: Game) {
    let is_home = game.watch(|world| world.player().body.position.room == Some(Building::Home));
    Effect::new(move |has_run: Option<()>| {
        let is_due = is_home.get() || has_run.is_none();
        let owner = game.keeper.read_value().owner().map(str::to_owned);
        if let Some(name) =
            owner.filter(|_| is_due && network::is_online() && !kit::tunnel::is_far_away())
        {
            leptos::task::spawn_local(async move {
                if let Some(earned) = ask(&name).await {
                    game.within(|| game.change(|world| world.learn_of_stickers(earned)));
                }
            });
        }
    });
}

async fn ask(name: &str) -> Option<Vec<String>> {
    kit::sync::has_book().await.filter(|&has_book| has_book)?;
    let name = serde_json::to_string(name).ok()?;
    let (_, reply) = network::call("/api/table_stickers", "name", &name).await?;
    serde_json::from_str(&reply).ok()
}
