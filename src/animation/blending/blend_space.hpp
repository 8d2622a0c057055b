#pragma once

#include "clips/clip.hpp"
#include "encoding/record.hpp"

#include <glm/ext/vector_float2.hpp>

// Clips that are placed along a line or over a plane, and the weights that they have at any point.

namespace sinew {

/// One of the clips that a playback shows.
struct MixPart {
    ClipIndex clip = 0;
    float weight = 1;
    float phase = 0;         ///< As in BlendPoint.
    std::uint32_t point = 0; ///< In the blend space.
};

/// In order of point. The weights are above 0, and sum to 1.
struct Mix {
    std::array<MixPart, 3> room{};
    std::size_t count = 0;

    [[nodiscard]] std::span<const MixPart> parts() const { return {room.data(), count}; }
    [[nodiscard]] const MixPart& heaviest() const;
    /// Seconds of one cycle: the weighted mean of the clips that are more than a single pose.
    [[nodiscard]] double duration(std::span<const Clip> clips) const;
};

struct BlendSpace {
    static constexpr std::size_t most_points = 64;

    struct Point {
        ClipIndex clip = 0;
        glm::vec2 at{0}; ///< Times `scale`.
        float phase = 0;
    };

    static Result<BlendSpace> create(std::span<const BlendPoint> given, std::span<const Clip> clips, bool loop);

    /// Barycentric within a triangle, and outside them all as at the nearest point of an edge.
    [[nodiscard]] Mix mix_at(glm::vec2 where) const;
    /// For one from a file.
    [[nodiscard]] bool fits(std::size_t clip_count) const;

    std::vector<Point> points{};
    /// Triangles of points, or along a line segments, whose last two corners are the same.
    std::vector<std::array<std::uint32_t, 3>> cells{};
    glm::vec2 scale{0}; ///< Gives both axes an extent of 1, whatever their units.
    glm::vec2 at{0};
    glm::vec2 goal{0};
    double seconds_left = 0; ///< Until `at` is the goal.
};

template <>
struct Record<BlendSpace::Point> {
    static constexpr std::string_view name = "BlendSpacePoint";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "clip", &BlendSpace::Point::clip);
        visit(2, "at", &BlendSpace::Point::at);
        visit(3, "phase", &BlendSpace::Point::phase);
    }
};

template <>
struct Record<BlendSpace> {
    static constexpr std::string_view name = "BlendSpace";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "points", &BlendSpace::points);
        visit(2, "cells", &BlendSpace::cells);
        visit(3, "scale", &BlendSpace::scale);
        visit(4, "at", &BlendSpace::at);
        visit(5, "goal", &BlendSpace::goal);
        visit(6, "seconds_left", &BlendSpace::seconds_left);
    }
};

} // namespace sinew
