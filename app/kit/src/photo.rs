//! From a picture file to a small square JPEG. Only its pixels are kept, so nothing else in the
//! file, such as a script or where it was taken, goes any further.

use crate::device::files;
use crate::i18n::{Text, t, texts};
use crate::touch::{Drag, Draggable, Finger};
use crate::ui::{Dialog, Icon, dynamic};
use leptos::html::Canvas;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageBitmap};

texts! {
    PHOTO: "Photo", "사진";
    ZOOM: "Zoom", "크게";
    ACROSS: "Left and right", "좌우";
    UP_DOWN: "Up and down", "위아래";
    USE_PHOTO: "Use this photo", "이 사진 쓰기";
    PHOTO_TOO_LARGE: "That file is over 30 MB. Choose a smaller photo.", "30MB가 넘는 파일이에요. 더 작은 사진을 골라 주세요.";
    NOT_A_PHOTO:
        "That file is not a photo that this browser can open. Try a JPEG or a PNG.",
        "이 브라우저에서 열 수 있는 사진이 아니에요. JPEG나 PNG 사진을 골라 주세요.";
}

/// A grainy photo may need a lower one to fit.
const QUALITIES: [f64; 4] = [0.8, 0.6, 0.4, 0.1];
const MAX_FILE_BYTES: f64 = 30e6;

/// How large a photo to make.
#[derive(Clone, Copy)]
pub struct PhotoSize {
    /// In pixels.
    pub side: u32,
    /// The longest that its `data:` URL may be.
    pub most_chars: usize,
}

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
pub fn PhotoButton(size: PhotoSize, on_photo: Callback<String>) -> impl IntoView {
    let opened = RwSignal::new_local(None::<Result<ImageBitmap, Text>>);
    let on_close = Callback::new(move |()| opened.set(None));
    let open = move |event| {
        let Some(file) = files::picked(&event) else {
            return;
        };
        spawn_local(async move {
            let outcome = if file.size() > MAX_FILE_BYTES {
                Err(PHOTO_TOO_LARGE)
            } else {
                files::picture(&file).await.ok_or(NOT_A_PHOTO)
            };
            opened.try_set(Some(outcome));
        });
    };
    let dialog = move || {
        let content = match opened.get()? {
            Ok(picture) => view! { <Cropper picture wanted=size on_photo on_close /> }.into_any(),
            Err(why) => view! { <p role="alert">{t(why)}</p> }.into_any(),
        };
        Some(view! {
            <Dialog title=PHOTO class="cropper" on_close>
                {content}
            </Dialog>
        })
    };
    view! {
        <label class="button sunny file-button">
            <Icon name="camera" />
            {t(PHOTO)}
            <input type="file" name="photo" accept="image/*" on:change=open />
        </label>
        {dynamic(dialog)}
    }
}

#[component]
fn Cropper(
    picture: ImageBitmap,
    wanted: PhotoSize,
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
        let encode = |quality: f64| {
            let canvas = canvas.get_untracked()?;
            let photo =
                canvas.to_data_url_with_type_and_encoder_options("image/jpeg", &quality.into());
            photo.ok().filter(|photo| photo.len() <= wanted.most_chars)
        };
        if let Some(photo) = QUALITIES.into_iter().find_map(encode) {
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
            width=wanted.side
            height=wanted.side
            node_ref=canvas
            on:pointerdown=move |event| drag.begin(&event, crop.get_untracked())
        ></canvas>
        <div>
            {slider(ZOOM, |crop| &mut crop.zoom)}
            {slider(ACROSS, |crop| &mut crop.x)}
            {slider(UP_DOWN, |crop| &mut crop.y)}
        </div>
        <button type="button" class="button primary" data-action="use-photo" on:click=accept>
            <Icon name="tick" />
            {t(USE_PHOTO)}
        </button>
    }
}

fn draw(canvas: &HtmlCanvasElement, picture: &ImageBitmap, square: (f64, f64, f64)) -> Option<()> {
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let ((left, top, side), full) = (square, canvas.width().into());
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
