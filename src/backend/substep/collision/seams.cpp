#include "seams.hpp"

#include <Jolt/Core/StaticArray.h>

#include <algorithm>

namespace sinew::substep {
namespace {

/// Normals that are closer than this, as the square of their difference, need no judging.
constexpr float same_normal = 1e-10F;

/// One of a body's manifolds, and the ground in it. Places are from the body's centre of mass.
struct Footing {
    Manifold* manifold;
    const BodyRecord* ground;

    /// m along `up`, of the ground's surface at the lowest and the highest of its points.
    [[nodiscard]] std::pair<float, float> heights(Vec3Arg up) const {
        std::pair range(FLT_MAX, -FLT_MAX);
        for (const Quad& point : manifold->used_points()) {
            const float height = (point.xyz() + manifold->normal.xyz() * (point.w / 2)).Dot(up);
            range = {std::min(range.first, height), std::max(range.second, height)};
        }
        return range;
    }

    /// The face of its piece of ground that is turned most that way. A round piece has none.
    [[nodiscard]] JPH::Shape::SupportingFace face_towards(Vec3Arg up) const {
        const Quat rotation = manifold->rotation_b.rotation();
        JPH::Shape::SupportingFace face;
        ground->body->GetShape()->GetSupportingFace(manifold->part_b, rotation.Conjugated() * -up, Vec3::sOne(),
                                                    Mat44::sRotationTranslation(rotation, manifold->apart.xyz()), face);
        return face;
    }
};

/// The height along its normal of the face on which the body lies, if it does lie on one.
std::optional<float> level_of(const Footing& floor) {
    const Vec3 up = -floor.manifold->normal.xyz();
    const JPH::Shape::SupportingFace face = floor.face_towards(up);
    if (face.size() < 3) return std::nullopt;
    const Vec3 normal = (face[1] - face[0]).Cross(face[2] - face[0]).NormalizedOr(Vec3::sZero());
    if (normal == Vec3::sZero() || normal.Cross(up).LengthSq() > 1e-8F) return std::nullopt;
    return face[0].Dot(up);
}

void judge(const BodyRecord& body, std::span<const Footing> footings) {
    // m by which two pieces may differ in height and still be level.
    const float tolerance = std::min(0.002F, 0.02F * body.thickness);
    const float bevel = std::min(0.005F, 0.1F * body.thickness);
    for (const Footing& floor : footings) {
        if (!floor.manifold->pushes()) continue;
        const Vec3 up = -floor.manifold->normal.xyz();
        // A body that has just landed may be some way into the floor, and so into the side of the next piece.
        const float sunk = std::max(-floor.manifold->least_gap(), 0.0F);
        const float floor_height = floor.heights(up).second;
        std::optional<float> level;
        for (const Footing& other : footings) {
            if (!other.manifold->pushes() || (other.manifold->normal.xyz() + up).LengthSq() < same_normal) continue;
            // A lip that hangs over an edge meets the side well below the floor.
            const auto [lowest, highest_point] = other.heights(up);
            if (highest_point > floor_height + tolerance + sunk || lowest < floor_height - tolerance - 2 * sunk - bevel)
                continue;
            if (!level) level = level_of(floor);
            if (!level) break;
            const JPH::Shape::SupportingFace top = other.face_towards(up);
            if (top.size() < 3) continue;
            float highest = -FLT_MAX;
            for (const Vec3 corner : top) highest = std::max(highest, corner.Dot(up));
            // A piece that only slopes away from the plane may be what the body leans on next.
            const bool is_level =
                std::ranges::count_if(top, [&](Vec3Arg corner) { return corner.Dot(up) > *level - tolerance; }) >= 2;
            if (highest > *level + tolerance || !is_level) continue;
            other.manifold->set(Manifold::Ghost, true);
            other.manifold->forget_forces();
        }
    }
}

} // namespace

void SeamFilter::run(const BodyTable& bodies, std::span<Pair* const> touching, Crew& crew) {
    bool any_seam = false;
    grounds_.build(bodies, touching, [&](const Pair& pair) {
        const bool is_ground = pair.count > 1 || !bodies[pair.other_than(pair.first->a)].is_dynamic;
        any_seam |= is_ground;
        return is_ground;
    });
    if (!any_seam) return;
    crew.share(bodies.awake.size(), 512, [&](std::size_t begin, std::size_t end, std::size_t /*worker*/) {
        for (auto slot = static_cast<std::uint32_t>(begin); slot < end; ++slot) {
            const std::uint32_t index = bodies.awake[slot].index;
            JPH::StaticArray<Footing, most_patches> footings;
            grounds_.for_each_pair(slot, [&](std::uint32_t number) {
                const Pair& pair = *touching[number];
                if (pair.first->a != index) return;
                for (Manifold& manifold : pair.manifolds()) {
                    if (footings.size() < most_patches)
                        footings.push_back({&manifold, &bodies[pair.other_than(index)]});
                }
            });
            if (footings.size() > 1) judge(bodies[index], {footings.data(), footings.size()});
        }
    });
}

} // namespace sinew::substep
