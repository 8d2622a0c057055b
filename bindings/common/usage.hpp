#pragma once

#include "failure.hpp"

#include <atomic>
#include <string>
#include <thread>

namespace sinew::bindings {

/// Who is using an object: any number of readers, or one thread that changes it. That thread may come in again, as a
/// callback does. Anyone else gets an error at once, since waiting would hide the race.
class Usage {
public:
    [[nodiscard]] bool held_by_this_thread() const {
        return changer_.load(std::memory_order_relaxed) == std::this_thread::get_id();
    }

private:
    friend class Claim;
    static constexpr int changing = -1;

    std::atomic<int> readers_{0};
    std::atomic<std::thread::id> changer_{};
};

class Claim {
public:
    /// `what` names the object in the error.
    Claim(Usage& usage, bool changes, const char* what) : changes_(changes) {
        if (usage.held_by_this_thread()) return;
        int seen = 0;
        while (!usage.readers_.compare_exchange_weak(seen, changes ? Usage::changing : seen + 1)) {
            if (seen == Usage::changing || (changes && seen != 0)) {
                fail(ErrorCode::InvalidState, std::string("another thread is using this ") + what);
            }
        }
        usage_ = &usage;
        if (changes) usage.changer_.store(std::this_thread::get_id(), std::memory_order_relaxed);
    }

    ~Claim() {
        if (usage_ == nullptr) return;
        if (changes_) usage_->changer_.store({}, std::memory_order_relaxed);
        usage_->readers_.fetch_add(changes_ ? -Usage::changing : -1);
    }

    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;

private:
    Usage* usage_ = nullptr;
    bool changes_;
};

} // namespace sinew::bindings
