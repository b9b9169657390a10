//! Everything that can be pressed, where it is now.

use super::buttons::{Button, ButtonBuilder};
use super::choices::Tab;
use super::keys::Action;
use super::layout::Layout;
use super::slider_list::SliderList;
use super::state::Lab;
use super::time_bar::TimeBar;
use super::ui::{SMALL_GAP, cut_top};
use super::value_list::ValueList;

/// The values take no more than this share of the room that they have with the sliders.
const MOST_FOR_VALUES: f64 = 0.45;

#[derive(Default)]
pub(super) struct Panel {
    pub tabs: Vec<Button>,
    pub switches: Vec<Button>,
    pub values: ValueList,
    pub sliders: SliderList,
    pub time_bar: TimeBar,
}

impl Lab {
    pub(super) fn panel(&self, layout: &Layout) -> Panel {
        let (theme, count) = (&layout.theme, self.sliders.len());
        let builder = self.button_builder(layout);
        let (mut panel, values) = (Panel::default(), self.values.values.len());
        if let Some(area) = layout.time_bar {
            panel.time_bar = TimeBar::new(&builder, area, self.status, self.race.as_ref());
        }
        if let Some(area) = layout.tabs {
            panel.tabs = builder.tabs(area);
        }
        match (layout.controls, layout.tabs.and(self.choices.tab)) {
            (None, _) => {}
            (Some(area), Some(Tab::Tools)) => panel.switches = builder.tools_tab(area),
            (Some(area), Some(Tab::Values)) => {
                panel.values = ValueList::new(&builder, &mut { area }, area.h, values);
            }
            (Some(area), Some(_)) => {
                panel.sliders = SliderList::in_tab(theme, area, count, &self.choices);
            }
            (Some(mut area), None) => {
                panel.switches = builder.views(&mut area);
                cut_top(&mut area, 2.0 * SMALL_GAP);
                let height = area.h * MOST_FOR_VALUES;
                panel.values = ValueList::new(&builder, &mut area, height, values);
                cut_top(&mut area, if values > 0 { 2.0 * SMALL_GAP } else { 0.0 });
                panel.sliders = SliderList::in_column(theme, area, count, &self.choices);
            }
        }
        panel.switches.append(&mut panel.values.buttons);
        let SliderList { page_up, page_down, .. } = panel.sliders;
        panel.switches.extend(page_up.map(|area| Button::new(Action::Page(-1), area, "▲")));
        panel.switches.extend(page_down.map(|area| Button::new(Action::Page(1), area, "▼")));
        panel
    }

    /// All the places that can be pressed.
    #[cfg(test)]
    pub fn targets(&self) -> Vec<crate::engine::picture::Area> {
        let Panel { tabs, switches, values, sliders, time_bar } = self.panel(&self.layout());
        let buttons = tabs.iter().chain(&switches).chain(&time_bar.buttons).map(|it| it.area);
        let rows = sliders.rows.iter().flat_map(|row| [row.area, row.number, row.reset]);
        buttons
            .chain(values.rows.iter().map(|row| row.1))
            .chain(rows)
            .chain([time_bar.grip])
            .collect()
    }

    fn button_builder(&self, layout: &Layout) -> ButtonBuilder<'_> {
        ButtonBuilder {
            theme: layout.theme,
            choices: &self.choices,
            axis: self.axis(),
            projector: self.projector,
            has_values: !self.values.values.is_empty(),
            side_by_side: self.side_by_side(),
            games_keys: layout.tabs.is_none().then_some(self.status.taken_keys),
        }
    }
}
