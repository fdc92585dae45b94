"""Finds room in each province for its unit, its name, its center mark and its coasts' fleets."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage

from provinces import Region
from seeds import Array, Seeds
from sheet import FINE, Sheet

# Half the width and height of each thing; judge/report/map/layout.h has the same.
UNIT, CENTER, NAME = (20, 18), (10, 10), (20, 8)
TITLES = [(62, 20), (48, 20), (40, 20)]  # room for a sea's full name, if there is any
MARGIN = 45  # how far beyond its province a thing may reach
VAST = 80  # from the middle of a province to its edge
FORBIDDEN = 1e6


@dataclass(frozen=True)
class Spot:
    what: str  # unit, name, center, or coast and its name
    x: int
    y: int
    half: tuple[int, int]
    cost: float

    def mark(self, taken: Array) -> None:
        across, down = self.half
        taken[max(self.y - down, 0):self.y + down, max(self.x - across, 0):self.x + across] = True


class Site:
    """One province and its surroundings."""

    def __init__(self, labels: Array, number: int, regions: list[Region]) -> None:
        rows, columns = np.nonzero(labels == number)
        self.corner = np.maximum([columns.min() - MARGIN, rows.min() - MARGIN], 0)
        self.window = np.s_[self.corner[1]:rows.max() + MARGIN,
                            self.corner[0]:columns.max() + MARGIN]
        near = labels[self.window]
        self.inside = near == number
        alike = np.array([r.is_water == regions[number].is_water for r in regions])[near]
        # A thing may overhang the shore more freely than a neighbor.
        self.trespass = np.where(self.inside, 0, np.where(alike, 1.0, 0.4))
        self.depth = ndimage.distance_transform_edt(np.pad(self.inside, 1))[1:-1, 1:-1]
        self.rows, self.columns = np.indices(near.shape)
        core = self.depth >= 0.6 * self.depth.max()
        self.heart = np.array([self.columns[core].mean(), self.rows[core].mean()])

    def best(self, what: str, half: tuple[int, int], taken: Array, *wishes: Array) -> Spot:
        size = (2 * half[1] + 1, 2 * half[0] + 1)
        cost = 100 * ndimage.uniform_filter(self.trespass, size)
        for pull, wish in zip((0.12, 0.1), wishes):
            cost += pull * np.hypot(self.columns - wish[0], self.rows - wish[1])
        cost += np.where(self.inside, 0, FORBIDDEN if what == "unit" else 25)
        cost += 0.5 * np.maximum(max(half) + 6 - self.depth, 0)
        cost += FORBIDDEN * ndimage.maximum_filter(taken, size, mode="constant", cval=True)
        y, x = np.unravel_index(np.argmin(cost), cost.shape)
        return Spot(what, int(x), int(y), half, float(cost[y, x]))

    def fleet(self, what: str, taken: Array, wish: Array) -> Spot:
        """The free place in the province that is nearest to a point on its coast."""
        cost = np.hypot(self.columns - wish[0], self.rows - wish[1])
        blocked = ndimage.maximum_filter(taken, (2 * UNIT[1] + 1, 2 * UNIT[0] + 1))
        cost += FORBIDDEN * (blocked | (self.depth < 3))
        y, x = np.unravel_index(np.argmin(cost), cost.shape)
        return Spot(what, int(x), int(y), UNIT, float(cost[y, x]))

    def fits(self, spot: Spot) -> bool:
        covered = np.zeros_like(self.inside)
        spot.mark(covered)
        return spot.cost < FORBIDDEN and bool(self.inside[covered].mean() > 0.96)


def place(fine_labels: Array, regions: list[Region], seeds: Seeds,
          sheet: Sheet) -> dict[int, list[Spot]]:
    """The spots of each province. The smallest choose first."""
    labels = fine_labels[::FINE, ::FINE]
    areas = np.bincount(labels.ravel(), minlength=len(regions))
    taken = np.zeros(labels.shape, dtype=bool)
    placed = {}
    for number in sorted(range(len(regions)), key=lambda n: int(areas[n])):
        if regions[number].kind not in ("land", "sea"):
            continue
        site = Site(labels, number, regions)
        wishes = {entry.name: sheet.cells(entry.paths[0])[0] / FINE - site.corner
                  for entry in seeds.all("land", "sea", "coast")
                  if entry.name.partition("/")[0] == regions[number].name}
        spots = min(_plans(site, regions[number], wishes, taken[site.window]), key=_cost)
        if _cost(spots) >= FORBIDDEN:
            raise ValueError(f"{regions[number].name} has no room: enlarge it, or add a lens")
        for spot in spots:
            spot.mark(taken[site.window])
        placed[number] = [replace(spot, x=spot.x + site.corner[0], y=spot.y + site.corner[1])
                          for spot in spots]
    return placed


def _cost(spots: list[Spot]) -> float:
    return sum(spot.cost * {"unit": 1.6, "center": 0.7}.get(spot.what, 1) for spot in spots)


def _plans(site: Site, region: Region, wishes: dict[str, Array],
           taken: Array) -> Iterator[list[Spot]]:
    """Ways to arrange a province: a small one does better with its unit off the middle."""
    if region.is_box:
        x, y = site.heart.astype(int)
        yield [Spot("unit", x + 58, y - 29, UNIT, 0), Spot("name", x - 48, y - 31, NAME, 0),
               Spot("center", x + 14, y - 31, CENTER, 0)]
        return
    nudges = [(0, 0)]
    if site.depth.max() < 45:
        nudges += [(0, -150), (0, 150), (-150, 0), (150, 0), (110, 110), (-110, -110)]
    for nudge in nudges:
        yield list(_plan(site, region, wishes, taken.copy(), np.array(nudge)))


def _plan(site: Site, region: Region, wishes: dict[str, Array], taken: Array,
          nudge: Array) -> Iterator[Spot]:
    def take(spot: Spot) -> Spot:
        spot.mark(taken)
        return spot

    for name, wish in wishes.items():
        if "/" in name:
            yield take(site.fleet("coast " + name.partition("/")[2], taken, wish))
    # In a vast province, the middle is far from where the play is.
    heart = site.heart
    if site.depth.max() > VAST:
        heart = wishes[region.name] + (0 if region.is_water else np.array([32, 0]))
    unit = site.best("unit", UNIT, taken, heart + nudge)
    unnudged = 0.12 * (np.hypot(*(heart - (unit.x, unit.y)))
                       - np.hypot(*(heart + nudge - (unit.x, unit.y))))
    yield take(Spot("unit", unit.x, unit.y, UNIT, unit.cost + unnudged))
    below = np.array([unit.x, unit.y + 32])
    titles = (site.best("name", half, taken, below) for half in TITLES if region.is_water)
    yield take(next(filter(site.fits, titles), site.best("name", NAME, taken, below)))
    if not region.is_water:
        yield take(site.best("center", CENTER, taken, wishes[region.name]))
