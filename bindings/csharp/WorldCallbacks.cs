using System;
using System.Collections.Generic;
using System.Numerics;
using System.Runtime.ExceptionServices;
using System.Threading;
using Sinew.Native;

namespace Sinew
{
    /// <summary>Is told of one event.</summary>
    public delegate void EventListener(in Event raised);

    /// <summary>Is asked about one contact, and may change what the solver does with it.</summary>
    public delegate void ContactCallback(in Event contact, ref ContactResponse response);

    /// <summary>Gives the force at one body's centre of mass, and the torque.</summary>
    public delegate Wrench ForceFunction(in ForceInput input);

    /// <summary>What a generator of your own is told of one body. It lasts for the call.</summary>
    public readonly unsafe ref struct ForceInput
    {
        internal ForceInput(in sinew_force_input from, World world)
        {
            Generator = new Force(world, from.generator);
            Body = new Body(world, from.body);
            State = new BodyState(*from.state, world);
            Parameters = new ReadOnlySpan<float>(from.parameters, (int)from.parameter_count);
            Time = from.time;
            Dt = from.dt;
            Mass = from.mass;
            CenterOfMass = Bits.Cast<sinew_vec3, Vector3>(from.center_of_mass);
        }

        /// <summary>The one that is running.</summary>
        public Force Generator { get; }

        /// <summary>The one that it acts on.</summary>
        public Body Body { get; }

        /// <summary>Of that body.</summary>
        public BodyState State { get; }

        /// <summary>Those of the <see cref="CustomForce"/>.</summary>
        public ReadOnlySpan<float> Parameters { get; }

        /// <summary>Seconds, at the start of the tick.</summary>
        public double Time { get; }

        /// <summary>Seconds in the tick.</summary>
        public double Dt { get; }

        /// <summary>In kg.</summary>
        public float Mass { get; }

        /// <summary>In metres, in world space.</summary>
        public Vector3 CenterOfMass { get; }
    }

    internal sealed class DefinedForce
    {
        internal DefinedForce(World world, ForceFunction function) => (World, Function) = (world, function);

        internal World World { get; }
        internal ForceFunction Function { get; }
    }

    public unsafe partial class World
    {
        private readonly Dictionary<string, DefinedForce> _definedForces = new();
        private Action<World, double>? _tickCallback;
        private EventListener? _eventListener;
        private ContactCallback? _contactCallback;
        private Exception? _deferred;
        private int _callbacksRunning;
        private void* _user;

        /// <summary>
        /// Runs at the start of each step, on the stepping thread, with the step's seconds. It may change the world.
        /// </summary>
        public Action<World, double>? TickCallback
        {
            get => _tickCallback;
            set
            {
                Finish(C.sinew_world_set_tick_callback(Token, value is null ? default : Callbacks.Tick, User) < 0);
                _tickCallback = value;
            }
        }

        /// <summary>
        /// Runs after each step for each event, whatever <c>MaxEvents</c> is, as the tick callback does.
        /// </summary>
        public EventListener? EventListener
        {
            get => _eventListener;
            set
            {
                Finish(C.sinew_world_set_event_listener(Token, value is null ? default : Callbacks.Event, User) < 0);
                _eventListener = value;
            }
        }

        /// <summary>
        /// Is asked about each contact of a body with <c>ModifyContacts</c>. It runs within the step, on several
        /// threads at once and in no fixed order, so it must not use the world. Its answer may depend only on its
        /// arguments and on data that does not change during the step.
        /// </summary>
        public ContactCallback? ContactCallback
        {
            get => _contactCallback;
            set
            {
                IntPtr callback = value is null ? default : Callbacks.Contact;
                Finish(C.sinew_world_set_contact_callback(Token, callback, User) < 0);
                _contactCallback = value;
            }
        }

        private protected void* User => _user != null ? _user : _user = UserPointer(this);

        /// <summary>
        /// Defines what a <see cref="CustomForce"/> of that name does. The function runs on the stepping thread, must
        /// depend on its input alone, and cannot change the world.
        /// </summary>
        public void DefineForce(string name, ForceFunction function)
        {
            var defined = new DefinedForce(this, Bits.Given(function, nameof(function)));
            Scratch scratch = default;
            try
            {
                byte* text = scratch.Text(Bits.Given(name, nameof(name)));
                Finish(C.sinew_world_define_force(Token, text, Callbacks.Force, UserPointer(defined)) < 0);
                _definedForces[name] = defined;
            }
            finally { scratch.Release(); }
        }

        internal World EnterCallback()
        {
            Interlocked.Increment(ref _callbacksRunning);
            return this;
        }

        internal void LeaveCallback() => Interlocked.Decrement(ref _callbacksRunning);

        /// <summary>Keeps the first exception from a callback, until no native frame is in its way.</summary>
        internal void Defer(Exception exception) => Interlocked.CompareExchange(ref _deferred, exception, null);

        /// <summary>Not from within a callback, which the exception of an earlier one must not cut short.</summary>
        internal Exception? TakeDeferred() =>
            _deferred is null || _callbacksRunning != 0 ? null : Interlocked.Exchange(ref _deferred, null);

        /// <summary>Ends a call that may change the world, and so may have run callbacks.</summary>
        internal void Finish(bool looksFailed)
        {
            if (TakeDeferred() is { } thrown) ExceptionDispatchInfo.Throw(thrown);
            SinewException.ThrowIf(looksFailed);
            GC.KeepAlive(this);
        }
    }

    public sealed unsafe partial class Scene
    {
        private Action<Scene, double>? _poseHook;

        /// <summary>
        /// Runs once in each tick, on the stepping thread: after the clips and IK, and before the tick callback and
        /// physics. Within it, nodes read as animated, and a node that is set or moved keeps that for this tick alone.
        /// </summary>
        public Action<Scene, double>? PoseHook
        {
            get => _poseHook;
            set
            {
                Finish(C.sinew_scene_set_pose_hook(Token, value is null ? default : Callbacks.Pose, User) < 0);
                _poseHook = value;
            }
        }
    }
}
