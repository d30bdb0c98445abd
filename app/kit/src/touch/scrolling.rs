//! Whether someone has scrolled the page, or a panel on it, since a tap.

use web_sys::Element;

/// Each box round a control, with its `scrollHeight` and `scrollTop`. One that cannot scroll is kept
/// too, since the tap may make it longer.
pub struct Scrolling(Vec<(Element, i32, i32)>);

impl Scrolling {
    pub fn around(control: Option<&Element>) -> Self {
        let mut boxes = Vec::new();
        let mut next = control.and_then(|control| control.parent_element());
        while let Some(element) = next {
            next = element.parent_element();
            let (height, top) = (element.scroll_height(), element.scroll_top());
            boxes.push((element, height, top));
        }
        Self(boxes)
    }

    /// A box that jumps because its content has changed was moved by the tap, which does not count.
    pub fn has_scrolled(&mut self) -> bool {
        self.0.iter_mut().any(|(element, height, top)| {
            if element.scroll_height() != *height {
                (*height, *top) = (element.scroll_height(), element.scroll_top());
            }
            element.scroll_top() != *top
        })
    }
}
