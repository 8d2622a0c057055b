using System;
using Sinew.Native;

namespace Sinew
{
    public unsafe partial class World
    {
        /// <summary>In metres: the sum of the offsets given to <see cref="ShiftOrigin"/>.</summary>
        public (double X, double Y, double Z) Origin
        {
            get
            {
                double* xyz = stackalloc double[3];
                SinewException.ThrowIf(C.sinew_world_get_origin(Token, xyz) < 0);
                GC.KeepAlive(this);
                return (xyz[0], xyz[1], xyz[2]);
            }
        }

        /// <summary>Runs one fixed step, with no accumulator, as lockstep and rollback do.</summary>
        public void Step()
        {
            WorldSettings settings = Settings;
            if (settings.CollisionSteps == 0) Step(settings.FixedDt);
            else Step(settings.FixedDt, settings.CollisionSteps);
        }
    }

    public static unsafe partial class Library
    {
        /// <summary>Runs a recording's file to its end in a new world, past calls that now fail.</summary>
        /// <param name="path">What <see cref="World.StopRecording"/> wrote.</param>
        /// <param name="desc">Chooses the backend and the threads.</param>
        /// <returns>
        /// How many ticks ran, and the tick count after the first that differs, or null if all match.
        /// </returns>
        public static (long Ticks, long? FirstDifference) PlayThrough(string path, in WorldDesc desc = default)
        {
            Scratch scratch = default;
            try
            {
                sinew_world_desc native = desc.ToNative(ref scratch, null);
                ulong difference = 0;
                long ticks = C.sinew_play_through(scratch.Text(Bits.Given(path, nameof(path))), &native, &difference);
                SinewException.ThrowIf(ticks < 0);
                return (ticks, difference != 0 ? (long)difference : null);
            }
            finally { scratch.Release(); }
        }
    }
}
