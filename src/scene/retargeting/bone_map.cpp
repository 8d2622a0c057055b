#include "bone_map.hpp"

#include "failure.hpp"
#include "humanoid_links.hpp"
#include "namesakes.hpp"

#include <algorithm>

namespace sinew::retargeting {
namespace {

Result<NodeIndex> bone_of(const Rig& rig, std::string_view which, std::string_view label) {
    Result<NodeIndex> bone = rig.find(label);
    if (!bone) bone.error().message = text("the bone map: the {} {}", which, bone.error().message);
    return bone;
}

/// A bone that is paired with a part of a body is that part. So a map can make a humanoid of a figure that was not
/// taken for one, and its limbs are aimed as any others are.
Roles roles_by_pairing(const Roles& known, const Overrides& overrides, bool for_target) {
    Roles roles;
    for (const auto& [target, source] : overrides) {
        const auto role = source ? known.role_of(for_target ? *source : target) : std::nullopt;
        if (role) roles.offer(*role, for_target ? target : *source);
    }
    return roles;
}

Result<BoneMap> map_creatures(const Rig& source, const Rig& target, const Overrides& overrides,
                              const std::string& why_no_humanoids) {
    std::vector<Bone> sources = find_namesakes(source, target);
    for (const auto& [bone, followed] : overrides) sources[bone] = followed;
    const auto count = static_cast<std::size_t>(
        std::ranges::count_if(target.bones, [&](NodeIndex bone) { return sources[bone].has_value(); }));
    if (count > 0 && (!overrides.empty() || 2 * count >= std::min(source.bones.size(), target.bones.size())))
        return link_creatures(source, target, sources);
    const auto lone = std::ranges::find_if(target.bones, [&](NodeIndex bone) { return !sources[bone]; });
    return bad_argument("the skeletons do not match: {}, and the source has a namesake for only {} of the target's {} "
                        "bones; pair {} and the others in a bone map",
                        why_no_humanoids, count, target.bones.size(), node_label(target.desc->nodes, *lone));
}

/// So that a map that has been read can be given back, and changes nothing.
Overrides changes_to(const BoneMap& map, Overrides overrides) {
    for (const Link& link : map.links) {
        const auto given = overrides.find(link.target);
        if (given != overrides.end() && given->second == link.source) overrides.erase(given);
    }
    return overrides;
}

Result<BoneMap> choose_map(const Rig& source, const Rig& target, const Overrides& overrides) {
    Result<Humanoid> from = Humanoid::find(source, {});
    const Result<Humanoid> unaided = Humanoid::find(target, {});
    const Overrides changes =
        from && unaided ? changes_to(link_humanoids({source, *from}, {target, *unaided}, {}), overrides) : overrides;
    if (!from && unaided) from = Humanoid::find(source, roles_by_pairing(unaided->roles, changes, false));
    const Result<Humanoid> to = from ? Humanoid::find(target, roles_by_pairing(from->roles, changes, true)) : unaided;
    if (from && to) return link_humanoids({source, *from}, {target, *to}, overrides);

    const std::string why =
        text("the {} is no humanoid, as {}", from ? "target" : "source", (from ? to : from).error().message);
    // Without its legs a humanoid would not stay on the ground, so a map that leaves it in doubt is a mistake.
    if (from && unaided) return bad_argument("with that bone map {}; correct or complete the map", why);
    return map_creatures(source, target, overrides, why);
}

Result<> check_scale(const Rig& rig, NodeIndex bone, std::string_view which) {
    if (is_invertible(rig.world[bone])) return {};
    return bad_argument(
        "the {}'s {} has a scale of 0 at rest, and so no direction; give it another, or leave it out in "
        "a bone map",
        which, node_label(rig.desc->nodes, bone));
}

} // namespace

Result<Overrides> resolve_overrides(const Rig& source, const Rig& target, std::span<const BonePair> pairs) {
    Overrides overrides;
    for (const BonePair& pair : pairs) {
        SINEW_LET(bone, bone_of(target, "target", pair.target));
        Bone followed;
        if (!pair.source.empty()) {
            SINEW_LET(found, bone_of(source, "source", pair.source));
            followed = found;
        }
        if (!overrides.emplace(bone, followed).second)
            return bad_argument("the bone map has the target's {:?} twice; keep one of the pairs", pair.target);
    }
    return overrides;
}

Result<BoneMap> map_bones(const Rig& source, const Rig& target, const Overrides& overrides) {
    SINEW_LET(map, choose_map(source, target, overrides));
    for (Link& link : map.links) {
        if (!link.source && !is_invertible(target.world[link.target])) link.parent.reset();
        if (!link.source) continue;
        SINEW_TRY(check_scale(source, *link.source, "source"));
        SINEW_TRY(check_scale(target, link.target, "target"));
    }
    return std::move(map);
}

} // namespace sinew::retargeting
