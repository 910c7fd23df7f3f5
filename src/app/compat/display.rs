//! iced panics if it can't connect to a display, which it attempts before it calls `boot`.

/// Makes any panic print `message` and exit with status 1, until [`restore_panic_hook`] is called.
pub fn exit_on_panic(message: String) {
    std::panic::set_hook(Box::new(move |_| {
        eprintln!("{message}");
        std::process::exit(1)
    }));
}

/// Restores the default panic hook. Call it from `boot`, when the display is connected.
pub fn restore_panic_hook() {
    drop(std::panic::take_hook());
}
