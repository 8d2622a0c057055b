#pragma once

#include "body_capture.hpp"
#include "cloth_capture.hpp"
#include "node_capture.hpp"
#include "zone_capture.hpp"

#include <sinew/replay_page.hpp>
#include <sinew/scene.hpp>

#include <map>
#include <string>
#include <vector>

// The recording behind a ReplayPage: it stores what is drawn, not the calls, so the page needs no simulation.

namespace sinew::viewer {

/// The .glb file of each asset that has one.
using Models = std::map<AssetIndex, std::string>;

/// All that the page knows of a run. page/run.ts reads what this writes.
class RunCapture {
public:
    /// `scene` is null for a world that stands alone.
    void capture(const World& world, const Scene* scene, const ReplayPageDesc& desc, const Models& models);
    void set_name(BodyId body, std::string name) { bodies_.roster[body].name = std::move(name); }
    void add_warning(std::string text) { warnings_.push_back(std::move(text)); }
    [[nodiscard]] bool empty() const { return frames_.size() == 0; }
    [[nodiscard]] bool has_seen(AssetIndex asset) const { return nodes_.has_seen(asset); }
    [[nodiscard]] Bytes encode(const ReplayPageDesc& desc) const;

private:
    struct JointRecord {
        std::vector<AxisControl> controls{};
        float marker_size = 0;
        PlacedMesh limits{};
    };
    struct SpringRecord {};

    std::uint32_t reference(BodyOrWorld end);
    Bytes describe_joint(const JointDesc& joint, JointRecord& record);
    Bytes describe_spring(const ForceDesc& force);
    void capture_events(Bytes& out, const World& world, std::uint32_t max_contact_events);

    std::vector<std::string> warnings_;
    bool lacks_start_ = false; ///< Its first frame is that of its first tick.
    List frames_;
    Outlines outlines_;
    BodyCapture bodies_;
    WheelStandIns wheels_;
    ClothCapture cloths_;
    Roster<JointId, JointRecord> joints_;
    Roster<ForceId, SpringRecord> springs_;
    ZoneCapture zones_;
    NodeCapture nodes_;
};

} // namespace sinew::viewer
