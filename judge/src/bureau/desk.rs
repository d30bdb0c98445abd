//! Dealing the papers of a week.

use super::{
    Action, Asset, Bureau, Event, Handling, Kind, Paper, Power, Refusal, Stage, TrayItem, Turn,
};

/// How many papers each week takes from the deck.
const DECK_TURNS: [u8; 4] = [8, 6, 4, 2];
/// What joins the deck as each phase begins.
const PHASE_PAPERS: [[(Kind, usize); 2]; 3] = [
    [(Kind::Routine, 13), (Kind::Crisis, 7)],
    [(Kind::Operation, 6), (Kind::Project, 2)],
    [(Kind::Project, 2), (Kind::Crisis, 2)],
];

impl Bureau {
    pub(super) fn begin_phase(&mut self, phase: u8) {
        for (kind, count) in PHASE_PAPERS[usize::from(phase - 1)] {
            for _ in 0..count {
                let paper = self.take_fresh(kind);
                self.deck.extend(paper);
            }
        }
    }

    pub(super) fn begin_week(&mut self, out: &mut Vec<Event>) {
        let office = &mut self.view.office;
        self.view.waiting.clone_from(&office.tray);
        self.view.deck_turns = DECK_TURNS[usize::from(office.week)];
        (office.week, office.has_quarantined) = (office.week + 1, false);
        self.tell(Event::WeekBegan(self.view.office.week), out);
        self.bring_next_paper();
    }

    pub(super) fn decide(&mut self, action: Action, out: &mut Vec<Event>) -> Result<(), Refusal> {
        let paper = self.view.paper().ok_or(Refusal::NotNow)?;
        let outcome = self.view.preview(action)?;
        let old_phase = self.view.office.phase();
        self.view.office = outcome.office;

        let new_asset = outcome.effects.gives_asset.then(|| self.gain_asset());
        let new_phase = Some(self.view.office.phase()).filter(|&phase| phase > old_phase);
        if let Some(phase) = new_phase {
            self.begin_phase(phase);
        }
        if matches!(outcome.handling, Handling::Used(asset) if asset.power() == Power::Convert) {
            self.is_routine_owed = true;
        }
        let story = outcome.effects.story;
        let turn = Turn {
            paper,
            handling: outcome.handling,
            fired: outcome.fired,
            new_asset,
            story: story.map(|story| (story, self.view.office.stories[story])),
            new_phase,
            blamed: outcome.blamed,
        };
        self.tell(Event::Decided(turn), out);

        if let Some(finish) = outcome.finish {
            self.end(finish, out);
        } else if let Some(news) = self.news_after(paper, outcome.effects.continues_news) {
            self.put_on_desk(news);
        } else {
            self.bring_next_paper();
        }
        Ok(())
    }

    pub(super) fn gain_asset(&mut self) -> Asset {
        let asset = Asset::ALL[self.random.below(Asset::ALL.len())];
        self.view.office.assets.push(asset);
        asset
    }

    /// Brings the week's next paper, or else calls the council.
    fn bring_next_paper(&mut self) {
        let paper = if std::mem::take(&mut self.is_routine_owed) {
            self.take_fresh(Kind::Routine)
        } else {
            self.draw()
        };
        match paper {
            Some(paper) => self.put_on_desk(paper),
            None => self.view.stage = Stage::Lobbying(Vec::new()),
        }
    }

    fn draw(&mut self) -> Option<&'static Paper> {
        let place = self.random.pick(0..self.view.papers_left())?;
        if place >= self.view.waiting.len() {
            self.view.deck_turns -= 1;
            return Some(self.deck.remove(self.random.pick(0..self.deck.len())?));
        }
        match self.view.waiting.remove(place) {
            TrayItem::Contamination(paper) => Some(paper),
            TrayItem::Converted => self.take_fresh(Kind::Routine),
        }
    }

    fn put_on_desk(&mut self, paper: &'static Paper) {
        let office = &mut self.view.office;
        let is_next = |(family, _)| Some(family) == office.next_family();
        office.families_seen += u8::from(paper.stain().is_some_and(is_next));
        self.view.stage = Stage::Desk(paper);
    }

    /// A paper that this run has not used.
    fn take_fresh(&mut self, kind: Kind) -> Option<&'static Paper> {
        let places = (0..self.unused.len()).filter(|&place| self.unused[place].kind() == kind);
        let place = self.random.pick(places)?;
        Some(self.unused.remove(place))
    }

    fn news_after(&mut self, paper: &Paper, is_continued: bool) -> Option<&'static Paper> {
        let papers = self.view.office.edition().papers;
        if is_continued {
            return papers.iter().skip_while(|other| *other != paper).nth(1);
        }
        if !paper.makes_news() {
            return None;
        }
        // No story runs twice until every one has run.
        let runs = |start: &Paper| self.view.turns().filter(|turn| turn.paper == start).count();
        let starts = papers.iter().filter(|paper| paper.news_part() == Some(1));
        let fewest = starts.clone().map(runs).min()?;
        self.random
            .pick(starts.filter(|start| runs(start) == fewest))
    }
}
