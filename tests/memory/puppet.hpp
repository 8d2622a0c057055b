#pragma once

#include "scenes.hpp"

namespace sinew::test {

/// A ragdoll of three parts, with a clip that bends it.
inline SceneDesc puppet() {
    SceneDesc desc{.clips = {{.tracks = {spin(1, no_rotation, turn(0.5F, {0, 0, 1}))}}}, .ragdolls = {{}}};
    for (NodeIndex node = 0; node < 3; ++node) {
        const std::optional parent = node == 0 ? std::nullopt : std::optional(node - 1);
        desc.nodes.push_back({.parent = parent, .local = {.translation = up * 0.5F}});
        desc.ragdolls[0].parts.push_back(
            {.node = node,
             .parent = parent,
             .body = {.shape = Capsule{0.1F, 0.25F}},
             .joint = {.frames = {{up * 0.25F}, {up * -0.25F}}, .controls = {{JointAxis::SwingOfX, Limit{0, 1}}}}});
    }
    return desc;
}

} // namespace sinew::test
