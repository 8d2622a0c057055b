#include <sinew/gltf.hpp>

#include "bodies.hpp"
#include "checks.hpp"
#include "container.hpp"
#include "dialects.hpp"
#include "joints.hpp"
#include "khr_physics.hpp"

#include <exception>
#include <new>

namespace sinew {
namespace gltf {
namespace {

void check_version(const JsonView& root) {
    if (!root["asset"]) root["asset"].refuse("is missing, so this JSON is not glTF");
    const JsonView version = root["asset"]["version"];
    if (!version.string().starts_with("2.")) version.refuse("is {:?}, and only glTF 2 is read", version.string());
}

LoadedGltf load(const std::filesystem::path& path, const GltfOptions& options) {
    const std::string bytes = read_file(path, regular_file_size(path));
    const Container container = open_container(bytes);
    const std::shared_ptr<const nlohmann::json> document = parse_json(container.json);
    const JsonView root(*document);
    check_version(root);

    Warnings warnings;
    check_dialects(root, warnings);
    Nodes nodes = read_nodes(root, options.scale, warnings);
    Buffers buffers(
        root, container.binary,
        {.folder = std::filesystem::absolute(path).parent_path(), .allow_outside = options.allow_outside_files});
    Accessors accessors(root, buffers);
    MeshShapes meshes(root, nodes, accessors, warnings);

    const std::vector<NodePhysics> physics = read_khr_physics(root, nodes, meshes, warnings);
    std::vector<SceneBodyDesc> bodies = assemble_bodies(nodes, physics, warnings);
    std::vector<SceneJointDesc> joints = assemble_joints(nodes, physics, bodies, options.scale, warnings);
    if (root["animations"].size() > 0) root["animations"].warn(warnings, "clips are not played yet");
    return {.scene = {.nodes = std::move(nodes.descs),
                      .bodies = std::move(bodies),
                      .joints = std::move(joints),
                      .scale = options.scale},
            .warnings = std::move(warnings)};
}

Result<LoadedGltf> try_load(const std::filesystem::path& path, const GltfOptions& options) {
    SINEW_TRY(check_positive("scale", options.scale, largest_length));
    try {
        return load(path, options);
    } catch (const Fault& fault) {
        return fail(ErrorCode::BadFile, "{}: {}", path.string(), fault.message);
    } catch (const std::bad_alloc&) {
        return fail(ErrorCode::LimitReached, "{}: there is not enough memory to read it", path.string());
    } catch (const std::exception& error) {
        return fail(ErrorCode::BadFile, "{}: {}", path.string(), error.what());
    }
}

} // namespace
} // namespace gltf

Result<LoadedGltf> load_gltf(const std::filesystem::path& path, const GltfOptions& options) {
    Result<LoadedGltf> loaded = named("load_gltf", gltf::try_load(path, options));
    if (!loaded && options.error_sink) options.error_sink(loaded.error());
    return loaded;
}

} // namespace sinew
