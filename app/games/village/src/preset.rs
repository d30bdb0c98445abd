//! The throwaway village that `?seed=N` asks for.

use judge::village::{Player, Season, Spell, Village, Weather, World, key_of};

/// So strong that the weather is plain, and that rain sends the villagers indoors.
const STRONG: u32 = 70;

/// `None` without a seed. Any other parameter that makes no sense is left out.
pub fn world(query: impl Fn(&str) -> Option<String>) -> Option<World> {
    let seed: u64 = query("seed")?.parse().ok()?;
    let key = key_of(seed, 0);
    let mut village = Village::new(key);
    if let Some(hour) = query("hour")
        .and_then(|hour| hour.parse().ok())
        .filter(|&hour| hour < 24)
    {
        village.clock.set_time(hour, 0);
    }
    let (weather, season) = (query("weather"), query("season"));
    let weather = Weather::ALL
        .into_iter()
        .find(|one| Some(one.id()) == weather.as_deref());
    let season = Season::ALL
        .into_iter()
        .find(|one| Some(one.id()) == season.as_deref());
    if weather.is_some() || season.is_some() {
        let spells = std::iter::successors(Some(Spell::first(key)), |spell| Some(spell.next()));
        let spells = spells.take(1_000).filter(|spell| {
            spell.weather == weather.unwrap_or(Weather::Clear) && spell.strength >= STRONG
        });
        // A season that never has this weather gives way to it.
        let spell = spells.min_by_key(|spell| season.is_some_and(|season| season != spell.season));
        village.clock.steps = spell.map_or(0, Spell::at_full_strength);
    }
    let mut player = Player::new(key, 0, 0);
    player.open_accounts([].iter(), crate::saves::new_secret);
    Some(World::new(village, player))
}
