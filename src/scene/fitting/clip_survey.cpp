#include "clip_survey.hpp"

#include "checks.hpp"
#include "maths.hpp"

#include <algorithm>
#include <cmath>

namespace sinew::fitting {
namespace {

/// These bound the time that fitting takes, however much animation a file has.
constexpr int poses_in_a_clip = 12;
constexpr std::size_t most_clips = 100;

/// The key at or after the time is close enough. Scene::create is what refuses a bad track.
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

} // namespace

ClipSurvey::ClipSurvey(const SceneDesc& scene, const SkinnedFigure& figure) : scene_(&scene) {
    for (const ClipDesc& clip : scene.clips) {
        std::vector<const TrackDesc*> tracks;
        float duration = 0;
        for (const TrackDesc& track : clip.tracks) {
            const bool is_ours = std::ranges::binary_search(figure.joints, track.node);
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

glm::quat ClipSurvey::world_rotation(NodeIndex node, const Rotations& pose) const {
    std::vector<NodeIndex> path;
    for (std::optional<NodeIndex> above = node; above; above = scene_->nodes[*above].parent) path.push_back(*above);
    NodeFrame frame;
    for (auto step = path.rbegin(); step != path.rend(); ++step) {
        Transform local = scene_->nodes[*step].local;
        if (const auto found = pose.find(*step); found != pose.end()) local.rotation = found->second;
        frame = frame.child(local);
    }
    return frame.pose().rotation;
}

std::vector<glm::quat> ClipSurvey::turns(NodeIndex base, NodeIndex node) const {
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

} // namespace sinew::fitting
