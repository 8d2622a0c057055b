using System;
using System.Collections.Concurrent;
using System.Threading;
using Sinew;
using static Check;

static class PoolChecks
{
    public static void AWorkerIsNotLostWithATaskThatWasRefused()
    {
        int submitted = 0;
        using WorkerPool pool = WorkerPool.Custom(2, task =>
        {
            if (Interlocked.Increment(ref submitted) == 1) throw new FormatException();
            ThreadPool.QueueUserWorkItem(_ => task.Run());
        });
        using var world = new World(new WorldDesc { Backend = Backend, Pool = pool });
        world.AddFloor();
        for (int i = 0; i < 600; i++) world.AddBall(2 * i, 0.5f).CanSleep = false;
        // A step may submit other tasks than the one that was refused, so count those of a later step.
        world.Step();
        int first = submitted;
        That(SpinWait.SpinUntil(() =>
        {
            world.Step();
            return submitted > first;
        }, 30_000));
        That(pool.SubmitFailure is FormatException);
    }

    public static void ABatchKeepsItsPoolAndItsTasksMayRunLast()
    {
        var tasks = new ConcurrentQueue<WorkerTask>();
        using (World first = new(Desc), second = new(Desc))
        {
            WorkerPool pool = WorkerPool.Custom(2, tasks.Enqueue);
            using var batch = new Batch(new[] { first, second }, default, pool);
            pool.Dispose();
            batch.Step();
            That(first.TickCount == 1 && second.TickCount == 1 && tasks.Count == 1);
        }
        foreach (WorkerTask task in tasks) task.Run();
    }

    public static void ABatchLeavesNoExceptionForALaterCall()
    {
        using World first = new(Desc), second = new(Desc);
        foreach (var (world, name) in new[] { (first, "first"), (second, "second") })
        {
            world.AddBall(0, 1);
            world.DefineForce("bad", (in ForceInput _) => throw new FormatException(name));
            world.CreateForce(new CustomForce { Name = "bad" });
        }
        using var batch = new Batch(new[] { first, second }, default);
        That(Throws<FormatException>(() => batch.Step()).Message == "first");
        That(second.AddBall(5, 1).Exists);
    }

    public static void ABatchRefusesAWorldThatIsNullOrDisposed()
    {
        using World first = new(Desc), second = new(Desc);
        Throws<ArgumentNullException>(() => new Batch(new[] { first, null! }, default).Dispose());
        using var batch = new Batch(new[] { first, second }, default);
        second.Dispose();
        Throws<ObjectDisposedException>(() => batch.Step());
        That(first.TickCount == 0);
    }
}
