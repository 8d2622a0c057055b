"""`sinew inspect`: each warning, beside a scene that is just short of it."""

import json

import pytest
from scenes import FIGURES, box, write
from test_run import sinew

POINT = [{"linearAxes": [0, 1, 2], "min": 0, "max": 0}]
JOINT = {"connectedNode": 1, "joint": 0}


def inspect(*arguments):
    done = sinew("inspect", *arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout, parse_constant=pytest.fail)


def kinds(*arguments):
    return [warning["kind"] for warning in inspect(*arguments)["warnings"]]


def test_it_lists_bodies_materials_and_joints(tmp_path):
    name = 'Door "é"\x1b[2J'
    door = box(name, size=(1, 2, 0.5), motion={}, joint=JOINT, material="Wood", breakForce=500)
    scene = write(tmp_path, [door, {}], [{"angularAxes": [1], "max": 1}])
    report = inspect(scene)
    (row,), (joint,) = report["bodies"], report["joints"]
    assert (row["name"], row["shapes"], row["size"], row["mass"]) == (name, ["box"], [1, 2, 0.5], pytest.approx(600))
    assert report["materials"][row["materials"][0]]["name"] == "Wood"
    assert (joint["a"], joint["b"], joint["break_force"], joint["break_torque"]) == (0, None, 500, None)
    assert [(it["axis"], it["min"], it["max"]) for it in joint["axes"]] == [("turn_y", None, 1)]

    text = sinew("inspect", scene).stdout
    assert all(words in text for words in ("box 1 x 2 x 0.5", "Wood", "57.3", "breaks at 500 N", "No warnings"))
    assert "\x1b" not in text


def test_a_character_has_skins_and_clips_but_no_physics():
    report = inspect(FIGURES / "quadruped.glb")
    assert [(clip["name"], clip["seconds"]) for clip in report["clips"]] == [("trot", pytest.approx(0.6))]
    assert [skin["bones"] for skin in report["skins"]] == [23]
    assert kinds(FIGURES / "quadruped.glb") == ["no_physics"]
    assert kinds(FIGURES / "humanoid.glb", "--scale", 100) == ["no_physics", "scale"]


@pytest.mark.parametrize(("mass", "wanted"), [(90, []), (110, ["mass_ratio"])])
def test_mass_ratio(tmp_path, mass, wanted):
    nodes = [box("A", motion={"mass": 1}, joint=JOINT), box("B", motion={"mass": mass})]
    assert kinds(write(tmp_path, nodes, POINT)) == wanted


def test_overlap_is_measured_and_needs_a_body_that_can_move(tmp_path):
    nodes = [box("Ground"), box("Sunk", (0, 0.75, 0), motion={}, asleep=True), box("Wall", (0, -0.5, 0))]
    (warning,) = inspect(write(tmp_path, [*nodes, box("Resting", (0, 1.75, 0), motion={})]))["warnings"]
    assert (warning["kind"], sorted(warning["nodes"])) == ("overlap", [0, 1])
    assert "0.25 m" in warning["message"]


@pytest.mark.parametrize(("gap", "wanted"), [(0.005, []), (0.3, ["joint_violated"])])
def test_a_violated_joint(tmp_path, gap, wanted):
    assert kinds(write(tmp_path, [box("A", motion={}, joint=JOINT), {"translation": [gap, 0, 0]}], POINT)) == wanted


def test_centimetres(tmp_path):
    scene = write(tmp_path, [box("Crate", size=(50, 50, 50), motion={})])
    assert (kinds(scene), kinds(scene, "--scale", 0.01)) == (["scale"], [])


@pytest.mark.parametrize(
    ("speed", "continuous", "hz", "wanted"),
    [(30, False, 60, ["tunnelling"]), (5, False, 60, []), (30, True, 60, []), (30, False, 600, [])],
)
def test_a_thin_fast_body(tmp_path, speed, continuous, hz, wanted):
    plate = box("Plate", size=(0.1, 1, 1), motion={"linearVelocity": [speed, 0, 0]}, continuous=continuous)
    assert kinds(write(tmp_path, [plate]), "--hz", hz) == wanted


@pytest.mark.parametrize(("floor", "wanted"), [(0.05, ["tunnelling"]), (1, [])])
def test_a_long_fall_onto_a_thin_floor(tmp_path, floor, wanted):
    nodes = [box("Floor", size=(9, floor, 9)), box("Tile", (0, 20, 0), (1, 0.05, 1), {})]
    assert kinds(write(tmp_path, nodes)) == wanted


def test_a_bad_file_is_named(tmp_path):
    done = sinew("inspect", tmp_path / "missing.glb")
    assert (done.returncode, done.stdout) == (2, "")
    assert "missing.glb" in done.stderr
