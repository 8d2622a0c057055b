// A C# program written against release 0.2: a host's job system, assets described in code, and replays.

using System;
using System.Collections.Concurrent;
using System.Linq;
using System.Numerics;
using System.Threading;
using Sinew;
using static Check;

static class Release02Hosts
{
    public static void JobSystems()
    {
        var tasks = new ConcurrentQueue<WorkerTask>();
        using WorkerPool pool = WorkerPool.Custom(2, task => ThreadPool.QueueUserWorkItem(_ =>
        {
            task.Run();
            tasks.Enqueue(task);
        }));
        using WorkerPool broken = WorkerPool.Custom(2, _ => throw new FormatException());
        ulong HashWith(WorkerPool? its)
        {
            using var world = new World(new WorldDesc { Backend = Backend, Pool = its });
            world.AddFloor();
            for (int i = 0; i < 600; i++) world.AddBall(2 * i, 0.5f);
            world.Run(3);
            return world.Hash;
        }
        That(HashWith(pool) == HashWith(null) && HashWith(broken) == HashWith(null));
        That(pool.SubmitFailure is null && broken.SubmitFailure is FormatException);
        That(SpinWait.SpinUntil(() => !tasks.IsEmpty, 30_000));
        Throws<InvalidOperationException>(() => tasks.First().Run());
    }

    public static void ClipsAndCuesInCode()
    {
        using var asset = new Asset();
        int lift = asset.AddNode("lift", null, Transform.Identity);
        var rise = new TrackDesc { Node = lift, Times = new[] { 0f, 1 }, Values = new[] { 0f, 0, 0, 0, 4, 0 } };
        int clip = asset.AddClip(new ClipDesc { Name = "rise", Tracks = new[] { rise } });
        asset.AddCue(new CueDesc { Type = CueType.Play, Play = new PlayDesc { Clip = clip } });
        using var scene = new Scene(asset, Desc);
        scene.Run(30);
        Near(new Node(scene, lift).LocalTransform.Translation.Y, 2);
        That(asset.GetClip(clip).Tracks[0].Values[4] == 4 && asset.GetCount(AssetItem.Cue) == 1);

        var filter = new CollisionFilter { Systems = new[] { "crates" }, CollideWith = Array.Empty<string>() };
        var child = new CompoundChild { Shape = Shape.Sphere(1), Filter = filter };
        int collider = asset.AddCollider(new SceneColliderDesc { Collider = child });
        filter = asset.GetCollider(collider).Collider!.Value.Filter!.Value;
        That(filter.Systems.Single() == "crates" && filter.CollideWith is { Length: 0 });
    }

    public static void ReplaysAndBulkPoses()
    {
        using var world = new World(Desc);
        world.StartRecording();
        Body ball = world.AddBall(0, 2);
        world.Run(5);
        using Recording recording = world.TakeRecording();
        That(recording.Replay(out ReplayReport report, Desc) && report.Hash == world.Hash);
        That(recording.PlayThrough(out report, Desc) && world.GetPoses()[ball.Index] == ball.Pose);
        That(!world.CastSphere(1, new Ray(9 * Vector3.UnitY, Vector3.UnitY), out _));

        var lists = new DebugLists();
        world.DebugDraw(lists, new DebugOptions { Colliders = false, SolidColliders = true });
        That(lists.Lines.IsEmpty && !lists.Triangles.IsEmpty);
        Shape.Sphere(3).DebugDraw(lists, new DebugOptions { Colliders = true });
        Near(lists.Lines[0].Position.Length(), 3);
    }
}
