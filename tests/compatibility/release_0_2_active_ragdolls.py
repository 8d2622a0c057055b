"""A program written against release 0.2: hits, balance, getting up with a clip, and a ragdoll's settings."""

import dataclasses
import os
from pathlib import Path

import sinew

RISER = Path(os.environ["SINEW_FIGURES"]) / "riser.glb"


def test_a_figure_is_knocked_down_and_gets_up() -> None:
    scene = sinew.load(RISER, floor=True, ragdoll=True, threads=1, ragdoll_iteration_factor=2)
    figure = scene.ragdolls[0]
    assert figure.bones[0].body == figure.parts[0] and figure.joints[0] is None
    figure.settings = sinew.RagdollSettings(
        query_only=True, max_pushed_mass=100, fallen_capsule=sinew.FallenCapsule.FOLLOWS
    )
    assert figure.settings.max_pushed_mass == 100

    figure.set_mode(sinew.RagdollMode.BALANCED, damping=2, assist=0.5, brace=False)
    figure.hit(figure.parts[0], (300, 0, 0), point=(0, 1, 0))
    scene.step()
    (event,) = scene.ragdoll_events
    assert isinstance(event, sinew.RagdollEvent)
    assert (event.type, event.ragdoll, event.tick) == (sinew.RagdollEventType.BALANCE_LOST, figure, 1)
    assert figure.state.posture == sinew.Posture.FALLING
    assert tuple(figure.state.assist_force) == tuple(figure.state.assist_torque) == (0, 0, 0)
    assert figure.get_up_with(["rise_from_back"], seconds=0.5) == 4


def test_cues() -> None:
    desc = sinew.fit_ragdolls(sinew.load_gltf(RISER))
    actions = (
        (0.0, sinew.RagdollCue(0, control=sinew.RagdollControl("balanced"))),
        (0.0, sinew.HitCue(desc.ragdolls[0].parts[0].node, (300, 0, 0))),
        (0.05, sinew.GetUpCue(0, clips=[4, 5])),
    )
    scene = sinew.Scene(dataclasses.replace(desc, cues=[sinew.CueDesc(*cue) for cue in actions]), threads=1)
    scene.step(5)
    assert scene.ragdolls[0].state.posture == "rising"
