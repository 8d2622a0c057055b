using System;

namespace Sinew
{
    /// <summary>Copies of C's lists, and checks of the spans that stand for them.</summary>
    internal static unsafe class Lists
    {
        internal static T[] Copy<T>(T* items, int count) where T : unmanaged =>
            new ReadOnlySpan<T>(items, count).ToArray();

        internal static T[] Read<TNative, T>(TNative* items, int count, World? world, Func<TNative, World?, T> read)
            where TNative : unmanaged
        {
            T[] copy = count > 0 ? new T[count] : Array.Empty<T>();
            for (int i = 0; i < count; i++) copy[i] = read(items[i], world);
            return copy;
        }

        internal static string[] Texts(byte** texts, int count) =>
            Read((IntPtr*)texts, count, null, (text, _) => Text.Read((byte*)text));

        /// <summary>C takes one count for several lists, and would run past the end of a shorter one.</summary>
        internal static void RequireLength(int length, long wanted, string name)
        {
            if (length != wanted)
                throw SinewException.InvalidArgument($"`{name}` has {length} items, and needs {wanted}");
        }

        internal static void RequireLengthOrNone(int length, long wanted, string name)
        {
            if (length != 0) RequireLength(length, wanted, name);
        }

        internal static uint TriangleCount(ReadOnlySpan<int> indices) => indices.Length % 3 == 0
            ? (uint)(indices.Length / 3)
            : throw SinewException.InvalidArgument($"`indices` has {indices.Length} items, not 3 for each triangle");
    }
}
