//! An intervention that is being put together, and has not been paid for.

use judge::bureau::{Deal, Member, Token};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The step of the run that it belongs to.
    step: usize,
    /// What would pay for it, which says which intervention it is. `None` if there is no plan.
    pub currency: Option<Token>,
    pub members: Vec<Member>,
    pub cooked: Option<Deal>,
}

impl Plan {
    pub fn new(step: usize, currency: Token) -> Self {
        let currency = Some(currency);
        Self {
            step,
            currency,
            ..Self::default()
        }
    }

    /// This plan, unless the run has moved on from it.
    pub fn at(&self, step: usize) -> Self {
        if self.step == step {
            self.clone()
        } else {
            Self::default()
        }
    }

    pub fn members_needed(&self) -> usize {
        match self.currency {
            Some(Token::Budget) => 1,
            Some(Token::Staff) => 2,
            Some(Token::Intel) | None => 0,
        }
    }

    /// Picks a member or lets them go. One too many pushes out the earliest.
    pub fn toggle(&mut self, member: Member) {
        if self.members.contains(&member) {
            self.members.retain(|&other| other != member);
        } else {
            self.members.push(member);
        }
        if self.members.len() > self.members_needed() {
            self.members.remove(0);
        }
    }

    /// `None` until enough has been picked.
    pub fn deal(&self) -> Option<Deal> {
        match (self.currency?, &self.members[..]) {
            (Token::Budget, &[member]) => Some(Deal::Bribe(member)),
            (Token::Staff, &[one, other]) => Some(Deal::Audit(one, other)),
            (Token::Intel, _) => self.cooked,
            _ => None,
        }
    }
}
