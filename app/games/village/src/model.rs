//! Replies from the language model. The rules have answered already, and only the words are swapped.

use futures::future::{AbortHandle, Abortable};
use gloo::timers::callback::Timeout;
use judge::village::{QuestKind, Speech, VillagerId, World};
use kit::device::{self, network, turnstile};
use kit::i18n::{Lang, language};
use kit::ui;
use kit::voice::use_voice;
use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;
use room::village::chat::{self, Pass, Question, Scene, Status};

use crate::game::Game;
use crate::reactions::{MOST_REMARKS, read_aloud};
use crate::words::{self, Answer, Remark};

/// How much longer than the server the page waits, in case the network has gone quiet.
const SPARE_MS: u32 = 3_000;
/// A little less than a pass is good for.
const PASS_MS: i64 = 55 * 60_000;

/// A quest's giver, its kind and its wording.
type Opening = (VillagerId, QuestKind, u8);

#[derive(Clone, Copy, Default)]
pub struct Model {
    pub status: RwSignal<Status>,
    /// A throwaway village has been opened with `model=on`.
    is_asked_for: StoredValue<bool>,
    /// The line that the rules are answering just now.
    pub typed: StoredValue<Option<String>>,
    reply: StoredValue<Option<AbortHandle>>,
    /// The next quest's first words, and the model's for them once it has finished.
    reworded: StoredValue<Option<(Opening, Option<String>)>>,
    rewording: StoredValue<Option<AbortHandle>>,
    passed_at: StoredValue<i64>,
}

pub fn is_on(game: Game) -> bool {
    let status = game.model.status.read();
    let is_asked_for = game.model.is_asked_for.get_value() && !status.is_public;
    status.has_model && (is_asked_for || game.read(|world| world.own_village().is_model_on()))
}

/// Asks the server whether it has a model, and has each new quest reworded before it is reached.
pub fn follow(game: Game) {
    let is_throwaway = game.keeper.read_value().is_throwaway();
    let is_asked_for = is_throwaway && ui::query_parameter("model").as_deref() == Some("on");
    game.model.is_asked_for.set_value(is_asked_for);
    // Again after each reconnection, since the server may have been started with other flags.
    let is_in = Memo::new(move |_| game.together.is_in());
    Effect::new(move |has_run: Option<()>| {
        if (is_in.get() || has_run.is_none()) && (is_asked_for || !is_throwaway) {
            spawn_local(async move {
                if let Some(status) = fetch_status().await {
                    game.model.status.try_set(status);
                }
            });
        }
    });
    let opening = game.watch(move |world| {
        let quest = world.player().quest.as_ref()?;
        let is_due = quest.done == 0 && quest.kind != QuestKind::Story && !world.is_strolling();
        let speech = Speech::Opening(quest.kind, quest.wording, *quest.tasks.get(1)?);
        (is_due && is_on(game)).then_some(((quest.giver, quest.kind, quest.wording), speech))
    });
    Effect::new(move || {
        if let Some((opening, speech)) = opening.get() {
            untrack(|| reword(game, opening, speech));
        }
    });
    on_cleanup(move || {
        hang_up(game);
        abort(game.model.rewording);
    });
}

async fn fetch_status() -> Option<Status> {
    (network::is_online() && !kit::tunnel::is_far_away()).then_some(())?;
    kit::sync::has_book().await.filter(|&has_book| has_book)?;
    let reply = network::post(chat::STATUS, "{}").await?;
    serde_json::from_str(&reply.text().await.ok()?).ok()
}

fn secret_of(world: &World) -> Option<String> {
    Some(world.player().accounts.first()?.secret.clone())
}

fn question(
    game: Game,
    id: VillagerId,
    line: Option<String>,
    speech: Option<Speech>,
) -> Option<String> {
    let question = game.peek(|world| {
        let neighbour = world.neighbour(id)?;
        Some(Question {
            secret: secret_of(world)?,
            is_korean: language().get() == Lang::Ko,
            villager: id,
            character: world.village().roster.get(id)?.character,
            line,
            speech,
            scene: Scene {
                minute: world.village().clock.minute(),
                season: world.spell().season,
                weather: world.spell().weather,
                place: world.whereabouts(neighbour.body.position),
                task: world.quest_task(),
                relation: neighbour.relation,
                level: neighbour.level(),
                near: world.bystanders().collect(),
            },
        })
    });
    serde_json::to_string(&question?).ok()
}

fn reword(game: Game, opening: Opening, speech: Speech) -> Option<()> {
    let reworded = game.model.reworded;
    if reworded
        .read_value()
        .as_ref()
        .is_some_and(|known| known.0 == opening)
    {
        return None;
    }
    let question = question(game, opening.0, None, Some(speech))?;
    reworded.set_value(Some((opening, None)));
    let (handle, registration) = AbortHandle::new_pair();
    abort(game.model.rewording);
    game.model.rewording.set_value(Some(handle));
    spawn_local(async move {
        let mut sentences = Vec::new();
        let asking =
            network::post_for_lines(chat::ASK, &question, |line| sentences.push(line.to_owned()));
        let _ = Abortable::new(asking, registration).await;
        reworded.try_update_value(|latest| {
            if let Some((_, words)) = latest.as_mut().filter(|latest| latest.0 == opening) {
                *words = Some(sentences.join(" ")).filter(|words| !words.is_empty());
            }
        });
    });
    Some(())
}

/// A quest's first words as the model has put them, if it has. The task itself is always the rules'.
pub fn reworded(game: Game, id: VillagerId, speech: &Speech) -> Option<Remark> {
    let &Speech::Opening(kind, wording, task) = speech else {
        return None;
    };
    let (opening, words) = game.model.reworded.write_value().take()?;
    // If it has not finished, it is too late, and would keep someone else waiting.
    abort(game.model.rewording);
    let words = words.filter(|_| opening == (id, kind, wording) && is_on(game))?;
    let task = game.peek(|world| words::task(world, Some(id), task));
    let answer = ArcRwSignal::new(Answer::Model(format!("{words} {task}")));
    Some(Remark::Model(
        Box::new(Remark::Villager(id, speech.clone())),
        answer,
    ))
}

/// Adds the model's answer to a typed line. If it gives none, `instead` is shown.
pub fn answer(game: Game, id: VillagerId, line: String, instead: Remark) {
    let speech = match &instead {
        Remark::Villager(_, speech) => Some(speech.clone()),
        _ => None,
    };
    let question = question(game, id, Some(line), speech).unwrap_or_default();
    let (answer, (handle, registration)) =
        (ArcRwSignal::new(Answer::Waiting), AbortHandle::new_pair());
    let remark = Remark::Model(Box::new(instead), answer.clone());
    game.remarks.add(remark.clone(), MOST_REMARKS);
    game.model.reply.set_value(Some(handle.clone()));
    let (timeout, is_late) = (u32::from(game.model.status.read().seconds) * 1_000, handle);
    spawn_local(async move {
        let _timer = Timeout::new(timeout + SPARE_MS, move || is_late.abort());
        let hear = |sentence: &str| {
            answer.write().add(sentence);
            game.within(|| use_voice().say(sentence));
        };
        let asking = network::post_for_lines(chat::ASK, &question, hear);
        let has_ended = Abortable::new(asking, registration).await.is_ok();
        if answer.get_untracked() == Answer::Waiting {
            answer.set(Answer::Rule);
            game.within(|| {
                // The server may have forgotten the pass.
                game.model.passed_at.set_value(0);
                if has_ended {
                    read_aloud(&game.peek(|world| remark.words(world)));
                }
            });
        }
    });
}

/// Ends the reply that is under way. What has been shown of it stands.
pub fn hang_up(game: Game) {
    abort(game.model.reply);
}

fn abort(request: StoredValue<Option<AbortHandle>>) {
    let request = request.try_update_value(Option::take);
    request.flatten().inspect(AbortHandle::abort);
}

/// The place for Turnstile's check, which runs as a dialogue opens if the site wants one.
pub fn human_check(game: Game) -> AnyView {
    let place = NodeRef::<Div>::new();
    ui::on_mount(move || {
        let is_due =
            is_on(game) && device::wall_time() - game.model.passed_at.get_value() > PASS_MS;
        let site_key = game.model.status.get().site_key.filter(|_| is_due)?;
        let (place, secret) = (place.get()?, game.peek(secret_of)?);
        let pass = async move {
            let token = turnstile::token(chat::TURNSTILE, &site_key, &place).await?;
            let pass = serde_json::to_string(&Pass { secret, token }).ok()?;
            let reply = network::post(chat::PASS, &pass).await?.text().await.ok()?;
            (reply == "true").then(|| game.model.passed_at.try_set_value(device::wall_time()))
        };
        spawn_local(async { _ = pass.await });
        Some(())
    });
    view! { <div class="human-check" node_ref=place></div> }.into_any()
}
