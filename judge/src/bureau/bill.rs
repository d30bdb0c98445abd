use super::{Gauge, Office, Token};
use crate::listed::listed;

listed! {
    /// The three that are Aid, and then the three that are Cuts.
    Bill {
        Grant = "grant",
        Relief = "relief",
        Gift = "gift",
        Cut = "cut",
        Deregulation = "deregulation",
        Inspection = "inspection",
    }
}

impl Bill {
    pub fn is_aid(self) -> bool {
        self <= Self::Gift
    }
}

impl Office {
    /// The bills from which the council draws two.
    pub(super) fn bills(&self) -> Vec<Bill> {
        let needs_aid = Gauge::FATAL.iter().any(|&gauge| self.gauges[gauge] >= 3);
        let mut bills = Bill::ALL.to_vec();
        bills.retain(|bill| bill.is_aid() == needs_aid);
        bills
    }

    /// The first of the highest gauges.
    pub fn highest_gauge(&self) -> Gauge {
        let highest = Gauge::ALL
            .into_iter()
            .min_by_key(|&gauge| -self.gauges[gauge]);
        highest.unwrap_or(Gauge::Resistance)
    }

    /// The office once a bill has passed, but for what the bill leaves to chance.
    #[must_use]
    pub fn after_bill(&self, bill: Bill) -> Self {
        let mut office = self.clone();
        match bill {
            Bill::Grant => office.add_to_all_tokens(1),
            Bill::Cut => office.add_to_all_tokens(-1),
            Bill::Relief => office.gauges.add(self.highest_gauge(), -1),
            Bill::Deregulation => office.gauges.add(Gauge::Risk, 1),
            Bill::Gift | Bill::Inspection => {}
        }
        office
    }

    pub(super) fn add_to_all_tokens(&mut self, change: i8) {
        for token in Token::ALL {
            self.tokens.add(token, change);
        }
    }
}
