using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Sinew
{
    /// <summary>
    /// Something that holds native memory until it is disposed, or else until the garbage collector finalizes it.
    /// Objects may go in any order.
    /// </summary>
    public abstract class NativeObject : IDisposable
    {
        private readonly Owner _owner;

        private protected NativeObject(IntPtr token, Func<IntPtr, int> destroy) => _owner = new Owner(token, destroy);

        /// <summary>Whether it has been disposed.</summary>
        public bool IsDisposed => _owner.IsClosed;

        /// <summary>
        /// What the functions in <see cref="Native.C"/> take for it. Keep this object alive while they run.
        /// </summary>
        // It is a number that C looks up, so one that another thread has just disposed is an error, not a crash.
        public IntPtr Token
        {
            get
            {
                ThrowIfDisposed();
                return _owner.DangerousGetHandle();
            }
        }

        /// <summary>Frees it. A second call does nothing.</summary>
        /// <exception cref="SinewException">
        /// One of its callbacks or another thread is using it. It stays usable.
        /// </exception>
        public void Dispose()
        {
            _owner.Destroy();
            GC.SuppressFinalize(this);
        }

        internal void ThrowIfDisposed()
        {
            if (IsDisposed) throw new ObjectDisposedException(GetType().Name);
        }

        /// <summary>
        /// A callback's <c>user</c>. It is weak, or a callback that uses its world would keep that for good.
        /// </summary>
        private protected unsafe void* UserPointer(object target) => (void*)_owner.AddWeakHandle(target);

        private sealed class Owner : SafeHandle
        {
            private readonly Func<IntPtr, int> _destroy;
            private List<GCHandle>? _weakHandles;
            private bool _destroyed;

            internal Owner(IntPtr token, Func<IntPtr, int> destroy) : base(IntPtr.Zero, ownsHandle: true)
            {
                _destroy = destroy;
                SetHandle(token);
            }

            public override bool IsInvalid => handle == IntPtr.Zero;

            internal IntPtr AddWeakHandle(object target)
            {
                // It tracks resurrection, as the finalizer of a user's object may still step the world.
                GCHandle weak = GCHandle.Alloc(target, GCHandleType.WeakTrackResurrection);
                lock (this) (_weakHandles ??= new List<GCHandle>()).Add(weak);
                return GCHandle.ToIntPtr(weak);
            }

            /// <summary>Unlike <c>ReleaseHandle</c>, it can refuse.</summary>
            internal void Destroy()
            {
                lock (this)
                {
                    if (IsClosed) return;
                    SinewException.ThrowIf(_destroy(handle) < 0);
                    _destroyed = true;
                    Dispose();
                }
            }

            protected override bool ReleaseHandle()
            {
                if (!_destroyed && _destroy(handle) < 0) return false;
                _weakHandles?.ForEach(weak => weak.Free());
                return true;
            }
        }
    }
}
