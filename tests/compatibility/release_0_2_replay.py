"""A program written against release 0.2: playing a recording through."""

import sinew


def test_play_through_reaches_the_end_and_names_the_first_difference():
    world = sinew.World()
    world.add(sinew.BodyDesc(shape=sinew.Sphere()))
    world.start_recording()
    world.step(3)
    recording = world.stop_recording()
    assert recording.play_through() == recording.replay()
    report = recording.play_through(backend="null", threads=1)
    assert (report.ticks_run, report.divergence.tick) == (3, 1)
