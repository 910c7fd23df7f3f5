//! Compares the CPU time that Cagewise and Keen take to generate puzzles.
//!
//! It needs Unix and `sgt-keen`, from Debian's `sgt-puzzles`.

#[cfg(not(unix))]
fn main() {}

#[cfg(unix)]
fn main() {
    println!(
        "| Size | Level | Keen | Keen µs | Cagewise µs | Times as fast | Keen's mean cage | Our mean cage |"
    );
    println!("|---|---|---|--:|--:|--:|--:|--:|");
    let pairs =
        [("starter", "de"), ("easy", "dn"), ("medium", "dh"), ("hard", "dx"), ("expert", "du")];
    let mut ratios = Vec::new();
    for (size, keen_count, cagewise_count) in [(6, 400, 8000), (9, 60, 3000)] {
        for (level, grade) in pairs {
            let keen_result = measurement::measure_generator("sgt-keen", keen_count, |count| {
                format!("--generate {count} {size}{grade}#7")
            });
            let cagewise_result = measurement::measure_generator(
                env!("CARGO_BIN_EXE_cagewise"),
                cagewise_count,
                |count| format!("generate --size {size} --level {level} --count {count} --seed 7"),
            );
            let ratio = keen_result.microseconds / cagewise_result.microseconds;
            ratios.push(ratio);
            println!(
                "| {size}×{size} | {level} | `{grade}` | {:.0} | {:.1} | {ratio:.0} | {:.2} | {:.2} |",
                keen_result.microseconds,
                cagewise_result.microseconds,
                keen_result.mean_cage_size,
                cagewise_result.mean_cage_size
            );
        }
    }
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    println!("\nGeometric mean: {mean:.0} times as fast.");
}

#[cfg(unix)]
mod measurement {
    use std::process::Command;

    use cagewise::format::PuzzleReader;
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    pub struct Measurement {
        /// CPU time per puzzle, summed over all threads.
        pub microseconds: f64,
        pub mean_cage_size: f64,
    }

    /// Times `count + 1` puzzles, and subtracts the time for one puzzle as the startup cost.
    pub fn measure_generator(
        program: &str,
        count: usize,
        arguments: impl Fn(usize) -> String,
    ) -> Measurement {
        let (startup_time, _) = measure_cpu_time(program, &arguments(1));
        let (total_time, output) = measure_cpu_time(program, &arguments(count + 1));
        let puzzles: Vec<_> =
            PuzzleReader::new(&output[..]).map(|result| result.unwrap().puzzle).collect();
        assert_eq!(puzzles.len(), count + 1);
        let cell_count: usize = puzzles.iter().map(|puzzle| puzzle.cells().len()).sum();
        let cage_count: usize = puzzles.iter().map(|puzzle| puzzle.cages().len()).sum();
        Measurement {
            microseconds: (total_time - startup_time) / count as f64,
            mean_cage_size: cell_count as f64 / cage_count as f64,
        }
    }

    fn measure_cpu_time(program: &str, arguments: &str) -> (f64, Vec<u8>) {
        let read_cpu_time = || {
            let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
            (usage.user_time() + usage.system_time()).num_microseconds() as f64
        };
        // Debian installs `sgt-keen` in `/usr/games`, which is not in the default `PATH`.
        let path = std::env::var("PATH").unwrap_or_default() + ":/usr/games";
        let before = read_cpu_time();
        let output = Command::new(program).env("PATH", path).args(arguments.split(' ')).output();
        let output = output.unwrap_or_else(|error| panic!("{program} did not run: {error}"));
        (read_cpu_time() - before, output.stdout)
    }
}
