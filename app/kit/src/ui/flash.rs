use std::time::Duration;

use leptos::prelude::*;

/// A value that shows for a moment and then clears itself: a hint, a shake.
pub struct Flash<T> {
    value: RwSignal<Option<T>>,
    timer: StoredValue<Option<TimeoutHandle>>,
}

impl<T> Clone for Flash<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Flash<T> {}

impl<T: Copy + Send + Sync + 'static> Default for Flash<T> {
    fn default() -> Self {
        let flash = Self {
            value: RwSignal::new(None),
            timer: StoredValue::new(None),
        };
        on_cleanup(move || flash.cancel_timer());
        flash
    }
}

impl<T: Copy + Send + Sync + 'static> Flash<T> {
    pub fn get(self) -> Option<T> {
        self.value.get()
    }

    pub fn show(self, value: T, millis: u64) {
        self.cancel_timer();
        self.value.set(Some(value));
        let clear = move || self.value.set(None);
        let timer = set_timeout_with_handle(clear, Duration::from_millis(millis));
        self.timer.set_value(timer.ok());
    }

    pub fn clear(self) {
        self.cancel_timer();
        self.value.set(None);
    }

    fn cancel_timer(self) {
        if let Some(timer) = self.timer.try_get_value().flatten() {
            timer.clear();
        }
    }
}
