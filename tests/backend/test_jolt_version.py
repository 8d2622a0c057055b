"""A Jolt of another version is refused by name. CMAKE and CXX name the programs."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
VERSIONS = ["5.5", "5.4", "5.50", "6.5"]


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    return done.returncode, " ".join(done.stderr.split())


def configure(folder, version, includes, then):
    """A host project with a Jolt target of its own, which has no more than a version."""
    major, minor = version.split(".")
    (folder / "Jolt/Core").mkdir(parents=True)
    (folder / "Jolt/Jolt.h").write_text("#include <Jolt/Core/Core.h>\n")
    (folder / "Jolt/Core/Core.h").write_text(f"#define JPH_VERSION_MAJOR {major}\n#define JPH_VERSION_MINOR {minor}\n")
    (folder / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.25)
        project(host LANGUAGES NONE)
        foreach(name IN ITEMS Jolt glm fmt)
            add_library(${{name}} INTERFACE)
            add_library(${{name}}::${{name}} ALIAS ${{name}})
        endforeach()
        target_include_directories(Jolt INTERFACE {includes})
        set(SINEW_XXHASH_INCLUDE_DIR .)
        macro(find_package)
        endmacro()
        include("{ROOT}/cmake/dependencies.cmake")
        {then}
    """)
    return run(os.environ["CMAKE"], "-G", "Ninja", "-S", folder, "-B", folder / "build")


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("includes", ['"${CMAKE_SOURCE_DIR}"', '"$<BUILD_INTERFACE:${CMAKE_SOURCE_DIR}>"'])
def test_cmake_refuses_another_version(tmp_path, version, includes):
    status, said = configure(tmp_path, version, includes, "")
    assert (status == 0) == (version == "5.5"), said
    assert status == 0 or ("Sinew needs Jolt 5.5," in said and f"is {version}." in said)


@pytest.mark.parametrize("version", VERSIONS)
def test_the_compiler_refuses_it_where_cmake_cannot_see_the_headers(tmp_path, version):
    assert configure(tmp_path, version, "", 'sinew_write_jolt_version_check("check.cpp")') == (0, "")
    status, said = run(os.environ["CXX"], "-fsyntax-only", "-I", tmp_path, tmp_path / "build/check.cpp")
    assert (status == 0) == (version == "5.5"), said
    assert status == 0 or "Sinew needs Jolt 5.5," in said
