"""What every command promises of the files that it writes."""

import json
import os
import resource
import signal
import subprocess
import time

import pytest
from scenes import FIGURES, read_glb
from test_run import EXAMPLE, PROGRAM, last_step, sinew

FLAGS = ["--trace", "--save-state", "--record", "--html", "--bake"]


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def scene(tmp_path):
    """A character in three files."""
    document, binary = read_glb(FIGURES / "humanoid.glb")
    document["buffers"][0]["uri"] = "the%20data.bin"
    document["images"] = [{"uri": "skin.png"}]
    (tmp_path / "the data.bin").write_bytes(binary)
    (tmp_path / "skin.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    (tmp_path / "scene.json").write_text(json.dumps(document))
    return tmp_path / "scene.json"


def spellings(path):
    folder = path.parent
    (folder / "here").symlink_to(".")
    (folder / "soft").symlink_to(path.name)
    names = [path.name, f"here/{path.name}", f"missing/../here/{path.name}", "soft", "missing/../soft"]
    if path.exists():
        (folder / "hard").hardlink_to(path)
        names.append("hard")
    return [os.path.relpath(path), *(f"{folder}/{name}" for name in names)]


def assert_refused(folder, words, *arguments):
    before = contents(folder)
    done = sinew(*arguments)
    assert (done.returncode, done.stdout) == (2, ""), arguments
    assert words in done.stderr
    assert contents(folder) == before


@pytest.mark.parametrize("name", ["scene.json", "the data.bin", "skin.png"])
def test_no_output_replaces_a_file_of_the_scene(scene, tmp_path, name):
    for flag in FLAGS:
        assert_refused(tmp_path, "that is", "run", scene, flag, tmp_path / name)
    for path in spellings(tmp_path / name):
        assert_refused(tmp_path, "that is", "run", scene, "--trace", path)
        assert_refused(tmp_path, "that is", "rig", scene, "-o", path)


def test_no_output_replaces_the_recording(tmp_path):
    recording = tmp_path / "recording"
    last_step(EXAMPLE, "--steps", 1, "--record", recording)
    for path in spellings(recording):
        assert_refused(tmp_path, "the recording itself", "replay", recording, "--html", path)


def test_only_the_saved_state_replaces_the_loaded_one(tmp_path):
    state = tmp_path / "state"
    last_step(EXAMPLE, "--steps", 1, "--save-state", state)
    for flag in set(FLAGS) - {"--save-state"}:
        assert_refused(tmp_path, "--load-state", "run", EXAMPLE, "--load-state", state, flag, state)
    steps = [last_step(EXAMPLE, "--steps", 1, "--load-state", state, "--save-state", state)["step"] for _ in range(2)]
    assert steps == [2, 3]


@pytest.mark.parametrize("exists", [False, True])
def test_two_outputs_are_never_one_file(tmp_path, exists):
    output = tmp_path / "output"
    if exists:
        output.write_text("old")
    for path in spellings(output):
        assert_refused(tmp_path, "also the file of", "run", EXAMPLE, "--trace", output, "--record", path)


def old_outputs(folder, flags):
    for flag in flags:
        (folder / flag[2:]).write_text("old")
    return [word for flag in flags for word in (flag, folder / flag[2:])]


@pytest.mark.parametrize("failing", FLAGS)
def test_one_output_that_fails_leaves_all_the_others(tmp_path, failing):
    others = old_outputs(tmp_path, [flag for flag in FLAGS if flag != failing])
    before = contents(tmp_path)
    done = sinew("run", EXAMPLE, "--steps", 0, *others, failing, "/dev/full")
    assert (done.returncode, contents(tmp_path)) == (1, before)
    assert failing in done.stderr


def test_a_disk_that_fills_leaves_every_output(tmp_path):
    def limit_files():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    command = [PROGRAM, "run", EXAMPLE, "--steps", "1", *old_outputs(tmp_path, FLAGS)]
    before = contents(tmp_path)
    done = subprocess.run(command, preexec_fn=limit_files, capture_output=True, text=True, check=False)
    assert (done.returncode, contents(tmp_path)) == (1, before)
    assert "--html" in done.stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGPIPE])
@pytest.mark.parametrize("temporaries", [1, len(FLAGS)])
def test_a_signal_leaves_no_temporary_file(tmp_path, number, temporaries):
    command = [PROGRAM, "run", EXAMPLE, "--seconds", "1e6", *old_outputs(tmp_path, FLAGS)]
    before = contents(tmp_path)
    # A shell that runs the tests in the background has them ignore SIGINT.
    with subprocess.Popen(command, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as process:
        while len(os.listdir(tmp_path)) < len(before) + temporaries and process.poll() is None:
            time.sleep(0)
        process.send_signal(number)
    assert (process.returncode, contents(tmp_path)) == (-number, before)


def test_a_reader_that_leaves_ends_the_run_and_leaves_no_temporary_file(tmp_path):
    command = [PROGRAM, "run", EXAMPLE, "--seconds", "1e6", "--trace", "/dev/stdout", "--record", tmp_path / "new"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert json.loads(process.stdout.readline())["step"] == 0
        process.stdout.close()
    assert (process.returncode, contents(tmp_path)) == (-signal.SIGPIPE, {})
