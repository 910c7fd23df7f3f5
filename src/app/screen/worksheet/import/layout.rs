//! The dimensions that the review's header and table share, and the table's scroll position.

use iced::Task;
use iced::widget::{operation, scrollable};

use crate::app::component::ViewContext;
use crate::app::theme::MIN_TOUCH_SIZE;

pub const PADDING: f32 = 9.0;
pub const ROW_SPACING: f32 = 2.0;
pub const ROWS_SCROLLABLE_ID: &str = "import-rows";
/// Below this window width, controls are stacked.
const NARROW_WINDOW_WIDTH: f32 = 700.0;

pub fn is_narrow_window(ui: &ViewContext) -> bool {
    ui.window_size.width < NARROW_WINDOW_WIDTH
}

pub fn scroll_to_row<M: Send + 'static>(row_index: usize) -> Task<M> {
    let y = row_index as f32 * (MIN_TOUCH_SIZE + ROW_SPACING);
    operation::scroll_to(ROWS_SCROLLABLE_ID, scrollable::AbsoluteOffset { x: 0.0, y })
}
