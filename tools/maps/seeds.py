"""Reads a .seeds file: the few facts from which a map is grown. docs/maps.md has the format."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


@dataclass(frozen=True)
class Entry:
    """One line: a keyword, a name, plain words, and paths of longitude and latitude."""

    keyword: str
    name: str
    words: list[str]
    paths: list[Array]


class Seeds:
    """The entries of a file and of those it includes. A later one replaces its namesake."""

    def __init__(self, path: Path) -> None:
        self._entries: dict[tuple[str, str], Entry] = {}
        self._read(path)

    def all(self, *keywords: str) -> list[Entry]:
        return [entry for entry in self._entries.values() if entry.keyword in keywords]

    def one(self, keyword: str) -> Entry:
        return self.all(keyword)[-1]

    def _read(self, path: Path) -> None:
        for line in path.read_text(encoding="utf-8").splitlines():
            match line.partition("#")[0].split():
                case ["include", name]:
                    self._read(path.with_stem(name))
                case ["drop", keyword, *names]:
                    for name in names or [entry.name for entry in self.all(keyword)]:
                        del self._entries[keyword, name]
                case [keyword, name, *rest]:
                    self._entries[keyword, name] = _entry(keyword, name, rest)


def _entry(keyword: str, name: str, tokens: list[str]) -> Entry:
    words = [token for token in tokens if "," not in token and token != "|"]
    paths = " ".join(token for token in tokens if token not in words).split("|")
    points = [[point.split(",") for point in path.split()] for path in paths]
    return Entry(keyword, name, words, [np.array(path, dtype=float) for path in points if path])
