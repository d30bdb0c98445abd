use judge::people::Face;
use leptos::prelude::*;

use crate::figures::MASCOTS;

/// A person's face, in a circle of their colour. It fits wherever an [`Art`](crate::ui::Art) does.
#[component]
pub fn Portrait(face: Face) -> impl IntoView {
    let mascot = MASCOTS[usize::from(face.mascot) % MASCOTS.len()].id;
    let art = if face.photo.is_some() {
        "photo"
    } else {
        mascot
    };
    let style = face
        .photo
        .map(|photo| format!("background-image:url({})", photo.as_str()));
    view! {
        <span
            class="art portrait"
            data-art=art
            data-colour=face.colour
            style=style.unwrap_or_default()
            aria-hidden="true"
        ></span>
    }
}
