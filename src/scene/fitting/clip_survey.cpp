#include "clip_survey.hpp"

#include "checks.hpp"
#include "maths.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace sinew::fitting {
namespace {

/// These bound the time that fitting takes, however much animation a file has.
constexpr int poses_in_a_clip = 12;
constexpr std::size_t most_clips = 100;

/// The greatest distance of a track's keys from `rest`, which has as many numbers as a key. A rotation and its negative
/// are the same.
float farthest_key(const TrackDesc& track, std::span<const float> rest) {
    const std::size_t width = rest.size();
    const bool is_cubic = track.interpolation == Interpolation::CubicSpline;
    float most = 0;
    for (std::size_t at = is_cubic ? width : 0; at + width <= track.values.size(); at += (is_cubic ? 3 : 1) * width) {
        float apart = 0;
        float opposed = 0;
        for (std::size_t i = 0; i < width; ++i) {
            const float value = track.values[at + i];
            apart += (value - rest[i]) * (value - rest[i]);
            opposed += (value + rest[i]) * (value + rest[i]);
        }
        most = std::max(most, track.property == TrackProperty::Rotation ? std::min(apart, opposed) : apart);
    }
    return std::sqrt(most);
}

float shift_by(const TrackDesc& track, glm::vec3 rest) {
    return farthest_key(track, std::array{rest.x, rest.y, rest.z});
}

} // namespace

// Scene::create is what refuses a bad track.
std::optional<glm::quat> rotation_near(const TrackDesc& track, float time) {
    const auto later = std::ranges::find_if(track.times, [&](float key_time) { return key_time >= time; });
    const auto key = std::min(static_cast<std::size_t>(later - track.times.begin()), track.times.size() - 1);
    // A cubic key is an in-tangent, a value and an out-tangent.
    const std::size_t first = track.interpolation == Interpolation::CubicSpline ? 12 * key + 4 : 4 * key;
    if (first + 4 > track.values.size()) return std::nullopt;
    const auto xyzw = std::span(track.values).subspan(first, 4);
    const glm::quat rotation = glm::quat::wxyz(xyzw[3], xyzw[0], xyzw[1], xyzw[2]);
    return check_rotation("", rotation) ? std::optional(normalized(rotation)) : std::nullopt;
}

std::vector<bool> moved_nodes(const SceneDesc& scene) {
    std::vector<bool> moved(scene.nodes.size());
    for (const ClipDesc& clip : scene.clips) {
        for (const TrackDesc& track : clip.tracks) {
            if (track.node >= moved.size() || moved[track.node]) continue;
            const Transform& rest = scene.nodes[track.node].local;
            if (track.property == TrackProperty::Translation) {
                moved[track.node] = shift_by(track, rest.translation) > 1e-4F + 0.01F * glm::length(rest.translation);
            } else if (track.property == TrackProperty::Rotation) {
                const glm::quat q = rest.rotation;
                moved[track.node] = farthest_key(track, std::array{q.x, q.y, q.z, q.w}) > 0.01F; // About a degree.
            }
        }
    }
    return moved;
}

ClipSurvey::ClipSurvey(const SceneDesc& scene, const SkinnedFigure& figure) : scene_(&scene) {
    for (const ClipDesc& clip : scene.clips) {
        std::vector<const TrackDesc*> tracks;
        float duration = 0;
        for (const TrackDesc& track : clip.tracks) {
            const bool is_ours = std::ranges::binary_search(figure.joints, track.node);
            if (is_ours && track.property == TrackProperty::Translation) {
                float& shift = shifts_[track.node];
                shift = std::max(shift, shift_by(track, scene.nodes[track.node].local.translation));
            }
            if (!is_ours || track.property != TrackProperty::Rotation || track.times.empty()) continue;
            tracks.push_back(&track);
            duration = std::max(duration, track.times.back());
        }
        for (int i = 0; i < poses_in_a_clip && !tracks.empty() && poses_.size() < most_clips * poses_in_a_clip; ++i) {
            Rotations& pose = poses_.emplace_back();
            for (const TrackDesc* track : tracks) {
                const auto rotation = rotation_near(*track, duration * static_cast<float>(i) / poses_in_a_clip);
                if (rotation) pose[track->node] = *rotation;
            }
        }
    }
}

NodeFrame ClipSurvey::world_frame(std::optional<NodeIndex> node, const Rotations& pose) const {
    std::vector<NodeIndex> path;
    for (std::optional<NodeIndex> above = node; above; above = scene_->nodes[*above].parent) path.push_back(*above);
    NodeFrame frame;
    for (auto step = path.rbegin(); step != path.rend(); ++step) {
        Transform local = scene_->nodes[*step].local;
        if (const auto found = pose.find(*step); found != pose.end()) local.rotation = found->second;
        frame = frame.child(local);
    }
    return frame;
}

std::vector<glm::quat> ClipSurvey::turns(NodeIndex base, NodeIndex node) const {
    const auto world_rotation = [&](NodeIndex of, const Rotations& pose) {
        return world_frame(of, pose).pose().rotation;
    };
    const glm::quat base_rest = world_rotation(base, {});
    const glm::quat node_rest = world_rotation(node, {});
    std::vector<glm::quat> result;
    result.reserve(poses_.size());
    for (const Rotations& pose : poses_) {
        const glm::quat relative = glm::conjugate(world_rotation(base, pose)) * world_rotation(node, pose);
        result.push_back(base_rest * relative * glm::conjugate(node_rest));
    }
    return result;
}

bool ClipSurvey::ever_turns(NodeIndex node) const {
    const glm::quat rest = normalized(scene_->nodes[node].local.rotation);
    return std::ranges::any_of(poses_, [&](const Rotations& pose) {
        const auto found = pose.find(node);
        return found != pose.end() && std::abs(glm::dot(found->second, rest)) < 0.999F; // Over 5 degrees.
    });
}

float ClipSurvey::activity(NodeIndex node) const {
    const auto rotation_in = [&](const Rotations& pose) {
        const auto found = pose.find(node);
        return found == pose.end() ? normalized(scene_->nodes[node].local.rotation) : found->second;
    };
    float sum = 0;
    for (const Rotations& pose : poses_)
        sum += glm::length(rotation_vector(rotation_in(pose) * glm::conjugate(rotation_in(poses_.front()))));
    return sum / static_cast<float>(std::max<std::size_t>(poses_.size(), 1));
}

float ClipSurvey::farthest_shift(NodeIndex node) const {
    const auto found = shifts_.find(node);
    if (found == shifts_.end()) return 0;
    const double scale = largest(glm::abs(world_frame(scene_->nodes[node].parent, {}).scale()));
    return found->second * scene_->scale * static_cast<float>(scale);
}

} // namespace sinew::fitting
