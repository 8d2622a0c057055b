"""The reference of C++, with a page for each header, and of C, with one for each section of sinew.h."""

import re
import subprocess
from pathlib import Path

from .pages import reference_page, with_index

NOT_FOR_READERS = re.compile(
    r"^ *// (BEGIN generated|END generated|NOLINT).*\n|^private:\n(?s:.*?)(?=^\};)", re.MULTILINE
)
NAMESPACE = re.compile(r"(.*?)^namespace (\S+) \{(.*)^\} // namespace.*", re.MULTILINE | re.DOTALL)
NAMELESS = re.compile(r'(<memberdef kind="enum" id="[^"]*_(\w+)".*\s*<type></type>\s*)<name></name>')
COMMENT = re.compile(r"^(?://(?!/).*\n)+", re.MULTILINE)
SECTION = re.compile(r"^ *// ---- (.*\n(?: *// .*\n)*)", re.MULTILINE)


def prose(comment: str) -> str:
    """As Markdown, with links to the pages that it names."""
    text = re.sub(r"^ *// ?", "", comment, flags=re.MULTILINE)
    return re.sub(r"\bdocs/([a-z-]+\.md)", r"[](/\1)", text)


def title_of(section: str) -> str:
    return re.split(r"[.,:;\n]", section)[0]


def for_doxygen(code: str) -> str:
    """Doxygen would drop the plain comments, and empty angle brackets."""
    code = code.replace("Result<>", "Result<void>")
    code = SECTION.sub(lambda section: f"/// @name {title_of(section[1])}\n\n", code)
    return re.sub(r"^( *)//(?!/)", r"\1///", code, flags=re.MULTILINE)


def page(title: str, introduction: str, header: str, namespace: str = "") -> str:
    scope = f".. cpp:namespace:: {namespace}\n\n" if namespace else ""
    return reference_page(title, introduction, f"{scope}.. doxygenfile:: {header}")


def cpp_pages(include: Path, staged: Path) -> dict[str, str]:
    pages = {}
    for header in sorted(include.glob("*.hpp")):
        # Breathe would declare the namespace again on every page, so it gets only what is inside.
        if parts := NAMESPACE.fullmatch(NOT_FOR_READERS.sub("", header.read_text(encoding="utf-8"))):
            before, namespace, code = parts.groups()
            (staged / header.name).write_text(for_doxygen(code), encoding="utf-8")
            introduction = [f"`#include <sinew/{header.name}>`, for the namespace `{namespace}`.\n"]
            introduction += map(prose, COMMENT.findall(before))
            pages[header.stem] = page(header.name, "\n".join(introduction), header.name, namespace)
    start = "Most of it is in [](world.md) and [](scene.md). `<sinew/sinew.hpp>` includes all that a world needs.\n"
    return with_index("C++ reference", start, pages)


def c_pages(header: Path, staged: Path) -> dict[str, str]:
    before, *rest = SECTION.split(NOT_FOR_READERS.sub("", header.read_text(encoding="utf-8")))
    pages = {}
    for comment, code in zip(rest[::2], rest[1::2], strict=True):
        title = title_of(comment)
        name = re.sub(r"\W+", "-", title.lower())
        if name in pages or name == "index":
            raise SystemExit(f"{header} needs another title for its section '{title}'")
        (staged / f"{name}.h").write_text(for_doxygen(code.partition("#ifdef __cplusplus")[0]), encoding="utf-8")
        pages[name] = page(f"{title} (C)", "" if comment.strip() == title else prose(comment), f"{name}.h")
    return with_index("C reference", prose(COMMENT.findall(before)[0]), pages)


def reference(include: Path, output: Path) -> dict[str, str]:
    """Returns the pages, and leaves in `output` the XML that they show."""
    staged = output / "headers"
    staged.mkdir()
    languages = {"cpp": cpp_pages(include, staged), "c": c_pages(include / "sinew.h", staged)}
    subprocess.run(["doxygen", Path(__file__).with_name("Doxyfile")], cwd=output, check=True)
    for file in (output / "xml").glob("*.xml"):
        # Sphinx takes a name that starts with @ for none.
        file.write_text(NAMELESS.sub(r"\1<name>@\2</name>", file.read_text(encoding="utf-8")), encoding="utf-8")
    return {f"reference/{folder}/{name}.md": text for folder in languages for name, text in languages[folder].items()}
