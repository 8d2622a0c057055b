using Sinew.Native;

namespace Sinew
{
    public unsafe partial class World
    {
        /// <summary>Replaces what the lists hold with those overlays, in sizes of your own.</summary>
        public void DebugDraw(DebugLists lists, in DebugOptions options)
        {
            Bits.Given(lists, nameof(lists));
            Scratch scratch = default;
            try
            {
                sinew_debug_options native = options.ToNative(ref scratch, this);
                sinew_debug_lists* drawn = C.sinew_debug_draw_world(scratch.Hold(this), &native);
                SinewException.ThrowIf(drawn == null);
                lists.CopyFrom(*drawn);
            }
            finally { scratch.Release(); }
        }
    }

    public sealed unsafe partial class Shape
    {
        /// <summary>In its own frame and in white, for a renderer to keep and instance.</summary>
        public void DebugDraw(DebugLists lists, in DebugOptions options)
        {
            Bits.Given(lists, nameof(lists));
            Scratch scratch = default;
            try
            {
                sinew_debug_options native = options.ToNative(ref scratch, null);
                sinew_debug_lists* drawn = C.sinew_debug_draw_shape(scratch.Hold(this), &native);
                SinewException.ThrowIf(drawn == null);
                lists.CopyFrom(*drawn);
            }
            finally { scratch.Release(); }
        }
    }
}
