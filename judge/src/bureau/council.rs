//! The council as far as the dice: interventions, the reprimand, and where each member stands.

use serde::Serialize;

use super::{Cause, Deal, Finish, Gauge, MOST_BANKRUPTCIES, Member, Office, Refusal, Tier, Token};

pub const DEAL_PRICE: i8 = 3;
pub const VOTES_TO_IMPEACH: u8 = 7;

/// What the council does about debt before it votes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Reprimand {
    pub warns: bool,
    /// Whether the bankruptcy count raises every gauge.
    pub raises_gauges: bool,
    /// The gauge for which the Deputy then takes the blame.
    pub blamed: Option<Gauge>,
    /// A hearing or a collapse, after which nobody votes.
    pub finish: Option<Finish>,
}

/// How things would stand if the vote were called now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// After the reprimand.
    pub office: Office,
    pub reprimand: Reprimand,
    pub tiers: Vec<(Member, Tier)>,
}

impl Office {
    /// The thirteen who sit in this run.
    pub fn members(&self) -> impl Iterator<Item = Member> {
        Member::BOARD.iter().chain(&self.chiefs).copied()
    }

    /// The office once `deal` is paid for, after the deals that are `done` in this council.
    pub fn after_deal(&self, done: &[Deal], deal: Deal) -> Result<Self, Refusal> {
        let currency = deal.currency();
        self.check_can_pay(done, currency)?;
        let mut office = self.clone();
        office.tokens.add(currency, -DEAL_PRICE);
        match deal {
            Deal::Bribe(member) => self.check_listens(done, member)?,
            Deal::Audit(one, other) if one == other => return Err(Refusal::WrongMember),
            Deal::Audit(one, other) => {
                self.check_listens(done, one)?;
                self.check_listens(done, other)?;
            }
            Deal::CookRisk if self.gauges[Gauge::Risk] > 1 => office.gauges.add(Gauge::Risk, -1),
            Deal::CookDebt(token) if self.tokens[token] < 0 => office.tokens[token] = 0,
            Deal::CookRisk | Deal::CookDebt(_) => return Err(Refusal::NothingToCook),
        }
        Ok(office)
    }

    /// Whether this token may pay for an intervention.
    pub fn check_can_pay(&self, done: &[Deal], currency: Token) -> Result<(), Refusal> {
        if done.iter().any(|deal| deal.currency() == currency) {
            Err(Refusal::AlreadyDone)
        } else if self.tokens[currency] < DEAL_PRICE {
            Err(Refusal::CannotPay)
        } else {
            Ok(())
        }
    }

    /// Whether a bribe or an audit may name this member.
    pub fn check_listens(&self, done: &[Deal], member: Member) -> Result<(), Refusal> {
        let is_present = self.members().any(|other| other == member);
        if !is_present || done.iter().any(|deal| deal.names(member)) {
            Err(Refusal::WrongMember)
        } else if Tier::of(member.score(&self.reprimanded().0)) == Tier::Rupture {
            Err(Refusal::InRupture)
        } else {
            Ok(())
        }
    }

    pub fn forecast(&self, deals: &[Deal]) -> Forecast {
        let (office, reprimand) = self.reprimanded();
        let standing = |member: Member| {
            let tier = Tier::of(member.score(&office));
            let swayed = match deals.iter().find(|deal| deal.names(member)) {
                _ if tier == Tier::Rupture => tier,
                Some(Deal::Bribe(_)) => Tier::Ally,
                Some(_) => tier.raised(),
                None => tier,
            };
            (member, swayed)
        };
        Forecast {
            tiers: office.members().map(standing).collect(),
            office,
            reprimand,
        }
    }

    fn reprimanded(&self) -> (Self, Reprimand) {
        let mut office = self.clone();
        let mut reprimand = Reprimand {
            warns: self.is_in_debt() && !self.is_warned,
            raises_gauges: false,
            blamed: None,
            finish: None,
        };
        office.is_warned = self.is_in_debt();
        if self.is_in_debt() && self.is_warned {
            reprimand.finish = Some(self.finish(Cause::Hearing));
        } else if self.bankruptcies >= MOST_BANKRUPTCIES {
            (office.bankruptcies, reprimand.raises_gauges) = (0, true);
            for gauge in Gauge::ALL {
                office.gauges.add(gauge, 1);
            }
            let (blamed, collapsed) = office.check_collapse(self.gauges);
            reprimand.blamed = blamed;
            reprimand.finish = collapsed.map(|gauge| office.finish(Cause::Reprimand(gauge)));
        }
        (office, reprimand)
    }
}

impl Forecast {
    pub fn tier_of(&self, member: Member) -> Option<Tier> {
        let standing = self.tiers.iter().find(|(other, _)| *other == member);
        standing.map(|&(_, tier)| tier)
    }

    /// The chance, in thousandths, that the council ends the run badly.
    pub fn peril(&self) -> u16 {
        match self.reprimand.finish {
            Some(_) => 1_000,
            None => self.impeachment_chance(),
        }
    }

    /// The chance of impeachment, in thousandths. It is 0 or 1,000 only when that is certain.
    pub fn impeachment_chance(&self) -> u16 {
        // In how many ways the dice so far can give each number of votes against.
        let mut ways = vec![1_u64];
        for (_, tier) in &self.tiers {
            let faces = u64::from(tier.faces_against());
            ways.push(0);
            for votes in (0..ways.len()).rev() {
                let one_fewer = votes.checked_sub(1).map_or(0, |fewer| ways[fewer]);
                ways[votes] = ways[votes] * (6 - faces) + one_fewer * faces;
            }
        }
        let all: u64 = ways.iter().sum();
        let fatal: u64 = ways.iter().skip(VOTES_TO_IMPEACH.into()).sum();
        let rounded = u16::try_from((fatal * 1_000 + all / 2) / all).unwrap_or(1_000);
        rounded
            .max((fatal > 0).into())
            .min(1_000 - u16::from(fatal < all))
    }
}
