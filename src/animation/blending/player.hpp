#pragma once

#include "clips/clip.hpp"
#include "encoding/record.hpp"

// Plays an instance's clips: their times, cross-fades within a layer, and the masked blend of layers over each other.

namespace sinew {

inline constexpr ClipIndex no_clip = ~ClipIndex{0};

/// A clip that is playing, or with no_clip the fading out of a layer.
struct Playback {
    std::uint32_t layer = 0;
    ClipIndex clip = no_clip;
    double time = 0;
    float speed = 1;
    float weight = 1;
    float next_weight = 1; ///< From the next tick.
    bool loop = true;
    double fade = 0;           ///< Seconds in all.
    double fade_left = 0;      ///< Seconds to go.
    std::vector<float> mask{}; ///< Empty, or by slot and in whole blocks.
};

template <>
struct Record<Playback> {
    static constexpr std::string_view name = "Playback";
    static constexpr std::uint32_t always_hashed = 10;
    static void fields(auto&& visit) {
        visit(1, "layer", &Playback::layer);
        visit(2, "clip", &Playback::clip);
        visit(3, "time", &Playback::time);
        visit(4, "speed", &Playback::speed);
        visit(5, "weight", &Playback::weight);
        visit(6, "next_weight", &Playback::next_weight);
        visit(7, "loop", &Playback::loop);
        visit(8, "fade", &Playback::fade);
        visit(9, "fade_left", &Playback::fade_left);
        visit(10, "mask", &Playback::mask);
    }
};

/// Memory that all the players of a scene share.
struct PlayerScratch {
    std::vector<Clip::Cursor> cursors;
    std::vector<TransformBlock> below;
    std::vector<TransformBlock> sampled;
    std::vector<TransformBlock> covered;
    std::vector<ClipIndex> clips;
    std::vector<std::uint32_t> blocks;
};

/// Plays clips on one instance. It is a view, made as needed: the state is the list of playbacks, in order of layer and
/// then of age, each fading in over those before it in its layer.
class Player {
public:
    Player(std::vector<Playback>& playbacks, std::span<const Clip> clips, std::span<const TransformBlock> base,
           std::span<TransformBlock> pose)
        : playbacks_(playbacks), clips_(clips), base_(base), pose_(pose) {}

    /// With no fade, it replaces what its layer plays.
    void start(Playback playback);
    /// Returns whether the pose may have changed. Adds the subtrees that jump, as a clip loops, to `seams`.
    bool advance(double dt, std::vector<SlotRange>& seams);
    /// Takes back a tick as far as that can be known: a clip that has come to its end stays there.
    void rewind(double dt, std::vector<SlotRange>& seams);
    /// Writes the base pose under the clips into the blocks that they touch. It forgets the playbacks that a fade has
    /// covered, and adds the subtrees to update to `changed`.
    void evaluate(PlayerScratch& scratch, std::vector<SlotRange>& changed);

private:
    void blend_layer(std::span<const Playback> layer, PlayerScratch& scratch);
    void drop_covered();

    std::vector<Playback>& playbacks_;
    std::span<const Clip> clips_;
    std::span<const TransformBlock> base_;
    std::span<TransformBlock> pose_;
};

/// Brings a time into the clip: round for a loop, and else to its nearer end.
double time_in(const Clip& clip, double time, bool loop);

/// The weight of each slot. The entries' nodes are the skeleton's own.
std::vector<float> expand_mask(std::span<const MaskEntry> mask, const Skeleton& skeleton);

} // namespace sinew
