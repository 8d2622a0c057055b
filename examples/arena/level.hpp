#pragma once

#include <sinew/sinew.hpp>

#include <array>
#include <future>

namespace arena {

/// The road, in chunks that are cooked on other threads. They are level bodies, so peers may add and drop them at
/// different moments, as long as nothing that moves is near them then.
class Level {
public:
    /// A chunk begins to load when a body comes within that many metres, and is dropped once all have left.
    explicit Level(float view_distance) : view_distance_(view_distance) {}

    /// Before each new tick. It waits only for a chunk that is about to be needed.
    void stream(sinew::World& world);

    [[nodiscard]] int added() const { return added_; }
    [[nodiscard]] int dropped() const { return dropped_; }

private:
    float view_distance_;
    std::array<std::future<sinew::Shape>, 12> loading_; ///< By chunk.
    int added_ = 0;
    int dropped_ = 0;
};

} // namespace arena
