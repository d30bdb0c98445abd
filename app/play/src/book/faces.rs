//! People's faces on a page of the book. A photo's data is written once, however often it shows.

use std::fmt::Write;

use judge::people::{Face, Person, Photo};
use kit::people::Portrait;
use kit::ui::Art;
use leptos::prelude::*;

/// The book's people, for the page that is being drawn.
#[derive(Clone, Copy)]
pub struct Faces {
    people: StoredValue<Vec<Person>>,
    /// The photos that the page has shown so far.
    photos: StoredValue<Vec<Photo>>,
}

impl Faces {
    pub fn provide(people: Vec<Person>) {
        provide_context(Self {
            people: StoredValue::new(people),
            photos: StoredValue::default(),
        });
    }

    /// The face of the player whom the book calls `name`, if they are one of its people.
    pub fn of(name: &str) -> Option<Face> {
        let people = use_context::<Self>()?.people.read_value();
        let person = people.iter().find(|person| person.name == name);
        person.map(|person| person.face.clone())
    }

    /// The style sheet that holds the photos. Call it once the rest of the page has been drawn.
    pub fn photo_styles() -> Option<AnyView> {
        let mut rules = String::new();
        for (number, photo) in use_context::<Self>()?
            .photos
            .read_value()
            .iter()
            .enumerate()
        {
            // A `Photo` is checked base64, so it cannot leave the string.
            let url = photo.as_str();
            let _ = write!(rules, r#"[data-photo="{number}"]{{--photo:url("{url}")}}"#);
        }
        (!rules.is_empty()).then(|| view! { <style inner_html=rules></style> }.into_any())
    }

    fn number_of(photo: Photo) -> Option<usize> {
        let mut photos = use_context::<Self>()?.photos.write_value();
        let known = photos.iter().position(|known| *known == photo);
        Some(known.unwrap_or_else(|| {
            photos.push(photo);
            photos.len() - 1
        }))
    }
}

/// A person's face, or the picture called `or` for someone who is not one of the book's people.
#[component]
pub fn Likeness(face: Option<Face>, or: &'static str) -> impl IntoView {
    let Some(mut face) = face else {
        return view! { <Art name=or /> }.into_any();
    };
    let photo = face.photo.take().and_then(Faces::number_of);
    view! {
        <span class="likeness" data-photo=photo>
            <Portrait face />
        </span>
    }
    .into_any()
}
