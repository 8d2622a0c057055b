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
    return branches;
}

float distance_to_segment(glm::vec3 point, glm::vec3 from, glm::vec3 to) {
    const glm::vec3 along = to - from;
    const float share = glm::dot(point - from, along) / std::max(glm::dot(along, along), 1e-20F);
    return glm::distance(point, from + along * std::clamp(share, 0.0F, 1.0F));
}

class Planner {
public:
    Planner(const SkinnedFigure& figure, float reference_size)
        : figure_(figure), reference_size_(reference_size), branches_(measure_branches(figure)) {}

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
                plan.pairs.push_back({{limb_from((*pair)[0]), limb_from((*pair)[1])}});
                for (const BoneIndex taken : *pair) std::erase(single, taken);
            }
            trunk.insert(trunk.end(), single.begin(), single.end());
        }
        plan.branches = std::move(branches_);
        find_body_axes(plan, figure_);
        return plan;
    }

private:
    [[nodiscard]] glm::vec3 joint(BoneIndex bone) const { return figure_.bones[bone].pose.position; }
    [[nodiscard]] NameHint hint(BoneIndex bone) const { return figure_.bones[bone].name.hint; }

    /// Whether the branch is long enough, or shorter but broad enough, to get parts of its own.
    [[nodiscard]] bool is_significant(BoneIndex bone) const {
        const Branch& branch = branches_[bone];
        const float reach = branch.reach / reference_size_;
        // A name alone does not overrule a branch that is much of the figure.
        const bool is_detail = hint(bone) >= NameHint::Detail || hint(*figure_.bones[bone].parent) == NameHint::Head;
        if ((is_detail && reach < 0.25F) || (hint(bone) == NameHint::Twist && branch.children.empty())) return false;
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
            if (child == longest || !branch.children.empty() || hint(child) == NameHint::Head) return false;
            return (branch.reach < 0.12F * reference_size_ && branch.area < 0.03F) ||
                   wraps(child, joint(bone), joint(longest));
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

    /// How unlike mirror images two siblings are, in whatever pose. Under 1 they pass as a pair.
    [[nodiscard]] float mismatch(BoneIndex a, BoneIndex b) const {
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
