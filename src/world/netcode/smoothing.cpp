#include "smoothing.hpp"

#include "maths.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// Seconds. A restore that goes back further than this before a correction is taken for a load, not for a rollback.
constexpr double longest_rollback = 1;

double drawn_time(const Clock& clock) {
    return clock.time() - (1 - static_cast<double>(clock.fraction())) * clock.settings.fixed_dt;
}

float share_left(const Smoothing::Offset& offset, double time) {
    if (time < offset.start - longest_rollback) return 0;
    const double left = std::clamp(1 - (time - offset.start) / offset.seconds, 0.0, 1.0);
    return static_cast<float>(left * left);
}

} // namespace

void Smoothing::start(BodyId body, const Pose& actual, const Pose& shown, float seconds, const Clock& clock) {
    if (seconds == 0 || shown == actual) return end(body.index());
    offsets_[body.index()] = {body, shown.position - actual.position,
                              rotation_vector(normalized(shown.rotation) * glm::conjugate(actual.rotation)),
                              drawn_time(clock), seconds};
}

void Smoothing::drop_finished(const Clock& clock) {
    // Drawing stands up to a tick behind the clock.
    std::erase_if(offsets_, [&](const auto& entry) {
        return share_left(entry.second, clock.time() - clock.settings.fixed_dt) == 0;
    });
}

Pose Smoothing::with_offset(BodyId body, const Pose& actual, const Clock& clock) const {
    const auto found = offsets_.find(body.index());
    if (found == offsets_.end() || found->second.body != body) return actual;
    const Offset& offset = found->second;
    const float share = share_left(offset, drawn_time(clock));
    if (share == 0) return actual;
    return {actual.position + offset.shift * share, from_rotation_vector(offset.turn * share) * actual.rotation};
}

} // namespace sinew
