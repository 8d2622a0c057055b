"""What a newcomer meets first: the README and the dev script."""

import re
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def test_the_readme_shows_the_example_that_is_compiled():
    shown = re.findall(r"```cpp\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)[0]
    assert shown == (ROOT / "examples/drop_ball.cpp").read_text(encoding="utf-8")
    assert len(shown.splitlines()) <= 10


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
