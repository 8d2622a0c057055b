"""The package as a game meets it."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BACKENDS = ["jolt", "substep"]


def test_it_holds_both_frameworks_and_each_runtime_and_depends_on_nothing(package):
    names = set(package.namelist())
    assert {f"lib/{it}/Sinew.{end}" for it in ("net8.0", "netstandard2.1") for end in ("dll", "xml")} <= names
    assert {"runtimes/win-x64/native/libsinew.dll", "LICENSE"} <= names
    assert any(re.fullmatch(r"licenses/linux-\w+/jolt-physics/\w+", name) for name in names)
    assert b"<dependency " not in package.read("Sinew.nuspec")


@pytest.mark.parametrize("backend", BACKENDS)
def test_the_showcase_has_the_hash_that_the_command_line_gives(each_game, backend):
    showcase = ROOT / "examples/showcase.glb"
    command = [os.environ["SINEW_PROGRAM"], "run", showcase, "--steps", "120", "--backend", backend, "--json"]
    expected = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["hash"]
    assert each_game("hash", showcase, backend, 120).strip() == expected


@pytest.mark.parametrize("backend", BACKENDS)
def test_the_checks_and_the_programs_of_each_release_pass(each_game, backend, tmp_path):
    sources = [*Path(__file__).parent.glob("game/*Checks.cs"), *ROOT.glob("tests/compatibility/release_*.cs")]
    written = [
        name for path in sources for name in re.findall(r"public static void (\w+)\(\)", path.read_text("utf-8"))
    ]
    passed = each_game("check", backend, os.environ["SINEW_FIGURES"], tmp_path).split()
    assert sorted(passed) == sorted(written) != []


def test_the_example_runs_and_the_manual_shows_it(game):
    assert re.fullmatch(r"(A hit of \d+ N s\n)+The ball rests at 0.5 m\n", game("example"))
    assert (ROOT / "examples/drop_ball.cs").read_text("utf-8") in (ROOT / "docs/csharp.md").read_text("utf-8")


def test_no_public_name_that_was_promised_is_gone(each_game):
    promised = (ROOT / "tests/compatibility/csharp_names.txt").read_text("utf-8").splitlines()
    assert sorted(set(promised) - set(each_game("names").splitlines())) == []
    assert promised
