#include "functions.hpp"

#include <sinew/backend.hpp>

namespace sinew::python {
namespace {

void read_settings(Context& context, nb::handle object, WorldDesc& value) {
    read_fields(context, object, value.clock);
    read_fields(context, object, value.physics);
    read_fields(context, object, value.events);
}

nb::object settings(Context& context, const World& world) {
    nb::dict fields;
    write_fields(context, world.clock_settings(), fields);
    write_fields(context, world.physics_settings(), fields);
    write_fields(context, world.event_settings(), fields);
    return construct(import_name("sinew", "Settings"), fields);
}

void set_settings(Context& context, World& world, const nb::object& settings) {
    WorldDesc desc;
    read_settings(context, settings, desc);
    bindings::set_settings(world, desc);
}

template <class Create>
nb::object create_native(const Create& create) {
    std::unique_ptr<Native> native;
    {
        const nb::gil_scoped_release release;
        native = std::make_unique<Native>(take(create()));
    }
    return nb::cast(native.release(), nb::rv_policy::take_ownership);
}

nb::object pose_view(World& world) {
    auto pin = world.pin_poses();
    const std::span<const Pose> poses = world.poses();
    return array_view(poses.data(), nb::dtype<float>(), poses.size(), columns_of<Pose>, std::move(pin), false);
}

nb::object vertices_of(Context& context, const DebugLists& lists) {
    return nb::make_tuple(write(context, lists.lines), write(context, lists.triangles));
}

nb::object draw(Context& context, const nb::object& world, const DebugOptions& options) {
    Native& native = context.enter(world, false);
    DebugLists lists;
    take(native.is_scene() ? debug_draw_scene(native.scene(), options, lists)
                           : debug_draw(native.world(), options, lists));
    return vertices_of(context, lists);
}

nb::object draw_shape(Context& context, const Shape& shape, const DebugOptions& options) {
    DebugLists lists;
    take(debug_draw_shape(shape, options, lists));
    return vertices_of(context, lists);
}

nb::object draw_limits(Context& context, const World& world, JointId joint, const DebugOptions& options) {
    DebugLists lists;
    take(debug_draw_limits(take(world.joint_desc(joint)), options, lists));
    return vertices_of(context, lists);
}

} // namespace

void read(Context& context, nb::handle object, WorldDesc& value) {
    read_settings(context, object, value);
    read_fields(context, object, value);
}

void read(Context& context, nb::handle object, OwnedFilter& value) {
    read(context, object[0], value.layers);
    read(context, object[1], value.ignore);
    read(context, object[2], value.triggers);
    read(context, object[3], value.ticks_ago);
}

void read(Context& context, nb::handle object, Ray& value) {
    read(context, object[0], value.origin);
    read(context, object[1], value.direction);
    read(context, object[2], value.max_distance);
}

void define_worlds(nb::module_& module) {
    define(module, "create_world",
           [](const WorldDesc& desc) { return create_native([&] { return World::create(desc); }); });
    define(module, "create_scene", [](const SceneDesc& scene, const WorldDesc& desc) {
        return create_native([&] { return Scene::create(scene, desc); });
    });
    define(module, "settings", settings);
    define(module, "set_settings", set_settings);
    define(module, "fallback_reason", [](const World& world) {
        return world.fallback_reason().transform([](const Error& error) { return error.message; });
    });
    define(module, "hash", &bindings::Simulation::hash);
    define(module, "origin", [](const World& world) {
        const std::array origin = world.origin();
        return std::vector(origin.begin(), origin.end());
    });
    define(module, "world_hash", &World::hash);
    // With no claim, so that another thread may watch a long run.
    define(module, "statistics",
           [](const nb::object& world) { return native_of<Native>(world, class_of<World>()).world().statistics(); });
    define(module, "poses", pose_view);
    define(module, "previous_poses", [](const World& world) {
        return std::vector(world.previous_poses().begin(), world.previous_poses().end());
    });
    define(module, "debug_draw", draw);
    define(module, "debug_draw_shape", draw_shape);
    define(module, "debug_draw_limits", draw_limits);
    define(module, "backend_names", backend::names);

    define(module, "find_material", [](std::string_view name) { return material_library().find(name); });
    define(module, "add_material", [](const Material& material) { return material_library().add(material); });
    define(module, "materials", [] { return material_library().all(); });
    define(module, "terrain_material", terrain_material);
    define(module, "terrain_body",
           [](std::uint32_t rows, std::uint32_t columns, const std::vector<float>& heights, glm::vec2 size,
              float height_scale, glm::vec3 center,
              Weather weather) { return terrain_body({columns, rows, heights, size, height_scale, center, weather}); });

    define(module, "create_shape", [](const Geometry& geometry) {
        Shape shape;
        {
            const nb::gil_scoped_release release;
            shape = Shape(geometry);
            take(shape.check());
        }
        return nb::cast(std::move(shape));
    });
    define(module, "shape_volume", [](const Shape& shape) { return shape.volume(); });
}

} // namespace sinew::python
