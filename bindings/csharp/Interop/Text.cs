using System;
using System.Collections.Concurrent;
using System.Text;
using System.Threading;

namespace Sinew
{
    /// <summary>
    /// Strings for C's texts. Each hit and event names a material, so a text that is known makes no new one.
    /// </summary>
    internal static unsafe class Text
    {
        internal static readonly UTF8Encoding Strict = new(false, throwOnInvalidBytes: true);

        private const int LongestKept = 256;
        private const int MostKept = 1 << 16;
        private static readonly ConcurrentDictionary<ulong, (byte[] Bytes, string Text)> s_known = new();
        private static int s_added;

        internal static string Read(byte* text)
        {
            if (text == null || *text == 0) return "";
            int length = 0;
            ulong hash = 0xCBF29CE484222325; // FNV-1a.
            while (text[length] != 0) hash = (hash ^ text[length++]) * 0x100000001B3;
            var bytes = new ReadOnlySpan<byte>(text, length);
            if (s_known.TryGetValue(hash, out var known) && bytes.SequenceEqual(known.Bytes)) return known.Text;

            string read = Encoding.UTF8.GetString(bytes);
            if (length > LongestKept) return read;
            if (Interlocked.Increment(ref s_added) % MostKept == 0) s_known.Clear();
            s_known[hash] = (bytes.ToArray(), read);
            return read;
        }
    }
}
