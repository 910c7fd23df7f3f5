#!/usr/bin/env python3
"""Builds the fonts in manifest.json, and OFL.txt, from their npm packages. Needs npm and fontTools."""

import argparse
import io
import json
import subprocess
import tarfile
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from fontTools import subset
from fontTools.misc.roundTools import otRound
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables import otTables
from fontTools.ttLib.tables.ttProgram import Program

FONT_DIRECTORY = Path(__file__).parent
STYLE_NAMES = {400: "Regular", 700: "Bold"}
DIVISION_DOT_SCALE = 1.2
DIVISION_DOT_OFFSET = 85


def parse_ranges(ranges):
    """Yields each integer of hexadecimal `ranges` such as "0020-007E 20AC"."""
    for item in ranges.split():
        first, _, last = item.partition("-")
        yield from range(int(first, 16), int(last or first, 16) + 1)


def decode_ideographs(encoding, ranges):
    """Yields the code points of the ideographs that `encoding` has in the two-byte `ranges`."""
    for code in parse_ranges(ranges):
        try:
            text = code.to_bytes(2, "big").decode(encoding)
        except UnicodeDecodeError:
            continue
        if len(text) == 1 and ("\u3400" <= text <= "\ufaff" or text > "\uffff"):
            yield ord(text)


def collect_code_points(family):
    code_points = {*parse_ranges(family.get("ranges", "")), *map(ord, family.get("characters", ""))}
    for encoding, ranges in family.get("encodings", {}).items():
        code_points.update(decode_ideographs(encoding, ranges))
    return code_points


def download_package(family, directory):
    """Returns the path of the package's archive in `directory`."""
    command = ["npm", "pack", "--silent", f"{family['package']}@{family['version']}"]
    return Path(directory, subprocess.check_output(command, cwd=directory, text=True).strip())


def read_member(archive_path, suffix):
    with tarfile.open(archive_path) as archive:
        member = next(member for member in archive if member.name.endswith(suffix))
        return archive.extractfile(member).read()


def enlarge_division_dots(font):
    """Scales each dot of U+00F7 about its centre and moves it away from the bar (contour 0)."""
    name = font.getBestCmap().get(0xF7)
    if name is None:
        return
    glyph = font["glyf"][name]
    points, contour_ends = glyph.coordinates, glyph.endPtsOfContours
    for previous_end, end in zip(contour_ends, contour_ends[1:]):
        indexes = range(previous_end + 1, end + 1)
        xs, ys = zip(*(points[index] for index in indexes))
        centre_x, centre_y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        offset = DIVISION_DOT_OFFSET if centre_y > points[0][1] else -DIVISION_DOT_OFFSET
        for index, x, y in zip(indexes, xs, ys):
            points[index] = (
                otRound(centre_x + (x - centre_x) * DIVISION_DOT_SCALE),
                otRound(centre_y + (y - centre_y) * DIVISION_DOT_SCALE + offset),
            )
    glyph.recalcBounds(font["glyf"])


def convert_context_lookups(font):
    """Rewrites GSUB lookups of type 5, format 3 as equivalent ones of type 6.

    harfrust 0.3 never matches the former when it classifies Indic consonants, so Bengali ra-phala
    would be drawn as a virama and a full ra.
    """
    lookup_list = font["GSUB"].table.LookupList if "GSUB" in font else None
    for lookup in lookup_list.Lookup if lookup_list else []:
        if lookup.LookupType != 5 or any(table.Format != 3 for table in lookup.SubTable):
            continue
        lookup.LookupType = 6
        for index, table in enumerate(lookup.SubTable):
            chained = otTables.ChainContextSubst()
            chained.Format = 3
            chained.BacktrackCoverage = []
            chained.InputCoverage = table.Coverage
            chained.LookAheadCoverage = []
            chained.SubstLookupRecord = table.SubstLookupRecord
            lookup.SubTable[index] = chained


def add_dropout_control(font):
    """Adds a `prep` program, without which the window's rasterizer runs its autohinter."""
    font["prep"] = newTable("prep")
    font["prep"].program = Program()
    font["prep"].program.fromAssembly("PUSHW[] 511 SCANCTRL[] PUSHB[] 4 SCANTYPE[]")
    font["maxp"].maxStackElements = 1


def rename_font(font, family_name, style_name):
    postscript_name = f"{family_name.replace(' ', '')}-{style_name}"
    full_name = f"{family_name} {style_name}"
    names = {1: family_name, 2: style_name, 3: postscript_name, 4: full_name, 6: postscript_name}
    for name_id, value in names.items():
        font["name"].removeNames(nameID=name_id)
        font["name"].setName(value, name_id, 3, 1, 0x409)


def build_face(family, face, archive_path):
    style_name = STYLE_NAMES[face["weight"]]
    source = read_member(archive_path, f"_{face['weight']}{style_name}.ttf")
    font = TTFont(io.BytesIO(source), recalcTimestamp=False)
    # Name IDs 0, 7, 13 and 14 hold the copyright, trademark and licence.
    options = subset.Options(hinting=False, notdef_outline=True, name_IDs=[0, 5, 7, 13, 14])
    options.drop_tables += ["BASE", "STAT", "meta", "vhea", "vmtx"]
    # Fractions and stylistic alternates are never requested from the shaper.
    unused_features = {"frac", "numr", "dnom"}
    default_features = [tag for tag in options.layout_features if tag not in unused_features]
    options.layout_features = family.get("features", default_features)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=collect_code_points(family))
    subsetter.subset(font)
    enlarge_division_dots(font)
    convert_context_lookups(font)
    add_dropout_control(font)
    rename_font(font, family["family"], style_name)
    # The table layout would otherwise depend on whether uharfbuzz is installed.
    font.cfg["fontTools.ttLib.tables.otBase:USE_HARFBUZZ_REPACKER"] = False
    font.save(FONT_DIRECTORY / face["file"])


def write_licence(archive_paths):
    """Writes every package's copyright line above one copy of the licence."""
    licence_prefix = "This Font Software is licensed"
    texts = [read_member(path, "/LICENSE_FONT").decode() for path in archive_paths]
    copyrights = sorted({text.partition(licence_prefix)[0].strip() for text in texts})
    licence = licence_prefix + texts[0].partition(licence_prefix)[2]
    lines = [*copyrights, "", *licence.strip().splitlines()]
    (FONT_DIRECTORY / "OFL.txt").write_text("".join(f"{line.rstrip()}\n" for line in lines))


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    families = json.loads((FONT_DIRECTORY / "manifest.json").read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as directory, ProcessPoolExecutor() as executor:
        archive_paths = [download_package(family, directory) for family in families]
        futures = [
            executor.submit(build_face, family, face, archive_path)
            for family, archive_path in zip(families, archive_paths)
            for face in family["faces"]
        ]
        for future in futures:
            future.result()
        write_licence(archive_paths)


if __name__ == "__main__":
    main()
