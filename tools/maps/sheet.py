"""The sheet of paper: where a longitude and latitude fall on it, and drawing on its raster."""

from collections.abc import Iterable

import numpy as np
from PIL import Image, ImageDraw

from seeds import Array, Seeds

FINE = 2  # raster cells to one unit of the map
COMPASS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
EASING = np.radians(2)  # a squeeze sets in over about this far


class Sheet:
    """A projection, lenses that make room where provinces are small, squeezes that take it
    from the edges, and a frame."""

    def __init__(self, seeds: Seeds) -> None:
        projection = seeds.one("projection")
        self._azimuthal = projection.name == "azimuthal"
        self._middle = np.radians(projection.paths[0][0])
        self._lenses: list[tuple[Array, float, float]] = []
        self._squeezes: list[tuple[Array, Array, float]] = []
        for lens in seeds.all("lens"):
            radius, strength = map(float, lens.words)
            self._lenses.append((self._bend(lens.paths[0])[0], np.radians(radius), strength))
        for squeeze in seeds.all("squeeze"):
            way, kept = np.array(COMPASS[squeeze.words[0]]), float(squeeze.words[1])
            self._squeezes.append((way, self._bend(squeeze.paths[0])[0], kept))
        frame = seeds.one("frame")
        west, north, east, south = self._bend(frame.paths[0])
        self.width = int(frame.words[0])
        self._scale = self.width / (east[0] - west[0])
        self._corner = np.array([west[0], north[1]])
        self.height = int((south[1] - north[1]) * self._scale)

    def cells(self, degrees: Array) -> Array:
        """The raster's x and y for each longitude and latitude."""
        return np.asarray((self._bend(degrees) - self._corner) * self._scale * FINE)

    def blank(self) -> Image.Image:
        return Image.new("L", (self.width * FINE, self.height * FINE))

    def stroke(self, paths: Iterable[Array], width: float) -> Array:
        """A mask of paths, given in cells, drawn with a round pen `width` map units wide."""
        image = self.blank()
        for path in paths:
            draw_path(image, path, width * FINE, 1)
        return np.array(image, dtype=bool)

    def area(self, corners: Array) -> Array:
        """A mask of a polygon, given in cells, with its corners rounded."""
        for _ in range(2):  # Chaikin's method
            ahead = np.roll(corners, -1, axis=0)
            corners = np.stack([3 * corners + ahead, corners + 3 * ahead], 1).reshape(-1, 2) / 4
        image = self.blank()
        ImageDraw.Draw(image).polygon([(x, y) for x, y in corners], fill=1)
        return np.array(image, dtype=bool)

    def _bend(self, degrees: Array) -> Array:
        points = self._project(np.radians(degrees))
        for middle, radius, strength in self._lenses:
            away = points - middle
            points = points + strength * away / (1 + (away**2).sum(1, keepdims=True) / radius**2)
        for way, start, kept in self._squeezes:
            beyond = EASING * np.logaddexp(0, (points - start) @ way / EASING)
            points = points - (1 - kept) * np.outer(beyond, way)
        return points

    def _project(self, radians: Array) -> Array:
        lon, lat, tilt = radians[:, 0] - self._middle[0], radians[:, 1], self._middle[1]
        if not self._azimuthal:  # Gall's stereographic, true to shape at the middle latitude
            return np.column_stack([lon * np.cos(tilt), -(1 + np.cos(tilt)) * np.tan(lat / 2)])
        toward = np.cos(lat) * np.cos(lon)
        stretch = np.sqrt(2 / (1 + np.sin(tilt) * np.sin(lat) + np.cos(tilt) * toward))
        south = np.sin(tilt) * toward - np.cos(tilt) * np.sin(lat)
        return np.column_stack([stretch * np.cos(lat) * np.sin(lon), stretch * south])


def draw_path(image: Image.Image, path: Array, width: float, ink: int) -> None:
    pen = ImageDraw.Draw(image)
    pen.line([(x, y) for x, y in path], fill=ink, width=round(width))
    for x, y in path:
        pen.ellipse((x - width / 2, y - width / 2, x + width / 2, y + width / 2), fill=ink)
