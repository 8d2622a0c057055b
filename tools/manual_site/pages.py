"""Adds to the plain Markdown of docs/ what a site needs: navigation, and pages for the sources that it links to."""

import re
from collections.abc import Iterable
from pathlib import Path

OUTSIDE_LINK = re.compile(r"\]\(\.\./([^)#]+)\)")
LEXERS = {".c": "c", ".h": "c", ".cpp": "cpp", ".hpp": "cpp", ".py": "python", ".cs": "csharp", ".ts": "typescript"}


def toctree(pages: Iterable[str], *options: str) -> str:
    return "\n".join(["\n```{toctree}", ":maxdepth: 1", *options, "", *pages, "```\n"])


def reference_page(title: str, introduction: str, directives: str) -> str:
    return f"---\norphan: true\n---\n# {title}\n\n{introduction}\n\n```{{eval-rst}}\n{directives}\n```\n"


def with_index(title: str, introduction: str, pages: dict[str, str]) -> dict[str, str]:
    """The pages are listed there and not in the sidebar, where they would triple the time to build."""
    links = "".join(f"- []({name}.md)\n" for name in pages)
    return pages | {"index": f"# {title}\n\n{introduction}\n{links}"}


def navigation(front_page: str) -> dict[str, list[tuple[str, str]]]:
    """Under each heading, the title and the file of each page that starts a row of its table."""
    sections = re.findall(r"^## (.*?)\n(.*?)(?=^## |\Z)", front_page, re.MULTILINE | re.DOTALL)
    return {heading: re.findall(r"^\| \[(.*?)\]\((.*?)\)", text, re.MULTILINE) for heading, text in sections}


def listing(root: Path, name: str) -> str:
    """A page that shows a file, or the sources in a folder."""
    path = root / name
    text = f"---\norphan: true\nnosearch: true\n---\n# `{name}`\n"
    for file in sorted(file for file in path.iterdir() if file.suffix in LEXERS) if path.is_dir() else [path]:
        text += f"\n## `{file.name}`\n" if file != path else ""
        text += f"\n``````{LEXERS.get(file.suffix, 'text')}\n{file.read_text(encoding='utf-8')}``````\n"
    return text


def for_the_site(root: Path) -> dict[str, str]:
    files: dict[str, str] = {}
    for page in (root / "docs").glob("*.md"):
        text = page.read_text(encoding="utf-8")
        # A link to what does not exist gets no page, and so Sphinx reports it.
        linked = [name for name in OUTSIDE_LINK.findall(text) if (root / name).exists()]
        files |= {f"source/{name.rstrip('/')}.md": listing(root, name) for name in linked}
        files[page.name] = OUTSIDE_LINK.sub(lambda link: f"](source/{link[1].rstrip('/')}.md)", text)
    for heading, rows in navigation(files["index.md"]).items():
        entries = [f"{title.strip('`')} <{page}>" for title, page in rows]
        files["index.md"] += toctree(entries, ":hidden:", f":caption: {heading}")
    return files
