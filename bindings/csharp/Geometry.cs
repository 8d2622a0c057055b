using System;
using System.Numerics;
using System.Runtime.InteropServices;

namespace Sinew
{
    /// <summary>A place and a rotation. Its <c>default</c> has no valid rotation: use <see cref="Identity"/>.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Pose : IEquatable<Pose>
    {
        /// <summary>In metres.</summary>
        public Vector3 Position;

        /// <summary>Any that is finite and not zero is accepted, and normalised.</summary>
        public Quaternion Rotation;

        /// <summary>Not rotated.</summary>
        public Pose(Vector3 position) : this(position, Quaternion.Identity) { }

        /// <summary>Rotates, then moves.</summary>
        public Pose(Vector3 position, Quaternion rotation)
        {
            Position = position;
            Rotation = rotation;
        }

        /// <summary>At the origin, and not rotated.</summary>
        public static Pose Identity => new(Vector3.Zero);

        /// <summary>Where a point of its own frame is.</summary>
        public readonly Vector3 TransformPoint(Vector3 local) => Position + Vector3.Transform(local, Rotation);

        /// <summary>For row vectors, as all of System.Numerics is.</summary>
        public readonly Matrix4x4 ToMatrix() => new Transform(Position, Rotation, Vector3.One).ToMatrix();

        /// <summary>The same pose in axes whose Z is mirrored, as Unity's is. It also converts back.</summary>
        public readonly Pose MirrorZ() =>
            new(new Vector3(Position.X, Position.Y, -Position.Z),
                new Quaternion(-Rotation.X, -Rotation.Y, Rotation.Z, Rotation.W));

        /// <inheritdoc/>
        public readonly bool Equals(Pose other) => Position.Equals(other.Position) && Rotation.Equals(other.Rotation);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Pose other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => HashCode.Combine(Position, Rotation);

        /// <inheritdoc/>
        public override readonly string ToString() => $"Pose({Position}, {Rotation})";

        /// <summary>Whether all numbers are equal.</summary>
        public static bool operator ==(Pose left, Pose right) => left.Equals(right);

        /// <summary>Whether any number differs.</summary>
        public static bool operator !=(Pose left, Pose right) => !left.Equals(right);
    }

    /// <summary>
    /// Scales, then rotates, then moves. Its <c>default</c> is not valid: use <see cref="Identity"/>.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Transform
    {
        /// <summary>In metres.</summary>
        public Vector3 Translation;

        /// <summary>Any that is finite and not zero is accepted, and normalised.</summary>
        public Quaternion Rotation;

        /// <summary>A negative factor mirrors.</summary>
        public Vector3 Scale;

        /// <summary>Neither scaled nor rotated.</summary>
        public Transform(Vector3 translation) : this(translation, Quaternion.Identity, Vector3.One) { }

        /// <summary>From its three parts.</summary>
        public Transform(Vector3 translation, Quaternion rotation, Vector3 scale)
        {
            Translation = translation;
            Rotation = rotation;
            Scale = scale;
        }

        /// <summary>Changes nothing.</summary>
        public static Transform Identity => new(Vector3.Zero);

        /// <summary>For row vectors, as all of System.Numerics is.</summary>
        public readonly Matrix4x4 ToMatrix()
        {
            Matrix4x4 matrix = Matrix4x4.CreateScale(Scale) * Matrix4x4.CreateFromQuaternion(Rotation);
            matrix.Translation = Translation;
            return matrix;
        }
    }

    /// <summary>The path of a ray, or of a cast shape's origin.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Ray
    {
        /// <summary>In metres.</summary>
        public Vector3 Origin;

        /// <summary>Of any length but zero.</summary>
        public Vector3 Direction;

        /// <summary>In metres. Nothing reaches past 1,000 km.</summary>
        public float MaxDistance;

        /// <summary>By default as long as can be.</summary>
        public Ray(Vector3 origin, Vector3 direction, float maxDistance = float.PositiveInfinity)
        {
            Origin = origin;
            Direction = direction;
            MaxDistance = maxDistance;
        }
    }
}
