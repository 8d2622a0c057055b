#include "clip_baker.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

namespace sinew::cli {
namespace {

constexpr float position_tolerance = 1e-4F; // m.
constexpr float angle_tolerance = 2e-4F;    // rad.
constexpr float scale_tolerance = 1e-4F;    // Of the scale.
/// Each sample is checked against all since the last key, so this bounds the work.
constexpr std::size_t most_open_samples = 256;

glm::vec4 as_vector(glm::quat q) {
    return {q.x, q.y, q.z, q.w};
}

glm::quat as_rotation(glm::vec4 v) {
    return glm::quat::wxyz(v.w, v.x, v.y, v.z);
}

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

std::vector<NodeIndex> parents_first(std::span<const NodeDesc> nodes) {
    std::vector<NodeIndex> order;
    std::vector<std::vector<NodeIndex>> children(nodes.size());
    for (NodeIndex node = 0; node < nodes.size(); ++node) {
        const std::optional<NodeIndex> parent = nodes[node].parent;
        (parent ? children[*parent] : order).push_back(node);
    }
    for (std::size_t i = 0; i < order.size(); ++i) std::ranges::copy(children[order[i]], std::back_inserter(order));
    return order;
}

} // namespace

KeyReducer::KeyReducer(NodeIndex node, TrackProperty property, glm::vec4 rest)
    : track_{.node = node, .property = property}, rest_(rest) {}

void KeyReducer::add(float time, glm::vec4 value, float tolerance) {
    if (track_.property == TrackProperty::Rotation && glm::dot(value, open_.empty() ? rest_ : open_.back().value) < 0)
        value = -value;
    is_animated_ = is_animated_ || glm::distance(value, rest_) > tolerance;
    if (open_.empty()) return keep({time, value});

    // Of a stretch at rest only the two ends count, however long it is.
    if (open_.size() > 2 && open_.back().value == value && open_[open_.size() - 2].value == value &&
        reaches({time, value}, tolerance)) {
        open_.back().time = time;
        return;
    }
    if (open_.size() > 1 && (open_.size() == most_open_samples || !reaches({time, value}, tolerance)))
        keep(open_.back());
    open_.push_back({time, value});
}

/// Whether interpolating from the last key to `end` passes within the tolerance of every sample between. The reduction
/// is greedy: a span grows until this fails.
bool KeyReducer::reaches(const Sample& end, float tolerance) const {
    const Sample& key = open_.front();
    const bool turns = track_.property == TrackProperty::Rotation;
    // Near half a turn, players would disagree on the way round.
    if (turns && glm::dot(key.value, end.value) < 0.5F) return false;
    return std::ranges::all_of(open_, [&](const Sample& sample) {
        const float share = (sample.time - key.time) / (end.time - key.time);
        const glm::vec4 shown = turns ? as_vector(glm::slerp(as_rotation(key.value), as_rotation(end.value), share))
                                      : key.value + (end.value - key.value) * share;
        return glm::distance(shown, sample.value) <= tolerance;
    });
}

void KeyReducer::keep(Sample sample) {
    track_.times.push_back(sample.time);
    const int width = track_.property == TrackProperty::Rotation ? 4 : 3;
    for (int i = 0; i < width; ++i) track_.values.push_back(sample.value[i]);
    open_.assign(1, sample);
}

TrackDesc KeyReducer::finish() && {
    if (open_.size() > 1) keep(open_.back());
    return std::move(track_);
}

ClipBaker::ClipBaker(const SceneDesc& desc)
    : scale_(desc.scale), order_(parents_first(desc.nodes)), shown_(desc.nodes.size()) {
    for (NodeIndex node = 0; node < desc.nodes.size(); ++node) {
        const Transform& rest = desc.nodes[node].local;
        nodes_.push_back({KeyReducer(node, TrackProperty::Translation, {rest.translation, 0}),
                          KeyReducer(node, TrackProperty::Rotation, as_vector(rest.rotation)),
                          KeyReducer(node, TrackProperty::Scale, {rest.scale, 0})});
    }
}

void ClipBaker::capture(const Scene& scene) {
    if (!start_) start_ = scene.world().time();
    const auto time = static_cast<float>(scene.world().time() - *start_);
    // glTF's times are floats, which late in a long run may not tell two steps apart.
    if (time == std::exchange(last_time_, time)) return;

    for (const NodeIndex node : order_) {
        const std::optional<NodeIndex> above = scene.nodes()[node].parent;
        const glm::mat4 parent = above ? shown_[*above] : matrix_of({.scale = glm::vec3(scale_)});
        const glm::mat4 world = scene.interpolated_matrix(node).value();
        const Transform local = placed_under(parent, world, scene.local_transform(node).value());
        shown_[node] = parent * matrix_of(local);
        if (!sheared_ && !agree(shown_[node], world, 1e-2F)) sheared_ = node;

        auto& [translation, rotation, scale] = nodes_[node];
        const float metres_per_unit = std::max(longest_axis(glm::mat3(parent)), 1e-9F);
        translation.add(time, {local.translation, 0}, position_tolerance / metres_per_unit);
        rotation.add(time, glm::normalize(as_vector(local.rotation)), angle_tolerance / 2);
        scale.add(time, {local.scale, 0}, scale_tolerance * glm::length(local.scale));
    }
}

ClipDesc ClipBaker::finish(std::string name) && {
    ClipDesc clip{.name = std::move(name)};
    for (auto& properties : nodes_) {
        for (KeyReducer& keys : properties) {
            if (keys.is_animated()) clip.tracks.push_back(std::move(keys).finish());
        }
    }
    // glTF has no clip without a channel.
    if (clip.tracks.empty()) clip.tracks.push_back(std::move(nodes_.front().front()).finish());
    return clip;
}

} // namespace sinew::cli
