using System;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Threading.Tasks;
using Sinew;
using static Check;

static class ErrorChecks
{
    public static void AFailureNamesItsCauseAndChangesNothing()
    {
        using var world = new World(Desc);
        Body ball = world.AddBall(0, 1);
        ulong before = world.Hash;
        var failure = Throws<SinewException>(() => ball.Mass = -1);
        That(failure.Code == ErrorCode.InvalidArgument && failure.Operation == "sinew_body_set_mass");
        Fails(ErrorCode.NotFound, "Steel", () => Material.Find("Steal"));
        Fails(ErrorCode.BadFile, "", () => Snapshot.FromBytes(new byte[3]));
        Fails(ErrorCode.InvalidState, "not a scene", () => _ = ball.Node);
        Fails(ErrorCode.InvalidArgument, "not set", () => world.CreateForce(new ForceDesc()));
        That(world.Hash == before);
    }

    public static void HandlesOfNothingOrOfAnotherWorldAreRefused()
    {
        using World world = new(Desc), other = new(Desc);
        Body ball = world.AddBall(0, 1), twin = other.AddBall(0, 1);
        That(ball != twin && ball == new Body(world, ball.Id) && default(Body).IsNull && !default(Body).Exists);
        Fails(ErrorCode.InvalidHandle, "another world",
            () => world.CreateJoint(new JointDesc { A = Body.TheWorld, B = twin }));
        Fails(ErrorCode.InvalidHandle, "another world", () => ball.IsTouching(twin));
        Fails(ErrorCode.InvalidHandle, "null", () => default(Body).Wake());
        Fails(ErrorCode.InvalidHandle, "null", () => _ = (int)default(Node));
        ball.Destroy();
        Fails(ErrorCode.InvalidHandle, "", () => ball.Wake());
    }

    public static void WhatCCouldNotCheckIsCheckedFirst()
    {
        using var world = new World(Desc);
        Body[] two = { world.AddBall(0, 1), world.AddBall(2, 1) };
        Fails(ErrorCode.InvalidArgument, "needs 2", () => world.GetBodyStates(two, new BodyState[1]));
        Fails(ErrorCode.InvalidArgument, "needs 2", () => world.CastRays(new Ray[2], new Hit[1]));
        Fails(ErrorCode.InvalidArgument, "needs 9", () => Shape.HeightField(new float[8], 3, 3, Vector2.One));
        Fails(ErrorCode.InvalidArgument, "3 for each", () => Shape.Mesh(new Vector3[3], new int[4]));
        Fails(ErrorCode.InvalidArgument, "negative", () => two[0].HistoryTicks = -1);
        Fails(ErrorCode.InvalidArgument, "NUL", () => Material.Find("Steel\0 wool"));
        That(Throws<ArgumentNullException>(() => world.Restore(null!)).ParamName == "snapshot");
        That(Throws<ArgumentNullException>(() => Asset.Load(null!)).ParamName == "path");
    }

    public static void EachThreadGetsItsOwnError() => Parallel.For(0, 400, i =>
    {
        Material.Find("Steel");
        Fails(ErrorCode.NotFound, $"<{i}>", () => Material.Find($"<{i}>"));
    });

    public static void TextIsUtf8()
    {
        const string name = "Gl\u00e4ser \u77f3 \U0001F9CA";
        using var world = new World(Desc);
        Body body = world.CreateBody(new BodyDesc { Material = new Material { Name = name } });
        That(body.GetDesc().Material.Name == name);
        using Snapshot snapshot = world.TakeSnapshot();
        snapshot.Save(Path.Combine(Folder, name));
        That(Directory.GetFiles(Folder).Select(Path.GetFileName).Contains(name));
        Throws<ArgumentException>(() => Material.Find("\ud800"));
    }
}
