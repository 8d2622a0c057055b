#pragma once

#include "bone_map.hpp"

// Matching two skeletons of any creature by the names of their bones.

namespace sinew::retargeting {

/// By node of the target: the source's node of the same name. Nodes that share a name go in order, and those without
/// one match only if the two trees are alike.
std::vector<Bone> find_namesakes(const Rig& source, const Rig& target);
/// Whether the source's tracks give the target the very same poses.
bool are_identical(const Rig& source, const Rig& target, std::span<const Bone> namesakes);
/// A file of clips with no skin has no bind pose, and its nodes may rest in any frame. If its bones are the target's,
/// this gives it the target's reference pose.
void borrow_bind_pose(Rig& source, const Rig& target, std::span<const Bone> namesakes);
/// `sources` is by node of the target.
BoneMap link_creatures(const Rig& source, const Rig& target, std::span<const Bone> sources);

} // namespace sinew::retargeting
