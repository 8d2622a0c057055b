#include "bytes.hpp"
#include "calls.hpp"

#include <sinew/cooking.hpp>

using namespace sinew;
using namespace sinew::c;

namespace {

DecompositionOptions decomposition_options(const sinew_decomposition_options* options) {
    return options != nullptr ? converted<DecompositionOptions>(options) : DecompositionOptions{};
}

} // namespace

sinew_shape* sinew_shape_decompose_mesh(const sinew_shape* mesh, const sinew_decomposition_options* options) {
    return guard(__func__, [&] {
        return make_object<sinew_shape>(take(decompose_mesh(*share(mesh), decomposition_options(options))));
    });
}

int sinew_asset_cook_gltf(sinew_asset* asset, const char* path, const sinew_decomposition_options* options) {
    return with(__func__, asset, [&](HostAsset& its) {
        if (its.path.empty()) fail(ErrorCode::InvalidState, "the asset did not come from sinew_asset_load");
        require(path, "the path");
        const PackedGlb packed = take(cook_gltf(its.path, decomposition_options(options), its.options));
        save_bytes(std::as_bytes(std::span(packed.bytes)), path);
        its.add_warnings(packed.warnings);
    });
}
