//! Links that open a puzzle in a school's web build.

const MAX_BASE_URL_BYTES: usize = 120;

/// Returns `None` if `base_url` is invalid. `puzzle_code` is the URL fragment, so no server
/// receives it.
pub fn build_puzzle_link(base_url: &str, puzzle_code: &str) -> Option<String> {
    let base_url = base_url.trim().split('#').next()?;
    let host = base_url.strip_prefix("https://").or(base_url.strip_prefix("http://"))?;
    (!host.is_empty()
        && base_url.len() <= MAX_BASE_URL_BYTES
        && !host.contains(char::is_whitespace))
    .then(|| format!("{base_url}#{puzzle_code}"))
}
