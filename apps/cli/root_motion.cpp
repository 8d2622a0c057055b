#include "root_motion.hpp"

#include "failure.hpp"

#include <algorithm>

namespace sinew::cli {

std::optional<std::string> start_root_motion(Scene& scene, const SceneDesc& desc,
                                             const std::optional<std::string>& bone) {
    RootMotionDesc motion;
    if (bone) {
        const Result<NodeIndex> node = scene.find_node(*bone);
        if (!node) throw Failure{ExitStatus::BadInput, "--root-bone: " + node.error().message};
        motion.node = *node;
    }
    if (const Result<> set = scene.set_root_motion(motion); !set) return "--root-motion: " + set.error().message;
    motion = scene.root_motion_desc().value();

    // The carrier is just above the highest node that a clip moves.
    std::vector<bool> is_animated(desc.nodes.size());
    for (const ClipDesc& clip : desc.clips) {
        for (const TrackDesc& track : clip.tracks) is_animated[track.node] = true;
    }
    for (std::optional node = motion.node; node; node = desc.nodes[*node].parent) {
        if (node == motion.node || is_animated[*node]) motion.carrier = desc.nodes[*node].parent;
    }
    const bool has_level = std::ranges::any_of(
        desc.bodies, [](const SceneBodyDesc& body) { return body.node && body.body.motion == MotionType::Static; });
    if (!has_level) return std::nullopt;
    if (!motion.carrier)
        return "--root-motion moves the whole file, with its level; put the figure under an empty node";
    if (const Result<> set = scene.set_root_motion(motion); !set) return "--root-motion: " + set.error().message;
    return std::nullopt;
}

} // namespace sinew::cli
