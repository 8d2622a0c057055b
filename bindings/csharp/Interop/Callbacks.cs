using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Sinew.Native;

namespace Sinew
{
    /// <summary>
    /// What C calls. Each is static, as IL2CPP needs, and lets no exception into native frames. <c>user</c> is a weak
    /// handle of the world, which the call that is under way keeps alive.
    /// </summary>
    internal static unsafe class Callbacks
    {
        // A function pointer lasts only as long as its delegate.
        private static readonly List<Delegate> s_kept = new();

        internal static readonly IntPtr Tick = PointerTo<sinew_tick_callback>(OnTick);
        internal static readonly IntPtr Pose = PointerTo<sinew_pose_hook>(OnPose);
        internal static readonly IntPtr Event = PointerTo<sinew_event_listener>(OnEvent);
        internal static readonly IntPtr Contact = PointerTo<sinew_contact_callback>(OnContact);
        internal static readonly IntPtr Force = PointerTo<sinew_force_function>(OnForce);
        internal static readonly IntPtr Transform = PointerTo<sinew_transform_writer>(OnTransform);
        internal static readonly IntPtr File = PointerTo<sinew_file_reader>(OnFile);

        internal static T Target<T>(void* user) => (T)GCHandle.FromIntPtr((IntPtr)user).Target!;

        internal static IntPtr PointerTo<T>(T callback) where T : Delegate
        {
            lock (s_kept) s_kept.Add(callback);
            return Marshal.GetFunctionPointerForDelegate(callback);
        }

        [MonoPInvokeCallback(typeof(sinew_tick_callback))]
        private static void OnTick(IntPtr token, double dt, void* user)
        {
            World world = Target<World>(user).EnterCallback();
            try { world.TickCallback?.Invoke(world, dt); }
            catch (Exception exception) { world.Defer(exception); }
            finally { world.LeaveCallback(); }
        }

        [MonoPInvokeCallback(typeof(sinew_pose_hook))]
        private static void OnPose(IntPtr token, double dt, void* user)
        {
            var scene = (Scene)Target<World>(user).EnterCallback();
            try { scene.PoseHook?.Invoke(scene, dt); }
            catch (Exception exception) { scene.Defer(exception); }
            finally { scene.LeaveCallback(); }
        }

        [MonoPInvokeCallback(typeof(sinew_event_listener))]
        private static void OnEvent(IntPtr token, sinew_event* raised, void* user)
        {
            World world = Target<World>(user).EnterCallback();
            try { world.EventListener?.Invoke(new Event(*raised, world)); }
            catch (Exception exception) { world.Defer(exception); }
            finally { world.LeaveCallback(); }
        }

        [MonoPInvokeCallback(typeof(sinew_contact_callback))]
        private static void OnContact(sinew_event* contact, sinew_contact_response* response, void* user)
        {
            World world = Target<World>(user).EnterCallback();
            Scratch scratch = default;
            try
            {
                var changed = new ContactResponse(*response, world);
                world.ContactCallback?.Invoke(new Event(*contact, world), ref changed);
                *response = changed.ToNative(ref scratch, world);
            }
            catch (Exception exception) { world.Defer(exception); }
            finally
            {
                scratch.Release();
                world.LeaveCallback();
            }
        }

        [MonoPInvokeCallback(typeof(sinew_force_function))]
        private static void OnForce(sinew_force_input* input, sinew_wrench* wrench, void* user)
        {
            DefinedForce defined = Target<DefinedForce>(user);
            World world = defined.World.EnterCallback();
            Scratch scratch = default;
            try { *wrench = defined.Function(new ForceInput(*input, world)).ToNative(ref scratch, world); }
            catch (Exception exception) { world.Defer(exception); }
            finally
            {
                scratch.Release();
                world.LeaveCallback();
            }
        }

        [MonoPInvokeCallback(typeof(sinew_transform_writer))]
        private static void OnTransform(void* body, sinew_pose* pose, void* user)
        {
            World world = Target<World>(user).EnterCallback();
            try { world.WriteTransform((ulong)body, *(Pose*)pose); }
            catch (Exception exception) { world.Defer(exception); }
            finally { world.LeaveCallback(); }
        }

        [MonoPInvokeCallback(typeof(sinew_file_reader))]
        private static byte OnFile(byte* path, void** bytes, nuint* count, void* user) =>
            Bits.Flag(Target<FileReading>(user).Read(path, bytes, count));
    }
}
