//! The window: it shows a view at any size, and reports what the player does.

use crate::engine::desktop::paint::Painter;
use crate::engine::desktop::placement::{self, Placement};
use crate::engine::keyboard::MouseButton;
use crate::engine::picture::{Area, View};
use crate::input::Input;
use crate::{DVec2, Scancode};
use anyhow::{Context, Error, Result, ensure};
use language::tr;
use sdl2::event::{Event, WindowEvent};
use sdl2::render::{TextureCreator, WindowCanvas};
use sdl2::video::WindowContext;
use std::time::{Duration, Instant};

pub struct Window {
    canvas: WindowCanvas,
    events: sdl2::EventPump,
    sdl: sdl2::Sdl,
    /// The event that ended the last wait.
    woken_by: Option<Event>,
    /// What is on show, so that the same picture is not drawn twice.
    shown: Option<View>,
    /// Only the software renderer still has the last picture after showing it.
    keeps_picture: bool,
    /// A graphics card can be reset, as when a laptop wakes.
    has_lost_textures: bool,
    view_size: DVec2,
    minimised: bool,
}

impl Window {
    pub fn open(title: &str, view_size: DVec2, placement: Option<Placement>) -> Result<Window> {
        let help = || tr!("cannot open a window (is there a display? --headless runs without one)");
        Window::try_open(title, view_size, placement).with_context(help)
    }

    fn try_open(title: &str, view_size: DVec2, placement: Option<Placement>) -> Result<Window> {
        // Ctrl-C is handled in `interrupt`, where it works even if the lesson never returns.
        sdl2::hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
        // Draw at the display's own pixels. Windows would stretch and blur a smaller picture.
        sdl2::hint::set("SDL_WINDOWS_DPI_SCALING", "1");
        // An input method must show its own half-written words, and its list of choices.
        sdl2::hint::set("SDL_IME_INTERNAL_EDITING", "1");
        sdl2::hint::set("SDL_IME_SHOW_UI", "1");
        // Wayland cannot work without these, and trying it prints an error of its own.
        let unset = |name| std::env::var_os(name).is_none();
        if cfg!(target_os = "linux") && unset("XDG_RUNTIME_DIR") && unset("WAYLAND_DISPLAY") {
            sdl2::hint::set("SDL_VIDEODRIVER", "x11,KMSDRM");
        }

        let sdl = sdl2::init().map_err(Error::msg)?;
        let video = sdl.video().map_err(Error::msg)?;
        learn_keyboard_layout();
        let driver = video.current_video_driver();
        let invisible = ["offscreen", "dummy", "evdev"].contains(&driver);
        ensure!(
            !invisible,
            tr!("SDL found only its `{driver}` driver, which shows nothing", driver)
        );
        video.text_input().stop();

        let mut window = placement::new_window(&video, title, view_size, placement);
        // No vsync: the clock sets the pace.
        let mut canvas = window.resizable().allow_highdpi().build()?.into_canvas().build()?;
        let mut events = sdl.event_pump().map_err(Error::msg)?;
        if let Some(placement) = placement {
            // This is how SDL learns where the window really is, and how thick its frame is.
            events.pump_events();
            placement.restore(canvas.window_mut());
        }
        Ok(Window {
            keeps_picture: canvas.info().name == "software",
            canvas,
            events,
            sdl,
            woken_by: None,
            shown: None,
            has_lost_textures: false,
            view_size,
            minimised: false,
        })
    }

    pub fn sdl(&self) -> sdl2::Sdl {
        self.sdl.clone()
    }

    pub fn placement(&self) -> Placement {
        Placement::of(self.canvas.window())
    }

    pub fn texture_creator(&self) -> TextureCreator<WindowContext> {
        self.canvas.texture_creator()
    }

    pub fn is_minimised(&self) -> bool {
        self.minimised
    }

    /// All that the player has done since the last call.
    pub fn events(&mut self) -> Vec<Input> {
        let events: Vec<_> =
            self.woken_by.take().into_iter().chain(self.events.poll_iter()).collect();
        let mut inputs = Vec::new();
        for event in events {
            match event {
                Event::TextInput { text, .. } => inputs.extend(text.chars().map(Input::Typed)),
                event => inputs.extend(self.translate(event)),
            }
        }
        inputs
    }

    /// Text input is on only while it is needed, because an input method swallows the letter keys.
    pub fn take_text(&self, on: bool) {
        let input = self.canvas.window().subsystem().text_input();
        match (input.is_active(), on) {
            (false, true) => input.start(),
            (true, false) => input.stop(),
            _ => {}
        }
    }

    fn translate(&mut self, event: Event) -> Option<Input> {
        match event {
            Event::KeyDown { scancode: Some(Scancode::F11), repeat, .. } if !repeat => {
                placement::toggle_full_screen(self.canvas.window_mut());
                None
            }
            Event::KeyDown { scancode, repeat, .. } => {
                Some(Input::KeyDown { key: scancode?, repeat })
            }
            Event::KeyUp { scancode, .. } => Some(Input::KeyUp(scancode?)),
            Event::MouseButtonDown { mouse_btn, x, y, .. } => {
                Some(Input::MouseDown(button(mouse_btn)?, self.in_view(x, y)))
            }
            Event::MouseButtonUp { mouse_btn, .. } => Some(Input::MouseUp(button(mouse_btn)?)),
            Event::MouseMotion { x, y, .. } => Some(Input::MouseMove(self.in_view(x, y))),
            Event::MouseWheel { y, .. } => Some(Input::Wheel(y)),
            Event::Quit { .. } => Some(Input::Close),
            Event::Window { win_event, .. } => {
                self.shown = None;
                match win_event {
                    WindowEvent::Minimized | WindowEvent::Hidden => self.minimised = true,
                    WindowEvent::Restored | WindowEvent::Shown | WindowEvent::Maximized => {
                        self.minimised = false;
                    }
                    _ => {}
                }
                (win_event == WindowEvent::FocusLost).then_some(Input::LostFocus)
            }
            Event::RenderDeviceReset { .. } => {
                self.has_lost_textures = true;
                self.shown = None;
                None
            }
            _ => None,
        }
    }

    /// The mouse is reported in the window's units, which on a scaled display are not its pixels.
    fn in_view(&self, x: i32, y: i32) -> DVec2 {
        let place = Area::sized(placement::size_of(self.canvas.window())).fit(self.view_size);
        (DVec2::new(x.into(), y.into()) - place.corner()) * self.view_size.x / place.w
    }

    pub fn show(&mut self, view: View, painter: &mut Painter<WindowContext>) -> Result<()> {
        if view.size != self.view_size {
            placement::resize(self.canvas.window_mut(), self.view_size, view.size)?;
            self.view_size = view.size;
        }
        if std::mem::take(&mut self.has_lost_textures) {
            painter.forget_textures();
        }
        if self.shown.as_ref() != Some(&view) {
            let still_there = self.shown.as_ref().filter(|_| self.keeps_picture);
            painter.paint(&mut self.canvas, &view, still_there)?;
            self.canvas.present();
            self.shown = Some(view);
        }
        Ok(())
    }

    /// Sleeps until `deadline`. A long sleep ends early if the player does something.
    ///
    /// It does not use SDL's `wait_event`. On X11, that sends the window a message over a second
    /// connection. If the window has closed by the time it arrives, the program ends with an error.
    pub fn wait_until(&mut self, deadline: Instant) {
        // A moving mouse sends a thousand events a second. They need not each get a picture.
        const BETWEEN_POLLS: Duration = Duration::from_millis(20);
        let left = || deadline.saturating_duration_since(Instant::now());
        while left() > BETWEEN_POLLS {
            std::thread::sleep(BETWEEN_POLLS);
            self.woken_by = self.events.poll_event();
            if self.woken_by.is_some() {
                return;
            }
        }
        std::thread::sleep(left());
    }
}

fn button(button: sdl2::mouse::MouseButton) -> Option<MouseButton> {
    match button {
        sdl2::mouse::MouseButton::Left => Some(MouseButton::Left),
        sdl2::mouse::MouseButton::Middle => Some(MouseButton::Middle),
        sdl2::mouse::MouseButton::Right => Some(MouseButton::Right),
        _ => None,
    }
}

/// SDL's code for a key that types something is the character that it types.
fn learn_keyboard_layout() {
    let typed = |key| {
        let code = sdl2::keyboard::Keycode::from_scancode(key)?.into_i32();
        Some((key, char::from_u32(code as u32)?))
    };
    let keys = Scancode::A as i32..=Scancode::Slash as i32;
    crate::engine::keyboard::use_layout(keys.filter_map(Scancode::from_i32).filter_map(typed));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs a display"]
    fn no_input_method_takes_the_keys_and_the_displays_own_pixels_are_asked_for() {
        let window = Window::open("Test", DVec2::new(100.0, 100.0), None).unwrap();
        let window = window.canvas.window();
        assert!(!window.subsystem().text_input().is_active());
        let sharp = sdl2::sys::SDL_WindowFlags::SDL_WINDOW_ALLOW_HIGHDPI as u32;
        assert_ne!(window.window_flags() & sharp, 0);
    }
}
