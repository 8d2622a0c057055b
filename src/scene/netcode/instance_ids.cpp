#include "instances/asset_table.hpp"
#include "instances/instances.hpp"
#include "peer_order.hpp"

#include <algorithm>

// Scene: game ids of instances.

namespace sinew {
namespace {

Result<std::uint32_t> count_game_ids(const SceneCore& core, AssetIndex asset) {
    SINEW_TRY(check_asset_index(core, asset));
    const SceneDesc& desc = core.assets[asset]->desc;
    std::size_t bodies = desc.bodies.size() + core.assets[asset]->colliders.game_ids;
    std::size_t joints = desc.joints.size();
    for (const RagdollDesc& ragdoll : desc.ragdolls) {
        bodies += ragdoll.parts.size();
        for (const RagdollPart& part : ragdoll.parts) joints += part.parent ? 1 : 0;
    }
    return static_cast<std::uint32_t>(
        std::max({std::size_t{1}, bodies, joints, desc.forces.size() + desc.gravity.zones.size(), desc.cloths.size()}));
}

std::optional<std::uint32_t> instance_with_id(const SceneCore& core, std::uint32_t game_id) {
    const auto found = core.instance_hints.find(game_id);
    if (found == core.instance_hints.end() || found->second >= core.state.instances.size()) return {};
    const InstanceState& instance = core.state.instances[found->second];
    return instance.alive && instance.game_id == game_id ? std::optional(found->second) : std::nullopt;
}

Result<> check_instance_id(const SceneCore& core, AssetIndex asset, std::uint32_t game_id) {
    SINEW_LET(count, count_game_ids(core, asset));
    if (game_id == 0) return bad_argument("game_id is 0, which stands for none; use spawn");
    const std::uint32_t most = core.world.max_game_id();
    if (std::uint64_t{game_id} + count - 1 > most) {
        return bad_argument("the instance needs {} game ids from {} on, but the world's max_game_id is {}", count,
                            game_id, most);
    }
    if (!instance_with_id(core, game_id)) return {};
    return fail(ErrorCode::InvalidState, "an instance has game_id {} already; despawn it first, or choose another id",
                game_id);
}

} // namespace

std::vector<std::uint32_t> in_peer_order(std::span<const InstanceState> instances) {
    std::vector<std::uint32_t> order;
    for (std::uint32_t index = 0; index < instances.size(); ++index) {
        if (instances[index].alive) order.push_back(index);
    }
    std::ranges::stable_sort(order, {}, [&](std::uint32_t index) { return instances[index].game_id; });
    return order;
}

Result<InstanceId> Scene::spawn_with_game_id(AssetIndex asset, std::uint32_t game_id, const Pose& placement) {
    return core_->run(__func__, [&]() -> Result<InstanceId> {
        SINEW_TRY(check_instance_id(*core_, asset, game_id));
        SINEW_LET(index, spawn_instance(*core_, asset, placement, game_id));
        return core_->handle<InstanceId>(index, index);
    });
}

Result<std::uint32_t> Scene::game_id_count(AssetIndex asset) const {
    return core_->read(__func__, [&] { return count_game_ids(*core_, asset); });
}

InstanceId Scene::find_instance(std::uint32_t game_id) const {
    const std::optional index = instance_with_id(*core_, game_id);
    return index ? core_->handle<InstanceId>(*index, *index) : InstanceId();
}

Result<std::uint32_t> Scene::instance_game_id(InstanceId instance) const {
    return core_->read(__func__, [&] {
        return core_->find(instance).transform(
            [&](std::uint32_t index) { return core_->state.instances[index].game_id; });
    });
}

} // namespace sinew
