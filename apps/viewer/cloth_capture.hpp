#pragma once

#include "node_capture.hpp"

#include <sinew/scene.hpp>

// The cloths of a run. page/cloths.ts reads what this writes.

namespace sinew::viewer {

class ClothCapture {
public:
    /// `scene` is null for a world that stands alone.
    void capture(std::uint32_t frame, const World& world, const Scene* scene, const NodeCapture& nodes);
    void write(Bytes& out) const;

private:
    struct Record {
        Bytes mesh{};
        Track positions{};
        std::size_t width = 0; ///< Of that track.
    };

    Roster<ClothId, Record> roster_;
};

} // namespace sinew::viewer
