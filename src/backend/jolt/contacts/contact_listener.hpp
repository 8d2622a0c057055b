#pragma once

#include "bodies/body_record.hpp"
#include "stepping/step_buffer.hpp"

#include <sinew/backend.hpp>

#include <Jolt/Physics/Collision/ContactListener.h>

#include <mutex>

// What runs for each contact in a step, on Jolt's threads. It is the hottest code of this module.

namespace sinew::jolt {

/// Gives each contact its friction and restitution, applies collision filters, and notes what begins and ends.
class ContactListener final : public JPH::ContactListener {
public:
    explicit ContactListener(const BodyTable& bodies, const backend::Config& config)
        : bodies_(bodies), config_(config) {}

    void begin_step(float collision_step_seconds);

    JPH::ValidateResult OnContactValidate(const JPH::Body& a, const JPH::Body& b, JPH::RVec3Arg base,
                                          const JPH::CollideShapeResult& hit) override;
    void OnContactAdded(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
                        JPH::ContactSettings& settings) override;
    void OnContactPersisted(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
                            JPH::ContactSettings& settings) override;
    void OnContactRemoved(const JPH::SubShapeIDPair& pair) override;

    // Filled during a step, in no fixed order.
    StepBuffer<backend::FoundContact> found;
    StepBuffer<backend::BodyPair> lost;
    StepBuffer<std::uint32_t> skidding; ///< Bodies in stacks that slide fast on a face.

private:
    void respond(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
                 JPH::ContactSettings& settings, bool is_new);
    void join_islands(const BodyRecord& a, const BodyRecord& b);
    bool is_slipping(const BodyRecord& a, const BodyRecord& b, const JPH::ContactManifold& manifold);
    [[nodiscard]] float slip_squared(const BodyRecord& a, const BodyRecord& b,
                                     const JPH::ContactManifold& manifold) const;
    [[nodiscard]] JPH::Vec3 velocity_before_forces(const JPH::Body& body, JPH::RVec3Arg point) const;
    [[nodiscard]] JPH::Vec3 steering(const JPH::Body& body, JPH::RVec3Arg point) const;

    const BodyTable& bodies_;
    const backend::Config& config_;
    std::mutex skidder_mutex_;
    float sub_step_ = 0; ///< Seconds.
    float stacked_slip_speed_ = 0;
};

} // namespace sinew::jolt
