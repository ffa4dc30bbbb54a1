"""Fails when folders include one another in a ring."""

import graphlib
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

INCLUDE = re.compile(r'^#include "([^"]+/[^"]+)"', re.MULTILINE)


def folder_graph() -> dict[Path, set[Path]]:
    """For each folder, the others that it includes from."""
    names = subprocess.check_output(["git", "ls-files", "*.cpp", "*.h"], text=True).splitlines()
    graph: dict[Path, set[Path]] = defaultdict(set)
    for source in map(Path, names):
        headers = INCLUDE.findall(source.read_text(encoding="utf-8"))
        graph[source.parent] |= {Path(header).parent for header in headers} - {source.parent}
    return graph


def main() -> None:
    try:
        graphlib.TopologicalSorter(folder_graph()).prepare()
    except graphlib.CycleError as error:
        ring = " includes ".join(str(folder) for folder in reversed(error.args[1]))
        sys.exit(f"These folders include one another: {ring}")


if __name__ == "__main__":
    main()
