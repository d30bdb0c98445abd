//! Browser plumbing that ends with the component that asked for it.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, ResizeObserver};

/// Runs `setup` once, in the browser only, and keeps what it returns until the component goes.
pub fn on_mount<T: 'static>(setup: impl FnOnce() -> T + 'static) {
    run_once(Box::new(move || {
        StoredValue::new_local(untrack(setup));
    }));
}

/// Not generic, so that the wasm holds one copy of the effect machinery.
fn run_once(setup: Box<dyn FnOnce()>) {
    let mut setup = Some(setup);
    Effect::new(move || {
        if let Some(setup) = setup.take() {
            setup();
        }
    });
}

/// Listens until the returned value is dropped. The handler may cancel the event.
pub fn listen(
    target: &EventTarget,
    event: &'static str,
    handler: impl FnMut(&Event) + 'static,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, event, options, handler)
}

/// Handles clicks on whatever matches `selector`, also outside any island.
pub fn on_click_of(selector: &'static str, handler: impl Fn(Element) + 'static) -> EventListener {
    listen(&document(), "click", move |event| {
        if let Ok(Some(element)) = event_target::<Element>(event).closest(selector) {
            handler(element);
        }
    })
}

/// False on the server and until the browser has taken over.
pub fn use_hydrated() -> ReadSignal<bool> {
    let (hydrated, set_hydrated) = signal(false);
    on_mount(move || set_hydrated.set(true));
    hydrated
}

/// How long buttons that appear over a table ignore the hands that are still on their way to it.
pub const HANDS_OFF_MS: u32 = 600;

/// Turns true after `millis`.
pub fn use_delay(millis: u32) -> ReadSignal<bool> {
    let (is_due, set_due) = signal(false);
    on_mount(move || Timeout::new(millis, move || set_due.set(true)));
    is_due
}

/// Draws `draw` after `millis`, so that making it falls into another frame.
pub fn delayed<V: IntoAny>(millis: u32, draw: impl Fn() -> V + Send + 'static) -> AnyView {
    let is_due = use_delay(millis);
    super::dynamic(move || is_due.get().then(|| untrack(&draw)))
}

/// Like a memo, but its readers sleep through changes that leave it the same. A memo's readers are
/// all woken to find that out, which adds up when there are a hundred.
pub fn distinct<T>(read: impl Fn() -> T + Send + Sync + 'static) -> ReadSignal<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    let (value, set_value) = signal(untrack(&read));
    Effect::new(move || {
        let fresh = read();
        if *value.read_untracked() != fresh {
            set_value.set(fresh);
        }
    });
    value
}

/// Follows `read` a moment later, so that drawing the change falls into another frame.
pub fn debounced<T>(millis: u32, read: impl Fn() -> T + Send + Sync + 'static) -> Signal<T>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let source = Memo::new(move |_| read());
    let follower = RwSignal::new(source.get_untracked());
    Effect::new(move |_| {
        let value = source.get();
        Timeout::new(millis, move || follower.set(value))
    });
    follower.into()
}

/// An element's width and height, once it is on the page.
pub fn use_size(element: NodeRef<Div>) -> ReadSignal<Option<(f64, f64)>> {
    struct Watch {
        observer: ResizeObserver,
        _callback: Closure<dyn Fn()>,
    }
    impl Drop for Watch {
        fn drop(&mut self) {
            self.observer.disconnect();
        }
    }

    let (size, set_size) = signal(None);
    on_mount(move || {
        let element = element.get_untracked()?;
        let measured = element.clone();
        let measure = move || {
            let (width, height) = (measured.client_width(), measured.client_height());
            set_size.set(Some((width.into(), height.into())));
        };
        measure();
        let callback = Closure::<dyn Fn()>::new(measure);
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(&element);
        Some(Watch {
            observer,
            _callback: callback,
        })
    });
    size
}

/// Sets an attribute of `<html>`, or with `None` removes it.
pub fn set_root_attribute(name: &str, value: Option<&str>) {
    if let Some(root) = document().document_element() {
        // Only an invalid name can fail.
        let _ = match value {
            Some(value) => root.set_attribute(name, value),
            None => root.remove_attribute(name),
        };
    }
}
