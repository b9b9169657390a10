//! How the lab looks: all that another lab needs to look the same.

use super::axes::Axes;
use super::choices::Choices;
use crate::DVec2;

#[derive(Clone, Default)]
pub struct Look {
    pub open: bool,
    pub projector: bool,
    /// F3.
    pub debug: bool,
    pub choices: Choices,
    pub(super) worlds_differ: bool,
    pub(super) axes: Option<Axes>,
    pub(super) focus: [Option<DVec2>; 2],
}

impl Look {
    /// For another run, or other code, whose motion may need other axes.
    pub fn with_new_axes(self) -> Look {
        Look { axes: None, ..self }
    }

    /// The fields of a link that start with `view.`, for all that is not as it was at first.
    pub fn fields(&self) -> Vec<(&'static str, Vec<f64>)> {
        let [focus, old_focus] = self.focus.map(|at| at.map(|at| at.to_array().into()));
        let own = [
            ("f3", self.debug.then(|| vec![1.0])),
            ("worlds_differ", self.worlds_differ.then(|| vec![1.0])),
            ("axes", self.axes.map(|axes| axes.to_numbers().into())),
            ("focus", focus),
            ("old_focus", old_focus),
        ];
        let changed = self.choices.fields().into_iter().zip(Choices::default().fields());
        let changed = changed.filter(|(now, at_first)| now != at_first).map(|(now, _)| now);
        changed.chain(own).filter_map(|(name, numbers)| Some((name, numbers?))).collect()
    }

    /// One that is unknown, or cannot be, changes nothing.
    pub fn set_field(&mut self, name: &str, numbers: &[f64]) {
        match (name, numbers) {
            ("f3", &[on]) => self.debug = on != 0.0,
            ("worlds_differ", &[on]) => self.worlds_differ = on != 0.0,
            ("axes", _) => self.axes = numbers.try_into().ok().and_then(Axes::from_numbers),
            ("focus", &[x, y]) => self.focus[0] = Some(DVec2::new(x, y)),
            ("old_focus", &[x, y]) => self.focus[1] = Some(DVec2::new(x, y)),
            _ => self.choices.set_field(name, numbers),
        }
    }
}
