//! Small parts that every feature uses.

mod controls;
mod dialog;
mod dom;
mod flash;
mod pictures;
mod views;

pub use controls::{Choice, ChoiceGroup, Switch};
pub use dialog::Dialog;
pub use dom::{
    forget_query_parameter, listen, on_mount, set_root_attribute, use_delay, use_hydrated, use_size,
};
pub use flash::Flash;
pub use pictures::{Art, Icon};
pub use views::{all, live};
