using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Threading;
using Sinew.Native;

namespace Sinew
{
    /// <summary>A piece of a step, for your job system to run once.</summary>
    public readonly struct WorkerTask
    {
        private readonly TaskSlot? _slot;
        private readonly long _ticket;

        internal WorkerTask(TaskSlot slot, long ticket) => (_slot, _ticket) = (slot, ticket);

        /// <summary>Call it on another thread, even if the world has been disposed by then.</summary>
        /// <exception cref="InvalidOperationException">It has run already.</exception>
        public void Run()
        {
            if (!TryRun()) throw new InvalidOperationException("a task runs only once");
        }

        internal bool TryRun() => _slot?.TryRun(_ticket) == true;
    }

    /// <summary>Holds a native task. Slots are reused, so a ticket tells a task from the slot's later ones.</summary>
    internal sealed unsafe class TaskSlot
    {
        private static readonly Stack<TaskSlot> s_free = new();
        private IntPtr _function;
        private void* _context;
        private long _ticket;

        internal static WorkerTask Hold(IntPtr function, void* context)
        {
            TaskSlot slot;
            lock (s_free) slot = s_free.Count > 0 ? s_free.Pop() : new TaskSlot();
            slot._function = function;
            slot._context = context;
            return new WorkerTask(slot, slot._ticket);
        }

        internal bool TryRun(long ticket)
        {
            if (Interlocked.CompareExchange(ref _ticket, ticket + 1, ticket) != ticket) return false;
            ((delegate* unmanaged[Cdecl]<void*, void>)_function)(_context);
            lock (s_free) s_free.Push(this);
            return true;
        }
    }

    public sealed unsafe partial class WorkerPool
    {
        private static readonly IntPtr s_onSubmit = Callbacks.PointerTo<sinew_submit_function>(OnSubmit);
        private JobSystem? _jobs;

        /// <summary>
        /// The first exception from your job system. A task that it refuses by throwing runs on .NET's thread pool.
        /// </summary>
        public Exception? SubmitFailure => _jobs?.Failure;

        /// <summary>Your job system. Make one for the whole game: its delegate is kept for good.</summary>
        /// <param name="threads">1 to 256 that may work on one step, the caller's included.</param>
        /// <param name="submit">Has the task run later, on another thread. It is called from any thread.</param>
        public static WorkerPool Custom(int threads, Action<WorkerTask> submit)
        {
            var jobs = new JobSystem(Bits.Given(submit, nameof(submit)));
            // Nothing tells when the last world that uses the pool has gone.
            GCHandle user = GCHandle.Alloc(jobs);
            IntPtr token = C.sinew_worker_pool_create_custom(threads, s_onSubmit, (void*)GCHandle.ToIntPtr(user));
            if (token == IntPtr.Zero) user.Free();
            SinewException.ThrowIf(token == IntPtr.Zero);
            return new WorkerPool(token) { _jobs = jobs };
        }

        [MonoPInvokeCallback(typeof(sinew_submit_function))]
        private static void OnSubmit(IntPtr function, void* context, void* user)
        {
            JobSystem jobs = Callbacks.Target<JobSystem>(user);
            WorkerTask task = TaskSlot.Hold(function, context);
            try { jobs.Submit(task); }
            catch (Exception exception)
            {
                Interlocked.CompareExchange(ref jobs.Failure, exception, null);
                // Until a task has run, its world asks for none in its place, and cannot free what it holds.
                ThreadPool.QueueUserWorkItem(refused => refused.TryRun(), task, preferLocal: false);
            }
        }

        private sealed class JobSystem
        {
            internal Exception? Failure;

            internal JobSystem(Action<WorkerTask> submit) => Submit = submit;

            internal Action<WorkerTask> Submit { get; }
        }
    }
}
