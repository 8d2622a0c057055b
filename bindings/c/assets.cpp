#include "calls.hpp"

using namespace sinew;
using namespace sinew::c;

namespace {

constexpr sinew_skin_desc default_skin{.name = ""};

} // namespace

namespace sinew::c {

void assign(BoneWeights& to, const sinew_bone_weights& from) {
    to = {std::to_array(from.joints), std::to_array(from.weights)};
}

void assign_rest(FitOptions& to, const sinew_fit_options& from) {
    to.self_collision = from.self_collision ? SelfCollision::Distant : SelfCollision::None;
}

void assign_rest(sinew_fit_options& to, const FitOptions& from) {
    to.self_collision = from.self_collision != SelfCollision::None;
}

} // namespace sinew::c

int sinew_skin_desc_init(sinew_skin_desc* desc, size_t size) {
    return initialise(__func__, desc, size, default_skin);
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
        require(bytes, "`bytes`");
        const auto to = options != nullptr ? converted<GltfOptions>(options) : GltfOptions{};
        const auto read_file = [&](std::string_view path) -> Result<std::vector<std::byte>> {
            const void* found = nullptr;
            std::size_t size = 0;
            if (!reader(std::string(path).c_str(), &found, &size, user) || (found == nullptr && size != 0))
                return std::unexpected(Error{.code = ErrorCode::NotFound, .message = "the reader has no such file"});
            const auto* first = static_cast<const std::byte*>(found);
            return std::vector(first, first + size);
        };
        return make_object<sinew_asset>({take(load_gltf_from_bytes({static_cast<const std::byte*>(bytes), count},
                                                                   reader != nullptr ? read_file : FileReader(), to))});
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
    return with(__func__, asset, [&](const LoadedGltf& its) {
        return write_list(its.warnings | std::views::transform([](const std::string& text) { return text.c_str(); }),
                          out, capacity);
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

int sinew_asset_add_skin(sinew_asset* asset, const sinew_skin_desc* desc) {
    return with(__func__, asset, [&](HostAsset& its) {
        its.prepared.reset();
        const auto given = completed(desc, default_skin);
        SkinDesc skin{converted<std::string>(given.name), list_of<NodeIndex>(given.joints, given.joint_count, "joints"),
                      list_of<glm::mat4>(given.inverse_bind_matrices, given.joint_count, "inverse_bind_matrices")};
        if (given.vertex_count != 0 || given.triangle_count != 0) {
            skin.meshes.push_back({
                .vertices = list_of<glm::vec3>(given.vertices, given.vertex_count, "vertices"),
                .indices = list_of<std::uint32_t>(given.indices, std::size_t{3} * given.triangle_count, "indices"),
                .weights = list_of<BoneWeights>(given.weights, given.vertex_count, "weights"),
            });
        }
        its.scene.skins.push_back(std::move(skin));
        return its.scene.skins.size() - 1;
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

int sinew_asset_add_spring_chain(sinew_asset* asset, const sinew_spring_chain_desc* desc) {
    return with(__func__, asset, [&](HostAsset& its) {
        its.prepared.reset();
        its.scene.spring_chains.push_back(converted<SpringChainDesc>(desc));
        return its.scene.spring_chains.size() - 1;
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

int sinew_asset_add_bone_override(sinew_asset* asset, const sinew_bone_override* desc) {
    return with(__func__, asset,
                [&](HostAsset& its) { its.scene.rigging.overrides.push_back(converted<BoneOverride>(desc)); });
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
