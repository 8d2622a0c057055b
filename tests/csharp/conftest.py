"""Packs the NuGet package, and builds a game against it outside the checkout.

SINEW_NATIVE is the folder that `cmake --install --component runtime` makes, SINEW_PROGRAM the command line,
SINEW_FIGURES the test figures, and CXX a compiler.
"""

import os
import platform
import runpy
import shutil
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
NUGET = runpy.run_path(str(ROOT / "packaging/nuget.py"))
RUNTIME = {"x86_64": "linux-x64", "aarch64": "linux-arm64"}[platform.machine()]


def output_of(done):
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("csharp")


@pytest.fixture(scope="session")
def package(home):
    shutil.copytree(os.environ["SINEW_NATIVE"], home / "natives" / RUNTIME)
    # Only its place in the package is tested.
    (home / "natives/win-x64").mkdir()
    (home / "natives/win-x64/libsinew.dll").touch()
    output_of(NUGET["pack"](home / "natives", home / "feed", home))
    shutil.rmtree(home / "natives")
    (path,) = (home / "feed").glob("*.nupkg")
    with zipfile.ZipFile(path) as archive:
        yield archive


@pytest.fixture(scope="session")
def games(home, package):
    """By framework, a function that runs the game with that build of the library."""
    project = shutil.copytree(Path(__file__).with_name("game"), home / "game")
    for source in [ROOT / "examples/drop_ball.cs", *ROOT.glob("tests/compatibility/release_*.cs")]:
        shutil.copy(source, project)
    build = ["build", project, "--disable-build-servers", "-c", "Release", "--output", home / "net8.0"]
    output_of(NUGET["dotnet"](*build, home=home))
    shutil.copytree(home / "net8.0", home / "netstandard2.1")
    (home / "netstandard2.1/Sinew.dll").write_bytes(package.read("lib/netstandard2.1/Sinew.dll"))

    def runner(framework):
        return lambda *arguments: output_of(NUGET["dotnet"](home / framework / "Game.dll", *arguments, home=home))

    return {framework: runner(framework) for framework in ("net8.0", "netstandard2.1")}


@pytest.fixture(params=["net8.0", "netstandard2.1"])
def each_game(games, request):
    return games[request.param]


@pytest.fixture
def game(games):
    return games["net8.0"]
