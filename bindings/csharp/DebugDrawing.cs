using System;
using System.Numerics;
using System.Runtime.InteropServices;
using Sinew.Native;

namespace Sinew
{
    /// <summary>
    /// One end of a line, or corner of a triangle: 16 bytes that a vertex buffer can take as they are.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct DebugVertex
    {
        /// <summary>In metres, in world space.</summary>
        public Vector3 Position;

        /// <summary>Red, green and blue in sRGB, and opacity.</summary>
        public byte R, G, B, A;
    }

    /// <summary>What <c>DebugDraw</c> fills. Keep one, as it reuses its memory.</summary>
    public sealed unsafe class DebugLists
    {
        private ArraySegment<DebugVertex> _lines = Array.Empty<DebugVertex>();
        private ArraySegment<DebugVertex> _triangles = Array.Empty<DebugVertex>();

        /// <summary>Two for each line.</summary>
        public ReadOnlySpan<DebugVertex> Lines => _lines;

        /// <summary>Three for each triangle.</summary>
        public ReadOnlySpan<DebugVertex> Triangles => _triangles;

        // C's lists last only until the thread's next drawing, which no span could be held to.
        internal void CopyFrom(in sinew_debug_lists lists)
        {
            Copy(lists.lines, checked(2 * (int)lists.line_count), ref _lines);
            Copy(lists.triangles, checked(3 * (int)lists.triangle_count), ref _triangles);
        }

        private static void Copy(sinew_debug_vertex* vertices, int count, ref ArraySegment<DebugVertex> to)
        {
            DebugVertex[] room = count <= to.Array!.Length ? to.Array : new DebugVertex[count + count / 2];
            new ReadOnlySpan<DebugVertex>(vertices, count).CopyTo(room);
            to = new ArraySegment<DebugVertex>(room, 0, count);
        }
    }

    public unsafe partial class World
    {
        /// <summary>Replaces what the lists hold with those overlays, at the interpolated poses.</summary>
        public void DebugDraw(DebugLists lists, DebugOverlays overlays = DebugOverlays.Colliders)
        {
            Bits.Given(lists, nameof(lists));
            sinew_debug_lists* drawn = C.sinew_debug_draw(Token, (uint)overlays);
            SinewException.ThrowIf(drawn == null);
            GC.KeepAlive(this);
            lists.CopyFrom(*drawn);
        }
    }
}
