#pragma once

#include "bone_map.hpp"
#include "humanoid.hpp"

// Matching two humanoids, part by part.

namespace sinew::retargeting {

struct HumanoidRig {
    const Rig& rig;
    const Humanoid& body;
};

BoneMap link_humanoids(HumanoidRig source, HumanoidRig target, const Overrides& overrides);

} // namespace sinew::retargeting
