//! What each action does to a run, and how the run goes on once nobody is awaited.

use super::game::{Stream, draw_map};
use super::rooms::{self, Stall};
use super::{
    Action, Aim, Ballot, EncounterId, Ending, Event, Fight, Good, Item, MOST_HEROES, Member, Peak,
    Play, Rank, Refusal, Room, Run, Stage, Trigger, Verb, small,
};
use crate::Seat;
use crate::random::Random;

/// A win wakes a napping hero with so many.
const WAKING_HEARTS: u16 = 5;

impl Peak {
    pub(super) fn act(
        &mut self,
        seat: Seat,
        action: Action,
        out: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let run = &mut self.run;
        let (edition, is_awaited) = (run.edition(), run.awaits(seat));
        let index = run.party.iter().position(|member| member.seat == seat);
        let index = index.ok_or(Refusal::NoSuchSeat)?;
        let event = match (run.stage, action) {
            (Stage::Defeat, Action::FinishNow) => run.end(Ending::Lost),
            (_, Action::FinishNow) => run.end(Ending::GivenUp),
            (_, Action::Become { hero, is_cosy }) if run.is_at_start() => {
                run.party[index] = Member {
                    has_chosen: true,
                    ballot: run.party[index].ballot,
                    ..Member::new(edition, seat, hero, is_cosy, run.step)
                };
                Event::Chose(seat)
            }
            (_, Action::MarkRepeat) if run.is_at_start() && run.day.is_some() => {
                run.is_repeat = true;
                Event::Chose(seat)
            }
            (Stage::Map, Action::Vote(lane) | Action::Suggest(lane)) => {
                run.open_lanes()
                    .find(|&open| open == lane)
                    .ok_or(Refusal::NoPath)?;
                let is_bots = action == Action::Suggest(lane);
                run.party[index].ballot = Some(Ballot { lane, is_bots });
                Event::Chose(seat)
            }
            (Stage::Fight, _) => self.act_in_fight(seat, action)?,
            (Stage::Defeat, Action::Retry) => {
                run.retries = run.retries.saturating_add(1);
                for member in &mut run.party {
                    member.hearts = member.full_hearts;
                }
                out.push(Event::Retried);
                self.begin_fight(out);
                return Ok(());
            }
            (Stage::Map, _) => return Err(Refusal::NotNow),
            (_, Action::Take { offer, pick }) if is_awaited => {
                Event::Took(seat, run.party[index].take(edition, offer, pick)?)
            }
            (_, Action::Leave) if is_awaited => {
                run.party[index].is_done = true;
                Event::Chose(seat)
            }
            _ => return Err(Refusal::NotNow),
        };
        out.push(event);
        Ok(())
    }

    fn act_in_fight(&mut self, seat: Seat, action: Action) -> Result<Event, Refusal> {
        let fight = self.run.fight.as_mut().ok_or(Refusal::NotNow)?;
        let hero = fight.index_of(seat)?;
        let fighter = &mut fight.heroes[hero];
        match action {
            Action::Play(item, aim) => return play(fight, &mut self.draws, seat, item, aim),
            Action::EndTurn(round) if round == fight.round && fighter.can_act() => {
                fighter.has_ended = true;
                return Ok(Event::EndedTurn(seat));
            }
            Action::PlayOn if fighter.has_ended => fighter.has_ended = false,
            Action::Target(place) => fight.aim(seat, place)?,
            Action::Bake(number) => fight.bake(seat, number)?,
            _ => return Err(Refusal::NotNow),
        }
        Ok(Event::Chose(seat))
    }

    pub(super) fn lose_member(&mut self, seat: Seat, out: &mut Vec<Event>) {
        let run = &mut self.run;
        for member in run.party.iter_mut().filter(|member| member.seat == seat) {
            (member.has_left, member.ballot) = (true, None);
        }
        out.push(Event::Left(seat));
        if run.members().next().is_none() {
            out.push(run.end(Ending::GivenUp));
        } else if let Some(fight) = run.fight.as_mut().filter(|_| run.stage == Stage::Fight) {
            fight.heroes.retain(|hero| hero.seat != seat);
            // The others need not beat the leaver's share of each monster.
            for monster in &mut fight.monsters {
                let bars = monster.bars.max(2) - 1;
                monster.hearts = (monster.hearts * bars).div_ceil(monster.bars);
                monster.bars = bars;
            }
        }
    }

    /// Does whatever follows by itself, until someone is awaited or the run is over.
    pub(super) fn go_on(&mut self, out: &mut Vec<Event>) {
        loop {
            let run = &self.run;
            let is_waiting = run.party.iter().any(|member| run.awaits(member.seat));
            match (run.stage, run.live_fight()) {
                (Stage::Over(_), _) => return,
                (_, Some(fight)) if fight.is_won() => self.win_fight(out),
                (_, Some(fight)) if fight.is_lost() => self.lose_fight(out),
                _ if is_waiting => return,
                (Stage::Map, _) => match run.chosen_lane() {
                    Some(lane) => self.enter(lane, out),
                    None => return,
                },
                (Stage::Fight, _) => self.monsters_turn(out),
                (Stage::Defeat, _) => out.push(self.run.end(Ending::Lost)),
                _ => self.return_to_map(out),
            }
        }
    }

    /// The stream of the room that the party is in. `hero` counts the party from 1, and is 0 for what
    /// they all share. It is no seat, so that a daily run is the same wherever one sits.
    fn stream(&self, stream: Stream, hero: usize, attempt: u16) -> Random {
        let (run, [high, low]) = (&self.run, attempt.to_be_bytes());
        let (floor, lane) = (
            small(run.trail.len()),
            run.trail.last().copied().unwrap_or(0),
        );
        stream.at(self.seed, [run.act, floor, lane, small(hero), high, low])
    }

    fn enter(&mut self, lane: u8, out: &mut Vec<Event>) {
        let run = &mut self.run;
        run.trail.push(lane);
        run.fight = None;
        let mut seats = run.members().map(|member| member.seat);
        let next = seats.clone().find(|&seat| seat > run.flag);
        run.flag = next.or_else(move || seats.next()).unwrap_or(run.flag);
        let (room, step) = (run.room().unwrap_or(Room::Rest), run.step);
        out.push(Event::Entered(room));
        match room {
            Room::Fight | Room::Elite | Room::Boss => self.begin_fight(out),
            Room::Chest => self.lay_out(Stage::Chest, &|stall| stall.chest()),
            Room::Rest => self.lay_out(Stage::Rest, &|stall| stall.rest(step)),
            Room::Shop => self.lay_out(Stage::Shop, &|stall| stall.shop()),
            Room::Event => {
                let met = &self.run.encounters_met;
                let unmet = self
                    .run
                    .edition()
                    .encounters()
                    .filter(|id| !met.contains(id));
                let id = self
                    .stream(Stream::Offers, 0, 0)
                    .pick(unmet)
                    .unwrap_or(EncounterId(0));
                self.run.encounters_met.push(id);
                self.lay_out(Stage::Event(id), &|stall| stall.encounter(id));
            }
        }
    }

    /// Begins a stage, with what `fill` offers to each hero.
    fn lay_out(&mut self, stage: Stage, fill: &dyn Fn(&mut Stall)) {
        for index in 0..self.run.party.len() {
            let member = &self.run.party[index];
            let mut stall = Stall {
                edition: self.run.edition(),
                member,
                random: self.stream(Stream::Offers, index + 1, 0),
                offers: Vec::new(),
            };
            fill(&mut stall);
            let offers = stall.offers;
            let member = &mut self.run.party[index];
            (member.offers, member.is_done, member.ballot) = (offers, false, None);
        }
        self.run.stage = stage;
    }

    pub(super) fn begin_fight(&mut self, out: &mut Vec<Event>) {
        self.lay_out(Stage::Fight, &|_| ());
        let rank = match self.run.room() {
            Some(Room::Boss) => Rank::Boss,
            Some(Room::Elite) => Rank::Elite,
            _ => Rank::Ordinary,
        };
        let mut random = self.stream(Stream::Monsters, 0, 0);
        let monsters = rooms::monsters(&self.run, rank, &mut random);
        let first_lunge = random.pick(self.run.members().map(|member| member.seat));
        let fight = Fight::new(&self.run, rank, monsters, first_lunge.unwrap_or(Seat(1)));
        let draws = |seat| {
            let before = self.run.party.iter().filter(|member| member.seat < seat);
            self.stream(Stream::Draws, before.count() + 1, self.run.retries)
        };
        self.draws = (1..).map(Seat).take(MOST_HEROES).map(draws).collect();
        out.push(begin_round(self.run.fight.insert(fight), &mut self.draws));
    }

    fn monsters_turn(&mut self, out: &mut Vec<Event>) {
        let Some(fight) = &mut self.run.fight else {
            return;
        };
        fight.put_hands_down();
        out.push(Event::MonstersBegan(fight.standing()));
        fight.monsters_act(&mut |fight, place, blows| {
            out.push(Event::MonsterActed {
                place,
                blows,
                standing: fight.standing(),
            });
        });
        if !fight.is_decided() {
            out.push(begin_round(fight, &mut self.draws));
        }
    }

    fn win_fight(&mut self, out: &mut Vec<Event>) {
        let run = &mut self.run;
        let Some(fight) = &run.fight else {
            return;
        };
        let (edition, rank) = (fight.edition(), fight.rank);
        run.stars += fight.stars();
        run.rooms_cleared += 1;
        for member in &mut run.party {
            let Some(fighter) = fight.fighter(member.seat) else {
                continue;
            };
            let least = WAKING_HEARTS * u16::from(fighter.vitals.is_napping);
            (member.hearts, member.potions) = (fighter.vitals.hearts.max(least), fighter.potions);
            let relics = fighter.relics.iter().map(|&relic| edition.relic(relic));
            let due = relics.filter(|relic| relic.trigger == Trigger::Win);
            for effect in due.flat_map(|relic| relic.effects) {
                match effect.verb {
                    Verb::Heal => member.gain(Good::Heal(effect.amount), None),
                    Verb::Coins => member.gain(Good::Coins(effect.amount), None),
                    _ => {}
                }
            }
        }
        out.push(Event::FightWon(rank));
        if rank == Rank::Boss && run.act == run.acts {
            return out.push(run.end(Ending::Won));
        }
        for member in &mut run.party {
            member.gain(Good::Coins(rank.coins()), None);
            if rank == Rank::Boss {
                member.hearts = member.full_hearts;
            }
        }
        self.lay_out(Stage::Reward(rank), &|stall| stall.reward(rank));
    }

    fn lose_fight(&mut self, out: &mut Vec<Event>) {
        out.push(Event::FightLost);
        if self.run.members().any(|member| member.is_cosy) {
            self.lay_out(Stage::Defeat, &|_| ());
        } else {
            out.push(self.run.end(Ending::Lost));
        }
    }

    fn return_to_map(&mut self, out: &mut Vec<Event>) {
        let run = &mut self.run;
        match run.stage {
            Stage::Reward(Rank::Boss) => {
                run.act += 1;
                run.map = draw_map(run.edition(), self.seed, run.act);
                run.trail.clear();
            }
            // A fight's room counts as soon as it is won.
            Stage::Reward(_) => {}
            _ => run.rooms_cleared += 1,
        }
        self.lay_out(Stage::Map, &|_| ());
        out.push(Event::Returned);
    }
}

impl Run {
    fn end(&mut self, ending: Ending) -> Event {
        self.stage = Stage::Over(ending);
        Event::Ended(ending)
    }
}

fn deal(draws: &mut [Random]) -> impl FnMut(Seat, usize) -> usize {
    |seat, cards| draws[seat.index()].below(cards)
}

fn begin_round(fight: &mut Fight, draws: &mut [Random]) -> Event {
    Event::RoundBegan {
        blows: fight.begin_round(&mut deal(draws)).blows,
        standing: fight.standing(),
    }
}

fn play(
    fight: &mut Fight,
    draws: &mut [Random],
    seat: Seat,
    item: Item,
    aim: Aim,
) -> Result<Event, Refusal> {
    let thrown = fight.check(seat, item, aim)?;
    let present_target = fight.target_of(&fight.heroes[fight.index_of(seat)?]);
    let (target, friend) = match aim {
        Aim::Own => (present_target, None),
        Aim::Monster(place) => (place, None),
        Aim::Friend(friend) => (present_target, Some(friend)),
    };
    let outcome = fight.play(seat, item, aim, &mut deal(draws))?;
    Ok(Event::Played(Play {
        seat,
        thrown,
        is_attack: thrown.is_attack(fight.edition()),
        target,
        friend,
        is_chord: outcome.is_chord,
        blows: outcome.blows,
        monsters: fight.monsters.clone(),
    }))
}
