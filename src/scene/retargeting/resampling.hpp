#pragma once

#include "pose_transfer.hpp"

// Makes the target's tracks by playing a clip on the source.

namespace sinew {
struct Clip;
struct Skeleton;
} // namespace sinew

namespace sinew::retargeting {

class Resampler {
public:
    /// All must outlive it. The skeleton is that of the source's nodes.
    Resampler(const Rig& source, const Rig& target, const BoneMap& map, const Skeleton& skeleton)
        : source_(source), target_(target), map_(map), skeleton_(skeleton), transfer_(source, target, map) {}

    /// `clip` was made from `desc`. The tracks share their times, so that they are sampled together.
    Result<std::vector<TrackDesc>> tracks(const ClipDesc& desc, const Clip& clip);

private:
    const Rig& source_;
    const Rig& target_;
    const BoneMap& map_;
    const Skeleton& skeleton_;
    PoseTransfer transfer_;
};

} // namespace sinew::retargeting
