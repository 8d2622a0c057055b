#pragma once

#include "scene_records.hpp"

#include <sinew/scene.hpp>

#include <array>
#include <optional>
#include <vector>

// Snapshots from the tick callback. By then the scene has run its cues and clips and set its targets, and that cannot
// be taken back. So the snapshot says so, and the tick that follows a restore goes on from the callback.

namespace sinew {

struct SceneCore;

/// A node that has moved in the tick, with the columns of the world matrix that it had before.
struct MovedNode {
    NodeIndex node = 0;
    std::array<glm::vec3, 4> from{};
};

template <>
struct Record<MovedNode> {
    static constexpr std::string_view name = "MovedNode";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "node", &MovedNode::node);
        visit(2, "from", &MovedNode::from);
    }
};

/// What the first half of the scene's tick leaves for the second. Nodes are the scene's.
struct BegunTick {
    std::vector<BodyId> aimed{};
    std::vector<NodeIndex> looped{}; ///< Their clip has jumped back to its start.
    std::vector<MovedNode> moved{};  ///< In order of node.
    std::vector<ClipEvent> events{};
};

template <>
struct Record<BegunTick> {
    static constexpr std::string_view name = "BegunTick";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "aimed", &BegunTick::aimed);
        visit(2, "looped", &BegunTick::looped);
        visit(3, "moved", &BegunTick::moved);
        visit(4, "events", &BegunTick::events);
    }
};

/// Empty between ticks.
std::optional<BegunTick> save_begun_tick(const SceneCore& core);
/// Call before the rest of a restore.
void forget_begun_tick(SceneCore& core);
/// Call after it.
void restore_begun_tick(SceneCore& core, const BegunTick& tick);
/// For one from a file.
bool fits(const BegunTick& tick, std::size_t node_count);

} // namespace sinew
