//! The language model, against a stand-in that answers in every way that real servers do.

mod stand_in;

use std::time::Duration;

use judge::village::{Animal, Character, Design, Player, Village, World};
use room::village::chat::{ASK, CHECK, PASS, STATUS};
use serde_json::{Value, json};

use super::support::{Device, PUBLIC, Site};
use super::villages::{Walker, secret_of};
use stand_in::{Answer, StandIn, delta, hangs_after, says};

async fn site_with(model: &StandIn, flags: &[&str]) -> Site {
    let own = ["--chat-url", &model.url, "--chat-models", "small,large"];
    Site::start(&[&own, flags].concat()).await
}

fn question(line: &str) -> Value {
    json!({
        "secret": secret_of("Haneul"), "is_korean": true, "villager": 2, "character": "bori", "line": line,
        "speech": { "line": ["loves", 0, { "loves": [4, "gem"] }] },
        "scene": {
            "minute": 1_330, "season": "summer", "weather": "storm", "place": { "building": "cafe" },
            "task": { "talk": 1 }, "relation": 77, "level": 2, "near": [5],
        },
    })
}

/// The reply, or else the reason for the rule reply.
async fn ask(device: &mut Device, line: &str) -> String {
    let reply = device.call(ASK, &question(line)).await;
    let outcome = reply.headers.get("chat-outcome");
    assert_eq!(
        reply.status,
        if outcome.is_some() { 204 } else { 200 },
        "{reply:?}"
    );
    outcome.map_or(reply.text.clone(), |outcome| {
        outcome.to_str().unwrap().to_owned()
    })
}

async fn skip(seconds: u64) {
    tokio::time::pause();
    tokio::time::advance(Duration::from_secs(seconds)).await;
    tokio::time::resume();
}

#[tokio::test]
async fn it_is_off_until_the_server_has_a_model_and_is_only_for_the_household_s_own_pages() {
    let mut own = Site::start(&[]).await.own_computer();
    assert_eq!(
        own.call(STATUS, &json!({})).await.json()["has_model"],
        false
    );
    assert_eq!(ask(&mut own, "hello").await, "off");

    let model = StandIn::start([]).await;
    let site = site_with(&model, &[]).await;
    let other_site = site.own_computer().with("origin", "http://other.test");
    for mut stranger in [site.tablet(), site.far_guest("198.51.100.7"), other_site] {
        assert_eq!(stranger.call(ASK, &question("hello")).await.status, 403);
    }
    let too_long = site
        .own_computer()
        .call(ASK, &question(&"가".repeat(101)))
        .await;
    assert_eq!(
        (too_long.json(), model.seen("model").len()),
        (json!("chat_too_long"), 0)
    );
}

#[tokio::test]
async fn only_the_words_of_a_stream_are_kept_however_it_ends() {
    let finish = r#"data: {"choices":[{"finish_reason":"stop","delta":{}}]}"#;
    let (finished, _open) = hangs_after(&format!("{}{finish}\n\n", delta("안녕.")));
    let start = [
        r#"data: {"choices":[{"delta":{"role":"assistant","content":null}}]}"#,
        r#"data: {"choices":[{"delta":{"reasoning_content":"Hmm. "}}]}"#,
        r#"data: {"choices":[{"delta":{"reasoning":"Hmm. ","content":""}}]}"#,
        ": ping",
    ];
    let words = ["<thi", "nk>Hmm. </think>\n안", "녕."].map(delta).concat();
    let stream = format!(
        "{}\r\n\r\n{words}data: {{\"choices\":[]}}",
        start.join("\n\n")
    );
    let endings =
        ["", "\n\n", "\n\ndata: [DONE]"].map(|end| Answer::Stream(format!("{stream}{end}")));
    let (held_open, _closed) = hangs_after(&format!("{stream}\n\ndata: [DONE]\n\n"));
    let model = StandIn::start(endings.into_iter().chain([held_open, finished])).await;
    let site = site_with(&model, &[]).await;
    for _ in 0..5 {
        assert_eq!(ask(&mut site.own_computer(), "안녕").await, "안녕.\n");
    }
    assert_eq!(model.seen("model"), ["small"; 5]);
}

#[tokio::test]
async fn a_failure_goes_on_to_the_next_model_and_then_to_the_rules_but_a_sentence_stands() {
    let after = |start: &str, rest: &str| Answer::Stream(delta(start) + rest);
    let failures = || {
        [
            (
                after("Hal", "data: {\"error\":{\"message\":\"oom\"}}\n\n"),
                "error",
            ),
            (after("Hal", "error: {\"code\":500}\n\n"), "error"),
            (after("Hal", "data: {\"choices\n\n"), "error"),
            (Answer::Stream("<html>Welcome</html>".to_owned()), "error"),
            (says("<think>all my tokens"), "no-text"),
            (says("You idiot."), "filtered"),
            (Answer::Status(503, "5"), "busy"),
            (Answer::Status(404, ""), "not-found"),
            (Answer::Status(500, ""), "error"),
        ]
    };
    for ((first, outcome), ((second, _), (third, _))) in failures()
        .into_iter()
        .zip(failures().into_iter().zip(failures()))
    {
        let cut_off = after("One. Tw", "error: oom\n\n");
        let model = StandIn::start([first, says("Large."), second, third, cut_off]).await;
        let site = site_with(&model, &[]).await;
        for expected in ["Large.\n", outcome, "One.\n"] {
            assert_eq!(ask(&mut site.own_computer(), "hello").await, expected);
        }
        assert_eq!(
            model.seen("model"),
            ["small", "large", "small", "large", "small"]
        );
    }
}

#[tokio::test]
async fn a_model_that_hangs_is_left_for_the_next_and_the_whole_reply_has_an_end() {
    let (silent, mut first_closed) = hangs_after(": thinking\n\n");
    let (stalled, mut second_closed) = hangs_after(&delta("One. Tw"));
    let model = StandIn::start([silent, stalled]).await;
    let site = site_with(
        &model,
        &["--chat-first-timeout", "1", "--chat-timeout", "4"],
    )
    .await;
    assert_eq!(ask(&mut site.own_computer(), "hello").await, "One.\n");
    assert_eq!(
        (first_closed.recv().await, second_closed.recv().await),
        (None, None)
    );
}

#[tokio::test]
async fn only_two_replies_are_under_way_and_leaving_cancels_one() {
    let [(first, mut closed), (second, _open)] = ["", ""].map(hangs_after);
    let model = StandIn::start([first, second]).await;
    let site = site_with(
        &model,
        &["--chat-first-timeout", "600", "--chat-timeout", "600"],
    )
    .await;
    let (mut waiting, mut requests) = (Vec::new(), model.requests.subscribe());
    for count in 1..=2 {
        let mut device = site.own_computer();
        waiting.push(tokio::spawn(async move { ask(&mut device, "hello").await }));
        requests.wait_for(|seen| seen.len() == count).await.unwrap();
    }
    assert_eq!(ask(&mut site.own_computer(), "hello").await, "limited");
    waiting[0].abort();
    assert_eq!(closed.recv().await, None);
    assert_eq!(ask(&mut site.own_computer(), "hello").await, "Hello.\n");
}

#[tokio::test]
async fn a_key_that_is_refused_rests_as_long_as_it_is_asked_to_or_a_minute() {
    for (refusal, rest) in [
        (Answer::Status(429, "30"), 30),
        (Answer::Status(401, ""), 60),
    ] {
        let model = StandIn::start([refusal]).await;
        let site = site_with(&model, &["--chat-keys", "one, two"]).await;
        for wait in [0, rest - 10, 10] {
            skip(wait).await;
            assert_eq!(ask(&mut site.own_computer(), "hello").await, "Hello.\n");
        }
        let keys = ["one", "two", "two", "one"].map(|key| format!("Bearer {key}"));
        assert_eq!(model.seen("authorization"), keys);
    }
}

#[tokio::test]
async fn an_address_has_thirty_a_minute_and_the_server_so_many_a_day() {
    let model = StandIn::start([]).await;
    let site = site_with(&model, &["--chat-a-day", "32"]).await;
    let (mut own, mut tablet) = (site.own_computer(), site.member().await);
    for _ in 0..30 {
        assert_eq!(ask(&mut own, "hello").await, "Hello.\n");
    }
    assert_eq!(
        (&*ask(&mut own, "hello").await, model.seen("model").len()),
        ("limited", 30)
    );
    assert_eq!(ask(&mut tablet, "hello").await, "Hello.\n");
    skip(60).await;
    assert_eq!(ask(&mut own, "hello").await, "Hello.\n");
    assert_eq!(ask(&mut tablet, "hello").await, "limited");
}

#[tokio::test]
async fn the_prompt_has_the_scene_and_six_turns_but_no_player_s_name_and_nothing_private() {
    let model = StandIn::start([]).await;
    let site = site_with(&model, &["--chat-reasoning-effort", "none"]).await;
    let mut own = site.own_computer();
    let mut world = World::new(Village::new(1), Player::new(1, 0, 0));
    let design = Design {
        name: "모모".to_owned(),
        animal: Animal::Otter,
        colour: 0,
        personality: "공룡을 좋아함".to_owned(),
    };
    world.make_villager(77, Character::Bori, &design).unwrap();
    let mut walker = Walker::enter(own.clone(), "village", "Haneul", &Value::Null).await;
    walker.send(json!({ "village": world.village() })).await;
    walker.wait_for("/village").await;
    assert_eq!(ask(&mut own, "hello").await, "off");
    world.set_model(true);
    walker.send(json!({ "village": world.village() })).await;
    walker.wait_for("/village/model_switches").await;

    for private in ["죽고 싶어", "010-1234-5678", "shut up"] {
        assert_eq!(ask(&mut own, private).await, "filtered");
    }
    for turn in 0..8 {
        ask(&mut own, &format!("line {turn}")).await;
    }
    let mut to_made = question("hello");
    to_made["villager"] = 77.into();
    own.call(ASK, &to_made).await;

    let requests = model.requests.borrow();
    let (last, made) = (&requests[7], requests[8]["messages"].to_string());
    let settings = ["stream", "max_tokens", "reasoning_effort"].map(|name| last[name].clone());
    assert_eq!(settings, [json!(true), json!(300), json!("none")]);
    let messages = last["messages"].as_array().unwrap();
    assert_eq!(
        (messages.len(), &messages[1]["content"]),
        (14, &json!("line 1"))
    );
    let system = messages[0]["content"].as_str().unwrap();
    for fact in [
        "보리",
        "22:10",
        "여름",
        "비바람",
        "카페",
        "콩콩",
        "77",
        "달무리",
        "조약",
        "보석",
        "Korean",
    ] {
        assert!(system.contains(fact), "{fact} in {system}");
    }
    assert!(made.contains("모모") && made.contains("공룡") && !made.contains("line 7"));
    assert!(!json!(*requests).to_string().contains("Haneul"));
}

#[tokio::test]
async fn the_audit_file_has_words_only_if_it_is_asked_to_and_never_a_key() {
    for more in [&[][..], &["--chat-audit-words"]] {
        let (model, folder) = (
            StandIn::start([Answer::Status(429, "")]).await,
            tempfile::tempdir().unwrap(),
        );
        let file = folder.path().join("audit");
        let flags = [
            &[
                "--chat-keys",
                "sk-1,sk-2",
                "--chat-audit",
                file.to_str().unwrap(),
            ],
            more,
        ]
        .concat();
        ask(
            &mut site_with(&model, &flags).await.own_computer(),
            "acorns",
        )
        .await;
        let text = std::fs::read_to_string(file).unwrap();
        let lines: Vec<Value> = text.lines().map(|line| line.parse().unwrap()).collect();
        let tries = lines
            .iter()
            .map(|line| json!([line["model"], line["key"], line["outcome"]]));
        assert_eq!(
            json!(tries.collect::<Vec<_>>()),
            json!([["small", 1, "too-often"], ["small", 2, "ok"]])
        );
        assert!(lines[0]["time"].is_string() && !text.contains("sk-"));
        assert_eq!(
            [text.contains("acorns"), text.contains("Hello.")],
            [!more.is_empty(); 2]
        );
    }
}

#[tokio::test]
async fn with_turnstile_only_a_token_that_cloudflare_accepts_gives_an_hour_of_the_model() {
    let model = StandIn::start([]).await;
    let verify = format!("{}/siteverify", model.url);
    let flags = [
        "--turnstile-site-key",
        "shown",
        "--turnstile-secret",
        "hush",
        "--turnstile-url",
        &verify,
    ];
    let site = site_with(&model, &[&flags[..], &PUBLIC].concat()).await;
    let mut visitor = site.visitor();
    let status = visitor.call(STATUS, &json!({})).await.text;
    assert!(status.contains("shown") && !status.contains("hush"));
    for (path, is_allowed) in [("/village", true), ("/halli", false)] {
        let policy = visitor.get(path).await.headers["content-security-policy"].clone();
        assert_eq!(policy.to_str().unwrap().contains("cloudflare"), is_allowed);
    }
    for (token, reply) in [("forged", "unchecked"), ("good", "Hello.\n")] {
        visitor
            .call(
                PASS,
                &json!({ "secret": secret_of("Haneul"), "token": token }),
            )
            .await;
        assert_eq!(ask(&mut visitor, "hello").await, reply);
    }
    assert_eq!(
        ask(&mut site.device("203.0.113.10", "games.test"), "hello").await,
        "unchecked"
    );
    skip(3_600).await;
    assert_eq!(ask(&mut visitor, "hello").await, "unchecked");
    assert_eq!(visitor.call(CHECK, &json!({})).await.text, "");
}

#[tokio::test]
async fn the_check_says_of_each_model_whether_it_answers_and_why_not() {
    let outcomes = async |site: Site| {
        let report = site.own_computer().call(CHECK, &json!({})).await.text;
        let first_words = report.lines().filter_map(|line| line.split(' ').next());
        first_words.collect::<Vec<_>>().join(" ")
    };
    let model = StandIn::start([Answer::Status(401, "")]).await;
    assert_eq!(
        outcomes(site_with(&model, &[]).await).await,
        "key-refused ok"
    );
    let closed = std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    let flags = [
        "--chat-url",
        &format!("http://{closed}/v1"),
        "--chat-models",
        "small",
    ];
    assert_eq!(outcomes(Site::start(&flags).await).await, "unreachable");
    assert_eq!(outcomes(Site::start(&[]).await).await, "off");
}
