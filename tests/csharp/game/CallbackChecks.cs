using System;
using System.IO;
using System.Text;
using Sinew;
using static Check;

static class CallbackChecks
{
    public static void WhatACallbackThrowsComesOutOfTheStep()
    {
        var thrown = new FormatException();
        Action<Scene, Body>[] ways =
        {
            (scene, _) => scene.TickCallback = (_, _) => throw thrown,
            (scene, _) => scene.PoseHook = (_, _) => throw thrown,
            (scene, _) => scene.EventListener = (in Event _) => throw thrown,
            (scene, ball) =>
            {
                ball.ModifyContacts = true;
                scene.ContactCallback = (in Event _, ref ContactResponse _) => throw thrown;
            },
            (scene, _) =>
            {
                scene.DefineForce("bad", (in ForceInput _) => throw thrown);
                scene.CreateForce(new CustomForce { Name = "bad" });
            },
        };
        foreach (Action<Scene, Body> breakIt in ways)
        {
            using var asset = new Asset();
            using var scene = new Scene(asset, Desc);
            scene.AddFloor();
            breakIt(scene, scene.AddBall(0, 0.5f));
            That(Throws<FormatException>(() => scene.Step()) == thrown && scene.TickCount == 1);
            (scene.TickCallback, scene.PoseHook, scene.EventListener, scene.ContactCallback) = (null, null, null, null);
            foreach (Force force in scene.GetForces()) force.Destroy();
            scene.Step();
        }
    }

    public static void ALaterCallbackIsNotDisturbedByAnEarlierException()
    {
        using var world = new World(Desc);
        Body ball = world.AddBall(0, 1);
        int finished = 0;
        world.TickCallback = (_, _) =>
        {
            ball.Wake();
            throw new FormatException($"{++finished}");
        };
        That(Throws<FormatException>(() => world.Update(3.1 / 60)).Message == "1" && finished == 3);
    }

    public static void WhatAWriterOrAReaderThrowsComesOutToo()
    {
        using var world = new World(Desc);
        world.AddBall(0, 1).BindTransform(_ => throw new FormatException());
        Throws<FormatException>(() => world.SyncTransforms());

        byte[] file = Encoding.UTF8.GetBytes(@"{""asset"": {""version"": ""2.0""}, ""nodes"": [{}],
            ""buffers"": [{""uri"": ""keys.bin"", ""byteLength"": 16}],
                ""bufferViews"": [{""buffer"": 0, ""byteLength"": 16}],
            ""accessors"": [{""bufferView"": 0, ""componentType"": 5126, ""count"": 1, ""type"": ""SCALAR""},
                {""bufferView"": 0, ""byteOffset"": 4, ""componentType"": 5126, ""count"": 1, ""type"": ""VEC3""}],
            ""animations"": [{""name"": ""still"", ""samplers"": [{""input"": 0, ""output"": 1}],
                ""channels"": [{""sampler"": 0, ""target"": {""node"": 0, ""path"": ""translation""}}]}],
            ""scenes"": [{""nodes"": [0]}]}");
        That(Throws<IOException>(() => Asset.FromBytes(file,
            path => throw new IOException(path))).Message == "keys.bin");
        Fails(ErrorCode.BadFile, "keys.bin", () => Asset.FromBytes(file, _ => null));
        using Asset asset = Asset.FromBytes(file, _ => new byte[16]);
        That(asset.GetClipNames()[0] == "still");
    }

    public static void CallbacksOutliveCollections()
    {
        using var world = new World(Desc);
        int ticks = 0, forces = 0;
        world.AddBall(0, 1);
        world.TickCallback = (_, _) => ticks++;
        world.DefineForce("count", (in ForceInput _) => new Wrench { Torque = new(0, 0, ++forces) });
        world.CreateForce(new CustomForce { Name = "count" });
        for (int step = 0; step < 3; step++)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
            world.Step();
        }
        That(ticks == 3 && forces == 3);
    }
}
