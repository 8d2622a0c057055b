#pragma once

#include <sinew/animation.hpp>

#include <glm/ext/vector_float4.hpp>

#include <vector>

// From a sample at each step to the few keys of a linear track.

namespace sinew {

inline glm::vec4 as_vector(glm::quat q) {
    return {q.x, q.y, q.z, q.w};
}

/// Takes the samples of one property as they come, and keeps those that interpolation cannot stand in for.
class KeyReducer {
public:
    KeyReducer(NodeIndex node, TrackProperty property, glm::vec4 rest);

    /// `tolerance` is a distance between values, which for unit quaternions is half the angle.
    void add(float time, glm::vec4 value, float tolerance);
    /// Whether any sample was away from the value at rest.
    [[nodiscard]] bool is_animated() const { return is_animated_; }
    [[nodiscard]] TrackDesc track() const;

private:
    struct Sample {
        float time;
        glm::vec4 value;
    };

    [[nodiscard]] bool reaches(const Sample& end, float tolerance) const;
    void keep(Sample sample);

    TrackDesc track_;
    glm::vec4 rest_;
    bool is_animated_ = false;
    std::vector<Sample> open_; ///< The last key, and the samples since.
};

} // namespace sinew
