//! Small parts that every feature uses.

mod address;
mod confirm;
mod controls;
mod dialog;
mod dom;
mod flash;
mod pictures;
mod times;
mod views;

pub use address::{forget_query_parameter, query_parameter, reload_with};
pub use confirm::Confirm;
pub use controls::{Choice, ChoiceGroup, Switch};
pub use dialog::Dialog;
pub use dom::{
    lagging, listen, on_click_of, on_mount, set_root_attribute, use_delay, use_hydrated, use_size,
};
pub use flash::Flash;
pub use pictures::{Art, Icon, MASCOTS, Mascots};
#[cfg(feature = "ssr")]
pub use times::LocalTimes;
pub use times::minutes_and_seconds;
pub use views::{all, live};
