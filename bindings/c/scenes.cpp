#include "calls.hpp"

#include <fmt/format.h>

using namespace sinew;
using namespace sinew::c;

namespace {

static_assert((first_instance.value ^ kind_bits<InstanceId>) == SINEW_FIRST_INSTANCE);

const NodeDesc& node_in(HostWorld& host, NodeIndex node) {
    const auto nodes = host.scene().nodes();
    if (node >= nodes.size()) {
        fail(ErrorCode::InvalidArgument, fmt::format("there is no node {}: the scene has {}", node, nodes.size()));
    }
    return nodes[node];
}

/// Writes what find(scene) gives for a node, which must exist.
template <class Find>
int get_of_node(const char* operation, const sinew_world* scene, NodeIndex node, std::uint64_t* out, const Find& find) {
    return with(operation, scene, [&](HostWorld& host) {
        node_in(host, node);
        Out(out).write(find(host.scene()));
    });
}

} // namespace

sinew_world* sinew_scene_create(const sinew_asset* asset, const sinew_world_desc* desc) {
    return with(__func__, asset, [&](const LoadedGltf& its) {
        auto scene = Scene::create(its.scene, desc != nullptr ? converted<WorldDesc>(desc) : WorldDesc{});
        return make_object<sinew_world>(HostWorld(take(std::move(scene))));
    });
}

int sinew_scene_add_asset(sinew_world* scene, const sinew_asset* asset) {
    return with(__func__, scene, [&](HostWorld& host) {
        const Use its(asset);
        return its->prepared ? host.scene().add_asset(*its->prepared) : host.scene().add_asset(its->scene);
    });
}

int sinew_instance_get_joint_matrices(const sinew_world* scene, sinew_instance instance, uint32_t skin, sinew_mat4* out,
                                      size_t capacity) {
    return with(__func__, scene, [&](HostWorld& host) {
        const auto id = converted<InstanceId>(instance);
        std::vector<glm::mat4> matrices(take(host.scene().joint_matrix_count(skin, id)));
        take(host.scene().joint_matrices(skin, matrices, id));
        return write_list(matrices, out, capacity);
    });
}

int sinew_instance_get_clip_state(const sinew_world* scene, sinew_instance instance, uint32_t layer,
                                  sinew_clip_state* out, size_t size) {
    return with(__func__, scene, [&](HostWorld& host) {
        const Out place(out, size);
        const auto state = take(host.scene().clip_state(layer, converted<InstanceId>(instance)));
        if (state) place.write(*state);
        return state.has_value();
    });
}

int sinew_scene_set_pose_hook(sinew_world* scene, sinew_pose_hook hook, void* user) {
    return with(__func__, scene, [&](HostWorld& host) {
        const PoseHook forward = [=](double dt) { hook(scene, dt, user); };
        host.scene().set_pose_hook(hook != nullptr ? forward : nullptr);
    });
}

int sinew_scene_get_node_count(const sinew_world* scene) {
    return with(__func__, scene, [](HostWorld& host) { return host.scene().nodes().size(); });
}

int sinew_scene_get_world_hash(const sinew_world* scene, uint64_t* out) {
    return get(__func__, scene, out, &World::hash);
}

const char* sinew_node_get_name(const sinew_world* scene, uint32_t node) {
    return with(__func__, scene, [&](HostWorld& host) { return keep_for_good(node_in(host, node).name); });
}

int sinew_node_get_parent(const sinew_world* scene, uint32_t node, uint32_t* out) {
    return with(__func__, scene,
                [&](HostWorld& host) { Out(out).write(node_in(host, node).parent.value_or(SINEW_NO_NODE)); });
}

int sinew_scene_get_local_transforms(const sinew_world* scene, uint32_t first, sinew_transform* out, size_t count) {
    return with(__func__, scene, [&](HostWorld& host) {
        std::vector<Transform> transforms(count);
        take(host.scene().local_transforms(first, transforms));
        write_list(transforms, out, count);
    });
}

int sinew_scene_move_nodes(sinew_world* scene, uint32_t first, const sinew_transform* targets, size_t count) {
    return with(__func__, scene, [&](HostWorld& host) {
        return host.scene().move_nodes(first, list_of<Transform>(targets, count, "`targets`"));
    });
}

int sinew_node_get_body(const sinew_world* scene, uint32_t node, sinew_body* out) {
    return get_of_node(__func__, scene, node, out, [&](const Scene& its) { return its.body_of(node); });
}

int sinew_node_get_trigger(const sinew_world* scene, uint32_t node, sinew_body* out) {
    return get_of_node(__func__, scene, node, out, [&](const Scene& its) { return its.trigger_of(node); });
}

int sinew_node_get_joint(const sinew_world* scene, uint32_t node, uint32_t which, sinew_joint* out) {
    return get_of_node(__func__, scene, node, out, [&](const Scene& its) { return its.joint_of(node, which); });
}

int sinew_node_get_force(const sinew_world* scene, uint32_t node, sinew_force* out) {
    return get_of_node(__func__, scene, node, out, [&](const Scene& its) { return its.force_of(node); });
}

int sinew_body_get_node(const sinew_world* scene, sinew_body body, uint32_t* out) {
    return with(__func__, scene, [&](HostWorld& host) {
        const auto node = host.scene().node_of(BodyId{body});
        // A destroyed body may still have its node; one that has none must exist.
        if (!node) take(host.world().pose(BodyId{body}));
        Out(out).write(node.value_or(SINEW_NO_NODE));
    });
}

int sinew_body_get_ragdoll(const sinew_world* scene, sinew_body body, sinew_ragdoll* out) {
    return with(__func__, scene, [&](HostWorld& host) {
        take(host.world().pose(BodyId{body}));
        Out(out).write(host.scene().ragdoll_of(BodyId{body}));
    });
}

int sinew_ragdoll_set_control(sinew_world* scene, sinew_ragdoll ragdoll, const sinew_ragdoll_control* control,
                              uint32_t limb) {
    return call(__func__, scene, &Scene::set_ragdoll, ragdoll, control,
                limb != SINEW_NO_NODE ? &std::as_const(limb) : nullptr);
}

int sinew_ragdoll_pair_with_character(sinew_world* scene, sinew_ragdoll ragdoll, sinew_character character) {
    return call(__func__, scene, &Scene::pair_with_character, ragdoll,
                character != 0 ? &std::as_const(character) : nullptr);
}
