#include "bytes.hpp"
#include "calls.hpp"

using namespace sinew;
using namespace sinew::c;

namespace {

/// Runs a restore, given as action(world), and returns whether it was exact.
template <class Action>
int restoring(const char* operation, sinew_world* world, const Action& action) {
    return with(operation, world, [&](HostWorld& host) {
        host.forget_dead_bindings();
        const Restored restored = take(action(host.world()));
        host.forget_dead_bindings();
        host.inexact_reason = restored.reason;
        return restored.exact;
    });
}

} // namespace

namespace sinew::c {

void assign_rest(sinew_body_difference& to, const BodyDifference& from) {
    to.in_first = from.presence != BodyDifference::Presence::OnlySecond;
    to.in_second = from.presence != BodyDifference::Presence::OnlyFirst;
}

} // namespace sinew::c

sinew_snapshot* sinew_snapshot_create(sinew_world* world) {
    return with(__func__, world,
                [](HostWorld& host) { return make_object<sinew_snapshot>(take(host.world().snapshot())); });
}

int sinew_snapshot_destroy(sinew_snapshot* snapshot) {
    return destroy(__func__, snapshot);
}

int sinew_world_restore(sinew_world* world, const sinew_snapshot* snapshot) {
    return restoring(__func__, world, [&](World& its) { return its.restore(*share(snapshot)); });
}

const char* sinew_world_get_inexact_reason(const sinew_world* world) {
    return with(__func__, world, [](HostWorld& host) { return host.inexact_reason.c_str(); });
}

int64_t sinew_snapshot_get_tick(const sinew_snapshot* snapshot) {
    return guard(__func__, [&] { return static_cast<std::int64_t>(share(snapshot)->tick()); });
}

double sinew_snapshot_get_time(const sinew_snapshot* snapshot) {
    return guard(__func__, [&] { return share(snapshot)->time(); });
}

int sinew_snapshot_get_level_keys(const sinew_snapshot* snapshot, const char** out, size_t capacity) {
    return list(__func__, snapshot, out, capacity, &Snapshot::level_keys);
}

int sinew_world_get_level_keys(const sinew_world* world, const char** out, size_t capacity) {
    return list(__func__, world, out, capacity, &World::level_keys);
}

int64_t sinew_snapshot_to_bytes(const sinew_snapshot* snapshot, void* out, size_t capacity) {
    return guard(__func__, [&] { return write_bytes(take(share(snapshot)->to_bytes()), out, capacity); });
}

sinew_snapshot* sinew_snapshot_from_bytes(const void* bytes, size_t count) {
    return guard(__func__,
                 [&] { return make_object<sinew_snapshot>(take(Snapshot::from_bytes(given_bytes(bytes, count)))); });
}

int sinew_snapshot_save(const sinew_snapshot* snapshot, const char* path) {
    return call(__func__, snapshot, &Snapshot::save, path);
}

sinew_snapshot* sinew_snapshot_load(const char* path) {
    return guard(__func__, [&] {
        return make_object<sinew_snapshot>(take(Snapshot::load(converted<std::filesystem::path>(path))));
    });
}

int sinew_snapshot_compare(const sinew_snapshot* first, const sinew_snapshot* second, sinew_body_difference* out,
                           size_t capacity, size_t size) {
    return guard(__func__,
                 [&] { return write_list(take(compare(*share(first), *share(second))), out, capacity, size); });
}

sinew_ring* sinew_ring_create(size_t capacity) {
    return guard(__func__, [&] {
        if (capacity == 0) fail(ErrorCode::InvalidArgument, "a ring needs a capacity of at least 1");
        return make_object<sinew_ring>(SnapshotRing(capacity));
    });
}

int sinew_ring_destroy(sinew_ring* ring) {
    return destroy(__func__, ring);
}

int sinew_ring_save(sinew_ring* ring, sinew_world* world) {
    return with(__func__, world, [&](HostWorld& host) { return Use(ring)->save(host.world()); });
}

int sinew_ring_restore(const sinew_ring* ring, sinew_world* world, uint64_t tick) {
    return restoring(__func__, world, [&](World& its) { return its.restore(take(Use(ring)->at(tick))); });
}

sinew_snapshot* sinew_ring_copy_snapshot(const sinew_ring* ring, uint64_t tick) {
    return with(__func__, ring,
                [&](const SnapshotRing& its) { return make_object<sinew_snapshot>(take(its.at(tick))); });
}

int sinew_ring_get_size(const sinew_ring* ring) {
    return call(__func__, ring, &SnapshotRing::size);
}

sinew_profiles* sinew_profiles_create() {
    return guard(__func__, [] { return make_object<sinew_profiles>({}); });
}

int sinew_profiles_destroy(sinew_profiles* profiles) {
    return destroy(__func__, profiles);
}

int sinew_profiles_add(sinew_profiles* profiles, const char* name, sinew_world* world) {
    return with(__func__, world,
                [&](HostWorld& host) { return Use(profiles)->add(converted<std::string>(name), host.world()); });
}

int sinew_profiles_update(sinew_profiles* profiles, const char* name, sinew_world* world) {
    return with(__func__, world, [&](HostWorld& host) {
        return Use(profiles)->update(converted<std::string_view>(name), host.world());
    });
}

int sinew_profiles_rename(sinew_profiles* profiles, const char* name, const char* new_name) {
    return call(__func__, profiles, &Profiles::rename, name, new_name);
}

int sinew_profiles_remove(sinew_profiles* profiles, const char* name) {
    return call(__func__, profiles, &Profiles::remove, name);
}

int sinew_profiles_switch_to(sinew_profiles* profiles, const char* name, sinew_world* world) {
    return restoring(__func__, world,
                     [&](World& its) { return Use(profiles)->switch_to(converted<std::string_view>(name), its); });
}

int sinew_profiles_reset(const sinew_profiles* profiles, sinew_world* world) {
    return restoring(__func__, world, [&](World& its) { return Use(profiles)->reset(its); });
}

int sinew_profiles_get_names(const sinew_profiles* profiles, const char** out, size_t capacity) {
    return list(__func__, profiles, out, capacity, &Profiles::names);
}

const char* sinew_profiles_get_active(const sinew_profiles* profiles) {
    return with(__func__, profiles, [](const Profiles& its) { return keep_for_good(its.active().value_or("")); });
}

sinew_snapshot* sinew_profiles_copy_snapshot(const sinew_profiles* profiles, const char* name) {
    return with(__func__, profiles, [&](const Profiles& its) {
        return make_object<sinew_snapshot>(take(its.find(converted<std::string_view>(name))));
    });
}

int sinew_profiles_save(const sinew_profiles* profiles, const char* path) {
    return call(__func__, profiles, &Profiles::save, path);
}

sinew_profiles* sinew_profiles_load(const char* path) {
    return guard(__func__, [&] {
        return make_object<sinew_profiles>(take(Profiles::load(converted<std::filesystem::path>(path))));
    });
}
