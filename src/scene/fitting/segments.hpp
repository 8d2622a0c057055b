#pragma once

#include "body_plan.hpp"
#include "clip_survey.hpp"

// Chooses the bones that become parts: about three for an arm or a leg, and a chain for a spine, neck, tail,
// wing or tentacle.

namespace sinew::fitting {

/// By the joint at which a segment starts.
enum class SegmentKind : std::uint8_t {
    Spine,
    Neck,
    NeckLink, ///< One of several, which share the range of a neck.
    Tail,
    Shoulder,
    Elbow,
    Wrist,
    Hip,
    Knee,
    Ankle,
    AnimalLegRoot,
    Wing,
    Socket
};

/// A bone that becomes a part.
struct Segment {
    BoneIndex bone = 0;
    SegmentKind kind = SegmentKind::Spine;
    glm::vec3 direction{0, 1, 0}; ///< From its joint to the next one, or into its skin.
    glm::vec3 fold{0};            ///< For an elbow or a knee: where its far end goes as it bends.
};

/// In the order of the bones, and so starting with the root.
std::vector<Segment> choose_segments(const SkinnedFigure& figure, const BodyPlan& plan, const ClipSurvey& survey,
                                     float reference_size);

} // namespace sinew::fitting
