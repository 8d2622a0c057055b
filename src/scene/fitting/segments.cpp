#include "segments.hpp"

#include "body_axes.hpp"
#include "maths.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <span>
#include <utility>

namespace sinew::fitting {
namespace {

using enum SegmentKind;

/// Where the middle and the last joint are along an arm or a leg, out to the fingertips or toes.
constexpr float middle_share = 0.41F;
constexpr float last_share = 0.78F;
/// Of the reference size.
constexpr float shortest_vertebra = 0.07F;
/// A tail or a snake gets up to this many parts, if it has the bones and is slender enough.
constexpr float most_links = 26;
/// An arm or a leg has fewer bones than this from end to end, split ones included.
constexpr std::size_t least_tentacle_bones = 7;

struct Spread {
    float wide = 0;
    float narrow = 0;
};

/// The standard deviations of the points across a unit axis: the roots of the eigenvalues of their 2 x 2 covariance.
Spread spread_about(const Points& points, glm::vec3 axis) {
    const glm::quat to_axis = rotation_between(axis, {0, 0, 1});
    const glm::vec3 centre = centre_of(points);
    glm::vec3 moments(0); // xx, yy and xy.
    for (const glm::vec3 point : points) {
        const glm::vec3 p = to_axis * (point - centre);
        moments += glm::vec3(p.x * p.x, p.y * p.y, p.x * p.y) / static_cast<float>(points.size());
    }
    const float mean = (moments.x + moments.y) / 2;
    const float half_gap = glm::length(glm::vec2((moments.x - moments.y) / 2, moments.z));
    return {std::sqrt(mean + half_gap), std::sqrt(std::max(mean - half_gap, 0.0F))};
}

class Chooser {
public:
    Chooser(const SkinnedFigure& figure, const BodyPlan& plan, const ClipSurvey& survey, float reference_size)
        : figure_(figure), plan_(plan), survey_(survey), reference_size_(reference_size),
          starts_limb_(figure.bones.size()), carries_limbs_(figure.bones.size()), is_kept_(figure.bones.size()) {}

    std::vector<Segment> choose() && {
        for (const BoneIndex hub : plan_.hubs) starts_limb_[hub] = true;
        for (const LimbPair& pair : plan_.pairs) {
            for (const Limb& limb : pair.sides) {
                starts_limb_[limb[0]] = true;
                if (grows_on_the_head(pair)) {
                    add_chain(as_its_twin(limb, [&] { return in_shares(limb, 0.25F); }), Tail);
                    continue;
                }
                for (auto bone = figure_.bones[limb[0]].parent; bone; bone = figure_.bones[*bone].parent) {
                    carries_limbs_[*bone] = true;
                }
                if (!pair.are_legs && (is_wing(pair.sides[0]) || is_wing(pair.sides[1]))) {
                    add_wing(limb);
                } else if (std::ranges::all_of(pair.sides,
                                               [&](const Limb& it) { return is_feeler(it, pair.are_legs); })) {
                    add_chain(as_its_twin(limb, [&] { return vertebrae_of(limb); }), Tail);
                } else if (pair.are_legs && plan_.is_on_all_fours()) {
                    add_animal_leg(limb, is_foreleg(pair));
                } else {
                    add_limb(limb, pair.are_legs);
                }
            }
        }
        for (std::vector<BoneIndex> starts{0}; !starts.empty();) {
            const BoneIndex start = starts.back();
            starts.pop_back();
            add_column(column_from(start, starts));
        }
        std::ranges::sort(segments_, {}, &Segment::bone);
        return std::move(segments_);
    }

private:
    [[nodiscard]] glm::vec3 joint(BoneIndex bone) const { return figure_.bones[bone].pose.position; }
    [[nodiscard]] NameHint hint(BoneIndex bone) const { return figure_.bones[bone].name.hint; }

    [[nodiscard]] float length(const Limb& chain, std::size_t i) const {
        return i + 1 < chain.size() ? glm::distance(joint(chain[i]), joint(chain[i + 1]))
                                    : plan_.branches[chain[i]].reach;
    }

    [[nodiscard]] glm::vec3 direction(const Limb& chain, std::size_t i) const {
        const glm::vec3 tip = i + 1 < chain.size() ? joint(chain[i + 1]) : plan_.branches[chain[i]].centre;
        return direction_or(tip - joint(chain[i]), plan_.up);
    }

    /// Each joint's distance along the chain, and then the tip's.
    [[nodiscard]] std::vector<float> stations(const Limb& chain) const {
        std::vector<float> result{0};
        for (std::size_t i = 0; i < chain.size(); ++i) result.push_back(result.back() + length(chain, i));
        return result;
    }

    [[nodiscard]] float coarseness() const { return reference_size_ / figure_.size; }

    /// The bones that were kept of the chain on the other side, so that no tie falls two ways, or else choose().
    Limb as_its_twin(const Limb& chain, auto choose) {
        const auto is_settled = [&](BoneIndex bone) {
            const std::optional<BoneIndex> twin = plan_.twins[bone];
            return twin && is_kept_[*twin] && hint(*twin) == hint(bone);
        };
        Limb kept;
        if (!chain.empty() && std::ranges::all_of(chain, is_settled)) {
            std::ranges::copy_if(chain, std::back_inserter(kept),
                                 [&](BoneIndex bone) { return *is_kept_[*plan_.twins[bone]]; });
            // The other side goes on where this one has lost a hand.
            const BoneIndex last = *plan_.twins[chain.back()];
            if (plan_.branches[last].children.size() != plan_.branches[chain.back()].children.size()) kept.clear();
        }
        if (kept.empty()) kept = choose();
        for (const BoneIndex bone : chain) is_kept_[bone] = std::ranges::contains(kept, bone);
        return kept;
    }

    /// The root of a long neck is where it bends, and a short neck may have much of the head's skin.
    [[nodiscard]] bool outranks_next(const Limb& chain, std::size_t i) const {
        if (i + 2 < chain.size()) return i > 0 && carries_limbs_[chain[i - 1]] && !carries_limbs_[chain[i]];
        const Points& skin = figure_.bones[chain[i]].samples;
        return !skin.empty() && glm::dot(centre_of(skin) - joint(chain[i + 1]), direction(chain, i)) > 0;
    }

    /// Merges the shortest bone with a neighbour, until none is under least(bone). The first always stays.
    void merge_short(Limb& chain, auto least) const {
        while (chain.size() > 2) {
            std::size_t shortest = 0;
            float smallest_share = 2 * length(chain, 0) / least(chain[0]);
            for (std::size_t i = 1; i + 1 < chain.size(); ++i) {
                const float share = length(chain, i) / least(chain[i]);
                if (share >= smallest_share) continue;
                shortest = i;
                smallest_share = share;
            }
            if (!(smallest_share < 1)) return;
            // In a row of like bones, the first would otherwise swallow all the rest.
            const auto is_short = [&](std::size_t i) { return length(chain, i) < least(chain[i]); };
            const bool joins_next =
                shortest > 0 && shortest + 2 < chain.size() && !is_short(shortest - 1) && is_short(shortest + 1);
            if (joins_next || outranks_next(chain, shortest)) ++shortest;
            chain.erase(chain.begin() + static_cast<std::ptrdiff_t>(std::max<std::size_t>(shortest, 1)));
        }
    }

    /// Leaves no bone under that share of the whole.
    [[nodiscard]] Limb in_shares(Limb chain, float share) const {
        const float least = share * stations(chain).back() * coarseness();
        merge_short(chain, [&](BoneIndex) { return least; });
        return chain;
    }

    /// Named as one, or mostly flat.
    [[nodiscard]] bool is_wing(const Limb& limb) const {
        std::size_t flat = 0;
        std::size_t all = 0;
        for (std::size_t i = 0; i < limb.size(); ++i) {
            const Bone& bone = figure_.bones[limb[i]];
            if (bone.name.limb == LimbName::Wing) return true;
            const Spread spread = spread_about(bone.samples, direction(limb, i));
            all += bone.samples.size();
            if (spread.wide > 3.5F * spread.narrow) flat += bone.samples.size();
        }
        return 5 * flat > 3 * all;
    }

    [[nodiscard]] bool is_named(BoneIndex bone) const {
        return hint(bone) >= NameHint::Girdle && hint(bone) <= NameHint::Twist;
    }

    [[nodiscard]] bool is_below(BoneIndex bone, BoneIndex top) const {
        std::optional<BoneIndex> above = figure_.bones[bone].parent;
        while (above > top) above = figure_.bones[*above].parent;
        return above == top;
    }

    /// Long ears, antennae and pigtails are a pair too, but no arms. With no name for the head, they are short, and
    /// farther along the trunk than two other pairs.
    [[nodiscard]] bool grows_on_the_head(const LimbPair& pair) const {
        const Limb& limb = pair.sides[0];
        const auto is_limb = [&](BoneIndex it) {
            return is_named(it) || figure_.bones[it].name.limb != LimbName::None;
        };
        if (pair.are_legs || std::ranges::any_of(limb, is_limb)) return false;
        const BoneIndex host = *figure_.bones[limb[0]].parent;
        if (hint(host) == NameHint::Head) return true;
        const auto is_behind = [&](const LimbPair& it) {
            return is_below(host, *figure_.bones[it.sides[0][0]].parent);
        };
        return plan_.branches[limb[0]].reach < 0.25F * figure_.size &&
               std::ranges::count_if(plan_.pairs, is_behind) > 1;
    }

    /// With the bones at its end that were too small to count, for as long as they do not fork.
    [[nodiscard]] Limb with_its_tip(Limb limb) const {
        // Bones are in depth-first order.
        for (BoneIndex next = limb.back() + 1; next < figure_.bones.size(); ++next) {
            const bool is_only_child = figure_.bones[next].parent == limb.back() &&
                                       std::ranges::count(figure_.bones, limb.back(), &Bone::parent) == 1;
            if (!is_only_child) break;
            limb.push_back(next);
        }
        return limb;
    }

    /// It bends a little at each joint, as a tail does. It is one short bone, such as a fang or an ear, or a tentacle
    /// of many bones of like length, and is not named as an arm or a leg.
    [[nodiscard]] bool is_feeler(const Limb& limb, bool is_leg) const {
        if (limb.size() == 1 && !is_leg && hint(limb[0]) == NameHint::None) {
            return figure_.bones[limb[0]].name.limb == LimbName::None &&
                   plan_.branches[limb[0]].reach < 0.15F * figure_.size;
        }
        const Limb whole = with_its_tip(limb);
        if (whole.size() < least_tentacle_bones) return false;
        const float mean = stations(whole)[whole.size() - 1] / static_cast<float>(whole.size() - 1);
        for (std::size_t i = 0; i + 1 < whole.size(); ++i) {
            if (is_named(whole[i]) || length(whole, i) < 0.5F * mean || length(whole, i) > 1.7F * mean) return false;
        }
        return true;
    }

    void add_chain(const Limb& chain, SegmentKind kind) {
        for (std::size_t i = 0; i < chain.size(); ++i) segments_.push_back({chain[i], kind, direction(chain, i)});
    }

    /// A bat's or a dragon's has fingers that spread and fold it, so each long one is a chain too.
    void add_wing(const Limb& limb) {
        const float span = plan_.branches[limb[0]].reach;
        for (std::vector<Limb> chains{limb}; !chains.empty();) {
            const Limb chain = std::move(chains.back());
            chains.pop_back();
            const float share = 0.18F * span / stations(chain).back();
            add_chain(as_its_twin(chain, [&] { return in_shares(chain, share); }), Wing);
            for (const BoneIndex bone : chain) {
                for (const BoneIndex child : plan_.branches[bone].children) {
                    if (std::ranges::contains(chain, child)) continue;
                    if (plan_.branches[child].reach < 0.3F * span * coarseness()) continue;
                    Limb& finger = chains.emplace_back(1, child);
                    while (!plan_.branches[finger.back()].children.empty())
                        finger.push_back(plan_.branches[finger.back()].children.front());
                }
            }
        }
    }

    /// A collarbone starts near the spine, and leads away from it.
    [[nodiscard]] bool starts_with_girdle(const Limb& limb) const {
        if (hint(limb[0]) == NameHint::Girdle) return true;
        const glm::vec3 sideways = glm::cross(plan_.up, plan_.forward);
        const glm::vec3 spine = joint(*figure_.bones[limb[0]].parent);
        return std::abs(glm::dot(joint(limb[0]) - spine, sideways)) <
               0.4F * std::abs(glm::dot(joint(limb[1]) - spine, sideways));
    }

    /// As if the foot had the usual size. A cartoon's may be half of the leg, and its ankle would pass for the knee.
    [[nodiscard]] std::vector<float> leg_stations(const Limb& leg) const {
        std::vector<float> at = stations(leg);
        std::size_t ankle = leg.size();
        while (ankle > 2 && glm::dot(direction(leg, ankle - 1), plan_.forward) > 0.5F) --ankle;
        const float foot = at.back() - at[ankle];
        const float usual = at[ankle] * (1 - last_share) / last_share;
        if (foot <= usual) return at;
        for (std::size_t i = ankle + 1; i < at.size(); ++i) at[i] = at[ankle] + (at[i] - at[ankle]) * usual / foot;
        return at;
    }

    /// A wrist bone that the clips leave still, before the hand that they turn.
    [[nodiscard]] bool is_spacer(const Limb& limb, std::size_t i) const {
        const auto turns = [&](BoneIndex bone) { return survey_.ever_turns(figure_.bones[bone].node); };
        return i + 1 < limb.size() && hint(limb[i]) == NameHint::End && hint(limb[i + 1]) == NameHint::End &&
               !turns(limb[i]) && turns(limb[i + 1]);
    }

    /// Mixamo and VRM call the collarbone "shoulder" and the upper arm plain "arm", which says nothing by itself. But
    /// whatever bone a forearm or a shin hangs from is the upper one, and what comes before that is the girdle.
    static void name_by_place(std::vector<NameHint>& hints) {
        const auto lower = std::ranges::find(hints, NameHint::Lower);
        if (lower == hints.end() || std::find(hints.begin(), lower, NameHint::Upper) != lower) return;
        NameHint next = NameHint::Upper;
        for (auto before = std::make_reverse_iterator(lower); before != hints.rend(); ++before) {
            if (*before == NameHint::None) *before = std::exchange(next, NameHint::Girdle);
        }
    }

    /// Whether clips turn a bone that would be skipped much more than a chosen one beside it, as they do an arm more
    /// than its collarbone or its forearm, and a forearm more than its hand.
    [[nodiscard]] bool is_outdone(const Limb& limb, std::span<const float> activities, std::size_t upper,
                                  std::size_t lower) const {
        for (std::size_t i = 0; i < lower; ++i) {
            const float chosen = i < upper ? activities[upper] : std::min(activities[upper], activities[lower]);
            if (i != upper && hint(limb[i]) != NameHint::Twist && activities[i] > 2 * chosen + 0.02F) return true;
        }
        return false;
    }

    /// Of a chain with collarbones, twist bones and toes, the two or three bones most like an arm or a leg.
    [[nodiscard]] Limb main_bones(const Limb& limb, bool is_leg) const {
        if (limb.size() < 3) return limb;
        const std::vector<float> at = is_leg ? leg_stations(limb) : stations(limb);
        std::vector<NameHint> hints;
        hints.reserve(limb.size());
        for (std::size_t i = 0; i < limb.size(); ++i)
            hints.push_back(is_spacer(limb, i) ? NameHint::Twist : hint(limb[i]));
        name_by_place(hints);
        std::vector<float> activities;
        activities.reserve(limb.size());
        for (const BoneIndex bone : limb) activities.push_back(survey_.activity(figure_.bones[bone].node));
        const auto naming = [&](std::size_t i, NameHint wanted) {
            const NameHint given = hints[i];
            // Rigify splits a bone in two, and both halves have its name.
            if (given == NameHint::Twist || (given == wanted && i > 0 && hints[i - 1] == wanted)) return 0.3F;
            if (given == NameHint::Girdle) return 0.3F;
            return given == wanted ? -0.2F : 0.0F;
        };
        // Tries every choice of upper, lower and end bone. The cost is the distance from the usual proportions, plus a
        // little for skipped length and for having no end, and less for names that agree.
        Limb best;
        float least = infinity;
        const std::size_t count = std::min<std::size_t>(limb.size(), 32);
        for (std::size_t upper = 0; upper < count; ++upper) {
            const auto share = [&](std::size_t i) { return (at[i] - at[upper]) / (at.back() - at[upper]); };
            const float start = naming(upper, NameHint::Upper) + 0.3F * at[upper] / at.back() +
                                (upper == 0 && starts_with_girdle(limb) ? 0.15F : 0);
            for (std::size_t lower = upper + 1; lower < count; ++lower) {
                const float middle = start + naming(lower, NameHint::Lower) + std::abs(share(lower) - middle_share) +
                                     (is_outdone(limb, activities, upper, lower) ? 0.3F : 0);
                for (std::size_t end = lower + 1; end <= count; ++end) {
                    const float cost =
                        middle +
                        (end == count ? 0.25F : naming(end, NameHint::End) + std::abs(share(end) - last_share));
                    if (!(cost < least)) continue;
                    least = cost;
                    best = {limb[upper], limb[lower]};
                    if (end < count) best.push_back(limb[end]);
                }
            }
        }
        return best;
    }

    /// A clear bend at rest shows which way a joint folds. Against what is `usual` it must be clearer still. The
    /// thresholds are the sines of 17 and 27 degrees.
    [[nodiscard]] glm::vec3 fold_at(const Limb& chain, std::size_t i, glm::vec3 usual) const {
        const glm::vec3 bend = across(direction(chain, i), direction(chain, i - 1));
        return glm::length(bend) > (glm::dot(bend, usual) > 0 ? 0.3F : 0.45F) ? glm::normalize(bend) : usual;
    }

    /// A bird's or a mech's leg zigzags. A long bone between the main ones that is bent by over 30 degrees at rest
    /// starts at a joint too, which a twist bone or half of a split one does not.
    [[nodiscard]] Limb with_further_knees(const Limb& limb, const Limb& main) const {
        if (main.size() < 3) return main;
        const float least = 0.15F * stations(limb).back() * coarseness();
        Limb kept;
        for (std::size_t i = 0; i < limb.size() && limb[i] <= main.back(); ++i) {
            const bool is_knee = !kept.empty() && hint(limb[i]) < NameHint::End && length(limb, i) > least &&
                                 length(limb, i - 1) > least &&
                                 glm::dot(direction(limb, i), direction(limb, i - 1)) < 0.866F;
            if (is_knee || std::ranges::contains(main, limb[i])) kept.push_back(limb[i]);
        }
        return kept;
    }

    void add_limb(const Limb& limb, bool is_leg) {
        const Limb chain = as_its_twin(limb, [&] { return with_further_knees(limb, main_bones(limb, is_leg)); });
        const std::array kinds = is_leg ? std::array{Hip, Knee, Ankle} : std::array{Shoulder, Elbow, Wrist};
        for (std::size_t i = 0; i < chain.size(); ++i) {
            const std::size_t place = i > 1 && i + 1 == chain.size() ? 2 : std::min<std::size_t>(i, 1);
            const glm::vec3 usual = is_leg == (i == 1) ? -plan_.forward : plan_.forward;
            const glm::vec3 fold = place == 1 ? fold_at(chain, i, usual) : glm::vec3(0);
            segments_.push_back({chain[i], kinds[place], direction(chain, i), fold});
        }
    }

    [[nodiscard]] bool is_foreleg(const LimbPair& pair) const {
        float lead = 0;
        for (const LimbPair& other : plan_.pairs) {
            if (other.are_legs) lead += glm::dot(root_of(figure_, pair) - root_of(figure_, other), plan_.forward);
        }
        return lead > 0;
    }

    /// Whether the leg reaches out to the side more than down.
    [[nodiscard]] bool sprawls(const Limb& leg) const {
        const glm::vec3 reach = plan_.branches[leg.back()].centre - joint(leg.front());
        return glm::length(across(reach, plan_.up)) > 1.5F * std::abs(glm::dot(reach, plan_.up));
    }

    [[nodiscard]] Limb animal_leg_bones(Limb chain) const {
        std::erase_if(chain,
                      [&, first = chain[0]](BoneIndex bone) { return bone != first && hint(bone) == NameHint::Twist; });
        // An IK target at the very tip may have the skin of the last joint, which then lies behind it.
        const std::size_t last = chain.size() - 1;
        const bool is_target = last > 1 && figure_.bones[chain[last]].is_relinked &&
                               glm::dot(direction(chain, last), direction(chain, last - 1)) < -0.7F;
        if (is_target) chain.pop_back();
        // A pelvis or a shoulder blade hardly leads down. Nor does a spider's thigh, but that is long.
        const auto height = [&](std::size_t i) { return glm::dot(joint(chain[i]) - joint(chain.back()), plan_.up); };
        if (chain.size() > 3) {
            const float out = glm::length(across(joint(chain[1]) - joint(chain[0]), plan_.up));
            const bool is_girdle = sprawls(chain) ? out < 0.12F * stations(chain).back() : height(1) > 0.7F * height(0);
            if (is_girdle || hint(chain[0]) == NameHint::Girdle) chain.erase(chain.begin());
        }
        return in_shares(std::move(chain), 0.12F);
    }

    /// Its joints zigzag: a foreleg folds forward at the elbow, and a hind leg back at the knee. A leg that sprawls to
    /// the side curls under the body instead.
    void add_animal_leg(const Limb& leg, bool is_fore) {
        const Limb chain = as_its_twin(leg, [&] { return animal_leg_bones(leg); });
        segments_.push_back({chain[0], AnimalLegRoot, direction(chain, 0)});
        glm::vec3 usual = is_fore ? plan_.forward : -plan_.forward;
        for (std::size_t i = 1; i < chain.size(); ++i) {
            if (sprawls(chain)) usual = direction_or(across(-plan_.up, direction(chain, i - 1)), usual);
            const glm::vec3 fold = fold_at(chain, i, usual);
            segments_.push_back({chain[i], i > 1 && i + 1 == chain.size() ? Ankle : Knee, direction(chain, i), fold});
            usual = glm::dot(fold, plan_.forward) > 0 ? -plan_.forward : plan_.forward;
        }
    }

    /// For a fork from the middle of the trunk.
    [[nodiscard]] bool is_belly(BoneIndex bone) const {
        if (plan_.branches[bone].is_support || figure_.is_rigid || figure_.bones[bone].name.limb != LimbName::None)
            return false;
        return plan_.branches[bone].children.empty() && hint(bone) != NameHint::Head && hint(bone) != NameHint::Tail;
    }

    /// Follows the bulk of the trunk, neck or tail, and adds what forks off it to `forks`.
    Limb column_from(BoneIndex start, std::vector<BoneIndex>& forks) const {
        Limb column;
        for (std::optional<BoneIndex> bone = start; bone;) {
            std::vector<BoneIndex> next = plan_.branches[*bone].children;
            float own_area = plan_.branches[*bone].area;
            for (const BoneIndex child : next) own_area -= plan_.branches[child].area;
            if (*bone == 0 || (own_area > 0.002F && hint(*bone) != NameHint::Twist)) column.push_back(*bone);

            const bool has_limbs = std::erase_if(next, [&](BoneIndex child) { return starts_limb_[child]; }) > 0;
            bone.reset();
            if (next.empty()) break;
            bone = std::ranges::max(next, {}, [&](BoneIndex child) { return plan_.branches[child].area; });
            std::erase(next, *bone);
            if (carries_limbs_[*bone] && !has_limbs)
                std::erase_if(next, [&](BoneIndex fork) { return is_belly(fork); });
            forks.insert(forks.end(), next.begin(), next.end());
        }
        return column;
    }

    /// A long and slender end, beyond the last limbs, needs short links to lie along the ground.
    [[nodiscard]] Limb vertebrae_of(Limb column) const {
        if (column.empty()) return column;
        const float usual = shortest_vertebra * reference_size_;
        float free_length = 0;
        float radius = 0;
        for (std::size_t i = 0; i < column.size(); ++i) {
            if (carries_limbs_[column[i]]) continue;
            // A circle of radius r has a standard deviation of r / sqrt(2) along each axis.
            const Spread spread = spread_about(figure_.bones[column[i]].samples, direction(column, i));
            free_length += length(column, i);
            radius += length(column, i) * glm::length(glm::vec2(spread.wide, spread.narrow));
        }
        radius /= std::max(free_length, 1e-20F);
        const bool is_slender = free_length > figure_.size / 3 && free_length > 10 * radius;
        const float link = std::max(1.5F * radius, free_length / most_links) * coarseness();
        merge_short(column, [&](BoneIndex bone) {
            return is_slender && !carries_limbs_[bone] ? std::min(link, usual) : usual;
        });
        return column;
    }

    void add_column(const Limb& bones) {
        const Limb column = as_its_twin(bones, [&] { return vertebrae_of(bones); });
        const std::size_t first = segments_.size();
        for (std::size_t i = 0; i < column.size(); ++i) {
            const glm::vec3 outwards = plan_.branches[column[i]].centre - joint(0);
            const bool leads = !plan_.pairs.empty() && glm::dot(outwards, plan_.forward + 0.5F * plan_.up) > 0;
            const bool is_neck = hint(column[i]) == NameHint::Head || (leads && hint(column[i]) != NameHint::Tail);
            segments_.push_back(
                {column[i], carries_limbs_[column[i]] ? Spine : (is_neck ? Neck : Tail), direction(column, i)});
        }
        const std::span<Segment> added = std::span(segments_).subspan(first);
        if (std::ranges::count(added, Neck, &Segment::kind) < 2) return;
        for (Segment& segment : added) {
            if (segment.kind == Neck) segment.kind = NeckLink;
        }
    }

    const SkinnedFigure& figure_;
    const BodyPlan& plan_;
    const ClipSurvey& survey_;
    float reference_size_;
    std::vector<bool> starts_limb_;
    std::vector<bool> carries_limbs_;
    std::vector<std::optional<bool>> is_kept_; ///< By bone, once its chain has been seen to.
    std::vector<Segment> segments_;
};

} // namespace

std::vector<Segment> choose_segments(const SkinnedFigure& figure, const BodyPlan& plan, const ClipSurvey& survey,
                                     float reference_size) {
    return Chooser(figure, plan, survey, reference_size).choose();
}

} // namespace sinew::fitting
