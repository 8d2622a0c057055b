"""Sinew as others get it. SINEW_BUILD names the build folder; everything is built outside the checkout."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("SINEW_BUILD", ROOT / "build/release"))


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
def prefix(run, tmp_path_factory):
    """Installed, and then moved."""
    folder = tmp_path_factory.mktemp("prefix")
    run("cmake", "--install", BUILD, "--prefix", folder / "first")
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
