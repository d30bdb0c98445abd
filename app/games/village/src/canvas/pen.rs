//! Colours, plain shapes and small sums for drawing on a canvas.

use std::f64::consts::TAU;

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// A place on a flat picture.
pub type Xy = (f64, f64);

/// Red, green and blue, as in CSS.
pub type Colour = u32;
pub const WHITE: Colour = 0xff_ffff;
pub const INK: Colour = 0x4a_2f35;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn centre(self) -> Xy {
        (self.left + self.width / 2.0, self.top + self.height / 2.0)
    }

    /// 0 at the centre, and 1 on the oval that fits inside.
    pub fn offset_of(self, (x, y): Xy) -> f64 {
        let centre = self.centre();
        2.0 * ((x - centre.0) / self.width).hypot((y - centre.1) / self.height)
    }
}

#[expect(clippy::cast_possible_truncation, reason = "pixels and colours")]
pub fn whole(number: f64) -> i32 {
    number.round() as i32
}

/// `f64::clamp` would add its panic's message, and so the printing of floats.
pub fn limited(number: f64, least: f64, most: f64) -> f64 {
    number.max(least).min(most)
}

pub fn between(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

pub fn blend(from: Colour, to: Colour, share: f64) -> Colour {
    let channel = |shift: u32| {
        let [from, to] = [from, to].map(|colour| f64::from(colour >> shift & 0xff));
        whole(between(from, to, limited(share, 0.0, 1.0))).unsigned_abs() << shift
    };
    channel(16) | channel(8) | channel(0)
}

/// A number from 0 to 1 that looks random, and is always the same for these two.
pub fn scatter(one: i32, other: i32) -> f64 {
    let mut bits = (one.cast_unsigned().wrapping_mul(0x9e37_79b1))
        .wrapping_add(other.cast_unsigned().wrapping_mul(0x85eb_ca6b) ^ 0x27d4_eb2f);
    for factor in [0x7feb_352d, 0x846c_a68b] {
        bits = (bits ^ bits >> 15).wrapping_mul(factor);
    }
    f64::from(bits >> 8) / f64::from(1 << 24)
}

/// Goes from -1 to 1 and back once for each whole number.
pub fn wave(turns: f64) -> f64 {
    (turns * TAU).sin()
}

fn css(colour: Colour, alpha: f64) -> String {
    format!(
        "#{colour:06x}{:02x}",
        whole(limited(alpha, 0.0, 1.0) * 255.0)
    )
}

/// A canvas and its context. A drawing call that fails only leaves something undrawn.
pub struct Pen {
    pub canvas: HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
}

impl Pen {
    pub fn on(canvas: HtmlCanvasElement) -> Option<Self> {
        let context = canvas.get_context("2d").ok()??.unchecked_into();
        Some(Self { canvas, context })
    }

    pub fn off_screen() -> Option<Self> {
        Self::on(document().create_element("canvas").ok()?.unchecked_into())
    }

    /// Also clears it.
    pub fn resize(&self, (width, height): Xy) {
        self.canvas.set_width(whole(width).max(1).unsigned_abs());
        self.canvas.set_height(whole(height).max(1).unsigned_abs());
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
    }

    pub fn size(&self) -> Xy {
        (self.canvas.width().into(), self.canvas.height().into())
    }

    pub fn transform(&self, [across, skew, down]: [f64; 3], (x, y): Xy) {
        let _ = self.context.set_transform(across, skew, 0.0, down, x, y);
    }

    pub fn reset_transform(&self) {
        self.transform([1.0, 0.0, 1.0], (0.0, 0.0));
    }

    pub fn begin(&self) {
        self.context.begin_path();
    }

    pub fn oval(&self, (x, y): Xy, (across, down): Xy) {
        self.context.move_to(x + across, y);
        let _ = (self.context).ellipse(x, y, across.abs(), down.abs(), 0.0, 0.0, TAU);
    }

    pub fn dot(&self, centre: Xy, radius: f64) {
        self.oval(centre, (radius, radius));
    }

    pub fn line(&self, points: &[Xy]) {
        for (index, &(x, y)) in points.iter().enumerate() {
            if index == 0 {
                self.context.move_to(x, y);
            } else {
                self.context.line_to(x, y);
            }
        }
    }

    /// A closed curve that is pulled towards each point in turn.
    pub fn curve_round(&self, points: &[Xy]) {
        let halfway = |one: Xy, other: Xy| (one.0.midpoint(other.0), one.1.midpoint(other.1));
        let [first, .., last] = *points else {
            return;
        };
        self.line(&[halfway(last, first)]);
        for (&point, &next) in points.iter().zip(points.iter().cycle().skip(1)) {
            let (x, y) = halfway(point, next);
            self.context.quadratic_curve_to(point.0, point.1, x, y);
        }
    }

    pub fn fill(&self, colour: Colour, alpha: f64) {
        self.context.set_fill_style_str(&css(colour, alpha));
        self.context.fill();
    }

    pub fn stroke(&self, colour: Colour, alpha: f64, width: f64) {
        self.context.set_stroke_style_str(&css(colour, alpha));
        self.context.set_line_width(width);
        self.context.stroke();
    }

    pub fn fill_oval(&self, centre: Xy, radii: Xy, colour: Colour, alpha: f64) {
        self.begin();
        self.oval(centre, radii);
        self.fill(colour, alpha);
    }

    /// Fills the path with one colour at the top, which becomes another at this height.
    pub fn fill_fading(&self, colours: [Colour; 2], height: f64) {
        let gradient = self.context.create_linear_gradient(0.0, 0.0, 0.0, height);
        for (offset, colour) in [0.0, 1.0].into_iter().zip(colours) {
            let _ = gradient.add_color_stop(offset, &css(colour, 1.0));
        }
        self.context.set_fill_style_canvas_gradient(&gradient);
        self.context.fill();
    }

    /// Covers the whole canvas.
    pub fn wash(&self, colour: Colour, alpha: f64) {
        if alpha > 0.004 {
            let (width, height) = self.size();
            self.context.set_fill_style_str(&css(colour, alpha));
            self.context.fill_rect(0.0, 0.0, width, height);
        }
    }

    /// A small canvas with a spot of colour that fades outwards, for [`glow`](Self::glow).
    pub fn soft_spot(colour: Colour) -> Option<Self> {
        let pen = Self::off_screen()?;
        pen.resize((256.0, 256.0));
        let gradient = pen
            .context
            .create_radial_gradient(128.0, 128.0, 0.0, 128.0, 128.0, 128.0)
            .ok()?;
        for (offset, alpha) in [(0.0, 1.0), (0.3, 0.6), (0.65, 0.18), (1.0, 0.0)] {
            gradient.add_color_stop(offset, &css(colour, alpha)).ok()?;
        }
        pen.context.set_fill_style_canvas_gradient(&gradient);
        pen.context.fill_rect(0.0, 0.0, 256.0, 256.0);
        Some(pen)
    }

    pub fn glow(&self, spot: &Self, (x, y): Xy, (across, down): Xy, alpha: f64) {
        let rect = Rect {
            left: x - across,
            top: y - down,
            width: 2.0 * across,
            height: 2.0 * down,
        };
        self.context.set_global_alpha(limited(alpha, 0.0, 1.0));
        // It is soft already, and smoothing it is slow without a graphics chip.
        self.context.set_image_smoothing_enabled(false);
        self.copy(spot, rect);
        self.context.set_image_smoothing_enabled(true);
        self.context.set_global_alpha(1.0);
    }

    /// Like [`glow`](Self::glow), but it brings back the colours beneath it, and veils no outline.
    pub fn shine(&self, spot: &Self, centre: Xy, radii: Xy, alpha: f64) {
        let _ = self.context.set_global_composite_operation("overlay");
        self.glow(spot, centre, radii, alpha);
        let _ = self.context.set_global_composite_operation("source-over");
    }

    pub fn copy(&self, other: &Self, to: Rect) {
        let _ = self
            .context
            .draw_image_with_html_canvas_element_and_dw_and_dh(
                &other.canvas,
                to.left,
                to.top,
                to.width,
                to.height,
            );
    }
}

impl Drop for Pen {
    /// Safari counts a canvas against its limit until it has been collected, unless it is emptied.
    fn drop(&mut self) {
        self.canvas.set_width(0);
    }
}
