#pragma once

#include "memory/large_vector.hpp"
#include "relied_on.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/PhysicsUpdateContext.h>

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>

// The temporary allocator. It relies on the order of Jolt's allocations, as relied_on.hpp lists.

namespace sinew::jolt {

/// Jolt's memory for one update. Jolt says that a buffer overflowed only once the harm is done, but its record of the
/// step under way is the first thing that it puts here, so this can also show that.
class StepScratch final : public JPH::TempAllocator {
public:
    explicit StepScratch(JPH::uint bytes) : memory_(bytes) {
        // A huge page is resident as a whole, which a small world should not pay for.
        if (bytes < least_for_huge_pages) return;
        void* all = memory_.Allocate(bytes - bytes % 64);
        os::prefer_huge_pages(all, bytes - bytes % 64);
        memory_.Free(all, bytes - bytes % 64);
    }

    void* Allocate(JPH::uint size) override {
        void* block = memory_.Allocate(size);
        if (std::exchange(expects_step_, false) && size == sizeof(Step)) step_ = static_cast<const Step*>(block);
        return block;
    }
    void Free(void* block, JPH::uint size) override {
        for (std::size_t i = 0; i < loan_count_; ++i) {
            const Loan loan = loans_[i];
            if (loan.lent != block) continue;
            loans_[i] = loans_[--loan_count_];
            return memory_.Free(loan.own, static_cast<JPH::uint>(loan.own_size.value_or(size)));
        }
        // Jolt asserts that an update had no errors, right after it has freed these.
        if (step_ != nullptr && block == step_->mContext->mBodyPairs)
            overflowed_ = std::exchange(step_, nullptr)->mContext->mErrors.exchange(0) != 0;
        memory_.Free(block, size);
    }
    /// Whether the last update ran out of capacity, which it does not then report itself.
    [[nodiscard]] bool overflowed() const { return overflowed_; }

    /// Call just before an update of one collision step.
    void expect_step() {
        expects_step_ = true;
        overflowed_ = false;
        step_ = nullptr;
    }

    struct ContactUse {
        std::uint32_t used; ///< How much of the contact capacity.
        bool overflowed;
    };
    /// So far in that update, and valid only within it. Empty under a Jolt that allocates in another order.
    [[nodiscard]] std::optional<ContactUse> contact_use() const {
        if (step_ == nullptr) return {};
        return ContactUse{std::max(step_->mNumManifolds.load(), step_->mNumBodyPairs / pairs_per_contact),
                          step_->mContext->mErrors != 0};
    }

    /// The constraints that it solves. Valid as contact_use is, from the start of solving.
    [[nodiscard]] std::span<JPH::Constraint* const> active_constraints() const {
        if (step_ == nullptr) return {};
        return {step_->mContext->mActiveConstraints, step_->mNumActiveConstraints.load()};
    }

    /// Of the update under way, and null as contact_use is empty.
    [[nodiscard]] JPH::PhysicsUpdateContext* context() const { return step_ == nullptr ? nullptr : step_->mContext; }
    /// Notes that Jolt has been given other memory in place of a block of its own, which is freed when it frees that.
    /// The size is needed only if Jolt will then give another. There is room for two loans in an update.
    void lend(const void* lent, void* own, std::optional<std::size_t> own_size) {
        loans_.at(loan_count_++) = {lent, own, own_size};
    }

private:
    struct Loan {
        const void* lent = nullptr;
        void* own = nullptr;
        std::optional<std::size_t> own_size{};
    };

    using Step = JPH::PhysicsUpdateContext::Step;
    /// Two huge pages, so that the block holds at least one whole.
    static constexpr JPH::uint least_for_huge_pages = 4U << 20;

    JPH::TempAllocatorImplWithMallocFallback memory_;
    bool expects_step_ = false;
    bool overflowed_ = false;
    const Step* step_ = nullptr;
    std::array<Loan, 2> loans_;
    std::size_t loan_count_ = 0;
};

} // namespace sinew::jolt
