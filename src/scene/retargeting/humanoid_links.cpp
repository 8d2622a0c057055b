#include "humanoid_links.hpp"

#include "namesakes.hpp"

#include <algorithm>

namespace sinew::retargeting {
namespace {

double height_of(HumanoidRig figure, glm::dvec3 point) {
    return glm::dot(point - glm::dvec3(figure.rig.armature()[3]), figure.body.axes[1]);
}

/// The hip joints lie alike in all figures, where the origin of the hips does not.
Marker between_legs(HumanoidRig figure) {
    const auto& [rig, body] = figure;
    return {*body.roles["hips"],
            (rig.position(*body.roles["leftUpperLeg"]) + rig.position(*body.roles["rightUpperLeg"])) / 2.0};
}

/// The nearest bone above the hips that lies well below them.
Bone root_of(HumanoidRig figure) {
    const double hips = height_of(figure, between_legs(figure).point);
    Bone bone = figure.rig.nodes[*figure.body.roles["hips"]].above;
    while (bone && height_of(figure, figure.rig.position(*bone)) > hips - 0.15 * figure.rig.size())
        bone = figure.rig.nodes[*bone].above;
    return bone;
}

/// Where part `i` of a limb ends: at the next part, or else at the farthest of its children, or beyond its skin.
std::optional<Marker> end_of(HumanoidRig figure, Side side, const LimbParts& parts, std::size_t i) {
    const auto& [rig, body] = figure;
    const Bone bone = body.roles[side(parts[i])];
    if (!bone) return std::nullopt;
    if (const Bone next = i < 2 ? body.roles[side(parts[i + 1])] : std::nullopt) return origin_of(rig, *next);
    const glm::dvec3 start = rig.position(*bone);
    if (const std::vector<NodeIndex>& below = rig.nodes[*bone].below; !below.empty()) {
        const auto distance = [&](NodeIndex child) { return glm::distance(rig.position(child), start); };
        return origin_of(rig, std::ranges::max(below, {}, distance));
    }
    if (i == 2) return std::nullopt;
    if (const auto centre = rig.skin_centre(*bone)) {
        const glm::dvec3 along = 2.0 * (*centre - start);
        // A leg of one bone has the foot in its skin, which is no reason to take it for leaning.
        const bool is_whole_leg = parts == leg_parts && i == 0;
        return Marker{*bone, start + (is_whole_leg ? body.axes[1] * glm::dot(along, body.axes[1]) : along)};
    }
    if (i > 0) return std::nullopt;
    // Nothing tells, so it is taken to stand in a T.
    if (parts == leg_parts) return Marker{*bone, start - body.axes[1] * height_of(figure, start)};
    if (parts == arm_parts) return Marker{*bone, start + body.axes[0] * (side.sign * rig.size())};
    return std::nullopt;
}

double leg_length(HumanoidRig figure) {
    double length = 0;
    for (const Side side : sides) {
        for (std::size_t i = 0; i < 2; ++i) {
            if (const auto end = end_of(figure, side, leg_parts, i))
                length += glm::distance(end->point, figure.rig.position(*figure.body.roles[side(leg_parts[i])]));
        }
    }
    return length;
}

std::optional<MarkerPair> paired(const std::optional<Marker>& source, const std::optional<Marker>& target) {
    return source && target ? std::optional(MarkerPair{*source, *target}) : std::nullopt;
}

/// The hand of a figure that has both a wrist and a hand.
Bone palm_of(HumanoidRig figure, Side side) {
    const Bone wrist = figure.body.roles[side("Hand")];
    if (!wrist || !figure.rig.nodes[*wrist].words.has("wrist")) return std::nullopt;
    const std::vector<NodeIndex>& below = figure.rig.nodes[*wrist].below;
    return below.size() == 1 && figure.rig.nodes[below[0]].words.has("hand") ? Bone(below[0]) : std::nullopt;
}

/// A finger that the source lacks moves with its neighbour, or it would stick out of a fist. The thumb has none.
std::size_t nearest_finger(HumanoidRig figure, Side side, std::size_t finger) {
    for (std::size_t gap = 0; finger > 0 && gap < finger_parts.size(); ++gap) {
        for (const std::size_t other : {finger - std::min(gap, finger - 1), finger + gap}) {
            if (other < finger_parts.size() && figure.body.roles[side(finger_parts[other][0])]) return other;
        }
    }
    return finger;
}

/// Along the hand, across its knuckles, and out of it.
std::optional<glm::dmat3> palm_axes(HumanoidRig figure, Side side, std::span<const std::string> knuckles) {
    const auto place = [&](const std::string& role) { return figure.rig.position(*figure.body.roles[role]); };
    const glm::dvec3 along = direction(place(knuckles.front()) + place(knuckles.back()) - 2.0 * place(side("Hand")));
    const glm::dvec3 across = direction(flattened(place(knuckles.front()) - place(knuckles.back()), along));
    const glm::dmat3 axes(along, across, glm::cross(along, across) * handedness(figure.body.axes));
    return is_invertible(axes) ? std::optional(axes) : std::nullopt;
}

/// The middle of each bone, as a share of the way along the chain and on to `end`.
std::vector<double> middles_of(const Rig& rig, std::span<const NodeIndex> chain, glm::dvec3 end) {
    std::vector<double> middles;
    double length = 0;
    for (std::size_t i = 0; i < chain.size(); ++i) {
        const double own =
            glm::distance(rig.position(chain[i]), i + 1 < chain.size() ? rig.position(chain[i + 1]) : end);
        middles.push_back(length + own / 2);
        length += own;
    }
    for (double& middle : middles) middle = length > 0 ? middle / length : 0;
    return middles;
}

class HumanoidLinker {
public:
    HumanoidLinker(HumanoidRig source, HumanoidRig target, const Overrides& overrides)
        : source_(source), target_(target), overrides_(overrides), places_(target.rig.nodes.size()) {}

    BoneMap link() && {
        map_.facing = target_.body.axes * glm::transpose(source_.body.axes);
        map_.up = source_.body.axes[1];
        if (const double length = leg_length(source_); length > 0) map_.scale = leg_length(target_) / length;

        if (const Bone from = root_of(source_), to = root_of(target_); from && to) {
            map_.root = to;
            add({.target = *to,
                 .source = from,
                 .level = true,
                 .travels = {{origin_of(source_.rig, *from), origin_of(target_.rig, *to)}},
                 .region = Region::None});
        }
        const Bone hips = add_role(
            "hips",
            {.level = true, .travels = {{between_legs(source_), between_legs(target_)}}, .region = Region::Trunk});
        const Bone chest = add_chain(&Humanoid::spine, hips, Region::Trunk);
        const Bone neck = add_chain(&Humanoid::neck, chest, Region::Head);
        const Bone head = add_role("head", {.parent = neck, .level = true, .region = Region::Head});
        for (const char* role : {"jaw", "leftEye", "rightEye"})
            add_role(role, {.parent = head, .region = Region::None});
        for (const Side side : sides) {
            const Bone shin = add_long_bones(side, leg_parts, hips, Region::Legs);
            const Bone foot = add_role(side("Foot"), {.parent = shin, .level = true});
            add_role(side("Toes"), {.parent = foot, .level = true});
            add_arm(side, chest);
        }
        add_others();
        return std::move(map_);
    }

private:
    /// Returns the bone for the next ones to hang from.
    Bone add(Link link) {
        if (places_[link.target]) return link.parent;
        if (const auto given = overrides_.find(link.target);
            given != overrides_.end() && given->second != link.source) {
            link = {.target = link.target,
                    .source = given->second,
                    .parent = link.parent,
                    .level = link.level,
                    .travels = given->second ? link.travels : std::nullopt,
                    .region = link.region};
        }
        places_[link.target] = map_.links.size();
        return map_.links.emplace_back(link).target;
    }

    /// Unless the link has a source, it gets the one with that role. A part that the source lacks is linked too, to
    /// stay on the body.
    Bone add_role(const std::string& role, Link link) {
        const Bone bone = target_.body.roles[role];
        if (!bone) return link.parent;
        link.target = *bone;
        if (!link.source) link.source = source_.body.roles[role];
        return add(link);
    }

    /// Each bone follows the one that is as far along the source's chain, and the last of the spine follows the last.
    Bone add_chain(std::vector<NodeIndex> Humanoid::* member, Bone parent, Region region) {
        const bool is_spine = member == &Humanoid::spine;
        const auto middles = [&](HumanoidRig figure) {
            const Roles& roles = figure.body.roles;
            const glm::dvec3 shoulders =
                (figure.rig.position(*roles["leftUpperArm"]) + figure.rig.position(*roles["rightUpperArm"])) / 2.0;
            return middles_of(figure.rig, figure.body.*member,
                              is_spine || !roles["head"] ? shoulders : figure.rig.position(*roles["head"]));
        };
        const std::vector<NodeIndex>& from = source_.body.*member;
        const std::vector<NodeIndex>& to = target_.body.*member;
        const std::vector<double> theirs = middles(source_);
        const std::vector<double> ours = middles(target_);
        std::size_t match = 0;
        for (std::size_t i = 0; i < to.size(); ++i) {
            const auto gap = [&](std::size_t other) { return std::abs(theirs[other] - ours[i]); };
            while (match + 1 < from.size() && (gap(match + 1) <= gap(match) || (is_spine && i + 1 == to.size())))
                ++match;
            const Bone source = from.empty() ? std::nullopt : Bone(from[from.size() == to.size() ? i : match]);
            parent = add({.target = to[i], .source = source, .parent = parent, .level = true, .region = region});
        }
        return parent;
    }

    [[nodiscard]] std::optional<MarkerPair> tip_of(Side side, const LimbParts& parts, std::size_t i) const {
        const std::string lower = side(parts[1]);
        const auto end = [&](HumanoidRig figure) {
            // Against a limb of one bone, a limb of two counts as a whole.
            const bool as_whole = i == 0 && !(source_.body.roles[lower] && target_.body.roles[lower]);
            const auto whole = as_whole ? end_of(figure, side, parts, 1) : std::nullopt;
            return whole ? whole : end_of(figure, side, parts, i);
        };
        return paired(end(source_), end(target_));
    }

    Bone add_long_bones(Side side, const LimbParts& parts, Bone parent, Region region) {
        for (std::size_t i = 0; i < 2; ++i) {
            parent = add_role(side(parts[i]),
                              {.parent = parent, .tip = tip_of(side, parts, i), .aimed = true, .region = region});
        }
        return parent;
    }

    void add_arm(Side side, Bone chest) {
        const Region region = side.sign > 0 ? Region::LeftArm : Region::RightArm;
        const Bone shoulder = add_role(side("Shoulder"), {.parent = chest, .level = true, .region = Region::Trunk});
        const Bone forearm = add_long_bones(side, arm_parts, shoulder, region);
        const Bone palm = palm_of(target_, side) ? std::nullopt : palm_of(source_, side);
        const Bone hand =
            add_role(side("Hand"), {.source = palm, .parent = forearm, .frame = palm_turn(side), .region = region});
        for (std::size_t finger = 0; finger < finger_parts.size(); ++finger) {
            const LimbParts& ours = finger_parts[finger];
            const LimbParts& theirs = finger_parts[nearest_finger(source_, side, finger)];
            Bone parent = hand;
            for (std::size_t i = 0; i < ours.size(); ++i) {
                const auto tip = paired(end_of(source_, side, theirs, i), end_of(target_, side, ours, i));
                parent = add_role(
                    side(ours[i]),
                    {.source = source_.body.roles[side(theirs[i])], .parent = parent, .tip = tip, .region = region});
            }
        }
    }

    [[nodiscard]] std::optional<glm::dmat3> palm_turn(Side side) const {
        const auto both_have = [&](const std::string& role) {
            return source_.body.roles[role] && target_.body.roles[role];
        };
        std::vector<std::string> knuckles;
        for (const LimbParts& finger : std::span(finger_parts).subspan(1)) {
            if (both_have(side(finger[0]))) knuckles.push_back(side(finger[0]));
        }
        if (knuckles.size() < 2 || !both_have(side("Hand"))) return std::nullopt;
        const auto from = palm_axes(source_, side, knuckles);
        const auto to = palm_axes(target_, side, knuckles);
        return from && to ? std::optional(map_.facing * *from * glm::transpose(*to)) : std::nullopt;
    }

    /// The link of the nearest bone above, other than the root.
    [[nodiscard]] const Link* link_above(NodeIndex bone, std::span<const Bone> nearest) const {
        const Bone above = target_.rig.nodes[bone].above;
        const Bone linked = above ? nearest[*above] : std::nullopt;
        return linked && linked != map_.root ? &map_.links[*places_[*linked]] : nullptr;
    }

    /// Twist bones, tails and the like follow their namesakes. Skin that hangs from no part of the body, as Rigify's
    /// pelvis and face may, rides on the nearest part.
    void add_others() {
        const Rig& rig = target_.rig;
        const std::vector<Bone> namesakes = find_namesakes(source_.rig, rig);
        const std::vector<Link> parts = map_.links;
        std::vector<bool> is_followed(source_.rig.nodes.size());
        for (const Link& part : parts) {
            if (part.source) is_followed[*part.source] = true;
        }
        std::vector<Bone> nearest(rig.nodes.size());
        for (const NodeIndex bone : rig.bones) {
            const Link* above = link_above(bone, nearest);
            const Bone parent = above != nullptr ? Bone(above->target) : std::nullopt;
            const Region region = above != nullptr && above->region == Region::Legs ? Region::Legs : Region::None;
            const Bone twin = namesakes[bone];
            const bool has_twin = twin && !is_followed[*twin] && source_.rig.nodes[*twin].is_bone && above != nullptr &&
                                  above->source && source_.rig.hierarchy.is_below(*twin, *above->source);
            if (has_twin || overrides_.contains(bone)) {
                add({.target = bone, .source = twin, .parent = parent, .region = region});
            } else if (const auto centre = rig.skin_centre(bone);
                       centre && !parent && !rig.is_at_or_below(*target_.body.roles["hips"], bone)) {
                const auto distance = [&](const Link& part) {
                    return std::pair(part.region == Region::None, glm::distance(rig.position(part.target), *centre));
                };
                add({.target = bone, .parent = std::ranges::min(parts, {}, distance).target, .region = Region::None});
            }
            nearest[bone] = places_[bone] ? bone : parent;
        }
    }

    HumanoidRig source_;
    HumanoidRig target_;
    const Overrides& overrides_;
    BoneMap map_;
    std::vector<std::optional<std::size_t>> places_; ///< By node of the target: its link.
};

} // namespace

BoneMap link_humanoids(HumanoidRig source, HumanoidRig target, const Overrides& overrides) {
    return HumanoidLinker(source, target, overrides).link();
}

} // namespace sinew::retargeting
