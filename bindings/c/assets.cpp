#include "asset_list.hpp"
#include "bytes.hpp"

#include <fmt/format.h>

using namespace sinew;
using namespace sinew::c;

namespace {

int list_texts(const std::vector<std::string>& texts, const char** out, size_t capacity) {
    return write_list(texts | std::views::transform([](const std::string& text) { return text.c_str(); }), out,
                      capacity);
}

/// Returns whether there is a value.
template <class C, class Cpp>
bool write_if_any(const std::optional<Cpp>& value, C* out) {
    const Out place(out);
    if (value) place.write(*value);
    return value.has_value();
}

} // namespace

namespace sinew::c {

void assign(BoneWeights& to, const sinew_bone_weights& from) {
    to = {std::to_array(from.joints), std::to_array(from.weights)};
}

void assign(sinew_bone_weights& to, const BoneWeights& from) {
    std::ranges::copy(from.joints, to.joints);
    std::ranges::copy(from.weights, to.weights);
}

void assign(SkinDesc& to, const sinew_skin_desc& from) {
    const std::size_t matrices = from.inverse_bind_matrices != nullptr ? from.joint_count : 0;
    to = {converted<std::string>(from.name), list_of<NodeIndex>(from.joints, from.joint_count, "joints"),
          list_of<glm::mat4>(from.inverse_bind_matrices, matrices, ""),
          list_of<SkinMesh>(from.meshes, from.mesh_count, "meshes")};
    if (from.vertex_count == 0 && from.triangle_count == 0) return;
    SkinMesh first{.vertices = list_of<glm::vec3>(from.vertices, from.vertex_count, "vertices"),
                   .indices = list_of<std::uint32_t>(from.indices, std::size_t{3} * from.triangle_count, "indices"),
                   .weights = list_of<BoneWeights>(from.weights, from.vertex_count, "weights")};
    to.meshes.insert(to.meshes.begin(), std::move(first));
}

void assign(sinew_skin_desc& to, const SkinDesc& from) {
    assign(to.name, from.name);
    lend_list<&sinew_skin_desc::joints>(to.joints, to.joint_count, from.joints);
    lend_list<&sinew_skin_desc::meshes>(to.meshes, to.mesh_count, from.meshes);
    // The two lists share a count.
    if (from.inverse_bind_matrices.size() == from.joints.size())
        lend_list<&sinew_skin_desc::inverse_bind_matrices>(to.inverse_bind_matrices, to.joint_count,
                                                           from.inverse_bind_matrices);
}

void check_index(std::uint32_t index, std::size_t count, const char* kind) {
    if (index >= count)
        fail(ErrorCode::InvalidArgument, fmt::format("the index is {}, but there are {} {}", index, count, kind));
}

void assign_rest(FitOptions& to, const sinew_fit_options& from) {
    to.self_collision = from.self_collision ? SelfCollision::Distant : SelfCollision::None;
}

void assign_rest(sinew_fit_options& to, const FitOptions& from) {
    to.self_collision = from.self_collision != SelfCollision::None;
}

} // namespace sinew::c

int sinew_skin_desc_init(sinew_skin_desc* desc, size_t size) {
    return initialise(__func__, desc, size, SkinDesc{});
}

sinew_asset* sinew_asset_load(const char* path, const sinew_load_options* options) {
    return guard(__func__, [&] {
        const auto to = options != nullptr ? converted<GltfOptions>(options) : GltfOptions{};
        const auto file = converted<std::filesystem::path>(path);
        return make_object<sinew_asset>({take(load_gltf(file, to)), {}, std::filesystem::absolute(file), to});
    });
}

sinew_asset* sinew_asset_from_bytes(const void* bytes, size_t count, sinew_file_reader reader, void* user,
                                    const sinew_load_options* options) {
    return guard(__func__, [&] {
        const auto to = options != nullptr ? converted<GltfOptions>(options) : GltfOptions{};
        const auto read_file = [&](std::string_view path) -> Result<std::vector<std::byte>> {
            const void* found = nullptr;
            std::size_t size = 0;
            if (!reader(std::string(path).c_str(), &found, &size, user) || (found == nullptr && size != 0))
                return std::unexpected(Error{.code = ErrorCode::NotFound, .message = "the reader has no such file"});
            const auto* first = static_cast<const std::byte*>(found);
            return std::vector(first, first + size);
        };
        return make_object<sinew_asset>(
            {take(load_gltf_from_bytes(given_bytes(bytes, count), reader != nullptr ? read_file : FileReader(), to))});
    });
}

int sinew_asset_prepare(sinew_asset* asset) {
    return with(__func__, asset, [](HostAsset& its) {
        if (!its.prepared) its.prepared = take(prepare_asset(its.scene));
    });
}

sinew_asset* sinew_asset_create() {
    return guard(__func__, [] { return make_object<sinew_asset>({}); });
}

int sinew_asset_destroy(sinew_asset* asset) {
    return destroy(__func__, asset);
}

int sinew_asset_get_warnings(const sinew_asset* asset, const char** out, size_t capacity) {
    return with(__func__, asset, [&](const LoadedGltf& its) { return list_texts(its.warnings, out, capacity); });
}

int sinew_asset_get_files(const sinew_asset* asset, const char** out, size_t capacity) {
    return with(__func__, asset, [&](const LoadedGltf& its) { return list_texts(its.files, out, capacity); });
}

int sinew_asset_get_seconds(const sinew_asset* asset, double* out) {
    return with(__func__, asset, [&](const LoadedGltf& its) { return write_if_any(its.seconds, out); });
}

int sinew_asset_get_count(const sinew_asset* asset, int32_t kind) {
    return with(__func__, asset, [&](HostAsset& its) { return asset_list(kind).count(its); });
}

int sinew_asset_remove(sinew_asset* asset, int32_t kind, uint32_t index) {
    return with(__func__, asset, [&](HostAsset& its) { asset_list(kind).remove(its, index); });
}

double sinew_asset_get_scale(const sinew_asset* asset) {
    return with(__func__, asset, [](const LoadedGltf& its) { return double{its.scene.scale}; });
}

int sinew_asset_set_scale(sinew_asset* asset, float scale) {
    return with(__func__, asset, [&](HostAsset& its) {
        its.prepared.reset();
        its.scene.scale = scale;
    });
}

int sinew_asset_get_gravity(const sinew_asset* asset, sinew_vec3* out) {
    return with(__func__, asset, [&](const LoadedGltf& its) { return write_if_any(its.scene.gravity.world, out); });
}

int sinew_asset_set_gravity(sinew_asset* asset, const sinew_vec3* gravity) {
    return with(__func__, asset, [&](HostAsset& its) {
        its.prepared.reset();
        assign(its.scene.gravity.world, gravity);
    });
}

int sinew_asset_get_clip_names(const sinew_asset* asset, const char** out, size_t capacity) {
    return with(__func__, asset, [&](const LoadedGltf& its) {
        return write_list(its.scene.clips | std::views::transform(&ClipDesc::name), out, capacity);
    });
}

int sinew_asset_add_node(sinew_asset* asset, const char* name, uint32_t parent, sinew_transform local) {
    return with(__func__, asset, [&](HostAsset& its) {
        its.prepared.reset();
        its.scene.nodes.push_back({.name = converted<std::string>(name),
                                   .parent = parent != SINEW_NO_NODE ? std::optional(parent) : std::nullopt,
                                   .local = converted<Transform>(local)});
        return its.scene.nodes.size() - 1;
    });
}

int sinew_asset_add_clip_event(sinew_asset* asset, uint32_t clip, const char* name, float time) {
    return with(__func__, asset, [&](HostAsset& its) {
        if (clip >= its.scene.clips.size())
            fail(ErrorCode::InvalidArgument, "the asset has no clip " + std::to_string(clip));
        its.prepared.reset();
        its.scene.clips[clip].events.push_back({converted<std::string>(name), time});
    });
}

int sinew_asset_find_node(const sinew_asset* asset, const char* name) {
    return with(__func__, asset, [&](const LoadedGltf& its) {
        const auto wanted = converted<std::string>(name);
        const auto found = std::ranges::find(its.scene.nodes, wanted, &NodeDesc::name);
        if (found == its.scene.nodes.end()) fail(ErrorCode::NotFound, "no node is named \"" + wanted + '"');
        return static_cast<int>(found - its.scene.nodes.begin());
    });
}

int sinew_asset_fit_ragdolls(sinew_asset* asset, const sinew_fit_options* options) {
    return with(__func__, asset, [&](HostAsset& its) {
        its.prepared.reset();
        const auto fit = options != nullptr ? converted<FitOptions>(options) : FitOptions{};
        // The texts that C holds stay where they are as the list grows, since each is too long to be inside its string.
        const auto ragdolls = take(fit_ragdolls(its.scene, fit, its.warnings));
        its.scene.ragdolls.insert(its.scene.ragdolls.end(), ragdolls.begin(), ragdolls.end());
        return ragdolls.size();
    });
}
