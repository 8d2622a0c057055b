#include "linking.hpp"

#include "maths.hpp"

#include <algorithm>
#include <cmath>

namespace sinew::fitting {
namespace {

/// Fewer are stray weights.
constexpr std::size_t least_samples = 4;
/// Of the figure's size. Skin farther than this from its parent's is not joined to it.
constexpr float widest_seam = 0.04F;

float distance_to(glm::vec3 point, const Points& points) {
    float least = infinity;
    for (const glm::vec3 other : points) least = std::min(least, glm::dot(other - point, other - point));
    return std::sqrt(least);
}

class Linker {
public:
    explicit Linker(SkinnedFigure& figure) : figure_(figure), bones_(figure.bones), areas_(bones_.size()) {}

    void link() {
        std::vector<BoneIndex> loose = cut_loose();
        if (std::ranges::none_of(loose, [&](BoneIndex bone) { return areas_[bone] > 0; })) return bones_.clear();
        const BoneIndex root = choose_root(loose);
        std::erase(loose, root);
        attach(root, std::move(loose));
        keep_only_below(root);
    }

private:
    [[nodiscard]] bool has_skin(BoneIndex bone) const { return bones_[bone].samples.size() >= least_samples; }

    [[nodiscard]] bool is_lateral(BoneIndex bone) const { return bones_[bone].twin || bones_[bone].name.side != 0; }

    /// How far the bone's joint, or the skin next to it, is from the other's skin.
    [[nodiscard]] float gap(BoneIndex bone, BoneIndex other) const {
        float least = infinity;
        for (const glm::vec3 probe : probes_[bone]) least = std::min(least, distance_to(probe, bones_[other].samples));
        return least;
    }

    /// A bone's joint and the 8 samples nearest to it stand for it in gap(), which spares comparing all with all.
    void find_probes() {
        for (const Bone& bone : bones_) {
            Points near = bone.samples;
            std::ranges::stable_sort(near, {},
                                     [&](glm::vec3 point) { return glm::distance(point, bone.pose.position); });
            near.resize(std::min<std::size_t>(near.size(), 8));
            near.push_back(bone.pose.position);
            probes_.push_back(std::move(near));
        }
    }

    [[nodiscard]] bool is_within_reach(BoneIndex bone, BoneIndex above) const {
        const auto distance = [&](glm::vec3 point) { return glm::distance(point, bones_[above].pose.position); };
        return distance(bones_[bone].pose.position) <=
               1.5F * distance(std::ranges::max(bones_[above].samples, {}, distance));
    }

    /// A tail does not hang from the wing that is folded over it, nor one wing from the other.
    [[nodiscard]] bool may_hang_from(BoneIndex bone, BoneIndex host) const {
        const Bone& own = bones_[bone];
        const Bone& other = bones_[host];
        if (!has_skin(host) || own.twin == host || own.name.side * other.name.side < 0) return false;
        return !own.is_central || !is_lateral(host);
    }

    /// Whether its skin is apart from that of the bone above, and at least three times nearer to another's.
    [[nodiscard]] bool belongs_elsewhere(BoneIndex bone, BoneIndex above, BoneIndex end_of_subtree) const {
        std::size_t area = 0;
        std::size_t whole = 0;
        for (BoneIndex other = 0; other < bones_.size(); ++other) {
            whole += bones_[other].samples.size();
            if (other >= bone && other < end_of_subtree) area += bones_[other].samples.size();
        }
        if (3 * area > whole) return false; // It is the trunk, and no limb on a control.
        const float own = gap(bone, above);
        if (own < widest_seam * figure_.size) return false;
        // Collarbones may have all the skin around a neck, which still stands on the chest.
        const bool is_near = is_within_reach(bone, above);
        for (BoneIndex other = 0; other < bones_.size(); ++other) {
            const bool is_below = other >= bone && other < end_of_subtree;
            if (is_near && bones_[other].parent == above) continue;
            if (!is_below && may_hang_from(bone, other) && gap(bone, other) < own / 3) return true;
        }
        return false;
    }

    /// Unlinks what moves nothing and what is not joined to the skin above it. Returns the tops of the pieces.
    std::vector<BoneIndex> cut_loose() {
        find_probes();
        const auto count = static_cast<BoneIndex>(bones_.size());
        std::vector<BoneIndex> ends(count);
        std::vector<bool> needed(count);
        std::vector<bool> above_skin(count);
        for (BoneIndex bone = count; bone-- > 0;) {
            ends[bone] = std::max(ends[bone], bone + 1);
            needed[bone] = needed[bone] || bones_[bone].moves_skin;
            if (const auto parent = bones_[bone].parent) {
                ends[*parent] = std::max(ends[*parent], ends[bone]);
                needed[*parent] = needed[*parent] || needed[bone];
                above_skin[*parent] = above_skin[*parent] || above_skin[bone] || has_skin(bone);
            }
        }

        std::vector<BoneIndex> loose;
        std::vector<std::optional<BoneIndex>> skin_above(count); // At or above.
        for (BoneIndex bone = 0; bone < count; ++bone) {
            std::optional<BoneIndex>& parent = bones_[bone].parent;
            const std::optional<BoneIndex> above = parent ? skin_above[*parent] : std::nullopt;
            skin_above[bone] = has_skin(bone) ? bone : above;
            const std::optional<BoneIndex> twin = bones_[bone].twin;
            const bool follows_twin = twin && *twin < bone && has_skin(*twin);
            const bool is_top = above ? has_skin(bone) && (follows_twin ? std::ranges::contains(loose, *twin)
                                                                        : belongs_elsewhere(bone, *above, ends[bone]))
                                      : has_skin(bone) || (bones_[bone].moves_skin && !above_skin[bone]);
            if (is_top) loose.push_back(bone);
            if (is_top || !above || !needed[bone]) parent.reset();
        }
        children_.resize(count);
        for (BoneIndex bone = count; bone-- > 0;) {
            if (has_skin(bone)) areas_[bone] += bones_[bone].samples.size();
            if (const auto parent = bones_[bone].parent) {
                areas_[*parent] += areas_[bone];
                children_[*parent].push_back(bone);
            }
        }
        return loose;
    }

    /// The piece that is most of the figure, or else the one that starts nearest to its middle.
    [[nodiscard]] BoneIndex choose_root(std::span<const BoneIndex> loose) const {
        Points skin;
        for (const Bone& bone : bones_) skin.insert(skin.end(), bone.samples.begin(), bone.samples.end());
        // A body does not hang from one of its legs.
        const auto is_trunk = [&](BoneIndex bone) { return areas_[bone] > 0 && !is_lateral(bone); };
        const bool has_trunk = std::ranges::any_of(loose, is_trunk);
        const auto area = [&](BoneIndex bone) { return has_trunk && is_lateral(bone) ? 0 : areas_[bone]; };
        const BoneIndex biggest = std::ranges::max(loose, {}, area);
        if (3 * areas_[biggest] > skin.size()) return biggest;
        const glm::vec3 middle = centre_of(skin);
        return std::ranges::min(loose, {}, [&](BoneIndex bone) {
            return area(bone) > 0 ? glm::distance(bones_[bone].pose.position, middle) : infinity;
        });
    }

    /// The bone and those below it, parents first, and siblings in the order of their nodes.
    [[nodiscard]] std::vector<BoneIndex> subtree(BoneIndex top) const {
        std::vector<BoneIndex> order;
        for (std::vector<BoneIndex> pending{top}; !pending.empty();) {
            order.push_back(pending.back());
            pending.pop_back();
            pending.insert(pending.end(), children_[order.back()].begin(), children_[order.back()].end());
        }
        return order;
    }

    /// How badly the piece fits on the host.
    [[nodiscard]] float cost_of(BoneIndex bone, BoneIndex host) const {
        const float distance = gap(bone, host) + distance_to(bones_[bone].pose.position, bones_[host].samples);
        // A piece must hang somewhere, so this is only the last choice.
        if (!may_hang_from(bone, host)) return distance + 10 * figure_.size;
        // Legs that crowd at the trunk are as near to each other as to it. A foot alone belongs on a leg.
        const bool is_limb_on_limb = bones_[bone].twin && bones_[host].twin && !children_[bone].empty();
        // A crouching frog's BackFoot touches its FrontLeg too.
        const auto first_word = [&](BoneIndex of) {
            const std::string_view name = bones_[of].name.without_side;
            return name.substr(0, name.find(' '));
        };
        const bool is_other_limb = is_lateral(bone) && children_[bone].empty() && first_word(bone) != first_word(host);
        return distance +
               ((is_limb_on_limb ? 2.0F : 0.0F) + (is_other_limb ? 2.0F : 0.0F)) * widest_seam * figure_.size;
    }

    /// A foot may have nearly all of the shin's skin, and still hangs from the shin.
    [[nodiscard]] BoneIndex bare_bone_between(BoneIndex host, BoneIndex bone) const {
        if (!bones_[host].twin) return host;
        for (const BoneIndex child : children_[host]) {
            const bool is_bare = areas_[child] < 3 * areas_[bone] && bones_[child].name.hint < NameHint::Twist;
            const float distance = distance_to(bones_[child].pose.position, bones_[bone].samples);
            const float length = glm::distance(bones_[child].pose.position, bones_[bone].pose.position);
            const bool is_joined = distance < std::max(widest_seam * figure_.size, 0.6F * length);
            if (is_bare && is_joined && bones_[child].twin && !bones_[child].is_relinked) return child;
        }
        return host;
    }

    /// Grows the tree by the nearest piece each time, so that a shin waits for its thigh. This is Prim's algorithm,
    /// over pieces. A twin follows at once, to the same place on its own side.
    void attach(BoneIndex root, std::vector<BoneIndex> loose) {
        std::vector<float> costs(bones_.size(), infinity);
        std::vector<bool> in_tree(bones_.size());
        for (const BoneIndex bone : loose) bones_[bone].is_relinked = true;
        const auto add = [&](BoneIndex piece) {
            std::erase(loose, piece);
            if (const auto parent = bones_[piece].parent) children_[*parent].insert(children_[*parent].begin(), piece);
            for (const BoneIndex host : subtree(piece)) {
                in_tree[host] = true;
                if (!has_skin(host)) continue;
                for (const BoneIndex bone : loose) {
                    const float cost = cost_of(bone, host);
                    if (cost >= costs[bone]) continue;
                    costs[bone] = cost;
                    bones_[bone].parent = host;
                }
            }
        };
        for (add(root); !loose.empty();) {
            const BoneIndex piece = std::ranges::min(loose, {}, [&](BoneIndex bone) { return costs[bone]; });
            const BoneIndex host = bare_bone_between(*bones_[piece].parent, piece);
            bones_[piece].parent = host;
            add(piece);
            const std::optional<BoneIndex> twin = bones_[piece].twin;
            const BoneIndex other_host = bones_[host].twin.value_or(host);
            const bool is_one_sided = other_host == host && !bones_[host].is_central && host != root;
            if (!twin || !std::ranges::contains(loose, *twin) || !in_tree[other_host] || is_one_sided) continue;
            bones_[*twin].parent = other_host;
            add(*twin);
        }
    }

    void keep_only_below(BoneIndex root) {
        std::vector<std::optional<BoneIndex>> places(bones_.size());
        std::vector<Bone> kept;
        for (const BoneIndex old : subtree(root)) {
            places[old] = static_cast<BoneIndex>(kept.size());
            Bone& bone = kept.emplace_back(std::move(bones_[old]));
            if (bone.parent) bone.parent = places[*bone.parent];
        }
        for (Bone& bone : kept) {
            if (bone.twin) bone.twin = places[*bone.twin];
        }
        bones_ = std::move(kept);
    }

    SkinnedFigure& figure_;
    std::vector<Bone>& bones_;
    std::vector<Points> probes_;
    std::vector<std::size_t> areas_;               ///< Of each bone and those below it, in samples.
    std::vector<std::vector<BoneIndex>> children_; ///< Last first.
};

} // namespace

void link_bones(SkinnedFigure& figure) {
    if (figure.size > 0) return Linker(figure).link();
    figure.bones.clear();
}

} // namespace sinew::fitting
