#pragma once

#include "body_capture.hpp"
#include "cloth_capture.hpp"

#include <sinew/replay_page.hpp>
#include <sinew/scene.hpp>

#include <vector>

// The recording behind a ReplayPage: it stores what is drawn, not the calls, so the page needs no simulation.

namespace sinew::viewer {

/// All that the page knows of a run. page/run.ts reads what this writes.
class RunCapture {
public:
    /// `scene` is null for a world that stands alone.
    void capture(const World& world, const Scene* scene, const ReplayPageDesc& desc);
    void set_name(BodyId body, std::string name) { bodies_.roster[body].name = std::move(name); }
    void add_warning(std::string text) { warnings_.push_back(std::move(text)); }
    [[nodiscard]] bool empty() const { return frames_.size() == 0; }
    [[nodiscard]] Bytes encode(const ReplayPageDesc& desc) const;

private:
    struct JointRecord {
        std::vector<AxisControl> controls{};
        float marker_size = 0;
        PlacedMesh limits{};
    };
    struct SpringRecord {};
    /// A node is tracked in the frame of the nearest body at or above it, where most nodes never move.
    struct NodeRecord {
        History anchor{};
        Track transform{};
        Track morph_weights{};
    };

    std::uint32_t reference(BodyOrWorld end);
    Bytes describe_joint(const JointDesc& joint, JointRecord& record);
    Bytes describe_spring(const ForceDesc& force);
    void capture_nodes(std::uint32_t frame, const Scene& scene);
    void capture_events(Bytes& out, const World& world, std::uint32_t max_contact_events);

    std::vector<std::string> warnings_;
    List frames_;
    Outlines outlines_;
    BodyCapture bodies_;
    WheelStandIns wheels_;
    ClothCapture cloths_;
    Roster<JointId, JointRecord> joints_;
    Roster<ForceId, SpringRecord> springs_;
    std::vector<NodeRecord> nodes_;
};

} // namespace sinew::viewer
