#pragma once

#include "blend_space.hpp"
#include "clips/root_track.hpp"

// The state of one playing clip. Nodes are the asset's own.

namespace sinew {

/// How far a node of the old pose was from the new one as an inertialised transition began, and how fast that changed.
struct NodeOffset {
    NodeIndex node = 0;
    std::array<glm::vec3, 3> offset{}; ///< Of translation, rotation vector and scale.
    std::array<glm::vec3, 3> rate{};
};

template <>
struct Record<NodeOffset> {
    static constexpr std::string_view name = "NodeOffset";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "node", &NodeOffset::node);
        visit(2, "offset", &NodeOffset::offset);
        visit(3, "rate", &NodeOffset::rate);
    }
};

struct Momentum {
    std::vector<NodeOffset> nodes{}; ///< In order of slot.
    std::vector<glm::vec2> values{}; ///< By channel: the offset and its rate.
    RootStep drift{};                ///< For each second: the old root motion less the new.
};

template <>
struct Record<Momentum> {
    static constexpr std::string_view name = "Momentum";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "nodes", &Momentum::nodes);
        visit(2, "values", &Momentum::values);
        visit(3, "drift", &Momentum::drift);
    }
};

/// The way round by which two rotations that are far apart were last blended, so that the next blend can keep to it.
struct WideTurn {
    std::uint32_t stage = 0; ///< Which of the playback's blends.
    NodeIndex node = 0;
    glm::vec3 turn{0}; ///< A rotation vector, which may be longer than pi.
};

template <>
struct Record<WideTurn> {
    static constexpr std::string_view name = "WideTurn";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "stage", &WideTurn::stage);
        visit(2, "node", &WideTurn::node);
        visit(3, "turn", &WideTurn::turn);
    }
};

/// All of a playback that changes the pose as time passes.
struct Moment {
    double time = 0;
    double fade_left = 0;
    float weight = 1;
    glm::vec2 at{0};      ///< In its blend space.
    bool wrapped = false; ///< It has looped since.

    friend bool operator==(const Moment&, const Moment&) = default;
};

template <>
struct Record<Moment> {
    static constexpr std::string_view name = "Moment";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "time", &Moment::time);
        visit(2, "fade_left", &Moment::fade_left);
        visit(3, "weight", &Moment::weight);
        visit(4, "at", &Moment::at);
        visit(5, "wrapped", &Moment::wrapped);
    }
};

inline constexpr ClipIndex no_clip = ~ClipIndex{0};

/// A clip that is playing, or with no_clip the fading out of a layer.
struct Playback {
    std::uint32_t layer = 0;
    ClipIndex clip = no_clip;
    double time = 0; ///< Seconds, or in a blend space the share of the cycle.
    float speed = 1;
    float weight = 1;
    float next_weight = 1; ///< From the next tick.
    bool loop = true;
    double fade = 0;           ///< Seconds in all.
    double fade_left = 0;      ///< Seconds to go.
    std::vector<float> mask{}; ///< Empty, or by slot and in whole blocks.

    std::optional<ClipIndex> reference{}; ///< Set if it is additive.
    std::optional<Moment> held{};         ///< What the pose shows, in a tick that does not sample it.
    std::optional<BlendSpace> space{};    ///< `clip` is then its first.
    std::optional<Momentum> momentum{};   ///< Set if the fade is inertialised.
    std::vector<WideTurn> turns{};        ///< In order of stage and node.

    [[nodiscard]] Moment now() const { return {time, fade_left, weight, space ? space->at : glm::vec2(0)}; }
    [[nodiscard]] Moment shown() const { return held ? *held : now(); }
    /// How far it covers those before it in its layer.
    [[nodiscard]] float faded(const Moment& moment) const {
        return moment.fade_left > 0 && !momentum ? static_cast<float>(1 - moment.fade_left / fade) : 1;
    }
    [[nodiscard]] Mix mix(const Moment& moment) const { return space ? space->mix_at(moment.at) : Mix{{{{clip}}}, 1}; }
    /// Seconds into one of its clips, which lasts for `duration`.
    [[nodiscard]] double time_of(const MixPart& part, double own_time, double duration) const {
        if (!space) return own_time;
        const double phase = own_time + part.phase;
        return (loop && phase >= 1 ? phase - 1 : phase) * duration;
    }
    [[nodiscard]] float weight_at(Slot slot, const Moment& moment) const {
        return mask.empty() ? moment.weight : moment.weight * mask[slot];
    }
    void for_each_clip(auto visit) const {
        if (clip != no_clip && !space) visit(clip);
        if (!space) return;
        for (const BlendSpace::Point& point : space->points) visit(point.clip);
    }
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
        visit(11, "reference", &Playback::reference);
        visit(12, "held", &Playback::held);
        visit(13, "space", &Playback::space);
        visit(14, "momentum", &Playback::momentum);
        visit(15, "turns", &Playback::turns);
    }
};

} // namespace sinew
