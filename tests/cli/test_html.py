"""The files that --html writes. What they show is tested in a browser, by apps/viewer/test."""

import shutil

from test_run import EXAMPLE, last_step, sinew


def test_a_page_changes_no_result(tmp_path):
    page = tmp_path / "page.html"
    assert last_step(EXAMPLE, "--html", page) == last_step(EXAMPLE)
    assert page.read_text(encoding="utf-8").startswith("<!doctype html>")


def test_a_page_never_replaces_its_input(tmp_path):
    scene, recording = tmp_path / "scene.gltf", tmp_path / "recording"
    shutil.copy(EXAMPLE, scene)
    last_step(scene, "--steps", 2, "--record", recording)
    for command, path in (("run", scene), ("replay", recording)):
        before = path.read_bytes()
        done = sinew(command, path, "--html", path)
        assert (done.returncode, path.read_bytes()) == (2, before)
        assert "--html" in done.stderr


def test_a_page_that_cannot_be_written_is_named(tmp_path):
    done = sinew("run", EXAMPLE, "--html", tmp_path / "missing" / "page.html")
    assert done.returncode == 2
    assert "--html" in done.stderr and "page.html" in done.stderr


def test_a_replay_that_differs_still_gives_its_page(tmp_path):
    recording, page = tmp_path / "recording", tmp_path / "page.html"
    last_step(EXAMPLE, "--steps", 2, "--record", recording)
    assert sinew("replay", recording, "--backend", "null", "--html", page).returncode == 1
    assert page.exists()


def test_a_recording_with_no_tick_gives_no_page(tmp_path):
    recording = tmp_path / "recording"
    last_step(EXAMPLE, "--steps", 0, "--record", recording)
    done = sinew("replay", recording, "--html")
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [recording])
    assert "no tick" in done.stderr
