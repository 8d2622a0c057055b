using System;
using System.Numerics;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using Sinew.Native;

namespace Sinew
{
    /// <summary>The bones that move a vertex, as places in the skin's joints.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct BoneWeights
    {
        /// <summary>A place in the skin's joints.</summary>
        public ushort Joint0, Joint1, Joint2, Joint3;

        /// <summary>The weight of the joint with the same number.</summary>
        public float Weight0, Weight1, Weight2, Weight3;
    }

    public sealed unsafe partial class Asset
    {
        /// <summary>Reads a .gltf or .glb file in memory, and touches no disk.</summary>
        /// <param name="bytes">The whole file.</param>
        /// <param name="readFile">
        /// Is given the relative path of each file that holds buffers, on this thread, and returns its bytes, or null
        /// if it has none. What it throws comes out of this call.
        /// </param>
        /// <param name="options">As for <see cref="Load"/>.</param>
        public static Asset FromBytes(ReadOnlySpan<byte> bytes, Func<string, byte[]?>? readFile = null,
            in LoadOptions options = default)
        {
            var reading = new FileReading(readFile);
            GCHandle user = GCHandle.Alloc(reading);
            Scratch scratch = default;
            try
            {
                sinew_load_options native = options.ToNative(ref scratch, null);
                fixed (byte* first = bytes)
                {
                    IntPtr token = C.sinew_asset_from_bytes(first, (nuint)bytes.Length,
                        readFile is null ? default : Callbacks.File, (void*)GCHandle.ToIntPtr(user), &native);
                    Asset? asset = token != IntPtr.Zero ? new Asset(token) : null;
                    reading.Thrown?.Throw();
                    SinewException.ThrowIf(asset is null);
                    return asset!;
                }
            }
            finally
            {
                scratch.Release();
                reading.Release();
                user.Free();
            }
        }

        /// <summary>Returns the skin's index.</summary>
        /// <param name="name">For messages.</param>
        /// <param name="joints">Nodes.</param>
        /// <param name="inverseBindMatrices">One for each joint.</param>
        /// <param name="vertices">Of the surface that ragdolls are fitted to. It may be left out.</param>
        /// <param name="weights">One for each vertex.</param>
        /// <param name="indices">Three for each triangle.</param>
        public int AddSkin(string name, ReadOnlySpan<int> joints, ReadOnlySpan<Matrix4x4> inverseBindMatrices,
            ReadOnlySpan<Vector3> vertices = default, ReadOnlySpan<BoneWeights> weights = default,
            ReadOnlySpan<int> indices = default)
        {
            Lists.RequireLength(inverseBindMatrices.Length, joints.Length, nameof(inverseBindMatrices));
            Lists.RequireLength(weights.Length, vertices.Length, nameof(weights));
            Scratch scratch = default;
            try
            {
                sinew_skin_desc desc;
                SinewException.ThrowIf(C.sinew_skin_desc_init(&desc, (nuint)sizeof(sinew_skin_desc)) < 0);
                desc.joint_count = (uint)joints.Length;
                desc.vertex_count = (uint)vertices.Length;
                desc.triangle_count = Lists.TriangleCount(indices);
                desc.name = scratch.Text(Bits.Given(name, nameof(name)));
                desc.joints = (uint*)scratch.Copy(joints);
                desc.inverse_bind_matrices = (sinew_mat4*)scratch.Copy(inverseBindMatrices);
                desc.vertices = (sinew_vec3*)scratch.Copy(vertices);
                desc.weights = (sinew_bone_weights*)scratch.Copy(weights);
                desc.indices = (uint*)scratch.Copy(indices);
                int index = C.sinew_asset_add_skin(scratch.Hold(this), &desc);
                SinewException.ThrowIf(index < 0);
                return index;
            }
            finally { scratch.Release(); }
        }
    }

    /// <summary>The files that one load asks for. C copies each before it asks for the next.</summary>
    internal sealed unsafe class FileReading
    {
        private readonly Func<string, byte[]?>? _readFile;
        private GCHandle _pinned;

        internal FileReading(Func<string, byte[]?>? readFile) => _readFile = readFile;

        internal ExceptionDispatchInfo? Thrown { get; private set; }

        internal bool Read(byte* path, void** bytes, nuint* count)
        {
            try
            {
                Release();
                if (_readFile?.Invoke(Text.Read(path)) is not { } file) return false;
                _pinned = GCHandle.Alloc(file, GCHandleType.Pinned);
                *bytes = (void*)_pinned.AddrOfPinnedObject();
                *count = (nuint)file.Length;
                return true;
            }
            catch (Exception exception)
            {
                Thrown ??= ExceptionDispatchInfo.Capture(exception);
                return false;
            }
        }

        internal void Release()
        {
            if (_pinned.IsAllocated) _pinned.Free();
        }
    }
}
