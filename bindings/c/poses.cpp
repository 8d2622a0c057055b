#include "calls.hpp"

using namespace sinew;
using namespace sinew::c;

namespace {

static_assert(sizeof(Pose) == sizeof(sinew_pose));

int copy_poses(const char* operation, const sinew_world* world, sinew_pose* out, size_t capacity,
               std::span<const Pose> (World::*all)() const) {
    return with(operation, world, [&](HostWorld& host) {
        const std::span<const Pose> poses = (host.world().*all)();
        if (capacity != 0) require(out, "the output");
        if (const std::size_t count = std::min(capacity, poses.size()); count != 0)
            std::memcpy(out, poses.data(), count * sizeof(Pose));
        return poses.size();
    });
}

int gather_poses(const char* operation, const sinew_world* world, const sinew_body* bodies, size_t count,
                 sinew_pose* out, Result<Pose> (World::*one)(BodyId) const) {
    return with(operation, world, [&](HostWorld& host) {
        if (count == 0) return;
        require(bodies, "`bodies`");
        const Out place(out);
        const World& its = host.world();
        // A stale handle is found before anything is written.
        for (const sinew_body body : std::span(bodies, count)) {
            if (!its.contains(BodyId{body})) take(its.pose(BodyId{body}));
        }
        for (std::size_t i = 0; i < count; ++i) place.write(take((its.*one)(BodyId{bodies[i]})), i);
    });
}

} // namespace

int sinew_body_get_index(const sinew_world* world, sinew_body body) {
    return with(__func__, world, [&](HostWorld& host) {
        take(host.world().pose(BodyId{body}));
        return BodyId{body}.index();
    });
}

int sinew_world_get_poses(const sinew_world* world, sinew_pose* out, size_t capacity) {
    return copy_poses(__func__, world, out, capacity, &World::poses);
}

int sinew_world_get_previous_poses(const sinew_world* world, sinew_pose* out, size_t capacity) {
    return copy_poses(__func__, world, out, capacity, &World::previous_poses);
}

int sinew_bodies_get_poses(const sinew_world* world, const sinew_body* bodies, size_t count, sinew_pose* out) {
    return gather_poses(__func__, world, bodies, count, out, &World::pose);
}

int sinew_bodies_get_interpolated_poses(const sinew_world* world, const sinew_body* bodies, size_t count,
                                        sinew_pose* out) {
    return gather_poses(__func__, world, bodies, count, out, &World::interpolated_pose);
}
