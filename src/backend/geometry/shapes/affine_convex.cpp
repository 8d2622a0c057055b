#include "affine_convex.hpp"

#include <Jolt/Physics/Body/MassProperties.h>
#include <Jolt/Physics/Collision/RayCast.h>

#include <algorithm>

namespace sinew::geometry {
namespace {

using JPH::Mat44;
using JPH::Vec3;
using JPH::Vec3Arg;

/// The inner support includes its convex radius, since a rounding does not stay round under the map.
class MappedSupport final : public JPH::ConvexShape::Support {
public:
    MappedSupport(const Support& inner, JPH::Mat44Arg linear) : inner_(inner), linear_(linear) {}

    [[nodiscard]] Vec3 GetSupport(Vec3Arg direction) const override {
        return linear_.Multiply3x3(inner_.GetSupport(linear_.Multiply3x3Transposed(direction)));
    }
    [[nodiscard]] float GetConvexRadius() const override { return 0; }

private:
    const Support& inner_;
    Mat44 linear_;
};

class AffineConvex final : public JPH::ConvexShape {
public:
    AffineConvex(const ConvexShape* inner, JPH::Mat44Arg linear)
        : ConvexShape(JPH::EShapeSubType::UserConvex8), inner_(inner), linear_(linear), inverse_(linear.Inversed3x3()),
          support_(inner->GetSupportFunction(ESupportMode::IncludeConvexRadius, support_buffer_, Vec3::sOne())) {
        const MappedSupport support(*support_, linear_);
        for (const Vec3 axis : {Vec3::sAxisX(), Vec3::sAxisY(), Vec3::sAxisZ()}) {
            bounds_.Encapsulate(support.GetSupport(axis));
            bounds_.Encapsulate(support.GetSupport(-axis));
        }
    }

    [[nodiscard]] Vec3 GetCenterOfMass() const override { return linear_.Multiply3x3(inner_->GetCenterOfMass()); }
    [[nodiscard]] JPH::AABox GetLocalBounds() const override { return bounds_; }
    [[nodiscard]] Stats GetStats() const override { return {sizeof *this, 0}; }

    [[nodiscard]] float GetInnerRadius() const override {
        // The inverse's Frobenius norm is at least its largest stretch.
        const float squares =
            inverse_.GetAxisX().LengthSq() + inverse_.GetAxisY().LengthSq() + inverse_.GetAxisZ().LengthSq();
        return inner_->GetInnerRadius() / std::sqrt(squares);
    }

    [[nodiscard]] float GetVolume() const override {
        return inner_->GetVolume() * std::abs(linear_.GetDeterminant3x3());
    }

    [[nodiscard]] JPH::MassProperties GetMassProperties() const override { return rough_mass(*this); }

    const Support* GetSupportFunction(ESupportMode /*mode*/, SupportBuffer& buffer, Vec3Arg scale) const override {
        return ::new (&buffer) MappedSupport(*support_, linear_.PostScaled(scale));
    }

    void GetSupportingFace(const JPH::SubShapeID& id, Vec3Arg direction, Vec3Arg scale, JPH::Mat44Arg transform,
                           SupportingFace& face) const override {
        const Mat44 linear = linear_.PostScaled(scale);
        inner_->GetSupportingFace(id, linear.Multiply3x3Transposed(direction), Vec3::sOne(), Mat44::sIdentity(), face);
        for (Vec3& vertex : face) vertex = transform * linear.Multiply3x3(vertex);
        if (linear.GetDeterminant3x3() < 0) std::reverse(face.begin(), face.end());
    }

    // Normals map by the inverse transpose.
    [[nodiscard]] Vec3 GetSurfaceNormal(const JPH::SubShapeID& id, Vec3Arg point) const override {
        return inverse_.Multiply3x3Transposed(inner_->GetSurfaceNormal(id, inverse_.Multiply3x3(point))).Normalized();
    }

    using ConvexShape::CastRay;
    // A linear map keeps the fraction along a ray, so the inner hit serves as it is.
    bool CastRay(const JPH::RayCast& ray, const JPH::SubShapeIDCreator& id, JPH::RayCastResult& hit) const override {
        return inner_->CastRay({inverse_.Multiply3x3(ray.mOrigin), inverse_.Multiply3x3(ray.mDirection)}, id, hit);
    }

    void CollidePoint(Vec3Arg point, const JPH::SubShapeIDCreator& id, JPH::CollidePointCollector& collector,
                      const JPH::ShapeFilter& filter) const override {
        inner_->CollidePoint(inverse_.Multiply3x3(point), id, collector, filter);
    }

    /// Sinew makes no soft bodies.
    void CollideSoftBodyVertices(JPH::Mat44Arg /*transform*/, Vec3Arg /*scale*/,
                                 const JPH::CollideSoftBodyVertexIterator& /*vertices*/, JPH::uint /*count*/,
                                 int /*shape_index*/) const override {}

#ifdef JPH_DEBUG_RENDERER
    void Draw(JPH::DebugRenderer* renderer, JPH::RMat44Arg transform, Vec3Arg scale, JPH::ColorArg color,
              bool material_colors, bool wireframe) const override {
        inner_->Draw(renderer, transform * linear_.PostScaled(scale), Vec3::sOne(), color, material_colors, wireframe);
    }
#endif

private:
    JPH::RefConst<ConvexShape> inner_;
    Mat44 linear_;
    Mat44 inverse_;
    JPH::AABox bounds_;
    SupportBuffer support_buffer_{};
    const Support* support_;
};

} // namespace

JPH::MassProperties rough_mass(const JPH::ConvexShape& shape) {
    JPH::MassProperties mass;
    mass.SetMassAndInertiaOfSolidBox(shape.GetLocalBounds().GetSize(), shape.GetDensity());
    mass.ScaleToMass(shape.GetVolume() * shape.GetDensity());
    return mass;
}

JPH::RefConst<JPH::Shape> make_affine_convex(const JPH::ConvexShape* inner, JPH::Mat44Arg linear) {
    return new AffineConvex(inner, linear);
}

} // namespace sinew::geometry
