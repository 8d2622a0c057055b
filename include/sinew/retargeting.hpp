#pragma once

#include <sinew/scene.hpp>

#include <optional>
#include <span>
#include <string>
#include <vector>

// Playing one figure's clips on another; docs/retargeting.md has the whole story.

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types retargeting
/// A bone of the target, and the one that it follows. Each is a name, or "#" and the index of a node.
struct BonePair {
    std::string source{}; ///< Empty if the target's bone is to follow none.
    std::string target{};
};

struct RetargetOptions {
    std::vector<BonePair> bones{};                   ///< They overrule the map that is found, which fills in the rest.
    std::optional<std::vector<std::string>> clips{}; ///< The names of those wanted. By default, all.
    std::string prefix{};                            ///< Goes before the name of each clip.
};

/// The clips of one figure as another plays them.
struct RetargetedClips {
    std::vector<ClipDesc> clips{};       ///< For the target's nodes.
    std::vector<BonePair> bones{};       ///< The map that was used, in the order of the target's hierarchy.
    std::vector<std::string> warnings{}; ///< They name the bones that have no match.
};
// END generated

/// The source's clips for the target's figure, in the target's units. Two humanoids are matched by their anatomy, and
/// other creatures by the names of their bones. The same input always gives the same bits. Safe on many threads at
/// once.
Result<RetargetedClips> retarget_clips(const SceneDesc& source, const SceneDesc& target,
                                       const RetargetOptions& options = {});

/// As with pack_glb, each takes the place of a clip with its name, or else goes last. Returns a warning if any did.
std::optional<std::string> add_clips(SceneDesc& scene, std::span<const ClipDesc> clips);

} // namespace sinew
