//! Which language a request asks for.

use axum::http::header::{ACCEPT_LANGUAGE, COOKIE, SET_COOKIE, VARY};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue};
use leptos::prelude::use_context;
use leptos_axum::ResponseOptions;

use super::Lang;

/// The query, else the cookie, else `Accept-Language`, else English. The query is remembered.
pub fn negotiate() -> Lang {
    let Some((request, response)) = use_context::<Parts>().zip(use_context::<ResponseOptions>())
    else {
        return Lang::default();
    };
    response.append_header(VARY, HeaderValue::from_static("Accept-Language, Cookie"));
    let asked = find_pair(request.uri.query().unwrap_or_default(), '&');
    if let Some(cookie) = asked.and_then(|lang| lang.cookie().parse().ok()) {
        response.append_header(SET_COOKIE, cookie);
    }
    asked
        .or_else(|| from_headers(&request.headers))
        .unwrap_or_default()
}

fn from_headers(headers: &HeaderMap) -> Option<Lang> {
    let mut cookies = headers.get_all(COOKIE).iter();
    cookies
        .find_map(|line| find_pair(&String::from_utf8_lossy(line.as_bytes()), ';'))
        .or_else(|| most_wanted(headers.get(ACCEPT_LANGUAGE)?.to_str().ok()?))
}

fn find_pair(pairs: &str, separator: char) -> Option<Lang> {
    let mut pairs = pairs.split(separator);
    pairs.find_map(|pair| Lang::from_code(pair.trim().strip_prefix("lang=")?))
}

fn most_wanted(accept_language: &str) -> Option<Lang> {
    let weighted = accept_language.split(',').filter_map(|entry| {
        let (tag, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
        let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
        let lang = Lang::from_code(tag.trim().split('-').next()?)?;
        (weight > 0.0).then_some((lang, weight))
    });
    // Of equal weights the first wins, which is what `min_by` gives.
    weighted
        .min_by(|a, b| b.1.total_cmp(&a.1))
        .map(|(lang, _)| lang)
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
