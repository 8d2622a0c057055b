"""The CMake package and the C library."""

import json
import re
import shlex


def compile_command(folder):
    """That of the user's own file. It must have nothing of Jolt's or Sinew's flags."""
    commands = json.loads((folder / "compile_commands.json").read_text(encoding="utf-8"))
    [command] = [shlex.split(entry["command"]) for entry in commands if entry["file"].endswith("hash_scene.cpp")]
    flags = [flag for flag in command if flag.startswith(("-D", "-f", "-m", "-W"))]
    assert not [flag for flag in flags if not flag.startswith(("-fmodule", "-fdeps", "-DGLM"))]
    return command


def test_a_cpp_project_simulates_and_sees_nothing_of_jolt(configure, run, prefix, scene, expected_hash):
    folder = configure("consumer", f"-Dsinew_ROOT={prefix}")
    compile_command(folder)
    run("cmake", "--build", folder)
    assert run(folder / "hash_scene", scene).strip() == expected_hash


def test_a_project_that_fetches_sinew_compiles_and_sees_nothing_of_jolt(configure, run, git_url):
    """Only its own file, as the library takes minutes. test_source.py builds the rest."""
    folder = configure("consumer", f"-DSINEW_GIT_URL={git_url}", "-DCMAKE_CXX_SCAN_FOR_MODULES=OFF")
    run(*compile_command(folder), "-fsyntax-only", cwd=folder)


def test_a_c_project_simulates(configure, run, prefix, scene, expected_hash):
    folder = configure("c_consumer", f"-Dsinew_ROOT={prefix}")
    run("cmake", "--build", folder)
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
