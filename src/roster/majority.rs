//! Tests of the proportion of items that satisfy a predicate.

/// Whether more than half of `items` satisfy `predicate`.
pub fn is_mostly<T>(items: impl IntoIterator<Item = T>, predicate: impl FnMut(T) -> bool) -> bool {
    let (matching_count, total_count) = count_matches(items, predicate);
    2 * matching_count > total_count
}

/// Whether `items` is not empty and at least three quarters of it satisfy `predicate`.
pub fn has_supermajority<T>(
    items: impl IntoIterator<Item = T>,
    predicate: impl FnMut(T) -> bool,
) -> bool {
    let (matching_count, total_count) = count_matches(items, predicate);
    total_count > 0 && 4 * matching_count >= 3 * total_count
}

fn count_matches<T>(
    items: impl IntoIterator<Item = T>,
    predicate: impl FnMut(T) -> bool,
) -> (usize, usize) {
    let results = items.into_iter().map(predicate);
    results
        .fold((0, 0), |(matching, total), is_match| (matching + usize::from(is_match), total + 1))
}
