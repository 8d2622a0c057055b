#include "calls.hpp"

#include <sinew/terrain.hpp>

#include <mutex>

using namespace sinew;
using namespace sinew::c;

namespace {

std::mutex library_mutex;

MaterialLibrary& library() {
    static MaterialLibrary instance;
    return instance;
}

} // namespace

int sinew_material_find(const char* name, sinew_material* out) {
    return guard(__func__, [&] {
        const std::scoped_lock lock(library_mutex);
        Out(out).write(take(library().find(converted<std::string_view>(name))));
    });
}

int sinew_material_add(const sinew_material* material) {
    return guard(__func__, [&] {
        require(material, "the material");
        const std::scoped_lock lock(library_mutex);
        take(library().add(*converted<MaterialRef>(*material)));
    });
}

int sinew_material_list(sinew_material* out, size_t capacity) {
    return guard(__func__, [&] {
        const std::scoped_lock lock(library_mutex);
        return write_list(library().all(), out, capacity);
    });
}

int sinew_material_for_terrain(float wetness, float snow, float frost, sinew_material* out) {
    return guard(__func__, [&] { Out(out).write(take(terrain_material({wetness, snow, frost}))); });
}
