import sinew

world = sinew.World()
world.create_body(sinew.Plane(), motion="static")
ball = world.create_body(sinew.Sphere(0.5), position=(0, 5, 0))
world.step(180)
print(f"The ball rests at {ball.position.y:.1f} m")
