//! How much each address may put into the record books.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::Instant;

use super::Address;
use crate::lock;

const DAY: Duration = Duration::from_hours(24);

/// An address may use its day's share all at once. The share comes back evenly over a day.
#[derive(Clone)]
pub struct Uploads {
    bytes_a_day: f64,
    /// When each address will have its whole share again.
    restored_at: Arc<Mutex<HashMap<Address, Instant>>>,
}

impl Uploads {
    /// What any upload counts as at least, since a game's rows take more room than its text.
    pub const LEAST: usize = 16_000;

    pub fn new(megabytes_a_day: u32) -> Self {
        Self {
            bytes_a_day: f64::from(megabytes_a_day) * 1e6,
            restored_at: Arc::default(),
        }
    }

    /// Counts the bytes if they fit. If not, it says how long until they would.
    pub fn take(&self, address: Address, bytes: usize) -> Result<(), Duration> {
        let (now, mut restored_at) = (Instant::now(), lock(&self.restored_at));
        // Just before it would grow, so that the sweeps cost little for each upload.
        if restored_at.len() == restored_at.capacity() {
            restored_at.retain(|_, at| *at > now);
        }
        let at = restored_at.entry(address).or_insert(now);
        let owed = at.saturating_duration_since(now) + self.cost(bytes);
        if let Some(wait) = owed.checked_sub(DAY).filter(|wait| !wait.is_zero()) {
            return Err(wait);
        }
        *at = now + owed;
        Ok(())
    }

    /// For bytes that were taken, and then not kept.
    pub fn give_back(&self, address: Address, bytes: usize) {
        if let Some(at) = lock(&self.restored_at).get_mut(&address) {
            *at = at.checked_sub(self.cost(bytes)).unwrap_or(*at);
        }
    }

    fn cost(&self, bytes: usize) -> Duration {
        DAY.mul_f64(f64::from(bytes.try_into().unwrap_or(u32::MAX)) / self.bytes_a_day)
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_share_is_an_addresss_own_and_comes_back_over_a_day() {
        let uploads = Uploads::new(4);
        let take = |last, bytes| uploads.take(IpAddr::from([192, 0, 2, last]).into(), bytes);
        assert_eq!(take(1, 3_000_000), Ok(()));
        assert_eq!(take(1, 2_000_000), Err(DAY / 4));
        assert_eq!(take(2, 4_000_000), Ok(()));

        tokio::time::advance(DAY / 4).await;
        assert_eq!(take(1, 2_000_000), Ok(()));
        assert!(take(1, 1).is_err());
        // It is not saved up beyond one day's.
        tokio::time::advance(DAY * 9).await;
        assert_eq!(take(1, 5_000_000), Err(DAY / 4));
    }
}
