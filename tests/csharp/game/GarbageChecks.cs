using System;
using System.Numerics;
using Sinew;
using static Check;

static class GarbageChecks
{
    public static void ASteadyFrameMakesNoGarbage()
    {
        using Asset asset = Humanoid();
        asset.FitRagdolls();
        asset.AddClipEvent(1, "footstep", 0.1f);
        // With one thread, the contact callback is counted too.
        using var scene = new Scene(asset, new WorldDesc { Backend = Backend, Threads = 1 });
        using Shape sphere = Shape.Sphere(0.2f), box = Shape.Box(new Vector3(1.8f, 0.6f, 4));
        using var ring = new SnapshotRing(4);
        Instance figure = scene.FirstInstance;
        figure.Play(new PlayDesc { Clip = 1, Loop = true });
        Ragdoll ragdoll = figure.GetRagdolls()[0];
        Ik arm = scene.CreateIk(new IkDesc { Node = figure.FindNode("LeftHand") });
        scene.AddFloor();
        Body[] balls = { scene.AddBall(3, 0.5f), scene.AddBall(5, 0.5f) };
        (balls[0].PersistEvents, balls[0].ModifyContacts, balls[0].CanSleep) = (true, true, false);
        Joint hinge = scene.CreateJoint(new JointDesc { Type = JointType.Hinge, A = Body.TheWorld, B = balls[1],
            Point = balls[1].Position });
        Character walker = scene.CreateCharacter(new CharacterDesc { Position = new(-5, 0, 0) });
        Body chassis = scene.CreateBody(new BodyDesc { Shape = box, Position = new(20, 1, 0), Mass = 1200 });
        Vehicle car = scene.CreateVehicle(chassis, chassis.FitVehicle());
        Cloth rope = scene.CreateCloth(new ClothDesc
        {
            Vertices = new Vector3[] { new(9, 3, 0), new(10, 3, 0) }, Segments = new[] { 0, 1 }, Pinned = new[] { 0 },
        });
        Force wind = scene.CreateForce(new Wind());

        var seen = new int[10];
        scene.TickCallback = (_, _) => seen[0]++;
        scene.PoseHook = (_, _) => seen[1]++;
        scene.EventListener = (in Event _) => seen[2]++;
        scene.ContactCallback = (in Event _, ref ContactResponse _) => seen[3]++;
        scene.DefineForce("none", (in ForceInput input) =>
        {
            seen[4] += input.Parameters.Length;
            return default;
        });
        scene.CreateForce(new CustomForce { Name = "none", Parameters = new[] { 1f } });
        balls[0].BindTransform(_ => seen[5]++);
        var filter = new QueryFilter { Ignore = new[] { balls[1] }, Layers = ~LayerMask.Debris };
        var (hits, states, wheels, nodes, lists) = (new Hit[8], new BodyState[2], new WheelState[4], new Node[64],
            new DebugLists());

        void Frame()
        {
            walker.WalkVelocity = Vector3.UnitZ;
            car.Input = new VehicleInput { Throttle = 0.2f, Gear = 1 };
            hinge.SetMotor(Motor.AtVelocity(1, 10));
            wind.SetDesc(new Wind { Velocity = Vector3.UnitZ });
            arm.SetTarget(new Vector3(0.3f, 1.3f, 0.3f));
            ragdoll.SetControl(new RagdollControl { Mode = RagdollMode.Animated });
            balls[0].AddForce(Vector3.UnitZ * balls[0].LinearDamping);
            scene.CreateBody(new BodyDesc { Shape = sphere, Material = Material.Find("Steel"),
                Position = new(0, 9, 0) }).Destroy();
            ring.Save(scene);
            scene.Step();
            ring.Restore(scene, scene.TickCount - 1);
            scene.Update(1.0 / 60);

            foreach (ref readonly Event raised in scene.Events) seen[6] += raised.MaterialA.Name.Length;
            foreach (ref readonly ClipEvent passed in scene.ClipEvents) seen[7] += passed.Name.Length;
            var down = new Ray(balls[0].Position + 3 * Vector3.UnitY, -Vector3.UnitY);
            if (scene.CastRay(down, out Hit hit, filter) && hit.Body == balls[0]) seen[8] += scene.CastRayAll(down,
                hits);
            scene.CastShape(sphere, Quaternion.Identity, down, out _);
            scene.GetBodyStates(balls, states);
            scene.SyncTransforms();
            car.GetWheels(wheels);
            rope.GetInterpolated(stackalloc Vector3[2], default);
            figure.GetJointMatrices(stackalloc Matrix4x4[64]);
            int changed = Math.Min(scene.GetChangedNodes(nodes), nodes.Length);
            foreach (Node node in nodes.AsSpan(0, changed))
                seen[9] += node.Name.Length + (int)node.InterpolatedMatrix.M44;
            _ = (walker.State, ragdoll.State, scene.Statistics, scene.Hash);
            scene.DebugDraw(lists, DebugOverlays.Colliders | DebugOverlays.Joints);
        }

        for (int frame = 0; frame < 60; frame++) Frame();
        Array.Clear(seen, 0, seen.Length);
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int frame = 0; frame < 120; frame++) Frame();
        Near(GC.GetAllocatedBytesForCurrentThread() - before, 0, within: 0);
        Near(Array.IndexOf(seen, 0), -1, within: 0);

        // The counter does count.
        scene.GetBodies();
        That(GC.GetAllocatedBytesForCurrentThread() > before);
    }
}
