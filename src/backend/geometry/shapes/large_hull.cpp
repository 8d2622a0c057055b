#include "large_hull.hpp"

#include "affine_convex.hpp"
#include "convert.hpp"
#include "polytope.hpp"

#include <Jolt/Physics/Body/MassProperties.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollidePointResult.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/ConvexShape.h>
#include <Jolt/Physics/Collision/Shape/ScaleHelpers.h>
#include <Jolt/Physics/Collision/TransformedShape.h>

#include <glm/geometric.hpp>

#include <algorithm>

namespace sinew::geometry {
namespace {

using JPH::Vec3;
using JPH::Vec3Arg;

Vec3 narrowed(glm::dvec3 v) {
    return to_jolt(glm::vec3(v));
}

class PolytopeSupport final : public JPH::ConvexShape::Support {
public:
    PolytopeSupport(const Polytope& polytope, Vec3Arg scale) : polytope_(polytope), scale_(scale) {}

    [[nodiscard]] Vec3 GetSupport(Vec3Arg direction) const override {
        return scale_ * narrowed(polytope_.support(to_glm(scale_ * direction)));
    }
    [[nodiscard]] float GetConvexRadius() const override { return 0; }

private:
    const Polytope& polytope_;
    Vec3 scale_;
};

/// Jolt takes a face's plane from its first three corners, so those should be far from one line.
void start_at_widest_turn(JPH::Shape::SupportingFace& face) {
    JPH::uint best = 0;
    float widest = 0;
    for (JPH::uint i = 0; i < face.size(); ++i) {
        const float area =
            (face[(i + 1) % face.size()] - face[i]).Cross(face[(i + 2) % face.size()] - face[i]).Length();
        if (area <= widest) continue;
        widest = area;
        best = i;
    }
    std::rotate(face.begin(), face.begin() + best, face.end());
}

class LargeHull final : public JPH::ConvexShape {
public:
    explicit LargeHull(const ShapeData& hull)
        : ConvexShape(JPH::EShapeSubType::UserConvex7),
          polytope_(hull.triangles, HullGrid(std::get<ConvexHull>(hull.geometry).points)) {
        for (const Vec3 axis : {Vec3::sAxisX(), Vec3::sAxisY(), Vec3::sAxisZ()}) {
            bounds_.Encapsulate(narrowed(polytope_.support(to_glm(axis))));
            bounds_.Encapsulate(narrowed(polytope_.support(to_glm(-axis))));
        }
    }

    [[nodiscard]] Vec3 GetCenterOfMass() const override { return narrowed(polytope_.centroid()); }
    [[nodiscard]] JPH::AABox GetLocalBounds() const override { return bounds_; }
    [[nodiscard]] Stats GetStats() const override { return {sizeof *this, 0}; }
    [[nodiscard]] float GetInnerRadius() const override { return static_cast<float>(polytope_.inner_radius()); }
    [[nodiscard]] float GetVolume() const override { return static_cast<float>(polytope_.volume()); }
    [[nodiscard]] JPH::MassProperties GetMassProperties() const override { return rough_mass(*this); }

    const Support* GetSupportFunction(ESupportMode /*mode*/, SupportBuffer& buffer, Vec3Arg scale) const override {
        return ::new (&buffer) PolytopeSupport(polytope_, scale);
    }

    void GetSupportingFace(const JPH::SubShapeID& /*id*/, Vec3Arg direction, Vec3Arg scale, JPH::Mat44Arg transform,
                           SupportingFace& face) const override {
        const Polytope::Outline side = polytope_.side_towards(to_glm(-direction * scale));
        for (std::size_t i = 0; i < side.size; ++i) face.push_back(transform * (scale * narrowed(side.corners[i])));
        if (JPH::ScaleHelpers::IsInsideOut(scale)) std::reverse(face.begin(), face.end());
        start_at_widest_turn(face);
    }

    [[nodiscard]] Vec3 GetSurfaceNormal(const JPH::SubShapeID& /*id*/, Vec3Arg point) const override {
        return narrowed(glm::normalize(polytope_.plane_towards(to_glm(point))));
    }

    using ConvexShape::CastRay;
    bool CastRay(const JPH::RayCast& ray, const JPH::SubShapeIDCreator& id, JPH::RayCastResult& hit) const override {
        const std::optional<double> entry = polytope_.enter(to_glm(ray.mOrigin), to_glm(ray.mDirection), hit.mFraction);
        if (!entry || static_cast<float>(*entry) >= hit.mFraction) return false;
        hit.mFraction = static_cast<float>(*entry);
        hit.mSubShapeID2 = id.GetID();
        return true;
    }

    void CollidePoint(Vec3Arg point, const JPH::SubShapeIDCreator& id, JPH::CollidePointCollector& collector,
                      const JPH::ShapeFilter& filter) const override {
        if (filter.ShouldCollide(this, id.GetID()) && polytope_.enter(to_glm(point), glm::dvec3(0), 1)) {
            collector.AddHit({JPH::TransformedShape::sGetBodyID(collector.GetContext()), id.GetID()});
        }
    }

    /// Sinew makes no soft bodies.
    void CollideSoftBodyVertices(JPH::Mat44Arg /*transform*/, Vec3Arg /*scale*/,
                                 const JPH::CollideSoftBodyVertexIterator& /*vertices*/, JPH::uint /*count*/,
                                 int /*shape_index*/) const override {}

#ifdef JPH_DEBUG_RENDERER
    void Draw(JPH::DebugRenderer* renderer, JPH::RMat44Arg transform, Vec3Arg scale, JPH::ColorArg color,
              bool /*material_colors*/, bool /*wireframe*/) const override {
        DrawGetSupportFunction(renderer, transform, scale, color, false);
    }
#endif

private:
    Polytope polytope_;
    JPH::AABox bounds_;
};

} // namespace

ShapeRef make_large_hull(const ShapeData& hull) {
    return new LargeHull(hull);
}

} // namespace sinew::geometry
