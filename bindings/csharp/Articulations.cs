using System;
using System.Runtime.ExceptionServices;
using Sinew.Native;

namespace Sinew
{
    /// <summary>Where a reading goes. An empty span is left out. A batch fills them world after world.</summary>
    public ref struct ArticulationArrays
    {
        /// <summary>The floats of one body: position, rotation, and linear and angular velocity.</summary>
        public const int BodyRowSize = C.SINEW_BODY_ROW_SIZE;

        /// <summary>m or radians for each actuator.</summary>
        public Span<float> Positions { get; set; }

        /// <summary>m/s or rad/s for each actuator.</summary>
        public Span<float> Velocities { get; set; }

        /// <summary>N or N m for each actuator, of its motor, spring and limit together.</summary>
        public Span<float> Loads { get; set; }

        /// <summary><see cref="BodyRowSize"/> for each body.</summary>
        public Span<float> Bodies { get; set; }

        /// <summary>For each body, whether it touches a solid one on the contact layers.</summary>
        public Span<bool> Contacts { get; set; }

        /// <summary>With the counts, once the spans are known to fit them. The caller pins those.</summary>
        internal readonly unsafe sinew_articulation_arrays Checked(int actuators, int bodies)
        {
            Lists.RequireLengthOrNone(Positions.Length, actuators, nameof(Positions));
            Lists.RequireLengthOrNone(Velocities.Length, actuators, nameof(Velocities));
            Lists.RequireLengthOrNone(Loads.Length, actuators, nameof(Loads));
            Lists.RequireLengthOrNone(Bodies.Length, (long)bodies * BodyRowSize, nameof(Bodies));
            Lists.RequireLengthOrNone(Contacts.Length, bodies, nameof(Contacts));
            return new sinew_articulation_arrays
            {
                struct_size = (uint)sizeof(sinew_articulation_arrays),
                actuator_count = (uint)actuators,
                body_count = (uint)bodies,
            };
        }
    }

    /// <summary>What a batch does in one step. Each span has its worlds one after another, or is empty.</summary>
    public ref struct BatchStep
    {
        private int? _ticks;

        /// <summary>1 by default. With 0, the worlds are only driven, reset and read.</summary>
        public int Ticks { readonly get => _ticks ?? 1; set => _ticks = value; }

        /// <summary>For each actuator. With neither these nor torques, the motors stay as they are.</summary>
        public ReadOnlySpan<float> Targets { get; set; }

        /// <summary>For each actuator.</summary>
        public ReadOnlySpan<float> Torques { get; set; }

        /// <summary>For each world, whether it restores <see cref="Start"/> in place of a step.</summary>
        public ReadOnlySpan<bool> Reset { get; set; }

        /// <summary>What a world that is reset restores.</summary>
        public Snapshot? Start { get; set; }

        /// <summary>A row for each body, which a world that is reset then takes on.</summary>
        public ReadOnlySpan<float> StartBodies { get; set; }
    }

    public unsafe partial class World
    {
        /// <summary>Reads joints and bodies as arrays.</summary>
        public void ReadArticulation(in ArticulationDesc articulation, ArticulationArrays arrays)
        {
            sinew_articulation_arrays to = arrays.Checked(articulation.Actuators.Length, articulation.Bodies.Length);
            Scratch scratch = default;
            try
            {
                sinew_articulation_desc native = articulation.ToNative(ref scratch, this);
                fixed (float* positions = arrays.Positions, velocities = arrays.Velocities)
                fixed (float* loads = arrays.Loads, bodies = arrays.Bodies)
                fixed (bool* contacts = arrays.Contacts)
                {
                    to.positions = positions;
                    to.velocities = velocities;
                    to.loads = loads;
                    to.bodies = bodies;
                    to.contacts = (byte*)contacts;
                    SinewException.ThrowIf(C.sinew_articulation_read(scratch.Hold(this), &native, &to) < 0);
                }
            }
            finally { scratch.Release(); }
        }

        /// <summary>
        /// Replaces the motor of each actuator's axis. Each span has a value for each actuator, or is empty for zeros.
        /// The joints of a ragdoll must be limp.
        /// </summary>
        public void DriveArticulation(in ArticulationDesc articulation, ReadOnlySpan<float> targets,
            ReadOnlySpan<float> torques = default)
        {
            int count = articulation.Actuators.Length;
            Lists.RequireLengthOrNone(targets.Length, count, nameof(targets));
            Lists.RequireLengthOrNone(torques.Length, count, nameof(torques));
            Scratch scratch = default;
            try
            {
                sinew_articulation_desc native = articulation.ToNative(ref scratch, this);
                fixed (float* firstTarget = targets, firstTorque = torques)
                    Finish(C.sinew_articulation_drive(Token, &native, firstTarget, firstTorque, (nuint)count) < 0);
            }
            finally { scratch.Release(); }
        }
    }

    public sealed unsafe partial class Batch
    {
        private readonly World[] _worlds = Array.Empty<World>();
        private readonly int _actuators, _bodies;

        /// <summary>For worlds that have the same handles, as they do once each has restored one snapshot.</summary>
        /// <param name="worlds">It keeps them from the collector, and does not dispose them.</param>
        /// <param name="articulation">With the handles of any one of them.</param>
        /// <param name="pool">By default, a thread on each core. The batch keeps its threads.</param>
        public Batch(ReadOnlySpan<World> worlds, in ArticulationDesc articulation, WorkerPool? pool = null)
            : this(Create(worlds, articulation, pool))
        {
            _worlds = worlds.ToArray();
            _actuators = checked(worlds.Length * articulation.Actuators.Length);
            _bodies = checked(worlds.Length * articulation.Bodies.Length);
        }

        /// <summary>
        /// Steps or resets each world, and then reads it. No world may have a tick callback, an event listener or a
        /// pose hook. If a world fails, the others still go on. Force functions run on the pool's threads, where
        /// they cannot read their world. If callbacks throw, the exception of the first such world comes out.
        /// </summary>
        public void Step(BatchStep step = default, ArticulationArrays arrays = default)
        {
            foreach (World world in _worlds) world.ThrowIfDisposed();
            Lists.RequireLengthOrNone(step.Targets.Length, _actuators, nameof(step.Targets));
            Lists.RequireLengthOrNone(step.Torques.Length, _actuators, nameof(step.Torques));
            Lists.RequireLengthOrNone(step.Reset.Length, _worlds.Length, nameof(step.Reset));
            long rows = (long)_bodies * ArticulationArrays.BodyRowSize;
            Lists.RequireLengthOrNone(step.StartBodies.Length, rows, nameof(step.StartBodies));
            sinew_articulation_arrays to = arrays.Checked(_actuators, _bodies);
            fixed (float* targets = step.Targets, torques = step.Torques, startBodies = step.StartBodies)
            fixed (float* positions = arrays.Positions, velocities = arrays.Velocities)
            fixed (float* loads = arrays.Loads, bodies = arrays.Bodies)
            fixed (bool* reset = step.Reset, contacts = arrays.Contacts)
            {
                var native = new sinew_batch_step_desc
                {
                    struct_size = (uint)sizeof(sinew_batch_step_desc),
                    ticks = Bits.Unsigned(step.Ticks, nameof(step.Ticks)),
                    world_count = (uint)_worlds.Length,
                    actuator_count = (uint)_actuators,
                    body_count = (uint)_bodies,
                    targets = targets,
                    torques = torques,
                    reset = (byte*)reset,
                    start = step.Start?.Token ?? default,
                    start_bodies = startBodies,
                };
                to.positions = positions;
                to.velocities = velocities;
                to.loads = loads;
                to.bodies = bodies;
                to.contacts = (byte*)contacts;
                int result = C.sinew_batch_step(Token, &native, &to);
                ThrowFirstDeferred();
                SinewException.ThrowIf(result < 0);
            }
            GC.KeepAlive(step.Start);
            GC.KeepAlive(this);
        }

        /// <summary>None may stay behind, or it would come out of a later call that had succeeded.</summary>
        private void ThrowFirstDeferred()
        {
            Exception? first = null;
            foreach (World world in _worlds)
            {
                Exception? its = world.TakeDeferred();
                first ??= its;
            }
            if (first is not null) ExceptionDispatchInfo.Throw(first);
        }

        private static IntPtr Create(ReadOnlySpan<World> worlds, in ArticulationDesc articulation, WorkerPool? pool)
        {
            Scratch scratch = default;
            try
            {
                IntPtr* tokens = scratch.Take<IntPtr>(worlds.Length);
                for (int i = 0; i < worlds.Length; i++)
                    tokens[i] = scratch.Hold(Bits.Given(worlds[i], nameof(worlds)));
                sinew_articulation_desc native = articulation.ToNative(ref scratch, null);
                IntPtr token = C.sinew_batch_create(tokens, (nuint)worlds.Length, &native, scratch.Hold(pool));
                SinewException.ThrowIf(token == IntPtr.Zero);
                return token;
            }
            finally { scratch.Release(); }
        }
    }
}
