"""How far a crate slides from 5 m/s, for several frictions at once."""

import sinew


def slide(friction: float) -> float:
    surface = sinew.Material(restitution=0, static_friction=friction, dynamic_friction=friction)
    world = sinew.World(threads=1)
    world.create_body(sinew.Plane(), motion="static", material=surface)
    crate = world.create_body(sinew.Box((1, 0.2, 1)), position=(0, 0.1, 0), linear_velocity=(5, 0, 0), material=surface)
    world.step(300)
    return crate.position.x


frictions = [0.2, 0.4, 0.8]
for friction, metres in zip(frictions, sinew.sweep(slide, frictions), strict=True):
    print(f"With a friction of {friction} it slides {metres:.1f} m")
