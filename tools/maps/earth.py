"""Land and water, from Natural Earth's countries in the TopoJSON of the world-atlas package."""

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
SMALLEST_ISLAND = 45 * FINE**2
SMALLEST_LAKE = 150 * FINE**2


def zones(atlas: Path, seeds: Seeds, sheet: Sheet) -> Array:
    """A raster of WATER, OPEN_LAND and one number for each fence. No province grows out of its
    zone, so a fence makes a border follow a real one."""
    fences = {country.replace("_", " "): OPEN_LAND + 1 + number
              for number, fence in enumerate(seeds.all("fence"))
              for country in [fence.name, *fence.words]}
    image = sheet.blank()
    for country, ring in _outlines(atlas):
        corners = [(x, y) for x, y in sheet.cells(ring)]
        ImageDraw.Draw(image).polygon(corners, fill=fences.get(country, OPEN_LAND))
    countries = np.array(image)
    return np.where(_shape_coast(countries != WATER, seeds, sheet), spread(countries), WATER)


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
    land = morphology.remove_small_objects(land, SMALLEST_ISLAND)
    return np.asarray(morphology.remove_small_holes(land, SMALLEST_LAKE))


def _outlines(atlas: Path) -> Iterator[tuple[str, Array]]:
    """The outer ring of each piece of each country in the Old World, in degrees."""
    topology = json.loads(atlas.read_text(encoding="utf-8"))
    scale, shift = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [np.cumsum(arc, axis=0) * scale + shift for arc in topology["arcs"]]
    for country in topology["objects"]["countries"]["geometries"]:
        for rings in country["arcs"] if country["type"] == "MultiPolygon" else [country["arcs"]]:
            ring = np.concatenate([arcs[n] if n >= 0 else arcs[~n][::-1] for n in rings[0]])
            ring[:, 0] = np.unwrap(ring[:, 0], period=360)
            if ring[:, 0].max() < -170:  # Russia may start beyond the date line
                ring[:, 0] += 360
            if ring[:, 0].max() > -30 and ring[:, 1].max() > -40:
                yield country["properties"]["name"], ring
