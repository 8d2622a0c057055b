"""pip. Each of these builds the whole library again, so they run from ./dev package, not from ./dev test."""

import json
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
OFFLINE = ["--no-build-isolation", "--no-deps", "--no-index", "--no-cache-dir"]


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_pip_gives_the_package_and_the_command(source, run, git_url, scene, expected_hash, tmp_path):
    run(sys.executable, "-m", "venv", "--system-site-packages", "--without-pip", tmp_path / "env")
    python = tmp_path / "env/bin/python"
    wanted = f"git+{git_url}"
    if source == "wheel":
        run(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", tmp_path, ROOT)
        [wanted] = tmp_path.glob("sinew-*.whl")
    run(python, "-m", "pip", "install", *OFFLINE, wanted, cwd=tmp_path)

    script = f"import sinew; s = sinew.load({str(scene)!r}); s.step(120); print(f'{{s.hash:016x}}', sinew.__file__)"
    found_hash, file = run(python, "-I", "-c", script, cwd=tmp_path).split()
    assert found_hash == expected_hash
    assert Path(file).is_relative_to(tmp_path) and Path(file).with_name("py.typed").exists()
    assert json.loads(run(tmp_path / "env/bin/sinew", "run", scene, "--seconds", 2, "--json"))["hash"] == expected_hash
