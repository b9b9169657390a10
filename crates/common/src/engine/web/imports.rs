//! What the page's scripts do for us. Each group is one file in `page/`, which describes them.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

/// Declares functions of the scripts. Texts and slices go in the square brackets, and the script
/// gets a start and a length for each. Numbers go in the round ones.
macro_rules! imports {
    ($(
        fn $name:ident[$($text:ident: $bytes:ty),*]($($number:ident: $kind:ty),*) $(-> $gives:ty)?;
    )*) => {$(
        #[allow(clippy::too_many_arguments, reason = "a script takes only numbers")]
        pub fn $name($($text: $bytes,)* $($number: $kind),*) $(-> $gives)? {
            #[link(wasm_import_module = "page")]
            unsafe extern "C" {
                safe fn $name($($text: *const u8, _: usize,)* $($number: $kind),*) $(-> $gives)?;
            }
            $name($($text.as_ptr().cast(), $text.len(),)* $($number),*)
        }
    )*};
}

imports! {
    // rust.js
    fn answer[text: &str]();
    fn log[text: &str]();
    fn now[]() -> f64;
    fn send_last_error[]();

    // output.js and watchdog.js
    fn print[text: &str]();
    fn report_panic[text: &str]();
    fn watchdog[]();

    // room.js, canvas.js and images.js
    fn size_canvas[](width: f64, height: f64);
    fn clip[](x: f64, y: f64, width: f64, height: f64);
    fn unclip[]();
    fn fill_rect[](x: f64, y: f64, width: f64, height: f64, rgba: u32);
    fn fill_circle[](x: f64, y: f64, radius: f64, rgba: u32);
    fn stroke_circle[](x: f64, y: f64, radius: f64, width: f64, rgba: u32);
    fn fill_polygon[corners: &[[f64; 2]]](rgba: u32);
    fn stroke_line[points: &[[f64; 2]]](width: f64, rgba: u32);
    fn fill_text[text: &str](x: f64, baseline: f64, size: f64, bold: bool, rgba: u32);
    fn letter_width[](letter: u32, bold: bool) -> f64;
    fn load_image[png: &'static [u8]]() -> u32;
    fn draw_image[png: &'static [u8], part: &[u32], color_key: &[u8]](
        x: f64, y: f64, width: f64, height: f64, angle: f64, opacity: f64, smooth: bool
    );
    fn start_photo[](width: f64, height: f64);
    fn save_photo[name: &str]();

    // sound.js
    fn play_sound[wav: &'static [u8]](channel: u32, volume: f32);
    fn set_music_volume[](volume: f32);
    fn stop_sounds[](channel: u32);
    fn hold_sounds[](channel: u32, held: bool);

    // controls.js
    fn set_button[name: &str, label: &str](place: u32, pressed: i32);
    fn show_message[text: &str]();
    fn show_number[value: &str]();
    fn set_title[title: &str]();
    fn set_language[tag: &str]();
    fn set_text[id: &str, text: &str]();
    fn set_mode[name: &str](on: bool);

    // pads.js
    fn clear_pads[]();
    fn add_pad[label: &str](side: u32, key: i32);

    // links.js
    fn set_running[](is_running: bool);
    fn new_seed[]() -> f64;
    fn start_link[]();
    fn add_to_link[name: &str, value: &str]() -> usize;
    fn show_link[]();
    fn copy_link[]();

    // files.js
    fn save_file[name: &str, text: &str]();
    fn load[name: &str]();
    fn store[name: &str, text: &str]() -> bool;
}

thread_local! {
    /// The texts that the scripts have sent and nobody has taken.
    static SENT: RefCell<VecDeque<Vec<u8>>> = RefCell::default();
}

#[unsafe(no_mangle)]
extern "C" fn room_for_text(length: usize) -> *mut u8 {
    let mut room = vec![0; length];
    let start = room.as_mut_ptr();
    SENT.with_borrow_mut(|texts| texts.push_back(room));
    start
}

pub fn take_text() -> Option<String> {
    let bytes = SENT.with_borrow_mut(VecDeque::pop_front)?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

/// The page counts in milliseconds from its opening.
pub fn duration(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default()
}
