"""The wheels, each installed by pip."""

import json
import shutil
import sys

import pytest

SCRIPT = """
import sinew, sys
scene = sinew.load(sys.argv[1])
scene.step(120)
print(f"{scene.hash:016x}", open("/proc/self/maps").read())
"""


@pytest.fixture
def try_in(run_bare, packages, scene, expected_hash, tmp_path):
    """Installs the wheel that pip picks for a Python that has NumPy, and returns the maps of a process that used it."""

    def tried(python):
        run_bare(python, "-m", "venv", "--system-site-packages", "env")
        run_bare("env/bin/pip", "--isolated", "install", "--no-deps", "--no-index", "--find-links", packages, "sinew")
        assert json.loads(run_bare("env/bin/sinew", "run", scene, "--seconds", 2, "--json"))["hash"] == expected_hash
        assert "inspect" in run_bare("env/bin/sinew", "--help")
        found_hash, maps = run_bare("env/bin/python", "-I", "-c", SCRIPT, scene).split(maxsplit=1)
        assert found_hash == expected_hash
        return maps

    return tried


def test_the_systems_python_needs_no_conda(try_in, system_program, run_bare, check_loaded, tmp_path):
    check_loaded(try_in(system_program("python3")), tmp_path)
    [command] = tmp_path.rglob("sinew/bin/sinew")
    check_loaded(run_bare(command, LD_TRACE_LOADED_OBJECTS="1"), tmp_path)


def test_a_python_with_its_own_jolt_uses_the_wheels(try_in, tmp_path):
    jolts = [line for line in try_in(sys.executable).splitlines() if "libJolt" in line]
    assert jolts and all(str(tmp_path) in line for line in jolts)


@pytest.mark.parametrize("python", ["cp311", "cp312"])
def test_it_needs_only_what_is_promised_and_carries_the_licences(
    python, packages, check_binaries, check_licenses, tmp_path
):
    [wheel] = packages.glob(f"sinew-*-{python}-manylinux_2_35_*.whl")
    shutil.unpack_archive(wheel, tmp_path, "zip")
    check_binaries(tmp_path)
    check_licenses(next(tmp_path.glob("*.dist-info/licenses")), "nanobind", "cli11")
    assert (tmp_path / "sinew/py.typed").exists()
