#include "asset.hpp"

#include "checks.hpp"
#include "cues.hpp"
#include "force_placing.hpp"
#include "maths.hpp"
#include "posing/facing.hpp"
#include "ragdolls/ragdoll_roots.hpp"
#include "scene_gravity.hpp"
#include "vehicles/scene_vehicles.hpp"

#include <algorithm>
#include <numeric>

namespace sinew {
namespace {

Result<> check_bodies(const SceneDesc& desc) {
    std::vector<std::array<bool, 2>> taken(desc.nodes.size());
    for (const RagdollDesc& ragdoll : desc.ragdolls) {
        for (const RagdollPart& part : ragdoll.parts) taken[part.node][0] = true;
    }
    for (std::size_t i = 0; i < desc.bodies.size(); ++i) {
        const auto& [node, body] = desc.bodies[i];
        if (!node) continue;
        if (*node >= desc.nodes.size()) {
            return bad_argument("bodies[{}]: its node is {}, but there are {} nodes", i, *node, desc.nodes.size());
        }
        if (std::exchange(taken[*node][body.trigger ? 1 : 0], true)) {
            return bad_argument("{}: it has two {}; join them in a Compound, or give one a child node",
                                node_label(desc.nodes, *node), body.trigger ? "triggers" : "solid bodies");
        }
    }
    return {};
}

Result<> check_references(const SceneDesc& desc) {
    const std::size_t count = desc.nodes.size();
    for (std::size_t i = 0; i < desc.joints.size(); ++i) {
        if (const NodeIndex last = std::max(desc.joints[i].a, desc.joints[i].b); last >= count) {
            return bad_argument("joints[{}]: it names node {}, but there are {} nodes", i, last, count);
        }
    }
    for (std::size_t i = 0; i < desc.skins.size(); ++i) {
        const SkinDesc& skin = desc.skins[i];
        if (skin.inverse_bind_matrices.size() != skin.joints.size()) {
            return bad_argument("skins[{}]: it has {} joints but {} inverse bind matrices", i, skin.joints.size(),
                                skin.inverse_bind_matrices.size());
        }
        for (const NodeIndex joint : skin.joints) {
            if (joint >= count)
                return bad_argument("skins[{}]: it names node {}, but there are {} nodes", i, joint, count);
        }
    }
    for (std::size_t i = 0; i < desc.forces.size(); ++i) {
        const auto& [node, force] = desc.forces[i];
        if (node && *node >= count)
            return bad_argument("forces[{}]: its node is {}, but there are {} nodes", i, *node, count);
        if (const Result<> usable = check_described_force(force); !usable)
            return within(text("forces[{}]", i), usable.error());
    }
    SINEW_TRY(check_scene_gravity(desc));
    SINEW_TRY(check_ragdolls(desc));
    return check_bodies(desc);
}

Result<> lay_out(Asset& asset, const SceneDesc& desc) {
    const RootedNodes rooted = add_roots(desc);
    SINEW_LET(hierarchy, Hierarchy::create(rooted.nodes, 1));
    Skeleton& skeleton = asset.skeleton;
    skeleton.slots.resize(rooted.nodes.size());
    skeleton.rest.resize((rooted.nodes.size() + lane_count - 1) / lane_count);
    std::vector<NodeFrame> frames;
    for (const NodeIndex node : hierarchy.order()) {
        const Slot slot = skeleton.slots[node] = skeleton.size();
        const auto& [name, parent, local] = rooted.nodes[node];
        skeleton.links.push_back({skeleton.slots[parent.value_or(node)],
                                  slot + static_cast<Slot>(hierarchy.subtree(node).size()),
                                  node < desc.nodes.size() ? node : no_node});
        skeleton.rest[slot / lane_count].set(slot % lane_count,
                                             {local.translation, normalized(local.rotation), local.scale});
        const NodeFrame& frame = frames.emplace_back(hierarchy.frame(node));
        asset.at_rest.push_back({frame.origin, glm::quat(frame.rotation), frame.scale()});
    }

    std::vector<Slot> roots;
    roots.reserve(rooted.ragdoll_roots.size());
    for (const NodeIndex root : rooted.ragdoll_roots) roots.push_back(skeleton.slots[root]);
    skeleton.slots.resize(desc.nodes.size());
    for (std::size_t i = 0; i < roots.size(); ++i) {
        asset.ragdolls.push_back(model_ragdoll(desc.ragdolls[i], roots[i], roots, skeleton, frames));
    }
    return {};
}

/// As in glTF, a solid body is independent of one above it that moves by itself.
std::vector<bool> find_coasting(const SceneDesc& desc, const Skeleton& skeleton) {
    const auto has_velocity = [](const BodyDesc& body) {
        return body.linear_velocity != glm::vec3(0) || body.angular_velocity != glm::vec3(0);
    };
    std::vector<bool> carried(skeleton.size());
    for (const auto& [node, body] : desc.bodies) {
        if (!node || body.trigger) continue;
        carried[skeleton.slots[*node]] = body.motion == MotionType::Dynamic || has_velocity(body);
    }
    for (Slot slot = 1; slot < skeleton.size(); ++slot) {
        if (carried[skeleton.links[slot].parent]) carried[slot] = true;
    }
    std::vector<bool> coasts;
    coasts.reserve(desc.bodies.size());
    for (const auto& [node, body] : desc.bodies) {
        coasts.push_back(node && (body.trigger ? has_velocity(body) : carried[skeleton.slots[*node]]));
    }
    return coasts;
}

Result<> add_clips(Asset& asset, const SceneDesc& desc) {
    for (std::size_t i = 0; i < desc.clips.size(); ++i) {
        Result<Clip> clip = Clip::create(desc.clips[i], asset.skeleton, asset.channels.list);
        if (!clip) return within(text("clips[{}] {:?}", i, desc.clips[i].name), clip.error());
        asset.clips.push_back(std::move(*clip));
    }
    return {};
}

/// The rest of an asset that has its skeleton and clips.
Result<> complete(Asset& asset, const SceneDesc& desc) {
    asset.coasts = find_coasting(desc, asset.skeleton);
    asset.joint_order.resize(desc.joints.size());
    std::iota(asset.joint_order.begin(), asset.joint_order.end(), 0U);
    std::ranges::stable_sort(asset.joint_order, {}, [&](std::uint32_t joint) { return desc.joints[joint].a; });

    asset.desc = {.nodes = desc.nodes,
                  .bodies = desc.bodies,
                  .joints = desc.joints,
                  .ragdolls = desc.ragdolls,
                  .forces = desc.forces,
                  .scale = desc.scale,
                  .spring_chains = desc.spring_chains,
                  .morphs = desc.morphs,
                  .colliders = desc.colliders,
                  .cloths = desc.cloths};
    asset.desc.gravity = desc.gravity;
    asset.animated.resize(asset.skeleton.size());
    for (const Clip& clip : asset.clips) {
        for (const Slot slot : clip.placed) asset.animated[slot] = true;
    }
    SINEW_LET(springs, SpringModel::create(desc, asset.skeleton, asset.at_rest));
    asset.springs = std::move(springs);
    SINEW_LET(colliders, ColliderModel::create(desc, asset.skeleton, asset.clips));
    asset.colliders = std::move(colliders);
    SINEW_LET(cloths, WornCloth::create(desc, asset.skeleton));
    asset.cloths = std::move(cloths);
    const bool has_ragdoll_roots = asset.skeleton.size() > desc.nodes.size() + 1;
    if (has_ragdoll_roots || (desc.skins.empty() && !desc.ragdolls.empty())) asset.desc.clips = desc.clips;
    SINEW_LET(vehicles, checked_vehicles(desc, asset.skeleton));
    asset.desc.vehicles = std::move(vehicles);
    SINEW_LET(cues, checked_cues(desc, asset));
    asset.desc.cues = std::move(cues);
    asset.behaviour = Behaviour::of(asset.desc);
    for (const SkinDesc& skin : desc.skins) {
        SkinDesc& kept = asset.desc.skins.emplace_back(skin.name, skin.joints, skin.inverse_bind_matrices);
        for (const SkinMesh& mesh : skin.meshes) kept.meshes.push_back({.node = mesh.node});
    }
    return {};
}

bool have_same_slots(const Skeleton& a, const Skeleton& b) {
    return a.slots == b.slots && std::ranges::equal(a.links, b.links, {}, &Skeleton::Link::end, &Skeleton::Link::end);
}

} // namespace

Result<Asset> Asset::create(const SceneDesc& desc) {
    SINEW_TRY(Hierarchy::create(desc.nodes, desc.scale));
    SINEW_TRY(check_references(desc));
    Asset asset;
    SINEW_TRY(lay_out(asset, desc));
    SINEW_LET(channels, Channels::create(desc));
    asset.channels = std::move(channels);
    SINEW_TRY(add_clips(asset, desc));
    SINEW_TRY(complete(asset, desc));
    asset.facings = find_facings(desc, asset.skeleton, asset.at_rest);
    asset.fingerprint = Fingerprint(desc);
    asset.posing = posing_fingerprint(desc);
    asset.origin = next_stamp();
    return asset;
}

Result<Asset> Asset::with_ragdolls(std::vector<RagdollDesc> others) const {
    SceneDesc changed = desc;
    changed.ragdolls = std::move(others);
    SINEW_TRY(check_references(changed));
    Asset asset;
    SINEW_TRY(lay_out(asset, changed));
    asset.channels = channels;
    asset.posing = posing;
    asset.facings = facings;
    if (have_same_slots(skeleton, asset.skeleton)) {
        asset.clips = clips;
    } else if (changed.clips.size() == clips.size()) {
        SINEW_TRY(add_clips(asset, changed));
    } else {
        return bad_argument("its ragdoll is of another figure");
    }
    SINEW_TRY(complete(asset, changed));
    asset.fingerprint = fingerprint.with(changed.ragdolls);
    asset.origin = origin;
    return asset;
}

} // namespace sinew
