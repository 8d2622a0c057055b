#include "failure.hpp"
#include "maths.hpp"
#include "scene_core.hpp"
#include "world_core.hpp"

#include <algorithm>

namespace sinew {
namespace {

std::unexpected<Error> reported(const SceneCore& core, std::string_view operation, std::unexpected<Error> failure) {
    failure.error().operation = operation;
    if (core.error_sink) core.error_sink(failure.error());
    return failure;
}

} // namespace

Result<Scene> Scene::create(const SceneDesc& desc, WorldDesc world) {
    ErrorSink sink = world.error_sink;
    SINEW_LET(empty_world, World::create(std::move(world)));
    auto core = std::make_unique<SceneCore>(SceneCore{.world = std::move(empty_world), .error_sink = std::move(sink)});

    // The sink hears of a bad body once, and with the name of its node.
    core->world.set_error_sink({});
    if (const Result<> built = build_scene(*core, desc); !built) {
        return reported(*core, "Scene::create", std::unexpected(built.error()));
    }
    core->world.set_error_sink(core->error_sink);
    if (!core->carried_triggers.empty()) {
        // An error here has already reached the sink.
        WorldCore::of(core->world).before_tick = [triggers = &core->carried_triggers](World& ticking, double) {
            (void)triggers->follow(ticking);
        };
    }
    return Scene(std::move(core));
}

Scene::Scene(std::unique_ptr<SceneCore> core) : core_(std::move(core)) {}
Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;
Scene::~Scene() = default;

World& Scene::world() {
    return core_->world;
}

const World& Scene::world() const {
    return core_->world;
}

// These two also place the triggers outside the ticks: before, in case a carrier was teleported, and after, for
// queries and drawing.

Result<int> Scene::update(double frame_seconds) {
    SINEW_TRY(core_->carried_triggers.follow(core_->world));
    SINEW_LET(ticks, core_->world.update(frame_seconds));
    SINEW_TRY(core_->carried_triggers.follow(core_->world));
    return ticks;
}

Result<> Scene::step() {
    SINEW_TRY(core_->carried_triggers.follow(core_->world));
    SINEW_TRY(core_->world.step());
    return core_->carried_triggers.follow(core_->world);
}

std::uint64_t Scene::hash() const {
    return core_->world.hash();
}

std::span<const NodeDesc> Scene::nodes() const {
    return core_->nodes;
}

BodyId Scene::body_of(NodeIndex node) const {
    return node < core_->nodes.size() ? core_->node_bindings[node].body : BodyId{};
}

BodyId Scene::trigger_of(NodeIndex node) const {
    return node < core_->nodes.size() ? core_->node_bindings[node].trigger : BodyId{};
}

JointId Scene::joint_of(NodeIndex node, std::size_t which) const {
    const auto own = std::ranges::equal_range(core_->joint_bindings, node, {}, &JointBinding::node);
    return which < own.size() ? own[static_cast<std::ptrdiff_t>(which)].joint : JointId{};
}

std::optional<NodeIndex> Scene::node_of(BodyId body) const {
    const std::vector<BodyBinding>& bindings = core_->body_bindings;
    if (!body || body.index() >= bindings.size() || bindings[body.index()].body != body) return std::nullopt;
    return bindings[body.index()].node;
}

Result<Transform> Scene::world_transform(NodeIndex node) const {
    if (node >= core_->nodes.size()) {
        return reported(*core_, "world_transform",
                        bad_argument("node is {}, but there are {} nodes", node, core_->nodes.size()));
    }
    const NodeBinding& binding = core_->node_bindings[node];
    if (!binding.anchor) return binding.offset;
    SINEW_LET(anchor, core_->world.pose(binding.anchor));
    const Pose pose = to_world(anchor, Pose{binding.offset.translation, binding.offset.rotation});
    return Transform{pose.position, pose.rotation, binding.offset.scale};
}

} // namespace sinew
