//! Cloudflare's check that there is a person at the device.

use futures::channel::oneshot;
use gloo::events::EventListener;
use js_sys::{Object, Promise, Reflect};
use leptos::prelude::{document, window};
use web_sys::Element;

use super::js;

/// Loads the script from `origin`, and runs the check in `place`. It shows only if it needs a tap.
pub async fn token(origin: &str, site_key: &str, place: &Element) -> Option<String> {
    if js::property(&window(), "turnstile").is_none() {
        let (script, (done, loaded)) = (
            document().create_element("script").ok()?,
            oneshot::channel(),
        );
        let address = format!("{origin}/turnstile/v0/api.js?render=explicit");
        script.set_attribute("src", &address).ok()?;
        let _waiting = EventListener::once(&script, "load", move |_| _ = done.send(()));
        document().head()?.append_child(&script).ok()?;
        loaded.await.ok()?;
    }
    let (turnstile, options) = (js::property(&window(), "turnstile")?, Object::new());
    let passed = Promise::new(&mut |pass, _| _ = Reflect::set(&options, &"callback".into(), &pass));
    let settings = [
        ("sitekey", site_key),
        ("appearance", "interaction-only"),
        ("refresh-expired", "never"),
    ];
    for (name, value) in settings {
        Reflect::set(&options, &name.into(), &value.into()).ok()?;
    }
    js::call(&turnstile, "render", &[place.into(), options.into()])?;
    js::settled(passed.into()).await?.as_string()
}
