#!/usr/bin/env python3
"""Renders the pictures of docs/techniques.md, and updates their step numbers.

Usage: render_techniques.py BINARY. Requires ImageMagick.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

PICTURE_DIRECTORY = Path(__file__).parent
DOCUMENT_PATH = PICTURE_DIRECTORY.parent / "techniques.md"
EXAMPLE_PATTERN = re.compile(r"(\(pictures/([a-z-]+)\.png\)\n\nStep )(\d+)( of `cagewise explain (\w+)`)")


def render_example(binary: str, match: re.Match) -> str:
    """Renders the step of the example's technique that is nearest to its documented number."""
    prefix, technique, documented_number, suffix, code = match.groups()
    output = subprocess.check_output([binary, "explain", code, "--json", "--lang", "en"])
    steps = enumerate(json.loads(output)["steps"], 1)
    step_numbers = [number for number, step in steps if step["technique"] == technique]
    if not step_numbers:
        sys.exit(f"the explanation of {code} does not use {technique}")
    step_number = min(step_numbers, key=lambda number: abs(number - int(documented_number)))
    path = PICTURE_DIRECTORY / f"{technique}.png"
    subprocess.run([binary, "picture", code, "--step", str(step_number), "-o", path, "--lang", "en"], check=True)
    subprocess.run(["convert", path, "-resize", "480x", "+dither", "-colors", "128", "-strip", path], check=True)
    return f"{prefix}{step_number}{suffix}"


if __name__ == "__main__":
    text = DOCUMENT_PATH.read_text(encoding="utf-8")
    text = EXAMPLE_PATTERN.sub(lambda match: render_example(sys.argv[1], match), text)
    DOCUMENT_PATH.write_text(text, encoding="utf-8")
