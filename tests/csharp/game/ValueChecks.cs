using System;
using System.Linq;
using System.Numerics;
using System.Reflection;
using Sinew;
using static Check;

static class ValueChecks
{
    public static void ADefaultStructHasTheManualsDefaults()
    {
        BodyDesc body = default;
        That(body.Motion == MotionType.Dynamic && body.Rotation.IsIdentity && body.Enabled && body.Mass is null);
        That(new WorldSettings().Gravity == new Vector3(0, -9.81f, 0) && new Wind().Density == 1.225f);
        That(new Limit { Max = 1 }.Min == float.NegativeInfinity && new QueryFilter().Layers == LayerMask.All);
        That(new BodyDesc { GravityFactor = 0, CanSleep = false } is { GravityFactor: 0, CanSleep: false,
            Enabled: true });
    }

    /// <summary>As C's UINT32_MAX for "none" would be, which no call would then take.</summary>
    public static void NoDefaultCountOrIndexIsNegative()
    {
        int[] defaults = typeof(World).Assembly.GetExportedTypes()
            .Where(it => it.IsValueType && !it.IsByRefLike && it.GetProperty("World") is null)
            .SelectMany(it => it.GetProperties()).Where(it => it.CanWrite && it.PropertyType == typeof(int))
            .Select(it => (int)it.GetValue(Activator.CreateInstance(it.DeclaringType!))!).ToArray();
        That(defaults.Min() >= 0);
    }

    /// <summary>Each number and flag in turn, so that one which lands in its neighbour is found.</summary>
    public static void EveryFieldOfADescriptionComesBackAlone()
    {
        using var world = new World(Desc);
        using Shape sphere = Shape.Sphere(0.5f);
        Body ball = world.AddBall(0, 1);
        ComesBack(world.CreateBody(new BodyDesc { Shape = sphere }).GetDesc(), it => world.CreateBody(it).GetDesc());
        ComesBack(new CharacterDesc(), it => world.CreateCharacter(it).GetDesc());
        ComesBack(new Material(), it => world.CreateBody(new BodyDesc { Material = it }).GetDesc().Material);
        ComesBack(new Wind(), it => world.CreateForce(it).GetDesc().Generator.Wind!.Value);
        ComesBack(new Buoyancy(), it => world.CreateForce(it).GetDesc().Generator.Buoyancy!.Value);
        Vehicle car = world.CreateVehicle(ball, new VehicleDesc { Wheels = new WheelDesc[1] });
        ComesBack(new WheelDesc(), it =>
        {
            car.SetDesc(new VehicleDesc { Wheels = new[] { it } });
            return car.GetDesc().Wheels[0];
        });
        ComesBack(new VehicleInput(), it =>
        {
            car.Input = it;
            return car.Input;
        });
    }

    public static void MatricesAndMirroredPosesAgreeWithSystemNumerics()
    {
        var turn = Quaternion.CreateFromYawPitchRoll(0.3f, 0.5f, 0.7f);
        var local = new Transform(new Vector3(1, 2, 3), turn, new Vector3(2));
        using var asset = new Asset();
        int index = asset.AddNode("only", null, local);
        using var scene = new Scene(asset, Desc);
        Vector3 point = new(4, 5, 6), wanted = local.Translation + Vector3.Transform(2 * point, turn), mirror =
            new(1, 1, -1);
        Near(Vector3.Distance(Vector3.Transform(point, new Node(scene, index).InterpolatedMatrix), wanted), 0, 1e-4);
        Near(Vector3.Distance(Vector3.Transform(point, local.ToMatrix()), wanted), 0, 1e-4);

        var pose = new Pose(local.Translation, turn);
        Near(Vector3.Distance(pose.MirrorZ().TransformPoint(mirror * point), mirror * pose.TransformPoint(point)), 0,
            1e-4);
        That(pose.MirrorZ().MirrorZ() == pose);
    }

    public static void AListSaysHowManyThereAreWhenItsSpanIsShort()
    {
        using var world = new World(Desc);
        Body[] all = { world.AddBall(0, 1), world.AddBall(2, 1), world.AddBall(4, 1) }, room = new Body[3];
        That(world.GetBodies(room.AsSpan(0, 2)) == 3 && room[1] == all[1] && room[2].IsNull);
        That(world.GetBodies(default) == 3 && world.GetBodies().SequenceEqual(all));
    }

    static void ComesBack<T>(T start, Func<T, T> through) where T : struct
    {
        PropertyInfo[] plain = typeof(T).GetProperties()
            .Where(it => it.PropertyType == typeof(float) || it.PropertyType == typeof(bool)).ToArray();
        That(plain.Length > 0);
        foreach (PropertyInfo changed in plain)
        {
            object given = start, old = changed.GetValue(given)!;
            changed.SetValue(given, old is float number ? (number == 0 ? 0.25f : number * 0.9375f)
                : (object)!(bool)old);
            object back = through((T)given);
            foreach (PropertyInfo it in plain.Where(it => !Equals(it.GetValue(back), it.GetValue(given))))
                throw new InvalidOperationException($"{typeof(T).Name}.{changed.Name} gave another {it.Name}");
        }
    }
}
