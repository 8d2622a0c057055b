#include "cook_command.hpp"

#include "output_file.hpp"
#include "terminal.hpp"

#include <sinew/cooking.hpp>

#include <fmt/format.h>

#include <map>

namespace sinew::cli {
namespace {

template <class T>
T cooked_or_fail(Result<T> result) {
    if (result) return std::move(*result);
    // A missing CoACD is no fault of the file or the flags.
    const bool lacks_library = result.error().code == ErrorCode::InvalidState;
    throw Failure{lacks_library ? ExitStatus::RunFailed : ExitStatus::BadInput, result.error().message};
}

/// The hulls are the nodes that the file has gained.
std::string table_of_hulls(const SceneDesc& before, const SceneDesc& after) {
    std::map<NodeIndex, int> hulls;
    for (const NodeDesc& node : std::span(after.nodes).subspan(before.nodes.size())) ++hulls[node.parent.value_or(0)];
    if (hulls.empty()) return "";
    constexpr std::string_view row = "{:>6}  {:<28} {:>6}\n";
    std::string table = fmt::format(row, "node", "name", "hulls");
    for (const auto& [node, count] : hulls)
        table += fmt::format(row, node, printable(fmt::format("{:?}", before.nodes[node].name)), count);
    return table;
}

} // namespace

void cook(const CookOptions& options) {
    if (options.output.ends_with(".gltf"))
        throw Failure{ExitStatus::BadInput,
                      fmt::format("-o {}: the output is binary, so name it .glb", options.output)};
    const GltfOptions reading{.allow_outside_files = options.allow_outside_files};
    const LoadedGltf loaded = cooked_or_fail(load_gltf(options.file, reading));
    for (const std::string& warning : loaded.warnings) print_warning(options.file, warning);
    Outputs outputs;
    outputs.protect("the input itself", options.file);
    outputs.protect_files_of(loaded);
    OutputFile& output = outputs.open("-o", options.output);

    const DecompositionOptions usual;
    const PackedGlb packed =
        cooked_or_fail(cook_gltf(options.file,
                                 {.concavity = options.concavity.value_or(usual.concavity),
                                  .max_hulls = options.max_hulls.value_or(usual.max_hulls),
                                  .search_iterations = options.search_iterations.value_or(usual.search_iterations),
                                  .seed = options.seed.value_or(usual.seed)},
                                 reading));
    for (const std::string& warning : packed.warnings) print_warning(options.file, warning);
    const LoadedGltf cooked = cooked_or_fail(load_gltf_from_bytes(std::as_bytes(std::span(packed.bytes))));
    output.write(packed.bytes);
    outputs.commit();
    print_result(table_of_hulls(loaded.scene, cooked.scene));
}

} // namespace sinew::cli
