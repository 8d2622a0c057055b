"""examples/stunt.glb tells its story with no flags, and is what its script writes."""

import json
import subprocess
import sys

import pytest
from scenes import body, read_glb, trace
from test_run import ROOT

STUNT = ROOT / "examples/stunt.glb"


def test_it_is_up_to_date(tmp_path):
    subprocess.run([sys.executable, "-B", ROOT / "tools/stunt.py", tmp_path / "fresh.glb"], check=True)
    texts = [json.dumps(read_glb(path)[0]) for path in (tmp_path / "fresh.glb", STUNT)]
    fresh, kept = (json.loads(text, parse_float=lambda word: round(float(word), 5)) for text in texts)
    assert fresh == kept


@pytest.mark.parametrize("backend", ["jolt", "substep"])
def test_the_car_slips_on_the_ice_jumps_and_stops_beyond_the_curtain(tmp_path, backend):
    cars = [body(step, "Car") for step in trace(tmp_path, STUNT, "--backend", backend)]

    def acceleration(start, end):
        speeds = [car["linear_velocity"][2] for car in cars if start < car["position"][2] < end]
        return (speeds[-1] - speeds[0]) * 60 / (len(speeds) - 1)

    assert acceleration(-7.6, -4.4) < acceleration(-16, -11) / 2
    assert max(car["position"][1] for car in cars) > 1.5
    x, y, z = cars[-1]["position"]
    assert abs(x) < 1
    assert y == pytest.approx(0.54, abs=0.05)
    assert 19 < z < 34
