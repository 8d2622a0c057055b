#include "chain_checks.hpp"

#include "bodies/body_checks.hpp"
#include "checks.hpp"
#include "clips/root_track.hpp"
#include "maths.hpp"

#include <algorithm>

namespace sinew {
namespace {

constexpr std::size_t longest_chain = 1024;

class Bones {
public:
    explicit Bones(const Asset& asset) : asset_(asset), nodes_(asset.desc.nodes) {}

    [[nodiscard]] std::string label(NodeIndex node) const { return node_label(nodes_, node); }
    [[nodiscard]] bool is_at_or_above(NodeIndex top, NodeIndex node) const {
        return asset_.skeleton.subtree(asset_.skeleton.slots[top]).contains(asset_.skeleton.slots[node]);
    }

    [[nodiscard]] Result<> check_known(std::initializer_list<std::optional<NodeIndex>> given) const {
        for (const std::optional<NodeIndex> node : given) {
            if (node && *node >= nodes_.size()) return bad_argument("it names a node of another instance, or of none");
        }
        return {};
    }

    /// The node that is given for `role`, or else the parent of `below`.
    [[nodiscard]] Result<NodeIndex> above(NodeIndex below, std::optional<NodeIndex> given,
                                          std::string_view role) const {
        if (!given) given = nodes_[below].parent;
        if (!given)
            return bad_argument("{} has no parent to be the {}; end the chain further down", label(below), role);
        if (*given == below || !is_at_or_above(*given, below)) {
            return bad_argument("the {}, {}, is not above {}; name one of its ancestors", role, label(*given),
                                label(below));
        }
        return *given;
    }

    [[nodiscard]] Result<> check_apart(NodeIndex top, NodeIndex below, std::string_view role) const {
        const auto place = [&](NodeIndex node) { return asset_.at_rest[asset_.skeleton.slots[node]].translation; };
        if (place(top) != place(below)) return {};
        return bad_argument("the bone from {} to {} has no length; name a node further up as the {}", label(top),
                            label(below), role);
    }

    /// Fills in the two joints above `end`.
    [[nodiscard]] Result<> complete_limb(NodeIndex end, std::optional<NodeIndex>& middle,
                                         std::optional<NodeIndex>& root, std::string_view middle_role,
                                         std::string_view root_role) const {
        SINEW_LET(joint, above(end, middle, middle_role));
        SINEW_LET(top, above(joint, root, root_role));
        middle = joint;
        root = top;
        SINEW_TRY(check_apart(joint, end, middle_role));
        SINEW_TRY(check_apart(top, joint, root_role));
        return check_length(top, end, 3);
    }

    [[nodiscard]] Result<> check_length(NodeIndex top, NodeIndex end, std::size_t least) const {
        std::size_t count = 1;
        for (NodeIndex node = end; node != top && count <= longest_chain; node = *nodes_[node].parent) ++count;
        if (count >= least && count <= longest_chain) return {};
        return bad_argument("the chain from {} to {} must have from {} to {} nodes; choose another root", label(top),
                            label(end), least, longest_chain);
    }

    /// The nearest node that is above all the hips.
    [[nodiscard]] Result<NodeIndex> above_all(std::span<const FootDesc> feet) const {
        std::optional<NodeIndex> top = nodes_[*feet[0].hip].parent;
        const auto holds = [&](const FootDesc& foot) { return *top != *foot.hip && is_at_or_above(*top, *foot.hip); };
        while (top && !std::ranges::all_of(feet, holds)) top = nodes_[*top].parent;
        if (top) return *top;
        return bad_argument("no node is above all the legs, such as that of {}; plant the feet of one figure",
                            label(feet[0].node));
    }

private:
    const Asset& asset_;
    std::span<const NodeDesc> nodes_;
};

Result<> complete_chain(IkDesc& desc, const Bones& bones) {
    if (desc.type == IkType::TwoBone) return bones.complete_limb(desc.node, desc.middle, desc.root, "middle", "root");
    if (desc.middle) return bad_argument("only two-bone IK has a middle; leave it out");
    if (desc.type != IkType::Chain && desc.root.value_or(desc.node) == desc.node) {
        desc.root = desc.node;
        return {};
    }
    if (!desc.root)
        return bad_argument("the chain that ends at {} has no root; name its highest bone", bones.label(desc.node));
    SINEW_TRY(bones.above(desc.node, desc.root, "root"));
    return bones.check_length(*desc.root, desc.node, desc.type == IkType::Chain ? 3 : 1);
}

/// Whether some clip ends with the bone a tenth of the asset's height from where it starts, or with `turns` 20 degrees.
bool travels(const Asset& asset, RootBone bone, bool turns) {
    float height = 0;
    for (const Transform& node : asset.at_rest) height = std::max(height, std::abs(node.translation.y));
    bone.turn = turns;
    return std::ranges::any_of(asset.clips, [&](const Clip& clip) {
        if (!std::ranges::binary_search(clip.jumping, bone.slot)) return false;
        const RootStep step = RootTrack(clip, asset.skeleton, bone).between(0, clip.duration);
        return turns ? std::abs(step.turn) > 0.35F : glm::length(step.move) > 0.1F * height;
    });
}

/// Those that are at or above most of a skin's joints, or with no skin most of what is animated. Highest first.
std::vector<Slot> bones_that_carry(const Asset& asset) {
    const Skeleton& skeleton = asset.skeleton;
    std::vector<Slot> bones;
    if (!asset.desc.skins.empty()) {
        const auto size_of = [](const SkinDesc& skin) { return skin.joints.size(); };
        for (const NodeIndex joint : std::ranges::max_element(asset.desc.skins, {}, size_of)->joints)
            bones.push_back(skeleton.slots[joint]);
        std::ranges::sort(bones);
    }
    for (Slot slot = 0; asset.desc.skins.empty() && slot < skeleton.size(); ++slot) {
        if (asset.animated[slot]) bones.push_back(slot);
    }
    std::vector<Slot> carrying;
    for (Slot slot = 0; slot < skeleton.size(); ++slot) {
        const auto below =
            std::ranges::lower_bound(bones, skeleton.links[slot].end) - std::ranges::lower_bound(bones, slot);
        if (asset.animated[slot] && 2 * below > std::ssize(bones)) carrying.push_back(slot);
    }
    return carrying;
}

/// One that only turns is taken if none moves.
std::optional<NodeIndex> travelling_bone(const Asset& asset, const RootMotionDesc& desc) {
    const std::vector<Slot> carrying = bones_that_carry(asset);
    for (const bool turns : {false, true}) {
        for (const Slot slot : carrying) {
            if ((desc.turn || !turns) && travels(asset, {.slot = slot, .vertical = desc.vertical}, turns))
                return asset.skeleton.links[slot].node;
        }
    }
    return std::nullopt;
}

} // namespace

Result<IkDesc> checked_ik(IkDesc desc, const Asset& asset) {
    const Bones bones(asset);
    SINEW_TRY(check_enum("type", desc.type, IkType::LookAt));
    SINEW_TRY(bones.check_known({desc.node, desc.root, desc.middle}));
    SINEW_TRY(complete_chain(desc, bones));
    SINEW_TRY(check_range("weight", desc.weight, 0, 1));
    SINEW_TRY(check_range("max_angle", desc.max_angle, 0, IkDesc().max_angle));
    if (desc.target) SINEW_TRY(check_point("target", *desc.target));
    if (desc.pole) SINEW_TRY(check_point("pole", *desc.pole));
    if (desc.axis) SINEW_TRY(check_direction("axis", *desc.axis));
    if (desc.rotation) {
        SINEW_TRY(check_rotation("rotation", *desc.rotation));
        desc.rotation = normalized(*desc.rotation);
    }
    const bool aims = desc.type == IkType::Aim || desc.type == IkType::LookAt;
    if (aims && (desc.pole || desc.rotation))
        return bad_argument("an aim or a look takes no pole or rotation; leave them out");
    if (!aims && (desc.axis || desc.max_angle != IkDesc().max_angle))
        return bad_argument("only an aim or a look takes an axis or a max_angle; leave them out");
    return desc;
}

Result<FootPlantingDesc> checked_planting(FootPlantingDesc desc, const Asset& asset) {
    const Bones bones(asset);
    if (desc.feet.empty() || desc.feet.size() > most_feet)
        return bad_argument("it has {} feet, but may have up to {}", desc.feet.size(), most_feet);
    SINEW_TRY(check_range("weight", desc.weight, 0, 1));
    SINEW_TRY(check_positive("reach", desc.reach.value_or(1), 1e5));
    SINEW_TRY(check_range("max_tilt", desc.max_tilt, 0, pi));
    SINEW_TRY(check_not_negative("smoothing", desc.smoothing));
    SINEW_TRY(check_layers(desc.layers));
    SINEW_TRY(bones.check_known({desc.pelvis}));
    for (FootDesc& foot : desc.feet) {
        SINEW_TRY(bones.check_known({foot.node, foot.knee, foot.hip}));
        SINEW_TRY(bones.complete_limb(foot.node, foot.knee, foot.hip, "knee", "hip"));
        if (desc.pelvis) SINEW_TRY(bones.above(*foot.hip, desc.pelvis, "pelvis"));
    }
    for (const FootDesc& foot : desc.feet) {
        for (const FootDesc& other : desc.feet) {
            if (&other == &foot || !bones.is_at_or_above(*foot.hip, other.node)) continue;
            return bad_argument("the leg of {} starts at {}, which is above {} too; name ankles that each hang from a "
                                "knee and a hip of their own",
                                bones.label(foot.node), bones.label(*foot.hip), bones.label(other.node));
        }
    }
    if (desc.pelvis) return desc;
    SINEW_LET(pelvis, bones.above_all(desc.feet));
    desc.pelvis = pelvis;
    return desc;
}

Result<RootMotionDesc> checked_root_motion(RootMotionDesc desc, const Asset& asset) {
    const Bones bones(asset);
    SINEW_TRY(check_enum("mode", desc.mode, RootMotionMode::Drive));
    SINEW_TRY(bones.check_known({desc.node, desc.carrier}));
    if ((desc.mode == RootMotionMode::Drive) != desc.character.has_value())
        return bad_argument("it takes a character if its mode is to drive one, and otherwise none");
    if (desc.character && desc.vertical)
        return bad_argument("a character keeps to its ground, so `vertical` must be off");
    if (!desc.node) desc.node = travelling_bone(asset, desc);
    if (!desc.node) return fail(ErrorCode::NotFound, "no clip takes the whole figure elsewhere: they play on the spot");
    for (std::optional above = asset.desc.nodes[*desc.node].parent; above && above != desc.carrier;
         above = asset.desc.nodes[*above].parent) {
        const Slot slot = asset.skeleton.slots[*above];
        if (asset.animated[slot] && travels(asset, {.slot = slot, .vertical = desc.vertical}, false)) {
            return bad_argument("{} travels, and takes {} along; name that one as the bone", bones.label(*above),
                                bones.label(*desc.node));
        }
    }
    if (!desc.carrier) return desc;
    SINEW_TRY(bones.above(*desc.node, desc.carrier, "carrier"));
    if (asset.animated[asset.skeleton.slots[*desc.carrier]])
        return bad_argument("a clip moves the carrier, {}; name a node above it", bones.label(*desc.carrier));
    return desc;
}

} // namespace sinew
