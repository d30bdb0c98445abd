//! The player's own room: its furniture, and the stickers on its walls.

use serde::{Deserialize, Serialize};

use super::places::{DOOR_MAT, ROOM_SIZE};
use super::space::{TILE, Tile};
use super::world::MOST_TABLE_STICKERS;
use super::{Furniture, Sticker, World};

/// How far from the corner a sticker's middle may be, and how high.
const ALONG: (i32, i32) = (600, 7_400);
const HEIGHTS: (i32, i32) = (700, 3_200);
const LONGEST_STICKER_ID: usize = 40;
/// So many fit in one request.
const STICKERS_A_PIECE: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Home {
    pub furniture: Vec<Piece>,
    /// Each as `GAME-ID`. A later one covers an earlier one.
    pub stickers: Vec<(String, WallSpot)>,
    pub is_decorated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub kind: Furniture,
    /// `None` while it is put away.
    pub tile: Option<Tile>,
    pub is_flipped: bool,
}

/// The distance from the far corner, which is negative on the left wall, and the height.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WallSpot(pub i32, pub i32);

/// Something that the player can arrange.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ornament {
    Furniture(Furniture),
    Sticker(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// Puts it wherever there is room.
    BringOut(Ornament),
    PutAway(Ornament),
    Stand(Furniture, Tile),
    Flip(Furniture),
    Stick(String, WallSpot),
}

impl Home {
    pub(super) fn furnished() -> Self {
        let pieces = [
            (Furniture::Bed, Tile(1, 1)),
            (Furniture::Table, Tile(5, 3)),
            (Furniture::Cushion, Tile(2, 5)),
        ];
        let piece = |(kind, tile)| Piece {
            kind,
            tile: Some(tile),
            is_flipped: false,
        };
        Self {
            furniture: pieces.map(piece).into(),
            ..Self::default()
        }
    }

    /// The room in parts that are small enough to send: the furniture, and then the stickers.
    pub fn pieces(&self) -> Vec<Self> {
        let first = Self {
            furniture: self.furniture.clone(),
            ..Self::default()
        };
        let later = self.stickers.chunks(STICKERS_A_PIECE).map(|some| Self {
            stickers: some.to_vec(),
            ..Self::default()
        });
        [first].into_iter().chain(later).collect()
    }

    /// Adds one of a stranger's [`pieces`](Self::pieces). One that has no stickers begins the room
    /// afresh.
    pub fn take_in(&mut self, mut piece: Self) {
        piece.furniture.truncate(Furniture::ALL.len());
        if piece.stickers.is_empty() {
            *self = piece;
        } else {
            piece
                .stickers
                .retain(|(id, _)| id.len() <= LONGEST_STICKER_ID);
            self.stickers.append(&mut piece.stickers);
            self.stickers
                .truncate(MOST_TABLE_STICKERS + Sticker::ALL.len());
        }
    }

    pub fn piece(&self, kind: Furniture) -> Option<Piece> {
        self.furniture.iter().copied().find(|one| one.kind == kind)
    }

    pub fn piece_at(&self, tile: Tile) -> Option<Piece> {
        let mut pieces = self.furniture.iter().copied();
        pieces.find(|piece| piece.tile == Some(tile))
    }

    pub fn spot_of(&self, sticker: &str) -> Option<WallSpot> {
        let found = self.stickers.iter().find(|(id, _)| id == sticker);
        found.map(|&(_, spot)| spot)
    }

    /// Says whether it is new.
    pub(super) fn receive(&mut self, kind: Furniture) -> bool {
        let is_new = self.piece(kind).is_none();
        self.furniture.extend(is_new.then_some(Piece {
            kind,
            tile: None,
            is_flipped: false,
        }));
        is_new
    }

    fn piece_mut(&mut self, kind: Furniture) -> Option<&mut Piece> {
        self.furniture.iter_mut().find(|piece| piece.kind == kind)
    }

    /// The spot that is farthest from every other sticker.
    fn barest_spot(&self) -> Option<WallSpot> {
        let columns = [3, -3, 5, -5, 2, -2, 4, -4, 6, -6, 7, -7, 1, -1];
        let spots = [2_400, 1_400]
            .into_iter()
            .flat_map(|height| columns.map(|column| WallSpot(column * TILE, height)));
        let crowding = |spot: &WallSpot| {
            let is_near = |(_, other): &&(String, WallSpot)| {
                spot.0.abs_diff(other.0) < 900 && spot.1.abs_diff(other.1) < 900
            };
            self.stickers.iter().filter(is_near).count()
        };
        spots.min_by_key(crowding)
    }
}

impl World {
    /// Every sticker that the player may put up, as `GAME-ID`.
    pub fn owned_stickers(&self) -> impl Iterator<Item = String> {
        let own = self.player.stickers.iter().map(|sticker| sticker.full_id());
        own.chain(self.player.table_stickers.iter().cloned())
    }

    fn has_floor_space(&self, tile: Tile) -> bool {
        [tile.0, tile.1]
            .iter()
            .all(|at| (0..ROOM_SIZE).contains(at))
            && tile != DOOR_MAT
            && tile != self.player.body.position.point.tile()
            && self.player.home.piece_at(tile).is_none()
    }

    pub(super) fn arrange(&mut self, arrangement: Arrangement) -> Option<()> {
        if !self.is_in_own_room() {
            return None;
        }
        match arrangement {
            Arrangement::BringOut(Ornament::Furniture(kind)) => {
                // Along the back walls first, and with gaps, so that each can be seen.
                let tiles = (0..ROOM_SIZE * ROOM_SIZE)
                    .map(|place| Tile(place % ROOM_SIZE, place / ROOM_SIZE));
                let free = tiles.filter(|&tile| self.has_floor_space(tile));
                let rank = |tile: &Tile| (tile.0 % 2 + tile.1 % 2 < 2, tile.0.min(tile.1));
                return self.arrange(Arrangement::Stand(kind, free.min_by_key(rank)?));
            }
            Arrangement::BringOut(Ornament::Sticker(id)) => {
                return self.arrange(Arrangement::Stick(id, self.player.home.barest_spot()?));
            }
            Arrangement::PutAway(Ornament::Furniture(kind)) => {
                self.player.home.piece_mut(kind)?.tile = None;
            }
            Arrangement::PutAway(Ornament::Sticker(id)) => {
                self.player.home.stickers.retain(|(own, _)| *own != id);
            }
            Arrangement::Stand(kind, tile) => {
                let tile = Some(tile).filter(|&tile| self.has_floor_space(tile))?;
                self.player.home.piece_mut(kind)?.tile = Some(tile);
            }
            Arrangement::Flip(kind) => self.player.home.piece_mut(kind)?.is_flipped ^= true,
            Arrangement::Stick(id, WallSpot(along, height)) => {
                let is_up = self.player.home.spot_of(&id).is_some();
                let id =
                    Some(id).filter(|id| is_up || self.owned_stickers().any(|own| own == *id))?;
                let side = if along < 0 { -1 } else { 1 };
                let along = side * along.saturating_abs().clamp(ALONG.0, ALONG.1);
                let stickers = &mut self.player.home.stickers;
                stickers.retain(|(own, _)| *own != id);
                stickers.push((id, WallSpot(along, height.clamp(HEIGHTS.0, HEIGHTS.1))));
            }
        }
        self.player.home.is_decorated = true;
        self.set_errand(None);
        Some(())
    }
}
