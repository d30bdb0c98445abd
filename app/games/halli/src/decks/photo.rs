//! From a picture file to a small square JPEG. Only its pixels are kept, so nothing else in the
//! file, such as a script or where it was taken, goes any further.

use kit::device::files;
use kit::i18n::{Text, t};
use kit::touch::{Drag, Draggable, Finger};
use kit::ui::{Dialog, Icon, dynamic};
use leptos::html::Canvas;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageBitmap};

use super::text;

const SIDE: u32 = 320;
const QUALITY: f64 = 0.8;
const MAX_FILE_BYTES: f64 = 30e6;

/// Which square of a picture to keep. Each number is a slider's, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Crop {
    zoom: f64,
    x: f64,
    y: f64,
}

impl Crop {
    /// Its left, top and side, in the picture's pixels.
    fn square(self, (width, height): (f64, f64)) -> (f64, f64, f64) {
        let side = width.min(height) * (1.0 - self.zoom * 0.008);
        (
            (width - side) * self.x / 100.0,
            (height - side) * self.y / 100.0,
            side,
        )
    }

    /// After the picture is dragged by these shares of the square's side.
    fn dragged(self, size: (f64, f64), right: f64, down: f64) -> Self {
        let kept = self.square(size).2;
        let shifted = |at: f64, by: f64, length: f64| {
            (at - by * kept * 100.0 / (length - kept).max(1.0)).clamp(0.0, 100.0)
        };
        Self {
            x: shifted(self.x, right, size.0),
            y: shifted(self.y, down, size.1),
            ..self
        }
    }
}

/// Moves the picture under the square.
#[derive(Clone, Copy)]
struct Framing {
    crop: RwSignal<Crop>,
    size: (f64, f64),
    canvas: NodeRef<Canvas>,
}

impl Draggable for Framing {
    /// The crop as the finger came down.
    type Hold = Crop;

    const SLACK: f64 = 2.0;
    const RESTING_SLACK: f64 = Self::SLACK;

    fn pull(self, finger: Finger<Crop>) -> bool {
        let width = self.canvas.get().map_or(1, |canvas| canvas.client_width());
        let (side, (right, down)) = (f64::from(width.max(1)), finger.offset());
        self.crop
            .set(finger.hold.dragged(self.size, right / side, down / side));
        true
    }

    fn release(self, _finger: Finger<Crop>) {}

    fn cancel(self, finger: Finger<Crop>) {
        if finger.has_moved {
            self.crop.set(finger.hold);
        }
    }
}

#[component]
pub fn PhotoButton(on_photo: Callback<String>) -> impl IntoView {
    let opened = RwSignal::new_local(None::<Result<ImageBitmap, Text>>);
    let on_close = Callback::new(move |()| opened.set(None));
    let open = move |event| {
        let Some(file) = files::picked(&event) else {
            return;
        };
        spawn_local(async move {
            let outcome = if file.size() > MAX_FILE_BYTES {
                Err(text::PHOTO_TOO_LARGE)
            } else {
                files::picture(&file).await.ok_or(text::NOT_A_PHOTO)
            };
            opened.try_set(Some(outcome));
        });
    };
    let dialog = move || {
        let content = match opened.get()? {
            Ok(picture) => view! { <Cropper picture on_photo on_close /> }.into_any(),
            Err(why) => view! { <p role="alert">{t(why)}</p> }.into_any(),
        };
        Some(view! {
            <Dialog title=text::PHOTO class="cropper" on_close>
                {content}
            </Dialog>
        })
    };
    view! {
        <label class="button sunny file-button">
            <Icon name="camera" />
            {t(text::PHOTO)}
            <input type="file" name="photo" accept="image/*" on:change=open />
        </label>
        {dynamic(dialog)}
    }
}

#[component]
fn Cropper(
    picture: ImageBitmap,
    on_photo: Callback<String>,
    on_close: Callback<()>,
) -> impl IntoView {
    let size = (picture.width().into(), picture.height().into());
    // Faces are usually above the middle.
    let crop = RwSignal::new(Crop {
        zoom: 10.0,
        x: 50.0,
        y: 35.0,
    });
    // A camera's photo takes hundreds of megabytes, which a tablet should get back at once.
    let decoded = StoredValue::new_local(picture.clone());
    on_cleanup(move || _ = decoded.try_with_value(ImageBitmap::close));
    let canvas = NodeRef::<Canvas>::new();
    Effect::new(move |_| draw(&canvas.get()?, &picture, crop.get().square(size)));

    let drag = Drag::new(Framing { crop, size, canvas });
    let accept = move |_| {
        let encode = |canvas: HtmlCanvasElement| {
            canvas.to_data_url_with_type_and_encoder_options("image/jpeg", &QUALITY.into())
        };
        if let Some(Ok(photo)) = canvas.get_untracked().map(encode) {
            on_photo.run(photo);
        }
        on_close.run(());
    };
    let slider = move |label: Text, field: fn(&mut Crop) -> &mut f64| {
        view! {
            <label class="setting">
                <span class="setting-name">{t(label)}</span>
                <input
                    class="slider"
                    type="range"
                    prop:value=move || *field(&mut crop.get())
                    on:input=move |event| {
                        let value: u8 = event_target_value(&event).parse().unwrap_or(0);
                        *field(&mut crop.write()) = value.into();
                    }
                />
            </label>
        }
    };
    view! {
        <canvas
            width=SIDE
            height=SIDE
            node_ref=canvas
            on:pointerdown=move |event| drag.begin(&event, crop.get_untracked())
        ></canvas>
        <div>
            {slider(text::ZOOM, |crop| &mut crop.zoom)}
            {slider(text::ACROSS, |crop| &mut crop.x)}
            {slider(text::UP_DOWN, |crop| &mut crop.y)}
        </div>
        <button class="button primary" data-action="use-photo" on:click=accept>
            <Icon name="tick" />
            {t(text::USE_PHOTO)}
        </button>
    }
}

fn draw(canvas: &HtmlCanvasElement, picture: &ImageBitmap, square: (f64, f64, f64)) -> Option<()> {
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let ((left, top, side), full) = (square, SIDE.into());
    // A JPEG would turn transparency black.
    pen.set_fill_style_str("#fff");
    pen.fill_rect(0.0, 0.0, full, full);
    let _ = js_sys::Reflect::set(&pen, &"imageSmoothingQuality".into(), &"high".into());
    pen.draw_image_with_image_bitmap_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
        picture, left, top, side, side, 0.0, 0.0, full, full,
    )
    .ok()
}

#[cfg(test)]
mod tests {
    use super::Crop;

    #[test]
    fn the_square_follows_a_drag_and_stays_inside_the_picture() {
        let (size, crop) = (
            (400.0, 200.0),
            Crop {
                zoom: 0.0,
                x: 50.0,
                y: 35.0,
            },
        );
        assert_eq!(crop.square(size), (100.0, 0.0, 200.0));
        assert_eq!(
            crop.dragged(size, 0.25, 0.0).square(size),
            (50.0, 0.0, 200.0)
        );
        assert_eq!(
            crop.dragged(size, -9.0, 9.0).square(size),
            (200.0, 0.0, 200.0)
        );
    }
}
