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


def check(source: Source) -> str:
    """Gives "cached", "passed" or "failed"."""
    stamp = CACHE / key_of(source)
    if stamp.exists():
        return "cached"
    command = [TIDY, "--quiet", str(source.path), "--", *source.flags]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return "failed"
    stamp.touch()
    return "passed"


def main() -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        outcomes = list(pool.map(check, read_sources(Path(sys.argv[1]).resolve())))
    print(f"clang-tidy: {len(outcomes)} files, {outcomes.count('cached')} unchanged, "
          f"{outcomes.count('failed')} with findings")
    return 1 if "failed" in outcomes or not outcomes else 0


if __name__ == "__main__":
    sys.exit(main())
