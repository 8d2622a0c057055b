"""What a newcomer meets first: the README and the dev script."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def test_the_readme_shows_the_example_that_is_compiled():
    shown = re.findall(r"```cpp\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)[0]
    assert shown == (ROOT / "examples/drop_ball.cpp").read_text(encoding="utf-8")
    assert len(shown.splitlines()) <= 10


@pytest.mark.parametrize(
    ("page", "example"), [("c.md", "drop_ball.c"), ("python.md", "drop_ball.py"), ("python.md", "friction_sweep.py")]
)
def test_the_manual_shows_the_examples_that_are_run(page, example):
    assert (ROOT / "examples" / example).read_text(encoding="utf-8") in (ROOT / "docs" / page).read_text(
        encoding="utf-8"
    )


def test_every_link_in_the_manual_leads_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name}: {file}"
            if anchor:
                titles = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
                assert anchor in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles], (
                    page.name
                )


def test_dev_says_what_to_install_when_there_is_no_package_manager(tmp_path):
    shutil.copy(ROOT / "dev", tmp_path)
    shutil.copytree(ROOT / "env", tmp_path / "env")
    tools = tmp_path / "bin"
    tools.mkdir()
    for name in ("bash", "basename", "cmp", "dirname"):
        (tools / name).symlink_to(shutil.which(name))
    done = subprocess.run([tmp_path / "dev", "run"], env={"PATH": str(tools)}, capture_output=True, text=True)
    assert done.returncode == 1
    assert "needs micromamba, mamba or conda" in done.stderr
    assert not (tmp_path / ".deps").exists()
