#include "triangle_trees.hpp"

#include "shapes/shape_builder.hpp"
#include "triangle_ray.hpp"

#include <Jolt/AABBTree/NodeCodec/NodeCodecQuadTreeHalfFloat.h>
#include <Jolt/AABBTree/TriangleCodec/TriangleCodecIndexed8BitPackSOA4Flags.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollidePointResult.h>
#include <Jolt/Physics/Collision/SortReverseAndStore.h>

#include <bit>
#include <optional>
#include <span>

namespace sinew::geometry {

/// A height field's quadtree. Each node is the lowest, then the highest, heights of its four children, as 16 bits.
struct FieldTree {
    const JPH::uint16* nodes;
    JPH::Vec3 offset;
    JPH::Vec3 scale;
};

const JPH::uint8* tree_of(const JPH::MeshShape& mesh);
FieldTree tree_of(const JPH::HeightFieldShape& field);

/// The trees are private, and an explicit instantiation may name what is private.
template <auto Tree, auto Nodes, auto Offset, auto Scale>
struct TreeAccess {
    friend const JPH::uint8* tree_of(const JPH::MeshShape& mesh) { return (mesh.*Tree).data(); }
    friend FieldTree tree_of(const JPH::HeightFieldShape& field) {
        return {reinterpret_cast<const JPH::uint16*>(field.*Nodes), field.*Offset, field.*Scale};
    }
};
template struct TreeAccess<&JPH::MeshShape::mTree, &JPH::HeightFieldShape::mRangeBlocks,
                           &JPH::HeightFieldShape::mOffset, &JPH::HeightFieldShape::mScale>;

namespace {

using JPH::UVec4;
using JPH::Vec3;
using JPH::Vec4;
using NodeCodec = JPH::NodeCodecQuadTreeHalfFloat;
using TriangleCodec = JPH::TriangleCodecIndexed8BitPackSOA4Flags;

/// The bits that number a triangle within a leaf of a mesh's tree.
constexpr JPH::uint leaf_bits = 3;

/// Passes on the hits of one shape. One beside a triangle waits, and gives way to a true hit on a neighbour.
class HitReporter {
public:
    explicit HitReporter(JPH::CastRayCollector& collector) : collector_(collector) {}

    [[nodiscard]] float reach() const { return collector_.GetEarlyOutFraction(); }

    void add(TriangleHit found, const JPH::SubShapeIDCreator& id) {
        JPH::RayCastResult hit;
        hit.mFraction = found.fraction;
        hit.mSubShapeID2 = id.GetID();
        if (!found.beside) {
            nearest_true_ = std::min(nearest_true_, hit.mFraction);
            collector_.AddHit(hit);
        } else if (!beside_ || hit.mFraction < beside_->mFraction) {
            beside_ = hit;
        }
    }

    void finish(const TriangleRay& ray) {
        if (beside_ && beside_->mFraction < std::min(reach(), nearest_true_ - 8 * ray.blur())) {
            collector_.AddHit(*beside_);
        }
    }

private:
    JPH::CastRayCollector& collector_;
    float nearest_true_ = FLT_MAX;
    std::optional<JPH::RayCastResult> beside_;
};

/// A visitor for Jolt's tree decoder, which fixes the names of its methods. `reach` gives the fraction from which boxes
/// are skipped, and `visit` gets a triangle's corners and a function that makes its id.
template <class Reach, class Visit>
struct MeshWalk {
    // NOLINTBEGIN(readability-identifier-naming)
    [[nodiscard]] bool ShouldAbort() const { return reach() <= 0; }
    [[nodiscard]] bool ShouldVisitNode(int top) const { return entries[static_cast<std::size_t>(top)] < reach(); }

    JPH_INLINE int VisitNodes(Vec4 low_x, Vec4 low_y, Vec4 low_z, Vec4 high_x, Vec4 high_y, Vec4 high_z,
                              UVec4& children, int top) {
        return JPH::SortReverseAndStore(ray.enter({{low_x, low_y, low_z}, {high_x, high_y, high_z}}), reach(), children,
                                        &entries[static_cast<std::size_t>(top)]);
    }

    JPH_INLINE void VisitTriangles(const TriangleCodec::DecodingContext& decoder, const void* leaf, JPH::uint32 count,
                                   JPH::uint32 block) {
        std::array<Vec3, 3 << leaf_bits> corners;
        decoder.Unpack(leaf, count, corners.data());
        for (JPH::uint32 i = 0; i < count; ++i) {
            visit(&corners[std::size_t{3} * i], [&] { return id.PushID(block, block_bits).PushID(i, leaf_bits); });
        }
    }
    // NOLINTEND(readability-identifier-naming)

    const TriangleRay& ray;
    const JPH::SubShapeIDCreator& id;
    JPH::uint block_bits;
    Reach reach;
    Visit visit;
    std::span<float> entries;
};

const TriangleCodec::TriangleHeader* vertex_grid(const JPH::MeshShape& mesh) {
    return reinterpret_cast<const TriangleCodec::TriangleHeader*>(tree_of(mesh) + NodeCodec::HeaderSize);
}

TriangleRay prepare(const JPH::MeshShape& mesh, const JPH::RayCast& ray) {
    return {ray, mesh.GetLocalBounds(), Vec3(vertex_grid(mesh)->mScale)};
}

template <class Reach, class Visit>
void walk(const JPH::MeshShape& mesh, const TriangleRay& ray, const JPH::SubShapeIDCreator& id, Reach reach,
          Visit visit) {
    const JPH::uint8* tree = tree_of(mesh);
    const auto* nodes = reinterpret_cast<const NodeCodec::Header*>(tree);
    std::array<float, NodeCodec::StackSize> entries;
    MeshWalk<Reach, Visit> visitor{ray, id, nodes->mBlockIDBits, reach, visit, entries};
    NodeCodec::DecodingContext(nodes).WalkTree(tree, TriangleCodec::DecodingContext(vertex_grid(mesh)), visitor);
}

class FieldWalk {
public:
    FieldWalk(const JPH::HeightFieldShape& field, const JPH::RayCast& ray, const JPH::SubShapeIDCreator& id,
              JPH::CastRayCollector& collector)
        : field_(field), tree_(tree_of(field)), ray_(ray, field.GetLocalBounds(), Vec3::sZero()), id_(id),
          hits_(collector), samples_(field.GetSampleCount()),
          levels_(static_cast<JPH::uint>(std::bit_width(samples_ / field_block_size - 1))),
          rounding_(Vec4::sReplicate(height_rounding(field))) {}

    void run() {
        descend(0, 0, 0, 0, 0);
        hits_.finish(ray_);
    }

private:
    /// Visits the four quarters of a square, nearest first. Below the tree's last level they are single cells, which
    /// keep the heights of their block.
    void descend(JPH::uint level, JPH::uint x, JPH::uint z, float low, float high) {
        const UVec4 xs = UVec4::sReplicate(2 * x) + UVec4(0, 1, 0, 1);
        const UVec4 zs = UVec4::sReplicate(2 * z) + UVec4(0, 0, 1, 1);
        const auto cells = static_cast<float>(1U << (levels_ - level));
        const Vec4 first_x = xs.ToFloat() * cells;
        const Vec4 first_z = zs.ToFloat() * cells;
        UVec4 empty =
            Vec4::sGreaterOrEqual(Vec4::sMax(first_x, first_z), Vec4::sReplicate(static_cast<float>(samples_ - 1)));
        Vec4 lows = Vec4::sReplicate(low);
        Vec4 highs = Vec4::sReplicate(high);
        if (level < levels_) {
            const UVec4 node = node_at(level, x, z);
            lows = node.Expand4Uint16Lo().ToFloat();
            highs = node.Expand4Uint16Hi().ToFloat();
            empty = UVec4::sOr(empty, Vec4::sGreater(lows, highs));
            lows = tree_.offset.SplatY() + tree_.scale.SplatY() * lows - rounding_;
            highs = tree_.offset.SplatY() + tree_.scale.SplatY() * highs + rounding_;
        }
        const Vec4 step_x = tree_.scale.SplatX();
        const Vec4 step_z = tree_.scale.SplatZ();
        const Vec4 size = Vec4::sReplicate(cells);
        Vec4 entries = ray_.enter({{first_x * step_x, lows, first_z * step_z},
                                   {(first_x + size) * step_x, highs, (first_z + size) * step_z}});
        entries = Vec4::sSelect(entries, Vec4::sReplicate(FLT_MAX), empty);
        UVec4 order(0, 1, 2, 3);
        Vec4::sSort4(entries, order);
        for (JPH::uint rank = 0; rank < 4 && entries[rank] < hits_.reach(); ++rank) {
            const JPH::uint i = order[rank];
            if (level < levels_) {
                descend(level + 1, xs[i], zs[i], lows[i], highs[i]);
            } else {
                visit_cell(xs[i], zs[i]);
            }
        }
    }

    /// Levels follow each other, row by row. Only the last is no wider than the field.
    [[nodiscard]] UVec4 node_at(JPH::uint level, JPH::uint x, JPH::uint z) const {
        const std::size_t above = 0x55555555U & ((1U << 2 * level) - 1);
        const std::size_t width = std::min(1U << level, (samples_ / field_block_size + 1) / 2);
        return UVec4::sLoadInt4(reinterpret_cast<const JPH::uint32*>(tree_.nodes + 8 * (above + width * z + x)));
    }

    void visit_cell(JPH::uint x, JPH::uint z) {
        const Vec3 first = field_.GetPosition(x, z);
        const Vec3 last = field_.GetPosition(x + 1, z + 1);
        for (JPH::uint half = 0; half < 2; ++half) {
            const Vec3 side = field_.GetPosition(x + half, z + 1 - half);
            const TriangleHit hit = half == 0 ? ray_.hit(first, side, last) : ray_.hit(first, last, side);
            if (hit.fraction >= hits_.reach() || field_.IsNoCollision(x, z) || field_.IsNoCollision(x + 1, z + 1) ||
                field_.IsNoCollision(x + half, z + 1 - half)) {
                continue;
            }
            hits_.add(hit, id_.PushID((x + z * samples_) * 2 + half, field_.GetSubShapeIDBitsRecursive()));
        }
    }

    const JPH::HeightFieldShape& field_;
    FieldTree tree_;
    TriangleRay ray_;
    const JPH::SubShapeIDCreator& id_;
    HitReporter hits_;
    JPH::uint samples_;
    JPH::uint levels_;
    Vec4 rounding_;
};

} // namespace

void cast_ray_at(const JPH::MeshShape& mesh, const JPH::RayCast& ray, const JPH::SubShapeIDCreator& id,
                 JPH::CastRayCollector& collector) {
    const TriangleRay prepared = prepare(mesh, ray);
    HitReporter hits(collector);
    const auto reach = [&] { return hits.reach(); };
    walk(mesh, prepared, id, reach, [&](const Vec3* corners, const auto& make_id) {
        const TriangleHit hit = prepared.hit(corners[0], corners[1], corners[2]);
        if (hit.fraction < reach()) hits.add(hit, make_id());
    });
    hits.finish(prepared);
}

void cast_ray_at(const JPH::HeightFieldShape& field, const JPH::RayCast& ray, const JPH::SubShapeIDCreator& id,
                 JPH::CastRayCollector& collector) {
    FieldWalk(field, ray, id, collector).run();
}

void collide_point_with(const JPH::MeshShape& mesh, JPH::Vec3Arg point, const JPH::SubShapeIDCreator& id,
                        JPH::CollidePointCollector& collector) {
    if (!mesh.GetLocalBounds().Contains(point)) return;
    // Askew, so that points on a level's grid do not look along its seams, where Jolt drops triangles with no area.
    const TriangleRay way_out = prepare(mesh, {point, Vec3(0.1373F, 1, 0.2917F)});
    int winding = 0;
    JPH::SubShapeID way_through;
    walk(
        mesh, way_out, id, [] { return FLT_MAX; },
        [&](const Vec3* corners, const auto& make_id) {
            const int crossing = way_out.crossing(corners[0], corners[1], corners[2]);
            winding += crossing;
            if (crossing != 0) way_through = make_id().GetID();
        });
    if (winding != 0) collector.AddHit({{}, way_through});
}

} // namespace sinew::geometry
