#pragma once

#include "clip_survey.hpp"
#include "overrides.hpp"
#include "segments.hpp"

#include <sinew/rig.hpp>

// The analysis that ragdoll fitting rests on. The folder is one pipeline, which docs/rigging.md describes for users:
// 1. skinned_figure groups skins into figures, and skin_samples gives each bone its surface. symmetry finds left and
//    right, and linking makes one tree.
// 2. body_plan finds the pairs of limbs, and body_axes finds up and forward. bone_names and clip_survey give hints.
// 3. segments chooses the bones that become parts, and overrides has what an artist has said of them.
// 4. fit_ragdolls gives them shapes, masses and joints, by part_bodies, part_masses and part_joints.
// Its thresholds are heuristics, as shares of a figure's size or surface. Changing one changes fitted ragdolls.

namespace sinew::fitting {

/// All that a figure's skin and clips say about it: enough to fit a ragdoll, or to complete an authored one.
class Anatomy {
public:
    /// The scene must outlive it.
    Anatomy(SkinnedFigure figure, const SceneDesc& scene);

    [[nodiscard]] const SkinnedFigure& figure() const { return figure_; }
    [[nodiscard]] std::span<const Segment> segments() const { return segments_; }
    [[nodiscard]] const BodyPlan& plan() const { return plan_; }

    /// Adds and removes the segments that the overrides ask for, and adds those of props that clips move.
    void adapt(const Overrides& overrides, bool with_props);
    /// The segment that the ragdoll should start from: the first, or the middle of a body that starts at one end.
    [[nodiscard]] std::uint32_t hips() const;

    /// For each bone, the nearest of the parts at or above it in the body.
    [[nodiscard]] std::vector<std::optional<std::uint32_t>> owners(std::span<const RagdollPart> parts) const;
    /// Whether those parts would move over half of the skin.
    [[nodiscard]] bool is_mostly_moved_by(std::span<const RagdollPart> parts) const;
    /// A plain cone, if the bone is none that fitting would choose.
    [[nodiscard]] RagdollJoint joint(BoneIndex parent, BoneIndex bone) const;
    /// Sets the name, the riders, forward and up. `hips` is the first part's rotation in the world.
    void complete(RagdollDesc& ragdoll, glm::quat hips) const;

private:
    [[nodiscard]] Segment segment_at(BoneIndex bone) const;
    [[nodiscard]] bool is_segment(BoneIndex bone) const;
    [[nodiscard]] bool moves_its_props(BoneIndex bone) const;
    [[nodiscard]] std::vector<glm::quat> seen_turns(BoneIndex parent, BoneIndex bone) const;

    const SceneDesc* scene_;
    SkinnedFigure figure_;
    ClipSurvey survey_;
    BodyPlan plan_;
    std::vector<Segment> segments_;
};

} // namespace sinew::fitting
