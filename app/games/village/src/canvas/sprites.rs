//! Drawings turned into pixels, once for each size and setting.

use web_sys::HtmlImageElement;

use super::camera::Standing;
use super::pen::{Pen, Rect, Xy};
use crate::art::{self, Art, Figure, Folder, Setting};

/// About as many pixels as can be made in a frame without making it late.
const PIXELS_A_FRAME: f64 = 160_000.0;
/// A sprite that has not been drawn for so many frames gives up its memory.
const UNUSED_FRAMES: u32 = 3_600;
const POSES: f64 = 9.0;

/// How to draw a sprite.
#[derive(Clone, Copy)]
pub struct Placing {
    pub standing: Standing,
    /// Which of a figure's poses.
    pub pose: u8,
    pub is_mirrored: bool,
    /// How much it slopes, as a picture on a wall does.
    pub skew: f64,
    /// Something that moves is drawn between pixels, which is slower but does not judder.
    pub is_moving: bool,
}

impl From<Standing> for Placing {
    fn from(standing: Standing) -> Self {
        Self {
            standing,
            pose: 0,
            is_mirrored: false,
            skew: 0.0,
            is_moving: false,
        }
    }
}

struct Sprite {
    art: Art,
    colour: Option<u8>,
    /// What `image` was made for.
    setting: Option<Setting>,
    style: String,
    image: Option<HtmlImageElement>,
    /// Of one pose, in units of the plan, from the point on which it stands.
    bounds: Rect,
    /// The pixels, and the scale that they were made at. They serve until better ones are ready.
    pixels: Option<(Pen, f64)>,
    is_stale: bool,
    drawn_in: u32,
}

#[derive(Default)]
pub struct Sprites {
    all: Vec<Sprite>,
    frame: u32,
    setting: Option<Setting>,
    scale: f64,
    wanted_scale: f64,
    pixels_left: f64,
    /// Whether this frame lacks anything, or shows anything out of date.
    pub is_behind: bool,
}

impl Sprites {
    pub fn begin_frame(&mut self, setting: Setting, (scale, wanted_scale): Xy) {
        self.frame = self.frame.wrapping_add(1);
        let now = self.frame;
        (self.all).retain(|sprite| now.wrapping_sub(sprite.drawn_in) < UNUSED_FRAMES);
        (self.setting, self.scale, self.wanted_scale) = (Some(setting), scale, wanted_scale);
        (self.pixels_left, self.is_behind) = (PIXELS_A_FRAME, false);
    }

    /// Says whether this frame has time for more pixels, and counts them if so.
    pub fn may_make(&mut self, pixels: f64) -> bool {
        let has_time = self.pixels_left > 0.0;
        self.pixels_left -= pixels * f64::from(u8::from(has_time));
        self.is_behind |= !has_time;
        has_time
    }

    /// Where it would be drawn.
    pub fn bounds(&mut self, art: &Art, standing: Standing) -> Rect {
        let index = self.ready(art, None);
        place(
            self.all[index].bounds,
            standing.foot,
            self.scale * standing.size,
        )
    }

    pub fn draw(&mut self, pen: &Pen, art: &Art, placing: impl Into<Placing>) -> Rect {
        self.draw_dressed(pen, (art, None), placing.into())
    }

    pub fn draw_figure(&mut self, pen: &Pen, figure: &Figure, placing: Placing) -> Rect {
        self.draw_dressed(pen, (&figure.art, figure.colour), placing)
    }

    fn draw_dressed(
        &mut self,
        pen: &Pen,
        (art, colour): (&Art, Option<u8>),
        placing: Placing,
    ) -> Rect {
        let index = self.ready(art, colour);
        let (sprite, Standing { foot, size, alpha }) = (&self.all[index], placing.standing);
        let rect = place(sprite.bounds, foot, self.scale * size);
        let Some((pixels, made_at)) = &sprite.pixels else {
            return rect;
        };
        let stretch = self.scale * size / made_at;
        let foot = if placing.is_moving {
            foot
        } else {
            (foot.0.round(), foot.1.round())
        };
        let across = if placing.is_mirrored {
            -stretch
        } else {
            stretch
        };
        let [left, top, width, height] = in_pixels(sprite.bounds, *made_at);
        pen.transform([across, placing.skew * stretch, stretch], foot);
        pen.context.set_global_alpha(alpha);
        let from = f64::from(placing.pose) * width;
        let _ = (pen.context)
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &pixels.canvas,
                from,
                0.0,
                width,
                height,
                left,
                top,
                width,
                height,
            );
        pen.context.set_global_alpha(1.0);
        pen.reset_transform();
        rect
    }

    /// Brings a sprite as far up to date as there is time for, and gives its place in the list.
    fn ready(&mut self, art: &Art, colour: Option<u8>) -> usize {
        let known = self
            .all
            .iter()
            .position(|one| one.art == *art && one.colour == colour);
        let index = known.unwrap_or(self.all.len());
        if known.is_none() {
            self.all.push(Sprite::new(art.clone(), colour));
        }
        let sprite = &mut self.all[index];
        if std::mem::replace(&mut sprite.drawn_in, self.frame) == self.frame {
            return index;
        }
        if sprite.setting != self.setting {
            sprite.load(self.setting);
        }
        let scale = self.wanted_scale;
        let is_sharp =
            (sprite.pixels.as_ref()).is_some_and(|(_, made_at)| (made_at - scale).abs() < 1e-6);
        if sprite.is_stale || !is_sharp {
            let area = sprite.bounds.width * sprite.bounds.height * sprite.poses() * scale * scale;
            let is_loaded = sprite
                .image
                .as_ref()
                .is_some_and(HtmlImageElement::complete);
            self.is_behind |= sprite.setting.is_none() || sprite.image.is_some() && !is_loaded;
            if is_loaded && self.may_make(area) {
                self.all[index].make_pixels(scale);
            }
        }
        index
    }
}

fn place(bounds: Rect, foot: Xy, scale: f64) -> Rect {
    Rect {
        left: foot.0 + bounds.left * scale,
        top: foot.1 + bounds.top * scale,
        width: bounds.width * scale,
        height: bounds.height * scale,
    }
}

fn in_pixels(bounds: Rect, scale: f64) -> [f64; 4] {
    [bounds.left, bounds.top, bounds.width, bounds.height].map(|length| (length * scale).round())
}

impl Sprite {
    fn new(art: Art, colour: Option<u8>) -> Self {
        Self {
            art,
            colour,
            setting: None,
            style: String::new(),
            image: None,
            bounds: Rect::default(),
            pixels: None,
            is_stale: true,
            drawn_in: u32::MAX,
        }
    }

    fn poses(&self) -> f64 {
        match self.art.folder {
            Folder::Mascots | Folder::Villagers => POSES,
            _ => 1.0,
        }
    }

    fn load(&mut self, setting: Option<Setting>) -> Option<()> {
        let source = leptos::prelude::untrack(|| self.art.source())?;
        self.setting = setting;
        let style = setting?.style_for(self.art.folder, &source) + &art::dress(self.colour);
        if self.image.is_some() && style == self.style {
            return Some(());
        }
        let [left, top, width, height] = art::view_box(&source)?.map(f64::from);
        // Which point of the drawing stands on the ground, and how large a unit of it is.
        let ((x, y), unit) = match self.art.folder {
            Folder::Mascots | Folder::Villagers => ((100.0, 190.0), 0.64),
            Folder::Icons | Folder::Items => ((32.0, 64.0), 0.8),
            Folder::Stickers => ((120.0, 120.0), 0.44),
            _ => ((0.0, 0.0), 1.0),
        };
        self.bounds = Rect {
            left: (left - x) * unit,
            top: (top - y) * unit,
            width: width / self.poses() * unit,
            height: height * unit,
        };
        let image = HtmlImageElement::new().ok()?;
        image.set_src(&art::styled(&source, &style)?);
        (self.image, self.style, self.is_stale) = (Some(image), style, true);
        Some(())
    }

    fn make_pixels(&mut self, scale: f64) -> Option<()> {
        let pen = self
            .pixels
            .take()
            .map(|(pen, _)| pen)
            .or_else(Pen::off_screen)?;
        let [.., width, height] = in_pixels(self.bounds, scale);
        let width = width * self.poses();
        pen.resize((width, height));
        let image = self.image.as_ref()?;
        let _ = (pen.context)
            .draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width, height);
        (self.pixels, self.is_stale) = (Some((pen, scale)), false);
        Some(())
    }
}
