#include "calls.hpp"

#include <sinew/atomic_file.hpp>
#include <sinew/baking.hpp>
#include <sinew/retargeting.hpp>

using namespace sinew;
using namespace sinew::c;

namespace sinew::c {

SINEW_KIND(baker, ClipBaker);

} // namespace sinew::c

namespace {

constexpr sinew_retarget_options default_retargeting{.prefix = ""};

RetargetOptions retarget_options(const sinew_retarget_options* options) {
    if (options == nullptr) return {};
    const auto given = completed(options, default_retargeting);
    RetargetOptions result{.prefix = converted<std::string>(given.prefix)};
    if (given.clip != nullptr) result.clips = std::vector<std::string>{given.clip};
    for (const auto& [source, target] : list_of<sinew_bone_pair>(given.bones, given.bone_count, "bones"))
        result.bones.push_back({converted<std::string>(source), converted<std::string>(target)});
    return result;
}

/// The texts that C was given stay where they are, as moving a string on the heap keeps its address.
void add_warnings(HostAsset& asset, std::span<const std::string> warnings) {
    asset.warnings.insert(asset.warnings.end(), warnings.begin(), warnings.end());
}

void add_to(HostAsset& asset, std::span<const ClipDesc> clips, std::vector<std::string> warnings) {
    asset.prepared.reset();
    add_clips(asset.additions, clips);
    if (const auto replaced = add_clips(asset.scene, clips)) warnings.push_back(*replaced);
    add_warnings(asset, warnings);
}

} // namespace

int sinew_retarget_options_init(sinew_retarget_options* options, size_t size) {
    return initialise(__func__, options, size, default_retargeting);
}

int sinew_asset_add_clips_from(sinew_asset* asset, const sinew_asset* source, const sinew_retarget_options* options) {
    return with(__func__, asset, [&](HostAsset& its) {
        const RetargetOptions wanted = retarget_options(options);
        // An asset cannot be claimed twice.
        const RetargetedClips result = take(source == asset ? retarget_clips(its.scene, its.scene, wanted)
                                                            : retarget_clips(Use(source)->scene, its.scene, wanted));
        add_to(its, result.clips, result.warnings);
        return result.clips.size();
    });
}

int sinew_asset_get_bone_map(const sinew_asset* asset, const sinew_asset* source, const sinew_retarget_options* options,
                             sinew_bone_pair* out, size_t capacity) {
    return with(__func__, asset, [&](const HostAsset& its) {
        RetargetOptions wanted = retarget_options(options);
        wanted.clips.emplace();
        const RetargetedClips result = take(retarget_clips(Use(source)->scene, its.scene, wanted));
        const auto kept = [](const BonePair& pair) {
            return sinew_bone_pair{keep_for_good(pair.source), keep_for_good(pair.target)};
        };
        return write_list(result.bones | std::views::transform(kept), out, capacity);
    });
}

sinew_baker* sinew_baker_create(const sinew_world* scene, sinew_instance instance, const sinew_pose* origin) {
    return with(__func__, scene, [&](HostWorld& host) {
        return make_object<sinew_baker>(take(
            ClipBaker::create(host.scene(), converted<InstanceId>(instance), converted<std::optional<Pose>>(origin))));
    });
}

int sinew_baker_destroy(sinew_baker* baker) {
    return destroy(__func__, baker);
}

int sinew_baker_capture(sinew_baker* baker, const sinew_world* scene) {
    return with(__func__, baker, [&](ClipBaker& its) { return its.capture(Use(scene)->scene()); });
}

int sinew_asset_add_baked_clip(sinew_asset* asset, const sinew_baker* baker, const char* name) {
    return with(__func__, asset, [&](HostAsset& its) {
        const BakedClip baked = Use(baker)->clip(converted<std::string>(name));
        add_to(its, std::span(&baked.clip, 1), baked.warnings);
    });
}

int sinew_asset_save_glb(sinew_asset* asset, const char* path) {
    return with(__func__, asset, [&](HostAsset& its) {
        if (its.path.empty()) fail(ErrorCode::InvalidState, "the asset did not come from sinew_asset_load");
        const PackedGlb packed = take(pack_glb(its.path, {.clips = its.additions.clips}, its.options));
        const auto write = [&](AtomicFile file) {
            return file.write(std::as_bytes(std::span(packed.bytes))).and_then([&] { return file.commit(); });
        };
        if (const Result<> saved = AtomicFile::create(converted<std::filesystem::path>(path)).and_then(write); !saved)
            fail(saved.error().code, std::string(path) + ": " + saved.error().message);
        add_warnings(its, packed.warnings);
    });
}
