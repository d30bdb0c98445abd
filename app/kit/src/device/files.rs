//! Files that a person picks, and files that they are given.

use leptos::prelude::{document, event_target, window};
use wasm_bindgen::JsCast;
use web_sys::{Blob, Event, File, HtmlAnchorElement, HtmlInputElement, ImageBitmap, Url};

use super::js;

/// From a file input's `change`. The input is emptied, so that the same file can be picked again.
pub fn picked(event: &Event) -> Option<File> {
    let input = event_target::<HtmlInputElement>(event);
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

/// Reads a file's text. The browser goes by a byte order mark, so UTF-16 works too.
pub async fn text(file: &File) -> Option<String> {
    let file = gloo_file::File::from(file.clone());
    gloo_file::futures::read_as_text(&file).await.ok()
}

/// Decodes a picture, turned the way that the camera was held.
pub async fn picture(file: &File) -> Option<ImageBitmap> {
    let decoding = js::call(&window(), "createImageBitmap", &[file.into()])?;
    js::settled(decoding).await?.dyn_into().ok()
}

/// False in a Home Screen app, which a download traps, and in the browser inside Kakao Talk, which
/// ignores one.
pub fn can_download() -> bool {
    let agent = window().navigator().user_agent().unwrap_or_default();
    !super::is_home_screen_app() && !agent.contains("KAKAOTALK")
}

/// Offers a file. Nothing says whether it was saved.
pub fn download(name: &str, text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()?;
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&Url::create_object_url_with_blob(&blob).ok()?);
    link.set_download(name);
    // On the page, so that it is checked like any other link.
    document().body()?.append_child(&link).ok()?;
    link.click();
    link.remove();
    Some(())
}
