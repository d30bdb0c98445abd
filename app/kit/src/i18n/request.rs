//! Which language a request asks for.

use axum::http::header::{ACCEPT_LANGUAGE, COOKIE, SET_COOKIE, VARY};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue};
use cookie::Cookie;
use leptos::prelude::use_context;
use leptos_axum::ResponseOptions;

use super::Lang;

/// The query, else the cookie, else `Accept-Language`, else English. The query is remembered, and
/// the cookie is renewed, since Safari keeps one that a script has set for only seven days.
pub fn negotiate() -> Lang {
    let Some((request, response)) = use_context::<Parts>().zip(use_context::<ResponseOptions>())
    else {
        return Lang::default();
    };
    response.append_header(VARY, HeaderValue::from_static("Accept-Language, Cookie"));
    let chosen = from_query(request.uri.query().unwrap_or_default())
        .or_else(|| from_cookie(&request.headers));
    if let Some(cookie) = chosen.and_then(|lang| lang.cookie().parse().ok()) {
        response.append_header(SET_COOKIE, cookie);
    }
    chosen
        .or_else(|| most_wanted(request.headers.get(ACCEPT_LANGUAGE)?.to_str().ok()?))
        .unwrap_or_default()
}

fn from_query(query: &str) -> Option<Lang> {
    let pairs: Vec<(String, String)> = serde_urlencoded::from_str(query).ok()?;
    let mut codes = pairs.iter().filter(|(name, _)| name == "lang");
    codes.find_map(|(_, code)| Lang::from_code(code))
}

fn from_cookie(headers: &HeaderMap) -> Option<Lang> {
    // Another site on the same host may have set a cookie that is not ASCII.
    let lines = headers.get_all(COOKIE).iter();
    let cookies =
        lines.flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())));
    let mut chosen = cookies.flatten().filter(|cookie| cookie.name() == "lang");
    chosen.find_map(|cookie| Lang::from_code(cookie.value()))
}

fn most_wanted(header: &str) -> Option<Lang> {
    let weighted = accept_language::parse_with_quality(header).into_iter();
    let mut accepted = weighted.filter(|(_, weight)| *weight > 0.0);
    accepted.find_map(|(tag, _)| Lang::from_code(tag.split('-').next()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accept_language_is_read_by_weight() {
        for (header, lang) in [
            ("ko-KR,ko;q=0.9,en-US;q=0.8", Some(Lang::Ko)),
            ("en, ko", Some(Lang::En)),
            ("ja, en;q=0.3, KO; q=0.7", Some(Lang::Ko)),
            ("ko;q=0, kok, *", None),
            ("en;q=nonsense,,;", None),
        ] {
            assert_eq!(most_wanted(header), lang, "{header}");
        }
    }
}
