//! The HTML document round the app.

use leptos::prelude::*;
use leptos_meta::MetaTags;

use crate::{App, i18n};

pub fn shell(options: LeptosOptions) -> impl IntoView {
    let lang = i18n::request::negotiate();
    provide_context(lang);
    view! {
        <!DOCTYPE html>
        <html lang=lang.code()>
            <head>
                <meta charset="utf-8" />
                <meta
                    name="viewport"
                    content="width=device-width, initial-scale=1, viewport-fit=cover"
                />
                <meta name="theme-color" content="#fff6e9" />
                <meta name="mobile-web-app-capable" content="yes" />
                <link rel="stylesheet" id="leptos" href="/pkg/tablegame.css" />
                <link rel="icon" href="/icons/app.svg" r#type="image/svg+xml" />
                <link rel="apple-touch-icon" href="/icons/app-180.png" />
                <link rel="manifest" href="/manifest.webmanifest" />
                <AutoReload options=options.clone() />
                <HydrationScripts options />
                <MetaTags />
            </head>
            <body>
                <App />
            </body>
        </html>
    }
}
