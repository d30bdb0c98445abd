//! From picking cards to sending a move, once.

use std::collections::VecDeque;

use judge::Seat;
use judge::turns::{self, Action, Rules, Turns};
use kit::device::audio;
use kit::device::vibration::buzz;
use kit::i18n::Text;
use kit::ui::Flash;
use leptos::prelude::*;
use play::Hosting;
use play::hosting::Audience;
use play::sounds::TAP;
use play::text::NOT_YOUR_TURN;

use super::cover::Covers;
use super::order::{self, Hands, Numbered};
use crate::{Card, CardGame, Move, Spot, Stance, View, text};

const REFUSAL_MS: u64 = 3_000;
/// How long a move may go unanswered before another can be sent.
const ANSWER_MS: u64 = 2_000;

pub type Held<G> = Numbered<Card<G>>;

#[derive(Clone, Copy)]
struct Tap {
    spot: Spot,
    is_in_run: bool,
}

#[derive(Clone)]
pub struct Player<G: CardGame> {
    hosting: Hosting<Turns<G::Rules>>,
    /// Read only what is public from this. In a room it may be one seat's own view.
    view: Memo<View<G>>,
    pub own: Memo<Vec<Seat>>,
    /// Which of `own` this device is playing just now.
    pub seat: Memo<Option<Seat>>,
    /// Only for making the move: nothing is drawn from it.
    true_stance: Memo<Option<Stance<G::Rules>>>,
    /// What may be drawn. Under a cover it says nothing of any card.
    pub stance: Memo<Option<Stance<G::Rules>>>,
    /// Every stance that onlookers could take it for.
    guesses: Memo<Vec<Stance<G::Rules>>>,
    pub covers: Covers,
    hands: Memo<Hands<Card<G>>>,
    /// The numbers of the cards that were picked for the last move.
    last_played: StoredValue<Vec<u32>>,
    picked: RwSignal<Vec<Held<G>>>,
    /// Taps that came while the last move was still being shown.
    pending: RwSignal<VecDeque<Tap>>,
    /// The step at which a move was sent.
    sent: Flash<u32>,
    pub refusal: Flash<(Seat, Text)>,
    /// Whether the small bin has been tapped, so that the next tap would throw the card away.
    pub is_discarding: RwSignal<bool>,
}

impl<G: CardGame> Copy for Player<G> {}

fn view_of<R: Rules>(hosting: Hosting<Turns<R>>, seat: Seat) -> Option<turns::View<R>> {
    let views = hosting.own_views.read();
    views.iter().find(|view| view.seat == Some(seat)).cloned()
}

/// The seats that are played on this device, and have not left.
fn still_playing<R: Rules>(hosting: Hosting<Turns<R>>) -> Vec<Seat> {
    let own_seat = |view: &turns::View<R>| {
        let place = view.place(view.seat?)?;
        (!place.has_left).then_some(place.seat)
    };
    let views = hosting.own_views.read();
    views.iter().filter_map(own_seat).collect()
}

/// The next to move if it is one of `own`. Otherwise the device stays with the seat that it had.
fn seat_to_play(own: &[Seat], next: Option<Seat>, before: Option<Seat>) -> Option<Seat> {
    let mut wishes = [next, before].into_iter().flatten();
    wishes
        .find(|seat| own.contains(seat))
        .or(own.first().copied())
}

/// Picks last while the same seat's hand only grows.
fn keeps_picks<C: PartialEq>(
    (seat, cards): &(Seat, Vec<C>),
    (new_seat, new_cards): &(Seat, Vec<C>),
) -> bool {
    seat == new_seat && cards.iter().all(|card| new_cards.contains(card))
}

/// Like [`CardGame::aim`], but under a cover the reason for a refusal names no card.
fn aim<G: CardGame>(stance: &Stance<G::Rules>, spot: Spot) -> Result<Move<G>, Text> {
    let is_secret = stance.is_covered && !stance.picked.is_empty();
    G::aim(stance, spot).map_err(|why| if is_secret { text::NOT_WITH_THESE } else { why })
}

impl<G: CardGame> Player<G> {
    pub fn new(view: Memo<View<G>>, hosting: Hosting<Turns<G::Rules>>) -> Self {
        let own = Memo::new(move |_| still_playing(hosting));
        let seat = Memo::new(move |before: Option<&Option<Seat>>| {
            seat_to_play(&own.read(), view.read().next, before.copied().flatten())
        });
        let covers = Covers::new(hosting.players.audience == Audience::Shared);
        let last_played = StoredValue::default();
        let picked = RwSignal::new(Vec::<Held<G>>::new());
        let true_stance = Memo::new(move |_| {
            let seat = seat.get()?;
            Some(Stance {
                seat,
                view: view_of(hosting, seat)?,
                picked: picked.read().iter().map(|&(card, _)| card).collect(),
                picked_count: picked.read().len(),
                is_covered: covers.is_on(seat),
            })
        });
        let stance = Memo::new(move |_| true_stance.get().map(Stance::as_shown));
        let guesses = Memo::new(move |_| stance.get().map(Stance::guesses).unwrap_or_default());
        let player = Self {
            hosting,
            view,
            own,
            seat,
            true_stance,
            stance,
            guesses,
            covers,
            hands: order::hands(hosting, last_played),
            last_played,
            picked,
            pending: RwSignal::default(),
            sent: Flash::default(),
            refusal: Flash::default(),
            is_discarding: RwSignal::default(),
        };
        player.drop_stale_picks();
        Effect::new(move || {
            picked.track();
            player.is_discarding.set(false);
        });
        Effect::new(move || player.send_pending());
        player
    }

    /// In the order in which they lie under a cover.
    pub fn hand_of(self, seat: Seat) -> Vec<Held<G>> {
        let hands = self.hands.read();
        let own = hands.iter().find(|(owner, _)| *owner == seat);
        own.map(|(_, cards)| cards.clone()).unwrap_or_default()
    }

    /// Whether a tap on `spot` would be a move or, under a cover, might be one.
    pub fn may_aim_at(self, spot: Spot) -> bool {
        let is_move = |stance| G::aim(stance, spot).is_ok();
        self.is_up() && self.guesses.read().iter().any(is_move)
    }

    pub fn is_picked(self, seat: Seat, card: Held<G>) -> bool {
        self.seat.get() == Some(seat) && self.picked.read().contains(&card)
    }

    /// Whether the seat that it is playing may move, or will be the next to.
    pub fn is_up(self) -> bool {
        self.seat
            .get()
            .is_some_and(|seat| self.view.read().next == Some(seat))
    }

    /// Says whether the seat may handle its cards now.
    pub fn pick(self, seat: Seat, card: Held<G>) -> bool {
        if self.seat.get_untracked() != Some(seat) {
            self.refuse(seat, NOT_YOUR_TURN);
            return false;
        }
        let mut picked = self.picked.get_untracked();
        if !picked.contains(&card) {
            let kinds: Vec<Card<G>> = picked.iter().map(|&(kind, _)| kind).collect();
            // Under a cover, putting one back by itself would say that the two differ.
            let is_covered = untrack(|| self.covers.is_on(seat));
            picked.retain(|_| is_covered || G::goes_with(&kinds, card.0));
            picked.push(card);
            self.set_picked(picked);
        }
        true
    }

    pub fn toggle(self, seat: Seat, card: Held<G>) {
        if untrack(|| self.is_picked(seat, card)) {
            let mut picked = self.picked.get_untracked();
            picked.retain(|other| *other != card);
            self.set_picked(picked);
        } else {
            self.pick(seat, card);
        }
    }

    fn set_picked(self, picked: Vec<Held<G>>) {
        audio::play(&TAP);
        self.refusal.clear();
        // A waiting tap was meant for other cards.
        self.pending.write().clear();
        self.picked.set(picked);
    }

    /// Takes a tap or a drop on `spot`, which waits in `pending` until its seat is asked.
    pub fn aim_at(self, spot: Spot) {
        let Some(stance) = self.true_stance.get_untracked() else {
            return;
        };
        // The second tap of a double one, or a watcher's.
        let is_idle = stance.picked.is_empty() && stance.view.asked != Some(stance.seat);
        let outcome = if untrack(|| self.is_up()) {
            aim::<G>(&stance, spot)
        } else {
            Err(NOT_YOUR_TURN)
        };
        match outcome {
            Err(_) if is_idle => {}
            Err(why) => self.refuse(stance.seat, why),
            Ok(chosen) => {
                self.refusal.clear();
                let is_in_run = G::comes_in_runs(&chosen);
                let mut pending = self.pending.write();
                pending.retain(|_| is_in_run);
                pending.push_back(Tap { spot, is_in_run });
            }
        }
    }

    pub fn is_waiting(self, spot: Spot) -> bool {
        self.pending.read().iter().any(|tap| tap.spot == spot)
    }

    /// The game has refused a move. The picked cards stay picked.
    pub fn refused(self, seat: Seat, why: Text) {
        self.sent.clear();
        self.pending.write().clear();
        self.refuse(seat, why);
    }

    fn refuse(self, seat: Seat, why: Text) {
        buzz(&[30, 40, 30]);
        self.refusal.show((seat, why), REFUSAL_MS);
    }

    fn drop_stale_picks(self) {
        let holding = Memo::new(move |_| self.seat.get().map(|seat| (seat, self.hand_of(seat))));
        Effect::new(move |before: Option<Option<(Seat, Vec<Held<G>>)>>| {
            let now = holding.get();
            if let Some((before, now)) = before.flatten().zip(now.as_ref())
                && !keeps_picks(&before, now)
            {
                self.picked.set(Vec::new());
            }
            now
        });
    }

    /// Whatever was picked or tapped while a move was on its way belonged to that move.
    fn conclude_move(self) {
        self.sent.clear();
        self.picked.set(Vec::new());
        self.pending.write().retain(|tap| tap.is_in_run);
    }

    /// A tap is read afresh as it is sent, since the table may have changed.
    fn send_pending(self) {
        let Some(stance) = self.true_stance.get() else {
            return;
        };
        match self.sent.get() {
            Some(step) if step == stance.view.step => return,
            Some(_) => self.conclude_move(),
            None => {}
        }
        if self.pending.read().is_empty() {
            return;
        }
        if stance.view.next != Some(stance.seat) {
            self.pending.write().clear();
        } else if stance.view.asked == Some(stance.seat) {
            let mut pending = self.pending.get_untracked();
            while let Some(tap) = pending.pop_front() {
                match aim::<G>(&stance, tap.spot) {
                    Ok(chosen) => {
                        self.sent.show(stance.view.step, ANSWER_MS);
                        let picked = self.picked.get_untracked().into_iter();
                        self.last_played
                            .set_value(picked.map(|(_, number)| number).collect());
                        untrack(|| self.hosting.act(stance.seat, Action::Move(chosen)));
                        break;
                    }
                    // One draw too many.
                    Err(_) if tap.is_in_run => {}
                    Err(why) => self.refuse(stance.seat, why),
                }
            }
            self.pending.set(pending);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_device_follows_the_turn_and_stays_put_while_a_bot_moves() {
        let play = |next, before| seat_to_play(&[Seat(1), Seat(3)], Some(Seat(next)), before);
        assert_eq!(play(3, Some(Seat(1))), Some(Seat(3)));
        assert_eq!(play(2, Some(Seat(3))), Some(Seat(3)));
        assert_eq!(play(2, None), Some(Seat(1)));
    }

    #[test]
    fn a_seat_that_has_left_is_not_played_and_a_watcher_plays_none() {
        let (next, before) = (Some(Seat(2)), Some(Seat(3)));
        assert_eq!(seat_to_play(&[Seat(1)], next, before), Some(Seat(1)));
        assert_eq!(seat_to_play(&[], next, before), None);
    }

    #[test]
    fn picks_outlast_a_draw_but_not_a_lost_card_or_a_change_of_seat() {
        let hand = |seat, cards: &[u8]| (Seat(seat), cards.to_vec());
        let before = hand(1, &[6, 7, 9]);
        assert!(keeps_picks(&before, &hand(1, &[2, 6, 7, 9])));
        assert!(!keeps_picks(&before, &hand(1, &[2, 7, 9])));
        assert!(!keeps_picks(&before, &hand(3, &[6, 7, 9])));
    }
}
