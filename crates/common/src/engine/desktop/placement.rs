//! Where the window is on the desktop, and how large.

use super::stderr::warn;
use crate::engine::picture::Area;
use crate::{DVec2, Rect};
use anyhow::Result;
use language::tr;
use sdl2::VideoSubsystem;
use sdl2::video::{FullscreenType, Window, WindowBuilder, WindowPos};

/// Room to leave on the display for the window's frame and title bar.
const FRAME: DVec2 = DVec2::new(16.0, 48.0);

#[derive(Clone, Copy)]
pub struct Placement {
    pub area: Rect,
    pub maximised: bool,
    pub full_screen: bool,
}

impl Placement {
    pub fn of(window: &Window) -> Placement {
        let ((x, y), (width, height)) = (window.position(), window.size());
        Placement {
            area: Rect::new(x, y, width, height),
            maximised: window.is_maximized(),
            full_screen: is_full_screen(window),
        }
    }

    pub fn restore(self, window: &mut Window) {
        let Placement { area, maximised, full_screen } = self;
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
}

/// Where the `old` one was, or else in the middle, and small enough for the display.
pub fn new_window(
    video: &VideoSubsystem,
    title: &str,
    view_size: DVec2,
    old: Option<Placement>,
) -> WindowBuilder {
    let size = view_size * room_for(view_size, video, 0).min(1.0);
    let (width, height) = old.map_or((size.x as u32, size.y as u32), |old| old.area.size());
    let mut window = video.window(title, width, height);
    match old {
        Some(Placement { area, .. }) => window.position(area.x, area.y),
        None => window.position_centered(),
    };
    window
}

pub fn size_of(window: &Window) -> DVec2 {
    let (width, height) = window.size();
    DVec2::new(width.into(), height.into())
}

pub fn toggle_full_screen(window: &mut Window) {
    let state = if is_full_screen(window) { FullscreenType::Off } else { FullscreenType::Desktop };
    if let Err(why) = window.set_fullscreen(state) {
        warn(tr!("no full screen: {why}", why));
    }
}

/// Makes room for the lab, or gives it back, keeping any zoom that the player chose.
pub fn resize(window: &mut Window, old_view: DVec2, new_view: DVec2) -> Result<()> {
    if is_full_screen(window) || window.is_maximized() {
        return Ok(());
    }
    let display = window.display_index().unwrap_or(0);
    let room = |size| room_for(size, window.subsystem(), display);
    let zoom = (size_of(window) / old_view).min_element() / room(old_view).min(1.0);
    let zoom = if (zoom - 1.0).abs() < 0.01 { 1.0 } else { zoom };
    let size = new_view * (room(new_view).min(1.0) * zoom).min(room(new_view));
    window.set_size(size.x.max(1.0) as u32, size.y.max(1.0) as u32)?;
    let centre = sdl2::sys::SDL_WINDOWPOS_CENTERED_MASK as i32 | display;
    window.set_position(WindowPos::Positioned(centre), WindowPos::Positioned(centre));
    Ok(())
}

fn is_full_screen(window: &Window) -> bool {
    window.fullscreen_state() != FullscreenType::Off
}

/// How many times over a view of this size fits on the display.
fn room_for(size: DVec2, video: &VideoSubsystem, display: i32) -> f64 {
    video
        .display_usable_bounds(display)
        .map_or(1.0, |bounds| ((Area::from(bounds).size() - FRAME).max(FRAME) / size).min_element())
}
