"""Writes the code that follows from schema/. Start it through ./dev generate, which provides the formatters."""

from __future__ import annotations

import argparse
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

import schema  # noqa: E402
from generators import c, cpp, csharp, python  # noqa: E402
from generators.catalogue import Catalogue, SchemaError  # noqa: E402
from generators.output import REGION, fill_regions  # noqa: E402

GENERATORS = [cpp.generate, c.generate, python.generate]
WITH_REGIONS = ["include/sinew/*", "bindings/**/*.[ch]pp", "bindings/**/*.py", "bindings/**/*.pyi"]


def formatted(name: str, text: str) -> str:
    python = name.endswith((".py", ".pyi"))
    command = (
        ["ruff", "format", f"--stdin-filename={name}"] if python else ["clang-format", f"--assume-filename={name}"]
    )
    return subprocess.run(command, cwd=ROOT, input=text, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def generated_files(catalogue: Catalogue) -> dict[str, str]:
    outputs = [generate(catalogue) for generate in GENERATORS]
    regions = {name: region for output in outputs for name, region in output.regions.items()}
    files = {name: text for output in outputs for name, text in output.files.items()}
    for path in sorted(path for pattern in WITH_REGIONS for path in ROOT.glob(pattern)):
        if REGION.search(text := path.read_text(encoding="utf-8")):
            files[path.relative_to(ROOT).as_posix()] = fill_regions(text, regions)
    files = {name: formatted(name, text) for name, text in files.items()}
    return files | csharp.generate(catalogue, files["include/sinew/sinew.h"])


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev generate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    arguments = parser.parse_args()
    try:
        files = generated_files(Catalogue(schema.sections()))
    except SchemaError as error:
        print(f"schema: {error}", file=sys.stderr)
        return 2

    # What has not changed keeps its time, and so is not compiled again.
    stale = [
        n for n, text in files.items() if not (ROOT / n).exists() or (ROOT / n).read_text(encoding="utf-8") != text
    ]
    for name in stale:
        if arguments.check:
            print(f"{name} does not match schema/: run ./dev generate")
        else:
            (ROOT / name).write_text(files[name], encoding="utf-8")
            print(f"wrote {name}")
    return 1 if stale and arguments.check else 0


if __name__ == "__main__":
    sys.exit(main())
