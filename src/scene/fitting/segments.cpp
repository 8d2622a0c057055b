#include "segments.hpp"

#include "body_axes.hpp"
#include "maths.hpp"

#include <algorithm>
#include <cmath>

namespace sinew::fitting {
namespace {

using enum SegmentKind;

/// Where the middle and the last joint are along an arm or a leg, out to the fingertips or toes.
constexpr float middle_share = 0.41F;
constexpr float last_share = 0.78F;
/// Of the reference size.
constexpr float shortest_vertebra = 0.07F;

class Chooser {
public:
    Chooser(const SkinnedFigure& figure, const BodyPlan& plan, const ClipSurvey& survey, float reference_size)
        : figure_(figure), plan_(plan), survey_(survey), reference_size_(reference_size),
          starts_limb_(figure.bones.size()), carries_limbs_(figure.bones.size()) {}

    std::vector<Segment> choose() && {
        for (const LimbPair& pair : plan_.pairs) {
            for (const Limb& limb : pair.sides) {
                starts_limb_[limb[0]] = true;
                for (auto bone = figure_.bones[limb[0]].parent; bone; bone = figure_.bones[*bone].parent) {
                    carries_limbs_[*bone] = true;
                }
                if (pair.are_legs && plan_.is_on_all_fours()) {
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

    /// The root of a long neck is where it bends, and a short neck may have much of the head's skin.
    [[nodiscard]] bool outranks_next(const Limb& chain, std::size_t i) const {
        if (i + 2 < chain.size()) return i > 0 && carries_limbs_[chain[i - 1]] && !carries_limbs_[chain[i]];
        const Points& skin = figure_.bones[chain[i]].samples;
        return !skin.empty() && glm::dot(centre_of(skin) - joint(chain[i + 1]), direction(chain, i)) > 0;
    }

    /// Merges the shortest bone into the one before, until none is under `least`. The first always stays.
    void merge_short(Limb& chain, float least) const {
        while (chain.size() > 2) {
            std::size_t shortest = 0;
            float shortest_length = 2 * length(chain, 0);
            for (std::size_t i = 1; i + 1 < chain.size(); ++i) {
                if (length(chain, i) >= shortest_length) continue;
                shortest = i;
                shortest_length = length(chain, i);
            }
            if (shortest_length >= least) return;
            if (outranks_next(chain, shortest)) ++shortest;
            chain.erase(chain.begin() + static_cast<std::ptrdiff_t>(std::max<std::size_t>(shortest, 1)));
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

    /// Of a chain with collarbones, twist bones and toes, the two or three bones most like an arm or a leg.
    [[nodiscard]] Limb main_bones(const Limb& limb, bool is_leg) const {
        if (limb.size() < 3) return limb;
        const std::vector<float> at = is_leg ? leg_stations(limb) : stations(limb);
        std::vector<NameHint> hints;
        hints.reserve(limb.size());
        for (std::size_t i = 0; i < limb.size(); ++i)
            hints.push_back(is_spacer(limb, i) ? NameHint::Twist : hint(limb[i]));
        const auto naming = [&](std::size_t i, NameHint wanted) {
            const NameHint given = hints[i];
            // Rigify splits a bone in two, and both halves have its name.
            if (given == NameHint::Twist || (given == wanted && i > 0 && hints[i - 1] == wanted)) return 0.3F;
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
                const float middle = start + naming(lower, NameHint::Lower) + std::abs(share(lower) - middle_share);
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

    void add_limb(const Limb& limb, bool is_leg) {
        const Limb chain = main_bones(limb, is_leg);
        const std::array kinds = is_leg ? std::array{Hip, Knee, Ankle} : std::array{Shoulder, Elbow, Wrist};
        for (std::size_t i = 0; i < chain.size(); ++i) {
            const glm::vec3 fold = i == 1 ? fold_at(chain, i, is_leg ? -plan_.forward : plan_.forward) : glm::vec3(0);
            segments_.push_back({chain[i], kinds[i], direction(chain, i), fold});
        }
    }

    [[nodiscard]] bool is_foreleg(const LimbPair& pair) const {
        float lead = 0;
        for (const LimbPair& other : plan_.pairs) {
            if (other.are_legs) lead += glm::dot(root_of(figure_, pair) - root_of(figure_, other), plan_.forward);
        }
        return lead > 0;
    }

    /// Its joints zigzag: a foreleg folds forward at the elbow, and a hind leg back at the knee.
    void add_animal_leg(Limb chain, bool is_fore) {
        std::erase_if(chain,
                      [&, first = chain[0]](BoneIndex bone) { return bone != first && hint(bone) == NameHint::Twist; });
        const auto height = [&](std::size_t i) { return glm::dot(joint(chain[i]) - joint(chain.back()), plan_.up); };
        if (chain.size() > 3 && (hint(chain[0]) == NameHint::Girdle || height(1) > 0.7F * height(0))) {
            chain.erase(chain.begin());
        }
        merge_short(chain, 0.12F * stations(chain).back() * reference_size_ / figure_.size);

        segments_.push_back({chain[0], AnimalLegRoot, direction(chain, 0)});
        glm::vec3 usual = is_fore ? plan_.forward : -plan_.forward;
        for (std::size_t i = 1; i < chain.size(); ++i) {
            const glm::vec3 fold = fold_at(chain, i, usual);
            segments_.push_back({chain[i], i > 1 && i + 1 == chain.size() ? Ankle : Knee, direction(chain, i), fold});
            usual = glm::dot(fold, plan_.forward) > 0 ? -plan_.forward : plan_.forward;
        }
    }

    /// For a fork from the middle of the trunk.
    [[nodiscard]] bool is_belly(BoneIndex bone) const {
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

    void add_column(Limb column) {
        merge_short(column, shortest_vertebra * reference_size_);
        for (std::size_t i = 0; i < column.size(); ++i) {
            const glm::vec3 outwards = plan_.branches[column[i]].centre - joint(0);
            const bool leads = !plan_.pairs.empty() && glm::dot(outwards, plan_.forward + 0.5F * plan_.up) > 0;
            const bool is_neck = hint(column[i]) == NameHint::Head || (leads && hint(column[i]) != NameHint::Tail);
            segments_.push_back(
                {column[i], carries_limbs_[column[i]] ? Spine : (is_neck ? Neck : Tail), direction(column, i)});
        }
    }

    const SkinnedFigure& figure_;
    const BodyPlan& plan_;
    const ClipSurvey& survey_;
    float reference_size_;
    std::vector<bool> starts_limb_;
    std::vector<bool> carries_limbs_;
    std::vector<Segment> segments_;
};

} // namespace

std::vector<Segment> choose_segments(const SkinnedFigure& figure, const BodyPlan& plan, const ClipSurvey& survey,
                                     float reference_size) {
    return Chooser(figure, plan, survey, reference_size).choose();
}

} // namespace sinew::fitting
