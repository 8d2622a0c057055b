// Generated from schema/ by ./dev generate. Do not edit.
#pragma once

#include <array>
#include <sinew/animation.hpp>
#include <sinew/handle.hpp>
#include <sinew/layer.hpp>
#include <sinew/shape.hpp>

// Root motion.

namespace sinew {

/// What becomes of the travel that is taken out of the clips.
enum class RootMotionMode : std::uint8_t {
    Off,   ///< The bone travels as its clips say, and jumps back when they loop.
    Read,  ///< The figure plays on the spot, and the game moves it.
    Move,  ///< It moves the instance.
    Drive, ///< It walks and turns a character, which the figure follows.
};

/// Whose travel is taken out of an instance's clips, and what it moves.
struct RootMotionDesc {
    RootMotionMode mode = RootMotionMode::Move;
    /// The bone whose travel is taken. By default the highest that carries the figure and travels.
    std::optional<NodeIndex> node{};
    bool turn = true;                       ///< Whether its turn about the asset's Y axis is taken too.
    bool vertical = false;                  ///< Whether its rise is, as on a ladder. Not for a character.
    std::optional<CharacterId> character{}; ///< The one to drive.
    /// A node above the bone to move in place of the instance, in an asset that holds more than the figure.
    std::optional<NodeIndex> carrier{};
};

} // namespace sinew
