"""Fails when two sources of a folder give the same name to something in an unnamed namespace.

A folder's sources are compiled in batches, where one file's function could silently take the calls
that were meant for another's. Aliases are left to the compiler, which allows equal ones.
"""

import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

UNNAMED_NAMESPACE = re.compile(r"^namespace \{$(.*?)^\}  // namespace$", re.MULTILINE | re.DOTALL)
TYPE = re.compile(r"^(?:struct|class|enum(?: class)?|concept) (\w+)[^:\w]")
FUNCTION_OR_VARIABLE = re.compile(r"^[\w:][\w:<>,&* ]*[ &*](\w+)(?:\(|\{|;| =)")


def private_names(source: Path) -> set[str]:
    """The names that the source declares. They start in the first column once it is formatted."""
    names = set()
    for body in UNNAMED_NAMESPACE.findall(source.read_text(encoding="utf-8")):
        for line in body.splitlines():
            match = TYPE.match(line) or FUNCTION_OR_VARIABLE.match(line)
            if match and not line.startswith(("template", "using ")):
                names.add(match[1])
    return names


def main() -> None:
    listing = subprocess.check_output(["git", "ls-files", "*.cpp"], text=True)
    owners: dict[tuple[Path, str], list[str]] = defaultdict(list)
    for source in map(Path, listing.splitlines()):
        for name in private_names(source):
            owners[source.parent, name].append(source.name)
    clashes = [
        f"{folder}: {name} is private to each of {', '.join(files)}. Rename one, or share it."
        for (folder, name), files in sorted(owners.items())
        if len(files) > 1
    ]
    if clashes:
        sys.exit("\n".join(clashes))


if __name__ == "__main__":
    main()
