// Generated from schema/ by ./dev generate. Do not edit.
#pragma once

#include <array>
#include <sinew/animation.hpp>
#include <sinew/handle.hpp>
#include <sinew/layer.hpp>
#include <sinew/shape.hpp>

// The parts of a human body, which retargeting otherwise finds by itself.

namespace sinew {

/// Says which part of a human body a node is.
struct HumanoidBone {
    std::string role{}; ///< As VRM 1 names it, such as "hips" or "leftUpperArm".
    NodeIndex node = 0;
};

} // namespace sinew
