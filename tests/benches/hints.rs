//! Times hints, including their text, from random positions in generated 9×9 puzzles of every level.

use std::time::Instant;

use cagewise::explanation::HintText;
use cagewise::generate::{GenerateRequest, generate_puzzles};
use cagewise::locale::Locale;
use cagewise::puzzle::{Digit, Level, PlayerMarks};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

fn report_percentiles(name: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    let get_percentile =
        |quantile: f64| 1e3 * times[(quantile * (times.len() - 1) as f64) as usize];
    println!(
        "{name}: median {:.2} ms, 99th percentile {:.2} ms, slowest {:.2} ms",
        get_percentile(0.5),
        get_percentile(0.99),
        get_percentile(1.0)
    );
}

fn main() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let locale = Locale::english();
    let (mut correct_times, mut mistake_times) = (Vec::new(), Vec::new());
    for &level in Level::ALL {
        for unique_puzzle in generate_puzzles(
            &GenerateRequest { size: 9, level, ..GenerateRequest::default() },
            400,
            1,
        )
        .unwrap()
        {
            let (mut marks, fill_ratio) = (PlayerMarks::default(), rng.random_range(0.0..0.6));
            for cell in
                unique_puzzle.puzzle().cells().iter().filter(|_| rng.random_bool(fill_ratio))
            {
                marks.entries[cell] = Some(unique_puzzle.solution()[cell]);
            }
            for times in [&mut correct_times, &mut mistake_times] {
                let start = Instant::now();
                let hint = unique_puzzle.compute_hint(&marks, None, None).unwrap().unwrap();
                std::hint::black_box(HintText::new(&hint, &unique_puzzle, &marks, &locale));
                times.push(start.elapsed().as_secs_f64());
                let cell = unique_puzzle.puzzle().cells().nth(rng.random_range(0..81)).unwrap();
                marks.entries[cell] =
                    Some(Digit::from_index((unique_puzzle.solution()[cell].index() + 1) % 9));
            }
        }
    }
    report_percentiles("Hint on a 9×9", correct_times);
    report_percentiles("Hint with a wrong digit", mistake_times);
}
