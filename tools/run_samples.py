"""Simulates every glTF file below a folder, and checks what must hold for any scene."""

import argparse
import json
import math
import subprocess
import sys
from pathlib import Path
from typing import Any

SECONDS = 2
BODY_EXTENSIONS = {"KHR_physics_rigid_bodies", "OMI_physics_body"}

Json = dict[str, Any]


def run(program: str, file: Path, threads: int) -> subprocess.CompletedProcess[str]:
    command = [program, "run", str(file), "--json", "--seconds", str(SECONDS), "--threads", str(threads)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)


def document_of(file: Path) -> Json:
    data = file.read_bytes()
    if data.startswith(b"glTF"):
        data = data[20 : 20 + int.from_bytes(data[12:16], "little")]
    document: Json = json.loads(data)
    return document


def faults_of(program: str, file: Path, result: Json) -> list[str]:
    """What is wrong with the last step of a run on one thread."""
    faults = []
    simulated = {body["node"] for body in result["bodies"]}
    for index, node in enumerate(document_of(file).get("nodes", [])):
        physics = [value for name, value in node.get("extensions", {}).items() if name in BODY_EXTENSIONS]
        if any("motion" in value for value in physics) and index not in simulated:
            faults.append(f"node {index} has a motion but no body")
    for body in result["bodies"]:
        if not all(math.isfinite(x) for key in ("position", "rotation", "linear_velocity") for x in body[key]):
            faults.append(f"the state of node {body['node']} is not finite")
    if simulated and json.loads(run(program, file, 2).stdout)["hash"] != result["hash"]:
        faults.append("two threads give another result than one")
    return faults


def positions_differ(first: Json, second: Json) -> bool:
    """Bodies are matched by name, since exporters add nodes of their own."""
    a, b = ({body["name"]: body["position"] for body in result["bodies"]} for result in (first, second))
    return a.keys() != b.keys() or any(math.dist(a[name], b[name]) > 1e-3 for name in a)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--refused", nargs=2, action="append", default=[], metavar=("FILE", "WORDS"))
    parser.add_argument("--same", nargs="+", type=Path, default=[], help="one scene in several dialects")
    options = parser.parse_args()
    refusals = {Path(file): words for file, words in options.refused}

    files = sorted(file for file in options.folder.rglob("*") if file.suffix.lower() in {".gltf", ".glb", ".vrm"})
    results: dict[Path, Json] = {}
    faults: list[str] = []
    for file in files:
        done = run(options.program, file, 1)
        if file in refusals:
            if done.returncode != 2 or refusals[file] not in done.stderr:
                faults.append(f"{file}: is not refused with the words {refusals[file]}")
        elif done.returncode != 0:
            faults.append(f"{file}: exit {done.returncode}: {done.stderr.strip()}")
        else:
            results[file] = json.loads(done.stdout)
            faults += [f"{file}: {fault}" for fault in faults_of(options.program, file, results[file])]
    for file in options.same:
        first = options.same[0]
        if not {first, file} <= results.keys() or positions_differ(results[first], results[file]):
            faults.append(f"{file}: does not give the result of {first}")

    print(*faults, f"{len(files)} files, {len(faults)} faults", sep="\n")
    return 1 if faults or not files else 0


if __name__ == "__main__":
    sys.exit(main())
