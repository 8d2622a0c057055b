#pragma once

#include "nodes/skeleton.hpp"

#include <sinew/error.hpp>

#include <span>
#include <string>

// The runtime form of an animation clip. clip_builder.cpp makes it from a ClipDesc, and clip.cpp samples it with the
// interpolations of the glTF 2.0 specification, four nodes at a time.

namespace sinew {

/// A number that clips can set. An asset lists its own in order.
struct Channel {
    NodeIndex node = 0;
    ValueProperty property = ValueProperty::MorphWeight;
    JointAxis axis = JointAxis::Main;
    std::uint32_t index = 0;

    static Channel of(const ValueTrackDesc& track) { return {track.node, track.property, track.axis, track.index}; }
    friend auto operator<=>(const Channel&, const Channel&) = default;
};

/// An immutable clip for one skeleton. Tracks of one block that agree in property, interpolation and key times are
/// sampled together, and each distinct list of times is searched once.
struct Clip {
    /// Radians between two quaternions, which is half the turn. Up to this, two terms of a series give slerp to the
    /// precision of a float.
    static constexpr float small_arc = 0.2F;

    /// Up to four tracks, one in each of the lanes that are set.
    struct Curve {
        LaneMask lanes{};
        std::uint32_t block = 0;
        std::uint32_t timeline = 0;
        std::uint32_t first = 0; ///< In `keys`.
        TrackProperty property = TrackProperty::Translation;
        Interpolation interpolation = Interpolation::Step;
        bool all_arcs_small = true; ///< No arc between two keys of a linear rotation is over small_arc.

        [[nodiscard]] std::uint32_t width() const { return property == TrackProperty::Rotation ? 4 : 3; }
        /// Rows for each key. A linear rotation has one more: the square of the arc to the next key.
        [[nodiscard]] std::uint32_t stride() const {
            if (interpolation == Interpolation::CubicSpline) return 3 * width();
            return width() + (interpolation == Interpolation::Linear && width() == 4 ? 1 : 0);
        }
    };

    /// The curves of one timeline that need no branch: linear, with small arcs, and in all four lanes.
    struct Run {
        struct Entry {
            std::uint32_t first = 0; ///< In `keys`.
            std::uint32_t row = 0;   ///< Of the pose, counted over all its blocks.
        };

        std::uint32_t timeline = 0;
        std::vector<Entry> lerps{};
        std::vector<Entry> slerps{};
    };

    /// Where a time falls on a timeline.
    struct Cursor {
        std::uint32_t key = 0;
        std::uint32_t next = 0; ///< The same as `key` outside the keys.
        float seconds = 0;      ///< Between the two.
        Lanes fraction{};
        // For a small arc, the factors of its square and its fourth power in two series: how far the next key's
        // weight is over `fraction`, and how far the sum of the two keys' weights is over 1.
        std::array<Lanes, 2> lead{};
        std::array<Lanes, 2> excess{};
    };

    struct ValueCurve {
        std::uint32_t channel = 0;
        ValueTrackDesc track{};
    };

    /// Fails for a track that is unusable. `channels` has those of all its value tracks.
    static Result<Clip> create(const ClipDesc& desc, const Skeleton& skeleton, std::span<const Channel> channels = {});

    /// Overwrites what its tracks set in the skeleton's pose, and leaves the rest. `cursors` is scratch memory.
    void sample(float time, std::span<TransformBlock> pose, std::vector<Cursor>& cursors) const;
    /// The same for one slot, which would otherwise have `transform`.
    [[nodiscard]] Transform sample_slot(float time, Slot slot, const Transform& transform) const;
    /// The same for the channels.
    void sample_values(float time, std::span<float> values) const;

    std::string name;
    float duration = 0;
    std::vector<std::vector<float>> timelines;
    std::vector<Curve> curves;
    std::vector<Run> runs;
    std::vector<std::uint32_t> other_curves; ///< Those that are in no run.
    std::vector<Lanes> keys;
    std::vector<ValueCurve> value_curves;   ///< In order of channel.
    std::vector<ClipEventDesc> events;      ///< In order of time.
    std::vector<TransformBlock> first_pose; ///< For each of `blocks`, with the rest pose under it.

    // Each is in order.
    std::vector<std::uint32_t> blocks; ///< That it writes to.
    std::vector<Slot> placed;          ///< Those with a track of translation or rotation.
    std::vector<Slot> scaled;          ///< Those with one of scale.
    std::vector<Slot> jumping;         ///< Those with a track that ends elsewhere than it starts.
    std::vector<SlotRange> subtrees;   ///< All that it moves.
    std::vector<SlotRange> seams;      ///< All that jumps when it loops.
};

} // namespace sinew
