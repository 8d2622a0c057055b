"""The sandbox as a user meets it. SINEW_PROGRAM names the command, which has sinew-play beside it."""

import base64
import json
import os
import re
import shutil
import struct
import subprocess
import zlib
from pathlib import Path

import pytest
from pytest import approx
from window import PROGRAM, UNUSED_KEY, Display

import sinew

ROOT = Path(__file__).resolve().parents[2]
FIGURES = Path(os.environ["SINEW_FIGURES"])

# Places on a screen of 900 x 600. The camera looks at the middle of the view.
MIDDLE = (388, 292)
TIMELINE = (225, 582), (890, 582)
WORLD_TAB = (683, 36)
PROFILE_NAME = (660, 244)
BODY_MASS = (660, 215)
BOUNCE = (660, 468)
OVERRIDE_MASS_BOX = (602, 278)
OVERRIDE_MASS = (666, 278)


@pytest.fixture(scope="module")
def display(tmp_path_factory):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")) and "SINEW_SYSTEM_PROGRAMS" not in os.environ:
        pytest.skip("it takes Xvfb and xdotool")
    started = Display(tmp_path_factory.mktemp("display"), (900, 600))
    yield started
    started.close()


def png_of(color):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bytes([0, *color]))) + chunk(b"IEND", b"")


def write_crate(folder, name="Crate"):
    """A cube of 1 m and 10 kg that rests on y = 0. Only its front has a mesh, with the texture paint.png."""
    corners = struct.pack("<12f", -0.5, -0.5, 0.5, 0.5, -0.5, 0.5, -0.5, 0.5, 0.5, 0.5, 0.5, 0.5)
    physics = {"collider": {"geometry": {"shape": 0}}, "motion": {"mass": 10}}
    node = {"name": name, "mesh": 0, "translation": [0, 0.5, 0], "extensions": {"KHR_physics_rigid_bodies": physics}}
    document = {
        "asset": {"version": "2.0"},
        "nodes": [node],
        "extensions": {"KHR_implicit_shapes": {"shapes": [{"type": "box"}]}},
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "mode": 5, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}],
        "images": [{"uri": "paint.png"}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": kind} for kind in ("VEC3", "VEC2")],
        "bufferViews": [{"buffer": 0, "byteLength": 48, "byteStride": 12}],
        "buffers": [{"byteLength": 48, "uri": "data:;base64," + base64.b64encode(corners).decode()}],
    }
    (folder / "paint.png").write_bytes(png_of((255, 0, 0)))
    (folder / "crate.gltf").write_text(json.dumps(document))
    return "crate.gltf", "--floor", "--paused"


def is_painted(channel):
    def test(pixels):
        color = pixels[MIDDLE[1] + 20, MIDDLE[0] - 20]
        return color[channel] > 100 and color.sum() - color[channel] < 80

    return test


def saved_world(sandbox, backend="jolt"):
    """The scene as it is now, by way of a file of profiles."""
    sandbox.answer("ctrl+p", "now.profiles")
    sandbox.says("Saved now.profiles")
    world = sinew.World(backend=backend)
    sinew.Profiles.load(sandbox.folder / "now.profiles").reset(world)
    return world


def dynamic_bodies(world):
    return [body for body in world.bodies if body.motion == sinew.MotionType.DYNAMIC]


def run_without_display(*arguments):
    environment = {name: value for name, value in os.environ.items() if not re.search("DISPLAY|^XDG", name)}
    environment["XDG_SESSION_TYPE"] = "x11"
    return subprocess.run(arguments, env=environment, capture_output=True, text=True, check=False)


def test_with_no_display_it_points_to_the_page():
    done = run_without_display(PROGRAM, "play")
    assert done.returncode == 1 and "no display" in done.stderr and "--html" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["absent.glb"], "absent.glb"), (["--sample", "joint"], "joints"), (["--hz"], "--hz")]
)
def test_a_bad_file_or_flag_is_refused_before_any_window_opens(arguments, cause):
    done = run_without_display(PROGRAM, "play", *arguments)
    assert done.returncode == 2 and cause in done.stderr


def test_the_command_says_how_to_get_a_sandbox_that_it_lacks(tmp_path):
    done = run_without_display(shutil.copy(PROGRAM, tmp_path), "play")
    assert done.returncode == 1 and "./dev play" in done.stderr


def test_each_feature_of_the_manual_has_a_sample():
    front = (ROOT / "docs/index.md").read_text(encoding="utf-8")
    pages = re.findall(r"^\| \[.*?\]\((.*?)\.md\)", front.split("## Rigid bodies")[1].split("## Assets")[0], re.M)
    samples = re.search(r"\{(.*)\}", run_without_display(PROGRAM, "play", "--sample", "?").stderr)[1].split(",")
    assert len(pages) > 30 and set(pages) <= set(samples)
    assert {name.replace("-", "_") for name in samples} == {it.stem for it in ROOT.glob("examples/gallery/samples/*")}


def test_it_follows_an_artists_exports(display, tmp_path):
    with display.play(tmp_path, *write_crate(tmp_path, "%s##\x1b[31m")) as sandbox:
        sandbox.shows(is_painted(0), "a red crate")
        (tmp_path / "paint.png").write_bytes(png_of((0, 255, 0)))
        sandbox.says("Reloaded crate.gltf")
        sandbox.shows(is_painted(1), "a green crate")

        (tmp_path / "crate.gltf").write_text('{"asset": {"ver')
        sandbox.says("error: crate.gltf")
        sandbox.keys("Right")
        sandbox.title("tick 1 ")
        sandbox.shows(is_painted(1), "the last good crate")
        write_crate(tmp_path)
        sandbox.shows(is_painted(0), "a red crate again")

        sandbox.click(*MIDDLE)
        sandbox.keys(UNUSED_KEY, "Delete")
        sandbox.shows(lambda pixels: not is_painted(0)(pixels), "the mesh to go with its body")

        sandbox.keys("F12")
        sandbox.says("Saved crate.png")
        assert struct.unpack_from(">II", (tmp_path / "crate.png").read_bytes(), 16) == (900, 600)
        sandbox.keys("ctrl+q")
        assert sandbox.process.wait(60) == 0


def test_scrubbing_back_and_changing_something_gives_another_run(display, tmp_path):
    with display.play(tmp_path, *write_crate(tmp_path)) as sandbox:
        sandbox.keys("Right", "Right", "Right", "Left")
        sandbox.title("tick 2 ")
        sandbox.run_for(40)
        sandbox.move(*MIDDLE)
        sandbox.keys("x", "x")
        sandbox.run_for(20)
        sandbox.drag(TIMELINE[1], (0, TIMELINE[0][1]))
        sandbox.title("tick 0 ")
        sandbox.drag(MIDDLE, (MIDDLE[0] + 1, MIDDLE[1]))
        sandbox.keys("End")
        sandbox.title(r"tick \d\d+ ")
        sandbox.keys("Home", "Right", "2", "End", "Right")
        sandbox.title("tick 2 ")

        sandbox.answer("ctrl+r", "run.recording")
        sandbox.says("Saved run.recording")
        sandbox.answer("ctrl+e", "run.html")
        sandbox.says("Saved run.html")
        world = saved_world(sandbox)
    assert len(dynamic_bodies(world)) == 2, "the crate and the ball, but neither shot"
    assert sinew.Recording.load(tmp_path / "run.recording").replay() == sinew.ReplayReport(2, world.hash, None, "")
    assert (tmp_path / "run.html").read_text(encoding="utf-8").lower().startswith("<!doctype html>")


def test_a_spring_lifts_what_is_dragged(display, tmp_path):
    with display.play(tmp_path, *write_crate(tmp_path)) as sandbox:
        sandbox.keys("space")
        sandbox.title("running")
        sandbox.move(*MIDDLE)
        display.xdotool("mousedown", 1)
        sandbox.move(MIDDLE[0], 40)
        sandbox.shows(lambda pixels: (pixels[40:150, 300:480] @ [1, -1, -1] > 80).any(), "red high in the view")
        sandbox.keys("space")
        sandbox.tick()
        display.xdotool("mouseup", 1)
        world = saved_world(sandbox)
    assert dynamic_bodies(world)[0].position[1] > 0.6 and not world.joints


def test_the_inspector_edits_the_body_that_is_picked(display, tmp_path):
    with display.play(tmp_path, *write_crate(tmp_path)) as sandbox:
        sandbox.click(*MIDDLE)
        sandbox.enter(BODY_MASS, 25)
        sandbox.enter(BOUNCE, 0.75)
        [crate] = dynamic_bodies(saved_world(sandbox))
    assert (crate.mass, crate.material.restitution) == (25, 0.75)


@pytest.mark.parametrize(("sample", "backend"), [("characters", "jolt"), ("vehicles", "substep")])
def test_the_keys_walk_and_drive(display, tmp_path, sample, backend):
    with display.play(tmp_path, "--sample", sample, "--paused") as sandbox:
        if backend != "jolt":
            sandbox.keys("ctrl+b")
        sandbox.title(f"on {backend}")
        display.xdotool("keydown", "s")
        sandbox.run_for(60)
        display.xdotool("keyup", "s")
        world = saved_world(sandbox, backend)
    if sample == "characters":
        assert world.characters[0].position[2] > 3, "towards the camera, from 2"
    else:
        assert world.vehicles[0].body.position[2] < -0.3, "backwards, from 0"


def test_a_profile_takes_the_scene_back(display, tmp_path):
    with display.play(tmp_path, *write_crate(tmp_path)) as sandbox:
        sandbox.keys("Right")
        sandbox.click(*WORLD_TAB)
        sandbox.enter(PROFILE_NAME, "Early")
        sandbox.answer("ctrl+p", "all.profiles")
        sandbox.keys("Right", "Right")
        sandbox.title("tick 3 ")
        sandbox.answer("ctrl+l", "all.profiles")
        sandbox.title("tick 1 ")
    assert list(sinew.Profiles.load(tmp_path / "all.profiles")) == ["Early"]


def test_a_ragdolls_adjustment_is_saved_beside_its_model(display, tmp_path):
    model = shutil.copy(FIGURES / "humanoid.glb", tmp_path)
    with display.play(tmp_path, model, "--floor", "--ragdoll", "--paused") as sandbox:
        sandbox.click(MIDDLE[0], MIDDLE[1] - 50)
        sandbox.click(*OVERRIDE_MASS_BOX)
        sandbox.enter(OVERRIDE_MASS, 33)
        sandbox.keys("ctrl+q")
        sandbox.says("not saved")
        sandbox.keys("ctrl+s")
        sandbox.says("Reloaded humanoid.glb")
    [(bone, entry)] = json.loads((tmp_path / "humanoid.ragdoll.json").read_text())["bones"].items()
    assert entry == {"mass": 33}
    step = json.loads(
        subprocess.check_output([PROGRAM, "run", model, "--ragdoll", "--limp-at", "0", "--steps", "1", "--json"])
    )
    assert next(body["mass"] for body in step["bodies"] if body["name"] == bone) == approx(33)


def test_the_gallery_is_paged_through(display, tmp_path):
    with display.play(tmp_path, "--sample", "bodies", "--paused") as sandbox:
        sandbox.keys("Next")
        sandbox.title("^events on")
        sandbox.click(60, 136)
        sandbox.title("^joints on")
        before = display.pixels()[100:560, 205:570]
        sandbox.drag((220, 500), (320, 520), button=3)
        sandbox.shows(lambda pixels: (abs(pixels[100:560, 205:570] - before) > 4).mean() > 0.2, "the view to turn")
        assert "error" not in sandbox.output()
