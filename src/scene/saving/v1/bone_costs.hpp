#pragma once

#include "bone_search.hpp"

#include <map>

// How unlikely each bone is as each part or rider of one saved ragdoll. A cost is a distance as a share of the figure's
// reach, plus small penalties that order the bones which stand in one place.

namespace sinew::scene_v1 {

/// A bone for a part, with the part that it hangs from, or a bone for a rider, with the part that it rides on.
struct Candidate {
    float cost = 0;
    NodeIndex node = 0;
    std::uint32_t part = 0;

    friend auto operator<=>(const Candidate&, const Candidate&) = default;
};

class BoneCosts {
public:
    /// `today` is the asset's own ragdoll for that figure. The asset and the clues must outlive this.
    BoneCosts(const Asset& asset, std::size_t today, const RagdollClues& clues);

    // Both are cheapest first.

    /// For the part after those that have been `chosen`. Each cost includes the least that the parts below it can add.
    [[nodiscard]] const std::vector<Candidate>& for_next_part(std::span<const RagdollPart> chosen);
    /// If `trusting`, the riders that today's ragdoll implies come first.
    [[nodiscard]] std::vector<Candidate> for_riders(std::span<const RagdollPart> parts, bool trusting) const;

private:
    struct Bone {
        NodeIndex node = 0;
        Pose rest{};
        bool is_todays_part = false;
    };

    [[nodiscard]] bool is_below(NodeIndex node, NodeIndex ancestor) const;
    [[nodiscard]] std::optional<std::uint32_t> part_above(NodeIndex node, std::span<const RagdollPart> parts) const;
    [[nodiscard]] std::optional<std::uint32_t> todays_owner(NodeIndex node, std::span<const RagdollPart> parts) const;
    /// By bone, for a part whose parent is on that node.
    [[nodiscard]] std::vector<float> costs_under(std::size_t part, NodeIndex parent) const;
    [[nodiscard]] std::vector<Candidate> for_loose_part(std::span<const RagdollPart> chosen) const;

    const Asset& asset_;
    const RagdollDesc& today_;
    const RagdollClues& clues_;
    float reach_;
    std::vector<Bone> bones_;
    std::vector<std::vector<float>> subtree_costs_;                  ///< By part and then by bone.
    std::map<std::vector<NodeIndex>, std::vector<Candidate>> known_; ///< By the part, and the nodes that it depends on.
};

} // namespace sinew::scene_v1
