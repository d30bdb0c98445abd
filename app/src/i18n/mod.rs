//! Korean and English. Each feature declares its own strings with [`texts!`].

#[cfg(feature = "ssr")]
pub mod request;
mod text;

use leptos::prelude::*;

pub use text::Text;
pub(crate) use text::texts;

use crate::{device, ui};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Ko,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::Ko, Self::En];

    pub fn from_code(code: &str) -> Option<Self> {
        let matches = |lang: &Self| lang.code().eq_ignore_ascii_case(code);
        Self::ALL.into_iter().find(matches)
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }

    /// The language's name for itself.
    pub fn name(self) -> &'static str {
        match self {
            Self::En => "English",
            Self::Ko => "한국어",
        }
    }

    /// The cookie that remembers this choice for a year.
    fn cookie(self) -> String {
        format!(
            "lang={}; Path=/; Max-Age=31536000; SameSite=Lax",
            self.code()
        )
    }
}

/// The page's language.
#[derive(Clone, Copy)]
pub struct Language(RwSignal<Lang>);

impl Language {
    pub fn get(self) -> Lang {
        self.0.get()
    }

    /// Switches in place, so that a game in progress goes on.
    pub fn choose(self, lang: Lang) {
        self.0.set(lang);
        ui::set_root_attribute("lang", Some(lang.code()));
        device::storage::set_cookie(&lang.cookie());
        device::network::tell_language();
        // It would win over the cookie at the next reload.
        ui::forget_query_parameter("lang");
    }
}

pub fn provide() {
    let lang = if cfg!(feature = "ssr") {
        use_context::<Lang>()
    } else {
        let root = document().document_element();
        root.and_then(|root| Lang::from_code(&root.get_attribute("lang")?))
    };
    provide_context(Language(RwSignal::new(lang.unwrap_or_default())));
}

pub fn language() -> Language {
    expect_context()
}

/// A text for a view, which follows the page's language.
pub fn t(text: Text) -> impl Fn() -> String + Copy + Send + Sync {
    let language = language();
    move || text.in_lang(language.get()).to_owned()
}
