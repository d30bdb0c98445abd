//! A deck that passes its check can be dealt, comes back the same, and is safe in a style sheet.

#![no_main]

use app::Design;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let design = serde_json::from_slice::<Design>(bytes).ok();
    let Some(design) = design.filter(|it| it.check().is_ok()) else {
        return;
    };
    let json = serde_json::to_string(&design).expect("a deck is JSON");
    assert!(serde_json::from_str::<Design>(&json).is_ok_and(|it| it == design));
    for character in &design.characters {
        let styled = [&character.colour, &character.picture];
        assert!(
            !styled
                .iter()
                .any(|it| it.contains(['"', '\\', '<', '{', '}', '(', ')', '\n']))
        );
    }
    assert!(fuzz::can_deal(design.deck(), design.target));
});
