#pragma once

#include "rig.hpp"

#include <sinew/retargeting.hpp>

#include <map>

// Which bone of the source each bone of the target follows, and how.

namespace sinew::retargeting {

/// A point that a node carries, as it is in the world in the reference pose.
struct Marker {
    NodeIndex node = 0;
    glm::dvec3 point{0};
};

inline Marker origin_of(const Rig& rig, NodeIndex node) {
    return {node, rig.position(node)};
}

/// The same place on each figure.
struct MarkerPair {
    Marker source{};
    Marker target{};
};

/// What a bone stands on the ground with, if it is the lowest.
enum class Region : std::uint8_t { Legs, Trunk, Head, LeftArm, RightArm, None };

struct Link {
    NodeIndex target = 0;
    Bone source{};      ///< With none, it only keeps its place on `parent`.
    Bone parent{};      ///< The target of an earlier link, which it hangs from in the body, if not among the nodes.
    bool level = false; ///< It is modelled alike in any figure, as a foot is. Else it is posed as its parent is.
    std::optional<MarkerPair> tip{};     ///< Where it points.
    std::optional<glm::dmat3> frame{};   ///< The turn between the reference poses, where more than a tip tells it.
    bool aimed = false;                  ///< It points as the source does even if the source's tip moves by itself.
    std::optional<MarkerPair> travels{}; ///< That point moves as the source's does, relative to `parent`.
    bool scales = false;
    Region region = Region::Legs;
};

struct BoneMap {
    std::vector<Link> links{};
    Bone root{};            ///< The target's bone that stays on the ground.
    glm::dmat3 facing{1};   ///< From directions about the source to those about the target. It may mirror.
    glm::dvec3 up{0, 1, 0}; ///< The source's.
    double scale = 1;       ///< The target's stride, over the source's.
};

/// By bone of the target: what it is to follow.
using Overrides = std::map<NodeIndex, Bone>;

Result<Overrides> resolve_overrides(const Rig& source, const Rig& target, std::span<const BonePair> pairs);
Result<BoneMap> map_bones(const Rig& source, const Rig& target, const Overrides& overrides);

} // namespace sinew::retargeting
