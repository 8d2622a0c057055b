#include "calls.hpp"

using namespace sinew;
using namespace sinew::c;

int sinew_world_cast_cloth_ray(const sinew_world* world, sinew_ray ray, uint32_t layers, sinew_cloth_hit* out,
                               size_t size) {
    return with(__func__, world, [&](HostWorld& host) {
        const Out place(out, size);
        const auto hit = take(host.world().cast_cloth_ray(converted<Ray>(ray), converted<LayerMask>(layers)));
        if (hit) place.write(*hit);
        return hit.has_value();
    });
}

int sinew_cloth_get_interpolated(const sinew_world* world, sinew_cloth cloth, sinew_vec3* positions,
                                 sinew_vec3* normals, size_t count) {
    static_assert(sizeof(sinew_vec3) == sizeof(glm::vec3) && alignof(sinew_vec3) == alignof(glm::vec3));
    return with(__func__, world, [&](HostWorld& host) {
        require(static_cast<const void*>(positions), "`positions`");
        return host.world().interpolated_cloth_into(
            converted<ClothId>(cloth), {reinterpret_cast<glm::vec3*>(positions), count},
            {reinterpret_cast<glm::vec3*>(normals), normals != nullptr ? count : 0});
    });
}
