#include "vertex_tracks.hpp"

#include "geometry/primitives.hpp"

#include <algorithm>

namespace sinew::gltf {
namespace {

Result<> check_vertex_track(const VertexTrackDesc& track, std::size_t vertex_count) {
    if (track.times.empty() || std::ranges::adjacent_find(track.times, std::greater_equal()) != track.times.end())
        return bad_argument("it needs times that rise");
    const std::size_t wanted = track.times.size() * vertex_count;
    if (track.positions.size() != wanted || track.normals.size() != wanted) {
        return bad_argument("it has {} positions and {} normals, but needs {} of each for {} keys of that mesh",
                            track.positions.size(), track.normals.size(), wanted, track.times.size());
    }
    for (const glm::vec3 position : track.positions) SINEW_TRY(check_vector("a position", position));
    for (const glm::vec3 normal : track.normals) SINEW_TRY(check_vector("a normal", normal));
    return {};
}

/// An accessor of what takes `base` to the values.
std::uint32_t add_offsets(GlbWriter& writer, std::span<const glm::vec3> values, std::vector<float> base) {
    for (std::size_t i = 0; i < base.size(); ++i) base[i] = values[i / 3][static_cast<int>(i % 3)] - base[i];
    return writer.add_floats(base, 3, GlbWriter::Use::Vertices);
}

Result<> add_targets(GlbWriter& writer, const JsonView& primitives, Accessors& accessors,
                     const VertexTrackDesc& track) {
    std::vector<std::array<std::vector<float>, 2>> bases;
    std::size_t vertex_count = 0;
    for (const JsonView& json : primitives.items()) {
        Primitive primitive(json, accessors);
        auto& [positions, normals] = bases.emplace_back();
        positions = primitive.floats("POSITION", 3);
        if (primitive.has("NORMAL") && primitive.has_triangles()) normals = primitive.floats("NORMAL", 3);
        if (!normals.empty() && normals.size() != positions.size())
            json.refuse("its positions and normals differ in number");
        vertex_count += positions.size() / 3;
    }
    SINEW_TRY(check_vertex_track(track, vertex_count));

    Json mesh = writer.root()["meshes"][writer.root()["nodes"][track.node]["mesh"].get<std::size_t>()];
    std::size_t first = 0;
    for (std::size_t key = 0; key < track.times.size(); ++key) {
        for (std::size_t i = 0; i < bases.size(); ++i) {
            const auto& [positions, normals] = bases[i];
            Json target{{"POSITION", add_offsets(writer, std::span(track.positions).subspan(first), positions)}};
            if (!normals.empty())
                target["NORMAL"] = add_offsets(writer, std::span(track.normals).subspan(first), normals);
            append(mesh["primitives"][i]["targets"], std::move(target));
            first += positions.size() / 3;
        }
    }
    const std::uint32_t own = append(writer.root()["meshes"], std::move(mesh));
    writer.root()["nodes"][track.node]["mesh"] = own;
    return {};
}

/// It rises to 1 at its key, and is 0 at the keys beside it.
ValueTrackDesc weight_of_key(const VertexTrackDesc& track, std::uint32_t key) {
    ValueTrackDesc weight{.node = track.node, .index = key};
    for (std::size_t i = std::max(key, 1U) - 1; i < std::min<std::size_t>(key + 2, track.times.size()); ++i) {
        weight.times.push_back(track.times[i]);
        weight.values.push_back(i == key ? 1 : 0);
    }
    return weight;
}

} // namespace

ClipDesc with_morph_targets(GlbWriter& writer, const Source& source, ClipDesc clip, Warnings& warnings) {
    if (clip.vertex_tracks.empty()) return clip;
    const JsonView& root = source.root;
    Buffers buffers(root, source.container.binary, source.scope);
    Accessors accessors(root, buffers);
    for (const VertexTrackDesc& track : std::exchange(clip.vertex_tracks, {})) {
        const std::string label = text("the clip {:?}: the vertex track of node {}", clip.name, track.node);
        const JsonView reference = root["nodes"][track.node]["mesh"];
        if (!reference) throw bad_argument("{}: the file has no mesh there", label).error();
        const JsonView primitives = root["meshes"][reference.index_into(root["meshes"])]["primitives"];
        // More targets would change the meaning of the weights in other clips.
        if (primitives[0]["targets"] || writer.root()["nodes"][track.node]["mesh"] != reference.whole()) {
            warnings.push_back(text("{} is left out, as its mesh has morph targets already", label));
            continue;
        }
        if (const Result<> added = add_targets(writer, primitives, accessors, track); !added)
            throw within(label, added.error()).error();
        for (std::uint32_t key = 0; key < track.times.size(); ++key)
            clip.value_tracks.push_back(weight_of_key(track, key));
    }
    return clip;
}

} // namespace sinew::gltf
