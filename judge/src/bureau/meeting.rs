//! The parts of a council that chance decides: the dice, the bills and the contamination.

use super::{
    Ballot, Bill, Bureau, Cause, Closing, Deal, Event, Gauge, Grade, Paper, Stage, TrayItem, Vote,
};

/// For a gauge at each value, the chance of each grade in tenths.
const GRADE_CHANCES: [[usize; 4]; 5] = [
    [7, 3, 0, 0],
    [4, 4, 2, 0],
    [1, 4, 4, 1],
    [0, 2, 5, 3],
    [0, 0, 4, 6],
];

impl Bureau {
    pub(super) fn vote(&mut self, deals: &[Deal], out: &mut Vec<Event>) {
        let forecast = self.view.office.forecast(deals);
        self.view.office = forecast.office;
        if let Some(finish) = forecast.reprimand.finish {
            return self.end(finish, out);
        }
        let cast = |(member, tier)| {
            let roll = self.random.pick(1..=6).unwrap_or(1);
            Ballot { member, tier, roll }
        };
        let mut vote = Vote {
            reprimand: forecast.reprimand,
            ballots: forecast.tiers.into_iter().map(cast).collect(),
            bills: Vec::new(),
        };
        if !vote.impeaches() && !self.view.is_last_week() {
            vote.bills = self.view.office.bills();
            self.random.shuffle(&mut vote.bills);
            vote.bills.truncate(2);
        }
        self.view.stage = Stage::Voted(vote.clone());
        self.tell(Event::Voted(vote), out);
    }

    pub(super) fn close(&mut self, bill: Bill, out: &mut Vec<Event>) {
        self.view.office = self.view.office.after_bill(bill);
        let asset = (bill == Bill::Gift).then(|| self.gain_asset());
        self.view.office.add_to_all_tokens(1);

        let (gauges, mut families) = (self.view.office.gauges, Gauge::ALL);
        self.random.shuffle(&mut families);
        let highest_first = (1..=Gauge::TOP).rev().flat_map(|value| {
            let alike = families.into_iter();
            alike.filter(move |&family| gauges[family] == value)
        });
        let contamination: Vec<_> = highest_first
            .take(if bill == Bill::Inspection { 3 } else { 2 })
            .filter_map(|family| self.draw_contamination(family))
            .collect();

        let office = &mut self.view.office;
        let items = contamination.iter().copied().map(TrayItem::Contamination);
        office.tray.extend(items);
        let mut eased = Gauge::ALL.to_vec();
        eased.retain(|&gauge| gauges[gauge] >= 3);
        for &gauge in &eased {
            office.gauges.add(gauge, -1);
        }
        let closing = Closing {
            bill,
            asset,
            contamination,
            eased,
        };
        self.view.stage = Stage::Closed(closing.clone());
        self.tell(Event::Closed(closing), out);
    }

    pub(super) fn draw_contamination(&mut self, family: Gauge) -> Option<&'static Paper> {
        let office = &self.view.office;
        let chances = GRADE_CHANCES[usize::from(office.gauges[family].unsigned_abs()) - 1];
        let tickets = Grade::ALL.into_iter().zip(chances);
        let tickets = tickets.flat_map(|(grade, count)| std::iter::repeat_n(grade, count));
        let stain = Some((family, self.random.pick(tickets)?));
        let papers = office.edition().papers.iter();
        self.random
            .pick(papers.filter(|paper| paper.stain() == stain))
    }
}

impl Vote {
    /// Why this vote ends the run, if it does.
    pub fn verdict(&self) -> Option<Cause> {
        if self.impeaches() {
            let against = self.against();
            Some(Cause::Impeached { against })
        } else {
            self.bills.is_empty().then_some(Cause::Served)
        }
    }
}
