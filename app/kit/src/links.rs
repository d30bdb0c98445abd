//! Links that would lead nowhere: to a server that is away, or to a file that cannot be saved.

use gloo::timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlAnchorElement, MouseEvent};

use crate::device::{files, network};
use crate::i18n::{Text, t, texts};
use crate::ui::{self, Dialog, dynamic};

texts! {
    NO_SERVER: "The server cannot be reached", "서버에 연결할 수 없어요";
    NO_SERVER_ADVICE: "Check the Wi-Fi, and that the computer with TableGame is on. Then try again.",
        "와이파이와 TableGame 컴퓨터가 켜져 있나요? 확인하고 다시 해 주세요.";
    NO_FILES: "Files cannot be saved here", "여기서는 파일을 저장할 수 없어요";
    NO_FILES_ADVICE: "Open TableGame in Safari or Chrome, and save it there. That browser cannot see \
        what only this app has, so first keep your own decks in the record book.",
        "Safari나 Chrome에서 TableGame을 열고 저장해 주세요. 이 앱에만 있는 것은 거기서 안 보이니, \
        직접 만든 카드는 먼저 기록장에 보관해 주세요.";
}

/// A page that is still here so long after a link was followed is staying.
const LEAVING_MS: u32 = 3_000;

#[derive(Clone, Copy, Default)]
pub struct Links {
    /// A title, and what to do.
    problem: RwSignal<Option<(Text, Text)>>,
    is_asking_server: StoredValue<bool>,
}

pub fn provide() {
    provide_context(Links::default());
}

pub fn use_links() -> Links {
    expect_context()
}

impl Links {
    /// Leaves for `address` with no way back. If the server is away, it stays and says nothing.
    pub fn replace_page(self, address: &str) {
        let address = address.to_owned();
        self.if_reachable(move || _ = window().location().replace(&address), None);
    }

    fn if_reachable(self, go: impl FnOnce() + 'static, otherwise: Option<(Text, Text)>) {
        if network::has_offline_copy() {
            return go();
        }
        if std::mem::replace(&mut *self.is_asking_server.write_value(), true) {
            return;
        }
        ui::set_root_attribute("data-hydrated", None);
        spawn_local(async move {
            if network::is_reachable().await {
                go();
                // The player may yet choose to stay.
                Timeout::new(LEAVING_MS, take_input_again).forget();
            } else {
                self.problem.set(otherwise);
                take_input_again();
            }
            self.is_asking_server.set_value(false);
        });
    }

    fn check(self, event: &Event) -> Option<()> {
        let link = event_target::<Element>(event).closest("a[href]").ok()??;
        let link: HtmlAnchorElement = link.dyn_into().ok()?;
        let click = event.dyn_ref::<MouseEvent>()?;
        let opens_a_tab = click.ctrl_key()
            || click.meta_key()
            || click.shift_key()
            || link.has_attribute("target");
        if crate::crash::has_crashed() {
            return None;
        }
        if link.has_attribute("download") {
            if !files::can_download() {
                event.prevent_default();
                self.problem.set(Some((NO_FILES, NO_FILES_ADVICE)));
            }
        } else if may_meet_browsers_error() && !opens_a_tab && leads_to_own_page(&link) {
            event.prevent_default();
            let go = move || _ = window().location().assign(&link.href());
            self.if_reachable(go, Some((NO_SERVER, NO_SERVER_ADVICE)));
        }
        Some(())
    }
}

/// Plain http, as on home Wi-Fi, never has a service worker to show a page of ours instead.
/// Elsewhere one is soon there, so a link asks the server first only after a sign of trouble.
fn may_meet_browsers_error() -> bool {
    !window().is_secure_context() || (network::is_in_doubt() && !network::has_offline_copy())
}

fn take_input_again() {
    let is_working = !crate::crash::has_crashed();
    ui::set_root_attribute("data-hydrated", is_working.then_some(""));
}

/// The rest lead to another site, or to a place on this page.
fn leads_to_own_page(link: &HtmlAnchorElement) -> bool {
    let written = link.get_attribute("href").unwrap_or_default();
    let is_on_this_page =
        !link.hash().is_empty() && Ok(link.pathname()) == window().location().pathname();
    written.is_empty() || (written.starts_with('/') && !is_on_this_page)
}

/// Checks every link of the page as it is followed, and says why one cannot be.
#[component]
pub(crate) fn LinkProblems() -> impl IntoView {
    let links = use_links();
    ui::on_mount(move || {
        [
            ui::listen(&window(), "click", move |event| _ = links.check(event)),
            // The Back button may bring this very page back, just as it was when it left.
            ui::listen(&window(), "pageshow", |_| take_input_again()),
        ]
    });
    let on_close = Callback::new(move |()| links.problem.set(None));
    let dialog = move |(title, advice)| {
        view! {
            <Dialog title class="question" on_close>
                <p role="alert">{t(advice)}</p>
            </Dialog>
        }
    };
    dynamic(move || links.problem.get().map(dialog))
}
