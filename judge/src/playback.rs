use crate::{Game, Input, Match, Millis, Record, RecordError};

/// A recorded game, stopped at any moment of it.
pub struct Playback<G: Game> {
    /// The match so far, whose record holds only the inputs that have been played.
    playing: Match<G>,
    inputs: Vec<(Millis, Input<G::Action>)>,
    end: Millis,
}

impl<G: Game> Playback<G> {
    /// Checks the whole record, and stands at its beginning.
    pub fn new(record: Record<G>) -> Result<Self, RecordError> {
        Ok(Self::of(Match::replay(record)?))
    }

    /// Goes back to the beginning of a match that has been played already.
    pub(crate) fn of(mut playing: Match<G>) -> Self {
        let (inputs, end) = (playing.record().inputs.clone(), playing.record().end);
        playing.rewind();
        Self {
            playing,
            inputs,
            end,
        }
    }

    /// Goes to `time`, and tells what happened on the way. Going back starts from the beginning.
    pub fn seek(&mut self, time: Millis, out: &mut Vec<G::Event>) {
        let time = time.min(self.end);
        if time < self.now() {
            self.playing.rewind();
        }
        while let Some((arrival, input)) = self
            .next_input()
            .filter(|(arrival, _)| *arrival <= time)
            .cloned()
        {
            // Never, since the whole record has been replayed once already.
            if self.playing.submit(arrival, input, out).is_err() {
                return;
            }
        }
        self.playing.advance(time, out);
    }

    /// When something next happens, unless the end has been reached.
    pub fn next_change(&self) -> Option<Millis> {
        let input = self.next_input().map(|(arrival, _)| *arrival);
        let soonest = input.into_iter().chain(self.playing.deadline()).min();
        soonest.filter(|&time| time <= self.end)
    }

    fn next_input(&self) -> Option<&(Millis, Input<G::Action>)> {
        self.inputs.get(self.playing.record().inputs.len())
    }

    pub fn now(&self) -> Millis {
        self.playing.now()
    }

    pub fn end(&self) -> Millis {
        self.end
    }

    pub fn game(&self) -> &G {
        self.playing.game()
    }
}
