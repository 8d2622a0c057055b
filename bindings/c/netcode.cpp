#include "calls.hpp"

using namespace sinew;
using namespace sinew::c;

namespace {

/// A caller's array of structs, each of `size` bytes. What an older struct lacks takes its default.
template <class Cpp, class C>
std::vector<Cpp> sized_list_of(const C* items, std::size_t count, std::size_t size) {
    check_size<C>(size);
    if (count != 0) require(items, "`states`");
    std::vector<Cpp> list(count);
    for (std::size_t i = 0; i < count; ++i) {
        auto twin = converted<C>(Cpp{});
        std::memcpy(&twin, reinterpret_cast<const std::byte*>(items) + i * size, size);
        assign(list[i], twin);
    }
    return list;
}

} // namespace

int sinew_bodies_get_states(const sinew_world* world, const sinew_body* bodies, size_t count, sinew_body_state* out,
                            size_t size) {
    return with(__func__, world, [&](HostWorld& host) {
        const auto ids = list_of<BodyId>(bodies, count, "`bodies`");
        std::vector<BodyState> states(count);
        take(host.world().body_states(ids, states));
        write_list(states, out, count, size);
    });
}

int sinew_bodies_set_states(sinew_world* world, const sinew_body* bodies, size_t count, const sinew_body_state* states,
                            size_t size, float smoothing) {
    return with(__func__, world, [&](HostWorld& host) {
        return host.world().set_body_states(list_of<BodyId>(bodies, count, "`bodies`"),
                                            sized_list_of<BodyState>(states, count, size), smoothing);
    });
}

int sinew_characters_get_motion_states(const sinew_world* world, const sinew_character* characters, size_t count,
                                       sinew_character_motion_state* out, size_t size) {
    return with(__func__, world, [&](HostWorld& host) {
        const auto ids = list_of<CharacterId>(characters, count, "`characters`");
        std::vector<CharacterMotionState> states(count);
        take(host.world().character_motion_states(ids, states));
        write_list(states, out, count, size);
    });
}

int sinew_characters_set_motion_states(sinew_world* world, const sinew_character* characters, size_t count,
                                       const sinew_character_motion_state* states, size_t size, float smoothing) {
    return with(__func__, world, [&](HostWorld& host) {
        return host.world().set_character_motion_states(list_of<CharacterId>(characters, count, "`characters`"),
                                                        sized_list_of<CharacterMotionState>(states, count, size),
                                                        smoothing);
    });
}

int sinew_bodies_smooth_from(sinew_world* world, const sinew_body* bodies, size_t count, const sinew_pose* poses,
                             float seconds) {
    return with(__func__, world, [&](HostWorld& host) {
        return host.world().smooth_from(list_of<BodyId>(bodies, count, "`bodies`"),
                                        list_of<Pose>(poses, count, "`poses`"), seconds);
    });
}

int sinew_snapshot_first_difference(const sinew_snapshot* first, const sinew_snapshot* second,
                                    sinew_snapshot_difference* out, size_t size) {
    return guard(__func__, [&] {
        const Out place(out, size);
        thread_local std::optional<SnapshotDifference> lent;
        lent = take(first_scene_difference(*share(first), *share(second)));
        if (!lent) return false;
        // By hand, as the usual conversion keeps each text for good.
        place.write(sinew_snapshot_difference{lent->kind.c_str(), lent->index, lent->game_id, lent->field.c_str(),
                                              lent->first.c_str(), lent->second.c_str(), lent->message.c_str()});
        return true;
    });
}
