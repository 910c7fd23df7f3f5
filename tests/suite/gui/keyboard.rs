//! Keyboard focus and scrolling.

use cagewise::locale::Label;
use iced::keyboard::key::Named::{Enter, F1, PageDown, PageUp, Tab};

use super::driver::AppDriver;

#[test]
fn tab_order_follows_the_text_direction() {
    for language in ["en", "ar"] {
        let mut driver = AppDriver::new(language);
        assert!(!driver.has_label(Label::LessonTeach));
        driver.press_keys_with_focus(&[Tab, Tab, Tab, Enter]);
        assert!(driver.has_label(Label::LessonTeach), "{language}: {:?}", driver.collect_texts());
    }
}

#[test]
fn keyboard_scrolls_to_content_outside_the_viewport() {
    let mut driver = AppDriver::new("en");
    driver.window_size = (683.0, 384.0);
    assert!(driver.press_keys_with_focus(&[Tab; 20]) > 0.0);
    let one_page_offset = driver.press_keys_with_focus(&[F1, PageDown]);
    let two_page_offset = driver.press_keys_with_focus(&[PageDown, PageDown]);
    assert!(
        0.0 < one_page_offset && one_page_offset < two_page_offset,
        "{one_page_offset}, {two_page_offset}"
    );
    assert_eq!(driver.press_keys_with_focus(&[PageDown, PageUp]), 0.0);
}
