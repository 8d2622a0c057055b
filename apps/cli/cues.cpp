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
std::optional<ClipIndex> chosen_clip(std::span<const ClipDesc> clips, const std::optional<std::string>& word) {
    if (!word) return clips.empty() ? std::nullopt : std::optional<ClipIndex>(0);
    if (*word == "none") return std::nullopt;
    const auto named = std::ranges::find(clips, *word, &ClipDesc::name);
    if (named != clips.end()) return static_cast<ClipIndex>(named - clips.begin());
    ClipIndex index = 0;
    const char* last = word->data() + word->size();
    const auto [end, error] = std::from_chars(word->data(), last, index);
    if (error == std::errc() && end == last && index < clips.size()) return index;
    throw Failure{ExitStatus::BadInput, fmt::format("--clip {}: there is no such clip; {}", *word, list_of(clips))};
}

bool is_for_ragdolls(const CueDesc& cue) {
    return std::holds_alternative<RagdollCue>(cue.action) || std::holds_alternative<GetUpCue>(cue.action);
}

} // namespace

void drop_overruled_cues(SceneDesc& desc, const CueOptions& options) {
    std::erase_if(desc.cues, [&](const CueDesc& cue) {
        return options.no_cues || (options.clip && std::holds_alternative<PlayDesc>(cue.action)) ||
               ((options.limp_at || options.get_up_at) && is_for_ragdolls(cue));
    });
}

void add_ragdolls(LoadedGltf& loaded, const CueOptions& options) {
    std::vector<RagdollDesc>& ragdolls = loaded.scene.ragdolls;
    if (options.ragdoll) {
        Result<std::vector<RagdollDesc>> fitted = fit_ragdolls(loaded.scene);
        if (!fitted) throw Failure{ExitStatus::BadInput, fmt::format("--ragdoll: {}", fitted.error().message)};
        std::ranges::move(*fitted, std::back_inserter(ragdolls));
        if (ragdolls.empty())
            loaded.warnings.emplace_back("--ragdoll finds no character: the scene has no skin to fit");
    } else if (ragdolls.empty() && (options.limp_at || options.get_up_at)) {
        throw Failure{ExitStatus::BadInput,
                      fmt::format("{} needs --ragdoll", options.limp_at ? "--limp-at" : "--get-up-at")};
    }
}

void start_clip(Scene& scene, const SceneDesc& desc, const CueOptions& options, bool resumed) {
    if (resumed && !options.clip) return;
    const std::optional<ClipIndex> clip = chosen_clip(desc.clips, options.clip);
    if (clip == scene.clip_state().value().transform([](const ClipState& state) { return state.clip; })) return;
    require(clip ? scene.play({.clip = *clip}) : scene.stop_clip());
}

void release_authored_ragdolls(Scene& scene, const SceneDesc& desc, const CueOptions& options) {
    if (options.ragdoll || options.limp_at || options.get_up_at || scene.clip_state().value()) return;
    if (std::ranges::any_of(desc.cues, is_for_ragdolls)) return;
    const std::vector<RagdollId> ragdolls = scene.ragdolls().value();
    for (const RagdollId ragdoll : ragdolls) require(scene.set_ragdoll(ragdoll, {.mode = RagdollMode::Limp}));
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
        require(limp ? scene.set_ragdoll(ragdoll, {.mode = RagdollMode::Limp}) : scene.get_up(ragdoll));
    }
}

} // namespace sinew::cli
