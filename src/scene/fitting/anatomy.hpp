#pragma once

#include "clip_survey.hpp"
#include "segments.hpp"

#include <sinew/rig.hpp>

// The analysis that ragdoll fitting rests on. The folder is one pipeline, which docs/rigging.md describes for users:
// 1. skinned_figure groups skins into figures, skin_samples gives each bone its surface, and linking makes one tree.
// 2. body_plan finds the pairs of limbs, and body_axes finds up and forward. bone_names and clip_survey give hints.
// 3. segments chooses the bones that become parts.
// 4. fit_ragdolls gives them shapes, masses and joints, by part_shapes and part_joints.
// Its thresholds are heuristics, as shares of a figure's size or surface. Changing one changes fitted ragdolls.

namespace sinew::fitting {

/// All that a figure's skin and clips say about it: enough to fit a ragdoll, or to complete an authored one.
class Anatomy {
public:
    /// The scene must outlive it.
    Anatomy(SkinnedFigure figure, const SceneDesc& scene);

    [[nodiscard]] const SkinnedFigure& figure() const { return figure_; }
    [[nodiscard]] std::span<const Segment> segments() const { return segments_; }

    /// For each bone, the nearest of the parts at or above it in the body.
    [[nodiscard]] std::vector<std::optional<std::uint32_t>> owners(std::span<const RagdollPart> parts) const;
    /// Whether those parts would move over half of the skin.
    [[nodiscard]] bool is_mostly_moved_by(std::span<const RagdollPart> parts) const;
    /// A plain cone, if the bone is none that fitting would choose.
    [[nodiscard]] RagdollJoint joint(BoneIndex parent, BoneIndex bone) const;
    /// Sets the name, the riders, forward and up. `hips` is the first part's rotation in the world.
    void complete(RagdollDesc& ragdoll, glm::quat hips) const;

private:
    const SceneDesc* scene_;
    SkinnedFigure figure_;
    ClipSurvey survey_;
    BodyPlan plan_;
    std::vector<Segment> segments_;
};

} // namespace sinew::fitting
