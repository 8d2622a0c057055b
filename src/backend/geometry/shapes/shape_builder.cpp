#include "shape_builder.hpp"

#include "affine_convex.hpp"
#include "compound_builder.hpp"
#include "convert.hpp"
#include "failure.hpp"
#include "large_hull.hpp"
#include "maths.hpp"
#include "memory/allocator.hpp"
#include "shapes/geometry_checks.hpp"
#include "triangle_numbers.hpp"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/EmptyShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/Collision/Shape/TaperedCapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/TaperedCylinderShape.h>

#include <glm/matrix.hpp>

#include <algorithm>

namespace sinew::geometry {
namespace {

/// m. Jolt's plane is finite, as it needs bounds for the broad phase.
constexpr float half_space_reach = 1e6F;
/// Jolt's own height field is square and stores 8 bits a height, so it is used only where its economy counts.
constexpr std::size_t most_exact_samples = std::size_t{129} * 129;

// A little over the most that Jolt 5.5 holds at once while it builds a shape.
constexpr std::size_t building_bytes_per_triangle = 352;
constexpr std::size_t building_bytes_per_sample = 11;
constexpr std::size_t building_bytes_per_field = std::size_t{1} << 19;

/// Throws std::bad_alloc if there is not that much. Jolt frees nothing as an exception passes through it, so a large
/// shape had better fail before it begins.
void probe_memory(std::size_t bytes) {
    if (bytes != 0) process_allocator().free(allocate_or_throw(bytes, default_alignment));
}

/// A part as Jolt wants it: stretched along its own axes, then placed. `stretch` is upper triangular, and diagonal
/// unless the part is sheared. A mirror shows as a negative x.
struct Placement {
    glm::dmat3 stretch{1};
    Pose pose{};
    bool sheared = false;

    [[nodiscard]] glm::vec3 scale() const { return {stretch[0][0], stretch[1][1], stretch[2][2]}; }
};

struct Placed {
    ShapeRef shape;
    Pose pose;
};

/// The QR decomposition of the linear part, by Gram-Schmidt: a rotation times an upper triangular stretch.
Placement split(const glm::dmat3& linear, glm::dvec3 offset) {
    const glm::dvec3 x = glm::normalize(linear[0]) * (glm::determinant(linear) < 0 ? -1.0 : 1.0);
    const glm::dvec3 y = glm::normalize(linear[1] - x * glm::dot(x, linear[1]));
    const glm::dmat3 rotation(x, y, glm::cross(x, y));
    Placement result{glm::transpose(rotation) * linear, {offset, to_quaternion(rotation)}};
    for (const auto& [column, row] : {std::pair{1, 0}, {2, 0}, {2, 1}}) {
        result.sheared |= std::abs(result.stretch[column][row]) > 1e-5 * result.stretch[column][column];
    }
    return result;
}

/// Equal but for the rounding of a few float operations.
bool same(float a, float b) {
    return std::abs(a - b) <= 1e-5F * std::max(a, b);
}

// Each of these builds a primitive at a scale that `keeps_kind` has allowed.

Result<ShapeRef> build(const Box& box, glm::vec3 scale) {
    const JPH::Vec3 half = to_jolt(box.size * scale / 2.0F);
    return create(JPH::BoxShapeSettings(half, rounding(half.ReduceMin())));
}

Result<ShapeRef> build(const Sphere& sphere, glm::vec3 scale) {
    return create(JPH::SphereShapeSettings(sphere.radius * scale.x));
}

Result<ShapeRef> build(const Capsule& capsule, glm::vec3 scale) {
    const float half = capsule.height * scale.x / 2;
    const float bottom = capsule.radius * scale.x;
    const float top = capsule.top_radius.value_or(capsule.radius) * scale.x;
    if (top == bottom) return create(JPH::CapsuleShapeSettings(half, bottom));
    // Jolt refuses a sharp tip.
    const float tip = std::max(top, bottom) * 1e-5F;
    return create(JPH::TaperedCapsuleShapeSettings(half, std::max(top, tip), std::max(bottom, tip)));
}

Result<ShapeRef> build(const Cylinder& cylinder, glm::vec3 scale) {
    const float half = cylinder.height * scale.y / 2;
    const float bottom = cylinder.radius * scale.x;
    const float top = cylinder.top_radius.value_or(cylinder.radius) * scale.x;
    // A tapered cylinder's rounding would be added outside its side, not cut from its rims.
    return create(
        JPH::TaperedCylinderShapeSettings(half, top, bottom, top == bottom ? rounding(std::min(half, top)) : 0));
}

/// Whether the scaled primitive is still one of its kind: a sphere and not an ellipsoid, say.
template <class Primitive>
bool keeps_kind(glm::vec3 scale) {
    if (std::is_same_v<Primitive, Box>) return true;
    return same(scale.x, scale.z) && (std::is_same_v<Primitive, Cylinder> || same(scale.x, scale.y));
}

/// Whether no point is outside the hull by more than the tolerance.
bool holds(const JPH::ConvexHullShape& hull, const JPH::Array<JPH::Vec3>& points, float tolerance) {
    return std::ranges::all_of(points, [&](JPH::Vec3Arg point) {
        return std::ranges::all_of(hull.GetPlanes(), [&](const JPH::Plane& plane) {
            return plane.SignedDistance(point - hull.GetCenterOfMass()) <= tolerance;
        });
    });
}

Result<ShapeRef> build_hull(const ShapeData& leaf) {
    const Triangles& hull = leaf.triangles;
    JPH::ConvexHullShapeSettings settings;
    JPH::AABox bounds;
    for (const glm::vec3 vertex : hull.vertices) bounds.Encapsulate(settings.mPoints.emplace_back(to_jolt(vertex)));
    // Jolt's hull builder has absolute tolerances, so a small hull is built large and scaled back.
    // The factor is a power of two, so that scaling by it rounds nothing.
    const float factor = bounds.GetSize().ReduceMin() < 0.05F ? 1024 : 1;
    for (JPH::Vec3& point : settings.mPoints) point *= factor;
    settings.mMaxConvexRadius = rounding(bounds.GetExtent().ReduceMin()) * factor;
    const Result<ShapeRef> shape = create(settings);
    // Rounding can make corners of the points on a flat side, so a hull with too many may still be one that Jolt holds.
    if (!shape || (hull.vertices.size() > JPH::ConvexHullShape::cMaxPointsInHull &&
                   !holds(static_cast<const JPH::ConvexHullShape&>(**shape), settings.mPoints,
                          4e-6F * bounds.GetSize().ReduceMax() * factor))) {
        return make_large_hull(leaf);
    }
    return factor == 1 ? *shape : ShapeRef(new JPH::ScaledShape(*shape, JPH::Vec3::sReplicate(1 / factor)));
}

Result<ShapeRef> build_mesh(const Triangles& triangles, const glm::dmat3& linear = glm::dmat3(1), bool closed = false) {
    std::vector<glm::vec3> vertices;
    vertices.reserve(triangles.vertices.size());
    for (const glm::dvec3 vertex : triangles.vertices) vertices.emplace_back(linear * vertex);

    JPH::MeshShapeSettings settings;
    settings.mUserData = closed ? encloses_volume : 0;
    settings.mPerTriangleUserData = !triangles.material_slots.empty();
    const bool mirrored = glm::determinant(linear) < 0;
    float factor = 1;
    for (std::size_t i = 0; i < triangles.corners.size(); ++i) {
        const auto [a, b, c] = triangles.corners[i];
        settings.mIndexedTriangles.emplace_back(a, mirrored ? c : b, mirrored ? b : c, 0,
                                                settings.mPerTriangleUserData ? triangles.material_slots[i] : 0);
        // Jolt drops triangles under about 1 mm across, so a mesh that has some is built large and scaled back.
        const float area = glm::length(glm::cross(vertices[b] - vertices[a], vertices[c] - vertices[a]));
        if (area > 0 && area < 2e-6F) factor = mesh_enlargement;
    }
    for (const glm::vec3 v : vertices)
        settings.mTriangleVertices.emplace_back(v.x * factor, v.y * factor, v.z * factor);
    const JPH::IndexedTriangleList given = settings.mIndexedTriangles;
    probe_memory(building_bytes_per_triangle * given.size());
    settings.Sanitize();
    SINEW_LET(shape, create(settings));
    number_triangles(static_cast<const JPH::MeshShape&>(*shape), settings, given, given_numbers(triangles));
    return factor == 1 ? shape : ShapeRef(new JPH::ScaledShape(shape, JPH::Vec3::sReplicate(1 / factor)));
}

/// Heights are rounded to 16 bits over the whole field, and then to the nearest of 255 levels within each block.
float most_rounding(const JPH::HeightFieldShapeSettings& settings) {
    const std::size_t side = settings.mSampleCount;
    float tallest_block = 0;
    for (std::size_t row = 0; row < side; row += field_block_size) {
        for (std::size_t column = 0; column < side; column += field_block_size) {
            float low = FLT_MAX;
            float high = -FLT_MAX;
            for (std::size_t z = row; z <= std::min(row + field_block_size, side - 1); ++z) {
                for (std::size_t x = column; x <= std::min(column + field_block_size, side - 1); ++x) {
                    const float height = settings.mHeightSamples[z * side + x];
                    low = std::min(low, height);
                    if (height != HeightField::hole) high = std::max(high, height);
                }
            }
            tallest_block = std::max(tallest_block, high - low);
        }
    }
    float lowest = 0;
    float highest = 0;
    float steps_a_metre = 0;
    settings.DetermineMinAndMaxSample(lowest, highest, steps_a_metre);
    return tallest_block / 510 + 1 / steps_a_metre;
}

Result<ShapeRef> build_height_field(const HeightField& field) {
    const std::size_t side = std::max(field.columns, field.rows);
    // A long, narrow field would be mostly padding.
    if (field.heights.size() <= most_exact_samples || side * side > 8 * field.heights.size()) {
        return build_mesh(triangulate(field));
    }
    JPH::HeightFieldShapeSettings settings;
    settings.mScale = {field.spacing.x, 1, field.spacing.y};
    settings.mSampleCount = static_cast<JPH::uint32>(side);
    static_assert(HeightField::hole == JPH::HeightFieldShapeConstants::cNoCollisionValue);
    settings.mHeightSamples.resize(side * side, HeightField::hole);
    for (std::size_t row = 0; row < field.rows; ++row) {
        std::copy_n(&field.heights[row * field.columns], field.columns, &settings.mHeightSamples[row * side]);
    }
    settings.mBlockSize = field_block_size;
    settings.mUserData = std::bit_cast<std::uint32_t>(most_rounding(settings));
    probe_memory(building_bytes_per_field + building_bytes_per_sample * side * side);
    return create(settings);
}

/// A convex shape under a map that Jolt cannot apply itself.
Result<ShapeRef> stretched(const JPH::Shape* convex, glm::dmat3 stretch) {
    if (convex->GetSubType() == JPH::EShapeSubType::Scaled) {
        const auto* scaled = static_cast<const JPH::ScaledShape*>(convex);
        stretch *= scaled->GetScale().GetX();
        convex = scaled->GetInnerShape();
    }
    const auto column = [&](int i) { return JPH::Vec4(to_jolt(glm::vec3(stretch[i])), 0); };
    return make_affine_convex(static_cast<const JPH::ConvexShape*>(convex),
                              JPH::Mat44(column(0), column(1), column(2), JPH::Vec4(0, 0, 0, 1)));
}

/// Builds a form of the shape on first use, for all worlds.
Result<ShapeRef> cached(const ShapeData& shape, std::shared_ptr<const void>& slot, const auto& make) {
    const std::scoped_lock lock(shape.native_mutex);
    if (!slot) {
        SINEW_LET(built, make());
        slot = std::make_shared<const ShapeRef>(built);
    }
    return *static_cast<const ShapeRef*>(slot.get());
}

/// Under a mirroring scale, Jolt reports faces with their corners in reverse order and takes their fronts for their
/// backs when it smooths seams. So a mesh or height field gets a twin with x negated in its vertices.
Result<ShapeRef> mirrored_leaf(const ShapeData& leaf) {
    return cached(leaf, leaf.mirrored_native, [&] {
        const glm::dmat3 mirror(-1, 0, 0, 0, 1, 0, 0, 0, 1);
        if (const auto* field = std::get_if<HeightField>(&leaf.geometry))
            return build_mesh(triangulate(*field), mirror);
        return build_mesh(leaf.triangles, mirror, leaf.solid.amount > 0);
    });
}

/// Shares the leaf's own Jolt shape, so that a mesh is built once however many times it is placed.
Result<ShapeRef> shared_leaf(const ShapePart& part, glm::vec3 scale) {
    const bool twin = scale.x < 0 && part.leaf->has_triangles;
    SINEW_LET(shape, twin ? mirrored_leaf(*part.leaf) : native_shape(part.leaf));
    if (twin) scale.x = -scale.x;
    return scale == glm::vec3(1) ? shape : ShapeRef(new JPH::ScaledShape(shape, to_jolt(scale)));
}

/// Each `place` builds one part with its stretch. `own` is set where the part is the whole shape, which cannot be
/// shared with itself.
template <class Primitive>
Result<ShapeRef> place(const Primitive& primitive, const ShapePart& /*part*/, const Placement& placement,
                       bool /*own*/) {
    // Primitives are symmetric in x, so their mirror image is themselves.
    const glm::vec3 scale = glm::abs(placement.scale());
    if (!placement.sheared && keeps_kind<Primitive>(scale)) return build(primitive, scale);
    if constexpr (std::is_same_v<Primitive, Capsule>) {
        // Where one end sphere holds the other, Jolt gives a moved sphere, which is no ConvexShape.
        const float top = primitive.top_radius.value_or(primitive.radius);
        if (std::abs(top - primitive.radius) >= primitive.height * 0.9999F) {
            SINEW_LET(sphere, build(Sphere{std::max(top, primitive.radius)}, glm::vec3(1)));
            SINEW_LET(ellipsoid, stretched(sphere, placement.stretch));
            JPH::StaticCompoundShapeSettings moved;
            const double y = (top > primitive.radius ? 0.5 : -0.5) * primitive.height;
            moved.AddShape(to_jolt(glm::vec3(placement.stretch[1] * y)), JPH::Quat::sIdentity(), ellipsoid);
            return create(moved);
        }
    }
    SINEW_LET(unit, build(primitive, glm::vec3(1)));
    return stretched(unit, placement.stretch);
}

Result<ShapeRef> place(const ConvexHull& /*hull*/, const ShapePart& part, const Placement& placement, bool own) {
    if (own) return build_hull(*part.leaf);
    if (!placement.sheared) return shared_leaf(part, placement.scale());
    SINEW_LET(hull, native_shape(part.leaf));
    return stretched(hull, placement.stretch);
}

Result<ShapeRef> place(const TriangleMesh& /*mesh*/, const ShapePart& part, const Placement& placement, bool own) {
    if (own || placement.sheared)
        return build_mesh(part.leaf->triangles, placement.stretch, part.leaf->solid.amount > 0);
    return shared_leaf(part, placement.scale());
}

Result<ShapeRef> place(const HeightField& field, const ShapePart& part, const Placement& placement, bool own) {
    if (own) return build_height_field(field);
    return placement.sheared ? build_mesh(triangulate(field), placement.stretch) : shared_leaf(part, placement.scale());
}

/// A half-space is a solid, and a plane with a size is a sheet of triangles.
Result<Placed> build_plane(const Plane& plane, const ShapePart& part) {
    const Pose frame = plane_frame(plane);
    const glm::dmat3 linear = part.linear * to_matrix(frame.rotation);
    const glm::dvec3 center = part.linear * glm::dvec3(frame.position) + part.offset;
    if (is_half_space(plane)) {
        const glm::dvec3 normal = glm::normalize(glm::transpose(glm::inverse(part.linear)) * glm::dvec3(plane.normal));
        const JPH::Plane surface(to_jolt(glm::vec3(normal)), static_cast<float>(-glm::dot(normal, center)));
        SINEW_LET(solid, create(JPH::PlaneShapeSettings(surface, nullptr, half_space_reach)));
        return Placed{solid, {}};
    }
    // Built lying flat, since a mesh's vertices are rounded to a grid over its bounds.
    const glm::dvec3 x = linear[0];
    const glm::dvec3 z = linear[2];
    const glm::dvec3 up = glm::normalize(glm::cross(z, x)) * (glm::determinant(linear) < 0 ? -1.0 : 1.0);
    const Placement placement = split(glm::dmat3(x, up, z), center);
    glm::dmat3 flat = placement.stretch;
    flat[0][1] = flat[2][1] = 0;
    SINEW_LET(sheet, build_mesh(part.leaf->triangles, flat));
    return Placed{sheet, placement.pose};
}

Result<Placed> build_part(const ShapePart& part, bool own) {
    return std::visit(Overloaded{
                          [&](const Plane& plane) { return build_plane(plane, part); },
                          [](const Compound&) -> Result<Placed> { return bad_argument("a part cannot be a compound"); },
                          [&](const auto& leaf) -> Result<Placed> {
                              const Placement placement = own ? Placement() : split(part.linear, part.offset);
                              SINEW_LET(shape, place(leaf, part, placement, own));
                              return Placed{shape, placement.pose};
                          },
                      },
                      part.leaf->geometry);
}

Result<ShapeRef> build_shape(const ShapeData& shape) {
    SINEW_TRY(check_triangle_count(shape));
    CompoundBuilder compound;
    for (const ShapePart& part : shape.parts) {
        const Result<Placed> placed = build_part(part, part.leaf == &shape);
        if (!placed) return within(geometry_name(part.leaf->geometry), placed.error());
        SINEW_TRY(compound.add(placed->shape, placed->pose));
    }
    return compound.build();
}

/// Jolt tells whether a body turns by the corners of its bounds, so one with no size would fall asleep while spinning.
ShapeRef build_nothing() {
    const ShapeRef point = new JPH::EmptyShape();
    JPH::StaticCompoundShapeSettings corners;
    for (const float side : {-0.5F, 0.5F}) corners.AddShape(JPH::Vec3::sReplicate(side), JPH::Quat::sIdentity(), point);
    return corners.Create().Get().GetPtr();
}

} // namespace

Result<ShapeRef> create(const JPH::ShapeSettings& settings) {
    const JPH::Shape::ShapeResult result = settings.Create();
    if (result.HasError()) return bad_argument("Jolt cannot build it: {}", result.GetError().c_str());
    return ShapeRef(result.Get());
}

std::optional<bool> shares_mirrored_leaf(const ShapePart& part) {
    const Placement placement = split(part.linear, part.offset);
    if (placement.sheared) return {};
    return placement.scale().x < 0;
}

Result<ShapeRef> native_shape(const ShapeData* shape) {
    static const ShapeRef nothing = build_nothing();
    if (shape == nullptr) return nothing;
    return cached(*shape, shape->native, [&] { return build_shape(*shape); });
}

ShapeRef native_shape_if_built(const ShapeData* shape) {
    if (shape == nullptr) return {};
    const std::scoped_lock lock(shape->native_mutex);
    return shape->native ? *static_cast<const ShapeRef*>(shape->native.get()) : ShapeRef();
}

void move_center_of_mass(ShapeRef& shape, glm::vec3 center) {
    const JPH::Vec3 offset = to_jolt(center) - shape->GetCenterOfMass();
    if (!offset.IsNearZero(1e-12F)) shape = new JPH::OffsetCenterOfMassShape(shape, offset);
}

} // namespace sinew::geometry
