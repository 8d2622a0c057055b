#pragma once

#include "body_capture.hpp"

#include <array>

// What the replay page stores of gravity zones.

namespace sinew::viewer {

/// Each zone's carrier and lines over time.
class ZoneCapture {
public:
    void capture(std::uint32_t frame, const World& world, BodyCapture& bodies, Outlines& outlines);
    void write(Bytes& out) const { roster_.write_descriptions(out); }

private:
    /// A zone is drawn again only when its numbers or shapes change.
    struct Record {
        Bytes numbers{};
        std::array<Shape, 2> shapes{};
        PlacedMesh lines{};
    };

    Roster<ForceId, Record> roster_;
};

} // namespace sinew::viewer
