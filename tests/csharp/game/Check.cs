using System;
using System.IO;
using System.Numerics;
using System.Runtime.CompilerServices;
using Sinew;

/// <summary>What the checks share.</summary>
static class Check
{
    public static string Backend = "", Figures = "", Folder = "";

    public static WorldDesc Desc => new() { Backend = Backend, RequireBackend = true, Threads = 2, MaxGameId = 100 };

    public static Asset Humanoid() => Asset.Load(Path.Combine(Figures, "humanoid.glb"));

    public static Body AddFloor(this World world)
    {
        using Shape plane = Shape.Plane(Vector3.UnitY);
        return world.CreateBody(new BodyDesc { Shape = plane, Motion = MotionType.Static });
    }

    /// <summary>Of 2 kg, and 0.5 m in radius.</summary>
    public static Body AddBall(this World world, float x, float y)
    {
        using Shape sphere = Shape.Sphere(0.5f);
        return world.CreateBody(new BodyDesc { Shape = sphere, Position = new(x, y, 0), Mass = 2, LinearDamping = 0 });
    }

    public static void Run(this World world, int steps)
    {
        for (int step = 0; step < steps; step++) world.Step();
    }

    public static void That(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new InvalidOperationException($"line {line} does not hold");
    }

    public static void Near(double value, double wanted, double within = 0.01, [CallerLineNumber] int line = 0)
    {
        if (!(Math.Abs(value - wanted) <= within))
            throw new InvalidOperationException($"line {line}: {value} is not {wanted}");
    }

    public static T Throws<T>(Action action, [CallerLineNumber] int line = 0) where T : Exception
    {
        try { action(); }
        catch (T exception) { return exception; }
        throw new InvalidOperationException($"line {line} throws no {typeof(T).Name}");
    }

    public static void Fails(ErrorCode code, string words, Action action, [CallerLineNumber] int line = 0)
    {
        SinewException failure = Throws<SinewException>(action, line);
        if (failure.Code != code || !failure.Message.Contains(words))
            throw new InvalidOperationException($"line {line}: {failure.Code}, {failure.Message}");
    }
}
