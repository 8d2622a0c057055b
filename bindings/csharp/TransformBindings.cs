using System;
using System.Collections.Generic;
using System.Linq;
using Sinew.Native;

namespace Sinew
{
    public unsafe partial class World
    {
        private readonly Dictionary<ulong, Action<Pose>> _writers = new();
        private int _writersAfterPruning;

        /// <summary>Gives each bound body's interpolated pose to its writer. Returns how many.</summary>
        public int SyncTransforms()
        {
            int count = C.sinew_sync_transforms(Token);
            Finish(count < 0);
            return count;
        }

        internal void Bind(ulong body, Action<Pose>? writer)
        {
            // What C takes for the transform's address is the body's id.
            Finish(C.sinew_set_transform_writer(Token, Callbacks.Transform, User) < 0);
            Finish(C.sinew_bind_transform(Token, body, writer is null ? null : (void*)body) < 0);
            if (writer is null) _writers.Remove(body);
            else _writers[body] = writer;

            // Nothing tells of a binding that has ended with its body.
            if (_writers.Count < 2 * _writersAfterPruning + 16) return;
            foreach (ulong id in _writers.Keys.ToArray())
            {
                if (!new Body(this, id).Exists) _writers.Remove(id);
            }
            _writersAfterPruning = _writers.Count;
        }

        internal void WriteTransform(ulong body, Pose pose) => _writers[body](pose);
    }

    public readonly partial struct Body
    {
        /// <summary>
        /// Has <see cref="World.SyncTransforms"/> give the body's interpolated pose to that writer, or with null to
        /// none. A binding ends with its body, and is not in snapshots.
        /// </summary>
        public void BindTransform(Action<Pose>? writer) => World.Bind(Id, writer);

        /// <summary>Gives its interpolated pose to its writer. It fails if it has none.</summary>
        public void SyncTransform() => World.Finish(C.sinew_sync_transform(World.Token, Id) < 0);
    }
}
