#include "field_difference.hpp"
#include "game_ids.hpp"
#include "saving/snapshot_data.hpp"

#include <map>

// Where two snapshots of worlds first differ. It looks at what saving/state_hash.cpp hashes, and at nothing else, so
// that frame times and the tags of handles do not hide the cause of a desync.

namespace sinew {
namespace {

using Found = std::optional<SnapshotDifference>;

class WorldComparer {
public:
    WorldComparer(const SnapshotData& a, const SnapshotData& b) : a_(a), b_(b) {}

    /// Pairs come last, as they follow from the bodies.
    Found run() {
        Found found = settings();
        for_each_kind([&](const auto& kind) {
            if (!found) found = objects(kind);
        });
        return found.or_else([&] { return targets(); })
            .or_else([&] { return pairs("ignored pair", &WorldState::ignored); })
            .or_else([&] { return pairs("touching pair", &WorldState::touches); })
            .or_else([&] { return next_body(); });
    }

private:
    [[nodiscard]] Found settings() const {
        FieldComparer compare;
        compare("tick_count", a_.globals.clock.ticks, b_.globals.clock.ticks);
        compare("max_game_id", a_.globals.max_game_id, b_.globals.max_game_id);
        compare("origin", a_.globals.origin, b_.globals.origin);
        compare("physics", a_.globals.physics, b_.globals.physics);
        compare("layers", a_.globals.layers, b_.globals.layers);
        return compare.of("world");
    }

    template <class Objects>
    [[nodiscard]] Found objects(const ObjectKind<Objects>& kind) const {
        const auto& a = store_of(a_.copy_of(kind.objects)).slots;
        const auto& b = store_of(b_.copy_of(kind.objects)).slots;
        for (std::uint32_t index = 0; index < std::max(a.size(), b.size()); ++index) {
            const auto counts = [&](const SnapshotData& data, const auto& slot) {
                return slot.alive && !(std::same_as<Objects, Store<BodyRecord>> && data.is_level_body(index));
            };
            if (!counts(a_, a[index]) && !counts(b_, b[index])) continue;
            const std::uint32_t game_id = has_game_ids<Objects> ? game_id_at(a_.globals, index) : 0;
            FieldComparer compare;
            compare("exists", a[index].alive, b[index].alive);
            if (game_id == 0) compare("generation", a[index].generation, b[index].generation);
            if constexpr (std::same_as<Objects, Store<BodyRecord>>) {
                compare("", a[index].value.config, b[index].value.config);
                compare("", a_.motions[index].state, b_.motions[index].state);
            } else if constexpr (IsPairGraph<Objects>) {
                compare("bodies", a[index].value.body, b[index].value.body);
                compare("", a[index].value.value, b[index].value.value);
            } else {
                compare("", a[index].value, b[index].value);
            }
            if (Found found = compare.of(kind.name, index, game_id)) return found;
        }
        return {};
    }

    /// By body and by age, as neither a history's index nor the start of its ring is in the hash.
    [[nodiscard]] Found objects(const ObjectKind<PairGraph<PoseHistory>>& kind) const {
        const PoseHistory none;
        std::map<std::uint32_t, std::array<const PoseHistory*, 2>> by_body;
        for (std::size_t side = 0; side < 2; ++side) {
            const auto& slots = (side == 0 ? a_ : b_).copy_of(kind.objects).edges.slots;
            for (std::uint32_t edge = 0; edge < slots.size(); ++edge) {
                if (!slots[edge].alive) continue;
                const auto& held = slots[edge].value;
                by_body.try_emplace(held.body[0], std::array{&none, &none}).first->second[side] = &held.value;
            }
        }
        for (const auto& [body, histories] : by_body) {
            const auto [a, b] = histories;
            FieldComparer compare;
            compare("history_ticks", a->ticks, b->ticks);
            compare("history.size", a->past.size(), b->past.size());
            for (std::size_t ago = 0; ago < std::min(a->past.size(), b->past.size()); ++ago)
                compare(text("history[{}]", ago), a->ended(ago), b->ended(ago));
            if (Found found = compare.of("body", body, game_id_at(a_.globals, body))) return found;
        }
        return {};
    }

    /// By body, as a vehicle's own index is not in the hash.
    [[nodiscard]] Found objects(const ObjectKind<PairGraph<VehicleRecord, true>>& kind) const {
        const auto& a = a_.copy_of(kind.objects);
        const auto& b = b_.copy_of(kind.objects);
        for (std::uint32_t body = 0; body < std::max(a.heads.size(), b.heads.size()); ++body) {
            const std::uint32_t ours = a.heads[body].first;
            const std::uint32_t theirs = b.heads[body].first;
            FieldComparer compare;
            compare("has a vehicle", ours != no_index, theirs != no_index);
            if (ours != no_index && theirs != no_index)
                compare("vehicle", a.edges.slots[ours].value.value, b.edges.slots[theirs].value.value);
            if (Found found = compare.of("body", body, game_id_at(a_.globals, body))) return found;
        }
        return {};
    }

    [[nodiscard]] static Found objects(const ObjectKind<PairGraph<VehicleSupport>>& /*kind*/) { return {}; }
    [[nodiscard]] static Found objects(const ObjectKind<Store<LevelRecord>>& /*kind*/) { return {}; }
    [[nodiscard]] static Found objects(const ObjectKind<PairGraph<Touch>>& /*kind*/) { return {}; }
    [[nodiscard]] static Found objects(const ObjectKind<PairGraph<Ignored>>& /*kind*/) { return {}; }

    [[nodiscard]] Found targets() const {
        const std::vector<KinematicTarget> a = hashed_targets(a_.globals);
        const std::vector<KinematicTarget> b = hashed_targets(b_.globals);
        for (std::size_t i = 0; i < std::max(a.size(), b.size()); ++i) {
            const KinematicTarget ours = i < a.size() ? a[i] : KinematicTarget();
            const KinematicTarget theirs = i < b.size() ? b[i] : KinematicTarget();
            const std::uint32_t body = std::min(ours.body, theirs.body);
            FieldComparer compare;
            compare(text("is kinematic target {}", i), ours.body == body, theirs.body == body);
            compare("target.pose", ours.pose, theirs.pose);
            compare("target.reached", ours.reached, theirs.reached);
            compare("target.seconds_left", ours.seconds_left, theirs.seconds_left);
            if (Found found = compare.of("body", body, game_id_at(a_.globals, body))) return found;
        }
        return {};
    }

    template <class Graph>
    [[nodiscard]] Found pairs(std::string_view name, Graph WorldState::* graph) const {
        using Pair = std::array<std::uint32_t, 2>;
        const auto list = [&](const SnapshotData& data) {
            std::vector<Pair> all;
            const auto& slots = data.copy_of(graph).edges.slots;
            for (std::uint32_t edge = 0; edge < slots.size(); ++edge) {
                if (slots[edge].alive) all.push_back(slots[edge].value.body);
            }
            return all;
        };
        const std::vector<Pair> a = in_order_of_body(list(a_));
        const std::vector<Pair> b = in_order_of_body(list(b_));
        FieldComparer compare;
        if (a == b) {
            if (a_.globals.max_game_id == 0) compare(text("order of {}s", name), list(a_), list(b_));
            return compare.of("world");
        }
        const auto [ours, theirs] = std::ranges::mismatch(a, b);
        const bool in_first = theirs == b.end() || (ours != a.end() && *ours < *theirs);
        const Pair pair = in_first ? *ours : *theirs;
        compare(text("{} with body {}", name, pair[1]), in_first, !in_first);
        return compare.of("body", pair[0], game_id_at(a_.globals, pair[0]));
    }

    [[nodiscard]] Found next_body() const {
        const auto next_index = [](const SnapshotData& data) {
            const auto& bodies = data.bodies();
            if (bodies.first_free != no_index) return bodies.first_free;
            return std::max(bodies.slots.size(), data.globals.max_game_id);
        };
        FieldComparer compare;
        compare("index of the next body", next_index(a_), next_index(b_));
        return compare.of("world");
    }

    template <class Objects>
    static constexpr bool has_game_ids =
        std::same_as<Objects, decltype(WorldState::cloths)> || std::same_as<Objects, decltype(WorldState::bodies)> ||
        std::same_as<Objects, decltype(WorldState::joints)> || std::same_as<Objects, decltype(WorldState::forces)> ||
        std::same_as<Objects, decltype(WorldState::characters)>;

    const SnapshotData& a_;
    const SnapshotData& b_;
};

} // namespace

std::optional<SnapshotDifference> FieldComparer::of(std::string_view kind, std::optional<std::uint32_t> index,
                                                    std::uint32_t game_id) const {
    if (!found_) return {};
    SnapshotDifference difference = *found_;
    difference.kind = kind;
    difference.index = index.value_or(0);
    difference.game_id = game_id;
    const std::string which = game_id != 0 ? text(" with game id {}", game_id) : index ? text(" {}", *index) : "";
    difference.message = text("{}{}: {} is {} in the first, and {} in the second", kind, which, difference.field,
                              difference.first, difference.second);
    return difference;
}

Result<std::optional<SnapshotDifference>> first_difference(const Snapshot& first, const Snapshot& second) {
    if (first.empty() || second.empty()) return named<Found>(__func__, bad_argument("a snapshot is empty"));
    return WorldComparer(*SnapshotData::of(first), *SnapshotData::of(second)).run();
}

} // namespace sinew
