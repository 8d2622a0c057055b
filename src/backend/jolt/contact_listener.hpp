#pragma once

#include "body_record.hpp"
#include "step_buffer.hpp"

#include <sinew/backend.hpp>

#include <Jolt/Physics/Collision/ContactListener.h>

#include <atomic>

namespace sinew::jolt {

/// Gives each contact its friction and restitution, applies collision filters, and notes what begins and ends.
class ContactListener final : public JPH::ContactListener {
public:
    explicit ContactListener(const BodyTable& bodies, const backend::Config& config)
        : bodies_(bodies), config_(config) {}

    JPH::ValidateResult OnContactValidate(const JPH::Body& a, const JPH::Body& b, JPH::RVec3Arg base,
                                          const JPH::CollideShapeResult& hit) override;
    void OnContactAdded(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
                        JPH::ContactSettings& settings) override;
    void OnContactPersisted(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
                            JPH::ContactSettings& settings) override;
    void OnContactRemoved(const JPH::SubShapeIDPair& pair) override;

    float sub_step = 0; ///< Seconds.
    StepBuffer<backend::FoundContact> found;
    StepBuffer<backend::BodyPair> lost;
    std::atomic<std::int64_t> manifold_count = 0;

private:
    void respond(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
                 JPH::ContactSettings& settings, bool is_new);
    [[nodiscard]] bool is_sliding(const JPH::Body& a, const JPH::Body& b, JPH::RVec3Arg point,
                                  JPH::Vec3Arg normal) const;
    [[nodiscard]] JPH::Vec3 velocity_before_forces(const JPH::Body& body, JPH::RVec3Arg point) const;
    [[nodiscard]] JPH::Vec3 steering(const JPH::Body& body, JPH::RVec3Arg point) const;

    const BodyTable& bodies_;
    const backend::Config& config_;
};

} // namespace sinew::jolt
