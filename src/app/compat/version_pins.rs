//! Pins the library versions for workarounds whose defects are reproducible only with a display, a
//! browser or a benchmark. After an upgrade, follow the instructions in each failing test, then
//! remove the workaround or update the pin.

#[track_caller]
fn assert_locked_version(package_name: &str, expected_version: &str, instructions: &str) {
    let name_line = format!("name = \"{package_name}\"");
    let lines: Vec<_> = include_str!("../../../Cargo.lock").lines().collect();
    let version_lines: Vec<_> =
        lines.windows(2).filter(|pair| pair[0] == name_line).map(|pair| pair[1]).collect();
    assert_eq!(
        version_lines,
        [format!("version = \"{expected_version}\"")],
        "{package_name} changed. {instructions}"
    );
}

#[test]
fn repaint_trigger_matches_locked_renderer() {
    assert_locked_version(
        "iced_tiny_skia",
        "0.14.1",
        "Disable `RepaintTrigger`, step through an explanation, and check for stale pixels around \
         text and for slower frames in tests/benches/frames.py. If it is still needed, check that \
         a change of layer bounds or background colour still causes a full repaint.",
    );
}

#[test]
fn tile_cache_matches_locked_renderer() {
    assert_locked_version(
        "iced_tiny_skia",
        "0.14.1",
        "Replace `TileCache` with one `canvas::Cache`, and compare tests/benches/frames.py.",
    );
}

#[test]
fn glyph_cache_matches_locked_renderer() {
    assert_locked_version(
        "iced_tiny_skia",
        "0.14.1",
        "Compare `Frame::fill_text` with `GlyphCache` on a 9×9 board full of notes, and check \
         whether canvas text is still drawn above every shape.",
    );
}

#[test]
fn scrollable_clipping_workarounds_match_locked_widgets() {
    let instructions = "Scroll a `checkbox` and a `pick_list` partly out of a `scrollable`. If both are \
                 clipped, remove `check_mark`, and let the class import's column pickers scroll.";
    assert_locked_version("iced_widget", "0.14.2", instructions);
    assert_locked_version("iced_tiny_skia", "0.14.1", instructions);
}

#[test]
fn grid_layout_matches_locked_widgets() {
    assert_locked_version(
        "iced_widget",
        "0.14.2",
        "If `Row::wrap` can lay out from right to left, `ViewContext` needn't reverse and chunk rows.",
    );
}

#[test]
fn font_installation_matches_locked_graphics() {
    assert_locked_version(
        "iced_graphics",
        "0.14.0",
        "Check whether iced accepts a custom fallback list and prefers loaded fonts to system \
         fonts. If not, check that `load_font` with no data still invalidates shaped paragraphs.",
    );
}

#[test]
fn display_panic_hook_matches_locked_shell() {
    assert_locked_version(
        "iced_winit",
        "0.14.1",
        "Start without DISPLAY and WAYLAND_DISPLAY. If `Application::run` returns an error \
         instead of panicking, remove `display`.",
    );
}

#[test]
fn browser_text_prompt_matches_locked_winit() {
    assert_locked_version(
        "winit",
        "0.30.13",
        "Tap a `text_input` on a tablet. If the on-screen keyboard opens, remove the prompt \
         dialog from `app::platform`.",
    );
}

#[test]
fn saving_without_dialog_matches_locked_rfd() {
    assert_locked_version(
        "rfd",
        "0.18.0",
        "Save with no portal and no zenity. If rfd distinguishes that from Cancel, \
         `app::platform` can use the documents directory only as a fallback.",
    );
}

#[test]
fn web_build_patch_matches_locked_softbuffer() {
    assert_locked_version(
        "softbuffer",
        "0.4.8",
        "If its src/backends/web.rs no longer converts a frame one byte at a time, remove \
         assets/web/softbuffer.sed and its use in assets/web/build.",
    );
}
