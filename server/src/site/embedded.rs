//! The site's files, as the build script put them inside the binary.

use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{AppendHeaders, IntoResponse, Response};

use super::offline;

pub static SITE: Option<Embedded> = include!(concat!(env!("OUT_DIR"), "/site.rs"));

pub struct Embedded {
    /// A hash of every file.
    pub build: &'static str,
    files: &'static [File],
}

struct File {
    path: &'static str,
    plain: &'static [u8],
    compressed: Option<Compressed>,
}

struct Compressed {
    brotli: &'static [u8],
    gzip: &'static [u8],
}

impl Embedded {
    /// Each file is at `/b/BUILD/PATH`, where it never changes, and at `/PATH`, where it may.
    /// `None` if the path is not a file's.
    pub fn respond(&self, path: &str, request: &HeaderMap) -> Option<Response> {
        let find = |path: &str| self.files.iter().find(|file| file.path == path);
        if path == "/sw.js" {
            return Some(self.service_worker(find("sw.js")?));
        }
        let Some(rest) = path.strip_prefix("/b/") else {
            return Some(find(path.strip_prefix('/')?)?.respond(request, "no-cache"));
        };
        // Another build's file is never answered with this build's: the two do not mix.
        let ours = rest
            .split_once('/')
            .filter(|(build, _)| *build == self.build);
        Some(match ours.and_then(|(_, path)| find(path)) {
            Some(file) => file.respond(request, "public, max-age=31536000, immutable"),
            None => (StatusCode::NOT_FOUND, [(CACHE_CONTROL, "no-store")]).into_response(),
        })
    }

    fn service_worker(&self, script: &File) -> Response {
        let paths: Vec<&str> = self.files.iter().map(|file| file.path).collect();
        let mut body = offline::preamble(self.build, &paths).into_bytes();
        body.extend(script.plain);
        let media_type = media_type(script.path);
        let headers = [
            (CONTENT_TYPE, media_type.as_str()),
            (CACHE_CONTROL, "no-cache"),
        ];
        (headers, body).into_response()
    }
}

impl File {
    fn respond(&self, request: &HeaderMap, caching: &'static str) -> Response {
        let (body, encoding) = match &self.compressed {
            Some(compressed) if accepts(request, "br") => (compressed.brotli, Some("br")),
            Some(compressed) if accepts(request, "gzip") => (compressed.gzip, Some("gzip")),
            _ => (self.plain, None),
        };
        let media_type = media_type(self.path);
        let headers = [
            (CONTENT_TYPE, media_type.as_str()),
            (CACHE_CONTROL, caching),
            (VARY, "Accept-Encoding"),
        ];
        let encoding = AppendHeaders(encoding.map(|name| (CONTENT_ENCODING, name)));
        (headers, encoding, body).into_response()
    }
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let header = request
        .get(ACCEPT_ENCODING)
        .and_then(|value| value.to_str().ok());
    header.unwrap_or_default().split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let weight = weight
            .trim()
            .strip_prefix("q=")
            .and_then(|number| number.parse().ok());
        name.trim().eq_ignore_ascii_case(encoding) && weight.unwrap_or(1.0_f32) > 0.0
    })
}

fn media_type(path: &str) -> String {
    let guess = mime_guess::from_path(path).first_or_octet_stream();
    if guess.type_() == mime_guess::mime::TEXT {
        format!("{guess}; charset=utf-8")
    } else {
        guess.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: Embedded = Embedded {
        build: "new",
        files: &[File {
            path: "pkg/app.js",
            plain: b"plain",
            compressed: Some(Compressed {
                brotli: b"brotli",
                gzip: b"gzip",
            }),
        }],
    };

    #[test]
    fn the_best_encoding_that_the_browser_accepts_is_sent() {
        for (offered, expected) in [
            ("gzip, deflate, br, zstd", Some("br")),
            ("gzip, deflate", Some("gzip")),
            ("br;q=0, GZIP;q=0.5", Some("gzip")),
            ("identity", None),
        ] {
            let request = HeaderMap::from_iter([(ACCEPT_ENCODING, offered.parse().unwrap())]);
            let response = SAMPLE.respond("/b/new/pkg/app.js", &request).unwrap();
            let sent = response.headers().get(CONTENT_ENCODING);
            assert_eq!(sent.map(|name| name.to_str().unwrap()), expected);
        }
    }

    #[test]
    fn each_kind_of_file_has_the_type_that_browsers_insist_on() {
        for (path, expected) in [
            ("a.css", "text/css; charset=utf-8"),
            ("a.js", "text/javascript; charset=utf-8"),
            ("a.svg", "image/svg+xml"),
            ("a.wasm", "application/wasm"),
            ("a.webmanifest", "application/manifest+json"),
            ("a.woff2", "font/woff2"),
        ] {
            assert_eq!(media_type(path), expected);
        }
    }

    #[test]
    fn another_builds_file_is_not_found_and_a_page_is_passed_on() {
        let status = |path| {
            SAMPLE
                .respond(path, &HeaderMap::new())
                .map(|response| response.status())
        };
        assert_eq!(status("/b/old/pkg/app.js"), Some(StatusCode::NOT_FOUND));
        assert_eq!(status("/pkg/app.js"), Some(StatusCode::OK));
        assert_eq!(status("/halli"), None);
    }
}
