"""Sinew as others get it. SINEW_BUILD names the build folder; everything is built outside the checkout."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = Path(os.environ.get("SINEW_BUILD", ROOT / "build/release"))

# The oldest that docs/installing.md promises: glibc 2.34, and the runtime libraries of GCC 12.
OLDEST_HOST = {"GLIBC": "2.34", "GLIBCXX": "3.4.30", "CXXABI": "1.3.13", "GCC": "12.0.0", "ZLIB": "1.2.11"}


@pytest.fixture(scope="session")
def run():
    def checked(*command, **options):
        done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False, **options)
        assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
        return done.stdout

    return checked


@pytest.fixture(scope="session")
def scene():
    return ROOT / "examples/stack.gltf"


@pytest.fixture(scope="session")
def expected_hash(run, scene):
    return json.loads(run(BUILD / "bin/sinew", "run", scene, "--seconds", 2, "--json"))["hash"]


@pytest.fixture(scope="session")
def packages():
    """Where packaging/build.py leaves them."""
    return BUILD / "packages"


@pytest.fixture(scope="session")
def install(run):
    return lambda folder, *options: run("cmake", "--install", BUILD, "--prefix", folder, *options)


@pytest.fixture(scope="session")
def system_program():
    """One of the system's own. Naming their folder in SINEW_SYSTEM_PROGRAMS makes a missing one fail, not skip."""

    def found(name):
        program = Path(os.environ.get("SINEW_SYSTEM_PROGRAMS", "/usr/bin"), name)
        if not program.exists():
            (pytest.fail if "SINEW_SYSTEM_PROGRAMS" in os.environ else pytest.skip)(f"there is no {program}")
        return program

    return found


@pytest.fixture
def run_bare(run, tmp_path):
    """Outside the checkout, and with no variable that could lead to a conda environment."""
    return lambda *command, **variables: run(*command, cwd=tmp_path, env={"PATH": "/usr/bin:/bin", **variables})


@pytest.fixture(scope="session")
def check_loaded():
    """Given a text with the paths of a process's libraries, such as its /proc/self/maps."""

    def check(text, package):
        loaded = {Path(path).resolve() for path in re.findall(r"/\S+\.so\S*", text)}
        carried = {path for path in loaded if path.is_relative_to(package)}
        for name in ("libJolt", "libfmt", "libdraco", "libmeshoptimizer"):
            assert any(path.name.startswith(name) for path in carried), name
        assert any(path.name.startswith("libstdc++") for path in loaded - carried)
        assert not [path for path in loaded - carried if not str(path).startswith(("/usr/lib", "/lib"))]

    return check


@pytest.fixture(scope="session")
def check_binaries(run):
    """Each in the folder looks for libraries only inside it, and asks no more of the system than is promised."""

    def numbers(version):
        return [int(part) for part in version.split(".")]

    def check(folder):
        binaries = [path for path in folder.rglob("*") if path.is_file() and path.read_bytes().startswith(b"\x7fELF")]
        assert binaries
        for binary in binaries:
            for paths in re.findall(r"Library r(?:un)?path: \[(.*)\]", run("readelf", "--dynamic", binary)):
                for path in paths.split(":"):
                    assert path.startswith("$ORIGIN"), binary
                    assert Path(path.replace("$ORIGIN", str(binary.parent))).resolve().is_relative_to(folder), binary
            needs = run("readelf", "--version-info", binary).partition("Version needs section")[2]
            versions = re.findall(r"Name: (\w+)_(\S+)", needs)
            assert versions, binary
            assert not [need for need in versions if numbers(need[1]) > numbers(OLDEST_HOST[need[0]])], binary

    return check


@pytest.fixture(scope="session")
def check_licenses():
    def check(folder, *further):
        for name in (
            "sinew",
            "jolt-physics",
            "fmt",
            "glm",
            "xxhash",
            "nlohmann_json",
            "draco",
            "meshoptimizer",
            *further,
        ):
            assert any(
                b"copyright" in path.read_bytes().lower() for path in (folder / name).glob("*") if path.is_file()
            )

    return check


@pytest.fixture
def configure(run, tmp_path):
    """Copies a user's project out of the checkout, and returns its build folder."""

    def configured(project, *options, runner=run):
        source = shutil.copytree(HERE / project, tmp_path / "source")
        shutil.copy(ROOT / "examples/drop_ball.c", source)
        folder = tmp_path / "build"
        runner(shutil.which("cmake"), "-S", source, "-B", folder, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", *options)
        return folder

    return configured


@pytest.fixture(scope="session")
def prefix(install, tmp_path_factory):
    """Installed, and then moved."""
    folder = tmp_path_factory.mktemp("prefix")
    install(folder / "first")
    return (folder / "first").rename(folder / "sinew")


@pytest.fixture(scope="session")
def git_url(run, tmp_path_factory):
    """Of a repository that holds the project's files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", "-z", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    run("git", "init", "--initial-branch=main", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", "-c", "user.name=Sinew", "-c", "user.email=", "commit", "--no-gpg-sign", "-m", "Sinew", cwd=folder)
    return folder.as_uri()
