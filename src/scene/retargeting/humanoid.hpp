#pragma once

#include "roles.hpp"

// The body of a figure that stands on two legs and has two arms.

namespace sinew::retargeting {

struct Humanoid {
    /// The description's table overrules the names and the shape, and `given` overrules all. The error says why the
    /// figure is no humanoid.
    static Result<Humanoid> find(const Rig& rig, const Roles& given);

    Roles roles{};                  ///< It has the hips, and the upper bone of each limb.
    std::vector<NodeIndex> spine{}; ///< From above the hips to the chest.
    std::vector<NodeIndex> neck{};  ///< From above the chest to below the head.
    glm::dmat3 axes{1};             ///< Its left, up and forward in the world. They mirror if the figure is mirrored.
};

} // namespace sinew::retargeting
