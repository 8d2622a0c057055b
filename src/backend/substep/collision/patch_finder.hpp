#pragma once

#include "bodies/body_record.hpp"
#include "primitives.hpp"

#include <Jolt/Physics/Collision/CollideShape.h>

#include <vector>

// All the patches of two bodies of any shape.

namespace sinew::substep {

inline constexpr std::size_t most_patches = 32;

struct OneWayTest;

/// One for each thread, as it keeps its working memory.
class PatchFinder {
public:
    /// Valid until the next call. Pieces that lie in one plane and share a material make one patch.
    /// Shapes that may be curved are met as they will have turned in `lead` seconds, but gaps are those of now.
    std::span<const Patch> find(const BodyRecord& a, const BodyRecord& b, float margin, float lead,
                                const OneWayTest* one_way);

private:
    struct Placed {
        Placed(const BodyRecord& body, Vec3Arg center, float lead);

        Vec3 turn = Vec3::sZero(); ///< Rad, by which it is ahead of the body.
        Quat rotation;
        Mat44 place;
    };
    struct Leaf {
        Primitive primitive;
        Vec3 scale;
        JPH::AABox bounds;
        JPH::SubShapeIDCreator id;
    };

    /// The points of one patch, before four are chosen.
    struct Cluster {
        Patch patch;
        Vec3 deepest_normal;
        float least_gap;
        std::uint32_t count;
        bool is_false;
        std::array<Quad, 32> points;
    };

    class HitCollector;

    static void collect_leaves(const BodyRecord& body, const Placed& placed, const JPH::AABox& region,
                               std::vector<Leaf>& leaves);
    void collide_leaves(const Placed& a, const Placed& b);
    void drop_opposed_clusters();
    void add_hit(const JPH::CollideShapeResult& hit);
    void add(Vec3Arg normal, std::span<const Quad> points, JPH::SubShapeID part_a, JPH::SubShapeID part_b);
    [[nodiscard]] JPH::CollideShapeSettings settings() const;

    const BodyRecord* a_ = nullptr;
    const BodyRecord* b_ = nullptr;
    const OneWayTest* one_way_ = nullptr;
    float margin_ = 0;
    std::array<Patch, most_patches> patches_;
    std::vector<Cluster> clusters_;
    std::vector<Leaf> leaves_a_;
    std::vector<Leaf> leaves_b_;
};

} // namespace sinew::substep
