use crate::{Game, Input, LATEST, Level, Millis, Record, RecordError, Seat};

/// A game and its record, kept in step. Every host drives its game through this.
///
/// A host needs one timer: call [`advance`](Self::advance) at [`deadline`](Self::deadline). A late
/// timer changes no result, because each deadline is expired at its own time.
pub struct Match<G: Game> {
    game: G,
    record: Record<G>,
}

impl<G: Game> Match<G> {
    /// Plays a record as far as it goes: a new one starts a game, and a saved one resumes it.
    pub fn replay(mut record: Record<G>) -> Result<Self, RecordError> {
        record.check_header()?;
        let game = set_up(&record).map_err(|refusal| RecordError::SetUp(refusal.to_string()))?;
        let inputs = std::mem::take(&mut record.inputs);
        let claimed = std::mem::take(&mut record.end);

        let mut replayed = Self { game, record };
        let mut events = Vec::new();
        for (number, (time, input)) in (1..).zip(inputs) {
            if !(replayed.now()..=LATEST).contains(&time) {
                return Err(RecordError::OutOfOrder { number, time });
            }
            let outcome = replayed.submit(time, input, &mut events);
            outcome.map_err(|refusal| RecordError::Illegal {
                number,
                time,
                cause: refusal.to_string(),
            })?;
            events.clear();
        }
        replayed.advance(claimed, &mut events);
        match replayed.now() {
            actual if actual == claimed => Ok(replayed),
            actual => Err(RecordError::WrongEnd { claimed, actual }),
        }
    }

    /// Goes back to before the first input.
    pub(crate) fn rewind(&mut self) {
        // It has been set up like this once already.
        if let Ok(game) = set_up(&self.record) {
            self.game = game;
            self.record.inputs.clear();
            self.record.end = 0;
        }
    }

    /// The last move that a person made, if it may be taken back: its seat, and its place among the
    /// inputs. Only bots have moved since.
    pub fn last_move(&self) -> Option<(Seat, usize)> {
        let is_bots = |input: &Input<G::Action>| {
            let mut bots = self.record.seats.iter().filter(|one| one.bot.is_some());
            matches!(input, Input::Act { seat, .. } if bots.any(|bot| bot.seat == *seat))
        };
        let inputs = &self.record.inputs;
        let place = inputs.iter().rposition(|(_, input)| !is_bots(input))?;
        match &inputs[place].1 {
            Input::Act { seat, action } if G::may_take_back(action) && !self.game.is_over() => {
                Some((*seat, place))
            }
            _ => None,
        }
    }

    /// Goes back to when the [last move](Self::last_move) could first have been made, and marks the
    /// record. Says whether there was such a move.
    pub fn take_back(&mut self) -> bool {
        let Some((_, place)) = self.last_move() else {
            return false;
        };
        let mut inputs = std::mem::take(&mut self.record.inputs);
        let moved_at = inputs[place].0;
        inputs.truncate(place);
        self.rewind();
        let mut events = Vec::new();
        for (time, input) in inputs {
            // Each has been accepted once already.
            let _ = self.submit(time, input, &mut events);
        }
        // No further than the last change before the move, so that a time limit starts afresh.
        while let Some(due) = self.deadline().filter(|&due| due <= moved_at) {
            self.advance(due, &mut events);
        }
        self.record.taken_back = true;
        true
    }

    /// Lets time pass. Time never runs backward, and it stops when the game ends.
    pub fn advance(&mut self, now: Millis, out: &mut Vec<G::Event>) {
        let now = now.clamp(self.now(), LATEST);
        while let Some(due) = self.game.deadline().filter(|&due| due <= now) {
            self.record.end = due;
            self.game.expire(out);
        }
        if !self.game.is_over() {
            self.record.end = now;
        }
    }

    /// Lets time pass until `now`, then applies the input. Only accepted inputs are recorded.
    pub fn submit(
        &mut self,
        now: Millis,
        input: Input<G::Action>,
        out: &mut Vec<G::Event>,
    ) -> Result<(), G::Refusal> {
        self.advance(now, out);
        let now = self.now();
        self.game.apply(now, &input, out)?;
        self.record.inputs.push((now, input));
        // The input may have made something due at once.
        self.advance(now, out);
        Ok(())
    }

    /// Notes in the record that the seat's result is a bot's.
    pub(crate) fn mark_bot(&mut self, seat: Seat, level: Level) {
        for occupant in self
            .record
            .seats
            .iter_mut()
            .filter(|occupant| occupant.seat == seat)
        {
            occupant.bot = Some(level);
        }
    }

    /// Corrects the name of a seat's player in the record.
    pub(crate) fn rename(&mut self, seat: Seat, typed: &str) {
        let mut occupants = self.record.seats.iter_mut();
        if let Some(occupant) = occupants.find(|occupant| occupant.seat == seat) {
            occupant.name = crate::record::tidy_name(typed);
        }
    }

    pub fn now(&self) -> Millis {
        self.record.end
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.game.deadline()
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// See [`Record::date_by_its_end`].
    pub fn date_by_its_end(&mut self, now: i64) {
        self.record.date_by_its_end(now);
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    pub fn into_record(self) -> Record<G> {
        self.record
    }
}

fn set_up<G: Game>(record: &Record<G>) -> Result<G, G::Refusal> {
    let seats: Vec<Seat> = record.seats.iter().map(|occupant| occupant.seat).collect();
    G::with_rules(record.rules, &seats, &record.config, record.seed)
}
