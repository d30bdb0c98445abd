//! Korean and English. Each feature declares its own strings with [`texts!`].

mod particle;
#[cfg(not(target_family = "wasm"))]
pub mod request;
mod text;
mod word_files;

use leptos::prelude::*;

use crate::{device, ui};

pub use crate::texts;
pub use particle::endeared;
pub use text::{Text, fill};
pub use word_files::WordFiles;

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
pub struct Language {
    lang: RwSignal<Lang>,
    /// Whether the whole page is drawn in the browser, which can then redraw it.
    switches_in_place: StoredValue<bool>,
}

impl Language {
    pub fn get(self) -> Lang {
        self.lang.get()
    }

    /// For a page that must not be reloaded, so that a game in progress goes on.
    pub fn switch_in_place(self) {
        self.switches_in_place.set_value(true);
    }

    pub fn choose(self, lang: Lang) {
        if !self.switches_in_place.get_value() {
            return ui::reload_with("lang", lang.code());
        }
        self.lang.set(lang);
        ui::set_root_attribute("lang", Some(lang.code()));
        device::storage::set_cookie(&lang.cookie());
        device::network::tell_language();
        // It would win over the cookie at the next reload.
        ui::forget_query_parameter("lang");
    }
}

pub fn provide() {
    let lang = if cfg!(not(target_family = "wasm")) {
        use_context::<Lang>()
    } else {
        let root = document().document_element();
        root.and_then(|root| Lang::from_code(&root.get_attribute("lang")?))
    };
    let lang = lang.unwrap_or_default();
    provide_context(Language {
        lang: RwSignal::new(lang),
        switches_in_place: StoredValue::new(false),
    });
    // Offline there is no server to remember it.
    ui::on_mount(move || {
        if ui::query_parameter("lang").as_deref() == Some(lang.code()) {
            device::storage::set_cookie(&lang.cookie());
        }
    });
}

pub fn language() -> Language {
    expect_context()
}

/// A text for a view, which follows the page's language.
pub fn t(text: Text) -> impl Fn() -> String + Copy + Send + Sync {
    let language = language();
    move || text.in_lang(language.get()).to_owned()
}
