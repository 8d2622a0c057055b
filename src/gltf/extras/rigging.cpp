#include "rigging.hpp"

#include "animation/rigid_figures.hpp"
#include "bone_entries.hpp"
#include "extras_overrides.hpp"
#include "extras_ragdolls.hpp"
#include "fitting/fit_figures.hpp"
#include "physics/khr_ragdolls.hpp"

#include <algorithm>
#include <iterator>

namespace sinew::gltf {

std::optional<std::string> read_rigging(SceneDesc& scene, const Source& source, const std::filesystem::path& model,
                                        const JsonView& file, const Nodes& nodes, Accessors& accessors,
                                        Warnings& warnings) {
    const JsonView& root = source.root;
    const BoneEntries entries(scene, root, nodes.in_scene, model, source.scope, warnings);
    scene.rigging.rigid_figures = read_rigid_figures(scene, root, nodes, entries.declared_parts(), accessors, warnings);

    AuthoredFigures figures(scene, nodes.hierarchy);
    gather_khr_ragdolls(scene, root, figures, warnings);
    const std::vector<NodeIndex> lone = read_extras_ragdolls(scene, root, nodes.in_scene, figures, warnings);
    read_overrides(scene, root, nodes.in_scene, entries.all(), figures, warnings);

    // A figure with a collider has a ragdoll as it is loaded, which programs rely on. `fitRagdolls` is about to fit it.
    const JsonView fits_all = file["fitRagdolls"];
    if (lone.empty() || fits_all.is_object() || fits_all.boolean_or(false)) return entries.path();
    Result<std::vector<RagdollDesc>> fitted = fitting::fit_figures(scene, {}, lone, warnings);
    if (!fitted) refuse("{}", fitted.error().message);
    std::ranges::move(*fitted, std::back_inserter(scene.ragdolls));
    return entries.path();
}

} // namespace sinew::gltf
