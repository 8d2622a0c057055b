#include "chain_checks.hpp"
#include "checks.hpp"
#include "encoding/defaults.hpp"
#include "own_nodes.hpp"

#include <algorithm>

// Scene: inverse kinematics and foot planting. A handle holds the instance's index, and the serial of its record.

namespace sinew {
namespace {

constexpr std::uint32_t last_serial = (1U << 25) - 1;

IkId handle_of(std::uint32_t instance, const IkRecord& record) {
    return {std::uint64_t{record.serial} << IkId::index_bits | instance};
}

Result<IkRecord*> find_ik(SceneCore& core, IkId ik) {
    if (ik.index() < core.instances.size()) {
        for (IkRecord& record : core.state.instances[ik.index()].posing.iks) {
            if (handle_of(ik.index(), record) == ik) return &record;
        }
    }
    if (!ik) return fail(ErrorCode::InvalidHandle, "the IK handle is null");
    return fail(ErrorCode::InvalidHandle, "the IK with the handle {} does not exist", ik.value);
}

/// The next tick solves it. In a tick that is under way, its end does.
void ask_to_solve(SceneCore& core, std::uint32_t instance) {
    core.state.instances[instance].posing.unsolved = true;
    core.instances[instance].adjusted = true;
    core.history.touch(instance);
    core.activate(instance);
}

Result<IkRecord> record_of(const SceneCore& core, std::uint32_t instance, const IkDesc& given) {
    const InstanceLayout& layout = core.instances[instance];
    SINEW_LET(desc, checked_ik(NodeShift::to_asset(layout)(given), *layout.asset));
    IkRecord record{.desc = desc};
    if (!desc.target_node) return record;
    SINEW_LET(slot, core.find(*desc.target_node));
    if (core.graph.subtree(layout.root + layout.asset->skeleton.slots[*desc.root]).contains(slot)) {
        return bad_argument("the target_node, {}, moves with the chain itself; name one outside it",
                            node_label(core.nodes, *desc.target_node));
    }
    const std::uint32_t other = core.slots[slot].instance;
    *record.desc.target_node -= core.instances[other].first_node;
    if (other != instance) record.target_instance = core.handle<InstanceId>(other, other);
    return record;
}

/// Without a target node whose instance is gone.
IkDesc desc_of(const SceneCore& core, std::uint32_t instance, const IkRecord& record) {
    IkDesc desc = NodeShift::to_scene(core.instances[instance])(record.desc);
    if (!desc.target_node) return desc;
    if (const Result<std::uint32_t> owner = record.target_instance ? core.find(record.target_instance) : instance) {
        *desc.target_node += core.instances[*owner].first_node;
    } else {
        desc.target_node.reset();
        desc.target.reset();
    }
    return desc;
}

/// Runs change(record), which checks before it changes anything.
Result<> change_ik(SceneCore& core, std::string_view operation, IkId ik, auto change) {
    return core.adjust(operation, [&]() -> Result<> {
        SINEW_LET(record, find_ik(core, ik));
        SINEW_TRY(change(*record));
        ask_to_solve(core, ik.index());
        return {};
    });
}

} // namespace

Result<IkId> Scene::create_ik(const IkDesc& desc) {
    return core_->adjust(__func__, [&]() -> Result<IkId> {
        SINEW_LET(slot, core_->find(desc.node));
        const std::uint32_t instance = core_->slots[slot].instance;
        SINEW_LET(record, record_of(*core_, instance, desc));
        InstanceState& state = core_->state.instances[instance];
        if (state.posing.iks.size() >= most_iks || state.iks_made >= last_serial) {
            return fail(ErrorCode::LimitReached,
                        "an instance has at most {} IKs at a time, and {} in all; reuse one with set_ik", most_iks,
                        last_serial);
        }
        record.serial = ++state.iks_made;
        state.posing.iks.push_back(record);
        ask_to_solve(*core_, instance);
        return handle_of(instance, record);
    });
}

Result<> Scene::destroy_ik(IkId ik) {
    return change_ik(*core_, __func__, ik, [&](IkRecord& record) {
        std::vector<IkRecord>& iks = core_->state.instances[ik.index()].posing.iks;
        iks.erase(iks.begin() + (&record - iks.data()));
        return Result<>();
    });
}

bool Scene::contains(IkId ik) const {
    return find_ik(*core_, ik).has_value();
}

Result<std::vector<IkId>> Scene::iks(InstanceId instance) const {
    return core_->read(__func__, [&]() -> Result<std::vector<IkId>> {
        SINEW_LET(index, core_->find(instance));
        std::vector<IkId> all;
        for (const IkRecord& record : core_->state.instances[index].posing.iks) all.push_back(handle_of(index, record));
        return all;
    });
}

Result<IkDesc> Scene::ik_desc(IkId ik) const {
    return core_->read(__func__, [&]() -> Result<IkDesc> {
        SINEW_LET(record, find_ik(*core_, ik));
        return desc_of(*core_, ik.index(), *record);
    });
}

Result<> Scene::set_ik(IkId ik, const IkDesc& desc) {
    return change_ik(*core_, __func__, ik, [&](IkRecord& record) -> Result<> {
        SINEW_LET(changed, record_of(*core_, ik.index(), desc));
        changed.serial = record.serial;
        record = changed;
        return {};
    });
}

Result<> Scene::set_ik_target(IkId ik, glm::vec3 target) {
    return change_ik(*core_, __func__, ik, [&](IkRecord& record) {
        return check_point("target", target).transform([&] { record.desc.target = target; });
    });
}

Result<> Scene::set_ik_weight(IkId ik, float weight) {
    return change_ik(*core_, __func__, ik, [&](IkRecord& record) {
        return check_range("weight", weight, 0, 1).transform([&] { record.desc.weight = weight; });
    });
}

Result<> Scene::set_foot_planting(const FootPlantingDesc& desc, InstanceId instance) {
    return core_->adjust(__func__, [&]() -> Result<> {
        SINEW_LET(index, core_->find(instance));
        const InstanceLayout& layout = core_->instances[index];
        std::optional<Planting>& planting = core_->state.instances[index].posing.planting;
        if (desc.feet.empty()) {
            planting.reset();
        } else {
            SINEW_LET(checked, checked_planting(NodeShift::to_asset(layout)(desc), *layout.asset));
            // The same feet go on from where they stand, as when a game eases the weight.
            if (!planting || !identical(planting->desc.feet, checked.feet)) planting.emplace();
            planting->desc = std::move(checked);
        }
        ask_to_solve(*core_, index);
        return {};
    });
}

Result<FootPlantingDesc> Scene::foot_planting(InstanceId instance) const {
    return core_->read(__func__, [&]() -> Result<FootPlantingDesc> {
        SINEW_LET(index, core_->find(instance));
        const std::optional<Planting>& planting = core_->state.instances[index].posing.planting;
        return planting ? NodeShift::to_scene(core_->instances[index])(planting->desc) : FootPlantingDesc();
    });
}

} // namespace sinew
