use leptos::prelude::*;

/// Hands each item to its listeners at once. A signal would keep only the last of several.
pub struct Feed<T: 'static> {
    listeners: StoredValue<Vec<Callback<T>>>,
}

impl<T> Clone for Feed<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Feed<T> {}

impl<T> Default for Feed<T> {
    fn default() -> Self {
        Self {
            listeners: StoredValue::new(Vec::new()),
        }
    }
}

impl<T: Clone> Feed<T> {
    /// Listens for as long as the calling component lives.
    pub fn listen(self, listener: impl Fn(T) + Send + Sync + 'static) {
        self.listeners.write_value().push(Callback::new(listener));
    }

    pub fn send(self, item: &T) {
        let listeners = self.listeners.get_value().into_iter().enumerate();
        let gone: Vec<_> = listeners
            .filter(|(_, listener)| listener.try_run(item.clone()).is_none())
            .collect();
        for (index, _) in gone.into_iter().rev() {
            self.listeners
                .try_update_value(|listeners| listeners.remove(index));
        }
    }
}
