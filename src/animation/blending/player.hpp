#pragma once

#include "playback.hpp"

// Plays an instance's clips: their times, cross-fades within a layer, and the masked blend of layers over each other.

namespace sinew {

/// Memory that the players on one thread share.
struct PlayerScratch {
    std::vector<Clip::Cursor> cursors;
    // By block or by channel.
    std::vector<TransformBlock> below, reference, sampled, part, covered;
    std::vector<float> values_below, values_reference, values_sampled, values_part;
    std::vector<ClipIndex> clips;
    std::vector<std::uint32_t> blocks;
    std::vector<WideTurn> turns;
};

/// What a player plays, and what it writes to.
struct Stage {
    const Skeleton* skeleton = nullptr;
    std::span<const Clip> clips;
    std::span<const TransformBlock> base;
    std::span<TransformBlock> pose;
    std::span<const Channel> channels{};
    std::span<const float> base_values{};
    std::span<float> values{};
    std::optional<RootBone> root{}; ///< The bone whose travel is taken out of the pose.
    /// From here on, `base` is the rest pose, which instances share and so find in the cache.
    std::uint32_t edited_blocks = ~0U;
};

/// What the clips pass through in a tick.
struct Passage {
    struct Event {
        std::uint32_t layer = 0;
        ClipIndex clip = 0;
        const ClipEventDesc* desc = nullptr;
        float weight = 0;
    };

    std::vector<Event> events;
    RootStep root;
};

/// Plays clips on one instance. It is a view, made as needed: the state is the list of playbacks, in order of layer and
/// then of age, each fading in over those before it in its layer.
class Player {
public:
    Player(std::vector<Playback>& playbacks, const Stage& stage) : playbacks_(playbacks), stage_(stage) {}

    // ---- Time: player.cpp

    /// With no fade, it replaces what its layer plays.
    void start(Playback playback);
    /// Returns whether the pose may have changed. Adds the subtrees that jump, as a clip loops, to `seams`. With
    /// `hold`, the pose stays as it is until a tick without.
    bool advance(double dt, std::vector<SlotRange>& seams, Passage* passage = nullptr, bool hold = false);
    /// Takes back a tick as far as that can be known: a clip that has come to its end stays there.
    void rewind(double dt, std::vector<SlotRange>& seams);

    // ---- inertialization.cpp

    /// What a playback needs for an inertialised fade from what its layer shows now.
    [[nodiscard]] Momentum momentum_for(const Playback& next, double dt, PlayerScratch& scratch) const;

    // ---- The pose: pose_blending.cpp

    /// Writes the base pose under the clips into the blocks that they touch, and all the values. It forgets the
    /// playbacks that a fade has covered, and adds the subtrees to update to `changed`. Only `in_tick` does it note the
    /// way round that wide blends have taken, so that a restore changes no state.
    void evaluate(PlayerScratch& scratch, std::vector<SlotRange>& changed, bool in_tick = false);

private:
    void add_seams(const Playback& playback, const Mix& mix, std::vector<SlotRange>& seams) const;
    void drop_covered();

    std::vector<Playback>& playbacks_;
    Stage stage_;
};

/// value_blending.cpp: as Player::evaluate, for the channels.
void blend_values(std::span<const Playback> playbacks, const Stage& stage, PlayerScratch& scratch);

/// The factors of an offset and of its rate, that far into an inertialised fade.
glm::vec2 momentum_left(const Playback& playback, const Moment& moment);

/// Brings a time into that length: round for a loop, and else to its nearer end.
double time_in(double length, double time, bool loop);

/// The weight of each slot. The entries' nodes are the skeleton's own.
std::vector<float> expand_mask(std::span<const MaskEntry> mask, const Skeleton& skeleton);

} // namespace sinew
