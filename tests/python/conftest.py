"""SINEW_PROGRAM names the built command, and SINEW_FIGURES the folder of rigged characters."""

import os
from pathlib import Path

import pytest

import sinew

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def world():
    return sinew.World(threads=1)


@pytest.fixture
def space():
    return sinew.World(threads=1, gravity=(0, 0, 0), allow_sleep=False)


@pytest.fixture
def floor(world):
    return world.create_body(sinew.Plane(), motion="static")


@pytest.fixture
def stack():
    return ROOT / "examples/stack.gltf"


@pytest.fixture
def humanoid():
    return Path(os.environ.get("SINEW_FIGURES", ROOT / "build/release/tests/figures")) / "humanoid.glb"


@pytest.fixture
def program():
    return os.environ.get("SINEW_PROGRAM", str(ROOT / "build/release/bin/sinew"))
