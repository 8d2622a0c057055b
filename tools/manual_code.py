"""Copies the marked parts of the tested programs into the manual's code blocks, in order."""

import re
import textwrap
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ("examples", "tests/manual")
LANGUAGES = {".cpp": "cpp", ".c": "c", ".py": "python"}
PART = re.compile(r"^ *(?://|#) BEGIN (docs/\S+\.md)\n(.*?)^ *(?://|#) END$", re.MULTILINE | re.DOTALL)
BLOCK = re.compile(rf"^```({'|'.join(LANGUAGES.values())})\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def programs() -> list[Path]:
    return sorted(path for folder in FOLDERS for path in (ROOT / folder).rglob("*") if path.suffix in LANGUAGES)


def marked_parts() -> dict[tuple[str, str], list[str]]:
    """By page and language."""
    parts = defaultdict(list)
    for program in programs():
        for page, code in PART.findall(program.read_text(encoding="utf-8")):
            parts[page, LANGUAGES[program.suffix]].append(textwrap.dedent(code))
    return parts


def blocks(text: str, language: str) -> list[re.Match[str]]:
    """Those that are no whole program."""
    whole = {program.read_text(encoding="utf-8") for program in programs()}
    return [block for block in BLOCK.finditer(text) if block[1] == language and block[2] not in whole]


def with_code(page: str, text: str, language: str, parts: list[str]) -> str:
    shown = blocks(text, language)
    if len(shown) != len(parts):
        raise SystemExit(f"{page} has {len(shown)} blocks of {language}, but {len(parts)} parts are marked for it")
    for block, code in reversed(list(zip(shown, parts, strict=True))):
        text = text[: block.start(2)] + code + text[block.end(2) :]
    return text


def main() -> None:
    for (page, language), parts in marked_parts().items():
        path = ROOT / page
        path.write_text(with_code(page, path.read_text(encoding="utf-8"), language, parts), encoding="utf-8")


if __name__ == "__main__":
    main()
