#include "roles.hpp"

#include <algorithm>
#include <limits>
#include <ranges>

namespace sinew::retargeting {
namespace {

/// Pairs of limbs are sought among this many of a bone's longest branches.
constexpr std::size_t most_branches = 12;

/// A bone with all those below it.
struct Branch {
    double reach = 0; ///< The length of its longest chain.
    Bone next{};      ///< In that chain.
    NodeIndex tip = 0;
    double low = 0;
    double high = 0;
};

using BranchPair = std::array<NodeIndex, 2>;

class ShapeReader {
public:
    ShapeReader(const Rig& rig, glm::dvec3 up) : rig_(rig), up_(up), branches_(rig.nodes.size()) {
        for (const NodeIndex bone : std::views::reverse(rig.bones)) {
            Branch& own = branches_[bone] = {.tip = bone, .low = height(bone), .high = height(bone)};
            for (const NodeIndex child : rig.nodes[bone].below) {
                const Branch& below = branches_[child];
                own.low = std::min(own.low, below.low);
                own.high = std::max(own.high, below.high);
                if (const double reach = length(bone, child) + below.reach; reach > own.reach)
                    own = {reach, child, below.tip, own.low, own.high};
            }
            if (!rig.nodes[bone].is_live) continue;
            low_ = std::min(low_, height(bone));
            high_ = std::max(high_, height(bone));
        }
    }

    /// Legs are the twin branches that drop farthest, to the bottom of the figure. Arms are the longest twins above
    /// them that end on either side, and most likely have a head between them.
    [[nodiscard]] Roles limbs() const {
        const double stature = high_ - low_;
        const auto legs = best_twins([&](NodeIndex, NodeIndex a, NodeIndex b) {
            const double foot = std::max(branches_[a].low, branches_[b].low);
            return foot < low_ + 0.2 * stature ? std::min(height(a), height(b)) - foot : 0;
        });
        if (!legs) return {};
        const glm::dvec3 middle = (tip((*legs)[0]) + tip((*legs)[1])) / 2.0;
        const glm::dvec3 lateral = tip((*legs)[0]) - middle;
        auto arms = best_twins([&](NodeIndex parent, NodeIndex a, NodeIndex b) {
            if (glm::dot(tip(a) - middle, lateral) * glm::dot(tip(b) - middle, lateral) >= 0) return 0.0;
            if (height(a) < height((*legs)[0]) + 0.1 * stature) return 0.0;
            const bool has_head = branches_[parent].high > std::max(branches_[a].high, height(parent));
            return branches_[a].reach * (has_head ? 3 : 1);
        });
        if (arms && glm::dot(tip((*arms)[0]) - middle, lateral) < 0) std::ranges::reverse(*arms);

        const auto roles_with_left = [&](std::size_t left) {
            Roles roles;
            for (std::size_t i = 0; i < 2; ++i) {
                add_limb((*legs)[i ^ left], sides[i], leg_parts, roles);
                if (arms) add_limb((*arms)[i ^ left], sides[i], arm_parts, roles);
            }
            return roles;
        };
        const Roles guess = roles_with_left(0);
        return is_left(guess, lateral) ? guess : roles_with_left(1);
    }

private:
    [[nodiscard]] double height(NodeIndex bone) const { return glm::dot(rig_.position(bone), up_); }
    [[nodiscard]] double length(NodeIndex a, NodeIndex b) const {
        return glm::distance(rig_.position(a), rig_.position(b));
    }
    [[nodiscard]] glm::dvec3 tip(NodeIndex bone) const { return rig_.position(branches_[bone].tip); }

    /// Of siblings with about the same reach, those with the highest score(parent, a, b) over 0.
    [[nodiscard]] std::optional<BranchPair> best_twins(const auto& score) const {
        std::optional<BranchPair> best;
        double best_score = 0;
        for (const NodeIndex parent : rig_.bones) {
            std::vector<NodeIndex> limbs = rig_.nodes[parent].below;
            std::erase_if(limbs, [&](NodeIndex bone) { return !rig_.nodes[bone].is_live || !branches_[bone].next; });
            std::ranges::stable_sort(limbs, {}, [&](NodeIndex bone) { return -branches_[bone].reach; });
            if (limbs.size() > most_branches) limbs.erase(limbs.begin() + most_branches, limbs.end());
            for (auto a = limbs.begin(); a != limbs.end(); ++a) {
                for (auto b = a + 1; b != limbs.end() && branches_[*b].reach > 0.7 * branches_[*a].reach; ++b) {
                    const double value = score(parent, *a, *b);
                    if (value <= best_score) continue;
                    best_score = value;
                    best = {*a, *b};
                }
            }
        }
        return best;
    }

    /// The longest chain up to any hand, without the twist bones that halve a straight stretch of it.
    [[nodiscard]] std::vector<NodeIndex> joints_from(NodeIndex first) const {
        std::vector<NodeIndex> chain;
        for (Bone bone = first; bone; bone = branches_[*bone].next) {
            chain.push_back(*bone);
            if (chain.size() > 2 && rig_.nodes[*bone].below.size() > 3) break;
        }
        const auto halves = [&](std::size_t i) {
            const glm::dvec3 middle = (rig_.position(chain[i - 1]) + rig_.position(chain[i + 1])) / 2.0;
            return glm::distance(rig_.position(chain[i]), middle) < 0.03 * length(chain[i - 1], chain[i + 1]);
        };
        for (std::size_t i = 1; i + 3 < chain.size(); ++i) {
            if (!halves(i) || !halves(i + 2)) continue;
            chain.erase(chain.begin() + static_cast<std::ptrdiff_t>(i + 2));
            chain.erase(chain.begin() + static_cast<std::ptrdiff_t>(i));
            break;
        }
        return chain;
    }

    /// The two long bones of a limb are the neighbours whose lengths have the greatest product.
    void add_limb(NodeIndex first, Side side, const LimbParts& parts, Roles& roles) const {
        const std::vector<NodeIndex> chain = joints_from(first);
        const auto product = [&](std::size_t i) {
            return length(chain[i], chain[i + 1]) * length(chain[i + 1], chain[i + 2]);
        };
        std::size_t upper = 0;
        for (std::size_t i = 1; i + 2 < chain.size(); ++i) {
            if (product(i) > product(upper)) upper = i;
        }
        for (std::size_t i = 0; i < 3 && upper + i < chain.size(); ++i) roles.offer(side(parts[i]), chain[upper + i]);
        if (parts == leg_parts && upper + 3 < chain.size()) roles.offer(side("Toes"), chain[upper + 3]);
    }

    /// By the names if they have a side, or else by the toes, or else as glTF has figures face +Z.
    [[nodiscard]] bool is_left(const Roles& guess, glm::dvec3 lateral) const {
        const NodeIndex leg = *guess["leftUpperLeg"];
        if (const int side = rig_.nodes[leg].words.side()) return side > 0;
        glm::dvec3 forward = flattened(toe_direction(rig_, guess), up_);
        if (glm::length(forward) < 0.01 * (high_ - low_)) forward = glm::cross(glm::dvec3(1, 0, 0), up_);
        return glm::dot(glm::cross(up_, forward), lateral) * handedness(rig_.world[leg]) > 0;
    }

    const Rig& rig_;
    glm::dvec3 up_;
    std::vector<Branch> branches_;
    double low_ = std::numeric_limits<double>::infinity();
    double high_ = -std::numeric_limits<double>::infinity();
};

} // namespace

Roles limbs_by_shape(const Rig& rig) {
    Roles standing = ShapeReader(rig, {0, 1, 0}).limbs();
    if (standing["leftUpperArm"]) return standing;
    const Roles lying = ShapeReader(rig, {0, 0, 1}).limbs();
    if (!lying["leftUpperArm"] || !lying["leftUpperLeg"] || !lying["leftLowerLeg"]) return standing;
    // Seen from above, a spider has limbs at both ends too, but they sprawl.
    const glm::dvec3 thigh = rig.position(*lying["leftLowerLeg"]) - rig.position(*lying["leftUpperLeg"]);
    return direction(thigh).z < -0.85 ? lying : standing;
}

void add_fingers_by_shape(const Rig& rig, Side side, Roles& roles) {
    const Bone hand = roles[side("Hand")];
    if (!hand) return;
    std::vector<NodeIndex> fingers = rig.nodes[*hand].below;
    std::erase_if(fingers, [&](NodeIndex bone) { return rig.nodes[bone].below.empty() || is_helper(rig.nodes[bone]); });
    if (fingers.size() < 3 || fingers.size() > finger_parts.size()) return;
    // The thumb starts nearest to the wrist, and the others follow it across the hand.
    const auto distance_to = [&](NodeIndex from) {
        return [&rig, from](NodeIndex bone) { return glm::distance(rig.position(bone), rig.position(from)); };
    };
    std::ranges::stable_sort(fingers, {}, distance_to(std::ranges::min(fingers, {}, distance_to(*hand))));
    for (std::size_t finger = 0; finger < fingers.size(); ++finger) {
        NodeIndex bone = fingers[finger];
        for (const std::string_view part : finger_parts[finger]) {
            roles.offer(side(part), bone);
            if (rig.nodes[bone].below.empty()) break;
            bone = rig.nodes[bone].below.front();
        }
    }
}

glm::dvec3 toe_direction(const Rig& rig, const Roles& roles) {
    glm::dvec3 sum(0);
    for (const Side side : sides) {
        const Bone foot = roles[side("Foot")];
        if (!foot) continue;
        const glm::dvec3 ankle = rig.position(*foot);
        const Bone toes = roles[side("Toes")];
        sum += (toes ? rig.skin_centre(*toes).value_or(rig.position(*toes)) : rig.skin_centre(*foot).value_or(ankle)) -
               ankle;
    }
    return sum;
}

} // namespace sinew::retargeting
