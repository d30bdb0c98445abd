use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route, Router};
use leptos_router::path;

use crate::about::About;
use crate::check::Check;
use crate::halli::HalliPage;
use crate::menu::Menu;
use crate::page::NotFound;
use crate::settings::SettingsOverlay;
use crate::{i18n, outbox, settings};

#[component]
pub fn App() -> impl IntoView {
    leptos_meta::provide_meta_context();
    i18n::provide();
    settings::provide();
    outbox::provide();
    view! {
        <Router>
            <FlatRoutes fallback=NotFound>
                <Route path=path!("/") view=Menu />
                <Route path=path!("/halli") view=HalliPage />
                <Route path=path!("/check") view=Check />
                <Route path=path!("/about") view=About />
            </FlatRoutes>
            <SettingsOverlay />
        </Router>
    }
}
