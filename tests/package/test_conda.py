"""The conda package, in an environment that has only what it asks for. Its recipe has tried it from C++."""

import json
import os
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent


@pytest.fixture(scope="module")
def environment(run, packages, tmp_path_factory):
    folder = tmp_path_factory.mktemp("conda") / "env"
    channels = ["--override-channels", "--channel", (packages / "conda").as_uri(), "--channel", "conda-forge"]
    run(os.environ.get("MAMBA_EXE", "micromamba"), "create", "--yes", "--quiet", "--prefix", folder, *channels, "sinew")
    return folder


def test_its_command_simulates(environment, run_bare, scene, expected_hash):
    assert (
        json.loads(run_bare(environment / "bin/sinew", "run", scene, "--seconds", 2, "--json"))["hash"] == expected_hash
    )


def test_its_python_simulates(environment, run_bare, scene, expected_hash):
    script = "import sinew, sys; scene = sinew.load(sys.argv[1]); scene.step(120); print(f'{scene.hash:016x}')"
    assert run_bare(environment / "bin/python", "-I", "-c", script, scene).strip() == expected_hash


def test_its_c_library_simulates(environment, system_program, run_bare, scene, expected_hash):
    flags = [f"-I{environment}/include", f"-L{environment}/lib", f"-Wl,-rpath,{environment}/lib", "-lsinew"]
    run_bare(system_program("gcc"), HERE / "c_consumer/hash_scene.c", *flags)
    assert run_bare("./a.out", scene).strip() == expected_hash
