#pragma once

#include "ground.hpp"

// From a pose of the source to one of the target.
//
// Each bone turns in the world as its source does, from the reference poses:
//   T = F S S0^-1 F^-1 A T0
// S and T are the bones' axes, and S0 and T0 those in the reference poses. F is the turn from the way that the source
// faces to the target's. A is the turn that makes the target's bone point as the source's does there: from an A to a T.

namespace sinew::retargeting {

class PoseTransfer {
public:
    /// All three must outlive it.
    PoseTransfer(const Rig& source, const Rig& target, const BoneMap& map);

    /// Both are local transforms, by node. The result is valid until the next call.
    std::span<const Transform> operator()(std::span<const Transform> source);

private:
    struct Step {
        NodeIndex node = 0;
        const Link* link = nullptr;
        bool is_carried = false; ///< It does not hang from the link's parent among the nodes.
    };

    void align_bones();
    void order_steps();
    void pose_target(glm::dvec3 lift);
    [[nodiscard]] Transform follow(const Step& step, const glm::dmat4& parent, glm::dvec3 lift) const;
    /// From the reference pose to the present one, in the world.
    [[nodiscard]] glm::dmat4 source_motion(NodeIndex node) const;
    [[nodiscard]] glm::dmat4 target_motion(NodeIndex node) const;

    const Rig& source_;
    const Rig& target_;
    const BoneMap& map_;
    Ground ground_;
    std::vector<Step> steps_; ///< Each after those that it hangs from, in either way.
    Matrices source_pose_;
    // By node of the target.
    std::vector<const Link*> links_;
    std::vector<glm::dmat3> alignments_;
    std::vector<Transform> locals_;
    Matrices target_pose_;
};

} // namespace sinew::retargeting
