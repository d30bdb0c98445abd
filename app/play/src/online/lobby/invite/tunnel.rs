//! What this page knows of the server's tunnel.

use kit::device::network::post;
use kit::device::{self, sleep};
use kit::i18n::Text;
use kit::tunnel::{self, Report, TunnelState};
use kit::ui;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::online::link;

const ASK_EVERY_MS: u32 = 3_000;
const WHILE_OPENING_MS: u32 = 700;

#[derive(Clone, Copy, Default)]
pub struct Tunnel {
    report: RwSignal<Report>,
    /// Counts the requests, so that a slow answer cannot undo a later one.
    requests: StoredValue<u32>,
    pub(super) is_online: Signal<bool>,
    /// What a link lets its holder do, if that is not to enter a room.
    pub(super) promise: Option<Text>,
}

impl Tunnel {
    /// Follows the tunnel for as long as the caller is on the page, and tells its children.
    pub fn provide(is_online: Signal<bool>, promise: Option<Text>) {
        let tunnel = Self {
            is_online,
            promise,
            ..Self::default()
        };
        provide_context(tunnel);
        ui::on_mount(move || spawn_local(tunnel.keep_asking()));
    }

    pub(super) fn provided() -> Self {
        use_context().unwrap_or_default()
    }

    pub(super) fn report(self) -> Report {
        self.report.get()
    }

    pub(super) fn state(self) -> TunnelState {
        self.report().state
    }

    /// `None` if the server did not answer.
    pub(super) async fn open(self) -> Option<Report> {
        self.ask(tunnel::OPEN).await
    }

    pub(super) fn close(self) {
        spawn_local(async move {
            self.ask(tunnel::CLOSE).await;
        });
    }

    async fn keep_asking(self) {
        // A far guest's link is the page's own address, which never changes.
        while !tunnel::is_far_away() && !self.report.is_disposed() {
            if self.is_online.get_untracked() && !device::is_hidden() {
                self.ask(tunnel::REPORT).await;
            }
            match self.report.try_get_untracked().map(|report| report.state) {
                None | Some(TunnelState::NotNeeded) => return,
                Some(TunnelState::Opening) => sleep(WHILE_OPENING_MS).await,
                Some(_) => sleep(ASK_EVERY_MS).await,
            }
        }
    }

    async fn ask(self, path: &str) -> Option<Report> {
        let number = self.requests.try_get_value()? + 1;
        self.requests.set_value(number);
        let report: Report = link::read(post(path, "{}").await).await?.ok()?;
        if self.requests.try_get_value()? == number && self.report.get_untracked() != report {
            self.report.set(report);
        }
        Some(report)
    }
}
