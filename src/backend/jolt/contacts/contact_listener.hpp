#pragma once

#include "bodies/body_record.hpp"
#include "rolling_friction.hpp"
#include "stepping/step_buffer.hpp"

#include <sinew/backend_contacts.hpp>

#include <Jolt/Physics/Collision/ContactListener.h>

#include <mutex>

// What runs for each contact in a step, on Jolt's threads. It is the hottest code of this module.

namespace sinew::jolt {

/// Gives each contact its friction and restitution, applies collision filters, and notes what begins and ends.
class ContactListener final : public JPH::ContactListener {
public:
    explicit ContactListener(const BodyTable& bodies, const backend::Config& config)
        : bodies_(bodies), config_(config) {}

    void begin_step(JPH::PhysicsSystem& system, float collision_step_seconds);
    /// Call after a step, with all that it found.
    void find_refused_pairs(std::span<const backend::FoundContact> kept);
    /// Whether the modifier dropped every contact that the pair had in the last step.
    [[nodiscard]] bool was_refused(backend::BodyPair pair) const;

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
    StepBuffer<backend::BodyPair> dropped;
    StepBuffer<std::uint32_t> carried; ///< Dynamic bodies on a running surface.
    StepBuffer<RollingContact> rolling;

    const backend::ContactModifier* modifier = nullptr;

private:
    using RefusedPair = std::pair<backend::BodyPair, bool>; ///< With false if it has kept a contact after all.
    /// Past this, the solver's product of friction and impulse could overflow.
    static constexpr float most_friction = 1e9F;

    void respond(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold& manifold,
                 JPH::ContactSettings& settings, bool is_new);
    void join_islands(const BodyRecord& a, const BodyRecord& b);
    [[nodiscard]] backend::FoundContact describe(const BodyRecord& first, const BodyRecord& second,
                                                 const JPH::ContactManifold& manifold,
                                                 const JPH::ContactSettings& settings, JPH::RVec3Arg point) const;
    /// `running` has the surface velocity, if there may be one.
    bool is_slipping(const BodyRecord& a, const BodyRecord& b, const JPH::ContactManifold& manifold,
                     const JPH::ContactSettings* running = nullptr);
    [[nodiscard]] float slip_squared(const BodyRecord& a, const BodyRecord& b, const JPH::ContactManifold& manifold,
                                     const JPH::ContactSettings* running) const;
    [[nodiscard]] JPH::Vec3 velocity_before_forces(const JPH::Body& body, JPH::RVec3Arg point) const;
    [[nodiscard]] JPH::Vec3 steering(const JPH::Body& body, JPH::RVec3Arg point) const;

    // In special_contacts.cpp.
    [[nodiscard]] bool one_way_allows(const BodyRecord& a, const BodyRecord& b, JPH::RVec3Arg base,
                                      const JPH::CollideShapeResult& hit) const;
    /// Sets the friction and the surface velocity, and asks the modifier. Returns false if the contact is dropped.
    bool respond_with_traits(const BodyRecord& a, const BodyRecord& b, const JPH::ContactManifold& manifold,
                             JPH::RVec3Arg middle, JPH::ContactSettings& settings);
    void look_for_impact(const BodyRecord& a, const BodyRecord& b, const JPH::ContactManifold& manifold,
                         const JPH::ContactSettings& settings);

    JPH::PhysicsSystem* system_ = nullptr;
    std::vector<RefusedPair> refused_; ///< Sorted.
    const BodyTable& bodies_;
    const backend::Config& config_;
    std::mutex skidder_mutex_;
    float sub_step_ = 0; ///< Seconds.
    float stacked_slip_speed_ = 0;
};

} // namespace sinew::jolt
