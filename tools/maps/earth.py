"""Land and water, from the TopoJSON of two packages: Natural Earth's countries in world-atlas, and
the Census Bureau's states in us-atlas."""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import ImageDraw
from scipy import ndimage
from skimage import morphology

from seeds import Array, Seeds
from sheet import FINE, Sheet

WATER, OPEN_LAND = 0, 1  # the zones after these are the fenced countries
UNION = "United States of America"  # a map that fences its states must fence it too
HALF_THE_WORLD = 100  # degrees of longitude to either side
SMALLEST_ISLAND = 45 * FINE**2
SMALLEST_LAKE = 150 * FINE**2


def zones(atlas: Path, seeds: Seeds, sheet: Sheet) -> Array:
    """A raster of WATER, OPEN_LAND and one number for each fence. No province grows out of its
    zone, so a fence makes a border follow a real one."""
    fences = {country.replace("_", " "): OPEN_LAND + 1 + number
              for number, fence in enumerate(seeds.all("fence"))
              for country in [fence.name, *fence.words]}
    countries = _paint(atlas / "countries-50m.json", fences, seeds, sheet)
    land = _shape_coast(countries != WATER, seeds, sheet)
    states = _paint(atlas / "states-10m.json", fences, seeds, sheet)
    if (states > OPEN_LAND).any():  # the two atlases differ a little on where the states end
        union = countries == fences[UNION]
        countries = np.where(union, spread(states), countries)
    painted = spread(countries)
    for entry in seeds.all("cede"):
        painted[sheet.area(sheet.cells(entry.paths[0]))] = fences[entry.words[0].replace("_", " ")]
    return np.where(land, painted, WATER)


def _paint(atlas: Path, fences: dict[str, int], seeds: Seeds, sheet: Sheet) -> Array:
    image = sheet.blank()
    for name, ring in _outlines(atlas, seeds.one("projection").paths[0][0, 0]):
        for move in seeds.all("move"):
            (radius, growth), (start, end) = map(float, move.words), move.paths[0]
            if np.hypot(*(ring - start).T).max() < radius:
                ring = end + (ring - start) * growth
        corners = [(x, y) for x, y in sheet.cells(ring)]
        ImageDraw.Draw(image).polygon(corners, fill=fences.get(name, OPEN_LAND))
    return np.array(image)


def spread(labels: Array) -> Array:
    """Gives each cell that is 0 the nearest label that is not."""
    nearest = ndimage.distance_transform_edt(labels == 0, return_distances=False,
                                             return_indices=True)
    return np.asarray(labels[tuple(nearest)])


def _shape_coast(land: Array, seeds: Seeds, sheet: Sheet) -> Array:
    """Fattens the land a little, closes the narrowest fjords and opens the straits."""
    land = morphology.remove_small_objects(land, SMALLEST_ISLAND // 2)
    for entry in seeds.all("fill"):
        land |= sheet.stroke(map(sheet.cells, entry.paths), float(entry.words[0]))
    land = ndimage.gaussian_filter(land.astype(np.float32), 1.1 * FINE) > 0.3
    for entry in seeds.all("dig"):
        land &= ~sheet.stroke(map(sheet.cells, entry.paths), float(entry.words[0]))
    for entry in seeds.all("lake"):
        land &= ~sheet.area(sheet.cells(entry.paths[0]))
    land = morphology.remove_small_objects(land, SMALLEST_ISLAND)
    return np.asarray(morphology.remove_small_holes(land, SMALLEST_LAKE))


def _outlines(atlas: Path, longitude: float) -> Iterator[tuple[str, Array]]:
    """The outer ring of each piece of each country on this side of the world, in degrees."""
    topology = json.loads(atlas.read_text(encoding="utf-8"))
    scale, shift = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [np.cumsum(arc, axis=0) * scale + shift for arc in topology["arcs"]]
    for country in topology["objects"][atlas.stem.partition("-")[0]]["geometries"]:
        for rings in country["arcs"] if country["type"] == "MultiPolygon" else [country["arcs"]]:
            ring = np.concatenate([arcs[n] if n >= 0 else arcs[~n][::-1] for n in rings[0]])
            ring[:, 0] = np.unwrap(ring[:, 0], period=360)
            ring[:, 0] -= 360 * np.round((ring[:, 0].mean() - longitude) / 360)
            if np.abs(ring[:, 0] - longitude).min() < HALF_THE_WORLD and ring[:, 1].max() > -40:
                yield country["properties"]["name"], ring
