#!/usr/bin/env python3
"""Times each subcommand on small and large input, as a Markdown table of milliseconds.

    tests/benches/commands.py

It needs a release build. Each figure is the median elapsed time of five runs, start-up included.
"""
import os, statistics, subprocess, tempfile, time

BINARY = os.path.abspath(os.environ.get("CAGEWISE", "target/release/cagewise"))
INPUT_SHAPES = [(size, count) for size in (4, 9) for count in (1, 1000)]
GENERATE_OPTIONS = "--size {size} --level medium --count {count} --seed 7"
COMMANDS = [f"generate {GENERATE_OPTIONS}", "solve {file}", "rate {file}", "convert {file} --to text", "hint {file}",
            "explain {file}", "worksheet {file} -o sheet.pdf", "picture {file} -o board.png"]


def measure_milliseconds(command):
    start = time.perf_counter()
    subprocess.run([BINARY, *command.split()], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    return 1e3 * (time.perf_counter() - start)


def format_table_cell(command, size, count):
    if command.startswith("picture") and count > 1:
        return ""
    command = command.format(size=size, count=count, file=f"{size}-{count}.json")
    return ", ".join(f"{statistics.median(measure_milliseconds(f'{command} --lang {tag}') for _ in range(5)):.0f}" for tag in ("en", "ja"))


with tempfile.TemporaryDirectory() as home_directory:
    os.chdir(home_directory)
    os.environ["CAGEWISE_HOME"] = home_directory
    for size, count in INPUT_SHAPES:
        with open(f"{size}-{count}.json", "w") as file:
            subprocess.run([BINARY, "generate", *GENERATE_OPTIONS.format(size=size, count=count).split()], stdout=file, check=True)
    print("| English, Japanese |", " | ".join(f"{count:,} of {size}×{size}" for size, count in INPUT_SHAPES), "|")
    print("|---|" + "--:|" * len(INPUT_SHAPES))
    for command in COMMANDS:
        print(f"| `{command.split()[0]}` |", " | ".join(format_table_cell(command, *shape) for shape in INPUT_SHAPES), "|", flush=True)
