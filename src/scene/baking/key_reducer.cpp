#include "key_reducer.hpp"

#include "maths.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// Each sample is checked against all since the last key, so this bounds the work.
constexpr std::size_t most_open_samples = 256;

glm::quat as_rotation(glm::vec4 v) {
    return glm::quat::wxyz(v.w, v.x, v.y, v.z);
}

} // namespace

KeyReducer::KeyReducer(NodeIndex node, TrackProperty property, glm::vec4 rest)
    : track_{.node = node, .property = property}, rest_(rest) {}

void KeyReducer::add(float time, glm::vec4 value, float tolerance) {
    if (track_.property == TrackProperty::Rotation && glm::dot(value, open_.empty() ? rest_ : open_.back().value) < 0)
        value = -value;
    is_animated_ = is_animated_ || glm::distance(value, rest_) > tolerance;
    if (open_.empty()) return keep({time, value});

    // Of a stretch at rest only the two ends count, however long it is.
    if (open_.size() > 2 && open_.back().value == value && open_[open_.size() - 2].value == value &&
        reaches({time, value}, tolerance)) {
        open_.back().time = time;
        return;
    }
    if (open_.size() > 1 && (open_.size() == most_open_samples || !reaches({time, value}, tolerance)))
        keep(open_.back());
    open_.push_back({time, value});
}

/// Whether interpolating from the last key to `end` passes within the tolerance of every sample between. The reduction
/// is greedy: a span grows until this fails.
bool KeyReducer::reaches(const Sample& end, float tolerance) const {
    const Sample& key = open_.front();
    const bool turns = track_.property == TrackProperty::Rotation;
    // Near half a turn, players would disagree on the way round.
    if (turns && glm::dot(key.value, end.value) < 0.5F) return false;
    const glm::quat start = as_rotation(key.value);
    const glm::vec3 arc = turns ? rotation_vector(as_rotation(end.value) * glm::conjugate(start)) : glm::vec3(0);
    return std::ranges::all_of(open_, [&](const Sample& sample) {
        const float share = (sample.time - key.time) / (end.time - key.time);
        const glm::vec4 shown =
            turns ? as_vector(from_rotation_vector(arc * share) * start) : key.value + (end.value - key.value) * share;
        return glm::distance(shown, sample.value) <= tolerance;
    });
}

void KeyReducer::keep(Sample sample) {
    track_.times.push_back(sample.time);
    const int width = track_.property == TrackProperty::Rotation ? 4 : 3;
    for (int i = 0; i < width; ++i) track_.values.push_back(sample.value[i]);
    open_.assign(1, sample);
}

TrackDesc KeyReducer::track() const {
    KeyReducer ended = *this;
    if (open_.size() > 1) ended.keep(open_.back());
    return std::move(ended.track_);
}

} // namespace sinew
