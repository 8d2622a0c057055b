using System;
using System.Runtime.InteropServices;

namespace Sinew
{
    /// <summary>What one call's arguments point to. It is native memory, so it neither moves nor is garbage.</summary>
    internal unsafe struct Scratch
    {
        private Block* _last;

        /// <summary>Uninitialised, and null for none.</summary>
        internal T* Take<T>(int count) where T : unmanaged => count > 0 ? (T*)(Add((long)count * sizeof(T)) + 1) : null;

        internal T* Put<T>(T value) where T : unmanaged
        {
            T* place = Take<T>(1);
            *place = value;
            return place;
        }

        internal T* Copy<T>(ReadOnlySpan<T> items) where T : unmanaged
        {
            T* place = Take<T>(items.Length);
            items.CopyTo(new Span<T>(place, items.Length));
            return place;
        }

        internal byte* Text(string? text)
        {
            if (text is null) return null;
            if (text.Contains('\0'))
                throw SinewException.InvalidArgument("a text has a NUL character, where C would end it");
            int length = Sinew.Text.Strict.GetByteCount(text);
            byte* place = Take<byte>(length + 1);
            place[Sinew.Text.Strict.GetBytes(text, new Span<byte>(place, length))] = 0;
            return place;
        }

        internal byte** Texts(string[] texts)
        {
            var place = (byte**)Take<IntPtr>(texts.Length);
            for (int i = 0; i < texts.Length; i++) place[i] = Text(texts[i]);
            return place;
        }

        /// <summary>Keeps the object from its finalizer until the call is over.</summary>
        internal IntPtr Hold(NativeObject? held)
        {
            if (held is null) return IntPtr.Zero;
            Add(0)->Held = GCHandle.Alloc(held);
            return held.Token;
        }

        internal void Release()
        {
            while (_last != null)
            {
                Block* block = _last;
                _last = block->Previous;
                if (block->Held.IsAllocated) block->Held.Free();
                Marshal.FreeHGlobal((IntPtr)block);
            }
        }

        private Block* Add(long bytes)
        {
            var block = (Block*)Marshal.AllocHGlobal((IntPtr)(sizeof(Block) + bytes));
            *block = new Block { Previous = _last };
            return _last = block;
        }

        private struct Block
        {
            internal Block* Previous;
            internal GCHandle Held;
        }
    }
}
