use judge::halli::design::Design;
use judge::halli::{Config, Halli, SEATS};
use judge::{Game, Seed};

/// A deck that passes its check comes back the same, is safe in a style sheet, and can be dealt.
pub fn deck(bytes: &[u8]) {
    let design = serde_json::from_slice::<Design>(bytes).ok();
    let Some(design) = design.filter(|design| design.check().is_ok()) else {
        return;
    };
    let json = serde_json::to_string(&design).expect("a deck is JSON");
    assert!(serde_json::from_str::<Design>(&json).is_ok_and(|read| read == design));
    for text in design
        .characters
        .iter()
        .flat_map(|character| [&character.colour, &character.picture])
    {
        assert!(!text.contains(['"', '\\', '<', '{', '}', '(', ')', '\n']));
    }
    let config = Config {
        deck: design.deck(),
        target: design.target,
        ..Config::default()
    };
    assert!((2..=4).any(|players| Halli::new(&SEATS[..players], &config, Seed::from(1)).is_ok()));
}
