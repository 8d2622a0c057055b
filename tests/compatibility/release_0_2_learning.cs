// A C# program written against release 0.2: joints as arrays, and batches of worlds.

using System.Numerics;
using Sinew;
using static Check;

static class Release02Learning
{
    public static void ArticulationsAndBatches()
    {
        using World first = new(Desc), second = new(Desc);
        Body wheel = first.AddBall(0, 0);
        var hinge = new JointDesc { Type = JointType.Hinge, A = Body.TheWorld, B = wheel, Axis = Vector3.UnitY };
        var actuator = new Actuator { Joint = first.CreateJoint(hinge), Stiffness = 50, Damping = 6 };
        var articulation = new ArticulationDesc { Actuators = new[] { actuator }, Bodies = new[] { wheel } };
        using Snapshot start = first.TakeSnapshot();
        second.Restore(start);

        float[] one = new float[1], two = new float[2];
        first.DriveArticulation(articulation, new[] { 0.25f });
        first.Run(60);
        first.ReadArticulation(articulation, new ArticulationArrays { Positions = one });
        Near(one[0], 0.25);

        using var batch = new Batch(new[] { first, second }, articulation);
        var step = new BatchStep { Ticks = 60, Targets = new[] { 1, 0.5f }, Start = start };
        step.Reset = new[] { true, false };
        batch.Step(step, new ArticulationArrays { Positions = two });
        Near(two[0], 0);
        Near(two[1], 0.5);
        Fails(ErrorCode.InvalidArgument, "needs 2", () => batch.Step(default, new ArticulationArrays { Loads = one }));
    }
}
