//! The Rust with which a game uses a PNG or WAV file in its crate's `assets`.

/// It needs no `use` line.
pub fn constant(file_name: &str) -> String {
    let (type_name, function) =
        if is_picture(file_name) { ("Image", "png") } else { ("Sound", "wav") };
    format!(
        "const {}: common::{type_name} = \
         common::{type_name}::{function}(include_bytes!(\"../assets/{file_name}\"));",
        name_of(file_name)
    )
}

/// A line that draws or plays that constant.
pub fn example(file_name: &str) -> String {
    let name = name_of(file_name);
    if is_picture(file_name) {
        format!("screen.image({name}, common::Rect::new(20, 20, 100, 100));")
    } else {
        format!("fn background_music(&self) -> Option<common::Sound> {{ Some({name}) }}")
    }
}

fn is_picture(file_name: &str) -> bool {
    file_name.ends_with(".png")
}

fn name_of(file_name: &str) -> String {
    file_name.replace('.', "_").to_uppercase()
}
