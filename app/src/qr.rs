use qrcode::QrCode;
use qrcode::render::svg::Color;

/// An `<svg>` element. `None` if the text is too long for a QR code.
pub fn svg(text: &str) -> Option<String> {
    let document = QrCode::new(text).ok()?.render::<Color>().build();
    Some(document[document.find("<svg")?..].to_owned())
}
