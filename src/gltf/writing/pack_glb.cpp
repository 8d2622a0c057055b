#include <sinew/gltf.hpp>

#include "animation/nodes.hpp"
#include "clip_writer.hpp"
#include "glb_writer.hpp"
#include "ragdoll_writer.hpp"
#include "vertex_tracks.hpp"

namespace sinew {

Result<PackedGlb> pack_glb(const std::filesystem::path& path, const GlbAdditions& additions,
                           const GltfOptions& options) {
    return gltf::with_source("pack_glb", path, options, [&](const gltf::Source& source) {
        gltf::Warnings reported_by_load_gltf;
        const gltf::Nodes nodes = gltf::read_nodes(source.root, options.scale, reported_by_load_gltf);
        PackedGlb packed;
        gltf::GlbWriter writer(source, packed.warnings);
        for (const RagdollDesc& ragdoll : additions.ragdolls)
            gltf::write_ragdoll(writer, nodes, ragdoll, options.scale);
        for (const ClipDesc& clip : additions.clips) {
            gltf::write_clip(writer, nodes, gltf::with_morph_targets(writer, source, clip, packed.warnings),
                             packed.warnings);
        }
        packed.bytes = std::move(writer).finish();
        return packed;
    });
}

} // namespace sinew
