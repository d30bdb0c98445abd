//! Reaching browser features that may not be there. `web-sys` assumes that they are.

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};

pub fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    let value = Reflect::get(object, &name.into()).ok()?;
    value.is_truthy().then_some(value)
}

/// `None` if the method is missing or throws.
pub fn call(object: &JsValue, method: &str, arguments: &[JsValue]) -> Option<JsValue> {
    let method: Function = property(object, method)?.dyn_into().ok()?;
    method
        .apply(object, &arguments.iter().collect::<Array>())
        .ok()
}

/// `None` if the promise is rejected.
pub async fn settled(promise: JsValue) -> Option<JsValue> {
    JsFuture::from(Promise::resolve(&promise)).await.ok()
}

/// Calls a method whose promise the browser may reject, without that becoming a console error.
pub fn attempt(object: &JsValue, method: &str) {
    attempt_with(object, method, &[]);
}

pub fn attempt_with(object: &JsValue, method: &str, arguments: &[JsValue]) {
    if let Some(promise) = call(object, method, arguments) {
        in_background(settled(promise));
    }
}

/// Runs steps that may give up at any point, with nobody waiting to hear.
pub fn in_background(steps: impl Future<Output = Option<JsValue>> + 'static) {
    spawn_local(async {
        steps.await;
    });
}
