"""Turns the raster of provinces into smooth lines, each shared by the two regions beside it."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from skimage import measure

from provinces import OUTSIDE, Region
from seeds import Array
from sheet import FINE

Corner = tuple[int, int]
TOLERANCE = 0.3  # how far a simplified line may stray, in map units


@dataclass
class Line:
    sides: tuple[int, int]
    corners: list[Corner]

    def points(self, regions: list[Region]) -> Array:
        """The line in map units, without the raster's stairs. Its ends stay where they are."""
        points = np.array(self.corners, dtype=float) / FINE
        beside = [regions[side] for side in self.sides]
        if OUTSIDE not in self.sides and not any(region.is_box for region in beside):
            blur = [4.0, 1.6, 8.0][sum(region.is_water for region in beside)]
            reach = min(len(points) - 1, int(4 * blur))
            longer = np.pad(points, ((reach, reach), (0, 0)), "reflect", reflect_type="odd")
            smooth = ndimage.gaussian_filter1d(longer, blur, axis=0, radius=reach)
            points[1:-1] = smooth[reach + 1:-reach - 1]
        return np.asarray(measure.approximate_polygon(points, TOLERANCE))


def trace(labels: Array) -> list[Line]:
    """Every border, from one junction to the next, or all the way round."""
    steps = _steps(np.pad(labels, 1, constant_values=OUTSIDE))
    junctions = {corner for corner, ways in steps.items() if len(ways) != 2}
    lines = []
    for start in sorted(junctions) + sorted(steps):
        while steps[start]:
            line = Line(next(iter(steps[start].values())), [start])
            while len(line.corners) == 1 or line.corners[-1] != start:
                here = line.corners[-1]
                ahead = next(iter(steps[here]))
                del steps[here][ahead], steps[ahead][here]
                line.corners.append(ahead)
                if ahead in junctions:
                    break
            lines.append(line)
    return lines


def rings(lines: list[Line], region: int) -> list[list[int]]:
    """A region's closed outlines, as line numbers from 1; a negative one is walked backward."""
    left = {number: line.corners for number, line in enumerate(lines, 1) if region in line.sides}
    found = []
    while left:
        number, corners = left.popitem()
        ring, start, end = [number], corners[0], corners[-1]
        while end != start:
            number = next(n for n, other in left.items() if end in (other[0], other[-1]))
            corners = left.pop(number)
            forward = corners[0] == end
            ring.append(number if forward else -number)
            end = corners[-1] if forward else corners[0]
        found.append(ring)
    return found


def _steps(padded: Array) -> dict[Corner, dict[Corner, tuple[int, int]]]:
    """For each corner of a cell on a border, the next corners and the regions on either side."""
    steps: dict[Corner, dict[Corner, tuple[int, int]]] = defaultdict(dict)
    for down, across in ((1, 0), (0, 1)):
        before = padded[:padded.shape[0] - down, :padded.shape[1] - across]
        after = padded[down:, across:]
        for y, x in np.argwhere(before != after).tolist():
            start, end = (x - down, y - across), (x, y)
            steps[start][end] = steps[end][start] = (int(before[y, x]), int(after[y, x]))
    return steps
