//! The other players: cheering, going to them, gifts, and inviting more.

use judge::village::{Action, Gift, Item, Member, PlayerId, Target, World};
use kit::device::random_bytes;
use kit::i18n::{Text, texts};
use kit::ui::{Art, Icon, dynamic, erased};
use leptos::prelude::*;
use play::online::{Invite, REACTIONS, Tunnel};
use room::Code;
use room::village::protocol::Request;

use crate::art::icon;
use crate::game::Game;
use crate::overlay::items_to_give;
use crate::parts::{button, face_of, group, picture, text};
use crate::together::{self, Status};
use crate::words;

texts! {
    ALONE: "Anyone in the family who opens the village on another device meets you here.",
        "가족이 다른 기기에서 마을을 열면 여기서 만나요.";
    AWAIT_KNOCK: "Send the link, and wait for a knock.", "링크를 보내고, 문 두드리는 소리를 기다려요.";
    AWAY: "The server cannot be reached, so you are playing alone for now.", "서버에 연결되지 않아서 지금은 혼자 놀아요.";
    THROWAWAY: "This village is only for trying things, so nobody else can come.", "연습용 마을이라 다른 사람은 올 수 없어요.";
    VISITOR: "Visitor", "손님";
    SEE_ROOM: "See the room of {0}", "{0}의 방 구경하기";
    GIFT_FOR: "A gift for {0}", "{0}에게 선물하기";
    PUT_OUT: "Ask {0} to leave", "{0} 내보내기";
    ASK_PUT_OUT: "Ask {0} to leave the village?", "{0:을/를} 마을에서 내보낼까요?";
    ON_ITS_WAY: "Your gift is on its way…", "선물을 전하고 있어요…";
    INVITE: "Invite a friend", "친구 초대하기";
    END_INVITATION: "End the invitation", "초대 끝내기";
    ASK_END: "End the invitation? Every visitor goes home, and the code stops working.",
        "초대를 끝낼까요? 손님은 모두 돌아가고, 이 번호는 더 쓸 수 없어요.";
    MUST_KNOCK: "Anyone with the link can knock, and comes in only if you let them. The record book stays at home.",
        "링크를 받은 사람은 문을 두드릴 수 있고, 열어 줘야 들어와요. 기록장은 볼 수 없어요.";
}

pub fn friends(game: Game) -> AnyView {
    let together = game.together;
    let members = together::members(game);
    let note = move || match together.status.get() {
        Status::Unwanted => Some(THROWAWAY),
        Status::Shut(words) => Some(words),
        Status::In if !members.read().is_empty() => None,
        Status::In if together.company.read().code.is_some() => Some(AWAIT_KNOCK),
        Status::In => Some(ALONE),
        Status::Outside | Status::Cut => Some(AWAY),
    };
    let code = Memo::new(move |_| {
        let may_invite = together.is_in() && !game.peek(World::is_visitor);
        may_invite.then(|| together.company.read().code)
    });
    let has_company = Memo::new(move |_| !members.read().is_empty());
    group(
        "stack",
        [
            dynamic(move || has_company.get().then(|| cheers(game))),
            dynamic(move || {
                erased(
                    members
                        .get()
                        .into_iter()
                        .map(|member| untrack(|| row(game, member))),
                )
            }),
            dynamic(move || note().map(|words| text("note", move || words.get()))),
            dynamic(move || code.get().map(|code| untrack(|| invitation(game, code)))),
        ],
    )
}

fn cheers(game: Game) -> AnyView {
    let cheer = |(number, (art, name)): (u8, (&'static str, Text))| {
        let send = move || {
            game.together.send(&Request::Cheer(number));
            together::show_cheer(game, game.together.own.get_untracked(), number);
        };
        let button = button("topic", "cheer", send).labelled(move || name.get());
        button.showing([view! { <Art name=art /> }.into_any()])
    };
    group("cheers", (0..).zip(REACTIONS).map(cheer))
}

fn row(game: Game, member: Member) -> AnyView {
    let (id, face, is_visitor) = (member.id, face_of(&member), !member.is_resident);
    let name = Memo::new(move |_| words::player(&member));
    let about = move |words: Text| move || words.with(&[&name.get()]);
    let gift_for = game.together.gift_for;
    let is_giving = move || gift_for.get() == Some(id);
    let lines = [
        Some(text("heading name", move || name.get())),
        is_visitor.then(|| text("detail", || VISITOR.get())),
    ];
    let ask_to_leave = move || {
        let put_out = move || game.together.send(&Request::Admit(id, false));
        game.within(|| game.questions.ask(about(ASK_PUT_OUT)(), put_out));
    };
    let put_out = (is_visitor && !game.peek(World::is_visitor)).then(|| {
        let button = button("round-button", "put-out", ask_to_leave);
        button
            .labelled(about(PUT_OUT))
            .showing([picture(icon("leave"))])
    });
    let buttons = [
        button("entry", "go-to-friend", move || {
            game.go_to(Target::Friend(id));
        })
        .showing([face, group("words", lines.into_iter().flatten())]),
        button("round-button", "see-room", move || {
            game.go_to(Target::HomeOf(id));
        })
        .labelled(about(SEE_ROOM))
        .showing([picture(judge::village::Building::Home)]),
        button("round-button", "give", move || {
            gift_for.set(Some(id).filter(|_| !untrack(is_giving)));
        })
        .labelled(about(GIFT_FOR))
        .pressed(is_giving)
        .showing([picture(icon("gift"))]),
    ];
    let gifts = dynamic(move || is_giving().then(|| untrack(|| gifts(game, id))));
    group("friend", buttons.into_iter().chain(put_out).chain([gifts]))
}

fn gifts(game: Game, friend: PlayerId) -> AnyView {
    let is_waiting = game.watch(|world| world.player().gift_on_its_way.is_some());
    let give = move |item: Item| {
        let id = u32::from_le_bytes(random_bytes());
        game.act(Action::Send(Gift { id, item, friend }));
        game.save();
        together::send_gift(game);
        game.together.gift_for.set(None);
    };
    dynamic(move || {
        [if is_waiting.get() {
            text("note", || ON_ITS_WAY.get())
        } else {
            untrack(|| items_to_give(game, Callback::new(give)))
        }]
    })
}

fn invitation(game: Game, code: Option<Code>) -> AnyView {
    let invite = move |is_on| game.together.send(&Request::Invite(is_on));
    let face = |sign, words: Text| {
        [
            view! { <Icon name=sign /> }.into_any(),
            text("caption", move || words.get()),
        ]
    };
    let Some(code) = code else {
        return button("button primary", "invite-friend", move || invite(true))
            .showing(face("phones", INVITE));
    };
    Tunnel::provide(Signal::stored(true), Some(MUST_KNOCK));
    let end = move || game.within(|| game.questions.ask(ASK_END.get(), move || invite(false)));
    group(
        "stack",
        [
            view! { <Invite code tells_of_trouble=true /> }.into_any(),
            button("button", "end-invitation", end).showing(face("cross", END_INVITATION)),
        ],
    )
}
