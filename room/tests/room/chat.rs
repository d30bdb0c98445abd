use room::protocol::{Order, Request};
use room::{Reason, Speech};

use crate::support::Scene;

fn say(text: &str) -> Request {
    Request::Say(Speech::Text(text.to_owned()))
}

#[test]
fn a_message_has_a_hundred_characters_at_most_and_is_one_line() {
    let mut scene = Scene::lobby(&["A", "B"]);
    scene.ask(0, say(&"한".repeat(100))).unwrap();
    assert_eq!(
        scene.ask(0, say(&"a".repeat(101))),
        Err(Reason::ChatTooLong)
    );
    assert_eq!(scene.ask(0, say(" \n")), Err(Reason::Malformed));
    assert_eq!(
        scene.ask(0, Request::Say(Speech::Reaction(6))),
        Err(Reason::Malformed)
    );
    scene.ask(0, say("two\nlines ")).unwrap();
    let late = scene.join("C");
    assert!(scene.devices[late].texts[0].contains(r#""two lines""#));
    assert!(!scene.stored().0.contains("two lines"));
}

#[test]
fn eight_in_ten_seconds_even_across_a_reload_and_none_once_it_is_off() {
    let mut scene = Scene::lobby(&["A", "B"]);
    for _ in 0..8 {
        scene.ask(1, Request::Say(Speech::Reaction(0))).unwrap();
    }
    scene.wait(9_999);
    let reloaded = scene.join("B");
    assert_eq!(scene.ask(reloaded, say("hi")), Err(Reason::ChatTooFast));
    scene.ask(0, say("hi")).unwrap();
    scene.wait(1);
    scene.ask(reloaded, say("hi")).unwrap();
    scene.order(Order::AllowChat(false)).unwrap();
    assert_eq!(scene.ask(reloaded, say("hi")), Err(Reason::ChatOff));
}
