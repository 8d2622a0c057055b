#pragma once

#include "tick/clock.hpp"

#include <sinew/handle.hpp>
#include <sinew/pose.hpp>

#include <map>

// Hiding a correction: the simulation takes it at once, and drawing keeps the error, which fades as (1 - t / T)^2.
// That is quickest at the start, so that errors do not pile up under frequent corrections, and it ends at rest.
// t is simulated time, so a rollback that runs its ticks again finds each error as it left it.

namespace sinew {

class Smoothing {
public:
    struct Offset {
        BodyId body{};
        glm::vec3 shift{0};
        glm::vec3 turn{0}; ///< A rotation vector, about the body's origin.
        double start = 0;
        double seconds = 0;
    };

    /// So that a body at `actual` is drawn at `shown` now.
    void start(BodyId body, const Pose& actual, const Pose& shown, float seconds, const Clock& clock);
    void end(std::uint32_t index) {
        if (!offsets_.empty()) offsets_.erase(index);
    }
    void drop_finished(const Clock& clock);

    [[nodiscard]] Pose drawn(BodyId body, const Pose& actual, const Clock& clock) const {
        return offsets_.empty() ? actual : with_offset(body, actual, clock);
    }
    /// By the body's index. The body may be gone, and the offset may have faded.
    [[nodiscard]] const std::map<std::uint32_t, Offset>& offsets() const { return offsets_; }

private:
    [[nodiscard]] Pose with_offset(BodyId body, const Pose& actual, const Clock& clock) const;

    std::map<std::uint32_t, Offset> offsets_;
};

} // namespace sinew
