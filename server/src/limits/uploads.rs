//! How much each address may put into the record books.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::{FromRef, FromRequestParts};
use axum::http::request::Parts;
use tokio::time::Instant;

use super::{ClientAddress, Limits};
use crate::sync::lock;

const DAY: Duration = Duration::from_hours(24);

#[derive(Clone)]
pub struct Uploads {
    bytes_a_day: f64,
    /// When each address will have its whole quota again.
    restored_at: Arc<Mutex<HashMap<ClientAddress, Instant>>>,
}

impl Uploads {
    pub fn new(megabytes_a_day: u32) -> Self {
        Self {
            bytes_a_day: f64::from(megabytes_a_day) * 1e6,
            restored_at: Arc::default(),
        }
    }

    fn of(&self, address: ClientAddress) -> UploadQuota {
        let uploads = self.clone();
        UploadQuota { uploads, address }
    }
}

/// One address's day of uploads. It may be used all at once, and comes back evenly over a day.
#[derive(Clone)]
pub struct UploadQuota {
    uploads: Uploads,
    address: ClientAddress,
}

impl<S: Sync> FromRequestParts<S> for UploadQuota
where
    Limits: FromRef<S>,
    Uploads: FromRef<S>,
{
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, state: &S) -> Result<Self, Infallible> {
        let Ok(address) = ClientAddress::from_request_parts(request, state).await;
        Ok(Uploads::from_ref(state).of(address))
    }
}

impl UploadQuota {
    /// What any upload counts as at least, since a game's rows take more room than its text.
    pub const MIN_BYTES: usize = 16_000;

    /// Counts the bytes if they fit. If not, it says how long until they would.
    pub fn take(&self, bytes: usize) -> Result<(), Duration> {
        self.with_used(|used| {
            let after = *used + self.cost(bytes);
            if after > DAY {
                return Err(after.saturating_sub(DAY));
            }
            *used = after;
            Ok(())
        })
    }

    /// Counts bytes that are kept whether they fit or not.
    pub fn overdraw(&self, bytes: usize) {
        self.with_used(|used| *used += self.cost(bytes));
    }

    /// Refunds bytes that were taken, and then not kept.
    pub fn give_back(&self, bytes: usize) {
        self.with_used(|used| *used = used.saturating_sub(self.cost(bytes)));
    }

    pub fn is_spent(&self) -> bool {
        self.with_used(|used| *used + self.cost(Self::MIN_BYTES) > DAY)
    }

    /// What has been used is measured by how long it takes to come back.
    fn with_used<T>(&self, change: impl FnOnce(&mut Duration) -> T) -> T {
        let (now, mut restored_at) = (Instant::now(), lock(&self.uploads.restored_at));
        // Just before it would grow, so that the sweeps cost little for each upload.
        if restored_at.len() == restored_at.capacity() {
            restored_at.retain(|_, at| *at > now);
        }
        let at = restored_at.entry(self.address).or_insert(now);
        let mut used = at.saturating_duration_since(now);
        let outcome = change(&mut used);
        *at = now + used;
        outcome
    }

    fn cost(&self, bytes: usize) -> Duration {
        DAY.mul_f64(f64::from(bytes.try_into().unwrap_or(u32::MAX)) / self.uploads.bytes_a_day)
    }
}

/// An upload that is still arriving. It counts against its quota, until it is dropped unfinished.
pub struct PendingUpload<'a> {
    quota: &'a UploadQuota,
    bytes: usize,
}

impl<'a> PendingUpload<'a> {
    pub fn begin(quota: &'a UploadQuota) -> Option<Self> {
        quota.take(UploadQuota::MIN_BYTES).ok()?;
        Some(Self { quota, bytes: 0 })
    }

    /// Counts more bytes, or gives `None` if they do not fit.
    pub fn with(mut self, bytes: usize) -> Option<Self> {
        self.quota.take(bytes).ok()?;
        self.bytes += bytes;
        Some(self)
    }

    /// Keeps the upload's bytes counted, and says how many there were.
    pub fn finish(mut self) -> usize {
        std::mem::take(&mut self.bytes)
    }
}

impl Drop for PendingUpload<'_> {
    fn drop(&mut self) {
        self.quota.give_back(self.bytes);
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    fn address(last: u8) -> ClientAddress {
        IpAddr::from([192, 0, 2, last]).into()
    }

    #[tokio::test(start_paused = true)]
    async fn a_quota_is_an_addresss_own_and_comes_back_over_a_day() {
        let uploads = Uploads::new(4);
        let take = |last, bytes| uploads.of(address(last)).take(bytes);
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

    #[tokio::test(start_paused = true)]
    async fn a_debt_is_paid_off_before_anything_more_fits() {
        let quota = Uploads::new(4).of(address(1));
        quota.overdraw(6_000_000);
        assert!(quota.is_spent());
        assert_eq!(quota.take(1_000_000), Err(DAY / 4 * 3));
        tokio::time::advance(DAY / 4 * 3).await;
        assert!(!quota.is_spent());
    }

    #[tokio::test(start_paused = true)]
    async fn an_upload_counts_while_it_arrives_and_afterwards_only_if_it_was_finished() {
        let quota = Uploads::new(1).of(address(1));
        let arrive = || PendingUpload::begin(&quota)?.with(600_000);
        let first = arrive().unwrap();
        assert!(arrive().is_none());
        drop(first);
        assert_eq!(arrive().unwrap().finish(), 600_000);
        assert!(arrive().is_none());
    }
}
