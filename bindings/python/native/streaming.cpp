#include "functions.hpp"

// The work of a loading thread, during which the others run.

namespace sinew::python {
namespace {

using Bytes = std::vector<std::byte>;

/// What Python's reader raises comes out of the call as it is.
nb::object load_bytes(Context& context, const Bytes& bytes, const nb::object& reader, float scale,
                      bool allow_outside_files) {
    std::exception_ptr raised;
    FileReader read_file;
    if (!reader.is_none()) {
        read_file = [&](std::string_view path) -> Result<Bytes> {
            const nb::gil_scoped_acquire acquire;
            try {
                const nb::object found = raised ? nb::none() : reader(write(context, path));
                if (!found.is_none()) return read_as<Bytes>(context, found);
            } catch (...) {
                raised = std::current_exception();
            }
            return std::unexpected(Error{.code = ErrorCode::NotFound, .message = "read_file has no such file"});
        };
    }
    auto result = [&] {
        const nb::gil_scoped_release release;
        return load_gltf_from_bytes(bytes, read_file, {.scale = scale, .allow_outside_files = allow_outside_files});
    }();
    if (raised) std::rethrow_exception(raised);
    const LoadedGltf loaded = take(std::move(result));
    return nb::make_tuple(write(context, loaded.scene), write(context, loaded.warnings));
}

nb::object cook_file(Context& context, const std::filesystem::path& path, const DecompositionOptions& options,
                     bool allow_outside_files) {
    const PackedGlb packed = take([&] {
        const nb::gil_scoped_release release;
        return cook_gltf(path, options, {.allow_outside_files = allow_outside_files});
    }());
    return nb::make_tuple(nb::bytes(packed.bytes.data(), packed.bytes.size()), write(context, packed.warnings));
}

} // namespace

void define_streaming(nb::module_& module) {
    define<Lock::Released>(module, "decompose_mesh", &decompose_mesh);
    define(module, "cook_gltf", cook_file);
    define(module, "load_gltf_from_bytes", load_bytes);
    define<Lock::Released>(module, "cook_shape", [](const Shape& shape) { return shape.cook(); });
    define<Lock::Released>(module, "shape_to_bytes", [](const Shape& shape) { return shape.to_bytes(); });
    define<Lock::Released>(module, "shape_from_bytes", &Shape::from_bytes);
    define(module, "snapshot_level_keys", &Snapshot::level_keys);
    define(module, "prepare_asset", [](const SceneDesc& desc) {
        return nb::cast(take([&] {
            const nb::gil_scoped_release release;
            return prepare_asset(desc);
        }()));
    });
    define(module, "add_asset", [](Scene& scene, const SceneDesc& desc) { return scene.add_asset(desc); });
    define(module, "add_prepared_asset",
           [](Scene& scene, const PreparedAsset& asset) { return scene.add_asset(asset); });
}

} // namespace sinew::python
