"""Runs clang-tidy on each folder of sources whose inputs have changed since it last passed.

Nearly all of clang-tidy's time goes on library headers, so a folder's sources are checked as one.

Usage: tidy.py BUILD_FOLDER
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

TIDY = "clang-tidy-22"  # The first that spends no time on the code in system headers.
ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "throng" / "tidy"
# These are about GCC's precompiled header or its optimiser, and Clang does not take them.
GCC_ONLY = ("-Winvalid-pch", "-Werror", "--param", "-O1", "-fno-inline-functions-called-once")


@dataclass
class Folder:
    """Sources that lie together and have the same flags."""

    compiler: str
    flags: list[str]
    sources: list[Path]


@dataclass
class Line:
    text: str
    origin: str  # As "path:number".


def sources_in(path: Path, build: Path) -> list[Path]:
    """The project's sources that a compiled file stands for."""
    if path.is_relative_to(build / "batches"):
        return [ROOT / name for name in re.findall(r'"(.+)"', path.read_text())]
    return [] if path.is_relative_to(build) else [path]


def read_folders(build: Path) -> list[Folder]:
    """The largest first, so that the last to finish is a small one."""
    groups: dict[tuple[str, ...], list[Path]] = defaultdict(list)
    for entry in json.loads((build / "compile_commands.json").read_text()):
        compiler, *words = shlex.split(entry["command"])
        for option in ("-include", "-o", "-c"):
            while option in words:
                start = words.index(option)
                del words[start:start + 2]
        flags = [word for word in words if not word.startswith(GCC_ONLY)]
        for source in sources_in(Path(entry["file"]).resolve(), build):
            groups[(str(source.parent), compiler, *flags)].append(source)
    folders = [Folder(key[1], list(key[2:]), sorted(paths)) for key, paths in groups.items()]
    return sorted(folders, key=lambda folder: len(folder.sources), reverse=True)


def join(sources: list[Path]) -> list[Line]:
    """The sources as one, with each header included once and each `main` under its own name."""
    lines: list[Line] = []
    for index, source in enumerate(sources):
        included = {line.text for line in lines if line.text.startswith("#include")}
        lines += [Line(text, str(source)) for text in ("#undef main", f"#define main main{index}")]
        numbered = enumerate(source.read_text().splitlines(), 1)
        lines += [Line(text, f"{source}:{at}") for at, text in numbered if text not in included]
    return lines


@functools.cache
def digest_of(path: str) -> str:
    return hashlib.sha256(Path(path).read_bytes()).hexdigest()


@functools.cache
def digest_of_checks() -> str:
    version = subprocess.run([TIDY, "--version"], check=True, capture_output=True, text=True)
    return version.stdout + digest_of(str(ROOT / ".clang-tidy")) + digest_of(__file__)


def key_of(compiler: str, flags: list[str], path: str) -> str:
    """Covers all that the result depends on, and is the same in any checkout."""
    command = [compiler, *flags, "-M", path]
    rule = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    inputs = shlex.split(rule.replace("\\\n", " "))[1:]
    parts = [digest_of_checks(), *flags, *map(digest_of, inputs)]
    return hashlib.sha256("\n".join(parts).replace(str(ROOT), "").encode()).hexdigest()


def check(folder: Folder) -> str:
    """Prints any findings, and returns "unchanged", "passed" or "failed"."""
    lines = join(folder.sources)
    flags = [*folder.flags, "-iquote", str(folder.sources[0].parent)]
    with tempfile.TemporaryDirectory() as scratch:
        joined = Path(scratch, "joined").with_suffix(folder.sources[0].suffix)
        joined.write_text("".join(line.text + "\n" for line in lines))
        path = str(joined if len(folder.sources) > 1 else folder.sources[0])
        stamp = CACHE / key_of(folder.compiler, flags, path)
        if stamp.exists():
            return "unchanged"
        command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", path, "--", *flags]
        result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode == 0:
        stamp.touch()
        return "passed"
    place = re.compile(re.escape(str(joined)) + r":(\d+)")
    report = result.stdout or result.stderr
    print(place.sub(lambda match: lines[int(match[1]) - 1].origin, report), flush=True)
    return "failed"


def main() -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    folders = read_folders(Path(sys.argv[1]).resolve())
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(check, folders))
    files = sum(len(folder.sources) for folder in folders)
    print(f"clang-tidy: {files} files in {len(folders)} groups, "
          f"{results.count('unchanged')} unchanged, {results.count('failed')} with findings")
    return 1 if "failed" in results or not folders else 0


if __name__ == "__main__":
    sys.exit(main())
