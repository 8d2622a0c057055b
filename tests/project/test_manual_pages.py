"""The manual shows only code that the tests compile, and its front page lists every page."""

import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tools"))

import manual_code  # noqa: E402
from manual_site import pages  # noqa: E402

PAGES = sorted(path.name for path in ROOT.glob("docs/*.md"))
PARTS = manual_code.marked_parts()
# These also have code that no test runs.
PARTLY_TESTED = {"c.md", "python.md", "replay-page.md", "schema.md"}


@pytest.mark.parametrize("page", sorted(set(PAGES) - PARTLY_TESTED))
def test_a_page_shows_the_code_that_is_marked_for_it(page):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    for language in manual_code.LANGUAGES.values():
        shown = [block[2] for block in manual_code.blocks(text, language)]
        assert shown == PARTS.get((f"docs/{page}", language), []), "see 'The manual' in docs/contributing.md"


def test_marked_code_is_for_pages_that_exist():
    assert PARTS
    assert [page for page, _ in PARTS if not (ROOT / page).exists()] == []


def test_copying_code_fills_the_blocks_of_one_language_in_order():
    page = "a\n```cpp\n```\nb\n```python\nkept\n```\n```cpp\nold\n```\n"
    wanted = "a\n```cpp\none\n```\nb\n```python\nkept\n```\n```cpp\n\\1\n```\n"
    assert manual_code.with_code("a.md", page, "cpp", ["one\n", "\\1\n"]) == wanted
    with pytest.raises(SystemExit, match=r"a\.md has 2 blocks of cpp, but 1"):
        manual_code.with_code("a.md", page, "cpp", ["one\n"])


def test_the_front_page_lists_each_page_once():
    sections = pages.navigation((ROOT / "docs/index.md").read_text(encoding="utf-8"))
    assert sorted(["index.md", *(page for rows in sections.values() for _, page in rows)]) == PAGES
