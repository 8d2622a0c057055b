#pragma once

#include "temporary_folder.hpp"
#include <sinew/gltf.hpp>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

namespace sinew {

template <class T>
std::string bytes_of(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

/// The member of a node or a document that holds `members` as its physics.
inline std::string physics(const std::string& members) {
    return R"("extensions": {"KHR_physics_rigid_bodies": {)" + members + "}}";
}

/// The members of a document whose shape 0 is the default box.
inline std::string with_box(const std::string& nodes, const std::string& tables = "") {
    return R"("extensions": {"KHR_implicit_shapes": {"shapes": [{"type": "box"}]}, "KHR_physics_rigid_bodies": {)" +
           tables + R"(}}, "nodes": [)" + nodes + "]";
}

inline const std::string box_collider = R"("collider": {"geometry": {"shape": 0}})";

/// Writes files into a folder of its own, and loads them.
class GltfTest : public testing::Test {
protected:
    std::filesystem::path write(const std::string& name, std::string_view bytes) {
        std::filesystem::create_directories((folder / name).parent_path());
        // Some file systems flush a file that is truncated and written again.
        std::filesystem::remove(folder / name);
        std::ofstream(folder / name, std::ios::binary) << bytes;
        return folder / name;
    }

    static std::string document(const std::string& members) {
        return R"({"asset": {"version": "2.0"}, )" + members + "}";
    }

    static std::string glb(std::string json, const std::string& binary) {
        json.resize((json.size() + 3) / 4 * 4, ' ');
        const auto word = [](std::size_t value) {
            return bytes_of<std::uint32_t>({static_cast<std::uint32_t>(value)});
        };
        return "glTF" + word(2) + word(28 + json.size() + binary.size()) + word(json.size()) + "JSON" + json +
               word(binary.size()) + "BIN" + '\0' + binary;
    }

    Result<LoadedGltf> try_load(const std::string& members, const GltfOptions& options = {}) {
        return load_gltf(write("scene/test.gltf", document(members)), options);
    }

    LoadedGltf load(const std::string& members, const GltfOptions& options = {}) {
        Result<LoadedGltf> loaded = try_load(members, options);
        EXPECT_TRUE(loaded) << loaded.error().message;
        return std::move(loaded).value();
    }

    static Scene scene_of(const LoadedGltf& loaded) {
        return Scene::create(loaded.scene, {.require_backend = true, .threads = 1}).value();
    }

    static bool is_solid_at(const Scene& scene, glm::vec3 point) {
        return !scene.world().overlap_point(point).value().empty();
    }

    static void expect_refusal(const Result<LoadedGltf>& loaded, const std::string& words) {
        ASSERT_FALSE(loaded) << "expected: " << words;
        EXPECT_EQ(loaded.error().code, ErrorCode::BadFile);
        EXPECT_TRUE(loaded.error().message.contains("test.gl")) << loaded.error().message;
        EXPECT_TRUE(loaded.error().message.contains(words)) << loaded.error().message << "\nexpected: " << words;
    }

    static void expect_warning(const LoadedGltf& loaded, const std::string& words) {
        ASSERT_EQ(loaded.warnings.size(), 1U) << testing::PrintToString(loaded.warnings);
        EXPECT_TRUE(loaded.warnings[0].contains(words)) << loaded.warnings[0];
    }

    test::TemporaryFolder temporary;
    const std::filesystem::path folder = temporary.path;
};

} // namespace sinew
