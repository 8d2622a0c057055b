"""What a generator gives: whole files, and the text of marked regions in files that are otherwise written by hand."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field

NOTICE = "Generated from schema/ by ./dev generate. Do not edit."
REGION = re.compile(
    r"^( *(//|#) BEGIN generated from schema/ by \./dev generate: ([^\n]*)\n).*?^( *\2 END generated\n)",
    re.MULTILINE | re.DOTALL,
)


@dataclass
class Output:
    files: dict[str, str] = field(default_factory=dict)
    """By path from the project's root."""
    regions: dict[str, Callable[..., str]] = field(default_factory=dict)
    """By the first word after a marker's colon. The function is given the other words."""


def fill_regions(text: str, regions: dict[str, Callable[..., str]]) -> str:
    def filled(match: re.Match[str]) -> str:
        kind, *arguments = match[3].split()
        return f"{match[1]}{regions[kind](*arguments).strip('\n')}\n{match[4]}"

    return REGION.sub(filled, text)


def comment(text: str, mark: str = "///", indent: int = 0) -> str:
    """Whole lines, or nothing."""
    start = f"{' ' * indent}{mark} "
    lines = textwrap.wrap(text, 120, initial_indent=start, subsequent_indent=start, break_on_hyphens=False)
    return "".join(f"{line}\n" for line in lines)


def documented(members: list[tuple[str, str]]) -> str:
    """The lines of a C or C++ struct or enum, each with its comment beside it if that fits, and else above it."""
    lines = []
    for code, doc in members:
        beside = f"    {code} ///< {doc}\n"
        lines.append(beside if doc and len(beside) <= 121 else f"{comment(doc, indent=4)}    {code}\n")
    return "".join(lines)
