// Any bytes must give an error or a scene, and a scene must run and be written back.

#include "fuzz.hpp"

#include <sinew/gltf_meshes.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <random>

namespace sinew::fuzz {
namespace {

using Json = nlohmann::json;

constexpr int deepest_mutated = 32;

struct Place {
    std::string key; ///< Empty in an array.
    Json* value;
};

/// False if the document is too deep to copy or write.
bool list_places(Json& value, std::vector<Place>& places, int depth) {
    if (depth > deepest_mutated) return false;
    for (auto child = value.begin(); value.is_structured() && child != value.end(); ++child) {
        places.push_back({value.is_object() ? child.key() : "", &*child});
        if (!list_places(*child, places, depth + 1)) return false;
    }
    return true;
}

/// Changes one value and leaves valid JSON, which changed bytes seldom do.
void mutate(std::span<const Place> places, std::minstd_rand& random) {
    constexpr std::array numbers{0.,   0.,   1.,    1.,   2.,    3.,    4.,    5.,     -1.,
                                 0.5,  -0.5, 1e-4,  1e-9, 1e-40, 100.,  1e4,   1e6,    1e9,
                                 1e14, 3e38, -3e38, 255., 5121., 5123., 5126., 65536., 4294967295.};
    Json& value = *places[random() % places.size()].value;
    const Place& other = places[random() % places.size()];
    Json copy = *other.value;
    const bool adds = random() % 2 == 0;
    if (value.is_number()) {
        value = random() % 4 == 0 ? value.get<double>() + (adds ? 1 : -1) : numbers[random() % numbers.size()];
    } else if (value.is_boolean()) {
        value = !value.get<bool>();
    } else if (value.is_structured() && !value.empty() && !adds) {
        value.erase(std::next(value.begin(), static_cast<std::ptrdiff_t>(random() % value.size())));
    } else if (value.is_array() && !value.empty()) {
        value.push_back(Json(value[random() % value.size()]));
    } else if (value.is_object()) {
        value[other.key] = std::move(copy);
    } else if (value.is_string() && !value.empty() && value.get_ref<std::string&>().size() > 40) {
        // The end of a long string is base64.
        auto& digits = value.get_ref<std::string&>();
        digits[digits.size() - 1 - random() % (digits.size() - 20)] = "ABCDEPQfgvw048+/"[random() % 16];
    } else {
        value = std::move(copy);
    }
}

void exercise(const SceneDesc& desc) {
    Result<Scene> scene = Scene::create(desc, {.backend = fuzzed_backend(), .require_backend = true, .threads = 1});
    if (!scene) return;
    if (!desc.clips.empty()) scene->play({});
    for (int tick = 0; tick < 3; ++tick) scene->step();
}

void try_gltf(std::string_view bytes) {
    const std::filesystem::path& path = as_file(bytes);
    const Result<LoadedGltf> loaded = load_gltf(path);
    if (!loaded) {
        // Only an exception that no check foresaw has a message in a library's own form.
        const std::string& message = loaded.error().message;
        const std::string_view cause = std::string_view(message).substr(path.string().size() + 2);
        if (loaded.error().code != ErrorCode::BadFile) report(message);
        for (const char* start : {"[json.exception", "std::", "basic_string", "vector::", "map::", "bad "}) {
            if (cause.starts_with(start)) report(message);
        }
        return;
    }
    exercise(loaded->scene);

    const Result<PackedGlb> packed = pack_glb(path);
    if (!packed) return;
    load_gltf_meshes(std::as_bytes(std::span(packed->bytes)));
    const Result<LoadedGltf> again = load_gltf(as_file(packed->bytes));
    if (!again) report("a packed file does not load: " + again.error().message);
    if (again->scene.bodies.size() != loaded->scene.bodies.size()) report("packing changed the number of bodies");
}

} // namespace

std::vector<std::string> seeds() {
    const std::string_view text = R"({"asset": {"version": "2.0"}, "nodes": [{"name": "Packed"}],
        "buffers": [{"byteLength": 3, "uri": "data:;base64,AAAA"}]})";
    return {pack_glb(as_file(text)).value().bytes};
}

} // namespace sinew::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    sinew::fuzz::try_gltf({reinterpret_cast<const char*>(data), size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    using namespace sinew::fuzz;
    std::minstd_rand random(seed);
    Json document = Json::parse(std::string_view(reinterpret_cast<const char*>(data), size), nullptr, false);
    std::vector<Place> places;
    if (random() % 8 != 0 && list_places(document, places, 0) && !places.empty()) {
        mutate(places, random);
        const std::string text = document.dump(-1, ' ', false, Json::error_handler_t::replace);
        if (text.size() <= most) return static_cast<std::size_t>(std::ranges::copy(text, data).out - data);
    }
    return LLVMFuzzerMutate(data, size, most);
}
