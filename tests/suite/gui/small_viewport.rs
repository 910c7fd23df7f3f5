//! The layout in the viewport of a small phone.

use cagewise::app::ScreenId;
use cagewise::locale::Label;

use super::driver::AppDriver;

#[test]
fn primary_buttons_are_visible_without_scrolling() {
    let mut driver = AppDriver::new("en");
    driver.window_size = (375.0, 620.0);
    driver.click_label(Label::PlayHint);
    assert!(driver.is_in_viewport(Label::HintMore));
    for (screen_id, label) in [
        (ScreenId::Explain, Label::ExplainNext),
        (ScreenId::Generate, Label::MakePlay),
        (ScreenId::Worksheet, Label::SheetSave),
    ] {
        driver.open_screen(screen_id);
        assert!(driver.is_in_viewport(label), "{label:?}");
    }
    assert!(driver.has_label(Label::OptionsMore) && !driver.is_in_viewport(Label::OptionsMore));
}
