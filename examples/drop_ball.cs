using System;
using System.Numerics;
using Sinew;

static class DropBall
{
    public static void Main()
    {
        using var world = new World();
        using Shape plane = Shape.Plane(Vector3.UnitY), sphere = Shape.Sphere(0.5f);
        world.CreateBody(new BodyDesc { Shape = plane, Motion = MotionType.Static });
        Body ball = world.CreateBody(new BodyDesc { Shape = sphere, Position = new Vector3(0, 5, 0) });

        for (int frame = 0; frame < 180; frame++)
        {
            world.Update(1.0 / 60);
            foreach (ref readonly Event hit in world.Collisions)
            {
                if (hit.Type == EventType.ContactBegin) Console.WriteLine($"A hit of {hit.Impulse:F0} N s");
            }
        }
        Console.WriteLine($"The ball rests at {ball.InterpolatedPose.Position.Y:F1} m");
    }
}
