// A C# program written against release 0.2, with a method for each topic. tests/csharp builds and runs it.

using System;
using System.IO;
using System.Linq;
using System.Numerics;
using Sinew;
using static Check;

static class Release02
{
    static readonly Vector3 Up = Vector3.UnitY;

    public static void WorldsAndTime()
    {
        var settings = new WorldSettings { Gravity = -2 * Up, FixedDt = 0.01 };
        using var world = new World(new WorldDesc { Backend = Backend, Settings = settings });
        Body ball = world.AddBall(0, 0);
        That(world.Update(0.035) == 3 && world.TickCount == 3 && world.Backend == Backend && Library.Version != "");
        Near(world.InterpolationFraction, 0.5);
        world.Run(97);
        Near(ball.LinearVelocity.Y, -2);
        world.RunState = RunState.Paused;
        That(world.Update(1) == 0 && world.UpdateRealTime() == 0 && world.Statistics.Bodies == 1);
        world.ShiftOrigin(new Vector3(8, 0, 0));
        That(world.Origin == (8, 0, 0) && ball.Position.X == -8);
    }

    public static void Shapes()
    {
        using Shape box = Shape.Box(new Vector3(1, 2, 3)), copy = Shape.FromBytes(box.ToBytes());
        Near(copy.Scaled(new Vector3(2)).Volume, 48);
        Near(Shape.Capsule(1, 2).Volume, Math.PI * (2 + 4.0 / 3));
        Near(Shape.Cylinder(1, 3, topRadius: 0).Volume, Math.PI, 0.05);
        Vector3[] corners = { Vector3.Zero, Vector3.UnitX, Up, Vector3.UnitZ };
        Near(Shape.ConvexHull(corners).Volume, 1.0 / 6);
        Near(Shape.Mesh(corners, new[] { 0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3 }).Volume, 1.0 / 6);
        Near(Shape.Compound(new CompoundChild[] { new() { Shape = box },
            new() { Shape = box, Position = 5 * Up } }).Volume, 12);

        using var world = new World(Desc);
        Material[] materials = { Material.Find("Ice"), Material.Find("Steel") };
        using Shape hill = Shape.HeightField(new float[] { 0, 1, 2, 0, 1, 2 }, 3, 2, new Vector2(2, 4), materials,
            new[] { 0, 1 });
        world.CreateBody(new BodyDesc { Shape = hill, Motion = MotionType.Static });
        That(world.CastRay(new Ray(new Vector3(3, 9, 3), -Up), out Hit hit) && hit.Material.Name == "Steel");
        Near(hit.Position.Y, 1.5, 0.02);
    }

    public static void Bodies()
    {
        using var world = new World(Desc);
        world.CreateBody(new BodyDesc { Mass = 4, GameId = 7, UserData = ulong.MaxValue, Locks = AxisLocks.MoveY });
        Body body = world.FindBody(7)!.Value;
        body.AddImpulse(new Vector3(8, 8, 0));
        That(body.LinearVelocity == new Vector3(2, 0, 0) && body.UserData == ulong.MaxValue
            && world.FindBody(8) is null);
        world.GetBodies()[0].Position = 3 * Up;
        Pose drawn = default;
        body.BindTransform(pose => drawn = pose);
        That(world.SyncTransforms() == 1 && drawn == new Pose(3 * Up));
        body.Layer = Layer.Debris;
        body.SetMass(null);
        That(body.Layer == Layer.Debris && body.Mass == 1);
        CosmeticBody chip = world.CreateCosmeticBody(new BodyDesc { Shape = Shape.Sphere(0.1f), Mass = 2 });
        chip.AddImpulse(4 * Up);
        Near(chip.State.LinearVelocity.Y, 2);
    }

    public static void Joints()
    {
        using var world = new World(Desc);
        Body wheel = world.AddBall(0, 0);
        Joint hinge = world.CreateJoint(new JointDesc
        {
            Type = JointType.Hinge, A = Body.TheWorld, B = wheel, Axis = Up,
            Controls = new[] { new AxisControl { Limit = Limit.Hard(-1, 1) } },
        });
        hinge.SetMotor(Motor.AtVelocity(1, 10));
        world.Run(30);
        Near(hinge.GetPosition(), 0.5, 0.03);
        Near(hinge.Load.Force.Y, 2 * 9.81, 0.2);
        world.Run(60);
        Near(hinge.GetPosition(), 1, 0.03);
        JointDesc read = hinge.GetDesc();
        That(read.A == Body.TheWorld && read.B == wheel && read.FrameA is not null && read.Controls[0].Limit?.Max == 1);
    }

    public static void Forces()
    {
        using var world = new World(Desc);
        That(world.SetEnvironment(EnvironmentPreset.Space) is null);
        Body pushed = world.AddBall(0, 0), lifted = world.AddBall(0, 5);
        world.CreateForce(new ForceDesc { Generator = new Wrench { Force = 4 * Vector3.UnitX },
            Bodies = new[] { pushed } });
        world.DefineForce("lift", (in ForceInput it) => new Wrench { Force = it.Mass * it.Parameters[0] * Up });
        var custom = new CustomForce { Name = "lift", Parameters = new[] { 3f } };
        Force lift = world.CreateForce(new ForceDesc { Generator = custom, Bodies = new[] { lifted } });
        world.ForceInspection = true;
        world.Run(60);
        Near(pushed.LinearVelocity.X, 2);
        Near(lifted.LinearVelocity.Y, 3);
        That(lifted.GetAppliedForces().Single().Generator == lift && lift.GetDesc().Generator.Type == ForceType.Custom);
    }

    public static void QueriesAndEvents()
    {
        using var world = new World(Desc);
        Body floor = world.AddFloor(), ball = world.AddBall(0, 2);
        Ray down = new(5 * Up, -Up), away = new(5 * Up, Up);
        That(world.CastRay(down, out Hit hit) && hit.Body == ball && !world.CastRay(away, out _)
            && !world.CastRayAny(away));
        Near(hit.Distance, 2.5);
        That(world.CastRayAll(down, new QueryFilter { Layers = LayerMask.Static }).Single().Body == floor);
        using Shape probe = Shape.Sphere(1);
        That(world.CastShape(probe, Quaternion.Identity, down, out hit)
            && !world.CastShape(probe, Quaternion.Identity, away, out _));
        Near(hit.Distance, 1.5);
        That(world.CastRays(new[] { down, away }, new Hit[2]) == 1 && world.OverlapPoint(2 * Up).Single() == ball);

        ball.ModifyContacts = true;
        world.ContactCallback = (in Event _, ref ContactResponse response) => response.Restitution = 0;
        int begun = 0;
        world.EventListener = (in Event raised) => begun += raised.Type == EventType.ContactBegin ? 1 : 0;
        for (int step = 0; step < 60 && world.Collisions.IsEmpty; step++) world.Step();
        Event landing = ball.GetCollisions().Single();
        That(landing.A == ball && landing.B == floor && landing.Tick == world.TickCount);
        Near(landing.RelativeVelocity.Y, Math.Sqrt(2 * 9.81 * 1.5), 0.3);
        world.Run(60);
        That(begun == 1 && ball.IsTouching(floor));
    }

    public static void CharactersAndVehicles()
    {
        using var world = new World(Desc);
        world.AddFloor();
        Character walker = world.CreateCharacter();
        using Shape box = Shape.Box(new Vector3(1.8f, 0.6f, 4));
        Body chassis = world.CreateBody(new BodyDesc { Shape = box, Position = new(-9, 0.9f, 0), Mass = 1200 });
        VehicleDesc desc = chassis.FitVehicle(VehicleLayout.Car);
        desc.Wheels[0].Grip = 1.25f;
        Vehicle car = world.CreateVehicle(chassis, desc);
        world.Run(120);
        Near(car.GetWheels().Sum(wheel => wheel.Load), 1200 * 9.81, 200);

        walker.WalkVelocity = 2 * Vector3.UnitX;
        car.Input = new VehicleInput { Throttle = 1 };
        world.Run(60);
        Near(walker.Position.X, 2, 0.05);
        That(walker.IsGrounded && walker.Jump(3) && walker.Body.Character == walker);
        That(car.State.Speed > 1 && car.GetDesc().Wheels[0].Grip == 1.25f && chassis.Vehicle == car);
    }

    public static void Cloths()
    {
        using var world = new World(Desc);
        Cloth rope = world.CreateCloth(new ClothDesc
        {
            Vertices = new[] { 2 * Up, 2 * Up + Vector3.UnitX }, Segments = new[] { 0, 1 }, Pinned = new[] { 0 },
            LinearDamping = 5,
        });
        world.Run(240);
        Near(Vector3.Distance(rope.GetPositions()[1], Up), 0, 0.05);
        That(rope.State.VertexCount == 2 && rope.GetDesc().Segments.SequenceEqual(new[] { 0, 1 }));
    }

    public static void RollbackAndRecordings()
    {
        using World world = new(Desc), peer = new(Desc);
        using var ring = new SnapshotRing(8);
        using var profiles = new Profiles();
        world.StartRecording();
        world.AddFloor();
        Body ball = world.AddBall(0, 1);
        ring.Save(world);
        profiles.Add("start", world);
        using Snapshot start = world.TakeSnapshot(), sent = Snapshot.FromBytes(start.ToBytes());
        world.Run(40);
        string path = Path.Combine(Folder, "fall.sinewrec");
        world.StopRecording(path);
        That(Library.PlayThrough(path, Desc) == (40, null));

        ulong hash = world.Hash;
        using Snapshot end = world.TakeSnapshot();
        That(start.FirstDifference(end, out SnapshotDifference difference) && difference.Message != "");
        That(start.Compare(end).Single().Body.Id == ball.Id && !start.FirstDifference(sent, out _));
        That(ring.Restore(world, 0) && peer.Restore(sent) && new Body(peer, ball.Id).Position == Up);
        world.Run(40);
        peer.Run(40);
        That(world.Hash == hash && peer.Hash == hash && profiles.SwitchTo("start", world) && world.TickCount == 0);
    }

    public static void AnimationAndRagdolls()
    {
        using Asset asset = Humanoid();
        That(asset.FitRagdolls(new FitOptions { Mass = 70 }) == 1);
        using var scene = new Scene(asset, Desc);
        scene.AddFloor();
        Instance figure = scene.FirstInstance;
        figure.RootMotion = new RootMotionDesc { Mode = RootMotionMode.Read };
        figure.Play(new PlayDesc { Clip = figure.FindClip("run_ahead") });
        Node hand = figure.FindNode("LeftHand"), hips = figure.FindNode("Hips");
        scene.CreateIk(new IkDesc { Node = hand, Target = new Vector3(0.3f, 1.3f, 0.3f) });
        using var baker = new Baker(scene, figure);
        for (int step = 0; step < 6; step++)
        {
            scene.Step();
            baker.Capture(scene);
        }
        Near(figure.TakeRootMotion().Position.Z, 0.5);
        Near(hand.WorldTransform.Translation.Y, 1.3);
        That(figure.TryGetClipState(out ClipState state) && !figure.TryGetClipState(out _, layer: 1));
        Near(state.Time, 0.1);
        asset.AddBakedClip(baker, "baked");
        That(asset.GetClipNames().Last() == "baked" && hand.Parent?.Name == "LeftForearm"
            && figure.FirstNode.Parent is null);

        Ragdoll ragdoll = figure.GetRagdolls().Single();
        Near(ragdoll.GetParts().Sum(part => part.Mass), 70);
        ragdoll.SetControl(new RagdollControl { Mode = RagdollMode.Limp });
        scene.Run(120);
        That(ragdoll.GetBones()[0] == hips && hips.WorldTransform.Translation.Y < 0.4f
            && ragdoll.State.Posture == Posture.Down);
        Instance second = scene.Spawn(0, new Pose(5 * Vector3.UnitX));
        That(second.FindNode("Hips").Instance == second && second.Placement.Position.X == 5);
    }

    public static void OwnSkeletons()
    {
        using var asset = new Asset();
        int root = asset.AddNode("root", null, Transform.Identity), tip = asset.AddNode("tip", root, new Transform(Up));
        Matrix4x4[] inverseBinds = { Matrix4x4.Identity, Matrix4x4.CreateTranslation(-Up) };
        That(asset.AddSkin("skin", new[] { root, tip }, inverseBinds) == 0);
        using var scene = new Scene(asset, Desc);
        scene.MoveNodes(root, new[] { new Transform(Vector3.UnitX) });
        scene.Run(2);
        That(scene.FirstInstance.GetJointMatrices()[1].Translation == Vector3.UnitX);
    }

    public static void DebugDrawing()
    {
        using var world = new World(Desc);
        world.AddBall(0, 2);
        var lists = new DebugLists();
        world.DebugDraw(lists);
        That(!lists.Lines.IsEmpty && lists.Triangles.IsEmpty && lists.Lines[0].A == 255);
        foreach (DebugVertex vertex in lists.Lines) Near(Vector3.Distance(vertex.Position, 2 * Up), 0.5);
        world.DebugDraw(lists, DebugOverlays.SolidColliders);
        That(lists.Lines.IsEmpty && !lists.Triangles.IsEmpty);
    }
}
