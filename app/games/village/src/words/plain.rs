//! Answers to typed lines that are the same from every villager, and change nothing.

use judge::village::{Item, VillagerId, Weather, Whereabouts, World};
use kit::i18n::texts;

use super::{find, item, villager, whereabouts};
use crate::art::icon;
use crate::parts::Picture;

texts! {
    NAME: "I'm {0}!", "나는 {0:이에요/예요}!";
    COMFORT: "Oh, I'm sorry to hear that. Tell a grown-up, and ask for a hug.",
        "저런, 속상했겠어요. 어른에게 말하고 꼭 안아 달라고 해요.";
    HURT: "Oh dear. Well, I still like you!", "그래요? 그래도 나는 우리 친구가 좋아요!";
    LIES: "You can find a {0} near {1}.", "{0:은/는} {1} 쪽에서 주울 수 있어요.";
    WAY: "Tap the little map, and it will take you anywhere.", "작은 지도를 누르면 어디든 데려다줘요.";
    FORECAST: "The board by the market says what is next: {0}.", "시장 게시판에서 봤는데, 다음 날씨는 {0:이에요/예요}.";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plain {
    Name,
    Comfort,
    Hurt,
    Lies(Item, Whereabouts),
    Way,
    Forecast(Weather),
}

impl Plain {
    pub fn words(self, world: &World, speaker: VillagerId) -> String {
        match self {
            Self::Name => NAME.with(&[&villager(world, speaker)]),
            Self::Comfort => COMFORT.get(),
            Self::Hurt => HURT.get(),
            Self::Lies(wanted, there) => LIES.with(&[&item(wanted), &whereabouts(there)]),
            Self::Way => WAY.get(),
            Self::Forecast(weather) => FORECAST.with(&[&find("weathers", weather.id())]),
        }
    }

    pub fn pictures(self) -> Vec<Picture> {
        let sign = |id| Picture::from(icon(id));
        match self {
            Self::Name => Vec::new(),
            Self::Comfort | Self::Hurt => vec![sign("heart")],
            Self::Lies(wanted, _) => vec![wanted.into(), sign("bag")],
            Self::Way => vec![sign("visit")],
            Self::Forecast(weather) => vec![sign("go"), sign(weather.id())],
        }
    }
}
