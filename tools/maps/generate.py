"""generate.py ATLAS SEEDS: prints the .map file that grows from a .seeds file."""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

import earth
import outlines
import provinces
import spots
from seeds import Array, Seeds
from sheet import FINE, Sheet

PRECISION = 4  # a line's points are in quarters of a map unit


def numbers(points: Array) -> str:
    return " ".join(map(str, np.rint(points).astype(int).ravel()))


def steps(points: Array) -> str:
    return numbers(np.diff(np.rint(points * PRECISION), axis=0, prepend=0))


def map_text(labels: Array, seeds: Seeds, sheet: Sheet) -> Iterator[str]:
    regions = provinces.regions_of(seeds)
    lines = outlines.trace(labels)
    placed = spots.place(labels, regions, seeds, sheet)
    capitals = {name: realm.name for realm in seeds.all("realm") for name in realm.words}
    yield "# Made by `make maps` from tools/maps/ and Natural Earth's public-domain outlines."
    yield f"size {sheet.width} {sheet.height}"
    for line in lines:
        yield "line " + steps(line.points(regions))
    for number, region in enumerate(regions[1:], 1):
        yield f"region {region.kind} {region.name}" + " box" * region.is_box
        if region.kind == "land" and region.name in capitals:
            yield f"realm {capitals[region.name]}"
        yield from (f"{spot.what} {spot.x} {spot.y}" for spot in placed.get(number, []))
        for ring in outlines.rings(lines, number):
            yield "ring " + numbers(np.array(ring))
    for canal in seeds.all("canal"):
        yield "canal " + steps(sheet.cells(canal.paths[0]) / FINE)
    for link in seeds.all("crossing"):
        yield f"link {link.name.replace('-', ' ')} " + numbers(sheet.cells(link.paths[0]) / FINE)
    for box in seeds.all("box"):
        yield from (f"link {box.name} {other}" for other in box.words[1:])


def main(atlas: str, seed_file: str) -> None:
    seeds = Seeds(Path(seed_file))
    sheet = Sheet(seeds)
    labels = provinces.divide(earth.zones(Path(atlas), seeds, sheet), seeds, sheet)
    print("\n".join(map_text(labels, seeds, sheet)))


if __name__ == "__main__":
    main(*sys.argv[1:])
