"""Divides the land and the water into provinces, on a raster."""

from dataclasses import dataclass

import numpy as np
from scipy import interpolate, ndimage, sparse
from skimage import measure

from earth import WATER, spread
from seeds import Array, Seeds
from sheet import FINE, Sheet, draw_path

COARSE = 2 * FINE  # land is grown on every so many cells
STEPS = [(0, 1), (1, 0), (1, 1), (1, -1), (1, 2), (2, 1), (1, -2), (2, -1)]
RIPPLES = [(22, 4.0), (6, 1.4)]  # the size and the height of a border's bends
BOX = np.array([88, 56])  # half the size of an off-board box
OUTSIDE, LAKE, ISLAND, WASTE = range(4)


@dataclass(frozen=True)
class Region:
    kind: str  # land, sea, or scenery: lake, island, waste
    name: str = "-"
    is_box: bool = False

    @property
    def is_water(self) -> bool:
        return self.kind in ("sea", "lake")


def regions_of(seeds: Seeds) -> list[Region]:
    """What each number in the raster stands for."""
    return ([Region(kind) for kind in ("outside", "lake", "island", "waste")]
            + [Region(entry.keyword, entry.name) for entry in seeds.all("land", "sea")]
            + [Region("lake", entry.name) for entry in seeds.all("waters")]
            + [Region(entry.words[0], entry.name, True) for entry in seeds.all("box")])


def divide(zones: Array, seeds: Seeds, sheet: Sheet) -> Array:
    """A raster of indexes into regions_of(seeds)."""
    numbers = {region.name: number for number, region in enumerate(regions_of(seeds))
               if region.kind != "lake"}
    labels = np.where(zones == WATER, _cut_water(zones == WATER, seeds, sheet),
                      _grow_land(zones, seeds, sheet, numbers))
    for box in seeds.all("box"):
        size = np.array(labels.shape[::-1])
        middle = np.clip(sheet.cells(box.paths[0])[0], BOX * FINE, size - BOX * FINE).astype(int)
        (left, top), (right, bottom) = middle - BOX * FINE, middle + BOX * FINE
        labels[top:bottom, left:right] = numbers[box.name]
    return labels


def _curve(points: Array) -> Array:
    along = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(points, axis=0).T))])
    spline = interpolate.CubicSpline(along, points, bc_type="natural")
    return np.asarray(spline(np.linspace(0, along[-1], 60)))


def _cut_water(water: Array, seeds: Seeds, sheet: Sheet) -> Array:
    """The cuts part the water; a part is the sea whose point it holds, or else a lake."""
    cuts = [_curve(sheet.cells(path)) for cut in seeds.all("cut") for path in cut.paths]
    parts, count = ndimage.label(water & ~sheet.stroke(cuts, 1.5))
    owner = np.full(count + 1, LAKE, dtype=np.uint8)
    owner[np.bincount(parts.ravel()) < 40 * FINE**2] = 0
    regions = regions_of(seeds)
    for sea in seeds.all("sea", "waters"):
        number = regions.index(Region("sea" if sea.keyword == "sea" else "lake", sea.name))
        for x, y in sheet.cells(np.concatenate(sea.paths)).astype(int):
            if not parts[y, x]:
                raise ValueError(f"the point of sea {sea.name} is not in open water: move it")
            if owner[parts[y, x]] > LAKE:
                other = regions[owner[parts[y, x]]].name
                raise ValueError(f"sea {sea.name} runs into {other}: add or lengthen a cut")
            owner[parts[y, x]] = number
    owner[0] = 0
    return spread(owner[parts])


def _grow_land(zones: Array, seeds: Seeds, sheet: Sheet, numbers: dict[str, int]) -> Array:
    """Land goes to the seed that is the shortest walk away; what no seed reaches is an island."""
    image = sheet.blank()
    for entry in seeds.all("waste", "land"):
        for path in entry.paths:
            number = numbers[entry.name] if entry.keyword == "land" else WASTE
            draw_path(image, sheet.cells(path), 1.5 * COARSE, number)
    sown = np.where(zones == WATER, 0, np.array(image))
    coarse_zones = zones[::COARSE, ::COARSE]
    grown = _nearest_by_land(coarse_zones, sown[::COARSE, ::COARSE])
    rows, columns = _rippled(coarse_zones.shape, zones.shape)
    labels = np.zeros_like(zones)
    for zone in np.unique(coarse_zones[coarse_zones != WATER]):
        here = zones == zone
        labels[here] = spread(np.where(coarse_zones == zone, grown, 0))[rows[here], columns[here]]
    return _drop_strays(labels, sown, zones != WATER)


def _nearest_by_land(zones: Array, sown: Array) -> Array:
    cell = np.arange(zones.size).reshape(zones.shape)
    padded = np.pad(zones, 2)
    starts, ends, lengths = [], [], []
    for down, across in STEPS:
        there = np.roll(padded, (-down, -across), (0, 1))[2:-2, 2:-2]
        starts.append(cell[(zones != WATER) & (zones == there)])
        ends.append(starts[-1] + down * zones.shape[1] + across)
        lengths.append(np.full(len(starts[-1]), np.hypot(down, across)))
    walks = sparse.csr_matrix(
        (np.concatenate(lengths), (np.concatenate(starts), np.concatenate(ends))),
        shape=(zones.size, zones.size))
    _, _, source = sparse.csgraph.dijkstra(walks, directed=False, indices=np.flatnonzero(sown),
                                           min_only=True, return_predecessors=True)
    return np.where(source >= 0, sown.ravel()[np.maximum(source, 0)], 0).reshape(zones.shape)


def _rippled(coarse: tuple[int, ...], fine: tuple[int, ...]) -> list[Array]:
    """For each fine cell, a coarse row and column near it, so that borders wander as real ones."""
    chance = np.random.RandomState(1901)
    places = []
    for axis, straight in enumerate(np.indices(fine, dtype=np.float32)):
        ripple = np.zeros(coarse, dtype=np.float32)
        for size, height in RIPPLES:
            noise = ndimage.gaussian_filter(chance.standard_normal(coarse), size * FINE / COARSE)
            ripple += noise / noise.std() * height * FINE
        shifted = straight + ndimage.zoom(ripple, COARSE, order=1)[:fine[0], :fine[1]]
        places.append(np.clip(np.rint(shifted / COARSE), 0, coarse[axis] - 1).astype(np.int16))
    return places


def _drop_strays(labels: Array, sown: Array, land: Array) -> Array:
    """A piece of a province that holds none of its seeds joins its neighbor."""
    pieces = measure.label(labels, connectivity=1)
    kept = np.where(np.isin(pieces, pieces[(sown == labels) & (sown > 0)]), labels, 0)
    masses, _ = ndimage.label(land)
    for number, bounds in enumerate(ndimage.find_objects(masses), 1):
        here = masses[bounds] == number
        part = np.where(here, kept[bounds], 0)
        kept[bounds][here] = spread(part)[here] if part.any() else ISLAND
    return kept
