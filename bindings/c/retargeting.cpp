#include "asset_list.hpp"
#include "bytes.hpp"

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

void add_to(HostAsset& asset, std::span<const ClipDesc> clips, std::vector<std::string> warnings) {
    asset.prepared.reset();
    const std::vector<ClipDesc>& all = asset.scene.clips;
    const std::size_t before = all.size();
    if (const auto replaced = add_clips(asset.scene, clips)) warnings.push_back(*replaced);
    for (std::size_t index = before; index < all.size(); ++index) asset.mark_new_clip(index);
    for (const ClipDesc& clip : clips) {
        const auto namesake = std::ranges::find(all, clip.name, &ClipDesc::name);
        if (!clip.name.empty()) asset.mark_new_clip(static_cast<std::size_t>(namesake - all.begin()));
    }
    asset.add_warnings(warnings);
}

/// Returns deliver(bytes) for the asset's file, with its new clips and those of its ragdolls.
template <class Deliver>
auto with_glb(const char* operation, sinew_asset* asset, const uint32_t* indices, size_t count,
              const Deliver& deliver) {
    return with(operation, asset, [&](HostAsset& its) {
        if (its.path.empty()) fail(ErrorCode::InvalidState, "the asset did not come from sinew_asset_load");
        std::vector<RagdollDesc> ragdolls;
        for (const std::uint32_t index : list_of<std::uint32_t>(indices, count, "`ragdolls`")) {
            check_index(index, its.scene.ragdolls.size(), "ragdolls");
            ragdolls.push_back(its.scene.ragdolls[index]);
        }
        std::vector<ClipDesc> clips;
        for (std::size_t index = 0; index < its.new_clips.size(); ++index) {
            if (its.new_clips[index]) clips.push_back(its.scene.clips[index]);
        }
        const PackedGlb packed = take(pack_glb(its.path, {ragdolls, clips}, its.options));
        const auto result = outcome([&] { return deliver(std::as_bytes(std::span(packed.bytes))); });
        its.add_warnings(packed.warnings);
        return result;
    });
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
    return with_glb(__func__, asset, nullptr, 0, [&](auto bytes) { save_bytes(bytes, path); });
}

int sinew_asset_save_glb_with_ragdolls(sinew_asset* asset, const char* path, const uint32_t* ragdolls, size_t count) {
    return with_glb(__func__, asset, ragdolls, count, [&](auto bytes) { save_bytes(bytes, path); });
}

int64_t sinew_asset_to_glb(sinew_asset* asset, const uint32_t* ragdolls, size_t count, void* out, size_t capacity) {
    return with_glb(__func__, asset, ragdolls, count, [&](auto bytes) { return write_bytes(bytes, out, capacity); });
}
