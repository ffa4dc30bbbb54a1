"""Fails when a file includes what its folder may not, or when folders form a ring of includes.

docs/architecture.md gives the reasons for these rules.
"""

import graphlib
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import PurePosixPath as Path

INCLUDE = re.compile(r'^#include "([^"]+/[^"]+)"', re.MULTILINE)

LOWER = ["simcore/base", "simcore/types", "simcore/nav", "simcore/anim"]
# The plain data that a world's public face is made of, and that face itself.
PUBLIC = [
    *LOWER, "simcore/pack",
    *(f"simcore/crowd/{name}.h" for name in (
        "activity", "agent_handle", "alarm", "decision", "event", "game_hooks", "restore_change",
        "switches")),
    *(f"simcore/world/{name}.h" for name in (
        "agent_view", "debug_drawing", "draw_list", "explanation", "hits", "input", "recording",
        "world")),
]

# What each folder, with its sub-folders, may include beside itself.
MAY_INCLUDE: dict[str, list[str]] = {
    "simcore/base": [],
    "simcore/types": ["simcore/base", "generated/object_types.h"],
    "simcore/nav": ["simcore/base", "simcore/types"],
    "simcore/anim": ["simcore/base", "simcore/types", "simcore/nav/collision_mesh.h"],
    "simcore/movement": ["simcore/base", "simcore/nav"],
    "simcore/pack": [*LOWER, "generated/object_types.h"],
    "simcore/crowd": [*LOWER, "simcore/movement", "simcore/pack"],
    "simcore/world": [*LOWER, "simcore/pack", "simcore/crowd", "generated/input_types.h"],
    "simcore/api": PUBLIC,
    "model": PUBLIC,
    "exporters": [*PUBLIC, "model"],
    "editor": [*PUBLIC, "model", "exporters", "generated/object_types.h"],
    "tests": ["simcore", "model", "exporters", "editor"],
}


def system_of(path: Path) -> str:
    """Returns the name of the crowd's system that a file belongs to, or an empty text."""
    is_in_system = path.parts[:2] == ("simcore", "crowd") and len(path.parts) == 4
    return path.parts[2] if is_in_system and path.parts[2] != "tables" else ""


def find_fault(source: Path, header: Path) -> str:
    layer = next((folder for folder in MAY_INCLUDE if source.is_relative_to(folder)), None)
    if layer is None:
        return "its folder is not listed in .ci/layers.py"
    if not any(header.is_relative_to(allowed) for allowed in [layer, *MAY_INCLUDE[layer]]):
        return f"{layer} may not"
    system = system_of(header)
    if system and system != system_of(source) and header.stem not in (system, "state", "party"):
        return f"other folders may use only {system}.h"
    return ""


def room_of(path: Path) -> Path:
    """Returns what counts as a file's folder in a ring. Those of the runtime count as a whole."""
    return Path(*path.parts[:2]) if path.parts[0] == "simcore" else path.parent


def main() -> int:
    command = ["git", "ls-files", "--cached", "--others", "--exclude-standard", "*.cpp", "*.h"]
    faults = []
    graph: dict[Path, set[Path]] = defaultdict(set)
    for source in map(Path, subprocess.check_output(command, text=True).splitlines()):
        with open(source, encoding="utf-8") as file:
            headers = list(map(Path, INCLUDE.findall(file.read())))
        faults += [f"{source} includes {header}, but {fault}"
                   for header in headers if (fault := find_fault(source, header))]
        graph[room_of(source)] |= set(map(room_of, headers)) - {room_of(source)}
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        ring = " includes ".join(str(folder) for folder in reversed(error.args[1]))
        faults.append(f"These folders include one another: {ring}")
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
