#pragma once

#include <sinew/scene.hpp>

#include <glm/ext/vector_float4.hpp>

#include <array>
#include <optional>
#include <string>
#include <vector>

// Baking for --bake: samples every node after each step, and reduces the samples to keys as they come.

namespace sinew::cli {

/// Takes the samples of one property as they come, and keeps those that interpolation cannot stand in for.
class KeyReducer {
public:
    KeyReducer(NodeIndex node, TrackProperty property, glm::vec4 rest);

    /// `tolerance` is a distance between values, which for unit quaternions is half the angle.
    void add(float time, glm::vec4 value, float tolerance);
    /// Whether any sample was away from the value at rest.
    [[nodiscard]] bool is_animated() const { return is_animated_; }
    [[nodiscard]] TrackDesc finish() &&;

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

/// Turns a run of a scene's first instance into a clip.
class ClipBaker {
public:
    explicit ClipBaker(const SceneDesc& desc);

    /// Call at the start and after each step.
    void capture(const Scene& scene);
    /// The first node that no translation, rotation and scale could keep from shearing.
    [[nodiscard]] std::optional<NodeIndex> sheared_node() const { return sheared_; }
    /// The scene must have a node, and have been captured.
    [[nodiscard]] ClipDesc finish(std::string name) &&;

private:
    float scale_;
    std::vector<NodeIndex> order_; ///< Parents first.
    std::vector<glm::mat4> shown_; ///< By node: where the clip puts it in the last frame.
    std::vector<std::array<KeyReducer, 3>> nodes_;
    std::optional<double> start_;
    float last_time_ = -1;
    std::optional<NodeIndex> sheared_;
};

} // namespace sinew::cli
