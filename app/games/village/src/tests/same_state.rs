//! The native half of the check that the rules give the same state in a browser.

use std::path::Path;

use judge::village::{Action, Controls, SECOND, Save};
use serde_json::Value;

/// After a change to the rules, run it with `REWRITE=1`.
#[test]
fn the_browser_test_expects_what_the_rules_give_here() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    let golden = std::fs::read_to_string(root.join("judge/tests/saves/village-1.json")).unwrap();
    let mut world = Save::read(&golden).unwrap().open();
    let quests_before = world.player().quests_done;
    for _ in 0..40 {
        world.act(Action::SayGoodbye);
        if let Some(goal) = world.goal() {
            world.act(Action::GoTo(goal));
        }
        (0..5 * SECOND).for_each(|_| world.step(Controls::default()));
    }
    assert!(world.player().quests_done > quests_before + 1);

    let (path, state) = (
        root.join("end2end/tests/village/later.json"),
        serde_json::to_value(world.save()).unwrap(),
    );
    if std::env::var_os("REWRITE").is_some() {
        std::fs::write(&path, state.to_string()).unwrap();
    }
    assert_eq!(
        serde_json::from_slice::<Value>(&std::fs::read(path).unwrap()).unwrap(),
        state
    );
}
