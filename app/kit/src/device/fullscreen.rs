use leptos::prelude::{document, window};

use super::js;

pub fn is_available() -> bool {
    js::property(&document(), "fullscreenEnabled").is_some()
}

fn is_on() -> bool {
    js::property(&document(), "fullscreenElement").is_some()
}

/// Whether the last tap or key allows fullscreen. Escape, for one, does not.
fn is_allowed() -> bool {
    let activation = js::property(&window().navigator(), "userActivation");
    activation.is_none_or(|activation| js::property(&activation, "isActive").is_some())
}

/// Needs a tap or a key, and uses it up: call it after anything else that needs one.
pub fn enter() {
    if let Some(root) = document()
        .document_element()
        .filter(|_| is_available() && is_allowed() && !is_on())
    {
        js::attempt(&root, "requestFullscreen");
    }
}

pub fn leave() {
    if is_on() {
        js::attempt(&document(), "exitFullscreen");
    }
}
