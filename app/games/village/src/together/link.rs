//! The village's end of the link: what it tells the server, and what it does with what it hears.

use futures::channel::mpsc::UnboundedSender;
use gloo::timers::callback::Interval;
use judge::village::{Footstep, Home, Member, Village, World};
use kit::device::{self, audio, network};
use kit::i18n::{Text, texts};
use kit::ui;
use leptos::prelude::*;
use play::online::link::{self, Client};
use room::Reason;
use room::village::protocol::{self, Company, Hello, Message, Request};
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

use super::{Status, notices, show_cheer};
use crate::game::{Game, Leaving};
use crate::overlay::{News, Subject};
use crate::sounds;

texts! {
    OVER: "The visit is over. Come again!", "오늘은 여기까지예요. 또 놀러 와요!";
    NO_SUCH_VILLAGE: "That invitation has ended. Ask for a new link.", "끝난 초대예요. 새 링크를 보내 달라고 해 주세요.";
    NOT_LET_IN: "You cannot stay just now. Try knocking again later.", "지금은 어렵대요. 조금 뒤에 다시 두드려 봐요.";
    FULL: "The village is full. Eight can play at once.", "마을이 꽉 찼어요. 한 번에 여덟 명까지 놀 수 있어요.";
    GUEST: "Only the family's devices share a village. With a friend's code, you can still visit theirs.",
        "가족 기기끼리만 한 마을에서 놀아요. 친구에게 번호를 받으면 그 마을에 놀러 갈 수 있어요.";
    OUTDATED: "There is a new version. Reload the page to play together.", "새 버전이 나왔어요. 같이 놀려면 새로 고쳐 주세요.";
    LATER: "That is not possible just now. Try again in five minutes.", "지금은 들어갈 수 없어요. 5분 뒤에 다시 해 주세요.";
}

const TICK_MS: u32 = 100;
/// In ticks: how often a device that polls tells of its steps, and any device of other changes.
const SELDOM: u32 = 5;
const BEAT_EVERY: u32 = 20;

/// What the server is known to have from this link.
#[derive(Default)]
struct Told {
    is_polling: bool,
    ticks: u32,
    is_running: Option<bool>,
    footstep: Option<Footstep>,
    home: Option<Home>,
    village: Option<Village>,
}

#[derive(Clone, Copy)]
struct VillageLink {
    game: Game,
    told: StoredValue<Told>,
    tab: u32,
    has_been_in: bool,
}

pub fn connect(game: Game) {
    if game.keeper.read_value().is_throwaway() {
        return game.together.status.set(Status::Unwanted);
    }
    let link = VillageLink {
        game,
        told: StoredValue::default(),
        tab: u32::from_le_bytes(device::random_bytes()),
        has_been_in: false,
    };
    ui::on_mount(move || {
        (
            link::keep_connected(link),
            Interval::new(TICK_MS, move || game.within(|| link.tick())),
            ui::listen(&document(), "click", move |event| {
                if leaves_page(event.unchecked_ref()) {
                    game.together.say_goodbye();
                }
            }),
        )
    });
}

/// With a key held, a link opens in another tab.
fn leaves_page(click: &MouseEvent) -> bool {
    let link = event_target::<Element>(click).closest("a[href]:not([target])");
    link != Ok(None) && !(click.ctrl_key() || click.meta_key() || click.shift_key())
}

pub fn send_gift(game: Game) {
    if let Some(gift) = game.peek(|world| world.player().gift_on_its_way) {
        game.together.send(&Request::Give(gift));
    }
}

impl VillageLink {
    /// A hidden page says nothing, so that it is soon no longer counted.
    fn tick(self) {
        if device::is_hidden() {
            return;
        }
        let (game, mut told) = (self.game, self.told.write_value());
        told.ticks = told.ticks.wrapping_add(1);
        let is_running = Some(!game.is_stopped());
        if told.ticks.is_multiple_of(BEAT_EVERY) || told.is_running != is_running {
            told.is_running = is_running;
            self.beat();
        }
        if game.together.is_in() {
            for request in game.peek(|world| told.news(world)) {
                game.together.send(&request);
            }
        }
    }

    fn beat(self) {
        let (game, clock) = (self.game, self.game.peek(|world| world.village().clock));
        game.together
            .send(&Request::Beat(clock, !game.is_stopped()));
        send_gift(game);
    }

    fn follow(&mut self, message: Message) {
        let game = self.game;
        match message {
            Message::Welcome(own, village) => self.come_in(&own, village),
            Message::Company(company) => self.see_company(company),
            Message::Beat(Some(clock)) => game.step_with(|world| world.keep_time(clock)),
            Message::Step(id, step) => _ = game.step_with(|world| world.hear_footstep(id, step)),
            Message::Home(id, piece) => _ = game.step_with(|world| world.hear_of_home(id, piece)),
            Message::Cheer(id, cheer) => show_cheer(game, id, cheer),
            Message::Village(piece) => {
                let mut told = self.told.write_value();
                told.village.as_mut().map(|known| known.take_in(&piece));
                drop(told);
                game.change(|world| world.hear_from(&piece));
            }
            Message::Ledger(line) => _ = game.change(|world| world.read_ledger(line)),
            Message::Returned(id) => {
                if let Some(item) = game.change(|world| world.take_back_gift(id)) {
                    News::show(game, Subject::Returned(item));
                    game.save();
                }
            }
            Message::Beat(None) | Message::Closed(_) => {}
        }
    }

    fn come_in(&mut self, own: &Member, village: Village) {
        let (game, together) = (self.game, self.game.together);
        game.change(|world| {
            if !own.is_resident {
                world.visit(village.clone());
            }
            world.hear_from(&village);
            world.dress(own.mascot, own.scarf);
        });
        if own.is_resident {
            // They have followed their own link, and need it no more.
            together.introduction.write_value().0 = None;
        }
        if together.is_at_door.get() {
            together.is_at_door.set(false);
            game.show_panel(None);
        }
        self.told.write_value().village = Some(village);
        self.has_been_in = true;
        together.own.set(own.id);
        together.status.set(Status::In);
        self.beat();
    }

    fn see_company(self, company: Company) {
        let (game, together) = (self.game, self.game.together);
        let is_new = |knocker: &&Member| !together.company.read().knocking.contains(knocker);
        if let Some(knocker) = company.knocking.iter().find(is_new) {
            audio::play(&sounds::KNOCK);
            notices::announce(knocker);
        }
        game.change(|world| world.set_company(together.own.get(), &company.members));
        together.company.set(company);
    }

    fn lose_link(self) {
        let together = self.game.together;
        if together.is_in() {
            let company = together.company.get();
            let is_missed =
                company.members.len() > 1 || company.code.is_some() || self.is_visitor();
            (together.status).set(if is_missed {
                Status::Cut
            } else {
                Status::Outside
            });
            self.see_company(Company::default());
        }
        together.outgoing.set_value(None);
    }

    fn is_visitor(self) -> bool {
        self.game.together.introduction.read_value().0.is_some()
    }

    /// Why not to connect again, if there is a reason not to.
    fn last_words(self, reason: &Reason) -> Option<Text> {
        // A resident plays on alone, and a visitor's own dead link may be what fills the server.
        let can_wait = self.has_been_in || !self.is_visitor();
        Some(match reason {
            _ if reason.is_passing() => return None,
            Reason::RoomFull | Reason::TooManyRooms | Reason::TooManyConnections if can_wait => {
                return None;
            }
            Reason::RoomFull => FULL,
            Reason::NoSuchRoom if !self.has_been_in => NO_SUCH_VILLAGE,
            Reason::NoSuchRoom | Reason::Expired | Reason::Left => OVER,
            Reason::Removed => NOT_LET_IN,
            Reason::Guest => GUEST,
            Reason::Outdated => OUTDATED,
            _ => LATER,
        })
    }

    fn end(self, reason: &Reason, words: Text) {
        let game = self.game;
        game.together.status.set(Status::Shut(words));
        let why = match reason {
            Reason::TakenOver => Leaving::Taken,
            // The page may stay after all, or come back.
            Reason::Left => Leaving::ByChoice,
            Reason::NoSuchRoom | Reason::Expired if self.is_visitor() => Leaving::Ended(words),
            _ if self.is_visitor() => Leaving::Shut(words),
            _ => return,
        };
        game.save();
        game.leave.run(why);
    }
}

impl Told {
    fn news(&mut self, world: &World) -> Vec<Request> {
        let (mut news, is_due) = (Vec::new(), self.ticks.is_multiple_of(SELDOM));
        if let Some(known) = self
            .village
            .as_mut()
            .filter(|_| is_due && !world.is_visitor())
        {
            for piece in world.village().news_for(known) {
                // One that the server would refuse is not worth sending.
                news.extend(known.take_in(&piece).then_some(Request::Village(piece)));
            }
        }
        if world.friends().is_empty() {
            return news;
        }
        let (footstep, home) = (world.footstep(), &world.player().home);
        if (is_due || !self.is_polling) && self.footstep.replace(footstep) != Some(footstep) {
            news.push(Request::Step(footstep));
        }
        if is_due && self.home.as_ref() != Some(home) {
            self.home = Some(home.clone());
            news.extend(home.pieces().into_iter().map(Request::Home));
        }
        news
    }
}

impl Client for VillageLink {
    const POLL_REST_MS: u32 = 250;

    async fn route(&self) -> Result<&'static str, Reason> {
        if device::is_hidden() || !network::is_online() {
            return Err(Reason::Unavailable);
        }
        let has_book = !kit::tunnel::is_far_away()
            && kit::sync::has_book().await.ok_or(Reason::Unavailable)?;
        let code = self
            .game
            .together
            .introduction
            .try_with_value(|(code, _)| *code);
        match code.ok_or(Reason::Left)? {
            _ if has_book => Ok(protocol::RESIDENTS),
            Some(_) => Ok(protocol::VISITORS),
            None => Err(Reason::Guest),
        }
    }

    fn attach(&mut self, outgoing: UnboundedSender<String>, is_polling: bool) -> String {
        let together = self.game.together;
        together.outgoing.set_value(Some(outgoing));
        self.told.set_value(Told {
            is_polling,
            ..Told::default()
        });
        let (code, name) = together.introduction.get_value();
        let hello = self.game.peek(|world| Hello {
            protocol: protocol::VERSION,
            build: link::build(),
            code,
            accounts: world.player().accounts.clone(),
            tab: self.tab,
            is_retry: self.has_been_in,
            name,
            mascot: world.player().mascot,
            scarf: world.player().scarf,
            clock: world.village().clock,
        });
        serde_json::to_string(&hello).unwrap_or_default()
    }

    fn hear(&mut self, text: &str) -> Result<(), Reason> {
        match serde_json::from_str(text) {
            Ok(Message::Closed(reason)) => return Err(reason),
            Ok(message) => self.game.within(|| self.follow(message)),
            // A line of the ledger must not be skipped, so the link begins again.
            Err(_) => return Err(Reason::Malformed),
        }
        Ok(())
    }

    fn probe(&mut self) {
        self.game.within(|| self.beat());
    }

    fn part(&mut self, reason: Option<Reason>) -> bool {
        let mut goes_on = false;
        self.game.within(|| {
            self.lose_link();
            if reason == Some(Reason::RoomFull) {
                self.game.together.status.set(Status::Shut(FULL));
            }
            match reason
                .as_ref()
                .zip(reason.as_ref().and_then(|reason| self.last_words(reason)))
            {
                Some((reason, words)) => self.end(reason, words),
                None => goes_on = true,
            }
        });
        goes_on
    }
}
