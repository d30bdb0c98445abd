//! Answers to typed lines that are the same from every villager, and change nothing.

use judge::village::{Concern, Item, VillagerId, Weather, Whereabouts, World};
use kit::i18n::texts;

use super::{find, item, villager, whereabouts};
use crate::art::icon;
use crate::parts::Picture;

texts! {
    NAME: "I'm {0}!", "나는 {0:이에요/예요}!";
    COMFORT: "Oh, I'm sorry to hear that. Tell a grown-up, and ask for a hug.",
        "저런, 속상했겠어요. 어른에게 말하고 꼭 안아 달라고 해요.";
    DISTRESS: "Thank you for telling me. That matters, and it is not your fault. Please tell a grown-up whom you trust, right now.",
        "말해 줘서 고마워요. 정말 중요한 이야기이고, 우리 친구 잘못이 아니에요. 믿을 수 있는 어른에게 지금 꼭 말해 주세요.";
    CONTACT: "Names, addresses and numbers are best kept private. Ask a grown-up before you tell anyone.",
        "이름, 주소, 전화번호는 비밀로 해요. 누구에게 알려 주기 전에 어른에게 먼저 물어봐요.";
    RUDENESS: "Let's use kind words here. If something has upset you, a grown-up can help.",
        "우리 고운 말을 써요. 속상한 일이 있으면 어른에게 이야기해 봐요.";
    HURT: "Oh dear. Well, I still like you!", "그래요? 그래도 나는 우리 친구가 좋아요!";
    LIES: "You can find a {0} near {1}.", "{0:은/는} {1} 쪽에서 주울 수 있어요.";
    WAY: "Tap the little map, and it will take you anywhere.", "작은 지도를 누르면 어디든 데려다줘요.";
    FORECAST: "The board by the market says what is next: {0}.", "시장 게시판에서 봤는데, 다음 날씨는 {0:이에요/예요}.";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plain {
    Name,
    Comfort,
    Care(Concern),
    Hurt,
    Lies(Item, Whereabouts),
    Way,
    Forecast(Weather),
}

impl Plain {
    /// Whether it is only a guess at what was meant, which a model could better.
    pub fn is_guess(self) -> bool {
        matches!(self, Self::Name | Self::Hurt | Self::Way)
    }

    pub fn words(self, world: &World, speaker: VillagerId) -> String {
        match self {
            Self::Name => NAME.with(&[&villager(world, speaker)]),
            Self::Comfort => COMFORT.get(),
            Self::Care(Concern::Distress) => DISTRESS.get(),
            Self::Care(Concern::Contact) => CONTACT.get(),
            Self::Care(Concern::Rudeness) => RUDENESS.get(),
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
            Self::Comfort | Self::Care(_) | Self::Hurt => vec![sign("heart")],
            Self::Lies(wanted, _) => vec![wanted.into(), sign("bag")],
            Self::Way => vec![sign("visit")],
            Self::Forecast(weather) => vec![sign("go"), sign(weather.id())],
        }
    }
}
