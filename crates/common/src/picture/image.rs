//! Images from files.

/// A picture that is built into the program, so that it is found from any folder.
#[derive(Clone, Copy, Debug)]
pub struct Image {
    pub(crate) png: &'static [u8],
}

impl Image {
    /// Use it as `Image::png(include_bytes!("ball.png"))`.
    pub const fn png(png: &'static [u8]) -> Image {
        Image { png }
    }
}

impl PartialEq for Image {
    fn eq(&self, other: &Image) -> bool {
        std::ptr::eq(self.png, other.png) || self.png == other.png
    }
}
