//! Compares the wall-clock time that Cagewise, and Keen with Ghostscript, take to write a pack.
//!
//! It needs a Unix shell, `sgt-keen` from Debian's `sgt-puzzles`, and `ps2pdf` from `ghostscript`.

use std::process::Command;
use std::time::Instant;

use cagewise::locale::{LANGUAGES, Label};

fn main() {
    let directory = tempfile::tempdir().unwrap();
    // The median of five runs, in milliseconds, and the size of the file in kilobytes.
    let measure_script = |script: &str| {
        let mut times = [(); 5].map(|()| {
            let (start, mut shell) = (Instant::now(), Command::new("sh"));
            shell.args(["-c", &format!("PATH=$PATH:/usr/games; {script} > /dev/null")]);
            shell
                .current_dir(&directory)
                .env("CAGEWISE_HOME", directory.path())
                .env("cagewise", env!("CARGO_BIN_EXE_cagewise"));
            assert!(shell.status().unwrap().success(), "{script}");
            start.elapsed().as_millis()
        });
        times.sort_unstable();
        (times[2], std::fs::metadata(directory.path().join("out.pdf")).unwrap().len() / 1000)
    };
    let keen_result = measure_script(
        "sgt-keen --generate 120 --print 2x2 --with-solutions 6dn#1 | ps2pdf - out.pdf",
    );
    let cagewise_result =
        measure_script("$cagewise worksheet --size 6 --count 120 --per-page 4 --seed 1 -o out.pdf");
    println!(
        "120 easy 6×6: Keen {} ms, Cagewise {} ms, {} times as fast",
        keen_result.0,
        cagewise_result.0,
        keen_result.0 / cagewise_result.0
    );
    for count in [30, 300] {
        let students = LANGUAGES.iter().cycle().take(count).enumerate();
        let rows: String = students
            .map(|(index, language)| {
                format!("{} {index},{}\n", language.get_metadata(Label::LanguageName), language.id)
            })
            .collect();
        std::fs::write(directory.path().join("class.csv"), format!("name,language\n{rows}"))
            .unwrap();
        let (time, size) = measure_script(
            "$cagewise worksheet --class class.csv --size 6 --count 4 --all-different --seed 1 -o out.pdf",
        );
        println!("{count} children, four puzzles each, ten languages: {time} ms, {size} kB");
    }
}
