#pragma once

#include "collision/contact_rules.hpp"
#include "upright.hpp"

// Which of a character's hits on a one-way body count. The rule needs no memory of earlier ticks: a hit is solid if it
// is on the solid side, the capsule is no deeper behind it than it could be at rest, and it is not flying away from it.

namespace sinew::geometry {

/// One search of a one-way body.
class OneWayGate {
public:
    /// `center` is that of the capsule where the search starts, from the base of the hits' points. `flight` is the mean
    /// velocity that this tick would give a character in the air, if nothing were in its way.
    OneWayGate(const Collider& body, const backend::Character& character, const Upright& up,
               const std::optional<glm::vec3>& flight, JPH::Vec3Arg center, float dt)
        : body_(body), character_(character), up_(up), flight_(flight), center_(center), dt_(dt) {}

    [[nodiscard]] bool holds(const JPH::CollideShapeResult& hit) const {
        const JPH::Vec3 normal = -hit.mPenetrationAxis.NormalizedOr(JPH::Vec3::sZero());
        if (body_.one_way().Dot(normal) < one_way_cosine) return false;
        const float rise = body_.body->GetLinearVelocity().Dot(normal);
        if (flight_ && to_jolt(*flight_).Dot(normal) - rise > passing_speed) return false;
        // By the plane of the hit, since a cast meets the triangles around one that it is already in at no depth.
        const float reach =
            character_.radius + (character_.height / 2 - character_.radius) * std::abs(up_.height(normal));
        const float depth = (hit.mContactPointOn2 - center_).Dot(normal) + reach;
        return depth <= character_skin + std::max(rise, 0.0F) * dt_;
    }

private:
    const Collider& body_;
    const backend::Character& character_;
    const Upright& up_;
    std::optional<glm::vec3> flight_;
    JPH::Vec3 center_;
    float dt_;
};

/// Passes on the hits that the gate holds.
template <class Collector>
class SolidHits final : public Collector {
public:
    SolidHits(const OneWayGate& gate, Collector& next) : gate_(gate), next_(next) {
        this->ResetEarlyOutFraction(next.GetEarlyOutFraction());
    }

    void AddHit(const Collector::ResultType& hit) override {
        if (!gate_.holds(hit)) return;
        next_.SetContext(this->GetContext());
        next_.AddHit(hit);
        this->UpdateEarlyOutFraction(next_.GetEarlyOutFraction());
    }

private:
    const OneWayGate& gate_;
    Collector& next_;
};

} // namespace sinew::geometry
