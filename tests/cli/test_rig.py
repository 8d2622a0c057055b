"""`sinew rig`, and authored ragdolls in `sinew run`."""

import json
import math
import os
import struct
from pathlib import Path

import pytest
from test_run import EXAMPLE, ROOT, last_step, sinew

FIGURES = Path(os.environ.get("SINEW_FIGURES", ROOT / "build/release/tests/figures"))
HUMANOID = FIGURES / "humanoid.glb"


def parts(step):
    return {body["name"]: body for body in step["bodies"] if body["motion"] == "dynamic"}


@pytest.fixture
def rigged(tmp_path):
    done = sinew("rig", HUMANOID, "-o", tmp_path / "rigged.glb")
    assert (done.returncode, done.stderr) == (0, "")
    assert "16 parts" in done.stdout
    return tmp_path / "rigged.glb"


def test_the_written_ragdoll_falls_as_the_fitted_one_does(rigged):
    flags = ("--ragdoll", "--clip", "run", "--limp-at", 0.2, "--seconds", 0.5)
    fitted, loaded = parts(last_step(HUMANOID, *flags)), parts(last_step(rigged, *flags))
    assert len(fitted) == 16
    assert fitted.keys() == loaded.keys()
    for name, part in fitted.items():
        assert math.dist(part["position"], loaded[name]["position"]) < 0.005


def test_as_in_gltf_its_bodies_fall_when_no_clip_moves_them(rigged):
    hips = parts(last_step(rigged, "--clip", "none", "--seconds", 1))["Hips"]
    assert hips["linear_velocity"][1] == pytest.approx(-9.81, abs=0.05)


def test_mass_is_shared_among_the_parts(tmp_path):
    assert sinew("rig", HUMANOID, "-o", tmp_path / "light.glb", "--mass", 40).returncode == 0
    step = last_step(tmp_path / "light.glb", "--ragdoll", "--limp-at", 0, "--steps", 2)
    assert sum(part["mass"] for part in parts(step).values()) == pytest.approx(40)


def test_custom_properties_on_a_skinned_figure_keep_its_feet_on(tmp_path):
    raw = (FIGURES / "feet_on_root.glb").read_bytes()
    end = 20 + struct.unpack_from("<I", raw, 12)[0]
    document = json.loads(raw[20:end])
    names = {"Hips", "Chest", "LeftThigh", "LeftShin", "LeftFoot"}
    for node in document["nodes"]:
        if node["name"] in names:
            node["extras"] = {"physics": {"type": "capsule", "radius": 0.05}}
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + raw[end:]
    (tmp_path / "marked.glb").write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)

    fallen = parts(last_step(tmp_path / "marked.glb", "--ragdoll", "--floor", "--limp-at", 0.2, "--seconds", 3))
    assert fallen.keys() == names
    assert math.dist(fallen["LeftShin"]["position"], fallen["LeftFoot"]["position"]) == pytest.approx(0.41, abs=0.01)


def test_what_cannot_be_rigged_is_refused_and_nothing_is_lost(rigged, tmp_path):
    before = rigged.read_bytes()
    for source, output, words in (
        (rigged, tmp_path / "again.glb", "has a ragdoll already"),
        (rigged, rigged, "the input itself"),
        (EXAMPLE, rigged, "no skin"),
        (HUMANOID, tmp_path / "text.gltf", "name it .glb"),
    ):
        done = sinew("rig", source, "-o", output)
        assert done.returncode == 2
        assert words in done.stderr
    assert list(tmp_path.iterdir()) == [rigged]
    assert rigged.read_bytes() == before


def test_an_implausible_figure_gets_a_warning_from_both_commands(tmp_path):
    assert "180 m tall" in sinew("rig", HUMANOID, "--scale", 100, "-o", tmp_path / "giant.glb").stderr
    (warning,) = last_step(HUMANOID, "--scale", 100, "--ragdoll", "--steps", 0)["warnings"]
    assert "implausible" in warning


def test_the_file_beside_the_model_counts_and_is_no_output(tmp_path):
    model, beside = tmp_path / "hero.glb", tmp_path / "hero.ragdoll.json"
    model.write_bytes(HUMANOID.read_bytes())
    beside.write_text(json.dumps({"bones": {"Head": {"mass": 2.5}, "LeftHand": {"isPart": False}}}))
    fallen = parts(last_step(model, "--ragdoll", "--limp-at", 0, "--steps", 2))
    assert (len(fallen), fallen["Head"]["mass"]) == (15, pytest.approx(2.5))
    assert "15 parts, 40 kg" in sinew("rig", model, "--mass", 40, "-o", tmp_path / "rigged.glb").stdout
    assert sinew("rig", model, "--html", beside).returncode == 2


def test_a_page_needs_no_model_and_shows_an_authored_ragdoll_too(rigged, tmp_path):
    for source in (HUMANOID, rigged, FIGURES / "rigid.glb"):
        assert sinew("rig", source, "--html", tmp_path / "parts.html").returncode == 0
        assert 'id="part-data"' in (tmp_path / "parts.html").read_text()
    done = sinew("rig", HUMANOID)
    assert (done.returncode, "--html" in done.stderr) == (2, True)
