#include "rig_command.hpp"

#include "output_file.hpp"
#include "terminal.hpp"

#include <sinew/gltf.hpp>

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace sinew::cli {
namespace {

template <class T>
T or_fail(Result<T> result, std::string_view context = "") {
    if (!result) throw Failure{ExitStatus::BadInput, fmt::format("{}{}", context, result.error().message)};
    return std::move(*result);
}

void check_output(const RigOptions& options) {
    if (options.output.ends_with(".gltf")) {
        throw Failure{ExitStatus::BadInput,
                      fmt::format("-o {}: the output is binary, so name it .glb", options.output)};
    }
}

std::string_view why_nothing_fits(const SceneDesc& scene) {
    if (!scene.ragdolls.empty()) return "it has a ragdoll already";
    if (scene.skins.empty()) return "it has no skin; export the character with its armature";
    return scene.joints.empty() ? "its skins move no mesh that can be read" : "its skins are moved by bodies already";
}

std::string shape_text(const Shape& shape) {
    const auto* compound = std::get_if<Compound>(shape.geometry());
    const Shape& first = compound != nullptr ? compound->children.front().shape : shape;
    const std::string_view kind = std::holds_alternative<Capsule>(*first.geometry()) ? "capsule" : "hull";
    const std::size_t props = compound != nullptr ? compound->children.size() - 1 : 0;
    return props == 0 ? std::string(kind) : fmt::format("{}, {} prop{}", kind, props, props == 1 ? "" : "s");
}

std::string joint_text(const RagdollJoint& joint) {
    constexpr float degrees = 180 / std::numbers::pi_v<float>;
    const Limit turn = *joint.controls.front().limit;
    const std::string range = fmt::format("{} to {}", std::lround(turn.min * degrees), std::lround(turn.max * degrees));
    if (joint.type == JointType::Hinge) return "hinge " + range;
    return fmt::format("swing {:.0f}, twist {}", joint.controls.back().limit->max * degrees, range);
}

std::string table_of(const RagdollDesc& ragdoll, const SceneDesc& scene) {
    float mass = 0;
    for (const RagdollPart& part : ragdoll.parts) mass += *part.body.mass;
    std::string table = fmt::format("Ragdoll {:?}: {} parts, {:.4g} kg\n", ragdoll.name, ragdoll.parts.size(), mass);
    constexpr std::string_view row = "{:>6} {:>6}  {:<28} {:>8}  {:<15} {}\n";
    table += fmt::format(row, "node", "parent", "bone", "kg", "shape", "joint, in degrees");
    for (const RagdollPart& part : ragdoll.parts) {
        table += fmt::format(row, part.node, part.parent ? fmt::to_string(ragdoll.parts[*part.parent].node) : "",
                             fmt::format("{:?}", scene.nodes[part.node].name), fmt::format("{:.2f}", *part.body.mass),
                             shape_text(part.body.shape), part.parent ? joint_text(part.joint) : "none");
    }
    return table;
}

} // namespace

void rig(const RigOptions& options) {
    check_output(options);
    const GltfOptions reading{.scale = options.scale, .allow_outside_files = options.allow_outside_files};
    const LoadedGltf loaded = or_fail(load_gltf(options.file, reading));
    const auto warn = [&](std::span<const std::string> warnings) {
        for (const std::string& warning : warnings) print_warning(options.file, warning);
    };
    warn(loaded.warnings);
    Outputs outputs;
    outputs.protect("the input itself", options.file);
    outputs.protect_files_of(loaded);
    OutputFile& output = outputs.open("-o", options.output);

    const FitOptions fitting{.mass = options.mass,
                             .self_collision = options.no_self_collision ? SelfCollision::None : SelfCollision::Distant,
                             .props = !options.no_props};
    const std::vector<RagdollDesc> ragdolls = or_fail(fit_ragdolls(loaded.scene, fitting), options.file + ": ");
    if (ragdolls.empty()) {
        throw Failure{ExitStatus::BadInput, fmt::format("{}: {}", options.file, why_nothing_fits(loaded.scene))};
    }
    const PackedGlb packed = or_fail(pack_glb(options.file, {.ragdolls = ragdolls}, reading));
    warn(packed.warnings);

    output.write(packed.bytes);
    outputs.commit();
    for (const RagdollDesc& ragdoll : ragdolls) print_result(table_of(ragdoll, loaded.scene));
}

} // namespace sinew::cli
