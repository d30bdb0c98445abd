use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route, Router};
use leptos_router::{Lazy, LazyRoute, path};

use crate::about::About;
use crate::check::Check;
use crate::device::network;
use crate::menu::Menu;
use crate::page::NotFound;
use crate::settings::SettingsOverlay;
use crate::{halli, i18n, outbox, settings, ui};

/// Declares a route whose code is a chunk of its own. Only a `split` build has chunks: in any
/// other, a lazy route would wait for ever for a file that does not exist.
macro_rules! game_route {
    ($route:ident, $page:path) => {
        struct $route;

        #[cfg(feature = "split")]
        #[leptos_router::lazy_route]
        impl LazyRoute for $route {
            fn data() -> Self {
                Self
            }

            fn view(_this: Self) -> AnyView {
                $page().into_any()
            }
        }

        #[cfg(not(feature = "split"))]
        impl LazyRoute for $route {
            fn data() -> Self {
                Self
            }

            async fn view(_this: Self) -> AnyView {
                $page().into_any()
            }

            async fn preload() {}
        }
    };
}

game_route!(HalliRoute, halli::HalliPage);

#[component]
pub fn App() -> impl IntoView {
    #[cfg(feature = "ssr")]
    leptos_meta::provide_meta_context();
    i18n::provide();
    settings::provide();
    outbox::provide();
    ui::on_mount(network::prepare_for_offline);
    view! {
        <Router>
            <FlatRoutes fallback=NotFound>
                <Route path=path!("/") view=Menu />
                <Route path=path!("/halli") view={Lazy::<HalliRoute>::new()} />
                <Route path=path!("/check") view=Check />
                <Route path=path!("/about") view=About />
            </FlatRoutes>
            <SettingsOverlay />
        </Router>
    }
}
