#!/usr/bin/env python3
"""Records the output of every subcommand on seeded inputs, to compare two builds.

    tests/benches/record_outputs.py BINARY OUTPUT_DIRECTORY
    diff -r OLD_OUTPUT_DIRECTORY NEW_OUTPUT_DIRECTORY

Each case produces one file with its arguments, exit status, standard output, standard error and the
SHA-256 of the file that it wrote.
"""
import hashlib
import itertools
import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LANGUAGES = sorted(path.name for path in (ROOT / "i18n").iterdir()) + ["ar-EG"]
LEVELS = ["starter", "easy", "medium", "hard", "expert"]
SUBCOMMANDS = "solve explain hint rate convert generate worksheet picture lessons completions".split()
binary, output_directory = Path(sys.argv[1]).resolve(), Path(sys.argv[2])
output_directory.mkdir(parents=True, exist_ok=True)
working_directory = Path(tempfile.mkdtemp())
case_numbers = itertools.count()


def record_case(arguments, input_text="", language="en"):
    """Runs `arguments`, writes the result to `output_directory` and returns the standard output."""
    command = [binary, *arguments.split(), "--lang", language]
    environment = {"CAGEWISE_HOME": str(working_directory / "home")}
    result = subprocess.run(command, input=input_text, capture_output=True, text=True, env=environment, cwd=working_directory)
    record = f"{arguments} --lang {language}\n{result.returncode}\n{result.stdout}\n{result.stderr}\n"
    for path in working_directory.glob("output.*"):
        record += hashlib.sha256(path.read_bytes()).hexdigest() + "\n"
        path.unlink()
    (output_directory / f"{next(case_numbers):04}-{arguments.split()[0]}.txt").write_text(record)
    return result.stdout


def generate_puzzles():
    option_sets = [f"--size {size} --level {level}" for size in range(3, 10) for level in LEVELS[: 2 if size == 3 else 5]]
    option_sets += ["--hide-ops --level hard", "--preset negative-numbers", "--tables 7,8", "--digits 0,1,2,3,4", "--max-cage 6 --size 7"]
    option_sets += [f"--size 6 --focus {name}" for name in "factors pair parity subset line-product two-cages sum-bounds x-wing".split()]
    lines = (record_case(f"generate {options} --count 6 --seed 7").splitlines() for options in option_sets)
    return [puzzle for puzzle in map(json.loads, itertools.chain(*lines)) if "cages" in puzzle]


def format_lines(values):
    return "\n".join(map(json.dumps, values))


def create_position(puzzle, grid, rng):
    """Returns `puzzle` with some entries from its solution `grid`, and sometimes an incorrect one."""
    cells = [(row, column) for row in range(len(grid)) for column in range(len(grid))]
    entries = {f"{'ABCDEFGHI'[column]}{row + 1}": grid[row][column] for row, column in rng.sample(cells, rng.randrange(len(cells)))}
    if entries and rng.random() < 0.4:
        entries[rng.choice(sorted(entries))] = rng.choice(grid[0])
    return {**puzzle, "entries": entries}


def change_one_target(puzzle, rng):
    cages = [dict(cage) for cage in puzzle["cages"]]
    rng.choice(cages)["target"] += rng.choice([1, 2, 13])
    return {**puzzle, "cages": cages}


rng = random.Random(1)
puzzles = generate_puzzles()
grids = [json.loads(line)["grid"] for line in record_case("solve - --json", format_lines(puzzles)).splitlines()]
positions = [create_position(puzzle, grid, rng) for puzzle, grid in zip(puzzles * 3, grids * 3)]
mistyped = [change_one_target(puzzle, rng) for puzzle in puzzles if puzzle["size"] < 7]
for output_format in ["json", "text", "keen", "code"]:
    record_case(f"convert - --to {output_format}", format_lines(puzzles))
for language in LANGUAGES:
    for arguments, values in [("explain - --json", puzzles), ("hint - --json", positions), ("rate -", puzzles), ("solve -", mistyped[::3])]:
        record_case(arguments, format_lines(values), language)
    for arguments in ["lessons", "--help", "generate --size 12", "solve missing.txt", *(f"{name} --help" for name in SUBCOMMANDS)]:
        record_case(arguments, language=language)
    for options in ["--answers worked", "--task because --support tables", "--task mistake", "--support start --second-lang de"]:
        record_case(f"worksheet --seed 3 --count 2 --level medium {options} -o output.pdf --json", language=language)
    record_case(f"picture {puzzles[70]['code']} --step 9 -o output.svg", language=language)
for arguments in ["explain -", "explain - --why B2 --not 2", "hint - --about C3", "rate - --json"]:
    record_case(arguments, format_lines(positions[:120]))
record_case("solve - --json", format_lines(mistyped))
record_case("generate --daily 2027-03-05")
record_case(f"picture {puzzles[20]['code']} -o output.png")
for shell in ["bash", "fish", "zsh"]:
    record_case(f"completions {shell}")
for line in record_case("lessons --json").splitlines():
    record_case(f"worksheet --lesson {json.loads(line)['id']} -o output.pdf --json")
for path in sorted((ROOT / "tests/samples/rosters").glob("*.*")):
    os.symlink(path, working_directory / path.name)
    record_case(f"worksheet --class {path.name} --count 1 --seed 1 -o output.pdf --json")
