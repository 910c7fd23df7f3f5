//! Configures and runs the iced application, and subscribes to window events.

use std::process::ExitCode;
use std::time::Duration;

use iced::futures::stream;
use iced::{Event, Font, Subscription, window};

use super::compat::display;
use super::compat::fonts::install_fonts;
use super::input_file::InputFile;
use super::message::Message;
use super::navigation::ScreenId;
use super::screen::play;
use super::startup_options::StartupOptions;
use super::state::App;
use crate::locale::Locale;
use crate::text::FontData;
use crate::tr;

pub const WINDOW_SIZE: (f32, f32) = (1024.0, 720.0);

const CLOCK_INTERVAL: Duration = Duration::from_secs(1);
/// The time between two digits of a `DigitAnimation`.
const ANIMATION_INTERVAL: Duration = Duration::from_millis(90);

pub fn run_app(options: StartupOptions) -> ExitCode {
    let faces = options.faces;
    let locale = options.locale.clone().unwrap_or_else(Locale::from_system);
    let window = window::Settings {
        size: WINDOW_SIZE.into(),
        min_size: Some((360.0, 480.0).into()),
        icon: load_icon(),
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: "cagewise".into(),
            ..Default::default()
        },
        ..Default::default()
    };
    let boot = move || {
        display::restore_panic_hook();
        App::new(options.clone())
    };
    let application = iced::application(boot, App::update, App::view)
        .settings(App::build_iced_settings(faces))
        .window(window)
        .title(|app: &App| tr!(app.preferences.locale, WindowTitle))
        .theme(App::theme)
        .style(|app, theme| iced::theme::Style {
            background_color: app
                .render_state
                .repaint_trigger
                .perturb_background(theme.palette().background),
            text_color: theme.palette().text,
        })
        .scale_factor(|app| {
            f32::from(app.preferences.settings.zoom_percent.clamp(100, 200)) / 100.0
        })
        .subscription(App::subscription);
    let no_display = tr!(locale, ErrorNoDisplay);
    display::exit_on_panic(no_display.clone());
    if application.run().is_ok() {
        return ExitCode::SUCCESS;
    }
    eprintln!("{no_display}");
    ExitCode::FAILURE
}

fn load_icon() -> Option<window::Icon> {
    let pixels = tiny_skia::Pixmap::decode_png(include_bytes!("../../assets/icon.png")).ok()?;
    window::icon::from_rgba(pixels.data().to_vec(), pixels.width(), pixels.height()).ok()
}

impl App {
    /// Returns iced's settings. The first call also registers `faces` with iced.
    pub fn build_iced_settings(faces: FontData) -> iced::Settings {
        static FONTS: std::sync::Once = std::sync::Once::new();
        FONTS.call_once(|| install_fonts(faces));
        iced::Settings {
            default_font: Font::with_name(crate::text::BASE_FAMILY_NAME),
            default_text_size: 17.into(),
            ..Default::default()
        }
    }

    fn subscription(&self) -> Subscription<Message> {
        let window_events = iced::event::listen_with(|event, _, _| match event {
            Event::Window(window::Event::FileDropped(path)) => {
                Some(Message::OpenFile(InputFile::from_path(path)))
            }
            Event::Window(window::Event::Focused) => Some(Message::ReloadStoredDocuments),
            _ => None,
        });
        let is_clock_visible = self.navigation.screen() == ScreenId::Play
            && self.preferences.settings.shows_clock
            && !self.game().is_solved();
        let mut subscriptions = vec![window_events];
        if is_clock_visible {
            subscriptions.push(
                subscribe_to_timer(CLOCK_INTERVAL).map(|()| Message::Play(play::Message::Tick)),
            );
        }
        if self.screens.explain.animation.is_running()
            || self.screens.projector.animation.is_running()
        {
            subscriptions
                .push(subscribe_to_timer(ANIMATION_INTERVAL).map(|()| Message::AdvanceAnimation));
        }
        Subscription::batch(subscriptions)
    }
}

fn subscribe_to_timer(interval: Duration) -> Subscription<()> {
    Subscription::run_with(interval, |&interval| {
        stream::unfold((), move |()| async move {
            futures_timer::Delay::new(interval).await;
            Some(((), ()))
        })
    })
}
