"""`sinew run --load-state` with the states of release 0.1, also into a scene with another ragdoll."""

import json
import os
import struct
import subprocess
from pathlib import Path

import pytest

FROZEN = Path(__file__).parent / "release_0_1"
PERSON = FROZEN / "person.glb"
FALLING = FROZEN / "run_falling.snapshot"


def run(*arguments):
    command = [os.environ["SINEW_PROGRAM"], "run", *map(str, arguments), "--json"]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def result(*arguments):
    done = run(*arguments)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def frozen_hash(name):
    return (FROZEN / f"{name}.values").read_text().split('"')[1]


def edited_person(path, edit):
    data = PERSON.read_bytes()
    (length,) = struct.unpack_from("<I", data, 12)
    document = json.loads(data[20 : 20 + length])
    edit({node["name"]: node for node in document["nodes"]})
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + data[20 + length :]
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
    return path


@pytest.fixture
def refitted(tmp_path):
    """The same nodes, skin and clips, with a ragdoll of five parts."""

    def add_colliders(nodes):
        for name in ("Hips", "Neck", "LeftShoulder", "RightForearm", "LeftShin"):
            nodes[name]["extras"] = {"collider": {"shape": "SPHERE", "radius": 0.05}}

    return edited_person(tmp_path / "refitted.glb", add_colliders)


def test_the_states_open_to_their_hashes():
    opened = result(PERSON, "--floor", "--ragdoll", "--load-state", FALLING, "--steps", 0)
    assert (opened["step"], opened["hash"]) == (40, frozen_hash("run_falling"))
    opened = result(FROZEN / "showcase.glb", "--load-state", FROZEN / "run_showcase.snapshot", "--steps", 0)
    assert (opened["step"], opened["hash"]) == (200, frozen_hash("run_showcase"))


def test_a_state_of_release_0_1_brings_its_own_ragdoll(refitted):
    assert len(result(refitted, "--ragdoll", "--steps", 0)["bodies"]) == 5
    opened = result(refitted, "--floor", "--ragdoll", "--load-state", FALLING, "--steps", 0)
    assert opened["hash"] == frozen_hash("run_falling")
    assert any("not bit-exact" in warning for warning in opened["warnings"])

    later = ("--floor", "--ragdoll", "--load-state", FALLING, "--steps", 10)
    for got, wanted in zip(result(refitted, *later)["bodies"], result(PERSON, *later)["bodies"], strict=True):
        assert got["name"] == wanted["name"]
        assert got["position"] == pytest.approx(wanted["position"], abs=0.005)


def test_a_state_of_today_brings_its_own_ragdoll_exactly(refitted, tmp_path):
    fall = ("--floor", "--ragdoll", "--limp-at", 0.3)
    result(PERSON, *fall, "--steps", 30, "--save-state", tmp_path / "state")
    resumed = result(refitted, *fall, "--load-state", tmp_path / "state", "--steps", 20)
    assert resumed["hash"] == result(PERSON, *fall, "--steps", 50)["hash"]


def test_a_figure_with_a_longer_neck_is_another_scene(tmp_path):
    def stretch(nodes):
        nodes["Head"]["translation"][1] += 0.01

    done = run(edited_person(tmp_path / "other.glb", stretch), "--floor", "--ragdoll", "--load-state", FALLING)
    assert done.returncode == 2
    assert "another scene" in done.stderr
