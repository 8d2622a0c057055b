// Generated from schema/ by ./dev generate. Do not edit.
#pragma once

#include <array>
#include <sinew/animation.hpp>
#include <sinew/handle.hpp>
#include <sinew/layer.hpp>
#include <sinew/shape.hpp>

// Inverse kinematics. A change shows once the next tick, or the one under way, has run.

namespace sinew {

/// A chain of bones with a target. It lasts at most as long as its instance.
using IkId = Handle<struct IkKind>;

/// What a chain does with its target.
enum class IkType : std::uint8_t {
    TwoBone, ///< An arm or leg, which puts its end on the target.
    Chain,   ///< The same for any number of bones, such as a tail's.
    Aim,     ///< Points an axis of its end at the target, by the shortest turn.
    LookAt,  ///< The same, by turning about the figure's up and then nodding, so that a head stays level.
};

/// A chain of bones, and where it is to reach or point.
struct IkDesc {
    NodeIndex node = 0; ///< The end of the chain, such as a hand or a head.
    IkType type = IkType::TwoBone;
    /// The highest bone that turns. By default the parent of `middle`, or to aim or look `node` itself. A Chain needs
    /// one.
    std::optional<NodeIndex> root{};
    std::optional<NodeIndex> middle{}; ///< The elbow or knee. By default the parent of `node`.

    std::optional<glm::vec3> target{}; ///< m in the world. With none, it does nothing.
    /// A node of any instance. The target, by default 0, and the rotation are then in its frame.
    std::optional<NodeIndex> target_node{};
    float weight = 1;                    ///< 0 to 1: how far it goes from the clips' pose.
    std::optional<glm::vec3> pole{};     ///< m in the world, to which the elbow or knee points.
    std::optional<glm::quat> rotation{}; ///< In the world, for the end of a TwoBone or Chain.
    /// What aims or looks, in the node's space. By default the way that its figure faces at rest.
    std::optional<glm::vec3> axis{};
    float max_angle = 3.141592653589793F; ///< Radians that an aim or a look may turn from the clips'.
};

/// One leg, by its three joints.
struct FootDesc {
    NodeIndex node = 0;              ///< The ankle.
    std::optional<NodeIndex> knee{}; ///< By default the ankle's parent.
    std::optional<NodeIndex> hip{};  ///< By default the knee's parent.
};

/// Moves the feet from the flat floor of the clips to the ground of the world.
struct FootPlantingDesc {
    std::vector<FootDesc> feet{}; ///< Up to 64. With none, it is off.
    float weight = 1;             ///< 0 to 1.
    /// What is lowered for the lowest foot. By default the nearest node above all the legs.
    std::optional<NodeIndex> pelvis{};
    /// m above and below the figure's own floor in which ground is sought. By default half a leg.
    std::optional<float> reach{};
    float max_tilt = 0.7F;   ///< Radians by which a foot turns to lie on a slope.
    float smoothing = 0.06F; ///< Seconds in which a foot makes up 63% of a step's height.
    /// What counts as ground. Characters, ragdolls, debris and projectiles never do.
    LayerMask layers = LayerMask::all();
};

} // namespace sinew
