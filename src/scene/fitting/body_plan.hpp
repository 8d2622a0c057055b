#pragma once

#include "skinned_figure.hpp"

#include <array>

// Finds the pairs of limbs in a tree of bones: sibling branches that are mirror images in length and surface.

namespace sinew::fitting {

/// A bone together with all below it.
struct Branch {
    float area = 0;  ///< As a share of the figure's.
    float reach = 0; ///< From the bone's joint to its farthest skin.
    glm::vec3 centre{0};
    bool is_support = false; ///< It is one of several that reach down to the ground, and so a leg however small it is.
    /// Those that are big enough to move by themselves, and are no twist bones or details. The longest is first.
    std::vector<BoneIndex> children{};
};

/// The bones from the trunk to the tip.
using Limb = std::vector<BoneIndex>;

struct LimbPair {
    std::array<Limb, 2> sides{};
    bool are_legs = false;
};

/// What kind of body a figure has. Whatever is not in a pair of limbs is spine, neck or tail.
struct BodyPlan {
    std::vector<Branch> branches{}; ///< By bone.
    std::vector<LimbPair> pairs{};
    std::vector<BoneIndex> hubs{}; ///< Each holds several limbs of one side, and moves with the trunk.
    /// By bone: the figure's twins, and those of limbs that turn out to be a pair in a lopsided pose.
    std::vector<std::optional<BoneIndex>> twins{};
    glm::vec3 up{0, 1, 0};
    glm::vec3 forward{0, 0, 1};

    [[nodiscard]] bool is_on_all_fours() const;
};

/// `reference_size` is the length that sizes are judged against: the figure's size, or more to get fewer branches.
BodyPlan body_plan_of(const SkinnedFigure& figure, float reference_size);

/// The middle of the two sides' first joints.
glm::vec3 root_of(const SkinnedFigure& figure, const LimbPair& pair);

} // namespace sinew::fitting
