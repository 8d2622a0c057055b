#include <sinew/startup.hpp>

#include "failure.hpp"

#include <algorithm>
#include <iterator>

namespace sinew {
namespace {

Result<std::optional<ClipIndex>> startup_clip(const SceneDesc& desc, const StartupOptions& options) {
    if (!options.animate || (!options.clip && desc.clips.empty())) return std::nullopt;
    if (!options.clip) return 0;
    if (const auto* index = std::get_if<ClipIndex>(&*options.clip)) {
        if (*index < desc.clips.size()) return *index;
        return bad_argument("clip is {}, but there are {} clips", *index, desc.clips.size());
    }
    const auto& name = std::get<std::string>(*options.clip);
    const auto found = std::ranges::find(desc.clips, name, &ClipDesc::name);
    if (found == desc.clips.end()) return fail(ErrorCode::NotFound, "no clip is named {:?}", name);
    return static_cast<ClipIndex>(found - desc.clips.begin());
}

bool controls_a_ragdoll(const CueDesc& cue) {
    return std::holds_alternative<RagdollCue>(cue.action) || std::holds_alternative<GetUpCue>(cue.action) ||
           std::holds_alternative<HitCue>(cue.action);
}

} // namespace

Result<Startup> prepare_scene(SceneDesc& desc, const StartupOptions& options) {
    // What can fail comes before any change.
    SINEW_LET(clip, named("prepare_scene", startup_clip(desc, options)));
    std::vector<std::string> warnings;
    if (options.fit_ragdolls) {
        SINEW_LET(fitted, fit_ragdolls(desc, {}, warnings));
        std::ranges::move(fitted, std::back_inserter(desc.ragdolls));
    }
    if (options.clip || !options.animate)
        std::erase_if(desc.cues, [](const CueDesc& cue) { return std::holds_alternative<PlayDesc>(cue.action); });
    if (options.floor) {
        // The defaults of a physics material in KHR_physics_rigid_bodies.
        const Material material{.restitution = 0, .static_friction = 0.6F, .dynamic_friction = 0.6F};
        desc.bodies.push_back({.body = {.shape = Plane{}, .motion = MotionType::Static, .material = material}});
    }
    return Startup{clip, !clip && !options.fit_ragdolls && std::ranges::none_of(desc.cues, controls_a_ragdoll),
                   std::move(warnings)};
}

Result<> start_scene(Scene& scene, const Startup& startup) {
    SINEW_LET(playing, scene.clip_state());
    if (startup.clip != playing.transform([](const ClipState& state) { return state.clip; }))
        SINEW_TRY(startup.clip ? scene.play({.clip = *startup.clip}) : scene.stop_clip());
    if (!startup.limp_ragdolls) return {};
    SINEW_LET(ragdolls, scene.ragdolls());
    for (const RagdollId ragdoll : ragdolls) SINEW_TRY(scene.set_ragdoll(ragdoll, {.mode = RagdollMode::Limp}));
    return {};
}

} // namespace sinew
