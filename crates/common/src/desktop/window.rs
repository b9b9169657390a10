//! The window: it shows a view at any size, and reports what the player does.

use super::paint::Painter;
use super::stderr::warn;
use crate::input::Input;
use crate::keyboard::MouseButton;
use crate::picture::{Area, View};
use crate::{DVec2, Rect, Scancode};
use anyhow::{Context, Error, Result, ensure};
use language::tr;
use sdl2::event::{Event, WindowEvent};
use sdl2::video::{FullscreenType, WindowPos};
use std::time::{Duration, Instant};

/// Room to leave on the display for the window's frame and title bar.
const FRAME: DVec2 = DVec2::new(16.0, 48.0);

/// Where a window is on the desktop, and how large.
#[derive(Clone, Copy)]
pub struct Placement {
    area: Rect,
    maximised: bool,
    full_screen: bool,
}

impl Placement {
    pub fn to_numbers(self) -> [i32; 6] {
        let Placement { area, maximised, full_screen } = self;
        [area.x, area.y, area.w, area.h, maximised.into(), full_screen.into()]
    }

    pub fn from_numbers(numbers: &[f64]) -> Option<Placement> {
        let [x, y, w, h, maximised, full_screen] = *numbers else { return None };
        let area = Rect::new(x as i32, y as i32, w as u32, h as u32);
        Some(Placement { area, maximised: maximised != 0.0, full_screen: full_screen != 0.0 })
    }
}

pub struct Window {
    painter: Painter<sdl2::video::Window>,
    events: sdl2::EventPump,
    sdl: sdl2::Sdl,
    /// The event that ended the last wait.
    woken_by: Option<Event>,
    /// What is on show, so that the same picture is not drawn twice.
    shown: Option<View>,
    /// Only the software renderer still has the last picture after showing it.
    keeps_picture: bool,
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
        // With text input on, an input method would swallow the letter keys.
        video.text_input().stop();

        let size = view_size * room_for(view_size, &video, 0).min(1.0);
        let (width, height) =
            placement.map_or((size.x as u32, size.y as u32), |old| old.area.size());
        let mut window = video.window(title, width, height);
        match placement {
            Some(Placement { area, .. }) => window.position(area.x, area.y),
            None => window.position_centered(),
        };
        // No vsync: the clock sets the pace.
        let mut canvas = window.resizable().allow_highdpi().build()?.into_canvas().build()?;
        let mut events = sdl.event_pump().map_err(Error::msg)?;
        if let Some(placement) = placement {
            // This is how SDL learns where the window really is, and how thick its frame is.
            events.pump_events();
            place(canvas.window_mut(), placement);
        }
        Ok(Window {
            keeps_picture: canvas.info().name == "software",
            painter: Painter::new(canvas, |canvas| canvas.texture_creator()),
            events,
            sdl,
            woken_by: None,
            shown: None,
            view_size,
            minimised: false,
        })
    }

    pub fn sdl(&self) -> sdl2::Sdl {
        self.sdl.clone()
    }

    pub fn placement(&self) -> Placement {
        let window = self.painter.canvas.window();
        let ((x, y), (width, height)) = (window.position(), window.size());
        let full_screen = window.fullscreen_state() != FullscreenType::Off;
        Placement {
            area: Rect::new(x, y, width, height),
            maximised: window.is_maximized(),
            full_screen,
        }
    }

    pub fn is_minimised(&self) -> bool {
        self.minimised
    }

    /// All that the player has done since the last call.
    pub fn events(&mut self) -> Vec<Input> {
        let events: Vec<_> =
            self.woken_by.take().into_iter().chain(self.events.poll_iter()).collect();
        events.into_iter().filter_map(|event| self.translate(event)).collect()
    }

    fn translate(&mut self, event: Event) -> Option<Input> {
        match event {
            Event::KeyDown { scancode: Some(Scancode::F11), repeat, .. } if !repeat => {
                self.toggle_full_screen();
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
                self.painter.forget_textures();
                self.shown = None;
                None
            }
            _ => None,
        }
    }

    /// The mouse is reported in the window's units, which on a scaled display are not its pixels.
    fn in_view(&self, x: i32, y: i32) -> DVec2 {
        let place = Area::sized(self.size()).fit(self.view_size);
        (DVec2::new(x.into(), y.into()) - place.corner()) * self.view_size.x / place.w
    }

    fn size(&self) -> DVec2 {
        let (width, height) = self.painter.canvas.window().size();
        DVec2::new(width.into(), height.into())
    }

    fn toggle_full_screen(&mut self) {
        let window = self.painter.canvas.window_mut();
        let is_off = window.fullscreen_state() == FullscreenType::Off;
        let state = if is_off { FullscreenType::Desktop } else { FullscreenType::Off };
        if let Err(why) = window.set_fullscreen(state) {
            warn(tr!("no full screen: {why}", why));
        }
    }

    pub fn show(&mut self, view: View) -> Result<()> {
        if view.size != self.view_size {
            self.resize_for(view.size)?;
        }
        if self.shown.as_ref() != Some(&view) {
            self.painter.paint(&view, self.shown.as_ref().filter(|_| self.keeps_picture))?;
            self.painter.canvas.present();
            self.shown = Some(view);
        }
        Ok(())
    }

    /// Makes room for the lab, or gives it back, keeping any zoom that the player chose.
    fn resize_for(&mut self, view_size: DVec2) -> Result<()> {
        let old_size = std::mem::replace(&mut self.view_size, view_size);
        let old_scale = (self.size() / old_size).min_element();
        let window = self.painter.canvas.window_mut();
        if window.fullscreen_state() == FullscreenType::Off && !window.is_maximized() {
            let display = window.display_index().unwrap_or(0);
            let room = |size| room_for(size, window.subsystem(), display);
            let zoom = old_scale / room(old_size).min(1.0);
            let zoom = if (zoom - 1.0).abs() < 0.01 { 1.0 } else { zoom };
            let size = view_size * (room(view_size).min(1.0) * zoom).min(room(view_size));
            window.set_size(size.x.max(1.0) as u32, size.y.max(1.0) as u32)?;
            let centre = sdl2::sys::SDL_WINDOWPOS_CENTERED_MASK as i32 | display;
            window.set_position(WindowPos::Positioned(centre), WindowPos::Positioned(centre));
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

fn place(window: &mut sdl2::video::Window, Placement { area, maximised, full_screen }: Placement) {
    if full_screen {
        // If the system refuses, the window is as large as the screen all the same.
        window.set_fullscreen(FullscreenType::Desktop).ok();
    } else if maximised {
        window.maximize();
    } else if window.position() != (area.x, area.y) {
        // A new window is placed by its frame, and an open one by its picture.
        window.set_position(WindowPos::Positioned(area.x), WindowPos::Positioned(area.y));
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

/// How many times over a view of this size fits on the display.
fn room_for(size: DVec2, video: &sdl2::VideoSubsystem, display: i32) -> f64 {
    video
        .display_usable_bounds(display)
        .map_or(1.0, |bounds| ((Area::from(bounds).size() - FRAME).max(FRAME) / size).min_element())
}

/// SDL's code for a key that types something is the character that it types.
fn learn_keyboard_layout() {
    let typed = |key| {
        let code = sdl2::keyboard::Keycode::from_scancode(key)?.into_i32();
        Some((key, char::from_u32(code as u32)?))
    };
    let keys = crate::Scancode::A as i32..=crate::Scancode::Slash as i32;
    crate::keyboard::use_layout(keys.filter_map(crate::Scancode::from_i32).filter_map(typed));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs a display"]
    fn no_input_method_takes_the_keys_and_the_displays_own_pixels_are_asked_for() {
        let window = Window::open("Test", DVec2::new(100.0, 100.0), None).unwrap();
        let window = window.painter.canvas.window();
        assert!(!window.subsystem().text_input().is_active());
        let sharp = sdl2::sys::SDL_WindowFlags::SDL_WINDOW_ALLOW_HIGHDPI as u32;
        assert_ne!(window.window_flags() & sharp, 0);
    }
}
