#include <sinew/baking.hpp>

#include "cloth_keys.hpp"
#include "key_reducer.hpp"
#include "nodes/hierarchy.hpp"
#include "scene_core.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <array>

namespace sinew {
namespace {

constexpr float position_tolerance = 1e-4F; // m.
constexpr float angle_tolerance = 2e-4F;    // rad.
constexpr float weight_tolerance = 1e-4F;
constexpr float scale_tolerance = 1e-4F; // Of the scale.

glm::mat4 matrix_of(const Transform& transform) {
    glm::mat4 matrix = glm::mat4_cast(transform.rotation);
    for (int axis = 0; axis < 3; ++axis) matrix[axis] *= transform.scale[axis];
    matrix[3] = glm::vec4(transform.translation, 1);
    return matrix;
}

float longest_axis(const glm::mat3& matrix) {
    return std::max({glm::length(matrix[0]), glm::length(matrix[1]), glm::length(matrix[2])});
}

/// Within that share of the second's size, in axes and in position.
bool agree(const glm::mat4& a, const glm::mat4& b, float share) {
    return longest_axis(glm::mat3(a - b)) <= share * longest_axis(glm::mat3(b)) &&
           glm::distance(a[3], b[3]) <= share * glm::length(b[3]);
}

/// The simulated local transform, unless that would put the node elsewhere: below a parent that the clip shows sheared.
Transform placed_under(const glm::mat4& parent, const glm::mat4& world, const Transform& local) {
    if (agree(parent * matrix_of(local), world, 1e-5F)) return local;
    const glm::dmat4 wanted = glm::inverse(glm::dmat4(parent)) * glm::dmat4(world);
    glm::dmat3 turn(wanted);
    for (int axis = 0; axis < 3; ++axis) turn[axis] /= local.scale[axis];
    // A scale of 0 hides the node, and leaves no way to work its transform out.
    if (!(glm::determinant(turn) > 0 && std::isfinite(glm::determinant(turn)))) return local;
    return {wanted[3], glm::quat(glm::normalize(glm::quat_cast(turn))), local.scale};
}

} // namespace

struct ClipBaker::State {
    InstanceId instance;
    std::uint64_t fingerprint = 0; ///< Of its asset.
    float scale = 1;
    glm::mat4 from_world{1};
    double start = 0; ///< The world's time at the first capture.
    double latest = 0;
    float last_time = -1;           ///< In the clip.
    std::vector<NodeIndex> order{}; ///< Parents first.
    std::vector<glm::mat4> shown{}; ///< By node: where the clip puts it in the last frame.
    std::vector<std::array<KeyReducer, 3>> nodes{};
    std::vector<std::pair<NodeIndex, std::vector<KeyReducer>>> morphs{}; ///< Each weight is the x of a translation.
    std::vector<ClothKeys> cloths{};
    std::vector<std::string> warnings{};

    Result<> capture(const Scene& scene, const SceneCore& core);
};

Result<> ClipBaker::State::capture(const Scene& scene, const SceneCore& core) {
    SINEW_LET(index, core.find(instance));
    const InstanceLayout& layout = core.instances[index];
    if (layout.asset->fingerprint.without_parts() != fingerprint)
        return bad_argument("the scene is not the one that the baker was made for");
    if (scene.world().time() < latest) {
        return fail(ErrorCode::InvalidState, "the scene's time has gone back from {} s to {} s; start another baker",
                    latest, scene.world().time());
    }
    latest = scene.world().time();
    const auto time = static_cast<float>(latest - start);
    // glTF's times are floats, which late in a long run may not tell two steps apart.
    if (time == std::exchange(last_time, time)) return {};

    const std::vector<NodeDesc>& descs = layout.asset->desc.nodes;
    for (const NodeIndex node : order) {
        const std::optional<NodeIndex> above = descs[node].parent;
        const glm::mat4 parent = above ? shown[*above] : matrix_of({.scale = glm::vec3(scale)});
        const glm::mat4 world = from_world * core.graph.world(core.graph.slot_of(layout.first_node + node)).matrix();
        const Transform local = placed_under(parent, world, scene.local_transform(layout.first_node + node).value());
        shown[node] = parent * matrix_of(local);
        if (warnings.empty() && !agree(shown[node], world, 1e-2F)) {
            warnings.push_back(text("node {} turns below an uneven scale, so the clip shows it sheared, though in its "
                                    "right place",
                                    node));
        }

        auto& [translation, rotation, stretch] = nodes[node];
        const float metres_per_unit = std::max(longest_axis(glm::mat3(parent)), 1e-9F);
        translation.add(time, {local.translation, 0}, position_tolerance / metres_per_unit);
        rotation.add(time, glm::normalize(as_vector(local.rotation)), angle_tolerance / 2);
        stretch.add(time, {local.scale, 0}, scale_tolerance * glm::length(local.scale));
    }
    for (auto& [node, targets] : morphs) {
        const std::span<const float> weights = scene.morph_weights(layout.first_node + node).value();
        for (std::size_t i = 0; i < targets.size(); ++i) targets[i].add(time, {weights[i], 0, 0, 0}, weight_tolerance);
    }
    for (ClothKeys& cloth : cloths) cloth.capture(core, index, time);
    return {};
}

Result<ClipBaker> ClipBaker::create(const Scene& scene, InstanceId instance, std::optional<Pose> origin) {
    const SceneCore& core = *scene.core_;
    return core.read("ClipBaker::create", [&]() -> Result<ClipBaker> {
        SINEW_LET(index, core.find(instance));
        const Asset& asset = *core.instances[index].asset;
        const SceneDesc& desc = asset.desc;
        if (desc.nodes.empty()) return bad_argument("the instance has no node to animate");
        const Pose seen_from = origin ? *origin : scene.placement(instance).value();
        if (const Result<> usable = check_transform({seen_from.position, seen_from.rotation}); !usable)
            return within("origin", usable.error());

        auto state = std::make_unique<State>(State{
            .instance = instance,
            .fingerprint = asset.fingerprint.without_parts(),
            .scale = desc.scale,
            .from_world = glm::inverse(matrix_of({seen_from.position, glm::normalize(seen_from.rotation)})),
            .start = scene.world().time(),
            .shown = std::vector<glm::mat4>(desc.nodes.size()),
        });
        for (const Skeleton::Link& link : asset.skeleton.links) {
            if (link.node != no_node) state->order.push_back(link.node);
        }
        for (NodeIndex node = 0; node < desc.nodes.size(); ++node) {
            const Transform& rest = desc.nodes[node].local;
            state->nodes.push_back({KeyReducer(node, TrackProperty::Translation, {rest.translation, 0}),
                                    KeyReducer(node, TrackProperty::Rotation, as_vector(rest.rotation)),
                                    KeyReducer(node, TrackProperty::Scale, {rest.scale, 0})});
        }
        for (const auto& [node, weights] : desc.morphs) {
            std::vector<KeyReducer>& targets = state->morphs.emplace_back(node, std::vector<KeyReducer>()).second;
            for (const float weight : weights)
                targets.emplace_back(node, TrackProperty::Translation, glm::vec4(weight, 0, 0, 0));
        }
        for (const SceneClothDesc& cloth : desc.cloths) state->cloths.emplace_back(cloth.node, state->cloths.size());
        SINEW_TRY(state->capture(scene, core));
        return ClipBaker(std::move(state));
    });
}

ClipBaker::ClipBaker(std::unique_ptr<State> state) : state_(std::move(state)) {}
ClipBaker::ClipBaker(ClipBaker&& other) noexcept = default;
ClipBaker& ClipBaker::operator=(ClipBaker&& other) noexcept = default;
ClipBaker::~ClipBaker() = default;

Result<> ClipBaker::capture(const Scene& scene) {
    return scene.core_->read("ClipBaker::capture", [&] { return state_->capture(scene, *scene.core_); });
}

BakedClip ClipBaker::clip(std::string name) const {
    BakedClip baked{.clip = {.name = std::move(name)}, .warnings = state_->warnings};
    for (const auto& properties : state_->nodes) {
        for (const KeyReducer& keys : properties) {
            if (keys.is_animated()) baked.clip.tracks.push_back(keys.track());
        }
    }
    for (const auto& [node, targets] : state_->morphs) {
        for (std::uint32_t target = 0; target < targets.size(); ++target) {
            if (!targets[target].is_animated()) continue;
            const TrackDesc keys = targets[target].track();
            ValueTrackDesc& track = baked.clip.value_tracks.emplace_back(
                ValueTrackDesc{.node = node, .times = keys.times, .index = target});
            for (std::size_t at = 0; at < keys.values.size(); at += 3) track.values.push_back(keys.values[at]);
        }
    }
    for (const ClothKeys& cloth : state_->cloths) {
        if (cloth.empty()) continue;
        const NodeIndex node = baked.clip.vertex_tracks.emplace_back(cloth.track()).node;
        if (const std::optional<float> interval = cloth.thinned_to()) {
            baked.warnings.push_back(text("the cloth of node {} has a key only every {:.2f} s, to stay within {} keys",
                                          node, *interval, ClothKeys::most_keys));
        }
    }
    // glTF has no clip without a channel.
    if (baked.clip.tracks.empty() && baked.clip.value_tracks.empty())
        baked.clip.tracks.push_back(state_->nodes.front().front().track());
    return baked;
}

} // namespace sinew
