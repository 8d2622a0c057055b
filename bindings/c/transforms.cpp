#include "calls.hpp"

using namespace sinew;
using namespace sinew::c;

namespace {

void write_transform(const HostWorld& host, void* transform, const Pose& pose) {
    const auto twin = converted<sinew_pose>(pose);
    if (host.writer != nullptr)
        host.writer(transform, &twin, host.writer_user);
    else
        std::memcpy(transform, &twin, sizeof twin);
}

} // namespace

int sinew_set_transform_writer(sinew_world* world, sinew_transform_writer writer, void* user) {
    return with(__func__, world, [&](HostWorld& host) {
        host.writer = writer;
        host.writer_user = user;
    });
}

int sinew_bind_transform(sinew_world* world, sinew_body body, void* transform) {
    return with(__func__, world, [&](HostWorld& host) {
        const BodyId id{body};
        take(host.world().pose(id));
        if (id.index() >= host.bindings.size()) host.bindings.resize(std::size_t{id.index()} + 1);
        host.bindings[id.index()] = transform != nullptr ? Binding{id, transform} : Binding{};
    });
}

int sinew_sync_transform(sinew_world* world, sinew_body body) {
    return with(__func__, world, [&](HostWorld& host) {
        const BodyId id{body};
        const Pose pose = take(host.world().interpolated_pose(id));
        if (id.index() >= host.bindings.size() || host.bindings[id.index()].body != id) {
            fail(ErrorCode::InvalidState, "the body is bound to no transform: call sinew_bind_transform first");
        }
        write_transform(host, host.bindings[id.index()].transform, pose);
    });
}

int sinew_sync_transforms(sinew_world* world) {
    return with(__func__, world, [&](HostWorld& host) {
        int count = 0;
        // By index, as the writer may bind more.
        for (std::size_t i = 0; i < host.bindings.size(); ++i) {
            const Binding binding = host.bindings[i];
            if (!host.world().contains(binding.body)) continue;
            write_transform(host, binding.transform, take(host.world().interpolated_pose(binding.body)));
            ++count;
        }
        return count;
    });
}
