#include "clips_from.hpp"

#include "terminal.hpp"

#include <sinew/retargeting.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace sinew::cli {
namespace {

BonePair bone_pair(const std::string& word) {
    const std::size_t sign = word.find('=');
    if (sign != std::string::npos) return {word.substr(0, sign), word.substr(sign + 1)};
    throw Failure{ExitStatus::BadInput,
                  fmt::format("--map-bone {}: write SOURCE=TARGET, or =TARGET for a bone that follows none", word)};
}

} // namespace

AddedClips add_clips_from(LoadedGltf& loaded, const ClipsFromOptions& options, const GltfOptions& gltf,
                          Outputs& outputs) {
    if (options.prefixes.size() > options.files.size())
        throw Failure{ExitStatus::BadInput, "--clips-prefix is given more often than --clips-from"};
    RetargetOptions retarget;
    std::ranges::transform(options.bones, std::back_inserter(retarget.bones), bone_pair);
    if (options.print_map) retarget.clips.emplace();

    SceneDesc added;
    std::string map;
    for (std::size_t i = 0; i < options.files.size(); ++i) {
        const std::string& file = options.files[i];
        const Result<LoadedGltf> source = load_gltf(file, gltf);
        if (!source) throw Failure{ExitStatus::BadInput, "--clips-from " + source.error().message};
        outputs.protect("the file of --clips-from", file);
        outputs.protect_files_of(*source);
        retarget.prefix = i < options.prefixes.size() ? options.prefixes[i] : "";
        Result<RetargetedClips> result = retarget_clips(source->scene, loaded.scene, retarget);
        if (!result)
            throw Failure{ExitStatus::BadInput, fmt::format("--clips-from {}: {}", file, result.error().message)};

        add_clips(added, result->clips);
        if (const auto replaced = add_clips(loaded.scene, result->clips)) result->warnings.push_back(*replaced);
        result->warnings.insert(result->warnings.end(), source->warnings.begin(), source->warnings.end());
        for (const std::string& warning : result->warnings)
            loaded.warnings.push_back(fmt::format("--clips-from {}: {}", file, warning));
        if (i > 0) map += '\n';
        for (const auto& [from, to] : result->bones) map += fmt::format("{}={}\n", printable(from), printable(to));
    }
    return {std::move(added.clips), std::move(map)};
}

} // namespace sinew::cli
