"""Gathers the pages and the reference in build/docs/source, and has Sphinx build them."""

import shutil
import sys
from pathlib import Path

from sphinx.cmd.build import build_main

from . import headers, pages, python_package

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
OUTPUT = ROOT / "build/docs"


def main() -> int:
    # From nothing, as Sphinx does not warn again about a page that it has kept.
    shutil.rmtree(OUTPUT, ignore_errors=True)
    source = OUTPUT / "source"
    shutil.copytree(ROOT / "docs", source)

    files = headers.reference(ROOT / "include/sinew", OUTPUT) | python_package.reference(ROOT / "bindings/python")
    files |= pages.for_the_site(ROOT)
    files["reference.md"] += pages.toctree(["reference/cpp/index", "reference/c/index", "reference/python/index"])
    for name, text in files.items():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_text(text, encoding="utf-8")

    options = ["--quiet", "--fail-on-warning", "--conf-dir", str(HERE), "--doctree-dir", str(OUTPUT / "doctrees")]
    if build_main([*options, str(source), str(OUTPUT / "html")]) != 0:
        return 1
    print(f"Open {OUTPUT / 'html/index.html'}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
