#!/usr/bin/env python3
"""Fails on an include that runs against the layers in docs/architecture.md, on modules that
include each other in a circle, and on SQL outside db/."""

import graphlib
import re
import sys
from pathlib import Path

# From the top down. Each may include those after it, unless ONLY or ONLY_FROM says less.
LAYERS = [
    "judge/cli", "judge/serve", "judge/web", "judge/commands", "judge/actions", "judge/club",
    "judge/upkeep", "judge/play", "judge/post", "judge/game", "judge/rulesets", "judge/report",
    "judge/template", "judge/mail", "judge/transport", "judge/daide", "judge/base", "db",
    "adjudicator",
]
ONLY: dict[str, set[str]] = {
    "db": set(),
    "judge/base": {"adjudicator"},
    "judge/daide": {"judge/base", "adjudicator"},
    "judge/transport": {"judge/base"},
    "judge/mail": {"judge/base"},
    "judge/template": {"judge/base"},
    "judge/report": {"judge/template", "judge/mail", "judge/base", "adjudicator"},
    "judge/rulesets": {"judge/report", "judge/template", "judge/base", "adjudicator"},
}
ONLY_FROM = {"judge/transport": "judge/serve", "judge/daide": "judge/cli"}


def layer_of(path: str) -> str:
    return next(layer for layer in LAYERS if path.startswith(layer + "/"))


def may_include(user: str, used: str) -> bool:
    if user == used:
        return True
    below = LAYERS.index(user) < LAYERS.index(used)
    return below and used in ONLY.get(user, LAYERS) and ONLY_FROM.get(used, user) == user


def module_of(path: str) -> str:
    return path.rsplit(".", 1)[0]


def problems() -> list[str]:
    found = []
    uses: dict[str, set[str]] = {}
    for file in sorted(path for layer in LAYERS for path in Path(layer).rglob("*.[ch]")):
        name, text = file.as_posix(), file.read_text(encoding="utf-8")
        if "#include <sqlite3.h>" in text and layer_of(name) != "db":
            found.append(f"{name}: only db/ may use SQLite")
        for header in re.findall(r'^#include "(.+)"', text, re.MULTILINE):
            if not may_include(layer_of(name), layer_of(header)):
                found.append(f"{name}: {layer_of(name)} may not include {header}")
            if module_of(header) != module_of(name):
                uses.setdefault(module_of(name), set()).add(module_of(header))
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as circle:
        found.append("a circle of includes: " + " -> ".join(reversed(circle.args[1])))
    return found


if __name__ == "__main__":
    sys.exit("\n".join(problems()) or None)
