//! The HTML document round a page.

use axum::http::HeaderValue;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY};
use kit::crash::CrashScreen;
use kit::i18n;
use kit::start_up::{LastIsland, NotStarted, provide_contexts};
use kit::ui::erased;
use leptos::prelude::*;
use leptos_axum::ResponseOptions;
use leptos_meta::MetaTags;
use room::village::chat::TURNSTILE;

use crate::routes::Content;

/// What a document needs to know about the request for it.
#[derive(Clone)]
pub struct Visit {
    /// It came through the tunnel, so the page offers nothing that only works at home.
    pub is_far: bool,
    pub has_turnstile: bool,
    pub preview: Option<Preview>,
}

/// What a messenger shows for a room's link. It names nobody, since messengers keep it.
#[derive(Clone)]
pub struct Preview {
    pub origin: String,
    pub path: String,
}

/// `build` names the folder `/b/BUILD` that has this build's files. A development server has none,
/// and has every page's code in one file.
pub fn shell(
    build: Option<&'static str>,
    Content { files, draw }: &Content,
    visit: &Visit,
) -> AnyView {
    let scripts = match build {
        Some(_) => format!("pkg/{}", files.bundle),
        None => "pkg".to_owned(),
    };
    let (sheet, page) = (files.sheet_path(), draw.clone());
    let options = LeptosOptions::builder()
        .output_name("tablegame")
        .site_pkg_dir(scripts)
        .build();
    let lang = i18n::request::negotiate();
    provide_context(lang);
    leptos_meta::provide_meta_context();
    provide_contexts();
    set_headers(visit.has_turnstile && files.owner == judge::village::ID);
    let root = build.map(|build| format!("/b/{build}")).unwrap_or_default();
    provide_context(play::FileRoot(root.clone()));
    // A tunnel's address does not last, so it is no use on a home screen.
    let manifest =
        (!visit.is_far).then(|| view! { <link rel="manifest" href="/manifest.webmanifest" /> });
    let preview = visit.preview.as_ref().map(open_graph);
    view! {
        <!DOCTYPE html>
        // Translating a page replaces its text, which then no longer follows the game.
        <html lang=lang.code() translate="no" data-build=build data-far=visit.is_far>
            <head>
                <meta charset="utf-8" />
                <meta
                    name="viewport"
                    content="width=device-width, initial-scale=1, viewport-fit=cover"
                />
                <meta name="color-scheme" content="light dark" />
                <meta name="google" content="notranslate" />
                <meta name="format-detection" content="telephone=no" />
                <meta name="theme-color" content="#232046" media="(prefers-color-scheme: dark)" />
                <meta name="theme-color" content="#fff6e9" />
                <meta name="mobile-web-app-capable" content="yes" />
                <script nonce=use_nonce() inner_html=kit::settings::EARLY_SCRIPT></script>
                <link rel="stylesheet" id="leptos" href=format!("{root}/{sheet}") />
                <link rel="icon" href=format!("{root}/icons/app.svg") r#type="image/svg+xml" />
                <link rel="apple-touch-icon" href=format!("{root}/icons/app-180.png") />
                {manifest}
                {preview}
                <AutoReload options=options.clone() />
                <HydrationScripts options root=root.clone() islands=true />
                <MetaTags />
            </head>
            <body>
                {page()}
                {gallery_key()}
                <LastIsland />
                <CrashScreen lang />
                <NotStarted />
            </body>
        </html>
    }
    .into_any()
}

/// In both languages, since a messenger does not say who will read it.
fn open_graph(Preview { origin, path }: &Preview) -> Vec<AnyView> {
    let (url, picture) = (format!("{origin}{path}"), format!("{origin}/preview.png"));
    let tags = [
        ("og:type", "website"),
        ("og:site_name", "TableGame"),
        ("og:title", "같이 놀아요! Come and play!"),
        (
            "og:description",
            "누르면 게임 방으로 들어와요. Tap to join the game.",
        ),
        ("og:url", &url),
        ("og:image", &picture),
        ("og:image:type", "image/png"),
        ("og:image:width", "1200"),
        ("og:image:height", "600"),
    ];
    erased(tags.map(|(property, content)| {
        let tag = leptos::html::meta().attr("property", property);
        tag.content(content.to_owned())
    }))
}

fn gallery_key() -> impl IntoView {
    #[cfg(feature = "gallery")]
    crate::gallery::GalleryKey()
}

fn set_headers(has_turnstile: bool) {
    let Some((response, nonce)) = use_context::<ResponseOptions>().zip(use_nonce()) else {
        return;
    };
    // `cargo leptos watch` reloads the page through a socket on another port.
    let is_watching = std::env::var_os("LEPTOS_WATCH").is_some();
    let reloader = if is_watching { " ws:" } else { "" };
    let (script, frame) = if has_turnstile {
        (format!(" {TURNSTILE}"), format!("; frame-src {TURNSTILE}"))
    } else {
        Default::default()
    };
    // The table is laid out through `style` attributes, which a nonce cannot cover.
    let policy = format!(
        "default-src 'self'; script-src 'self' 'nonce-{nonce}' 'wasm-unsafe-eval'{script}; \
         style-src 'self' 'unsafe-inline'; img-src 'self' data:; media-src blob:; \
         connect-src 'self'{reloader}; object-src 'none'; base-uri 'none'; form-action 'self'; \
         frame-ancestors 'none'{frame}"
    );
    if let Ok(policy) = policy.parse() {
        response.insert_header(CONTENT_SECURITY_POLICY, policy);
    }
    // A page names its build's files, so a stale one would ask for files that have gone.
    response.insert_header(CACHE_CONTROL, HeaderValue::from_static("private, no-cache"));
}
