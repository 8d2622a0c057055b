#include "symmetry.hpp"

#include "maths.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace sinew::fitting {
namespace {

// Of the figure's size: how far a joint, and the centre of the skin beyond it, may be from its twin's mirror image.
constexpr float joint_tolerance = 0.01F;
constexpr float skin_tolerance = 0.03F;
/// Only the bones with the most skin vote on the mirror, which bounds the time of that search.
constexpr std::size_t most_voters = 64;

class TwinFinder {
public:
    explicit TwinFinder(SkinnedFigure& figure)
        : figure_(figure), bones_(figure.bones), depths_(bones_.size()), areas_(bones_.size()),
          centres_(bones_.size()) {
        for (BoneIndex bone = 0; bone < bones_.size(); ++bone) {
            if (const auto parent = bones_[bone].parent) depths_[bone] = depths_[*parent] + 1;
        }
        std::vector<glm::dvec3> sums(bones_.size(), glm::dvec3(0));
        for (std::size_t bone = bones_.size(); bone-- > 0;) {
            for (const glm::vec3 point : bones_[bone].samples) sums[bone] += point;
            areas_[bone] += bones_[bone].samples.size();
            centres_[bone] = areas_[bone] > 0 ? glm::vec3(sums[bone] / static_cast<double>(areas_[bone])) : joint(bone);
            if (const auto parent = bones_[bone].parent) {
                sums[*parent] += sums[bone];
                areas_[*parent] += areas_[bone];
            }
        }
    }

    void find() {
        pair_by_name();
        figure_.mirror = mirror_of_twins();
        if (!figure_.mirror) figure_.mirror = likeliest_mirror();
        if (!figure_.mirror) return;
        pair_by_place(*figure_.mirror);
        // A lopsided pose may put the trunk off the mirror, but it still leads to the head or the tail.
        std::vector<bool> leads_to_an_end(bones_.size());
        for (std::size_t i = bones_.size(); i-- > 0;) {
            Bone& bone = bones_[i];
            if (bone.name.hint == NameHint::Head || bone.name.hint == NameHint::Tail) leads_to_an_end[i] = true;
            if (bone.parent && leads_to_an_end[i]) leads_to_an_end[*bone.parent] = true;
            const bool is_on_mirror = std::abs(figure_.mirror->side_of(joint(i))) < skin_tolerance * figure_.size;
            bone.is_central = !bone.twin && bone.name.side == 0 && (is_on_mirror || leads_to_an_end[i]);
        }
    }

private:
    [[nodiscard]] glm::vec3 joint(std::size_t bone) const { return bones_[bone].pose.position; }

    /// A few samples either way are chance.
    [[nodiscard]] bool are_alike(BoneIndex a, BoneIndex b) const {
        return depths_[a] == depths_[b] && std::max(areas_[a], areas_[b]) <= 3 * std::min(areas_[a], areas_[b]) + 60;
    }

    void join(BoneIndex a, BoneIndex b) {
        bones_[a].twin = b;
        bones_[b].twin = a;
    }

    void pair_by_name() {
        std::map<std::string_view, std::vector<BoneIndex>> namesakes;
        for (BoneIndex bone = 0; bone < bones_.size(); ++bone) {
            if (bones_[bone].name.side != 0) namesakes[bones_[bone].name.without_side].push_back(bone);
        }
        for (const auto& [name, found] : namesakes) {
            if (found.size() != 2 || bones_[found[0]].name.side == bones_[found[1]].name.side) continue;
            if (are_alike(found[0], found[1])) join(found[0], found[1]);
        }
    }

    /// Only the first joints of limbs count, as a pose moves the rest.
    [[nodiscard]] std::optional<Mirror> mirror_of_twins() const {
        glm::vec3 across(0);
        glm::vec3 middle(0);
        float total = 0;
        for (BoneIndex bone = 0; bone < bones_.size(); ++bone) {
            const std::optional<BoneIndex> twin = bones_[bone].twin;
            if (!twin || *twin < bone || bones_[bone].parent != bones_[*twin].parent) continue;
            glm::vec3 apart = joint(bone) - joint(*twin);
            if (glm::length(apart) < joint_tolerance * figure_.size) apart = centres_[bone] - centres_[*twin];
            const auto weight = static_cast<float>(areas_[bone]);
            across += (glm::dot(apart, across) < 0 ? -apart : apart) * weight;
            middle += (joint(bone) + joint(*twin)) / 2.0F * weight;
            total += weight;
        }
        if (total == 0 || glm::length(across) < joint_tolerance * figure_.size * total) return std::nullopt;
        return Mirror{glm::normalize(across), middle / total};
    }

    /// Under 1 if `b` passes as the image of `a`.
    [[nodiscard]] float misfit(const Mirror& mirror, BoneIndex a, BoneIndex b) const {
        if (!are_alike(a, b)) return infinity;
        return std::max(glm::distance(mirror.point(joint(a)), joint(b)) / joint_tolerance,
                        glm::distance(mirror.point(centres_[a]), centres_[b]) / skin_tolerance) /
               figure_.size;
    }

    /// Each two like siblings propose the plane between them, and the one that mirrors the most skin wins.
    [[nodiscard]] std::optional<Mirror> likeliest_mirror() const {
        std::vector<BoneIndex> voters(bones_.size());
        std::iota(voters.begin(), voters.end(), 0U);
        std::ranges::stable_sort(voters, std::ranges::greater(), [&](BoneIndex bone) { return areas_[bone]; });
        voters.resize(std::min(voters.size(), most_voters));
        const auto votes_for = [&](const Mirror& mirror) {
            std::size_t votes = 0;
            for (const BoneIndex a : voters) {
                const auto is_image = [&](BoneIndex b) { return misfit(mirror, a, b) < 1; };
                if (std::ranges::any_of(voters, is_image)) votes += bones_[a].samples.size();
            }
            // Four like legs have several mirrors. glTF has figures look along Z.
            return static_cast<float>(votes) * (1 + 0.01F * std::abs(mirror.normal.x));
        };
        std::optional<Mirror> best;
        float most = 0;
        for (const BoneIndex bone : voters) most += 0.5F * static_cast<float>(bones_[bone].samples.size());
        for (const BoneIndex a : voters) {
            for (const BoneIndex b : voters) {
                if (a >= b || bones_[a].parent != bones_[b].parent || areas_[a] == 0 || !are_alike(a, b)) continue;
                const bool share_a_joint = glm::distance(joint(a), joint(b)) < joint_tolerance * figure_.size;
                const glm::vec3 apart = share_a_joint ? centres_[a] - centres_[b] : joint(a) - joint(b);
                if (glm::length(apart) < joint_tolerance * figure_.size) continue;
                const Mirror mirror{glm::normalize(apart), (joint(a) + joint(b)) / 2.0F};
                if (misfit(mirror, a, b) >= 1) continue;
                if (const float votes = votes_for(mirror); votes > most) {
                    most = votes;
                    best = mirror;
                }
            }
        }
        return best;
    }

    void pair_by_place(const Mirror& mirror) {
        for (BoneIndex bone = 0; bone < bones_.size(); ++bone) {
            if (bones_[bone].twin || areas_[bone] == 0) continue;
            BoneIndex best = bone;
            float least = std::min(misfit(mirror, bone, bone), 1.0F);
            for (BoneIndex other = bone + 1; other < bones_.size(); ++other) {
                if (bones_[other].twin || areas_[other] == 0) continue;
                if (const float value = misfit(mirror, bone, other); value < least) {
                    least = value;
                    best = other;
                }
            }
            if (best != bone) join(bone, best);
        }
    }

    SkinnedFigure& figure_;
    std::vector<Bone>& bones_;
    std::vector<std::uint32_t> depths_;
    // Of the skin at and below each bone.
    std::vector<std::size_t> areas_;
    Points centres_;
};

} // namespace

void find_symmetry(SkinnedFigure& figure) {
    if (figure.size > 0) TwinFinder(figure).find();
}

bool are_mirror_images(const SkinnedFigure& figure, BoneIndex a, BoneIndex b) {
    if (!figure.mirror) return false;
    const float tolerance = 0.3F * joint_tolerance * figure.size;
    const auto mirrors = [&](glm::vec3 one, glm::vec3 other) {
        return glm::distance(figure.mirror->point(one), other) < tolerance;
    };
    const Bone& first = figure.bones[a];
    const Bone& second = figure.bones[b];
    if (!mirrors(first.pose.position, second.pose.position)) return false;
    if (first.corners.empty() || second.corners.empty()) return first.corners.size() == second.corners.size();
    // Vertices are exact where samples are not. Their extents along three axes stand for them.
    for (int axis = 0; axis < 3; ++axis) {
        const auto given = [&](glm::vec3 point) { return point[axis]; };
        const auto mirrored = [&](glm::vec3 point) { return figure.mirror->point(point)[axis]; };
        const auto [low_a, high_a] = std::ranges::minmax(first.corners, {}, mirrored);
        const auto [low_b, high_b] = std::ranges::minmax(second.corners, {}, given);
        if (std::abs(mirrored(low_a) - given(low_b)) > 3 * tolerance) return false;
        if (std::abs(mirrored(high_a) - given(high_b)) > 3 * tolerance) return false;
    }
    return true;
}

} // namespace sinew::fitting
