//! Prints Pillow Peak's balance tables, from runs by bots. `docs/bots.md` explains the figures.
//!
//! The arguments are the first seed, the runs for each hero, and any of `levels`, `steps`, `parties`,
//! `picks` and `gifts`. With none of those, it prints them all.

#![allow(clippy::unwrap_used, clippy::cast_precision_loss)]

use std::collections::BTreeMap;

use judge::peak::{
    Action, Config, Edition, Ending, Event, Good, HARDEST_STEP, Hero, Length, Peak, Rarity, Stage,
};
use judge::{Game, Input, Level, Plan, Seat, Seed};

#[derive(Clone)]
struct Trial {
    level: Level,
    config: Config,
    heroes: u8,
    gift: Option<Good>,
    seeds: std::ops::Range<u64>,
}

/// How many there were of something, out of how many.
#[derive(Clone, Copy, Default)]
struct Ratio(usize, usize);

#[derive(Default)]
struct Tally {
    won: Ratio,
    /// Rounds for each fight that was won, by rank.
    rounds: [Ratio; 3],
    /// How often each card was taken when it was a reward.
    picks: BTreeMap<&'static str, Ratio>,
}

impl Ratio {
    fn add(&mut self, Self(count, out_of): Self) {
        *self = Self(self.0 + count, self.1 + out_of);
    }

    fn mean(self) -> f64 {
        self.0 as f64 / self.1 as f64
    }

    fn percent(self) -> f64 {
        100.0 * self.mean()
    }
}

impl Tally {
    fn add(&mut self, other: Self) {
        self.won.add(other.won);
        for (own, other) in self.rounds.iter_mut().zip(other.rounds) {
            own.add(other);
        }
        for (card, ratio) in other.picks {
            self.picks.entry(card).or_default().add(ratio);
        }
    }
}

impl Trial {
    fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut trial = self.clone();
        change(&mut trial);
        trial
    }

    /// On two threads. `first` leads the party, and the other heroes follow in their order.
    fn led_by(&self, first: Hero) -> Tally {
        let mut config = self.config.clone();
        config.heroes.rotate_left(first as usize);
        let half = |parity| {
            let mut tally = Tally::default();
            for seed in self.seeds.clone().filter(|seed| seed % 2 == parity) {
                self.play(&config, seed * 4 + first as u64, &mut tally);
            }
            tally
        };
        std::thread::scope(|scope| {
            let odd = scope.spawn(|| half(1));
            let mut tally = half(0);
            tally.add(odd.join().unwrap());
            tally
        })
    }

    fn play(&self, config: &Config, seed: u64, tally: &mut Tally) {
        let seats: Vec<Seat> = (1..=self.heroes).map(Seat).collect();
        let mut game = Peak::new(&seats, config, Seed::from(seed)).unwrap();
        self.gift.inspect(|&gift| game.give(gift));
        let mut bot = |&seat: &Seat| {
            let seed = Seed::from(!seed ^ u64::from(seat.0) << 40);
            (seat, Peak::bot(self.level, seat, config, seed).unwrap())
        };
        let mut bots: Vec<_> = seats.iter().map(&mut bot).collect();
        let mut events = Vec::new();
        while !game.is_over() {
            for (seat, bot) in &mut bots {
                bot.observe(0, &[], game.run());
                if let Plan::Act { action, .. } = bot.think(u32::MAX) {
                    note_pick(&game, action, tally);
                    let seat = *seat;
                    game.apply(0, &Input::Act { seat, action }, &mut events)
                        .unwrap();
                }
                for event in events.drain(..) {
                    if let (Event::FightWon(rank), Some(fight)) = (event, &game.run().fight) {
                        tally.rounds[rank as usize].add(Ratio(fight.round.into(), 1));
                    }
                }
            }
        }
        tally
            .won
            .add(Ratio((game.run().ending() == Some(Ending::Won)).into(), 1));
    }

    /// Prints each hero's wins and their mean.
    fn row(&self, name: &str) -> Tally {
        let mut all = Tally::default();
        print!("{name:<28}");
        for tally in Hero::ALL.map(|hero| self.led_by(hero)) {
            print!("{:>9.1}", tally.won.percent());
            all.add(tally);
        }
        let [ordinary, elite, boss] = all.rounds.map(Ratio::mean);
        println!(
            "{:>9.1}   {ordinary:.1}, {elite:.1}, {boss:.1}",
            all.won.percent()
        );
        all
    }
}

fn note_pick(game: &Peak, action: Action, tally: &mut Tally) {
    let offers = &game.run().party[0].offers;
    let taken = match action {
        Action::Take { offer, .. } => offers.get(usize::from(offer)),
        _ => None,
    };
    if matches!(game.run().stage, Stage::Reward(_)) && taken.is_none_or(|one| one.is_one_of_several)
    {
        for offer in offers.iter().filter(|offer| offer.is_open) {
            if let Good::Card(card) = offer.good {
                let ratio = Ratio((Some(offer) == taken).into(), 1);
                tally.picks.entry(card.id.name()).or_default().add(ratio);
            }
        }
    }
}

fn levels(base: &Trial) {
    for (name, is_cosy, step) in [
        ("cosy", true, 0),
        ("normal", false, 0),
        ("step 6", false, 6),
    ] {
        for level in Level::ALL {
            let trial = base.with(|trial| {
                (trial.level, trial.config.cosy, trial.config.step) = (level, [is_cosy; 4], step);
            });
            trial.row(&format!("{name}, {}", level.id()));
        }
    }
    let short = base.with(|trial| {
        (trial.level, trial.config.cosy) = (Level::Easy, [true; 4]);
        trial.config.length = Length::Short;
    });
    short.row("cosy, easy, short");
}

fn steps(base: &Trial) {
    for step in 1..HARDEST_STEP {
        let trial = base.with(|trial| (trial.level, trial.config.step) = (Level::Expert, step));
        trial.row(&format!("step {step}, expert"));
    }
}

fn parties(base: &Trial) {
    for (step, heroes) in [0, HARDEST_STEP]
        .into_iter()
        .flat_map(|step| [2, 3, 4].map(|heroes| (step, heroes)))
    {
        let trial = base.with(|trial| (trial.heroes, trial.config.step) = (heroes, step));
        trial.row(&format!("{heroes} normal bots, step {step}"));
    }
}

fn picks(base: &Trial) {
    let tally = base.with(|trial| trial.level = Level::Expert).row("expert");
    let taken = tally
        .picks
        .iter()
        .map(|(&card, ratio)| (card, ratio.percent()));
    list("Percent of rewards taken", taken.collect());
}

/// What starting with each card or relic adds to the wins of those who can have it.
fn gifts(base: &Trial) {
    let edition = Edition::latest();
    let without = Hero::ALL.map(|hero| base.led_by(hero).won.percent());
    let change = |good, owner: Option<Hero>| {
        let trial = base.with(|trial| trial.gift = Some(good));
        let heroes = Hero::ALL
            .into_iter()
            .filter(|&hero| owner.is_none_or(|one| one == hero));
        let changes = heroes.map(|hero| trial.led_by(hero).won.percent() - without[hero as usize]);
        changes.sum::<f64>() / if owner.is_some() { 1.0 } else { 4.0 }
    };
    let is_reward = |&id: &_| matches!(edition.card(id).rarity, Rarity::Common | Rarity::Rare);
    let cards = edition.cards().filter(is_reward);
    let cards = cards.map(|id| {
        (
            id.name(),
            change(Good::Card(id.into()), edition.card(id).owner),
        )
    });
    list("Points gained by starting with a card", cards.collect());
    let relics = edition
        .relics()
        .map(|id| (id.name(), change(Good::Relic(id), None)));
    list("Points gained by starting with a relic", relics.collect());
}

fn list(heading: &str, mut figures: Vec<(&str, f64)>) {
    figures.sort_by(|one, other| one.1.total_cmp(&other.1));
    let figures: Vec<_> = figures
        .iter()
        .map(|(name, figure)| format!("{name} {figure:.1}"))
        .collect();
    println!("{heading}: {}", figures.join(", "));
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let number = |place: usize, usual| {
        arguments
            .get(place)
            .map_or(usual, |typed| typed.parse().unwrap())
    };
    let (first, runs) = (number(0, 1_000_000), number(1, 2_000));
    let base = Trial {
        level: Level::Normal,
        config: Config {
            length: Length::Full,
            ..Config::default()
        },
        heroes: 1,
        gift: None,
        seeds: first..first + runs,
    };
    println!(
        "{:<28}    kitty  pudding   melody    cinna      all   rounds",
        "Percent won"
    );
    let parts = [
        ("levels", levels as fn(&Trial)),
        ("steps", steps),
        ("parties", parties),
        ("picks", picks),
        ("gifts", gifts),
    ];
    for (name, part) in parts {
        if arguments.len() <= 2 || arguments.iter().any(|typed| typed == name) {
            part(&base);
        }
    }
}
