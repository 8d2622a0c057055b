#include "rig_command.hpp"

#include "../viewer/part_list.hpp"
#include "output_file.hpp"
#include "terminal.hpp"

#include <sinew/gltf.hpp>
#include <sinew/replay_page.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace sinew::cli {
namespace {

template <class T>
T or_fail(Result<T> result, std::string_view context = "") {
    if (!result) throw Failure{ExitStatus::BadInput, fmt::format("{}{}", context, result.error().message)};
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

void check_output(const RigOptions& options) {
    if (!options.output && !options.html) throw Failure{ExitStatus::BadInput, "give -o FILE.glb, --html FILE, or both"};
    if (options.output && options.output->ends_with(".gltf")) {
        throw Failure{ExitStatus::BadInput,
                      fmt::format("-o {}: the output is binary, so name it .glb", *options.output)};
    }
}

std::string_view why_nothing_fits(const SceneDesc& scene) {
    if (!scene.ragdolls.empty()) return "it has a ragdoll already";
    if (scene.skins.empty())
        return "it has no skin, nor rigid meshes that stand on legs; export the character with its armature";
    return scene.joints.empty() ? "its skins move no mesh that can be read" : "its skins are moved by bodies already";
}

/// Loading fits a figure that has a few colliders. Only such a figure keeps overrides beside its ragdoll.
void drop_fitted_ragdolls(SceneDesc& scene) {
    const auto drop_from = [&](const SkinDesc& skin) {
        const auto is_joint = [&](const auto& it) { return std::ranges::contains(skin.joints, it.node); };
        if (std::ranges::none_of(scene.rigging.overrides, is_joint)) return;
        std::erase_if(scene.ragdolls, [&](const RagdollDesc& it) { return std::ranges::any_of(it.parts, is_joint); });
    };
    std::ranges::for_each(scene.skins, drop_from);
    std::ranges::for_each(scene.rigging.rigid_figures, drop_from);
}

std::string shape_text(const Shape& shape) {
    if (shape.empty()) return "none";
    if (const auto* compound = std::get_if<Compound>(shape.geometry())) {
        const std::string first = shape_text(compound->children.front().shape);
        return compound->children.size() == 1 ? first : fmt::format("{} + {}", first, compound->children.size() - 1);
    }
    constexpr std::array kinds{"box", "sphere", "capsule", "cylinder", "hull"};
    return shape.geometry()->index() < kinds.size() ? kinds[shape.geometry()->index()] : "mesh";
}

std::string joint_text(const RagdollPart& part) {
    if (!part.parent) return "none";
    const auto degrees = [](float angle) {
        return std::lround(std::clamp(angle * 180 / std::numbers::pi, -180.0, 180.0));
    };
    const auto limit_on = [&](JointAxis axis) {
        const auto found = std::ranges::find(part.joint.controls, axis, &AxisControl::axis);
        return found == part.joint.controls.end() ? Limit{} : found->limit.value_or(Limit{});
    };
    const Limit turn = limit_on(JointAxis::TurnX);
    const std::string range = fmt::format("{} to {}", degrees(turn.min), degrees(turn.max));
    if (part.joint.type == JointType::Hinge) return "hinge " + range;
    if (part.joint.type == JointType::Fixed) return "fixed";
    if (part.joint.type != JointType::ConeTwist && part.joint.type != JointType::Point) return "as authored";
    return fmt::format("swing {}, twist {}", degrees(limit_on(JointAxis::SwingOfX).max), range);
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
                             shape_text(part.body.shape), joint_text(part));
    }
    return table;
}

/// The figures at rest, and limp, as only a dynamic body has a mass to show.
std::string page_of(LoadedGltf loaded, const RigOptions& options, const GltfOptions& reading) {
    PackedGlb model = or_fail(pack_glb(options.file, {}, reading));
    ReplayPage page(
        {.title = std::filesystem::path(options.file).filename().string(), .model = std::move(model.bytes)});
    for (const auto* warnings : {&loaded.warnings, &model.warnings}) {
        for (const std::string& warning : *warnings) page.add_warning(warning);
    }
    loaded.scene.cues.clear();
    Scene scene = or_fail(Scene::create(loaded.scene, {.threads = 1}), options.file + ": ");
    for (const RagdollId ragdoll : or_fail(scene.ragdolls()))
        or_fail(scene.set_ragdoll(ragdoll, {.mode = RagdollMode::Limp}), options.file + ": ");
    page.capture(scene);

    std::vector<viewer::PartEntry> entries;
    for (const RagdollDesc& ragdoll : loaded.scene.ragdolls) {
        for (const RagdollPart& part : ragdoll.parts)
            entries.push_back({part.node, shape_text(part.body.shape), joint_text(part)});
    }
    std::string html = or_fail(page.html(), "--html: ");
    or_fail(viewer::append_part_list(html, entries), "--html: ");
    return html;
}

} // namespace

void rig(const RigOptions& options) {
    check_output(options);
    const GltfOptions reading{.scale = options.scale, .allow_outside_files = options.allow_outside_files};
    LoadedGltf loaded = or_fail(load_gltf(options.file, reading));
    const auto warn = [&](std::span<const std::string> warnings) {
        for (const std::string& warning : warnings) print_warning(options.file, warning);
    };
    Outputs outputs;
    outputs.protect("the input itself", options.file);
    outputs.protect_files_of(loaded);
    OutputFile* model = options.output ? &outputs.open("-o", *options.output) : nullptr;
    OutputFile* page = options.html ? &outputs.open("--html", *options.html) : nullptr;

    const FitOptions fitting{.mass = options.mass,
                             .self_collision = options.no_self_collision ? SelfCollision::None : SelfCollision::Distant,
                             .props = !options.no_props};
    SceneDesc& scene = loaded.scene;
    drop_fitted_ragdolls(scene);
    std::vector<std::string> doubts;
    const std::vector<RagdollDesc> ragdolls = or_fail(fit_ragdolls(scene, fitting, doubts), options.file + ": ");
    for (std::string& doubt : doubts) {
        if (!std::ranges::contains(loaded.warnings, doubt)) loaded.warnings.push_back(std::move(doubt));
    }
    warn(loaded.warnings);
    // The page shows an authored ragdoll too.
    if (ragdolls.empty() && (model != nullptr || scene.ragdolls.empty()))
        throw Failure{ExitStatus::BadInput, fmt::format("{}: {}", options.file, why_nothing_fits(scene))};
    scene.ragdolls.insert(scene.ragdolls.end(), ragdolls.begin(), ragdolls.end());

    if (model != nullptr) {
        const PackedGlb packed = or_fail(pack_glb(options.file, {.ragdolls = ragdolls}, reading));
        warn(packed.warnings);
        model->write(packed.bytes);
    }
    if (page != nullptr) page->write(page_of(loaded, options, reading));
    outputs.commit();
    for (const RagdollDesc& ragdoll : ragdolls) print_result(table_of(ragdoll, scene));
}

} // namespace sinew::cli
