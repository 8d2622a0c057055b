"""Runs the linters and type checkers. Start it through ./dev lint, which provides them."""

from __future__ import annotations

import argparse
import json
import os
import re
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VIEWER = "apps/viewer"


def project_files(*patterns: str) -> list[str]:
    command = ["git", "ls-files", "--cached", "--others", "--exclude-standard", "-z", *patterns]
    listed = subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout
    return sorted(name for name in listed.split("\0") if name and (ROOT / name).exists())


def units_holding(sources: Sequence[str]) -> list[str]:
    """The files that the compiler is given for these sources: most include several."""
    wanted = {ROOT / name for name in sources}
    units = []
    for entry in json.loads((ROOT / "build/clang/compile_commands.json").read_text(encoding="utf-8")):
        unit = Path(entry["file"])
        held = {unit}
        if unit.parent.name == "Unity":
            names = re.findall(r'#include "(.*)"', unit.read_text(encoding="utf-8"))
            held = {(folder / name).resolve() for name in names for folder in (unit.parent, ROOT)}
        if held & wanted:
            units.append(str(unit))
    return units


def passes(command: Sequence[str]) -> bool:
    done = subprocess.run(command, cwd=ROOT, check=False, capture_output=True, text=True)
    if done.returncode != 0:
        print(done.stdout + done.stderr, flush=True)
    return done.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev lint", description=__doc__)
    parser.add_argument("--format", action="store_true", help="rewrite the files instead of checking them")
    parser.add_argument("paths", nargs="*", help="files or folders, from the project's root; default: all")
    arguments = parser.parse_args()

    files = project_files(*arguments.paths)
    cpp = [name for name in files if name.endswith((".cpp", ".hpp", ".c", ".h"))]
    python = [name for name in files if name.endswith((".py", ".pyi"))]
    typed = [name for name in python if not name.startswith("tests/")]
    web = [str(ROOT / name) for name in files if name.startswith(VIEWER) and name.endswith((".ts", ".css"))]
    # Biome takes the folder that it runs in for the root, and refuses a configuration below that.
    biome = ["env", "-C", VIEWER, "node_modules/.bin/biome", "check"]

    if arguments.format:
        tools = [(["clang-format", "-i"], cpp), (["ruff", "format"], python), ([*biome, "--write"], web)]
    else:
        tools = [
            (["clang-format", "--dry-run", "--Werror"], cpp),
            (["ruff", "format", "--check"], python),
            (["ruff", "check"], python),
            (["mypy"], typed),
            ([*biome, "--error-on-warnings"], web),
            ([f"{VIEWER}/node_modules/.bin/tsc", "--project"], [VIEWER] if web else []),
        ]
    commands = [tool + names for tool, names in tools if names]
    if not arguments.format:
        commands.append([sys.executable, "-B", "tools/generate.py", "--check"])
        commands += [["clang-tidy", "--quiet", "-p", "build/clang", unit] for unit in units_holding(cpp)]

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(passes, commands))
    print(f"lint: {results.count(True)} passed, {results.count(False)} failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
