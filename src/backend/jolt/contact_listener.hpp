#pragma once

#include "body_record.hpp"

#include <sinew/backend.hpp>

#include <Jolt/Physics/Collision/ContactListener.h>

#include <atomic>
#include <mutex>

namespace sinew::jolt {

/// A list that many threads add to during a step. It allocates only in a step that outgrows all before it.
template <class T>
class StepBuffer {
public:
    void add(const T& value) {
        const std::size_t place = count_.fetch_add(1, std::memory_order_relaxed);
        if (place < items_.size()) {
            items_[place] = value;
            return;
        }
        const std::scoped_lock lock(mutex_);
        overflow_.push_back(value);
    }

    /// Everything added since the last call, valid until the next add.
    std::span<T> take() {
        const std::size_t count = count_.exchange(0);
        if (!overflow_.empty()) {
            items_.insert(items_.end(), overflow_.begin(), overflow_.end());
            items_.resize(count * 2);
            overflow_ = {};
        }
        return {items_.data(), count};
    }

private:
    std::vector<T> items_;
    std::atomic<std::size_t> count_ = 0;
    std::mutex mutex_;
    std::vector<T> overflow_;
};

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
