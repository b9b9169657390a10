use sdl2::pixels::Color;
use sdl2::rect::Rect;
use sdl2::render::WindowCanvas;

/// What a game draws on.
pub struct Screen {
    pub canvas: WindowCanvas,
}

impl Screen {
    pub fn clear(&mut self, color: Color) {
        self.canvas.set_draw_color(color);
        self.canvas.clear();
    }

    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.canvas.set_draw_color(color);
        if let Err(why) = self.canvas.fill_rect(rect) {
            eprintln!("cannot draw: {why}");
        }
    }
}
