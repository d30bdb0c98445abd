//! The origin of a site: what `--home-url` and `--public-url` take, and the `Origin` header holds.

use std::fmt;
use std::str::FromStr;

use url::Url;

/// A scheme, which is `http` or `https`, a host and a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin(Box<Url>);

impl Origin {
    /// Whether `host`, as a `Host` header writes it, names this origin's host and port.
    pub fn has_host(&self, host: &str) -> bool {
        let other = format!("{}://{host}", self.0.scheme()).parse::<Self>();
        other.is_ok_and(|other| other == *self)
    }

    pub fn is_https(&self) -> bool {
        self.0.scheme() == "https"
    }
}

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_only_an_origin = |url: &Url| {
            matches!(url.scheme(), "http" | "https")
                && url.username().is_empty()
                && url.password().is_none()
                && url.path() == "/"
                && url.query().is_none()
        };
        let url = Url::parse(text).ok().filter(is_only_an_origin);
        let mut url =
            url.ok_or("expected an address with no path, like https://games.example.org")?;
        url.set_fragment(None);
        Ok(Self(Box::new(url)))
    }
}

/// Writes it as browsers do: in lower case, with no default port and no final slash.
impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.origin().ascii_serialization())
    }
}

#[cfg(test)]
mod tests {
    use super::Origin;

    #[test]
    fn a_url_is_written_as_a_browser_would() {
        let origin = |url: &str| url.parse::<Origin>().map(|origin| origin.to_string()).ok();
        let plain = Some("https://games.test".to_owned());
        assert_eq!(origin("HTTPS://Games.test:443/"), plain);
        assert_eq!(origin("http://[::1]:3000").unwrap(), "http://[::1]:3000");
        for url in [
            "games.test",
            "games.test:3000",
            "ftp://a.test",
            "http://a.test/games",
            "http://a.test/?key=1",
            "http://me@a.test",
            "http://:secret@a.test",
            "",
        ] {
            assert_eq!(origin(url), None, "{url}");
        }
    }
}
