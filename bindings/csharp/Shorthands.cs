using System.Numerics;
using Sinew.Native;

namespace Sinew
{
    public readonly partial struct Body
    {
        /// <summary>Stands in for a body at one end of a joint or spring.</summary>
        public static Body TheWorld => new(null, C.SINEW_THE_WORLD);

        /// <summary>In metres, of its origin. Setting it teleports.</summary>
        public Vector3 Position
        {
            get => Pose.Position;
            set => Pose = new Pose(value, Rotation);
        }

        /// <summary>Setting it teleports.</summary>
        public Quaternion Rotation
        {
            get => Pose.Rotation;
            set => Pose = new Pose(Position, value);
        }

        /// <summary>
        /// In kg, whether given or worked out. <see cref="SetMass"/> with null has it worked out again.
        /// </summary>
        public float Mass
        {
            get => MassProperties.Mass;
            set => SetMass(value);
        }

        /// <summary>Always false for a static body.</summary>
        public bool IsAsleep => State.Asleep;
    }

    public readonly partial struct Character
    {
        /// <summary>In metres, of its feet.</summary>
        public Vector3 Position => State.Position;

        /// <summary>Whether it stands on ground that is not too steep.</summary>
        public bool IsGrounded => State.Ground == GroundState.Grounded;
    }

    public readonly partial struct Node
    {
        /// <summary>Its index in the scene.</summary>
        public static implicit operator int(Node node) =>
            node.IsNull ? throw SinewException.NoWorld("node") : node.Index;
    }

    public sealed partial class Scene
    {
        /// <summary>
        /// The instance that the scene is made with. Its nodes have the indices that they have in the asset.
        /// </summary>
        public Instance FirstInstance => new(this, C.SINEW_FIRST_INSTANCE);
    }
}
