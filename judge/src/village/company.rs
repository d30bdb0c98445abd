//! The other players in the village, as this device has heard of them. None of it is saved.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::body::Body;
use super::space::{Point, Position, TILE};
use super::{Building, Clock, DOOR_MAT, Errand, Home, Notice, Target, VillagerId, World, map};

pub const MOST_PLAYERS: usize = 8;
/// Clocks that are no more steps apart than this are left alone, since messages take time.
const CLOCK_SLACK: u32 = 10;
/// A friend who is more steps' walk behind their latest footstep than this hurries to catch up.
const MOST_LAG: i64 = 14;
const LONGEST_TRAIL: usize = 20;
/// Anyone who seems to have gone further at once is simply put there.
const LONGEST_STRIDE: i32 = 8 * TILE;

/// It follows from the player's first account, so it is the same after a reload or a restart.
pub type PlayerId = u32;

/// Who a player is, as the others see them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: PlayerId,
    pub name: Option<String>,
    pub mascot: u8,
    pub scarf: u8,
    pub is_resident: bool,
}

/// Where a player is, and what they are doing there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Footstep {
    pub position: Position,
    /// In thousandths of a tile a step.
    pub pace: u16,
    pub talking_to: Option<VillagerId>,
    /// Every player's room is behind the same door. This says whose they are in.
    pub host: Option<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Friend {
    pub member: Member,
    pub body: Body,
    pub home: Home,
    /// The footstep that they are walking to, or have reached. `None` until one has been heard.
    footstep: Option<Footstep>,
    /// Those that come after it.
    trail: VecDeque<Footstep>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Company {
    own: PlayerId,
    friends: Vec<Friend>,
    /// The friend whose room is behind the door of home. `None` for the player's own.
    pub host: Option<PlayerId>,
    /// How fast the player last walked.
    pub pace: u16,
    /// Whether the shared clock was last heard to be well behind this device's.
    was_ahead: bool,
}

impl Friend {
    pub fn talking_to(&self) -> Option<VillagerId> {
        self.footstep?.talking_to
    }

    /// Walks along the trail at the friend's own pace, so that uneven messages do not show.
    fn walk(&mut self) -> Option<()> {
        // Someone who sets off has no pace until their next footstep.
        let next_pace = self.trail.front().map_or(0, |next| next.pace);
        let mut distance = i32::from(self.footstep?.pace.max(next_pace)).max(TILE / 10);
        let latest = self.trail.back().or(self.footstep.as_ref())?.position;
        let behind = self.body.position.squared_distance(latest).unwrap_or(0);
        if behind.isqrt() > MOST_LAG * i64::from(distance) || self.trail.len() > LONGEST_TRAIL / 2 {
            distance *= 2;
        }
        loop {
            let next = self.footstep?.position;
            if !self.body.position.is_within(LONGEST_STRIDE, next) {
                self.body.position = next;
            }
            distance = self.body.walk_towards(next.point, distance)?;
            self.footstep = Some(self.trail.pop_front()?);
        }
    }
}

impl Company {
    fn friend(&self, id: PlayerId) -> Option<&Friend> {
        self.friends.iter().find(|friend| friend.member.id == id)
    }

    pub fn home_or<'a>(&'a self, own: &'a Home) -> &'a Home {
        let host = self.host.and_then(|id| self.friend(id));
        host.map_or(own, |host| &host.home)
    }

    /// Where someone stands who is talking to this villager.
    pub fn partner_of(&self, villager: VillagerId) -> Option<Position> {
        let mut friends = self.friends.iter();
        let partner = friends.find(|friend| friend.talking_to() == Some(villager))?;
        Some(partner.body.position)
    }
}

impl World {
    pub fn friends(&self) -> &[Friend] {
        &self.company.friends
    }

    pub fn friend(&self, id: PlayerId) -> Option<&Friend> {
        self.company.friend(id)
    }

    /// Those who have said where they are.
    pub fn placed_friends(&self) -> impl Iterator<Item = &Friend> {
        let friends = self.company.friends.iter();
        friends.filter(|friend| friend.footstep.is_some())
    }

    /// Those who are outdoors with the player, or in the same room.
    pub fn friends_in_sight(&self) -> impl Iterator<Item = &Friend> {
        self.placed_friends().filter(|friend| {
            friend.body.position.room == self.player.body.position.room
                && self.door_to(friend).is_none()
        })
    }

    /// Whose room the player must go into to reach a friend, unless they are in it already.
    fn door_to(&self, friend: &Friend) -> Option<PlayerId> {
        let is_home = friend.body.position.room == Some(Building::Home);
        let theirs = friend.footstep?.host.filter(|_| is_home);
        theirs.filter(|_| theirs != self.footstep().host)
    }

    /// The furniture and the stickers behind the door of home.
    pub fn home(&self) -> &Home {
        self.company.home_or(&self.player.home)
    }

    /// The friend whose room the player is in.
    pub fn host(&self) -> Option<&Friend> {
        let is_home = self.player.body.position.room == Some(Building::Home);
        self.friend(self.company.host.filter(|_| is_home)?)
    }

    pub fn is_in_own_room(&self) -> bool {
        self.player.body.position.room == Some(Building::Home) && self.company.host.is_none()
    }

    /// What the others are to be told.
    pub fn footstep(&self) -> Footstep {
        let (position, company) = (self.player.body.position, &self.company);
        let is_home = position.room == Some(Building::Home);
        Footstep {
            position,
            pace: company.pace,
            talking_to: self.player.talking_to,
            host: is_home.then_some(company.host.unwrap_or(company.own)),
        }
    }

    /// `members` may include the player, whose id is `own`.
    pub fn set_company(&mut self, own: PlayerId, members: &[Member]) {
        let mut known = std::mem::take(&mut self.company.friends);
        for member in members.iter().filter(|member| member.id != own) {
            let place = known.iter().position(|one| one.member.id == member.id);
            let mut friend = place.map_or_else(
                || Friend {
                    member: Member::default(),
                    body: Body::at(map::GATE.outdoors()),
                    home: Home::default(),
                    footstep: None,
                    trail: VecDeque::new(),
                },
                |place| known.swap_remove(place),
            );
            friend.member = member.clone();
            self.company.friends.push(friend);
        }
        self.company.own = own;
        if self
            .company
            .host
            .is_some_and(|id| self.friend(id).is_none())
        {
            self.company.host = None;
            if self.player.body.position.room == Some(Building::Home) {
                self.player.body.pass_door(Position::default());
            }
        }
    }

    fn friend_mut(&mut self, id: PlayerId) -> Option<&mut Friend> {
        let mut friends = self.company.friends.iter_mut();
        friends.find(|friend| friend.member.id == id)
    }

    /// One that is off the map is ignored.
    pub fn hear_footstep(&mut self, id: PlayerId, footstep: Footstep) -> Option<()> {
        let Point(x, y) = footstep.position.point;
        let is_on_map = |length, tiles| (0..i32::from(tiles) * TILE).contains(&length);
        let is_sound = is_on_map(x, map::WIDTH) && is_on_map(y, map::HEIGHT);
        let friend = self.friend_mut(id).filter(|_| is_sound)?;
        if friend.footstep.is_none() || friend.trail.len() >= LONGEST_TRAIL {
            friend.trail.clear();
            (friend.body.position, friend.footstep) = (footstep.position, Some(footstep));
        } else {
            friend.trail.push_back(footstep);
        }
        Some(())
    }

    /// See [`Home::pieces`].
    pub fn hear_of_home(&mut self, id: PlayerId, piece: Home) -> Option<()> {
        self.friend_mut(id)?.home.take_in(piece);
        // The host may have stood something on the player.
        let (Position { room, point }, terrain) = (self.player.body.position, self.terrain());
        if !terrain.is_free(room, point.tile()) {
            self.player.body = Body::at(terrain.nearest_free(room, point)?.within(room));
        }
        Some(())
    }

    /// Follows the clock that a village shares.
    pub fn keep_time(&mut self, shared: Clock) {
        let own = self.village.clock;
        let is_same_village = shared.key == own.key;
        let is_ahead = is_same_village && own.steps.saturating_sub(shared.steps) > CLOCK_SLACK;
        // One message that is late must not turn the clock back.
        let may_be_late = !std::mem::replace(&mut self.company.was_ahead, is_ahead) && is_ahead;
        if may_be_late {
            return;
        }
        self.company.was_ahead = false;
        if is_same_village && shared.steps.abs_diff(own.steps) <= CLOCK_SLACK {
            self.village.clock = shared.at(own.steps);
        } else {
            self.village.clock = shared;
            self.begin_seasons();
        }
    }

    pub(super) fn move_friends(&mut self) {
        for friend in &mut self.company.friends {
            friend.walk();
        }
    }

    /// The friend themselves, or else the door of the home that they are behind.
    pub(super) fn position_of_friend(&self, id: PlayerId) -> Option<Position> {
        let friend = self.friend(id).filter(|friend| friend.footstep.is_some())?;
        let door = |_| Building::Home.doorstep().outdoors();
        Some(self.door_to(friend).map_or(friend.body.position, door))
    }

    pub(super) fn meet_friend(&mut self, id: PlayerId) -> Option<()> {
        let friend = self.friend(id)?;
        let there = friend.body.position.point;
        if let Some(host) = self.door_to(friend) {
            if host != self.company.own {
                self.friend(host)?;
            }
            self.enter_home(Some(host));
            self.set_errand(Some(Errand::Go(Target::Friend(id))));
        } else {
            self.player.body.face(there);
            self.notices.push(Notice::ReachedFriend(id));
        }
        Some(())
    }

    /// Left to itself, the door leads a resident to their own room, and a visitor to a resident's.
    pub(super) fn enter_home(&mut self, host: Option<PlayerId>) {
        let members = self.friends().iter().map(|friend| &friend.member);
        let mut hosts = members.filter(|member| match host {
            Some(host) => member.id == host,
            None => member.is_resident && self.is_visitor(),
        });
        self.company.host = hosts.next().map(|member| member.id);
        let inside = DOOR_MAT.within(Some(Building::Home));
        self.player.body.pass_door(inside);
    }
}
