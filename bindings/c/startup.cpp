#include "calls.hpp"

using namespace sinew;
using namespace sinew::c;

namespace {

constexpr sinew_startup_options default_startup{.animate = true};

} // namespace

int sinew_startup_options_init(sinew_startup_options* options, size_t size) {
    return initialise(__func__, options, size, default_startup);
}

int sinew_asset_prepare_startup(sinew_asset* asset, const sinew_startup_options* options) {
    return with(__func__, asset, [&](HostAsset& its) {
        const auto given = options != nullptr ? completed(options, default_startup) : default_startup;
        if (given.has_clip && given.clip_name != nullptr)
            fail(ErrorCode::InvalidArgument, "the clip is given both by index and by name; leave one out");
        StartupOptions wanted{.floor = given.floor, .fit_ragdolls = given.fit_ragdolls, .animate = given.animate};
        if (given.has_clip) wanted.clip = given.clip;
        if (given.clip_name != nullptr) wanted.clip = std::string(given.clip_name);
        its.startup = take(prepare_scene(its.scene, wanted));
        its.prepared.reset();
        its.add_warnings(its.startup->warnings);
    });
}

int sinew_scene_start(sinew_world* scene, const sinew_asset* asset) {
    return with(__func__, scene, [&](HostWorld& host) {
        const Use its(asset);
        if (!its->startup) fail(ErrorCode::InvalidState, "call sinew_asset_prepare_startup on the asset first");
        return start_scene(host.scene(), *its->startup);
    });
}
