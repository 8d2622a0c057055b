#include "loaded_world.hpp"

#include "snapshot_data.hpp"

namespace sinew {
namespace {

template <class T>
void save_all(const std::vector<T>& items, Saved<T>& copy) {
    History<T>().save(static_cast<std::uint32_t>(items.size()), copy,
                      [&](std::uint32_t i, T& item) { item = items[i]; });
}

Result<> check_objects(LoadedWorld& world) {
    Result<> checked;
    for_each_kind([&](const auto& kind) {
        const auto& store = store_of(world.state.*kind.objects);
        for (std::uint32_t index = 0; checked && kind.check != nullptr && index < store.slot_count(); ++index) {
            if (store.alive(index)) checked = kind.check(world, index);
            if (!checked) checked = within(text("{} {}", kind.name, index), checked.error());
        }
    });
    return checked;
}

} // namespace

void LoadedWorld::allocate_motions() {
    body_motions.resize(state.bodies.slot_count());
    joint_motions.resize(state.joints.edges().slot_count());
}

void LoadedWorld::keep_private(std::span<const std::byte> stored, backend::PrivateBytes& bytes) {
    if (stored.size() <= bytes.size()) {
        std::ranges::copy(stored, bytes.begin());
    } else {
        private_bytes_fit = false;
    }
}

bool LoadedWorld::are_ends(std::array<std::uint32_t, 2> ends, int optional_ends) const {
    const auto lacking = std::ranges::count(ends, no_index);
    const auto alive = std::ranges::count_if(ends, [&](std::uint32_t body) { return state.bodies.alive(body); });
    return lacking <= optional_ends && lacking + alive == 2 && (ends[0] != ends[1] || alive == 0);
}

Result<Snapshot> checked_snapshot(LoadedWorld& world) {
    WorldState& state = world.state;
    for (const BodyMotion& motion : world.body_motions) state.poses.push_back(motion.state.pose);
    state.bodies.for_each([&](std::uint32_t body) {
        if (state.poses[body] != world.body_motions[body].previous_pose) state.moved.push_back(body);
    });
    SINEW_TRY(check_saved_globals(state));
    SINEW_TRY(check_objects(world));

    Snapshot snapshot;
    SnapshotData& data = SnapshotData::fresh(snapshot);
    data.globals = state;
    data.carries_level = world.carries_level;
    for_each_store(state, data, [](auto& store, auto& copy) { store.save(copy); });
    save_all(world.body_motions, data.motions);
    save_all(world.joint_motions, data.joint_motions);
    data.extension = std::move(world.extension);
    data.backend_version = world.backend_version + (world.private_bytes_fit ? "" : " (not kept)");
    data.backend_shared = std::move(world.backend_shared);
    return snapshot;
}

} // namespace sinew
