#pragma once

#include "figures.hpp"
#include "scenes.hpp"

#include <sinew/gltf.hpp>

namespace sinew::test {

inline constexpr glm::vec3 right{1, 0, 0};
inline constexpr glm::vec3 ahead{0, 0, 1};

inline const SceneDesc& person() {
    static const SceneDesc desc = ok(load_gltf(figure_path("humanoid"))).scene;
    return desc;
}

inline NodeIndex bone(std::string_view name) {
    return node_named(person(), name);
}

/// Nodes in a row from the origin, each `link` from its parent.
inline SceneDesc chain_of(NodeIndex count, glm::vec3 link) {
    SceneDesc desc{.nodes = {{"link 0"}}};
    for (NodeIndex i = 1; i < count; ++i) desc.nodes.push_back({"link " + std::to_string(i), i - 1, {link}});
    return desc;
}

inline TrackDesc hold(NodeIndex node, glm::vec3 place, float seconds = 1) {
    return slide(node, place, place, seconds);
}

inline TrackDesc grow(NodeIndex node, float from, float to, float seconds = 1) {
    TrackDesc track = slide(node, glm::vec3(from), glm::vec3(to), seconds);
    track.property = TrackProperty::Scale;
    return track;
}

inline BodyId add_block(Scene& scene, glm::vec3 center, glm::vec3 size, glm::quat turned = no_rotation) {
    return ok(scene.world().create_body(
        {.shape = Box{size}, .motion = MotionType::Static, .position = center, .rotation = turned}));
}

/// The most by which `measure` changes in any of the next ticks.
template <class Measure>
float widest_step(Scene& scene, int ticks, Measure measure) {
    float widest = 0;
    for (auto last = measure(); ticks > 0; --ticks) {
        ok(scene.step());
        const auto now = measure();
        if constexpr (std::is_same_v<decltype(last), glm::quat>) {
            widest = std::max(widest, angle_between(std::exchange(last, now), now));
        } else {
            widest = std::max(widest, glm::distance(std::exchange(last, now), now));
        }
    }
    return widest;
}

} // namespace sinew::test
