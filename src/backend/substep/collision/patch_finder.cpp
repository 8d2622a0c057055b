#include "patch_finder.hpp"

#include "collision/mesh_collision.hpp"
#include "special_contacts.hpp"

#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/ManifoldBetweenTwoFaces.h>
#include <Jolt/Physics/Collision/TransformedShape.h>

#include <algorithm>

namespace sinew::substep {
namespace {

/// The cosine of 2 degrees, within which the normals of two pieces count as one.
constexpr float same_plane = 0.9994F;

/// m. Two surfaces with no thickness cannot tell which side the other came from, so they never quite meet.
constexpr float sheet_skin = 0.002F;

/// m. By more than this, the deepest point of two shapes is not one of those where their faces meet.
constexpr float missed_corner = 0.002F;

/// Jolt's search for a compound's leaves fails on the endless bounds of a half-space among them.
bool has_plain_leaves(const BodyRecord& body) {
    return !body.shape->has_triangles && (body.kind != PrimitiveKind::Other || body.reach < 3e4F);
}

bool is_solid(const OneWayTest* one_way, Vec3Arg normal, std::span<const Quad> points) {
    if (one_way == nullptr) return true;
    const Quad& deepest = *std::ranges::min_element(points, {}, &Quad::w);
    return one_way->holds(normal, deepest.xyz(), deepest.w);
}

} // namespace

class PatchFinder::HitCollector final : public JPH::CollideShapeCollector {
public:
    explicit HitCollector(PatchFinder& finder) : finder_(finder) {}
    void AddHit(const JPH::CollideShapeResult& hit) override { finder_.add_hit(hit); }

private:
    PatchFinder& finder_;
};

/// The point at which an egg touches moves as it rocks. Held for a step where it was at the start, it would lag, and
/// rock the egg ever harder.
PatchFinder::Placed::Placed(const BodyRecord& body, Vec3Arg center, float lead) : rotation(body.body->GetRotation()) {
    // Rad. Gaps are brought back to first order.
    constexpr float largest_turn = 0.03F;
    if (body.kind == PrimitiveKind::Other && !body.shape->has_triangles && body.is_dynamic &&
        body.body->GetAngularVelocity() != Vec3::sZero()) {
        turn = body.body->GetAngularVelocity() * lead;
        turn *= largest_turn / std::max(turn.Length(), largest_turn);
        rotation = (Quat(Vec4(turn / 2, 1)) * rotation).Normalized();
    }
    place = Mat44::sRotationTranslation(rotation, center);
}

std::span<const Patch> PatchFinder::find(const BodyRecord& a, const BodyRecord& b, float margin, float lead,
                                         const OneWayTest* one_way) {
    const Vec3 apart(b.body->GetCenterOfMassPosition() - a.body->GetCenterOfMassPosition());
    const Placed placed_a(a, Vec3::sZero(), lead);
    const Placed placed_b(b, apart, lead);
    if (a.kind != PrimitiveKind::Other && b.kind != PrimitiveKind::Other) {
        Patch& patch = patches_[0];
        patch.part_a = patch.part_b = {};
        const bool near = collide_primitives({a.kind, a.body->GetShape(), placed_a.place},
                                             {b.kind, b.body->GetShape(), placed_b.place}, margin, patch) &&
                          filters_allow(a, {}, b, {}) &&
                          is_solid(one_way, patch.normal, std::span(patch.points).first(patch.count));
        return std::span(patches_).first(near ? 1 : 0);
    }

    a_ = &a;
    b_ = &b;
    one_way_ = one_way;
    margin_ = margin;
    clusters_.clear();
    if (!has_plain_leaves(a) || !has_plain_leaves(b)) {
        HitCollector collector(*this);
        JPH::CollideShapeSettings chosen = settings();
        collide_bodies(*a.body, *b.body, placed_a.place, placed_b.place, chosen, collector, {});
    } else {
        collide_leaves(placed_a, placed_b);
    }
    if (b.shape->has_triangles && clusters_.size() > 1) drop_opposed_clusters();
    for (std::size_t i = 0; i < clusters_.size(); ++i) {
        const Cluster& cluster = clusters_[i];
        patches_[i] = cluster.patch;
        patches_[i].normal = cluster.deepest_normal;
        patches_[i].choose_from(std::span(cluster.points).first(cluster.count));
        for (Quad& point : std::span(patches_[i].points).first(patches_[i].count)) {
            const Vec3 parting = placed_b.turn.Cross(point.xyz() - apart) - placed_a.turn.Cross(point.xyz());
            point.w -= parting.Dot(cluster.deepest_normal);
        }
    }
    return std::span(patches_).first(clusters_.size());
}

/// Triangles have no thickness, so some meet a body from both sides at once. Of two sheets, the far sides would push
/// them through each other. A solid body that lies across an edge may be pushed both ways along the ground.
void PatchFinder::drop_opposed_clusters() {
    const auto height_of_b = [](const Cluster& cluster, Vec3Arg up) {
        return (cluster.points[0].xyz() + cluster.patch.normal * (cluster.points[0].w / 2)).Dot(up);
    };
    for (Cluster& cluster : clusters_) {
        const Vec3 normal = cluster.patch.normal;
        cluster.is_false = std::ranges::any_of(clusters_, [&](const Cluster& other) {
            if (other.patch.normal.Dot(normal) > -same_plane) return false;
            if (a_->is_sheet) return other.least_gap > cluster.least_gap;
            return other.patch.part_a == cluster.patch.part_a && std::max(other.least_gap, cluster.least_gap) < 0 &&
                   std::abs(height_of_b(other, normal) - height_of_b(cluster, normal)) < sheet_skin;
        });
    }
    std::erase_if(clusters_, [](const Cluster& cluster) { return cluster.is_false; });
}

JPH::CollideShapeSettings PatchFinder::settings() const {
    JPH::CollideShapeSettings chosen;
    chosen.mCollectFacesMode = JPH::ECollectFacesMode::CollectFaces;
    chosen.mMaxSeparationDistance = margin_;
    chosen.mActiveEdgeMovementDirection = a_->body->GetLinearVelocity() - b_->body->GetLinearVelocity();
    return chosen;
}

void PatchFinder::collect_leaves(const BodyRecord& body, const Placed& placed, const JPH::AABox& region,
                                 std::vector<Leaf>& leaves) {
    struct Collector final : JPH::TransformedShapeCollector {
        explicit Collector(std::vector<Leaf>& list) : found(list) {}

        void AddHit(const JPH::TransformedShape& piece) override {
            const Vec3 scale = piece.GetShapeScale();
            const Mat44 there = Mat44::sRotationTranslation(piece.mShapeRotation, Vec3(piece.mShapePositionCOM));
            const PrimitiveKind kind = scale == Vec3::sOne() ? primitive_kind(*piece.mShape) : PrimitiveKind::Other;
            found.push_back({{kind, piece.mShape, there},
                             scale,
                             piece.mShape->GetWorldSpaceBounds(there, scale),
                             piece.mSubShapeIDCreator});
        }

        std::vector<Leaf>& found;
    } collector(leaves);
    leaves.clear();
    const JPH::Shape* shape = body.body->GetShape();
    if (shape->GetType() == JPH::EShapeType::Convex || body.kind != PrimitiveKind::Other) {
        return leaves.push_back({{body.kind, shape, placed.place}, Vec3::sOne(), region, {}});
    }
    shape->CollectTransformedShapes(region, placed.place.GetTranslation(), placed.rotation, Vec3::sOne(), {}, collector,
                                    {});
}

void PatchFinder::collide_leaves(const Placed& placed_a, const Placed& placed_b) {
    const Vec3 reach = Vec3::sReplicate(margin_);
    const auto bounds = [&](const BodyRecord& record, const Mat44& place) {
        JPH::AABox box = record.body->GetShape()->GetWorldSpaceBounds(place, Vec3::sOne());
        box.ExpandBy(reach);
        return box;
    };
    const JPH::AABox region = bounds(*a_, placed_a.place).Intersect(bounds(*b_, placed_b.place));
    if (!region.IsValid()) return;
    collect_leaves(*a_, placed_a, region, leaves_a_);
    collect_leaves(*b_, placed_b, region, leaves_b_);
    HitCollector collector(*this);
    for (Leaf& a : leaves_a_) {
        a.bounds.ExpandBy(reach);
        for (const Leaf& b : leaves_b_) {
            if (!a.bounds.Overlaps(b.bounds)) continue;
            if (a.primitive.kind == PrimitiveKind::Other || b.primitive.kind == PrimitiveKind::Other) {
                JPH::CollisionDispatch::sCollideShapeVsShape(a.primitive.shape, b.primitive.shape, a.scale, b.scale,
                                                             a.primitive.place, b.primitive.place, a.id, b.id,
                                                             settings(), collector);
            } else if (Patch patch; collide_primitives(a.primitive, b.primitive, margin_, patch)) {
                add(patch.normal, std::span(patch.points).first(patch.count), a.id.GetID(), b.id.GetID());
            }
        }
    }
}

void PatchFinder::add_hit(const JPH::CollideShapeResult& hit) {
    const Vec3 normal = hit.mPenetrationAxis.NormalizedOr(-Vec3::sAxisY());
    JPH::ContactPoints on_a;
    JPH::ContactPoints on_b;
    JPH::ManifoldBetweenTwoFaces(hit.mContactPointOn1, hit.mContactPointOn2, normal, margin_, hit.mShape1Face,
                                 hit.mShape2Face, on_a,
                                 on_b JPH_IF_DEBUG_RENDERER(, a_->body->GetCenterOfMassPosition()));
    const float skin = a_->is_sheet && b_->shape->has_triangles ? sheet_skin : 0;
    JPH::StaticArray<Quad, JPH::ContactPoints::Capacity> points;
    for (JPH::uint i = 0; i < on_a.size(); ++i) {
        // Clipping faces against a normal that is not theirs can make a point far deeper than the shapes are.
        const float gap = std::max((on_b[i] - on_a[i]).Dot(normal), -hit.mPenetrationDepth - 0.001F);
        // A ball's contact is in line with its centre, whatever error the general routines leave.
        const Vec3 point = a_->kind == PrimitiveKind::Sphere ? normal * on_a[i].Length() : on_a[i];
        points.push_back(Quad(point + normal * (gap / 2), gap - skin));
    }
    // A hull's face is chosen by its normal alone, and need not have the corner that is deepest.
    const float least_gap = -hit.mPenetrationDepth;
    const auto is_shallower = [&](const Quad& point) { return point.w > least_gap + missed_corner; };
    if (!a_->shape->has_triangles && !b_->shape->has_triangles && points.size() < points.capacity() &&
        std::ranges::all_of(points, is_shallower)) {
        points.push_back(Quad(hit.mContactPointOn1 + normal * (least_gap / 2), least_gap));
    }
    add(normal, {points.data(), points.size()}, hit.mSubShapeID1, hit.mSubShapeID2);
}

void PatchFinder::add(Vec3Arg normal, std::span<const Quad> points, JPH::SubShapeID part_a, JPH::SubShapeID part_b) {
    if (points.empty() || !filters_allow(*a_, part_a, *b_, part_b) || !is_solid(one_way_, normal, points)) return;
    const float gap = std::ranges::min(points, {}, &Quad::w).w;
    // Four points are chosen for their spread, so a piece that stands clear must not crowd out one that bears weight.
    const auto is_as_near = [&](const Cluster& other) {
        if (other.patch.part_a == part_a && b_->shape->has_triangles) return true;
        const float tolerance =
            std::min(0.001F, 0.01F * a_->thickness) + std::max(std::min(gap, other.least_gap), 0.0F);
        return a_->kind == PrimitiveKind::Sphere || std::abs(gap - other.least_gap) <= tolerance;
    };
    auto cluster = std::ranges::find_if(clusters_, [&](const Cluster& other) {
        return other.patch.normal.Dot(normal) > same_plane && is_as_near(other) &&
               (a_->shape->one_material || a_->surface(other.patch.part_a) == a_->surface(part_a)) &&
               (b_->shape->one_material || b_->surface(other.patch.part_b) == b_->surface(part_b));
    });
    if (cluster == clusters_.end()) {
        // With no room left, the shallowest gives way.
        cluster = clusters_.size() < most_patches ? clusters_.emplace(clusters_.end())
                                                  : std::ranges::max_element(clusters_, {}, &Cluster::least_gap);
        if (cluster->count > 0 && cluster->least_gap <= gap) return;
        cluster->patch.normal = normal;
        cluster->least_gap = FLT_MAX;
        cluster->count = 0;
    }
    // The deepest piece names the patch, and gives it its normal: the others may be seams that it only comes near.
    if (gap < cluster->least_gap) {
        cluster->least_gap = gap;
        cluster->deepest_normal = normal;
        cluster->patch.part_a = part_a;
        cluster->patch.part_b = part_b;
        if (a_->kind == PrimitiveKind::Sphere) cluster->count = 0;
    } else if (a_->kind == PrimitiveKind::Sphere) {
        return;
    }
    for (const Quad& point : points) {
        if (cluster->count == cluster->points.size()) {
            cluster->patch.choose_from(cluster->points);
            std::ranges::copy(cluster->patch.points, cluster->points.begin());
            cluster->count = cluster->patch.count;
        }
        cluster->points[cluster->count++] = point;
    }
}

} // namespace sinew::substep
