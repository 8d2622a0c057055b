#include "body_plan.hpp"

#include "body_axes.hpp"
#include "maths.hpp"

#include <algorithm>
#include <cmath>

namespace sinew::fitting {
namespace {

/// Bones are in depth-first order, so those below one follow it.
std::vector<Branch> measure_branches(const SkinnedFigure& figure) {
    Points skin;
    std::vector<std::size_t> starts;
    for (const Bone& bone : figure.bones) {
        starts.push_back(skin.size());
        skin.insert(skin.end(), bone.samples.begin(), bone.samples.end());
    }
    std::vector<Branch> branches(figure.bones.size());
    std::vector<std::size_t> counts(figure.bones.size());
    for (std::size_t i = figure.bones.size(); i-- > 0;) {
        const Bone& bone = figure.bones[i];
        counts[i] += bone.samples.size();
        if (bone.parent) counts[*bone.parent] += counts[i];
        const auto below = std::span(skin).subspan(starts[i], counts[i]);
        Branch& branch = branches[i];
        branch.area = static_cast<float>(below.size()) / static_cast<float>(skin.size());
        branch.centre = below.empty() ? bone.pose.position : centre_of(below);
        for (const glm::vec3 point : below)
            branch.reach = std::max(branch.reach, glm::distance(point, bone.pose.position));
    }
    // Chance must not put twins on the two sides of a threshold.
    for (BoneIndex bone = 0; bone < branches.size(); ++bone) {
        const std::optional<BoneIndex> twin = figure.bones[bone].twin;
        if (!twin || *twin < bone) continue;
        Branch& a = branches[bone];
        Branch& b = branches[*twin];
        a.area = b.area = (a.area + b.area) / 2;
        a.reach = b.reach = (a.reach + b.reach) / 2;
    }
    return branches;
}

/// A centipede's legs are tiny beside its length, but not beside its height. Fingers and toes run side by side, where
/// legs spread out or point down.
void find_supports(std::vector<Branch>& branches, const SkinnedFigure& figure) {
    const auto count = static_cast<BoneIndex>(branches.size());
    std::vector<float> lowest(count, infinity);
    float highest = -infinity;
    for (BoneIndex bone = count; bone-- > 0;) {
        for (const glm::vec3 point : figure.bones[bone].samples) {
            lowest[bone] = std::min(lowest[bone], point.y);
            highest = std::max(highest, point.y);
        }
        if (const auto parent = figure.bones[bone].parent) lowest[*parent] = std::min(lowest[*parent], lowest[bone]);
    }
    const float height = highest - lowest[0];
    std::vector<std::vector<BoneIndex>> reaching(count);
    for (BoneIndex bone = 1; bone < count; ++bone) {
        const Bone& own = figure.bones[bone];
        const bool descends = own.pose.position.y - lowest[bone] > 0.2F * height;
        if (own.name.hint < NameHint::Twist && descends && lowest[bone] < lowest[0] + 0.15F * height &&
            figure.bones[*own.parent].name.hint != NameHint::End && !own.is_central) {
            reaching[*own.parent].push_back(bone);
        }
    }
    const auto way = [&](BoneIndex bone) {
        return direction_or(branches[bone].centre - figure.bones[bone].pose.position, glm::vec3(0));
    };
    for (const std::vector<BoneIndex>& siblings : reaching) {
        for (const BoneIndex bone : siblings) {
            branches[bone].is_support = std::ranges::any_of(siblings, [&](BoneIndex other) {
                const bool is_alike = std::max(branches[bone].reach, branches[other].reach) <
                                      1.3F * std::min(branches[bone].reach, branches[other].reach);
                return other != bone && is_alike && (glm::dot(way(bone), way(other)) < 0.7F || way(bone).y < -0.7F);
            });
        }
    }
}

float distance_to_segment(glm::vec3 point, glm::vec3 from, glm::vec3 to) {
    const glm::vec3 along = to - from;
    const float share = glm::dot(point - from, along) / std::max(glm::dot(along, along), 1e-20F);
    return glm::distance(point, from + along * std::clamp(share, 0.0F, 1.0F));
}

class Planner {
public:
    Planner(const SkinnedFigure& figure, float reference_size)
        : figure_(figure), reference_size_(reference_size), branches_(measure_branches(figure)),
          support_reach_(branches_.size()) {
        find_supports(branches_, figure);
        for (BoneIndex bone = 1; bone < branches_.size(); ++bone) {
            const float above = support_reach_[*figure.bones[bone].parent];
            support_reach_[bone] = branches_[bone].is_support ? branches_[bone].reach : above;
        }
    }

    BodyPlan plan() && {
        for (auto bone = static_cast<BoneIndex>(branches_.size()); bone-- > 0;) {
            drop_stubs(bone);
            if (const auto parent = figure_.bones[bone].parent; parent && is_significant(bone)) {
                branches_[*parent].children.push_back(bone);
            }
        }
        BodyPlan plan;
        // Breadth first from the root: siblings are paired greedily, and those left over carry the trunk on.
        std::vector<BoneIndex> trunk{0};
        for (std::size_t i = 0; i < trunk.size(); ++i) {
            std::vector<BoneIndex> single = branches_[trunk[i]].children;
            while (const auto pair = best_pair(single)) {
                for (const BoneIndex taken : *pair) std::erase(single, taken);
                const std::array sides{limb_from((*pair)[0]), limb_from((*pair)[1])};
                if (!is_hub(sides[0]) || !is_hub(sides[1])) {
                    plan.pairs.push_back({sides});
                    continue;
                }
                for (const Limb& hub : sides) {
                    const std::vector<BoneIndex>& limbs = branches_[hub.back()].children;
                    single.insert(single.end(), limbs.begin(), limbs.end());
                    plan.hubs.push_back(hub.front());
                }
            }
            trunk.insert(trunk.end(), single.begin(), single.end());
        }
        plan.twins = twins_in(plan.pairs);
        plan.branches = std::move(branches_);
        find_body_axes(plan, figure_);
        return plan;
    }

private:
    [[nodiscard]] glm::vec3 joint(BoneIndex bone) const { return figure_.bones[bone].pose.position; }
    [[nodiscard]] NameHint hint(BoneIndex bone) const { return figure_.bones[bone].name.hint; }

    [[nodiscard]] std::vector<std::optional<BoneIndex>> twins_in(std::span<const LimbPair> pairs) const {
        std::vector<std::optional<BoneIndex>> twins;
        twins.reserve(figure_.bones.size());
        for (const Bone& bone : figure_.bones) twins.push_back(bone.twin);
        for (const LimbPair& pair : pairs) {
            const auto& [left, right] = pair.sides;
            for (std::size_t i = 0; left.size() == right.size() && i < left.size(); ++i) {
                if (twins[left[i]] || twins[right[i]]) continue;
                twins[left[i]] = right[i];
                twins[right[i]] = left[i];
            }
        }
        return twins;
    }

    /// What was modelled and animated as a piece of its own moves by itself, unless it is tiny.
    [[nodiscard]] bool stands_alone(BoneIndex bone) const {
        const Branch& branch = branches_[bone];
        return branch.is_support ||
               (figure_.is_rigid && branch.reach > 0.08F * reference_size_ && branch.area > 0.002F);
    }

    /// Whether the branch is long enough, or shorter but broad enough, to get parts of its own.
    [[nodiscard]] bool is_significant(BoneIndex bone) const {
        const Branch& branch = branches_[bone];
        const float reach = branch.reach / reference_size_;
        // A name alone does not overrule a branch that is much of the figure.
        const bool is_detail = hint(bone) >= NameHint::Detail || hint(*figure_.bones[bone].parent) == NameHint::Head;
        if ((is_detail && reach < 0.25F) || (hint(bone) == NameHint::Twist && branch.children.empty())) return false;
        // So do the trunk that carries a leg, and the leg's own joints.
        const auto stands = [&](BoneIndex child) { return branches_[child].is_support; };
        if (stands_alone(bone) || std::ranges::any_of(branch.children, stands)) return true;
        const float leg = support_reach_[bone];
        if (leg > 0 && branch.reach > 0.3F * leg * reference_size_ / figure_.size) return true;
        if (hint(bone) == NameHint::Head || hint(bone) == NameHint::End) return reach > 0.04F && branch.area > 0.002F;
        return (reach > 0.15F && branch.area > 0.002F) || (reach > 0.06F && branch.area > 0.008F);
    }

    /// Whether its skin surrounds the line, as a twist bone's does: its centre is much nearer than its samples are.
    [[nodiscard]] bool wraps(BoneIndex bone, glm::vec3 from, glm::vec3 to) const {
        const Points& samples = figure_.bones[bone].samples;
        float girth = 0;
        for (const glm::vec3 point : samples) girth += distance_to_segment(point, from, to);
        return 2 * distance_to_segment(branches_[bone].centre, from, to) * static_cast<float>(samples.size()) < girth;
    }

    /// Orders the children, and drops the stubs among them: bellies, jaws, muscles and twist bones.
    void drop_stubs(BoneIndex bone) {
        std::vector<BoneIndex>& children = branches_[bone].children;
        std::ranges::reverse(children);
        const auto extent = [&](BoneIndex child) {
            return glm::distance(joint(bone), joint(child)) + branches_[child].reach;
        };
        std::ranges::stable_sort(children, std::ranges::greater(), extent);
        if (children.size() < 2) return;
        std::erase_if(children, [&, longest = children.front()](BoneIndex child) {
            const Branch& branch = branches_[child];
            // Of two horns, one is the longest by a hair.
            const std::optional<BoneIndex> twin = figure_.bones[child].twin;
            const bool is_alone = child == longest && !(twin && figure_.bones[*twin].parent == bone);
            if (is_alone || !branch.children.empty() || hint(child) == NameHint::Head) return false;
            if (stands_alone(child)) return false;
            return (branch.reach < 0.12F * reference_size_ && branch.area < 0.03F) ||
                   (child != longest && twin != longest && wraps(child, joint(bone), joint(longest)));
        });
    }

    /// Follows the longest child, up to a tip or to a fork into branches of like length, which are fingers.
    [[nodiscard]] Limb limb_from(BoneIndex first) const {
        Limb limb{first};
        for (;;) {
            const std::vector<BoneIndex>& children = branches_[limb.back()].children;
            const bool are_fingers =
                children.size() >= 2 && branches_[children[1]].reach > 0.7F * branches_[children[0]].reach;
            if (children.empty() || are_fingers) return limb;
            limb.push_back(children.front());
        }
    }

    /// What forks almost at once has whole limbs on it, and no fingers.
    [[nodiscard]] bool is_hub(const Limb& stem) const {
        const std::vector<BoneIndex>& forks = branches_[stem.back()].children;
        return !forks.empty() && !branches_[forks[1]].children.empty() &&
               branches_[forks[0]].reach > 0.75F * branches_[stem.front()].reach;
    }

    /// How unlike mirror images two siblings are, in whatever pose. Under 1 they pass as a pair.
    [[nodiscard]] float mismatch(BoneIndex a, BoneIndex b) const {
        const Bone& first = figure_.bones[a];
        const Bone& second = figure_.bones[b];
        if (first.twin == b) return 0;
        // A tail may be much like a wing, but starts in the middle, and so does its skin.
        const auto is_taken = [&](const Bone& bone, BoneIndex index) {
            if (bone.twin) return figure_.bones[*bone.twin].parent == bone.parent;
            return bone.is_central && std::abs(figure_.mirror->side_of(branches_[index].centre)) < 0.03F * figure_.size;
        };
        if (is_taken(first, a) || is_taken(second, b)) return infinity;
        const float area_a = branches_[a].area;
        const float area_b = branches_[b].area;
        // The two halves of a snake are alike too, but leave no trunk.
        if (std::max(area_a, area_b) > 2.5F * std::min(area_a, area_b) || area_a + area_b > 0.85F) return infinity;
        const auto lengths = [&](BoneIndex bone) {
            const Branch& branch = branches_[bone];
            const float own =
                branch.children.empty() ? branch.reach : glm::distance(joint(bone), joint(branch.children[0]));
            return glm::vec2(glm::distance(joint(bone), joint(*figure_.bones[bone].parent)), own);
        };
        const glm::vec2 differences =
            glm::abs(lengths(a) - lengths(b)) / (0.2F * glm::max(lengths(a), lengths(b)) + 0.01F * figure_.size);
        const bool named_as_pair = figure_.bones[a].name.side * figure_.bones[b].name.side < 0;
        // Four like legs on one bone can be paired in three ways. glTF has figures look along Z.
        const glm::vec3 apart = glm::abs(branches_[a].centre - branches_[b].centre);
        const float skew = (apart.y + apart.z) / (apart.x + apart.y + apart.z + 1e-20F);
        return (std::max(differences.x, differences.y) + 0.2F * skew) / (named_as_pair ? 3.0F : 1.0F);
    }

    [[nodiscard]] std::optional<std::array<BoneIndex, 2>> best_pair(std::span<const BoneIndex> siblings) const {
        std::optional<std::array<BoneIndex, 2>> best;
        float least = 1;
        for (std::size_t i = 0; i < siblings.size(); ++i) {
            for (const BoneIndex other : siblings.first(i)) {
                if (const float value = mismatch(siblings[i], other); value < least) {
                    least = value;
                    best = {other, siblings[i]};
                }
            }
        }
        return best;
    }

    const SkinnedFigure& figure_;
    float reference_size_;
    std::vector<Branch> branches_;
    std::vector<float> support_reach_; ///< By bone: that of the support that it belongs to, or 0.
};

} // namespace

bool BodyPlan::is_on_all_fours() const {
    return std::ranges::count(pairs, true, &LimbPair::are_legs) > 1;
}

BodyPlan body_plan_of(const SkinnedFigure& figure, float reference_size) {
    return Planner(figure, reference_size).plan();
}

glm::vec3 root_of(const SkinnedFigure& figure, const LimbPair& pair) {
    return (figure.bones[pair.sides[0].front()].pose.position + figure.bones[pair.sides[1].front()].pose.position) /
           2.0F;
}

} // namespace sinew::fitting
