"""Text from a file, and a file's own name, cannot steer the terminal."""

import json
import os
import subprocess
import unicodedata

import pytest
from scenes import FIGURES, box, read_glb, write_glb
from test_run import PHYSICS, PROGRAM

# An escape sequence, a bell, DEL, the C1 form of CSI, a right-to-left override and isolate, and a forged line.
NAME = "é\x1b[2J\x07\x7f\x9b\u202e\u2067\r\nFORGED"


def harmless(*arguments, status=0):
    done = subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, timeout=60, check=False)
    text = (done.stdout + done.stderr).decode()
    assert done.returncode == status, text
    assert [letter for letter in text if unicodedata.category(letter) in {"Cc", "Cf"} and letter != "\n"] == []
    assert "\nFORGED" not in text
    assert "é" in text
    return done.stdout


@pytest.fixture
def parts():
    """A character and a box, with the name wherever one can be."""
    document, binary = read_glb(FIGURES / "humanoid.glb")
    document["scenes"][0]["nodes"].append(len(document["nodes"]))
    document["nodes"].append(box(NAME, (9, 0, 0), motion={NAME: 1}, material=NAME))
    for table in ("nodes", "skins", "animations"):
        for entry in document[table]:
            entry["name"] = NAME
    document["images"] = [{"uri": NAME}]
    document["extensionsRequired"] = [NAME]
    document["extensions"] = {"KHR_implicit_shapes": {"shapes": [{"type": "box"}]}}
    document["extras"] = {"sinew": {"materials": {NAME: {NAME: 1}}}}
    return document, binary


def test_results_and_warnings_of_every_command(parts, tmp_path):
    scene = write_glb(tmp_path / NAME, *parts)
    recording = tmp_path / f"{NAME}.rec"
    outputs = ["--bake", tmp_path / "baked.glb", "--html", tmp_path / "page.html", "--record", recording]
    harmless("run", scene, "--steps", 2, *outputs)
    harmless("inspect", scene)
    harmless("rig", scene, "-o", tmp_path / "rigged.glb")
    harmless("replay", recording)
    harmless("replay", recording, "--backend", "null", status=1)


def test_json_is_harmless_and_exact(parts, tmp_path):
    scene = write_glb(tmp_path / NAME, *parts)
    assert json.loads(harmless("run", scene, "--steps", 0, "--json"))["bodies"][0]["name"] == NAME
    report = json.loads(harmless("inspect", scene, "--json"))
    assert {report[table][0]["name"] for table in ("bodies", "materials", "skins", "clips")} == {NAME}


def test_errors(parts, tmp_path):
    document, binary = parts
    scene = write_glb(tmp_path / "scene.glb", document, binary)
    harmless("run", scene, "--clip", "other", status=2)
    harmless("run", scene, "--hz", NAME, status=2)
    harmless("run", scene, "--trace", tmp_path / NAME / "trace", status=2)
    document["nodes"][-1]["extensions"][PHYSICS]["motion"]["mass"] = NAME
    write_glb(scene, document, binary)
    harmless("run", scene, status=2)
    harmless("inspect", scene, status=2)
    harmless("rig", scene, "-o", tmp_path / "rigged.glb", status=2)


@pytest.mark.parametrize("malformed", [b"\x9b", b"\xc0\x9b", b"\xe2\x80", b"\xed\xa0\x80", b"\xf4\x90\x80\x80"])
def test_a_file_name_that_is_no_utf8(tmp_path, malformed):
    harmless("replay", tmp_path / ("é" + os.fsdecode(malformed)), status=2)
