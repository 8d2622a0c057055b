using System;
using System.Numerics;
using System.Threading;
using Sinew;
using Sinew.Native;
using static Check;

static class LifetimeChecks
{
    public static void DisposingFreesAtOnceAndOnlyOnce()
    {
        var world = new World(Desc);
        Body ball = world.AddBall(0, 1);
        IntPtr token = world.Token;
        world.Dispose();
        world.Dispose();
        That(world.IsDisposed && !ball.Exists && C.sinew_get_simulation_steps(token) == -1);
        Throws<ObjectDisposedException>(() => ball.Wake());

        Shape gone = Shape.Sphere(1);
        gone.Dispose();
        using var other = new World(Desc);
        Throws<ObjectDisposedException>(() => other.CreateBody(new BodyDesc { Shape = gone }));
    }

    public static void AWorldCannotBeDisposedFromItsOwnCallback()
    {
        using var world = new World(Desc);
        world.TickCallback = (it, _) => it.Dispose();
        Fails(ErrorCode.InvalidState, "own callback", () => world.Step());
        world.TickCallback = null;
        world.Step();
        That(world.TickCount == 2);
    }

    public static void AForgottenWorldIsFinalizedThoughItsCallbacksUseIt()
    {
        IntPtr token = OnAnotherThread(() =>
        {
            var world = new World(Desc);
            Body ball = world.AddBall(0, 1);
            world.TickCallback = (_, _) => ball.Wake();
            world.DefineForce("own", (in ForceInput _) => new Wrench { Force = ball.Position });
            world.Step();
            return world.Token;
        });
        Collect();
        That(C.sinew_get_simulation_steps(token) == -1);
    }

    public static void AHandleKeepsItsWorld()
    {
        Body ball = OnAnotherThread(() => new World(Desc).AddBall(0, 3));
        Collect();
        That(ball.Position.Y == 3);
        ball.World.Dispose();
    }

    public static void AShapeThatIsReadBackIsOurOwn()
    {
        using var world = new World(Desc);
        using Shape box = Shape.Box(new Vector3(1, 2, 3));
        Body crate = world.CreateBody(new BodyDesc { Shape = box }), ball = world.AddBall(5, 1);
        using Shape first = crate.GetDesc().Shape!, second = ball.GetDesc().Shape!;
        Near(first.Volume, 6);
        Near(second.Volume, Math.PI / 6);

        var zone = new GravityZone { Type = GravityType.Shaped, Shape = first };
        ForceDesc read = world.CreateForce(new ForceDesc { Generator = zone, Volume = second }).GetDesc();
        Near(read.Generator.GravityZone!.Value.Shape!.Volume, 6);
        Near(read.Volume!.Volume, Math.PI / 6);
    }

    public static void TheWritersOfDestroyedBodiesAreLetGo()
    {
        using var world = new World(Desc);
        WeakReference first = OnAnotherThread(() =>
        {
            var seen = new Pose[1];
            world.AddBall(0, 1).BindTransform(pose => seen[0] = pose);
            return new WeakReference(seen);
        });
        for (int i = 0; i < 40; i++)
        {
            world.GetBodies()[0].Destroy();
            world.AddBall(0, 1).BindTransform(_ => { });
        }
        Collect();
        That(!first.IsAlive && world.SyncTransforms() == 1);
    }

    // So that no stack still points to what it made.
    static T OnAnotherThread<T>(Func<T> make)
    {
        T made = default!;
        var thread = new Thread(() => made = make());
        thread.Start();
        thread.Join();
        return made;
    }

    static void Collect()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }
}
