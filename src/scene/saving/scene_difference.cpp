#include "netcode/field_difference.hpp"
#include "netcode/peer_order.hpp"
#include "saving/snapshot_data.hpp"
#include "scene_file.hpp"

#include <algorithm>
#include <numeric>

// Where two snapshots of scenes first differ. It goes by their stored form, which names nodes and needs no assets.

namespace sinew {
namespace {

/// A snapshot's scene, with the instances in the order in which they are compared.
struct OrderedScene {
    StoredScene stored;
    std::vector<std::uint32_t> order;
    std::vector<std::vector<StoredEdit>> edits; ///< By instance, which their addresses leave out.
    std::vector<std::vector<StoredMove>> moves;
};

template <class Item>
Result<std::vector<std::vector<Item>>> by_instance(const std::vector<Item>& items, std::size_t instances) {
    std::vector<std::vector<Item>> lists(instances);
    for (const Item& item : items) {
        if (item.address.instance >= instances) return damaged_scene();
        lists[item.address.instance].emplace_back(item).address.instance = 0;
    }
    for (std::vector<Item>& list : lists) {
        std::ranges::stable_sort(list, {},
                                 [](const Item& item) { return std::pair(item.address.node, item.address.ragdoll); });
    }
    return lists;
}

Result<OrderedScene> ordered_scene(const SnapshotData& snapshot) {
    const std::vector<std::byte> bytes = snapshot.extension_bytes();
    if (bytes.empty()) return OrderedScene();
    if (format_of_scene(bytes) == 1) {
        return fail(ErrorCode::InvalidState, "a snapshot is of a scene from Sinew 0.1, which only that scene can read; "
                                             "restore it there, and take another");
    }
    SINEW_LET(stored, decode_scene(bytes));
    SINEW_LET(edits, by_instance(stored.edits, stored.instances.size()));
    SINEW_LET(moves, by_instance(stored.moves, stored.instances.size()));
    std::vector<std::uint32_t> order(stored.instances.size());
    std::iota(order.begin(), order.end(), 0U);
    if (snapshot.globals.max_game_id != 0) {
        std::vector<InstanceState> states;
        for (StoredInstance& instance : stored.instances) {
            forget_past(instance.state);
            states.push_back(instance.state);
        }
        order = in_peer_order(states);
        std::ranges::sort(stored.state.guessed, {}, &BodyId::index);
    }
    return OrderedScene{std::move(stored), std::move(order), std::move(edits), std::move(moves)};
}

std::optional<SnapshotDifference> scene_difference(const OrderedScene& a, const OrderedScene& b) {
    for (std::size_t i = 0; i < std::max(a.order.size(), b.order.size()); ++i) {
        const auto id_in = [&](const OrderedScene& scene) {
            return i < scene.order.size() ? scene.stored.instances[scene.order[i]].state.game_id : no_index;
        };
        const std::uint32_t game_id = std::min(id_in(a), id_in(b));
        const bool in_a = i < a.order.size() && id_in(a) == game_id;
        const bool in_b = i < b.order.size() && id_in(b) == game_id;
        FieldComparer compare;
        compare("exists", in_a, in_b);
        if (in_a && in_b) {
            const StoredInstance& ours = a.stored.instances[a.order[i]];
            const StoredInstance& theirs = b.stored.instances[b.order[i]];
            compare("", ours.state, theirs.state);
            compare_stored(compare, ours, theirs);
            compare_stored(compare, a.edits[a.order[i]], b.edits[b.order[i]]);
            compare_stored(compare, a.moves[a.order[i]], b.moves[b.order[i]]);
        }
        if (auto found = compare.of("instance", in_a ? a.order[i] : b.order[i], game_id)) return found;
    }
    FieldComparer compare;
    compare("", a.stored.state, b.stored.state);
    return compare.of("scene");
}

} // namespace

Result<std::optional<SnapshotDifference>> first_scene_difference(const Snapshot& first, const Snapshot& second) {
    return named(__func__, [&]() -> Result<std::optional<SnapshotDifference>> {
        SINEW_LET(of_worlds, first_difference(first, second));
        if (of_worlds && of_worlds->kind == "world") return of_worlds;
        SINEW_LET(a, ordered_scene(*SnapshotData::of(first)));
        SINEW_LET(b, ordered_scene(*SnapshotData::of(second)));
        // A missing instance explains its missing bodies, where a body that has moved explains a ragdoll's state.
        const std::optional of_scenes = scene_difference(a, b);
        return !of_worlds || (of_scenes && of_scenes->field == "exists") ? of_scenes : of_worlds;
    }());
}

} // namespace sinew
