"""Runs clang-tidy on each of the project's sources whose inputs have changed since it last passed.

Usage: tidy.py BUILD_FOLDER
"""

import functools
import hashlib
import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

TIDY = "clang-tidy-16"
ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "throng" / "tidy"


@dataclass
class Source:
    path: Path
    compiler: str
    flags: list[str]
    stamp: Path = Path()  # Exists once the source has passed with its present inputs.


def read_sources(build: Path) -> list[Source]:
    """The compile commands, less GCC's precompiled header, which clang cannot read."""
    sources = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        path = Path(entry["file"]).resolve()
        if path.is_relative_to(build):
            continue
        compiler, *words = shlex.split(entry["command"])
        for option in ("-include", "-o", "-c"):
            while option in words:
                start = words.index(option)
                del words[start:start + 2]
        flags = [word for word in words if word not in ("-Winvalid-pch", "-Werror")]
        sources.append(Source(path, compiler, flags))
    return sources


@functools.cache
def digest_of(path: str) -> str:
    return hashlib.sha256(Path(path).read_bytes()).hexdigest()


@functools.cache
def digest_of_checks() -> str:
    version = subprocess.run([TIDY, "--version"], check=True, capture_output=True, text=True)
    return version.stdout + digest_of(str(ROOT / ".clang-tidy"))


def key_of(source: Source) -> str:
    """Covers all that the result depends on, and is the same in any checkout."""
    command = [source.compiler, *source.flags, "-M", str(source.path)]
    rule = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    inputs = shlex.split(rule.replace("\\\n", " "))[1:]
    parts = [digest_of_checks(), str(source.path), *source.flags, *map(digest_of, inputs)]
    return hashlib.sha256("\n".join(parts).replace(str(ROOT), "").encode()).hexdigest()


def join(sources: list[Source]) -> str:
    """The sources as one, with each header included once and each `main` under its own name."""
    lines: list[str] = []
    for number, source in enumerate(sources):
        included = {line for line in lines if line.startswith("#include")}
        lines += ["#undef main", f"#define main main{number}"]
        lines += [line for line in source.path.read_text().splitlines() if line not in included]
    return "\n".join(lines) + "\n"


def run_tidy(path: Path, flags: list[str]) -> subprocess.CompletedProcess[str]:
    command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(path), "--", *flags]
    return subprocess.run(command, capture_output=True, text=True)


def check(sources: list[Source]) -> int:
    """Gives the number with findings.

    Nearly all of clang-tidy's time goes on library headers, so the sources are first tried as one.
    If that fails, for a finding or for a clash of private names, each half is tried.
    """
    if len(sources) == 1:
        result = run_tidy(sources[0].path, sources[0].flags)
    else:
        with tempfile.NamedTemporaryFile("w", suffix=sources[0].path.suffix) as joined:
            joined.write(join(sources))
            joined.flush()
            result = run_tidy(Path(joined.name), sources[0].flags)
    if result.returncode == 0:
        for source in sources:
            source.stamp.touch()
        return 0
    if len(sources) == 1:
        print(result.stdout or result.stderr, flush=True)
        return 1
    middle = len(sources) // 2
    return check(sources[:middle]) + check(sources[middle:])


def group(sources: list[Source]) -> list[list[Source]]:
    """By folder and flags, the largest first."""
    groups = defaultdict(list)
    for source in sources:
        groups[(source.path.parent, *source.flags)].append(source)
    return sorted(groups.values(), key=len, reverse=True)


def main() -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    sources = read_sources(Path(sys.argv[1]).resolve())
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for source, key in zip(sources, pool.map(key_of, sources)):
            source.stamp = CACHE / key
        stale = [source for source in sources if not source.stamp.exists()]
        failed = sum(pool.map(check, group(stale)))
    print(f"clang-tidy: {len(sources)} files, {len(sources) - len(stale)} unchanged, "
          f"{failed} with findings")
    return 1 if failed or not sources else 0


if __name__ == "__main__":
    sys.exit(main())
