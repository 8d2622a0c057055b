#include "functions.hpp"

// Retargeting and baking.

namespace sinew::python {
namespace {

ClipBaker& baker_in(const nb::object& object) {
    return native_of<ClipBaker>(object, import_name("sinew", "ClipBaker"));
}

nb::object pack_additions(Context& context, const std::filesystem::path& path, const std::vector<RagdollDesc>& ragdolls,
                          const std::vector<ClipDesc>& clips, float scale, bool allow_outside_files) {
    const PackedGlb packed = take([&] {
        const nb::gil_scoped_release release;
        return pack_glb(path, {ragdolls, clips}, {.scale = scale, .allow_outside_files = allow_outside_files});
    }());
    return nb::make_tuple(nb::bytes(packed.bytes.data(), packed.bytes.size()), write(context, packed.warnings));
}

} // namespace

void define_retargeting(nb::module_& module) {
    define<Lock::Released>(module, "retarget_clips",
                           [](const SceneDesc& source, const SceneDesc& target, const std::vector<BonePair>& bones,
                              const std::optional<std::vector<std::string>>& clips, const std::string& prefix) {
                               return retarget_clips(source, target, {bones, clips, prefix});
                           });

    nb::class_<ClipBaker>(module, "ClipBaker"); // NOLINT(bugprone-unused-raii): making one registers the class.
    define(module, "create_baker", [](const Scene& scene, InstanceId instance, std::optional<Pose> origin) {
        return nb::cast(take(ClipBaker::create(scene, instance, origin)));
    });
    define(module, "capture_clip",
           [](const Scene& scene, const nb::object& baker) { return baker_in(baker).capture(scene); });
    define(module, "baked_clip", [](Context& context, const nb::object& baker, const std::string& name) {
        const BakedClip baked = baker_in(baker).clip(name);
        return nb::object(nb::make_tuple(write(context, baked.clip), write(context, baked.warnings)));
    });
    define(module, "pack_additions", pack_additions);
}

} // namespace sinew::python
