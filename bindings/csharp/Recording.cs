using System;
using Sinew.Native;

namespace Sinew
{
    public sealed unsafe partial class Recording
    {
        /// <summary>Runs it in a new world, up to its end or its first difference. Returns true for a match.</summary>
        /// <param name="report">Its body is in no world, and has the id that it has in the recording.</param>
        /// <param name="desc">Chooses the backend and the threads.</param>
        public bool Replay(out ReplayReport report, in WorldDesc desc = default) => Run(false, desc, out report);

        /// <summary>As <see cref="Replay"/>, but it goes on to the end, past calls that now fail.</summary>
        public bool PlayThrough(out ReplayReport report, in WorldDesc desc = default) => Run(true, desc, out report);

        private bool Run(bool toTheEnd, in WorldDesc desc, out ReplayReport report)
        {
            Scratch scratch = default;
            try
            {
                sinew_world_desc native = desc.ToNative(ref scratch, null);
                sinew_replay_report written = default;
                IntPtr token = scratch.Hold(this);
                var size = (nuint)sizeof(sinew_replay_report);
                int result = toTheEnd
                    ? C.sinew_recording_play_through(token, &native, default, null, &written, size)
                    : C.sinew_recording_replay(token, &native, default, null, &written, size);
                SinewException.ThrowIf(result < 0);
                report = new ReplayReport(written, null);
                return result != 0;
            }
            finally { scratch.Release(); }
        }
    }
}
