#include "asset_table.hpp"

#include "instances.hpp"
#include "link/ticking.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// The two have the same trace, and no instance that is alive.
void replace_in_table(SceneCore& core, AssetIndex index, std::shared_ptr<const Asset> asset) {
    for (std::uint32_t instance = 0; instance < core.instances.size(); ++instance) {
        if (core.state.instances[instance].asset != index) continue;
        InstanceLayout& layout = core.instances[instance];
        layout.asset = asset.get();
        NodeIndex node = layout.first_node;
        for (NodeDesc described : asset->desc.nodes) {
            if (described.parent) *described.parent += layout.first_node;
            std::swap(core.nodes[node++], described);
        }
        // The old links stay under a stand-in, so that node_of still answers for the bodies that are gone.
        if (!asset->removed) core.graph.relink(layout.root, layout.first_node, asset->skeleton);
        reset_layout(core, instance);
    }
    core.assets[index] = std::move(asset);
    update_nodes(core, Change::Jump);
}

Result<> cook_shapes(const SceneDesc& desc) {
    for (std::size_t i = 0; i < desc.bodies.size(); ++i) {
        const auto& [node, body] = desc.bodies[i];
        if (const Result<> cooked = body.shape.cook(); !cooked)
            return within(node ? node_label(desc.nodes, *node) : text("bodies[{}]", i), cooked.error());
    }
    for (const RagdollDesc& ragdoll : desc.ragdolls) {
        for (const RagdollPart& part : ragdoll.parts) {
            if (const Result<> cooked = part.body.shape.cook(); !cooked)
                return within(text("the part of {}", node_label(desc.nodes, part.node)), cooked.error());
        }
    }
    return {};
}

} // namespace

Result<PreparedAsset> prepare_asset(const SceneDesc& desc) {
    return named("prepare_asset", catch_out_of_memory([&]() -> Result<PreparedAsset> {
                     SINEW_LET(asset, Asset::create(desc));
                     SINEW_TRY(cook_shapes(desc));
                     return Asset::wrap(std::make_shared<const Asset>(std::move(asset)));
                 }));
}

AssetIndex add_to_table(SceneCore& core, std::shared_ptr<const Asset> asset) {
    const auto place = std::ranges::find_if(core.assets, [&](const auto& old) { return stands_in_for(*old, *asset); });
    const auto index = static_cast<AssetIndex>(place - core.assets.begin());
    if (place == core.assets.end()) {
        core.assets.push_back(std::move(asset));
    } else {
        replace_in_table(core, index, std::move(asset));
    }
    return index;
}

Result<> remove_from_table(SceneCore& core, AssetIndex asset) {
    SINEW_TRY(check_asset_index(core, asset));
    if (asset == 0) return bad_argument("asset 0 is the one that the scene was created from, and stays");
    const auto in_use = std::ranges::count_if(core.state.instances,
                                              [&](const InstanceState& it) { return it.alive && it.asset == asset; });
    if (in_use > 0) {
        return fail(ErrorCode::InvalidState, "asset {} still has {} instance{}; despawn first", asset, in_use,
                    in_use == 1 ? "" : "s");
    }
    const Asset& old = *core.assets[asset];
    replace_in_table(core, asset, make_stand_in(trace_of(old), old.fingerprint.without_parts(), old.behaviour));
    core.world_core.state.bodies.drop_old_values();
    return {};
}

Result<> check_asset_index(const SceneCore& core, AssetIndex asset) {
    if (asset >= core.assets.size()) return bad_argument("asset is {}, but there are {}", asset, core.assets.size());
    if (core.assets[asset]->removed) return bad_argument("asset {} has been removed; add it again first", asset);
    return {};
}

AssetTrace trace_of(const Asset& asset) {
    const auto nodes = static_cast<std::uint32_t>(asset.desc.nodes.size());
    return {asset.fingerprint.whole(), nodes, asset.skeleton.size() - nodes - 1,
            static_cast<std::uint32_t>(asset.ragdolls.size())};
}

std::shared_ptr<const Asset> make_stand_in(const AssetTrace& trace, std::uint64_t fingerprint,
                                           const Behaviour& behaviour) {
    const Slot size = 1 + trace.nodes + trace.hidden_roots;
    auto asset = std::make_shared<Asset>();
    Skeleton& skeleton = asset->skeleton;
    skeleton.links.push_back({.end = size});
    for (Slot slot = 1; slot < size; ++slot) {
        skeleton.links.push_back({.end = slot + 1, .node = slot <= trace.nodes ? slot - 1 : no_node});
        if (slot <= trace.nodes) skeleton.slots.push_back(slot);
    }
    skeleton.rest.resize((size + lane_count - 1) / lane_count);
    asset->at_rest.resize(size);
    asset->desc.nodes.resize(trace.nodes);
    asset->ragdolls.resize(trace.ragdolls);
    asset->fingerprint = {fingerprint, trace.fingerprint};
    asset->behaviour = behaviour;
    asset->removed = true;
    return asset;
}

bool stands_in_for(const Asset& stand_in, const Asset& asset) {
    return stand_in.removed && !asset.removed && trace_of(stand_in) == trace_of(asset) &&
           !conflict_between(stand_in.behaviour, asset.behaviour) &&
           !cues_of_only_one(stand_in.behaviour, asset.behaviour);
}

} // namespace sinew
