using System;
using System.Numerics;
using Sinew.Native;

namespace Sinew
{
    public sealed unsafe partial class Shape
    {
        /// <summary>As a height, removes the triangles around that sample.</summary>
        public const float Hole = C.SINEW_HOLE;

        /// <summary>Along Y. <paramref name="height"/> is between the centres of the two end spheres.</summary>
        public static Shape Capsule(float radius, float height) => Capsule(radius, height, radius);

        /// <summary>Along Y.</summary>
        public static Shape Cylinder(float radius, float height) => Cylinder(radius, height, radius);

        /// <summary>A triangle mesh.</summary>
        /// <param name="vertices">In metres.</param>
        /// <param name="indices">Three for each triangle, counter-clockwise from the side that collides.</param>
        /// <param name="materials">By default it has the body's.</param>
        /// <param name="triangleMaterials">
        /// An index into <paramref name="materials"/> for each triangle, or none.
        /// </param>
        public static Shape Mesh(ReadOnlySpan<Vector3> vertices, ReadOnlySpan<int> indices,
            ReadOnlySpan<Material> materials = default, ReadOnlySpan<int> triangleMaterials = default)
        {
            uint triangles = Lists.TriangleCount(indices);
            Lists.RequireLengthOrNone(triangleMaterials.Length, triangles, nameof(triangleMaterials));
            Scratch scratch = default;
            try
            {
                sinew_mesh_desc desc;
                SinewException.ThrowIf(C.sinew_mesh_desc_init(&desc, (nuint)sizeof(sinew_mesh_desc)) < 0);
                desc.vertex_count = (uint)vertices.Length;
                desc.triangle_count = triangles;
                desc.material_count = (uint)materials.Length;
                desc.vertices = (sinew_vec3*)scratch.Copy(vertices);
                desc.indices = (uint*)scratch.Copy(indices);
                desc.materials = ToNative(materials, ref scratch);
                desc.triangle_materials = (uint*)scratch.Copy(triangleMaterials);
                return Made(C.sinew_shape_create_mesh(&desc));
            }
            finally { scratch.Release(); }
        }

        /// <summary>Terrain. Sample (column, row) is at x = column * spacing.X, z = row * spacing.Y.</summary>
        /// <param name="heights">In metres, row by row.</param>
        /// <param name="columns">Samples along X.</param>
        /// <param name="rows">Samples along Z.</param>
        /// <param name="spacing">In metres, along X and along Z.</param>
        /// <param name="materials">By default it has the body's.</param>
        /// <param name="cellMaterials">An index for each of the (columns - 1) x (rows - 1) cells, or none.</param>
        public static Shape HeightField(ReadOnlySpan<float> heights, int columns, int rows, Vector2 spacing,
            ReadOnlySpan<Material> materials = default, ReadOnlySpan<int> cellMaterials = default)
        {
            sinew_height_field_desc desc;
            SinewException.ThrowIf(C.sinew_height_field_desc_init(&desc, (nuint)sizeof(sinew_height_field_desc)) < 0);
            desc.columns = Bits.Unsigned(columns, nameof(columns));
            desc.rows = Bits.Unsigned(rows, nameof(rows));
            Lists.RequireLength(heights.Length, (long)columns * rows, nameof(heights));
            Lists.RequireLengthOrNone(cellMaterials.Length, (columns - 1L) * (rows - 1), nameof(cellMaterials));
            Scratch scratch = default;
            try
            {
                desc.material_count = (uint)materials.Length;
                desc.spacing_x = spacing.X;
                desc.spacing_z = spacing.Y;
                desc.heights = scratch.Copy(heights);
                desc.materials = ToNative(materials, ref scratch);
                desc.cell_materials = (uint*)scratch.Copy(cellMaterials);
                return Made(C.sinew_shape_create_height_field(&desc));
            }
            finally { scratch.Release(); }
        }

        /// <summary>
        /// A shape of our own for one that C has only lent. Scaling by 1 gives the very same geometry.
        /// </summary>
        internal static Shape? Keep(IntPtr lent) =>
            lent == IntPtr.Zero ? null : Made(C.sinew_shape_create_scaled(lent,
                new sinew_vec3 { x = 1, y = 1, z = 1 }));

        private static Shape Made(IntPtr token)
        {
            SinewException.ThrowIf(token == IntPtr.Zero);
            return new Shape(token);
        }

        private static sinew_material* ToNative(ReadOnlySpan<Material> materials, ref Scratch scratch)
        {
            sinew_material* native = scratch.Take<sinew_material>(materials.Length);
            for (int i = 0; i < materials.Length; i++) native[i] = materials[i].ToNative(ref scratch, null);
            return native;
        }
    }
}
