//! Small parts that every feature uses.

mod address;
mod controls;
mod dialog;
mod dom;
mod flash;
mod pictures;
mod pointer;
mod questions;
mod times;
mod typing;
mod views;

pub use address::{forget_query_parameter, query_parameter, reload_with};
pub use controls::{Choice, ChoiceGroup, Switch};
pub use dialog::Dialog;
pub use dom::{
    HANDS_OFF_MS, debounced, delayed, distinct, listen, on_click_of, on_mount, set_root_attribute,
    use_delay, use_hydrated, use_size,
};
pub use flash::Flash;
pub use pictures::{Art, Icon, MASCOTS, Mascots, icon, picture, preload, svg_address};
pub use pointer::{Gesture, Pointer, point};
pub use questions::Questions;
pub use times::{SECONDS, exact_seconds, minutes_and_seconds, seconds, show_local_times};
pub use typing::{composed, hold_enter_while_composing, is_composing, is_for_the_table};
pub use views::{dynamic, erased};
