//! How the player steers and acts: keys, a joystick, touches on the picture, and buttons.

mod buttons;
mod joystick;
mod keys;
mod stroll;
mod touches;

pub use buttons::buttons;
pub use joystick::joystick;
pub use keys::listen_to_keys;
pub use stroll::stop_strolling_at_any_input;
pub use touches::{follow_touches, zoom_by_wheel};
