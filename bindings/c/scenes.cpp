#include "calls.hpp"

#include <fmt/format.h>

using namespace sinew;
using namespace sinew::c;

#define SINEW_PLAY_FIELDS clip, time, speed, fade, layer, weight, loop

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

namespace sinew::c {

SINEW_SAME_FIELDS(MaskEntry, sinew_mask_entry, node, weight)
SINEW_SAME_FIELDS(ClipState, sinew_clip_state, time, duration, clip, finished)
SINEW_SAME_FIELDS(RagdollControl, sinew_ragdoll_control, mode, weight, strength, blend, pin_hips)
SINEW_SAME_FIELDS(RagdollState, sinew_ragdoll_state, mode, hips, blending, asleep, face_up)

void assign(PlayDesc& to, const sinew_play_desc& from) {
    SINEW_ASSIGN(SINEW_PLAY_FIELDS)
    to.mask = list_of<MaskEntry>(from.mask, from.mask_count, "the mask");
}

void assign(sinew_play_desc& to, const PlayDesc& from) {
    SINEW_ASSIGN(SINEW_PLAY_FIELDS)
}

} // namespace sinew::c

int sinew_play_desc_init(sinew_play_desc* desc, size_t size) {
    return initialise(__func__, desc, size, PlayDesc{});
}

sinew_world* sinew_scene_create(const sinew_asset* asset, const sinew_world_desc* desc) {
    return with(__func__, asset, [&](const LoadedGltf& its) {
        auto scene = Scene::create(its.scene, desc != nullptr ? converted<WorldDesc>(desc) : WorldDesc{});
        return make_object<sinew_world>(HostWorld(take(std::move(scene))));
    });
}

int sinew_scene_add_asset(sinew_world* scene, const sinew_asset* asset) {
    return with(__func__, scene, [&](HostWorld& host) { return host.scene().add_asset(Use(asset)->scene); });
}

sinew_instance sinew_scene_spawn(sinew_world* scene, uint32_t asset, sinew_pose placement) {
    return call(__func__, scene, &Scene::spawn, asset, placement);
}

int sinew_instance_despawn(sinew_world* scene, sinew_instance instance) {
    return call(__func__, scene, &Scene::despawn, instance);
}

int sinew_instance_exists(const sinew_world* scene, sinew_instance instance) {
    return call(__func__, scene, &Scene::contains, instance);
}

int sinew_instance_get_placement(const sinew_world* scene, sinew_instance instance, sinew_pose* out) {
    return get(__func__, scene, out, &Scene::placement, instance);
}

int sinew_instance_set_placement(sinew_world* scene, sinew_instance instance, sinew_pose placement) {
    return call(__func__, scene, &Scene::set_placement, placement, instance);
}

int sinew_instance_move_placement(sinew_world* scene, sinew_instance instance, sinew_pose target) {
    return call(__func__, scene, &Scene::move_placement, target, instance);
}

int sinew_instance_get_first_node(const sinew_world* scene, sinew_instance instance) {
    return call(__func__, scene, &Scene::first_node, instance);
}

int sinew_instance_find_node(const sinew_world* scene, sinew_instance instance, const char* name) {
    return call(__func__, scene, &Scene::find_node, name, instance);
}

int sinew_instance_find_clip(const sinew_world* scene, sinew_instance instance, const char* name) {
    return call(__func__, scene, &Scene::find_clip, name, instance);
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

int sinew_instance_play(sinew_world* scene, sinew_instance instance, const sinew_play_desc* desc) {
    return call(__func__, scene, &Scene::play, desc, instance);
}

int sinew_instance_stop_clip(sinew_world* scene, sinew_instance instance, uint32_t layer, float fade) {
    return call(__func__, scene, &Scene::stop_clip, layer, fade, instance);
}

int sinew_instance_set_clip_speed(sinew_world* scene, sinew_instance instance, uint32_t layer, float speed) {
    return call(__func__, scene, &Scene::set_clip_speed, speed, layer, instance);
}

int sinew_instance_set_clip_weight(sinew_world* scene, sinew_instance instance, uint32_t layer, float weight) {
    return call(__func__, scene, &Scene::set_clip_weight, weight, layer, instance);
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

int sinew_scene_get_node_count(const sinew_world* scene) {
    return with(__func__, scene, [](HostWorld& host) { return host.scene().nodes().size(); });
}

int sinew_scene_get_changed_nodes(const sinew_world* scene, uint32_t* out, size_t capacity) {
    return list(__func__, scene, out, capacity, &Scene::changed_nodes);
}

const char* sinew_node_get_name(const sinew_world* scene, uint32_t node) {
    return with(__func__, scene, [&](HostWorld& host) { return keep_for_good(node_in(host, node).name); });
}

int sinew_node_get_parent(const sinew_world* scene, uint32_t node, uint32_t* out) {
    return with(__func__, scene,
                [&](HostWorld& host) { Out(out).write(node_in(host, node).parent.value_or(SINEW_NO_NODE)); });
}

sinew_instance sinew_node_get_instance(const sinew_world* scene, uint32_t node) {
    return call(__func__, scene, &Scene::instance_of, node);
}

int sinew_node_get_world_transform(const sinew_world* scene, uint32_t node, sinew_transform* out) {
    return get(__func__, scene, out, &Scene::world_transform, node);
}

int sinew_node_get_interpolated_transform(const sinew_world* scene, uint32_t node, sinew_transform* out) {
    return get(__func__, scene, out, &Scene::interpolated_transform, node);
}

int sinew_node_get_interpolated_matrix(const sinew_world* scene, uint32_t node, sinew_mat4* out) {
    return get(__func__, scene, out, &Scene::interpolated_matrix, node);
}

int sinew_node_set_local_transform(sinew_world* scene, uint32_t node, sinew_transform transform) {
    return call(__func__, scene, &Scene::set_local_transform, node, transform);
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

int sinew_node_bind_body(sinew_world* scene, uint32_t node, sinew_body body) {
    return call(__func__, scene, &Scene::bind, node, body);
}

int sinew_body_unbind_node(sinew_world* scene, sinew_body body) {
    return call(__func__, scene, &Scene::unbind, body);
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

int sinew_ragdoll_control_init(sinew_ragdoll_control* control, size_t size) {
    return initialise(__func__, control, size, RagdollControl{});
}

int sinew_instance_get_ragdolls(const sinew_world* scene, sinew_instance instance, sinew_ragdoll* out,
                                size_t capacity) {
    return list(__func__, scene, out, capacity, &Scene::ragdolls, instance);
}

int sinew_ragdoll_get_state(const sinew_world* scene, sinew_ragdoll ragdoll, sinew_ragdoll_state* out, size_t size) {
    return get_sized(__func__, scene, out, size, &Scene::ragdoll_state, ragdoll);
}

int sinew_ragdoll_set_control(sinew_world* scene, sinew_ragdoll ragdoll, const sinew_ragdoll_control* control,
                              uint32_t limb) {
    return call(__func__, scene, &Scene::set_ragdoll, ragdoll, control,
                limb != SINEW_NO_NODE ? &std::as_const(limb) : nullptr);
}

int sinew_ragdoll_get_up(sinew_world* scene, sinew_ragdoll ragdoll, float seconds) {
    return call(__func__, scene, &Scene::get_up, ragdoll, seconds);
}

int sinew_ragdoll_pair_with_character(sinew_world* scene, sinew_ragdoll ragdoll, sinew_character character) {
    return call(__func__, scene, &Scene::pair_with_character, ragdoll,
                character != 0 ? &std::as_const(character) : nullptr);
}
