"""The CMake package and the C library."""

import json
import re
import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent


@pytest.fixture
def build(run, tmp_path):
    def built(project, *options, extra=()):
        source = shutil.copytree(HERE / project, tmp_path / "source")
        for file in extra:
            shutil.copy(file, source)
        run("cmake", "-S", source, "-B", tmp_path / "build", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", *options)
        run("cmake", "--build", tmp_path / "build", "--parallel", 2)
        return tmp_path / "build"

    return built


@pytest.mark.parametrize("source", ["installed", "git"])
def test_a_cpp_project_simulates_and_sees_nothing_of_jolt(request, source, build, run, scene, expected_hash):
    if source == "git":
        folder = build("consumer", f"-DSINEW_GIT_URL={request.getfixturevalue('git_url')}")
    else:
        folder = build("consumer", f"-Dsinew_ROOT={request.getfixturevalue('prefix')}")
    assert run(folder / "hash_scene", scene).strip() == expected_hash
    commands = json.loads((folder / "compile_commands.json").read_text(encoding="utf-8"))
    [command] = [entry["command"] for entry in commands if entry["file"].endswith("hash_scene.cpp")]
    flags = [flag for flag in command.split() if flag.startswith(("-D", "-f", "-m", "-W"))]
    assert not [flag for flag in flags if not flag.startswith(("-fmodule", "-fdeps", "-DGLM"))]


def test_a_c_project_simulates(build, run, prefix, scene, expected_hash):
    folder = build("c_consumer", f"-Dsinew_ROOT={prefix}", extra=[HERE.parents[1] / "examples/drop_ball.c"])
    assert run(folder / "hash_scene", scene).strip() == expected_hash
    assert re.fullmatch(r"(A hit of \d+ N s\n)+The ball rests at 0\.5 m\n", run(folder / "drop_ball"))


def test_the_installed_command_simulates(run, prefix, scene, expected_hash):
    assert json.loads(run(prefix / "bin/sinew", "run", scene, "--seconds", 2, "--json"))["hash"] == expected_hash


def test_the_c_library_exports_what_its_header_declares_and_no_more(run, prefix):
    header = (prefix / "include/sinew/sinew.h").read_text(encoding="utf-8")
    [library] = prefix.glob("lib*/libsinew.so")
    exported = run("nm", "--dynamic", "--defined-only", "--format=just-symbols", library).split()
    assert sorted(exported) == sorted(re.findall(r"SINEW_API [^;(]*?(sinew_\w+)\(", header))


def test_no_installed_header_names_jolts(prefix):
    assert not [
        path for path in prefix.glob("include/sinew/*") if re.search("<Jolt|JPH", path.read_text(encoding="utf-8"))
    ]
