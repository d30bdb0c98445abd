//! What the person at this screen is in the middle of: setting out, placing a card, or aiming.

use judge::Seat;
use judge::alkkagi::{
    Action, Card, Formation, Layout, Play, Point, Refusal, Spot, Stage, check_place, numbers,
};
use kit::device::audio;
use kit::i18n::Text;
use kit::ui::Flash;
use leptos::prelude::*;
use play::sounds::TAP;

use super::aim::Aim;
use super::hint::HintedShot;
use super::state::{Company, TableState};
use crate::text;

const REFUSAL_MS: u64 = 2_500;

/// A card that has been picked up, and not yet played.
#[derive(Clone, Copy, PartialEq)]
pub struct Held {
    pub seat: Seat,
    pub play: Play,
}

#[derive(Clone, Copy)]
pub struct Controls {
    table: StoredValue<TableState>,
    /// Who is to place or to choose here, and at which stage.
    keeper: Memo<Option<(Seat, Stage)>>,
    /// The keeper, once they have said that only they are looking.
    unveiled: RwSignal<Option<(Seat, Stage)>>,
    draft: RwSignal<Option<(Seat, Layout)>>,
    /// The stone of the draft that is being carried.
    pub carried: RwSignal<Option<usize>>,
    /// Where it has got to. The draft, which is stored, changes only when it is put down.
    carried_to: RwSignal<Option<(usize, Spot)>>,
    /// At most one for each seat, so that nobody's fingers disturb the other's.
    held: RwSignal<Vec<Held>>,
    /// Whose cards are face up on a shared screen.
    peeking: RwSignal<Vec<Seat>>,
    /// The stone that a finger or the keyboard has hold of.
    pub gripped: RwSignal<Option<u8>>,
    pub is_by_keys: RwSignal<bool>,
    pub aim: RwSignal<Option<Aim>>,
    /// The stone that has been tapped, which the next tap on the board shoots.
    pub tapped: RwSignal<Option<u8>>,
    /// The shot that the hand is showing.
    pub hinted: RwSignal<Option<HintedShot>>,
    /// How many stones have been set out by a tap, and cards picked to keep.
    pub progress: RwSignal<u32>,
    pub refusal: Flash<(Seat, Text)>,
}

impl Controls {
    pub fn new(table: TableState) -> Self {
        let controls = Self {
            table: StoredValue::new(table),
            keeper: Memo::new(move |_| Some((table.secret_keeper()?, table.stage.get()))),
            unveiled: RwSignal::new(None),
            draft: table.hosting().drafts.signal("layout"),
            carried: RwSignal::new(None),
            carried_to: RwSignal::new(None),
            held: RwSignal::default(),
            peeking: RwSignal::default(),
            gripped: RwSignal::new(None),
            is_by_keys: RwSignal::new(false),
            aim: RwSignal::new(None),
            tapped: RwSignal::new(None),
            hinted: RwSignal::new(None),
            progress: RwSignal::new(0),
            refusal: Flash::default(),
        };
        let moment = Memo::new(move |_| (table.stage.get(), table.view.read().since));
        Effect::new(move || {
            // Read, since a memo that is only tracked never runs.
            let _ = (moment.get(), table.hosting().time.is_paused.get());
            controls.let_go();
            controls.tapped.set(None);
            controls.put_all_back();
            controls.peeking.set(Vec::new());
            controls.unveiled.set(None);
        });
        controls
    }

    fn table(self) -> TableState {
        self.table.get_value()
    }

    /// Who must be handed the screen before their secret step can show.
    pub fn veiled(self) -> Option<Seat> {
        let is_shared = self.table().company == Company::Shared;
        let keeper = self.keeper.get();
        let (seat, _) = keeper.filter(|_| is_shared && self.unveiled.get() != keeper)?;
        Some(seat)
    }

    pub fn unveil(self) {
        self.unveiled.set(self.keeper.get_untracked());
    }

    pub fn doing(self, stage: Stage) -> Option<Seat> {
        let (seat, due) = self.keeper.get()?;
        (due == stage && self.veiled().is_none()).then_some(seat)
    }

    /// The formation that is being set out.
    pub fn draft(self) -> Option<(Seat, Layout)> {
        let seat = self.doing(Stage::Placing)?;
        let begun = self.draft.get().filter(|&(owner, _)| owner == seat);
        let mut layout = begun.map_or(Formation::Line.layout(seat), |(_, layout)| layout);
        if let Some((index, to)) = self.carried_to.get() {
            *layout.get_mut(index)? = to;
        }
        Some((seat, layout))
    }

    pub fn set_out(self, seat: Seat, layout: Layout) {
        self.draft.set(Some((seat, layout)));
    }

    pub fn carry(self, index: usize, to: Spot) {
        self.carried_to.set(Some((index, to)));
    }

    pub fn put_back(self) {
        self.carried.set(None);
        self.carried_to.set(None);
    }

    /// Leaves a stone where it has been carried, or says why not and returns it.
    pub fn put_down(self, index: usize) {
        if let Some((seat, layout)) = self.draft() {
            match check_place(seat, &layout, index) {
                Ok(()) => {
                    self.set_out(seat, layout);
                    audio::play_softer(&TAP, 0.6);
                }
                Err(refusal) => self.refuse(seat, refusal),
            }
        }
        self.put_back();
    }

    /// Moves the draft's stones, one after another, to wherever the board is tapped.
    pub fn set_out_at(self, to: Spot) {
        let Some((seat, mut layout)) = self.draft().filter(|_| self.carried.get().is_none()) else {
            return;
        };
        let index = self.progress.get() as usize % layout.len();
        layout[index] = to;
        match check_place(seat, &layout, index) {
            Ok(()) => {
                *self.progress.write() += 1;
                self.set_out(seat, layout);
                audio::play_softer(&TAP, 0.6);
            }
            Err(refusal) => self.refuse(seat, refusal),
        }
    }

    pub fn send(self, seat: Seat, action: Action) {
        // On the practice board this may be the page's first tap or key.
        audio::unlock();
        self.refusal.clear();
        self.table().hosting().act(seat, action);
    }

    pub fn refuse(self, seat: Seat, refusal: Refusal) {
        self.refusal
            .show((seat, text::explain(refusal)), REFUSAL_MS);
    }

    pub fn is_peeking(self, seat: Seat) -> bool {
        self.peeking.read().contains(&seat)
    }

    pub fn peek(self, seat: Seat, is_on: bool) {
        let mut peeking = self.peeking.write();
        peeking.retain(|&other| other != seat);
        peeking.extend(is_on.then_some(seat));
    }

    /// The card that a seat has picked up.
    pub fn held_by(self, seat: Seat) -> Option<Play> {
        let held = self.held.read();
        Some(held.iter().find(|held| held.seat == seat)?.play)
    }

    pub fn hold(self, seat: Seat, play: Option<Play>) {
        // On the practice board one person has both seats.
        let has_rival = self.table().company != Company::Practice;
        let mut held = self.held.write();
        held.retain(|held| held.seat != seat && has_rival);
        held.extend(play.map(|play| Held { seat, play }));
    }

    pub fn put_all_back(self) {
        self.held.set(Vec::new());
    }

    /// Picks a card up, or puts it back.
    pub fn pick(self, seat: Seat, card: Card) {
        let is_held = self.held_by(seat).is_some_and(|play| play.card() == card);
        if self.table().turn_of(seat).is_some() {
            self.let_go();
            self.tapped.set(None);
            self.refusal.clear();
        }
        self.hold(
            seat,
            (!is_held).then(|| card.played_at(self.free_spot(card))),
        );
    }

    /// A spot near the middle of the board where the card may be played.
    fn free_spot(self, card: Card) -> Spot {
        let middle = Point::new(numbers::BOARD, numbers::BOARD) * 0.5;
        let along_spiral = |n: u16| Point::new(f64::from(n), 0.0).turned(f64::from(n) * 37.0);
        let mut spots = (0..300).map(|n| Spot::nearest(middle + along_spiral(n)));
        let view = self.table().view.read();
        let free = spots.find(|&spot| view.board.check(card.played_at(spot)).is_ok());
        free.unwrap_or(Spot::nearest(middle))
    }

    /// What the held card would add, and where, if it adds anything.
    pub fn ghost(self) -> Option<(Held, Spot)> {
        let seat = self.undecided()?;
        let play = self.held_by(seat)?;
        Some((Held { seat, play }, play.spot()?))
    }

    /// Who has picked a card up in their turn. They must use it or put it back before they shoot.
    pub fn undecided(self) -> Option<Seat> {
        let mut holders = self.held.get().into_iter().map(|held| held.seat);
        holders.find(|&seat| self.table().may_play_a_card(seat))
    }

    pub fn remind(self, seat: Seat) {
        self.refusal.show((seat, text::CARD_FIRST), REFUSAL_MS);
    }

    pub fn move_ghost(self, to: Spot) {
        if let Some((Held { seat, play }, _)) = self.ghost() {
            let play = play.card().played_at(to);
            self.refusal.clear();
            self.hold(seat, Some(play));
        }
    }

    pub fn play_held(self, seat: Seat) {
        let Some(play) = self.held_by(seat) else {
            return;
        };
        let table = self.table();
        let allowed = if table.may_play_a_card(seat) {
            table.view.read().board.check(play)
        } else if table.turn_of(seat).is_some() {
            Err(Refusal::OneCard)
        } else {
            Err(Refusal::NotYourTurn)
        };
        if let Err(refusal) = allowed {
            return self.refuse(seat, refusal);
        }
        self.hold(seat, None);
        self.peek(seat, false);
        self.send(seat, Action::Play(play));
    }

    /// Whose the stone is, if it may be shot from here now.
    pub fn shooter(self, stone: u8) -> Result<Seat, Refusal> {
        let found = self.table().view.read().board.stone(stone).copied();
        let owner = found.ok_or(Refusal::NotYourStone)?.owner;
        let turn = self.table().turn_of(owner).ok_or(Refusal::NotYourTurn)?;
        turn.check_stone(&self.table().view.read().board, stone)?;
        Ok(owner)
    }

    pub fn grip(self, stone: u8, is_by_keys: bool) {
        self.is_by_keys.set(is_by_keys);
        if let Ok(seat) = self.shooter(stone) {
            self.hold(seat, None);
            self.peek(seat, false);
        }
        self.refusal.clear();
        self.gripped.set(Some(stone));
        self.aim.set(None);
    }

    pub fn let_go(self) {
        self.gripped.set(None);
        self.aim.set(None);
    }

    /// Chooses a stone to shoot with the next tap, or puts it back. Only a child and whoever follows
    /// the hand shoot like that, since for others a tap is a pull that was given up.
    pub fn tap(self, stone: u8) {
        let is_hinted = self.hinted.get().is_some_and(|shot| shot.stone == stone);
        let may_tap = |seat| is_hinted || self.table().flicks_forward(seat);
        if self.shooter(stone).is_ok_and(may_tap) {
            audio::play_softer(&TAP, 0.6);
            let is_again = self.tapped.get() == Some(stone);
            self.tapped.set((!is_again).then_some(stone));
        }
    }

    /// Shoots the stone that was tapped, at full power.
    pub fn shoot_at(self, target: Point) {
        let tapped = self.tapped.get().filter(|_| self.gripped.get().is_none());
        let stone = tapped.and_then(|id| self.table().view.read().board.stone(id).copied());
        if let Some(stone) = stone {
            self.aim.set(Aim::toward(stone.id, target - stone.at, 1.0));
            self.shoot();
        }
    }

    pub fn shoot(self) {
        let aim = self.aim.get();
        self.let_go();
        let Some(aim) = aim else { return };
        let shooter = self.shooter(aim.stone).ok();
        if let Some(turn) = shooter.and_then(|seat| self.table().turn_of(seat)) {
            let (stone, velocity, step) =
                (aim.stone, aim.velocity(), self.table().view.read().step);
            self.table()
                .projector
                .foresee(step, turn.shot(stone, velocity));
            self.send(turn.seat, Action::Shoot { stone, velocity });
        }
    }
}

/// The nearest spot that is on the board.
pub fn on_board(point: Point) -> Spot {
    let within = |length: f64| length.clamp(0.0, numbers::BOARD);
    Spot::nearest(Point::new(within(point.x), within(point.y)))
}
