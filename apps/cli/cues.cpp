#include "cues.hpp"

#include "failure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace sinew::cli {
namespace {

constexpr std::size_t most_listed_clips = 30;

void require(const Result<>& result) {
    if (!result) throw Failure{ExitStatus::RunFailed, result.error().message};
}

std::string list_of(std::span<const ClipDesc> clips) {
    if (clips.empty()) return "the file has none";
    std::string list = "the file has";
    for (std::size_t i = 0; i < std::min(clips.size(), most_listed_clips); ++i) {
        list += fmt::format("{} {} {:?}", i == 0 ? "" : ",", i, clips[i].name);
    }
    return clips.size() > most_listed_clips ? fmt::format("{} and {} more", list, clips.size() - most_listed_clips)
                                            : list;
}

/// A name wins over an index.
ClipIndex chosen_clip(std::span<const ClipDesc> clips, const std::string& word, std::string_view flag = "--clip") {
    const auto named = std::ranges::find(clips, word, &ClipDesc::name);
    if (named != clips.end()) return static_cast<ClipIndex>(named - clips.begin());
    ClipIndex index = 0;
    const char* last = word.data() + word.size();
    const auto [end, error] = std::from_chars(word.data(), last, index);
    if (error == std::errc() && end == last && index < clips.size()) return index;
    throw Failure{ExitStatus::BadInput, fmt::format("{} {}: there is no such clip; {}", flag, word, list_of(clips))};
}

bool is_for_ragdolls(const CueDesc& cue) {
    return std::holds_alternative<RagdollCue>(cue.action) || std::holds_alternative<GetUpCue>(cue.action) ||
           std::holds_alternative<HitCue>(cue.action);
}

/// prepare has checked that each word is a clip's name or else its index.
Result<> get_up(Scene& scene, RagdollId ragdoll, const CueOptions& options) {
    if (options.get_up_clips.empty()) return scene.get_up(ragdoll);
    std::vector<ClipIndex> clips;
    for (const std::string& word : options.get_up_clips) {
        const Result<ClipIndex> named = scene.find_clip(word);
        clips.push_back(named ? *named : static_cast<ClipIndex>(std::stoul(word)));
    }
    return scene.get_up_with(ragdoll, clips).transform([](ClipIndex) {});
}

void drive(World& world, const CueOptions& options) {
    if (!options.throttle && !options.steer) return;
    const VehicleInput input{.throttle = options.throttle.value_or(0), .steer = options.steer.value_or(0)};
    for (const VehicleId vehicle : world.vehicles()) require(world.set_vehicle_input(vehicle, input));
}

} // namespace

Startup prepare(LoadedGltf& loaded, const CueOptions& options, bool floor) {
    SceneDesc& desc = loaded.scene;
    const bool flags_control_ragdolls = options.limp_at || options.get_up_at;
    if (flags_control_ragdolls && !options.ragdoll && desc.ragdolls.empty()) {
        throw Failure{ExitStatus::BadInput,
                      fmt::format("{} needs --ragdoll", options.limp_at ? "--limp-at" : "--get-up-at")};
    }
    if (!options.get_up_clips.empty() && !options.get_up_at)
        throw Failure{ExitStatus::BadInput, "--get-up-clip needs --get-up-at"};
    for (const std::string& word : options.get_up_clips) chosen_clip(desc.clips, word, "--get-up-clip");
    const bool flags_drive = options.throttle || options.steer;
    std::erase_if(desc.cues, [&](const CueDesc& cue) {
        return options.no_cues || (flags_control_ragdolls && is_for_ragdolls(cue)) ||
               (flags_drive && std::holds_alternative<VehicleCue>(cue.action));
    });
    if (flags_drive && desc.vehicles.empty()) {
        loaded.warnings.push_back(fmt::format("{} finds no vehicle: no node has OMI_vehicle_body",
                                              options.throttle ? "--throttle" : "--steer"));
    }

    StartupOptions rules{.floor = floor, .fit_ragdolls = options.ragdoll, .animate = options.clip != "none"};
    if (options.clip && rules.animate) rules.clip = chosen_clip(desc.clips, *options.clip);
    const bool has_bodies = !desc.bodies.empty();
    Result<Startup> startup = prepare_scene(desc, rules);
    // The clip is known to exist, so only fitting can fail.
    if (!startup) throw Failure{ExitStatus::BadInput, fmt::format("--ragdoll: {}", startup.error().message)};
    loaded.warnings.insert(loaded.warnings.end(), startup->warnings.begin(), startup->warnings.end());
    if (flags_control_ragdolls) startup->limp_ragdolls = false;

    if (options.ragdoll && desc.ragdolls.empty())
        loaded.warnings.emplace_back("--ragdoll finds no character: the scene has no skin to fit");
    if (!has_bodies && desc.ragdolls.empty() && desc.clips.empty() && desc.cloths.empty())
        loaded.warnings.emplace_back("the scene has no bodies: no node has a motion, a collider or a trigger");
    return *startup;
}

void start(Scene& scene, const Startup& startup, const CueOptions& options, bool resumed) {
    drive(scene.world(), options);
    if (resumed && !options.clip) return;
    require(start_scene(scene, resumed ? Startup{.clip = startup.clip} : startup));
}

void follow_cues(Scene& scene, const CueOptions& options) {
    const double now = scene.world().time() + scene.world().clock_settings().fixed_dt / 2;
    const auto if_due = [&](std::optional<double> time) { return time && *time < now ? time : std::nullopt; };
    const std::optional<double> limp_at = if_due(options.limp_at);
    const std::optional<double> get_up_at = if_due(options.get_up_at);
    if (!limp_at && !get_up_at) return;
    // The later cue holds, also for a state that was saved after it.
    const bool limp = limp_at > get_up_at;
    const std::vector<RagdollId> ragdolls = scene.ragdolls().value();
    for (const RagdollId ragdoll : ragdolls) {
        if (limp == (scene.ragdoll_state(ragdoll)->mode == RagdollMode::Limp)) continue;
        require(limp ? scene.set_ragdoll(ragdoll, {.mode = RagdollMode::Limp}) : get_up(scene, ragdoll, options));
    }
}

} // namespace sinew::cli
