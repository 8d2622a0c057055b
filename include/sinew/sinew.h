#ifndef SINEW_SINEW_H
#define SINEW_SINEW_H

// Sinew's C11 interface; docs/c.md is its manual. These rules hold for every function, unless its comment differs.
//
// Units: metres, kilograms, seconds and radians. Y is up, and vectors are in world space.
//
// Results: a call that fails returns -1, NULL or the handle 0, has changed nothing, and sets sinew_get_error(). An
// `int` result that its comment does not explain is 0 on success.
//
// Errors: any call can fail with INVALID_HANDLE for an object or handle that is null, destroyed or of another world or
// kind; with INVALID_ARGUMENT for a null pointer or a value that is out of range or not finite; with INVALID_STATE
// while another thread changes the same object; and with LIMIT_REACHED for want of memory. Comments name the further
// ones.
//
// Lifetime: what you pass is read during the call only, and what is written to you is yours. An object lives until its
// destroy function, which takes NULL too. Objects may be destroyed in any order. Text is UTF-8.
//
// Growth: a struct that starts with `struct_size` is filled with its defaults by its _init function, which you give
// the struct's size. Other structs that may grow are passed with their size beside them. So a later library knows what
// you know.
//
// Lists: a function with `out` and `capacity` writes at most that many, and returns how many there are, which may be
// more. `out` may be NULL when `capacity` is 0.
//
// Threads: functions that take a const world may run on many threads at once. Separate worlds are independent.

// NOLINTBEGIN(modernize-*,performance-enum-size,readability-identifier-naming): this is C.
#include <stdalign.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// On Windows, the library's own build defines it to export.
#if defined(SINEW_API)
#elif defined(_WIN32)
#define SINEW_API __declspec(dllimport)
#elif defined(__GNUC__)
#define SINEW_API __attribute__((visibility("default")))
#else
#define SINEW_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

// ---- Basics

typedef struct sinew_world sinew_world;
typedef struct sinew_shape sinew_shape;
typedef struct sinew_snapshot sinew_snapshot;
typedef struct sinew_ring sinew_ring;
typedef struct sinew_profiles sinew_profiles;
typedef struct sinew_asset sinew_asset;
typedef struct sinew_baker sinew_baker;
typedef struct sinew_worker_pool sinew_worker_pool;
typedef struct sinew_recording sinew_recording;
typedef struct sinew_replay_page sinew_replay_page;

// Handles name the objects of one world. A double holds one exactly, and no later object takes a destroyed one's over.
// BEGIN generated from schema/ by ./dev generate: c_handles
typedef uint64_t sinew_body;
typedef uint64_t sinew_joint;
typedef uint64_t sinew_force;
typedef uint64_t sinew_character;
typedef uint64_t sinew_cosmetic_body;
typedef uint64_t sinew_cloth;
typedef uint64_t sinew_instance;
typedef uint64_t sinew_ik;
typedef uint64_t sinew_ragdoll;
typedef uint64_t sinew_vehicle;
// END generated

/// Stands in for a body at one end of a joint or spring. The handle 0 never does.
#define SINEW_THE_WORLD (UINT64_C(1) << 53)

typedef struct sinew_vec3 {
    float x, y, z;
} sinew_vec3;

/// Any that is finite and not zero is accepted, and normalised. No rotation is {0, 0, 0, 1}.
typedef struct sinew_quat {
    float x, y, z, w;
} sinew_quat;

typedef struct sinew_pose {
    sinew_vec3 position;
    sinew_quat rotation;
} sinew_pose;

enum {
    SINEW_OK,
    SINEW_ERROR_INVALID_ARGUMENT,
    SINEW_ERROR_INVALID_HANDLE,
    SINEW_ERROR_INVALID_STATE, ///< The call does not apply to this object, or not at this moment.
    SINEW_ERROR_NOT_FOUND,     ///< Nothing has that name.
    SINEW_ERROR_LIMIT_REACHED,
    SINEW_ERROR_BACKEND_FAILURE,
    SINEW_ERROR_BAD_FILE,
};

typedef struct sinew_error {
    int32_t code;          ///< SINEW_OK or a SINEW_ERROR_.
    const char* operation; ///< The function that failed, or "".
    const char* message;   ///< The cause, or "".
} sinew_error;

/// How this thread's last call ended. Never NULL, and valid until the thread's next call of another function.
SINEW_API const sinew_error* sinew_get_error(void);
/// The library's version, such as "0.1.0". Valid for good.
SINEW_API const char* sinew_version(void);

/// Hears of each call that fails, on its thread and before it returns. It must not call Sinew, and must return
/// normally.
typedef void (*sinew_error_sink)(const sinew_error* error, void* user);
/// For the whole process; NULL removes it. Calls that are failing on other threads may still reach the old one.
SINEW_API int sinew_set_error_sink(sinew_error_sink sink, void* user);

// Both are called on any thread, perhaps on several at once, until the process has ended. They must not call Sinew.
/// Returns NULL if there is no memory. `bytes` is above 0, and `alignment` a power of two.
typedef void* (*sinew_allocate_function)(size_t bytes, size_t alignment, void* user);
/// It is never given NULL.
typedef void (*sinew_free_function)(void* block, void* user);
/// Takes the solver's memory and the worlds' large arrays from your allocator; docs/memory.md says exactly what.
/// Call it once, before the first world or scene, and while no other thread uses Sinew: else INVALID_STATE.
SINEW_API int sinew_set_allocator(sinew_allocate_function allocate, sinew_free_function release, void* user);

// Both are called on any thread, perhaps on several at once. They must not call Sinew. The texts last for the call.
/// Gets each of Jolt's warnings, with no line break at its end.
typedef void (*sinew_jolt_trace)(const char* line, void* user);
/// Returns whether to stop at a breakpoint. Only a Jolt that was built with asserts calls it.
typedef bool (*sinew_jolt_assert)(const char* expression, const char* message, const char* file, uint32_t line,
                                  void* user);
/// For the whole process. NULL gives Jolt back its own hook. Call it while no other thread uses Sinew or Jolt.
SINEW_API int sinew_set_jolt_hooks(sinew_jolt_trace trace, sinew_jolt_assert assert_failed, void* user);

// ---- Worker pools: the threads that help worlds to step. Results do not depend on them.

typedef void (*sinew_task)(void* context);
/// Has task(context) run exactly once, later, on another thread, even if the world has been destroyed by then. It is
/// called from any thread and from tasks, and must return normally. The thread that calls Sinew works too and never
/// waits for a task to start, so a busy job system makes a step slower but cannot block it.
typedef void (*sinew_submit_function)(sinew_task task, void* context, void* user);

/// Sinew's own, for 1 to 256 threads, the caller's included. 0 gives the one for all cores that the process shares.
SINEW_API sinew_worker_pool* sinew_worker_pool_create(int32_t threads);
/// Your job system, of which 1 to 256 threads may work on one step, the caller's included. `user` must last until the
/// pool and the worlds that were given it have been destroyed.
SINEW_API sinew_worker_pool* sinew_worker_pool_create_custom(int32_t threads, sinew_submit_function submit, void* user);
/// Worlds that use it keep it alive. Run all the tasks that were submitted before you unload the library.
SINEW_API int sinew_worker_pool_destroy(sinew_worker_pool* pool);
SINEW_API int sinew_worker_pool_get_thread_count(const sinew_worker_pool* pool);

// ---- Worlds

// BEGIN generated from schema/ by ./dev generate: c_types settings statistics
typedef struct sinew_settings {
    uint32_t struct_size;
    int32_t max_steps;           ///< Ticks in one update; further whole ticks are dropped and counted.
    double fixed_dt;             ///< Seconds in a tick.
    double max_frame_time;       ///< A longer frame counts as this long.
    int32_t collision_steps;     ///< In a tick, 1 to 64; or 0 for one for each started 1/60 s.
    sinew_vec3 gravity;          ///< m/s^2.
    int32_t velocity_iterations; ///< 2 to 255. More make stacks and chains stiffer.
    int32_t position_iterations; ///< 0 to 255. They push overlapping bodies apart.
    float penetration_slop;      ///< m by which bodies may rest inside each other.
    float contact_margin;        ///< m within which bodies count as touching.
    float min_bounce_speed;      ///< m/s under which an impact does not bounce.
    float slip_speed;            ///< m/s of sliding from which dynamic friction replaces static; more in stacks.
    float max_linear_speed;      ///< m/s for dynamic bodies.
    float max_angular_speed;     ///< rad/s for dynamic bodies.
    float sleep_speed;           ///< m/s under which a body counts as resting.
    float sleep_delay;           ///< Seconds of rest before it sleeps.
    /// m. The corners of a box. A body whose origin moves outside it is stopped, with an SINEW_EVENT_OUT_OF_BOUNDS
    /// event.
    sinew_vec3 bounds_min;
    sinew_vec3 bounds_max; ///< m.
    bool allow_sleep;
    bool persist_events; ///< SINEW_EVENT_CONTACT_PERSIST for every body, not just those that ask.
    uint32_t max_events; ///< Kept for one update; further ones are dropped and counted.
    /// A kinematic target is for the end of the next update's frame, not of its last tick, so the speed is even at any
    /// frame rate.
    bool timed_targets;
    /// 1 to 25, for jolt: the most by which a load multiplies a ragdoll's iterations. More close its joints better.
    alignas(8) int32_t ragdoll_iteration_factor;
} sinew_settings;

typedef struct sinew_world_desc {
    uint32_t struct_size;
    int32_t threads; ///< For make_worker_pool; 0 is all cores. Results do not depend on it.
    const char* backend;
    const sinew_settings* settings; ///< NULL for the defaults.
    uint32_t body_capacity;
    uint32_t contact_capacity; ///< At one time. A pair of bodies takes one for each face on which they touch.
    bool fixed_capacity;       ///< It never grows, and going over is a LimitReached error. Both counts must be given.
    bool require_backend; ///< If the backend cannot start: fail, instead of falling back to "null" and reporting why.
    /// Keeps the game ids from 1 to this, at most 2^20, for objects that are created with one. Peers must agree on it.
    alignas(8) uint32_t max_game_id;
    const sinew_worker_pool* pool; ///< Used instead, if given; `threads` must then be 0.
} sinew_world_desc;

SINEW_API int sinew_settings_init(sinew_settings* settings, size_t size);
SINEW_API int sinew_world_desc_init(sinew_world_desc* desc, size_t size);

/// As of the end of the last tick, but for `bodies`, which is always current.
typedef struct sinew_statistics {
    uint64_t ticks;
    uint32_t bodies;
    uint32_t awake_bodies;
    uint32_t touching_pairs;   ///< Contacts and trigger overlaps, asleep or awake.
    double solve_seconds;      ///< Seconds. The backend's step.
    double total_seconds;      ///< Seconds.
    double callback_seconds;   ///< Seconds. The user's tick callback.
    double prepare_seconds;    ///< Seconds. Kinematic targets.
    double forces_seconds;     ///< Seconds.
    double characters_seconds; ///< Seconds.
    double read_back_seconds;  ///< Seconds.
    double events_seconds;     ///< Seconds. The listener included.
} sinew_statistics;
// END generated

/// `desc` may be NULL. NOT_FOUND for an unknown backend, and BACKEND_FAILURE if a required one does not start.
SINEW_API sinew_world* sinew_world_create(const sinew_world_desc* desc);
/// With all that is in it. INVALID_STATE from one of its own callbacks.
SINEW_API int sinew_world_destroy(sinew_world* world);
/// Lists those that a world may ask for. The names are valid for good.
SINEW_API int sinew_get_backend_names(const char** out, size_t capacity);
/// The backend that really runs. Valid for good.
SINEW_API const char* sinew_world_get_backend(const sinew_world* world);
/// Why the world fell back to "null", or "" if it did not. Valid as long as the world.
SINEW_API const char* sinew_world_get_fallback_reason(const sinew_world* world);
SINEW_API int sinew_world_get_settings(const sinew_world* world, sinew_settings* out, size_t size);
/// A change of anything but the clock and the events wakes every body.
SINEW_API int sinew_world_set_settings(sinew_world* world, const sinew_settings* settings);
/// Equal for worlds that got the same calls, in any language. It visits every body.
SINEW_API int sinew_world_get_hash(const sinew_world* world, uint64_t* out);
/// Writes three doubles: the sum of the offsets given to sinew_world_shift_origin.
SINEW_API int sinew_world_get_origin(const sinew_world* world, double* xyz);
/// On any thread at any time, also during a step.
SINEW_API int sinew_world_get_statistics(const sinew_world* world, sinew_statistics* out, size_t size);

// BEGIN generated from schema/ by ./dev generate: c_functions settings

// END generated

// ---- Time. From a callback, the four that advance it fail with INVALID_STATE.

/// Call it once a frame, with the frame's seconds. Returns the number of fixed steps that it ran, 0 included. After a
/// failed step, such as BACKEND_FAILURE, that step still counts and the world stays usable.
SINEW_API int sinew_update(sinew_world* world, double dt);
/// The same, for the wall-clock time since it was last called. The first call takes no step.
SINEW_API int sinew_update_real_time(sinew_world* world);
/// One step of dt > 0 seconds, with no accumulator, and one collision step for each started 1/60 s.
SINEW_API int sinew_step(sinew_world* world, double dt);
/// The same, with 1 to 64 collision steps.
SINEW_API int sinew_world_step(sinew_world* world, double dt, int collision_steps);

/// Seconds in a fixed step.
SINEW_API double sinew_fixed_timestep(const sinew_world* world);
/// Steps since the world was created.
SINEW_API int64_t sinew_get_simulation_steps(const sinew_world* world);
/// Steps that updates have dropped because of max_steps.
SINEW_API int64_t sinew_get_dropped_steps(const sinew_world* world);
/// Simulated seconds.
SINEW_API double sinew_get_time(const sinew_world* world);
/// Where drawing stands between the last two steps, from 0 to 1.
SINEW_API double sinew_get_interpolation_fraction(const sinew_world* world);

// BEGIN generated from schema/ by ./dev generate: c_types time
enum {
    SINEW_RUNNING,
    SINEW_PAUSED,  ///< update() runs no tick, and step() still does.
    SINEW_STOPPED, ///< update() runs no tick, and step() is an error.
};
// END generated

// BEGIN generated from schema/ by ./dev generate: c_functions time
/// Returns one of the three.
SINEW_API int sinew_world_get_run_state(const sinew_world* world);

/// All the seconds given to update that will never be simulated: those lost to max_frame_time, max_steps or a failed
/// tick, and those given while it was not running.
SINEW_API double sinew_get_dropped_time(const sinew_world* world);
// END generated

SINEW_API int sinew_world_set_run_state(sinew_world* world, int32_t state);

/// Runs at the start of each step, on the stepping thread. It may change the world, and must return normally.
typedef void (*sinew_tick_callback)(sinew_world* world, double dt, void* user);
/// NULL removes it. `user` must last as long as the callback is set.
SINEW_API int sinew_world_set_tick_callback(sinew_world* world, sinew_tick_callback callback, void* user);

// ---- Materials

// BEGIN generated from schema/ by ./dev generate: c_types materials
/// How the values of two touching materials become one. Where their modes differ the earlier one here wins, as in glTF.
/// Unset yields to any other, and two unset modes average.
enum {
    SINEW_COMBINE_AVERAGE,
    SINEW_COMBINE_MINIMUM,
    SINEW_COMBINE_MAXIMUM,
    SINEW_COMBINE_MULTIPLY,
    SINEW_COMBINE_GEOMETRIC_MEAN,
    SINEW_COMBINE_UNSET,
};

/// The defaults are those of the preset "Default".
typedef struct sinew_material {
    const char* name;
    float density;               ///< kg/m^3. At least 0.001.
    float restitution;           ///< 0 to 1.
    float static_friction;       ///< While the surfaces do not slide; 0 or more.
    float dynamic_friction;      ///< While they slide; 0 or more.
    float roughness;             ///< 0 to 1. For a game's sounds and particles; the solver does not use it.
    int32_t friction_combine;    ///< A SINEW_COMBINE_.
    int32_t restitution_combine; ///< A SINEW_COMBINE_.
    uint32_t reserved[5];        ///< Zeros, or as its functions set them.
} sinew_material;

/// The torque against rolling, over load x radius; 0 to 1000. The higher of two counts.
SINEW_API int sinew_material_set_rolling_friction(sinew_material* material, float rolling_friction);
SINEW_API int sinew_material_get_rolling_friction(const sinew_material* material, float* out);
/// Likewise, against turning on the spot.
SINEW_API int sinew_material_set_spinning_friction(sinew_material* material, float spinning_friction);
SINEW_API int sinew_material_get_spinning_friction(const sinew_material* material, float* out);
// END generated

/// A preset, such as "Steel", or one that was added. NOT_FOUND lists near names.
SINEW_API int sinew_material_find(const char* name, sinew_material* out);
/// To the library that the process shares. INVALID_ARGUMENT if the name is empty or taken.
SINEW_API int sinew_material_add(const sinew_material* material);
/// Lists the library, in the order added.
SINEW_API int sinew_material_list(sinew_material* out, size_t capacity);
/// The ground in a weather, each part of which is from 0 to 1.
SINEW_API int sinew_material_for_terrain(float wetness, float snow, float frost, sinew_material* out);

// ---- Layers. There are 32, and a mask has bit n for layer n.

enum {
    SINEW_LAYER_AUTOMATIC = -1, ///< For a body: TRIGGER for a trigger, and else the one named as its motion.
    SINEW_LAYER_DEFAULT,
    SINEW_LAYER_STATIC,
    SINEW_LAYER_DYNAMIC,
    SINEW_LAYER_KINEMATIC,
    SINEW_LAYER_CHARACTER,
    SINEW_LAYER_TRIGGER,
    SINEW_LAYER_DEBRIS,
    SINEW_LAYER_PROJECTILE,
    SINEW_LAYER_VEHICLE,
    SINEW_LAYER_RAGDOLL,
    SINEW_LAYER_TERRAIN,
    SINEW_LAYER_WATER,
    SINEW_LAYER_USER1,
    SINEW_LAYER_USER2,
    SINEW_LAYER_USER3,
    SINEW_LAYER_USER4,
};

// BEGIN generated from schema/ by ./dev generate: c_functions layers
/// A change wakes the bodies on both layers. docs/layers.md lists the pairs that start off.
SINEW_API int sinew_world_set_layers_collide(sinew_world* world, int32_t a, int32_t b, bool collide);
/// Returns 1 or 0.
SINEW_API int sinew_world_get_layers_collide(const sinew_world* world, int32_t a, int32_t b);
/// Keeps two bodies from touching whatever their layers, until it is undone or one is destroyed.
SINEW_API int sinew_world_set_pair_ignored(sinew_world* world, sinew_body a, sinew_body b, bool ignored);
/// Returns 1 or 0.
SINEW_API int sinew_world_is_pair_ignored(const sinew_world* world, sinew_body a, sinew_body b);
// END generated

// ---- Shapes. They are immutable, and for any world and thread. What uses one keeps its geometry alive, so you may
// destroy it straight away. They are centred on their origin, and round ones stand along Y.

/// As a height, removes the triangles around that sample.
#define SINEW_HOLE 3.40282347e+38F

typedef struct sinew_mesh_desc {
    uint32_t struct_size;
    uint32_t vertex_count;
    uint32_t triangle_count;
    uint32_t material_count;
    const sinew_vec3* vertices;
    const uint32_t* indices; ///< Three for each triangle, counter-clockwise from the side that collides.
    const sinew_material* materials;
    const uint32_t* triangle_materials; ///< An index into `materials` for each triangle, or NULL.
} sinew_mesh_desc;

/// Sample (column, row) is at x = column * spacing_x, z = row * spacing_z.
typedef struct sinew_height_field_desc {
    uint32_t struct_size;
    uint32_t columns;
    uint32_t rows;
    uint32_t material_count;
    float spacing_x;
    float spacing_z;
    const float* heights; ///< Row by row.
    const sinew_material* materials;
    const uint32_t* cell_materials; ///< An index for each of the (columns - 1) x (rows - 1) cells, or NULL.
} sinew_height_field_desc;

/// glTF's collision filter, with systems by name. Two colliders collide when each accepts the other.
typedef struct sinew_collision_filter {
    const char* const* systems;          ///< What this collider belongs to.
    const char* const* collide_with;     ///< With has_collide_with, it accepts only those that belong to one of these.
    const char* const* not_collide_with; ///< It refuses colliders that belong to one of these.
    uint32_t system_count;
    uint32_t collide_with_count;
    uint32_t not_collide_with_count;
    bool has_collide_with;
} sinew_collision_filter;

/// The shape is scaled, then rotated, then moved.
typedef struct sinew_compound_child {
    uint32_t struct_size;
    sinew_vec3 position;
    sinew_quat rotation;
    sinew_vec3 scale;
    const sinew_shape* shape;
    const sinew_material* material;       ///< NULL for the body's.
    const sinew_collision_filter* filter; ///< For the parts of `shape` that have none of their own, or NULL.
} sinew_compound_child;

SINEW_API int sinew_mesh_desc_init(sinew_mesh_desc* desc, size_t size);
SINEW_API int sinew_height_field_desc_init(sinew_height_field_desc* desc, size_t size);
SINEW_API int sinew_compound_child_init(sinew_compound_child* child, size_t size);

/// From whole edge lengths.
SINEW_API sinew_shape* sinew_shape_create_box(sinew_vec3 size);
SINEW_API sinew_shape* sinew_shape_create_sphere(float radius);
/// `height` is between the centres of the two end spheres. Radii that differ taper it.
SINEW_API sinew_shape* sinew_shape_create_capsule(float radius, float height, float top_radius);
/// A top radius of 0 makes a cone.
SINEW_API sinew_shape* sinew_shape_create_cylinder(float radius, float height, float top_radius);
/// The smallest convex solid around the points, which must not all lie in one plane.
SINEW_API sinew_shape* sinew_shape_create_convex_hull(const sinew_vec3* points, size_t count);
SINEW_API sinew_shape* sinew_shape_create_mesh(const sinew_mesh_desc* desc);
/// Unbounded, `offset` along its normal from the origin, and solid behind.
SINEW_API sinew_shape* sinew_shape_create_plane(sinew_vec3 normal, float offset);
/// A plane that has a size or two sides. The sizes, which may be infinite, are along X and Z as turned to the normal.
SINEW_API sinew_shape* sinew_shape_create_sheet(sinew_vec3 normal, float offset, float size_x, float size_z,
                                                bool two_sided);
SINEW_API sinew_shape* sinew_shape_create_height_field(const sinew_height_field_desc* desc);
SINEW_API sinew_shape* sinew_shape_create_compound(const sinew_compound_child* children, size_t count);
/// A new shape that shares the geometry. A negative factor mirrors it.
SINEW_API sinew_shape* sinew_shape_create_scaled(const sinew_shape* shape, sinew_vec3 scale);
SINEW_API int sinew_shape_destroy(sinew_shape* shape);
/// In m^3. Open meshes, planes and height fields have none.
SINEW_API double sinew_shape_get_volume(const sinew_shape* shape);
/// Builds what collision detection needs, which is otherwise left to the first call that is given the shape. This and
/// the next two are safe on any thread.
SINEW_API int sinew_shape_cook(const sinew_shape* shape);
/// Cooks it. Returns the number of bytes in its file, and writes them only if they all fit.
SINEW_API int64_t sinew_shape_to_bytes(const sinew_shape* shape, void* out, size_t capacity);
/// A cooked shape. The bytes may be anything: unusable ones are BAD_FILE.
SINEW_API sinew_shape* sinew_shape_from_bytes(const void* bytes, size_t count);

enum {
    SINEW_SHAPE_BOX,
    SINEW_SHAPE_SPHERE,
    SINEW_SHAPE_CAPSULE,
    SINEW_SHAPE_CYLINDER,
    SINEW_SHAPE_CONVEX_HULL,
    SINEW_SHAPE_MESH,
    SINEW_SHAPE_PLANE, ///< Or a sheet.
    SINEW_SHAPE_HEIGHT_FIELD,
    SINEW_SHAPE_COMPOUND, ///< A scaled shape is one too, with a single child.
};

/// What a shape was created from. The fields that its type does not have are 0.
typedef struct sinew_geometry {
    int32_t type;    ///< A SINEW_SHAPE_.
    sinew_vec3 size; ///< Of a box, or along X and Z of a plane.
    float radius;
    float height;
    float top_radius;
    sinew_vec3 normal;
    float offset;
    uint32_t child_count;
    bool two_sided;
} sinew_geometry;

SINEW_API int sinew_shape_get_geometry(const sinew_shape* shape, sinew_geometry* out, size_t size);
// Each of these is INVALID_STATE for another type of shape. What `out` points to is lent until this thread's next call
// of the same function.
/// Lists the points that a convex hull was given.
SINEW_API int sinew_shape_get_points(const sinew_shape* shape, sinew_vec3* out, size_t capacity);
SINEW_API int sinew_shape_get_mesh(const sinew_shape* shape, sinew_mesh_desc* out, size_t size);
SINEW_API int sinew_shape_get_height_field(const sinew_shape* shape, sinew_height_field_desc* out, size_t size);
/// Writes all of a compound's child but its `shape`. That is returned instead: a shape of your own, to destroy.
SINEW_API sinew_shape* sinew_shape_copy_child(const sinew_shape* shape, uint32_t index, sinew_compound_child* out,
                                              size_t size);

// ---- Bodies

/// Bits for the world axes along or about which a dynamic body cannot move.
enum {
    SINEW_LOCK_MOVE_X = 1,
    SINEW_LOCK_MOVE_Y = 2,
    SINEW_LOCK_MOVE_Z = 4,
    SINEW_LOCK_TURN_X = 8,
    SINEW_LOCK_TURN_Y = 16,
    SINEW_LOCK_TURN_Z = 32,
};

// BEGIN generated from schema/ by ./dev generate: c_types bodies
enum {
    SINEW_MOTION_STATIC,    ///< Moves only when teleported.
    SINEW_MOTION_KINEMATIC, ///< Follows its velocity or its targets, and nothing can stop it.
    SINEW_MOTION_DYNAMIC,   ///< Moved by forces and contacts.
};

typedef struct sinew_inertia {
    sinew_vec3 moments;     ///< kg m^2 about the principal axes through the centre of mass; each may be infinity.
    sinew_quat orientation; ///< From the principal axes to the body's.
} sinew_inertia;

typedef struct sinew_body_desc {
    uint32_t struct_size;
    int32_t motion;           ///< A SINEW_MOTION_.
    const sinew_shape* shape; ///< NULL for none.
    sinew_material material;  ///< For the parts of the shape that have none of their own.
    uint64_t user_data;
    sinew_vec3 position; ///< m. Of the body's origin, which need not be its centre of mass.
    sinew_quat rotation;
    sinew_vec3 linear_velocity;  ///< m/s of the centre of mass.
    sinew_vec3 angular_velocity; ///< rad/s about world axes.
    /// kg. By default density x volume, or 1 with no shape. Infinity makes a body that only turns when pushed. It
    /// counts only with has_mass.
    float mass;
    /// m. In the body's frame. By default from the shape. It counts only with has_center_of_mass.
    sinew_vec3 center_of_mass;
    sinew_inertia inertia; ///< By default from the shape, scaled to the mass. It counts only with has_inertia.
    float linear_damping;  ///< 1/s. With dv/dt = -damping * v.
    float angular_damping; ///< 1/s.
    float gravity_factor;
    uint32_t locks; ///< SINEW_LOCK_ bits.
    /// By default Trigger for a trigger, and else the one named as its motion. Give SINEW_LAYER_AUTOMATIC for that.
    int32_t layer;
    bool has_mass;
    bool has_center_of_mass;
    bool has_inertia;
    bool continuous; ///< Sweeps the body along its path, so that it cannot pass through thin things.
    bool gyroscopic; ///< Keeps angular momentum, so that an uneven body wobbles as a real one does.
    bool can_sleep;
    bool asleep;
    bool trigger;        ///< Reports what enters and leaves, and pushes nothing.
    bool persist_events; ///< Asks for an event on every tick of each of its contacts.
    /// A disabled body keeps its pose and velocity, but stands still, and nothing meets or finds it.
    alignas(8) bool enabled;
    bool query_only;  ///< Queries find it, and nothing else does: it has no contacts, and enters no trigger.
    uint32_t game_id; ///< From 1 to the world's max_game_id, or 0 for none. It never changes.
    /// m/s of approach above which a hit raises an impact event, even on a body that it touches already. It counts only
    /// with has_impact_threshold.
    float impact_threshold;
    bool has_impact_threshold;
    /// m/s in the body's frame, at which its surface carries things along, as a conveyor's does.
    sinew_vec3 surface_velocity;
    /// rad/s in the body's frame, at which its surface turns about its origin, as a turntable's does.
    sinew_vec3 surface_angular_velocity;
    /// Unless zero, where its one solid side faces, in its own frame. From elsewhere things pass through.
    sinew_vec3 one_way;
    bool modify_contacts; ///< Asks for the world's contact callback on each of its contacts.
} sinew_body_desc;

/// What changes as a body moves.
typedef struct sinew_body_state {
    sinew_pose pose;
    sinew_vec3 linear_velocity;  ///< m/s of the centre of mass.
    sinew_vec3 angular_velocity; ///< rad/s about world axes.
    sinew_vec3 force;            ///< N added for the coming tick.
    sinew_vec3 torque;           ///< N m added for the coming tick.
    bool asleep;                 ///< Always false for a static body.
} sinew_body_state;

typedef struct sinew_mass_properties {
    float mass;                ///< kg.
    sinew_vec3 center_of_mass; ///< m. In the body's frame.
    sinew_inertia inertia;
} sinew_mass_properties;

SINEW_API int sinew_body_desc_init(sinew_body_desc* desc, size_t size);
// END generated

// Those below are INVALID_STATE for a body whose motion rules them out, and if they would move a character's body.
// To a setter, NULL means no shape, the default material, or a value that is worked out again.

// BEGIN generated from schema/ by ./dev generate: c_functions bodies
/// LIMIT_REACHED if the world is full.
SINEW_API sinew_body sinew_body_create(sinew_world* world, const sinew_body_desc* desc);
/// With its joints, springs and binding. It wakes what the body touched or held.
SINEW_API int sinew_body_destroy(sinew_world* world, sinew_body body);
/// Returns 1 or 0.
SINEW_API int sinew_body_exists(const sinew_world* world, sinew_body body);
/// In order of index.
SINEW_API int sinew_world_get_bodies(const sinew_world* world, sinew_body* out, size_t capacity);

/// What would create the body as it is now. Its shape is lent until this thread's next _get_desc; do not destroy it.
SINEW_API int sinew_body_get_desc(const sinew_world* world, sinew_body body, sinew_body_desc* out, size_t size);
SINEW_API int sinew_body_get_state(const sinew_world* world, sinew_body body, sinew_body_state* out, size_t size);
/// What the solver uses while the body is dynamic, whether given or worked out.
SINEW_API int sinew_body_get_mass_properties(const sinew_world* world, sinew_body body, sinew_mass_properties* out);
/// Returns the layer that it is on, which is never SINEW_LAYER_AUTOMATIC.
SINEW_API int sinew_body_get_layer(const sinew_world* world, sinew_body body);
SINEW_API int sinew_body_get_user_data(const sinew_world* world, sinew_body body, uint64_t* out);

SINEW_API int sinew_body_get_pose(const sinew_world* world, sinew_body body, sinew_pose* out);
/// For drawing: between the last two ticks, by interpolation_fraction().
SINEW_API int sinew_body_get_interpolated_pose(const sinew_world* world, sinew_body body, sinew_pose* out);

/// Teleports: keeps the velocity, wakes the body and what touched it, and is not interpolated.
SINEW_API int sinew_body_set_pose(sinew_world* world, sinew_body body, sinew_pose pose);
/// Gives a kinematic body the velocity that takes it there over the next update's ticks, or over this tick when called
/// from the tick callback. It then stops, unless it gets another target.
SINEW_API int sinew_body_move_kinematic(sinew_world* world, sinew_body body, sinew_pose target);
/// These two cancel a kinematic target. Locked axes are left out; a speed over the world's limit is an error.
SINEW_API int sinew_body_set_linear_velocity(sinew_world* world, sinew_body body, sinew_vec3 velocity);
SINEW_API int sinew_body_set_angular_velocity(sinew_world* world, sinew_body body, sinew_vec3 velocity);
SINEW_API int sinew_body_wake(sinew_world* world, sinew_body body);
/// Also clears its velocity and forces.
SINEW_API int sinew_body_put_to_sleep(sinew_world* world, sinew_body body);

// Each of these is for dynamic bodies, and wakes the body. Forces and torques last for the next tick.
SINEW_API int sinew_body_add_force(sinew_world* world, sinew_body body, sinew_vec3 newtons);
SINEW_API int sinew_body_add_force_at(sinew_world* world, sinew_body body, sinew_vec3 newtons, sinew_vec3 point);
SINEW_API int sinew_body_add_torque(sinew_world* world, sinew_body body, sinew_vec3 newton_metres);
SINEW_API int sinew_body_add_impulse(sinew_world* world, sinew_body body, sinew_vec3 newton_seconds);
SINEW_API int sinew_body_add_impulse_at(sinew_world* world, sinew_body body, sinew_vec3 newton_seconds,
                                        sinew_vec3 point);
SINEW_API int sinew_body_add_angular_impulse(sinew_world* world, sinew_body body, sinew_vec3 newton_metre_seconds);

// Each of these sets one field of sinew_body_desc and, but for user data, wakes the body and what touches it. The
// origin stays where it is, and whatever was not given, such as the mass, is worked out again.
SINEW_API int sinew_body_set_shape(sinew_world* world, sinew_body body, const sinew_shape* shape);
SINEW_API int sinew_body_set_motion(sinew_world* world, sinew_body body, int32_t motion);
SINEW_API int sinew_body_set_material(sinew_world* world, sinew_body body, const sinew_material* material);
SINEW_API int sinew_body_set_mass(sinew_world* world, sinew_body body, const float* mass);
SINEW_API int sinew_body_set_center_of_mass(sinew_world* world, sinew_body body, const sinew_vec3* center);
SINEW_API int sinew_body_set_inertia(sinew_world* world, sinew_body body, const sinew_inertia* inertia);
SINEW_API int sinew_body_set_linear_damping(sinew_world* world, sinew_body body, float damping);
SINEW_API int sinew_body_set_angular_damping(sinew_world* world, sinew_body body, float damping);
SINEW_API int sinew_body_set_gravity_factor(sinew_world* world, sinew_body body, float factor);
SINEW_API int sinew_body_set_locks(sinew_world* world, sinew_body body, uint32_t locks);
SINEW_API int sinew_body_set_continuous(sinew_world* world, sinew_body body, bool continuous);
SINEW_API int sinew_body_set_gyroscopic(sinew_world* world, sinew_body body, bool gyroscopic);
SINEW_API int sinew_body_set_can_sleep(sinew_world* world, sinew_body body, bool can_sleep);
SINEW_API int sinew_body_set_trigger(sinew_world* world, sinew_body body, bool trigger);
SINEW_API int sinew_body_set_persist_events(sinew_world* world, sinew_body body, bool persist);
SINEW_API int sinew_body_set_layer(sinew_world* world, sinew_body body, int32_t layer);
SINEW_API int sinew_body_set_user_data(sinew_world* world, sinew_body body, uint64_t user_data);
SINEW_API int sinew_body_set_enabled(sinew_world* world, sinew_body body, bool enabled);
SINEW_API int sinew_body_set_query_only(sinew_world* world, sinew_body body, bool query_only);
SINEW_API int sinew_body_set_impact_threshold(sinew_world* world, sinew_body body, const float* speed);
SINEW_API int sinew_body_set_surface_velocity(sinew_world* world, sinew_body body, sinew_vec3 velocity);
SINEW_API int sinew_body_set_surface_angular_velocity(sinew_world* world, sinew_body body, sinew_vec3 velocity);
SINEW_API int sinew_body_set_one_way(sinew_world* world, sinew_body body, sinew_vec3 direction);
SINEW_API int sinew_body_set_modify_contacts(sinew_world* world, sinew_body body, bool modify);
// END generated

/// Ground that is `size_x` by `size_z` metres, in a weather, each part of which is from 0 to 1.
typedef struct sinew_terrain_desc {
    uint32_t struct_size;
    uint32_t columns;     ///< Samples along X.
    uint32_t rows;        ///< Samples along Z.
    float height_scale;   ///< m for each unit of `heights`.
    const float* heights; ///< Row by row; SINEW_HOLE makes a hole.
    float size_x;
    float size_z;
    sinew_vec3 center; ///< Where the middle of the grid is, at height 0.
    float wetness;
    float snow;
    float frost;
} sinew_terrain_desc;

SINEW_API int sinew_terrain_desc_init(sinew_terrain_desc* desc, size_t size);
/// A static body on SINEW_LAYER_TERRAIN. Its shape, a compound of one height field, is lent until this thread's next
/// call of this function.
SINEW_API int sinew_body_desc_for_terrain(const sinew_terrain_desc* terrain, sinew_body_desc* out, size_t size);

// ---- Many poses at once. None of these allocates.

/// Its place in the next two lists, from 0. Places are reused, so this alone does not identify it.
SINEW_API int sinew_body_get_index(const sinew_world* world, sinew_body body);
/// Lists the poses of all bodies by index. Those at the places of destroyed bodies mean nothing.
SINEW_API int sinew_world_get_poses(const sinew_world* world, sinew_pose* out, size_t capacity);
/// The same, one tick ago.
SINEW_API int sinew_world_get_previous_poses(const sinew_world* world, sinew_pose* out, size_t capacity);
/// Writes one for each of those bodies.
SINEW_API int sinew_bodies_get_poses(const sinew_world* world, const sinew_body* bodies, size_t count, sinew_pose* out);
/// The same for drawing: between the last two ticks, and with any smoothing.
SINEW_API int sinew_bodies_get_interpolated_poses(const sinew_world* world, const sinew_body* bodies, size_t count,
                                                  sinew_pose* out);

// ---- The host's transforms

/// Puts a pose into one of your transforms. It runs on the syncing thread.
typedef void (*sinew_transform_writer)(void* transform, const sinew_pose* pose, void* user);
/// For all bindings of the world. With NULL, the default, every transform is a sinew_pose.
SINEW_API int sinew_set_transform_writer(sinew_world* world, sinew_transform_writer writer, void* user);
/// `transform` must last until the body is bound to another or to NULL, or ceases to exist. Snapshots hold no bindings:
/// a body that a restore brings back has none.
SINEW_API int sinew_bind_transform(sinew_world* world, sinew_body body, void* transform);
/// Writes the body's interpolated pose to its transform. INVALID_STATE if it has none.
SINEW_API int sinew_sync_transform(sinew_world* world, sinew_body body);
/// The same for every bound body. Returns how many.
SINEW_API int sinew_sync_transforms(sinew_world* world);

// ---- Events. The lists describe the last update or step. The next one replaces them, even if it takes no step.

// BEGIN generated from schema/ by ./dev generate: c_types events
enum {
    SINEW_EVENT_CONTACT_BEGIN,
    SINEW_EVENT_CONTACT_PERSIST,
    SINEW_EVENT_CONTACT_END,
    SINEW_EVENT_TRIGGER_ENTER,
    SINEW_EVENT_TRIGGER_EXIT,
    SINEW_EVENT_SLEEP,
    SINEW_EVENT_WAKE,
    SINEW_EVENT_JOINT_BROKEN,
    /// The body moved outside the bounds in PhysicsSettings, and was put to sleep at `contact.point`.
    SINEW_EVENT_OUT_OF_BOUNDS,
    SINEW_EVENT_NOT_FINITE, ///< Its motion overflowed. It was put to sleep where it began the tick, at `contact.point`.
    SINEW_EVENT_IMPACT,     ///< Two bodies hit each other faster than the impact_threshold of one of them.
    SINEW_EVENT_CLOTH_CONTACT_BEGIN, ///< The cloth has begun to touch body `a`, at `contact.point`.
    SINEW_EVENT_CLOTH_CONTACT_END,   ///< It no longer touches body `a`.
    SINEW_EVENT_CLOTH_SLEEP,
    SINEW_EVENT_CLOTH_WAKE,
    /// The cloth left the bounds, or its motion overflowed. It was put to sleep around `contact.point`.
    SINEW_EVENT_CLOTH_STOPPED,
};

enum {
    SINEW_END_NOT_ENDED, ///< The event is neither SINEW_EVENT_CONTACT_END nor SINEW_EVENT_TRIGGER_EXIT.
    SINEW_END_SEPARATED, ///< The bodies moved, or were moved or reshaped, apart.
    SINEW_END_DESTROYED, ///< One of the bodies was destroyed; its handle is the old one.
    /// A change of layer, motion type, trigger flag or pair exception, or the contact callback, rules the pair out.
    SINEW_END_FILTERED,
    SINEW_END_DISABLED, ///< One of the bodies was disabled.
};

typedef struct sinew_event {
    int32_t type;   ///< A SINEW_EVENT_.
    int32_t reason; ///< A SINEW_END_.
    uint64_t tick;  ///< The world's tick count once the tick had run, or when the call was made.
    sinew_body a;   ///< The trigger, or the body that slept, woke or was stopped.
    sinew_body b;   ///< Null for the events of one body.
    uint64_t user_data_a;
    uint64_t user_data_b;
    sinew_material material_a; ///< At the contact. An end repeats the materials of its begin.
    sinew_material material_b;
    sinew_vec3 point;             ///< m.
    sinew_vec3 normal;            ///< Unit length, from a towards b.
    float depth;                  ///< m. Negative while there is still a gap.
    sinew_vec3 relative_velocity; ///< m/s of b's surface, seen from a's.
    float impulse;                ///< N s that would stop the approach, and bounce, were the pair alone.
    float force;                  ///< N that it broke under.
    float torque;                 ///< N m.
    sinew_joint joint;
    uint32_t child_a; ///< Which of the children of a's compound. It counts only with has_child_a.
    bool has_child_a;
    uint32_t child_b; ///< It counts only with has_child_b.
    bool has_child_b;
    uint32_t triangle_a; ///< Which of the triangles of a's mesh or height field. It counts only with has_triangle_a.
    bool has_triangle_a;
    uint32_t triangle_b; ///< It counts only with has_triangle_b.
    bool has_triangle_b;
    sinew_cloth cloth; ///< For the events of a cloth, in which `user_data_b` is the cloth's.
} sinew_event;

/// One place where two bodies touch as they stand now.
typedef struct sinew_contact_point {
    sinew_vec3 point;  ///< m. Half-way between the two surfaces.
    sinew_vec3 normal; ///< Unit length, from a towards b.
    float depth;       ///< m. Negative while there is still a gap.
} sinew_contact_point;

/// What the solver is to do with one contact. The contact callback may change it.
typedef struct sinew_contact_response {
    bool enabled;                ///< If not, the bodies pass through each other here.
    float static_friction;       ///< 0 or more.
    float dynamic_friction;      ///< 0 or more.
    float restitution;           ///< 0 to 1.
    sinew_vec3 surface_velocity; ///< m/s of b's surface less that of a's, at the contact's point and in world axes.
    sinew_vec3 surface_angular_velocity; ///< rad/s likewise, about that point.
    float inverse_mass_scale_a; ///< 0 to 1e6. At 0 the contact cannot move a, and at 2 it finds a half as heavy.
    float inverse_mass_scale_b;
} sinew_contact_response;
// END generated

/// Lists the contact and trigger events, in order. `size` is that of one sinew_event.
SINEW_API int sinew_get_collisions(const sinew_world* world, sinew_event* out, size_t capacity, size_t size);
/// Those of one body, which may have been destroyed since. In contacts, it is `a`.
SINEW_API int sinew_get_body_collisions(const sinew_world* world, sinew_body body, sinew_event* out, size_t capacity,
                                        size_t size);
/// Those of a character's body.
SINEW_API int sinew_get_character_contacts(const sinew_world* world, sinew_character character, sinew_event* out,
                                           size_t capacity, size_t size);
/// Lists the events of every type.
SINEW_API int sinew_get_events(const sinew_world* world, sinew_event* out, size_t capacity, size_t size);
/// Those of every type that concern one body. In contacts, it is `a`.
SINEW_API int sinew_get_body_events(const sinew_world* world, sinew_body body, sinew_event* out, size_t capacity,
                                    size_t size);
/// How many events these lists lack because of max_events.
SINEW_API int64_t sinew_get_dropped_collision_count(const sinew_world* world);

/// Runs after each step for each event, whatever max_events is, as the tick callback does. `event` lasts for the call.
typedef void (*sinew_event_listener)(sinew_world* world, const sinew_event* event, void* user);
/// NULL removes it.
SINEW_API int sinew_world_set_event_listener(sinew_world* world, sinew_event_listener listener, void* user);

/// Is asked about each contact of a body with modify_contacts, and may change `response`. It runs within the step, on
/// several threads at once and in no fixed order, so it must not use the world, and must return normally. Its answer
/// may depend only on its arguments and on data that does not change during the step. Both pointers last for the call.
typedef void (*sinew_contact_callback)(const sinew_event* contact, sinew_contact_response* response, void* user);
/// NULL removes it. `user` must last as long as the callback is set.
SINEW_API int sinew_world_set_contact_callback(sinew_world* world, sinew_contact_callback callback, void* user);

// BEGIN generated from schema/ by ./dev generate: c_functions events
/// Returns 1 if a contact or trigger overlap of the two has begun and not ended, and else 0.
SINEW_API int sinew_body_is_touching(const sinew_world* world, sinew_body a, sinew_body b);
/// Lists what it touches or is inside of, or for a trigger what is inside it.
SINEW_API int sinew_body_get_touching(const sinew_world* world, sinew_body body, sinew_body* out, size_t capacity);
/// Lists where two touching bodies meet now.
SINEW_API int sinew_body_get_contact_points(const sinew_world* world, sinew_body a, sinew_body b,
                                            sinew_contact_point* out, size_t capacity);
/// The N s that `other` gave the body by touch in the last tick, friction included, or zero if they do not touch.
/// Sleepers keep that of the tick in which they fell asleep.
SINEW_API int sinew_body_get_contact_impulse(const sinew_world* world, sinew_body body, sinew_body other,
                                             sinew_vec3* out);
// END generated

// ---- Queries. A filter may be NULL, for all layers and no triggers.

// BEGIN generated from schema/ by ./dev generate: c_types queries
/// The path of a ray or of a cast shape's origin.
typedef struct sinew_ray {
    sinew_vec3 origin;    ///< m.
    sinew_vec3 direction; ///< Of any length but zero.
    float max_distance;   ///< m. Nothing reaches past 1,000 km.
} sinew_ray;

typedef struct sinew_query_filter {
    uint32_t struct_size;
    uint32_t layers;          ///< A mask of layers.
    const sinew_body* ignore; ///< Destroyed bodies may be listed.
    uint32_t ignore_count;
    bool triggers; ///< Whether triggers are found too.
    /// Bodies that have `history_ticks` are found as they were then, and all others as they are now. A fraction is
    /// between two ticks, as they were drawn.
    alignas(8) float ticks_ago;
} sinew_query_filter;

typedef struct sinew_hit {
    sinew_body body;
    uint64_t user_data;
    sinew_material material;
    float distance;            ///< m along the path; 0 if it starts inside.
    sinew_vec3 position;       ///< m. On the body.
    sinew_vec3 normal;         ///< Unit length, out of the body.
    alignas(8) uint32_t child; ///< Which of the children of the body's compound. It counts only with has_child.
    bool has_child;
    uint32_t triangle; ///< Which of the triangles of that mesh or height field. It counts only with has_triangle.
    bool has_triangle;
} sinew_hit;

SINEW_API int sinew_query_filter_init(sinew_query_filter* filter, size_t size);
// END generated

/// Writes the closest hit. Returns 1, or 0 for a miss.
SINEW_API int sinew_cast_ray(const sinew_world* world, sinew_ray ray, const sinew_query_filter* filter, sinew_hit* out,
                             size_t size);
/// Returns 1 if anything is in the way, and else 0.
SINEW_API int sinew_cast_ray_any(const sinew_world* world, sinew_ray ray, const sinew_query_filter* filter);
/// Lists the first hit on each body, nearest first.
SINEW_API int sinew_cast_ray_all(const sinew_world* world, sinew_ray ray, const sinew_query_filter* filter,
                                 sinew_hit* out, size_t capacity, size_t size);
/// Writes one hit or miss for each ray, on the world's threads. Returns how many hit.
SINEW_API int sinew_cast_rays(const sinew_world* world, const sinew_ray* rays, size_t count,
                              const sinew_query_filter* filter, sinew_hit* out, size_t size);
/// As sinew_cast_ray, for a convex shape or a compound of them whose origin takes that path.
SINEW_API int sinew_cast_shape(const sinew_world* world, const sinew_shape* shape, sinew_quat rotation, sinew_ray path,
                               const sinew_query_filter* filter, sinew_hit* out, size_t size);
/// Lists the bodies around the point.
SINEW_API int sinew_overlap_point(const sinew_world* world, sinew_vec3 point, const sinew_query_filter* filter,
                                  sinew_body* out, size_t capacity);
/// Lists the bodies that overlap a convex shape or a compound of them.
SINEW_API int sinew_overlap_shape(const sinew_world* world, const sinew_shape* shape, sinew_pose pose,
                                  const sinew_query_filter* filter, sinew_body* out, size_t capacity);
// The same for a sphere or a box, with no shape to create. `edges` are whole lengths.
SINEW_API int sinew_cast_sphere(const sinew_world* world, float radius, sinew_ray path,
                                const sinew_query_filter* filter, sinew_hit* out, size_t size);
SINEW_API int sinew_cast_box(const sinew_world* world, sinew_vec3 edges, sinew_quat rotation, sinew_ray path,
                             const sinew_query_filter* filter, sinew_hit* out, size_t size);
SINEW_API int sinew_overlap_sphere(const sinew_world* world, float radius, sinew_vec3 center,
                                   const sinew_query_filter* filter, sinew_body* out, size_t capacity);
SINEW_API int sinew_overlap_box(const sinew_world* world, sinew_vec3 edges, sinew_pose pose,
                                const sinew_query_filter* filter, sinew_body* out, size_t capacity);
/// Writes where a query with that `ticks_ago` finds the body. Returns 1, or 0 if its history does not have it there.
SINEW_API int sinew_body_get_past_pose(const sinew_world* world, sinew_body body, float ticks_ago, sinew_pose* out);

// BEGIN generated from schema/ by ./dev generate: c_functions queries
/// Keeps the body's poses and shapes for that many ticks, up to 1,024, for queries with `ticks_ago`. 0, as at first,
/// keeps none.
SINEW_API int sinew_body_set_history_ticks(sinew_world* world, sinew_body body, uint32_t ticks);
SINEW_API int sinew_body_get_history_ticks(const sinew_world* world, sinew_body body);
/// In m/s, of a point that is fixed to the body, and is now at that place in the world.
SINEW_API int sinew_body_get_point_velocity(const sinew_world* world, sinew_body body, sinew_vec3 point,
                                            sinew_vec3* out);
// END generated

// ---- Joints. One has a frame on each body, and controls where b's is in a's; see docs/joints.md. On an axis that
// turns, lengths are radians and forces are torques. Creating, changing or destroying one wakes its bodies.

// BEGIN generated from schema/ by ./dev generate: c_types joints
enum {
    SINEW_JOINT_FIXED,
    SINEW_JOINT_POINT,      ///< Turns freely about the anchor.
    SINEW_JOINT_HINGE,      ///< Turns about X.
    SINEW_JOINT_SLIDER,     ///< Moves along X.
    SINEW_JOINT_CONE_TWIST, ///< A point joint that twists about X, and whose X swings.
    /// Controls the distance between two anchors. With no controls, it keeps the one it starts with.
    SINEW_JOINT_DISTANCE,
    SINEW_JOINT_SIX_DOF, ///< Free but for its controls.
};

/// Something that can be measured between the two frames.
enum {
    SINEW_AXIS_MOVE_X,
    SINEW_AXIS_MOVE_Y,
    SINEW_AXIS_MOVE_Z,
    SINEW_AXIS_TURN_X,
    SINEW_AXIS_TURN_Y,
    SINEW_AXIS_TURN_Z,
    /// From the line along a's X axis. From here on they have no sign, and take limits but, Distance aside, no spring
    /// or motor.
    SINEW_AXIS_DISTANCE_FROM_X,
    SINEW_AXIS_DISTANCE_FROM_Y,
    SINEW_AXIS_DISTANCE_FROM_Z,
    SINEW_AXIS_DISTANCE,
    SINEW_AXIS_SWING_OF_X, ///< The angle between the two X axes: half the opening of a cone.
    SINEW_AXIS_SWING_OF_Y,
    SINEW_AXIS_SWING_OF_Z,
    SINEW_AXIS_ANGLE, ///< The whole rotation, about whatever axis.
    SINEW_AXIS_MAIN,  ///< TurnX of a hinge or cone-twist, MoveX of a slider, Distance of a distance joint.
};

enum {
    SINEW_DRIVE_FORCE,
    /// Stiffness and damping are multiplied by the mass or inertia that the axis has to move.
    SINEW_DRIVE_ACCELERATION,
};

/// The range need not hold 0, and min = max locks the axis there.
typedef struct sinew_limit {
    float min;
    float max;
    float stiffness; ///< Force for each unit beyond the range. A finite one makes the limit soft.
    float damping;   ///< Force for each unit of speed, beyond a soft limit.
} sinew_limit;

typedef struct sinew_joint_spring {
    float rest;
    float stiffness;
    float damping;
    int32_t mode; ///< A SINEW_DRIVE_.
} sinew_joint_spring;

/// Gives stiffness x (target_position - position) + damping x (target_velocity - velocity), up to max_force.
typedef struct sinew_motor {
    float target_position;
    float target_velocity;
    float stiffness;
    float damping; ///< Infinity holds the target velocity exactly; the stiffness must then be 0.
    float max_force;
    int32_t mode; ///< A SINEW_DRIVE_.
} sinew_motor;

typedef struct sinew_axis_control {
    int32_t axis;              ///< A SINEW_AXIS_.
    sinew_limit limit;         ///< It counts only with has_limit.
    sinew_joint_spring spring; ///< It counts only with has_spring.
    sinew_motor motor;         ///< It counts only with has_motor.
    bool has_limit;
    bool has_spring;
    bool has_motor;
} sinew_axis_control;

typedef struct sinew_joint_desc {
    uint32_t struct_size;
    int32_t type; ///< A SINEW_JOINT_.
    sinew_body a; ///< Or SINEW_THE_WORLD.
    sinew_body b; ///< Or SINEW_THE_WORLD.
    uint64_t user_data;
    const sinew_axis_control* controls; ///< At most one for each axis that the type leaves free.
    uint32_t control_count;
    sinew_vec3 point;   ///< Where both frames are, as the bodies stand.
    sinew_vec3 axis;    ///< The frames' X axis.
    sinew_vec3 point_b; ///< With has_point_b, where b's frame is instead.
    sinew_pose frame_a; ///< With has_frames, instead of those three: relative to a's origin.
    sinew_pose frame_b; ///< Likewise, relative to b's origin.
    float break_force;  ///< N.
    float break_torque; ///< N m.
    bool has_point_b;
    bool has_frames;
    bool collide; ///< Whether the two bodies collide while joined.
    bool enabled;
    alignas(8) uint32_t game_id; ///< From 1 to the world's max_game_id, or 0 for none. It never changes.
} sinew_joint_desc;

typedef struct sinew_wrench {
    sinew_vec3 force;  ///< N. At the centre of mass.
    sinew_vec3 torque; ///< N m.
} sinew_wrench;

SINEW_API int sinew_joint_desc_init(sinew_joint_desc* desc, size_t size);
// END generated

// These three cannot fail, and leave sinew_get_error() as it is.
SINEW_API sinew_limit sinew_hard_limit(float min, float max);
/// Holds that velocity exactly.
SINEW_API sinew_motor sinew_motor_at_velocity(float velocity, float max_force);
/// Settles there in about 0.2 s, whatever the masses.
SINEW_API sinew_motor sinew_motor_to_position(float position, float max_force);

// Below, an empty value is NULL.

// BEGIN generated from schema/ by ./dev generate: c_functions joints
SINEW_API sinew_joint sinew_joint_create(sinew_world* world, const sinew_joint_desc* desc);
SINEW_API int sinew_joint_destroy(sinew_world* world, sinew_joint joint);
/// Returns 1 or 0.
SINEW_API int sinew_joint_exists(const sinew_world* world, sinew_joint joint);
/// In order of index.
SINEW_API int sinew_world_get_joints(const sinew_world* world, sinew_joint* out, size_t capacity);
/// As it is now, with frames. Its controls are lent until this thread's next _get_desc.
SINEW_API int sinew_joint_get_desc(const sinew_world* world, sinew_joint joint, sinew_joint_desc* out, size_t size);

/// Any axis of any joint can be read. A hinge's angle counts whole turns.
SINEW_API int sinew_joint_get_position(const sinew_world* world, sinew_joint joint, int32_t axis, float* out);
/// In m/s or rad/s.
SINEW_API int sinew_joint_get_velocity(const sinew_world* world, sinew_joint joint, int32_t axis, float* out);
/// What it did to b in the last step in which it was awake.
SINEW_API int sinew_joint_get_load(const sinew_world* world, sinew_joint joint, sinew_wrench* out);
/// Returns 1 or 0. A broken joint is disabled, and keeps its handle.
SINEW_API int sinew_joint_is_broken(const sinew_world* world, sinew_joint joint);

/// Enabling a broken joint mends it.
SINEW_API int sinew_joint_set_enabled(sinew_world* world, sinew_joint joint, bool enabled);
// An empty value removes the limit, spring or motor. An axis that the type does not leave free is an error.
SINEW_API int sinew_joint_set_limit(sinew_world* world, sinew_joint joint, const sinew_limit* limit, int32_t axis);
SINEW_API int sinew_joint_set_spring(sinew_world* world, sinew_joint joint, const sinew_joint_spring* spring,
                                     int32_t axis);
SINEW_API int sinew_joint_set_motor(sinew_world* world, sinew_joint joint, const sinew_motor* motor, int32_t axis);
SINEW_API int sinew_joint_set_break_limits(sinew_world* world, sinew_joint joint, float newtons, float newton_metres);
SINEW_API int sinew_joint_set_collide(sinew_world* world, sinew_joint joint, bool collide);
SINEW_API int sinew_joint_set_user_data(sinew_world* world, sinew_joint joint, uint64_t user_data);
// END generated

// ---- Force generators. They run in each step on dynamic bodies that are awake; see docs/forces.md. Creating,
// changing or destroying one wakes the bodies that it acts on.

// BEGIN generated from schema/ by ./dev generate: c_types forces gravity
enum {
    SINEW_ENVIRONMENT_EARTH,      ///< 9.81 m/s^2.
    SINEW_ENVIRONMENT_MOON,       ///< 1.62 m/s^2.
    SINEW_ENVIRONMENT_SPACE,      ///< No gravity.
    SINEW_ENVIRONMENT_UNDERWATER, ///< Earth, and water everywhere.
    SINEW_ENVIRONMENT_WINDY,      ///< Earth, and a gusty 8 m/s along +X.
};

/// The same acceleration for every body, in m/s^2.
typedef struct sinew_directional_field {
    sinew_vec3 acceleration; ///< m/s^2.
} sinew_directional_field;

/// Pulls with the inverse square of the distance. Inside `radius` it fades to 0, as inside a planet.
typedef struct sinew_point_gravity {
    sinew_vec3 center;  ///< m.
    float radius;       ///< m.
    float acceleration; ///< m/s^2 at `radius`.
} sinew_point_gravity;

typedef struct sinew_drag {
    float linear;    ///< N for each m/s.
    float quadratic; ///< N for each (m/s)^2.
    float angular;   ///< N m for each rad/s.
} sinew_drag;

/// Air that pushes with density x drag_coefficient x area x speed^2 / 2, on the area that a body shows it.
typedef struct sinew_wind {
    sinew_vec3 velocity; ///< m/s.
    float turbulence;    ///< m/s that gusts add at most, along each axis.
    float gust_size;     ///< m.
    float gust_time;     ///< Seconds.
    uint32_t seed;
    float density; ///< kg/m^3.
    float drag_coefficient;
} sinew_wind;

/// A fluid that fills all below a level, and lifts a body by the weight of what it displaces.
typedef struct sinew_buoyancy {
    float level; ///< m. Of the surface, along `up`; infinity for no surface.
    sinew_vec3 up;
    float density;          ///< kg/m^3.
    sinew_vec3 current;     ///< m/s.
    float linear_drag;      ///< 1/s on the displaced mass.
    float angular_drag;     ///< 1/s on the displaced mass's inertia.
    float drag_coefficient; ///< As for sinew_wind, on the submerged share of the area.
} sinew_buoyancy;

/// Joins a point of each body, given in that body's frame. With SINEW_THE_WORLD at one end, it is an anchored spring.
typedef struct sinew_spring {
    sinew_body a;       ///< Or SINEW_THE_WORLD.
    sinew_body b;       ///< Or SINEW_THE_WORLD.
    sinew_vec3 point_a; ///< m.
    sinew_vec3 point_b; ///< m.
    float rest_length;  ///< m.
    float stiffness;    ///< N/m.
    float damping;      ///< N s/m.
    bool bungee;        ///< Only pulls, and is slack when shorter than its rest length.
} sinew_spring;

typedef struct sinew_angular_spring {
    sinew_body a;             ///< Or SINEW_THE_WORLD.
    sinew_body b;             ///< Or SINEW_THE_WORLD.
    sinew_quat rest_rotation; ///< Of b, in a's frame.
    float stiffness;          ///< N m/rad.
    float damping;            ///< N m s/rad.
} sinew_angular_spring;

/// Pushes centres of mass away, waking them, and destroys itself when spent. A negative impulse makes an implosion.
typedef struct sinew_explosion {
    sinew_vec3 center; ///< m.
    float radius;      ///< m.
    float impulse;     ///< N s at the centre, falling evenly to 0 at `radius`.
    float duration;    ///< Seconds over which that is spread; 0 for one tick.
    /// N s/m^2 on the area that a body shows to the centre. Unless it is 0, it takes the place of `impulse`.
    float impulse_per_area;
    uint32_t shielded_by; ///< The bodies on these layers shelter what is behind them. A mask of layers.
} sinew_explosion;

/// Accelerations in m/s^2, falling evenly from the axis to 0 at `radius` from it.
typedef struct sinew_vortex {
    sinew_vec3 center; ///< m.
    sinew_vec3 axis;
    float radius; ///< m.
    float swirl;  ///< m/s^2. Counter-clockwise about the axis.
    float pull;   ///< m/s^2. Towards it.
    float lift;   ///< m/s^2. Along it.
} sinew_vortex;

/// A generator of your own, by the name given to World::define_force. It is plain data like the others, so it can be
/// saved.
typedef struct sinew_custom_force {
    const char* name;
    const float* parameters;
    uint32_t parameter_count;
} sinew_custom_force;

/// What a generator of your own is told of one body. Valid during the call.
typedef struct sinew_force_input {
    sinew_force generator;
    sinew_body body;
    const sinew_body_state* state;
    const float* parameters;
    double time; ///< Seconds. At the start of the tick.
    double dt;   ///< Seconds.
    uint32_t parameter_count;
    float mass;                ///< kg.
    sinew_vec3 center_of_mass; ///< m. In world space.
} sinew_force_input;

typedef struct sinew_applied_force {
    sinew_force generator;
    sinew_wrench wrench;
} sinew_applied_force;

/// Which way a gravity zone pulls: in one direction, or to the nearest point of something.
enum {
    SINEW_GRAVITY_DIRECTIONAL, ///< Along `direction`.
    SINEW_GRAVITY_POINT,       ///< Its `center`.
    SINEW_GRAVITY_DISC,        ///< A filled circle of `radius`, in its XZ plane.
    SINEW_GRAVITY_TORUS,       ///< The rim of that circle.
    SINEW_GRAVITY_LINE,        ///< The segments from each of `points` to the next.
    SINEW_GRAVITY_SHAPED,      ///< Its `shape`.
};

/// Gravity as in OMI_physics_gravity, for bodies and for all characters, times their gravity_factor.
typedef struct sinew_gravity_zone {
    int32_t type;       ///< A SINEW_GRAVITY_.
    float acceleration; ///< m/s^2. A negative one pushes away.
    sinew_vec3 center;  ///< m. With `rotation`, the frame of the fields that follow.
    sinew_quat rotation;
    sinew_vec3 direction; ///< Not zero.
    /// m at which it has `acceleration`, under the inverse-square law. With 0 it has that everywhere.
    float unit_distance;
    float radius;             ///< m.
    const sinew_vec3* points; ///< m.
    uint32_t point_count;
    const sinew_shape* shape; ///< It has no plane or height field. NULL for none.
    int32_t priority;         ///< Higher ones come first, and the world's gravity last.
    bool replace;             ///< Discards the zones that came before it.
    bool stop;                ///< Leaves out the zones after it, and the world's gravity.
    /// A body in whose frame the zone and its volume are, and with which it is destroyed. It counts only with
    /// has_carrier.
    sinew_body carrier;
    bool has_carrier;
} sinew_gravity_zone;
// END generated

/// Each names the member of sinew_generator that counts.
enum {
    SINEW_FORCE_DIRECTIONAL_FIELD,
    SINEW_FORCE_CONSTANT,
    SINEW_FORCE_POINT_GRAVITY,
    SINEW_FORCE_DRAG,
    SINEW_FORCE_WIND,
    SINEW_FORCE_BUOYANCY,
    SINEW_FORCE_SPRING,
    SINEW_FORCE_ANGULAR_SPRING,
    SINEW_FORCE_EXPLOSION,
    SINEW_FORCE_VORTEX,
    SINEW_FORCE_CUSTOM,
    SINEW_FORCE_GRAVITY_ZONE,
};

typedef union sinew_generator {
    sinew_directional_field directional_field;
    sinew_wrench constant;
    sinew_point_gravity point_gravity;
    sinew_drag drag;
    sinew_wind wind;
    sinew_buoyancy buoyancy;
    sinew_spring spring;
    sinew_angular_spring angular_spring;
    sinew_explosion explosion;
    sinew_vortex vortex;
    sinew_custom_force custom;
    sinew_gravity_zone gravity_zone;
    uint64_t reserved[16];
} sinew_generator;

// BEGIN generated from schema/ by ./dev generate: c_types force_descriptions
/// A generator acts on the bodies that meet all of `bodies`, `layers` and `volume`. Springs name their own bodies, and
/// take none of the three.
typedef struct sinew_force_desc {
    uint32_t struct_size;
    int32_t type; ///< A SINEW_FORCE_.
    sinew_generator generator;
    const sinew_body* bodies; ///< NULL for all.
    uint32_t body_count;
    uint32_t layers;           ///< A mask of layers.
    const sinew_shape* volume; ///< A convex shape or a compound of them; NULL for everywhere.
    sinew_pose volume_pose;
    float strength; ///< Multiplies the result.
    bool enabled;
    bool keeps_awake;            ///< For a generator that changes with time, and must reach resting bodies too.
    alignas(8) uint32_t game_id; ///< From 1 to the world's max_game_id, or 0 for none. It never changes.
} sinew_force_desc;
// END generated

/// Writes the force at the centre of mass and the torque, which start at zero. It runs on the stepping thread, must
/// depend on its input alone, and cannot change the world.
typedef void (*sinew_force_function)(const sinew_force_input* input, sinew_wrench* out, void* user);

/// With the defaults of that type of generator.
SINEW_API int sinew_force_desc_init(sinew_force_desc* desc, size_t size, int32_t type);
/// `user` must last as long as the world.
SINEW_API int sinew_world_define_force(sinew_world* world, const char* name, sinew_force_function function, void* user);
/// Sets the gravity, and replaces the last environment's air or water. Writes the new one's, or 0, unless `out` is
/// NULL.
SINEW_API int sinew_world_set_environment(sinew_world* world, int32_t environment, sinew_force* out);

// BEGIN generated from schema/ by ./dev generate: c_functions forces
/// NOT_FOUND for a custom one that has not been defined.
SINEW_API sinew_force sinew_force_create(sinew_world* world, const sinew_force_desc* desc);
SINEW_API int sinew_force_destroy(sinew_world* world, sinew_force force);
/// Returns 1 or 0.
SINEW_API int sinew_force_exists(const sinew_world* world, sinew_force force);
/// Lists them in the order in which they run.
SINEW_API int sinew_world_get_forces(const sinew_world* world, sinew_force* out, size_t capacity);
/// What it points to is lent until this thread's next _get_desc.
SINEW_API int sinew_force_get_desc(const sinew_world* world, sinew_force force, sinew_force_desc* out, size_t size);
/// Anything but the ends of a spring may change.
SINEW_API int sinew_force_set_desc(sinew_world* world, sinew_force force, const sinew_force_desc* desc);
SINEW_API int sinew_force_set_enabled(sinew_world* world, sinew_force force, bool enabled);
SINEW_API int sinew_force_set_strength(sinew_world* world, sinew_force force, float strength);

SINEW_API int sinew_world_set_force_inspection(sinew_world* world, bool on);
/// Returns 1 or 0.
SINEW_API int sinew_world_get_force_inspection(const sinew_world* world);
/// Lists what each generator did to the body in the last step. INVALID_STATE unless inspection is on.
SINEW_API int sinew_body_get_applied_forces(const sinew_world* world, sinew_body body, sinew_applied_force* out,
                                            size_t capacity);
// END generated

// ---- Characters: upright capsules that walk where they are told to; see docs/characters.md.

// BEGIN generated from schema/ by ./dev generate: c_types characters
enum {
    SINEW_GROUND_AIRBORNE,
    SINEW_GROUND_GROUNDED,
    SINEW_GROUND_SLIDING, ///< On a slope that is too steep to stand on.
};

/// An upright capsule that walks where it is told to.
typedef struct sinew_character_desc {
    uint32_t struct_size;
    int32_t layer;
    sinew_material material;
    uint64_t user_data;
    sinew_vec3 position; ///< m. Of the feet.
    float facing;        ///< Radians about `up`. It turns the pose, and not the walk velocity.
    float radius;        ///< m. At least 0.05.
    float height;        ///< m from the feet to the top of the head; more than twice the radius.
    float crouch_height; ///< m. More than twice the radius, and at most `height`.
    float max_slope;     ///< Radians from 0.02 to 1.55: 50 degrees. It slides down what is steeper.
    float step_height;   ///< m of the highest riser that it walks up.
    float snap_distance; ///< m that the floor may drop in one tick with the character sticking to it.
    float mass;          ///< kg. It weighs on what it stands on, and only heavier bodies shove it.
    float strength;      ///< N with which it pushes bodies, all together.
    float gravity_factor;
    alignas(8) bool enabled;           ///< If not, it stands still, and nothing meets or finds it.
    uint32_t game_id;                  ///< As for a body. Its body has the same one.
    sinew_vec3 up;                     ///< From its feet to its head, whatever the gravity. Not zero.
    bool feels_forces;                 ///< Whether force generators act on it, blasts and water included.
    alignas(8) bool aligns_to_gravity; ///< Whether each tick turns its up against its gravity.
} sinew_character_desc;

/// What changes as a character moves.
typedef struct sinew_character_state {
    sinew_vec3 position;      ///< m. Of the feet.
    float facing;             ///< Radians about `up`, from -pi to pi.
    sinew_vec3 velocity;      ///< m/s at which it really moved in the last tick.
    sinew_vec3 walk_velocity; ///< m/s as last set.
    bool crouching;
    int32_t ground; ///< A SINEW_GROUND_.
    sinew_body ground_body;
    sinew_vec3 ground_normal;   ///< Unit length, out of the ground.
    sinew_vec3 ground_velocity; ///< m/s of the ground under the feet.
    sinew_material ground_material;
    sinew_vec3 up; ///< Unit length.
} sinew_character_state;

SINEW_API int sinew_character_desc_init(sinew_character_desc* desc, size_t size);
// END generated

// BEGIN generated from schema/ by ./dev generate: c_functions characters
/// It is airborne until a tick finds its ground.
SINEW_API sinew_character sinew_character_create(sinew_world* world, const sinew_character_desc* desc);
/// Destroys its body too.
SINEW_API int sinew_character_destroy(sinew_world* world, sinew_character character);
/// Returns 1 or 0.
SINEW_API int sinew_character_exists(const sinew_world* world, sinew_character character);
/// In order of index.
SINEW_API int sinew_world_get_characters(const sinew_world* world, sinew_character* out, size_t capacity);
/// As it is now, its position and facing included.
SINEW_API int sinew_character_get_desc(const sinew_world* world, sinew_character character, sinew_character_desc* out,
                                       size_t size);
/// Anything may change. A position other than its own teleports it.
SINEW_API int sinew_character_set_desc(sinew_world* world, sinew_character character, const sinew_character_desc* desc);
SINEW_API int sinew_character_get_state(const sinew_world* world, sinew_character character, sinew_character_state* out,
                                        size_t size);
/// Of the feet, for drawing.
SINEW_API int sinew_character_get_interpolated_pose(const sinew_world* world, sinew_character character,
                                                    sinew_pose* out);

/// The kinematic body that stands for it in queries, events and bindings, for as long as it lives.
SINEW_API sinew_body sinew_character_get_body(const sinew_world* world, sinew_character character);
/// Writes 0 for a body that is no character's.
SINEW_API int sinew_body_get_character(const sinew_world* world, sinew_body body, sinew_character* out);

/// In m/s over its ground, square to its up. It holds until it is set again, and also steers in the air.
SINEW_API int sinew_character_set_walk_velocity(sinew_world* world, sinew_character character, sinew_vec3 velocity);
/// The pose turns to it over the next tick.
SINEW_API int sinew_character_set_facing(sinew_world* world, sinew_character character, float facing);
/// At that many m/s upwards. Returns 1; or 0, and does nothing, unless it is grounded.
SINEW_API int sinew_character_jump(sinew_world* world, sinew_character character, float speed);
/// Throws it at that velocity, on top of its walk, from the ground or the air. Landing ends the throw. One that does
/// not lift it off its ground has it skid.
SINEW_API int sinew_character_launch(sinew_world* world, sinew_character character, sinew_vec3 velocity);
/// Returns 1; or 0, and stays down, if there is no room to stand up.
SINEW_API int sinew_character_set_crouching(sinew_world* world, sinew_character character, bool crouching);
/// Puts the feet there, ends a jump or fall, and is not interpolated. It is airborne until the next tick.
SINEW_API int sinew_character_teleport(sinew_world* world, sinew_character character, sinew_vec3 position);

/// In N s. It keeps the momentum, through a landing too, until its ground's friction has used it up.
SINEW_API int sinew_character_add_impulse(sinew_world* world, sinew_character character, sinew_vec3 impulse);
/// In m/s, its walk included. What differs from the walk is momentum, as from an impulse.
SINEW_API int sinew_character_set_velocity(sinew_world* world, sinew_character character, sinew_vec3 velocity);
/// Tips it over the shortest way, at once, with its heading and its walk.
SINEW_API int sinew_character_set_up(sinew_world* world, sinew_character character, sinew_vec3 up);
// END generated

// ---- Going back in time; see docs/rollback.md. A file that cannot be read or written is BAD_FILE, and a failed save
// leaves what was there. A restore is INVALID_STATE during a step, and returns 1 if the same calls will give the same
// bits again, or 0 if the snapshot is from another backend or version of it.

// BEGIN generated from schema/ by ./dev generate: c_types snapshots recordings
/// How one body differs between two snapshots.
typedef struct sinew_body_difference {
    sinew_body body;               ///< Its handle in the first snapshot that has it.
    float distance;                ///< m.
    float angle;                   ///< Radians.
    float linear_velocity_change;  ///< m/s.
    float angular_velocity_change; ///< rad/s.
    bool in_first;
    bool in_second;
    bool other_change; ///< In sleep, in pending forces, or in a property such as shape or material.
} sinew_body_difference;
// END generated

/// All of the simulation state, a scene's too. It is immutable, for any thread, and outlives its world.
SINEW_API sinew_snapshot* sinew_snapshot_create(sinew_world* world);
SINEW_API int sinew_snapshot_destroy(sinew_snapshot* snapshot);
/// Makes the world what the snapshot's was, handles included. Callbacks stay, and the event lists are emptied.
SINEW_API int sinew_world_restore(sinew_world* world, const sinew_snapshot* snapshot);
/// Why the last restore returned 0, or "" if it did not. Valid until the next.
SINEW_API const char* sinew_world_get_inexact_reason(const sinew_world* world);
/// The count of steps at which it was taken.
SINEW_API int64_t sinew_snapshot_get_tick(const sinew_snapshot* snapshot);
/// The simulated seconds at which it was taken.
SINEW_API double sinew_snapshot_get_time(const sinew_snapshot* snapshot);
/// These two list the keys of level bodies, in order. The texts are valid for good.
SINEW_API int sinew_snapshot_get_level_keys(const sinew_snapshot* snapshot, const char** out, size_t capacity);
SINEW_API int sinew_world_get_level_keys(const sinew_world* world, const char** out, size_t capacity);
/// Returns the number of bytes in its file, and writes them only if they all fit.
SINEW_API int64_t sinew_snapshot_to_bytes(const sinew_snapshot* snapshot, void* out, size_t capacity);
SINEW_API sinew_snapshot* sinew_snapshot_from_bytes(const void* bytes, size_t count);
SINEW_API int sinew_snapshot_save(const sinew_snapshot* snapshot, const char* path);
SINEW_API sinew_snapshot* sinew_snapshot_load(const char* path);
/// Lists the bodies that differ. `size` is that of one sinew_body_difference.
SINEW_API int sinew_snapshot_compare(const sinew_snapshot* first, const sinew_snapshot* second,
                                     sinew_body_difference* out, size_t capacity, size_t size);

/// Holds the last `capacity` snapshots by tick, and reuses their memory.
SINEW_API sinew_ring* sinew_ring_create(size_t capacity);
SINEW_API int sinew_ring_destroy(sinew_ring* ring);
/// Under the world's count of steps. What was held for that tick or later is dropped.
SINEW_API int sinew_ring_save(sinew_ring* ring, sinew_world* world);
/// NOT_FOUND names the ticks that are held.
SINEW_API int sinew_ring_restore(const sinew_ring* ring, sinew_world* world, uint64_t tick);
/// A snapshot of your own, to destroy.
SINEW_API sinew_snapshot* sinew_ring_copy_snapshot(const sinew_ring* ring, uint64_t tick);
/// Returns how many snapshots it holds.
SINEW_API int sinew_ring_get_size(const sinew_ring* ring);

/// Named snapshots, of which one may be active. An unknown name is NOT_FOUND.
SINEW_API sinew_profiles* sinew_profiles_create(void);
SINEW_API int sinew_profiles_destroy(sinew_profiles* profiles);
/// Saves the world under a new name, and makes that the active profile.
SINEW_API int sinew_profiles_add(sinew_profiles* profiles, const char* name, sinew_world* world);
/// Saves the world over a profile that exists.
SINEW_API int sinew_profiles_update(sinew_profiles* profiles, const char* name, sinew_world* world);
SINEW_API int sinew_profiles_rename(sinew_profiles* profiles, const char* name, const char* new_name);
SINEW_API int sinew_profiles_remove(sinew_profiles* profiles, const char* name);
/// Restores the profile and makes it active.
SINEW_API int sinew_profiles_switch_to(sinew_profiles* profiles, const char* name, sinew_world* world);
/// Restores the active profile. With none, it zeroes every body's velocities and pending forces.
SINEW_API int sinew_profiles_reset(const sinew_profiles* profiles, sinew_world* world);
/// Lists them in the order added. The names are valid for good.
SINEW_API int sinew_profiles_get_names(const sinew_profiles* profiles, const char** out, size_t capacity);
/// The active one's name, or "". Valid for good.
SINEW_API const char* sinew_profiles_get_active(const sinew_profiles* profiles);
/// A snapshot of your own, to destroy.
SINEW_API sinew_snapshot* sinew_profiles_copy_snapshot(const sinew_profiles* profiles, const char* name);
SINEW_API int sinew_profiles_save(const sinew_profiles* profiles, const char* path);
SINEW_API sinew_profiles* sinew_profiles_load(const char* path);

/// Records every change for `sinew replay`. INVALID_STATE if it already does.
SINEW_API int sinew_world_start_recording(sinew_world* world);
/// Ends the recording and saves it. If only the saving fails, call it again with another path.
SINEW_API int sinew_world_stop_recording(sinew_world* world, const char* path);
/// Runs a recording's file to its end in a new world, past calls that now fail, and returns the number of ticks run.
/// `desc` chooses the backend and the threads, and may be NULL. `first_difference` gets the world's count of steps
/// after the first tick that differs, or 0 if all match.
SINEW_API int64_t sinew_play_through(const char* path, const sinew_world_desc* desc, uint64_t* first_difference);

/// Ends the recording, and gives it to you to destroy. It is immutable, for any thread, and outlives its world.
SINEW_API sinew_recording* sinew_world_take_recording(sinew_world* world);
SINEW_API int sinew_recording_destroy(sinew_recording* recording);
/// Ticks that were rolled back and run again count each time.
SINEW_API int64_t sinew_recording_get_tick_count(const sinew_recording* recording);
/// Returns the number of bytes in its file, and writes them only if they all fit.
SINEW_API int64_t sinew_recording_to_bytes(const sinew_recording* recording, void* out, size_t capacity);
SINEW_API sinew_recording* sinew_recording_from_bytes(const void* bytes, size_t count);
SINEW_API int sinew_recording_save(const sinew_recording* recording, const char* path);
SINEW_API sinew_recording* sinew_recording_load(const char* path);

/// How a replay went. Its texts are lent until this thread's next replay ends.
typedef struct sinew_replay_report {
    uint64_t ticks_run;
    uint64_t hash; ///< Of the world where the replay ended.
    uint64_t tick; ///< The world's count of steps after the first tick that differs, or 0 for a match.
    /// The lowest-indexed moving body that differs, by its handle in the recording; 0 if the difference is elsewhere.
    sinew_body body;
    uint64_t user_data;         ///< Of that body.
    const char* detail;         ///< The difference in words, or "".
    const char* inexact_reason; ///< Why no match could be expected, or "".
} sinew_replay_report;

/// Sees the replay's world after each tick, on the calling thread. That world can only be read, and only in this call.
typedef void (*sinew_replay_callback)(const sinew_world* world, void* user);
/// Runs it in a new world, up to its end or its first difference. Returns 1 for a match, and else 0. `desc` chooses the
/// backend and the threads. It and `after_tick` may be NULL.
SINEW_API int sinew_recording_replay(const sinew_recording* recording, const sinew_world_desc* desc,
                                     sinew_replay_callback after_tick, void* user, sinew_replay_report* out,
                                     size_t size);
/// The same, but it goes on to the end, past calls that now fail.
SINEW_API int sinew_recording_play_through(const sinew_recording* recording, const sinew_world_desc* desc,
                                           sinew_replay_callback after_tick, void* user, sinew_replay_report* out,
                                           size_t size);

// BEGIN generated from schema/ by ./dev generate: c_functions snapshots

// END generated

// ---- Assets: nodes, bodies, joints, clips, skins and ragdolls, as a description that scenes copy.

// BEGIN generated from schema/ by ./dev generate: c_types gltf_loading rigs
/// Scales, then rotates, then moves.
typedef struct sinew_transform {
    sinew_vec3 translation;
    sinew_quat rotation;
    sinew_vec3 scale; ///< A negative factor mirrors.
} sinew_transform;

typedef struct sinew_load_options {
    uint32_t struct_size;
    /// Metres per file unit. Like any scale above a node, it leaves given masses, inertias and speeds as they are.
    /// Unlike one, it also scales the lengths in joints.
    float scale;
    /// Lets a URI name a file outside the scene's folder. Leave it off for files from strangers.
    bool allow_outside_files;
} sinew_load_options;

SINEW_API int sinew_load_options_init(sinew_load_options* options, size_t size);

enum {
    SINEW_SELF_COLLISION_NONE,
    SINEW_SELF_COLLISION_DISTANT,
};

typedef struct sinew_fit_options {
    uint32_t struct_size;
    /// kg for each figure. By default from its volume, at the density of water. It counts only with has_mass.
    float mass;
    bool has_mass;
    bool self_collision; ///< Whether parts that are not neighbours collide.
    bool props;          ///< Whether what the bones carry, such as a sword or a helmet, gets shapes too.
} sinew_fit_options;

/// What fitting takes as given for one bone. Whatever is left empty is fitted.
typedef struct sinew_bone_override {
    uint32_t struct_size;
    const char* bone; ///< Its name. It counts in every figure that has such a bone.
    uint32_t node;    ///< In place of a name, for one bone of one figure. It counts only with has_node.
    bool has_node;
    /// A bone that is no part moves with the part above. A shape, a mass or a limit makes it one. It counts only with
    /// has_is_part.
    bool is_part;
    bool has_is_part;
    const sinew_shape* shape; ///< In metres, in the bone's frame. Its props keep their own shapes. NULL for none.
    float mass;               ///< kg. The other parts share what is left of a total. It counts only with has_mass.
    bool has_mass;
    /// Radians to each side of the rest pose, up to pi. It or a twist makes the joint a cone-twist. It counts only with
    /// has_swing.
    float swing;
    bool has_swing;
    float twist; ///< Radians to each side about the bone, up to pi. It counts only with has_twist.
    bool has_twist;
    /// In the bone's frame. It or either angle makes the joint a hinge. It counts only with has_hinge_axis.
    sinew_vec3 hinge_axis;
    bool has_hinge_axis;
    float hinge_min; ///< Radians from the rest pose, from -pi. It counts only with has_hinge_min.
    bool has_hinge_min;
    float hinge_max; ///< Radians from the rest pose, up to pi. It counts only with has_hinge_max.
    bool has_hinge_max;
} sinew_bone_override;

SINEW_API int sinew_fit_options_init(sinew_fit_options* options, size_t size);
SINEW_API int sinew_bone_override_init(sinew_bone_override* override, size_t size);
// END generated

/// Column by column.
typedef struct sinew_mat4 {
    float m[16];
} sinew_mat4;

/// The bones that move a vertex, as places in the skin's joints.
typedef struct sinew_bone_weights {
    uint16_t joints[4];
    float weights[4];
} sinew_bone_weights;

// BEGIN generated from schema/ by ./dev generate: c_types skin_meshes
/// A surface that bones move. Only fitting reads it.
typedef struct sinew_skin_mesh {
    uint32_t node; ///< The node that has the mesh. Its transform counts only if the mesh is rigid.
    /// In the units of the nodes: in the space that the inverse bind matrices start from, or if rigid in the node's.
    const sinew_vec3* vertices;
    uint32_t vertex_count;
    const uint32_t* indices; ///< Three for each triangle. With none, the vertices stand alone.
    uint32_t index_count;
    const sinew_bone_weights* weights; ///< One for each vertex, or none for a rigid mesh at or below a bone.
    uint32_t weight_count;
} sinew_skin_mesh;
// END generated

typedef struct sinew_skin_desc {
    uint32_t struct_size;
    uint32_t joint_count;
    uint32_t vertex_count;
    uint32_t triangle_count;
    const char* name;
    const uint32_t* joints;                  ///< Nodes.
    const sinew_mat4* inverse_bind_matrices; ///< One for each joint. A rigid figure may have NULL.
    // The surface that ragdolls are fitted to. It may be left out.
    const sinew_vec3* vertices;
    const sinew_bone_weights* weights; ///< One for each vertex.
    const uint32_t* indices;           ///< Three for each triangle.
    const sinew_skin_mesh* meshes;     ///< Further surfaces. A skin that is read back has all of them here.
    uint32_t mesh_count;
} sinew_skin_desc;

/// In place of a node: no parent, no limb, or none found.
#define SINEW_NO_NODE UINT32_MAX

SINEW_API int sinew_skin_desc_init(sinew_skin_desc* desc, size_t size);

/// Reads a .gltf or .glb file, and never uses a network. `options` may be NULL. BAD_FILE names the place in the file.
SINEW_API sinew_asset* sinew_asset_load(const char* path, const sinew_load_options* options);
/// Sets `bytes` and `count` to the file at `path`, which is relative to the glTF file, and returns true; or returns
/// false if it has none. The bytes are copied before the next call, so one buffer will do for all.
typedef bool (*sinew_file_reader)(const char* path, const void** bytes, size_t* count, void* user);
/// Reads a .gltf or .glb file in memory, and touches no disk. `reader` is called on this thread, once for each file
/// that holds buffers. It and `options` may be NULL.
SINEW_API sinew_asset* sinew_asset_from_bytes(const void* bytes, size_t count, sinew_file_reader reader, void* user,
                                              const sinew_load_options* options);
/// Checks it, lays it out and cooks its shapes, so that sinew_scene_add_asset and the first spawn need not. It needs no
/// scene, and so may run on any thread. A change to the asset undoes it.
SINEW_API int sinew_asset_prepare(sinew_asset* asset);
/// An empty one, for a hierarchy of your own. The scene that takes it checks it.
SINEW_API sinew_asset* sinew_asset_create(void);
SINEW_API int sinew_asset_destroy(sinew_asset* asset);
/// Lists what loading approximated or left out. The texts are valid as long as the asset.
SINEW_API int sinew_asset_get_warnings(const sinew_asset* asset, const char** out, size_t capacity);
/// Lists the files that its URIs name, whether or not they were read or exist: what to watch for changes, and not to
/// overwrite. The texts are valid as long as the asset.
SINEW_API int sinew_asset_get_files(const sinew_asset* asset, const char** out, size_t capacity);
/// Writes how long its file asks to be run for and returns 1; or returns 0, and writes nothing.
SINEW_API int sinew_asset_get_seconds(const sinew_asset* asset, double* out);
/// Lists the names of its clips, by index. They are valid for good.
SINEW_API int sinew_asset_get_clip_names(const sinew_asset* asset, const char** out, size_t capacity);
/// Returns the node's index. `local` is in the parent's space, at rest.
SINEW_API int sinew_asset_add_node(sinew_asset* asset, const char* name, uint32_t parent, sinew_transform local);
/// The index of the first node with that name.
SINEW_API int sinew_asset_find_node(const sinew_asset* asset, const char* name);
/// A moment that sinew_scene_get_clip_events reports as the clip passes it. `time` is in seconds.
SINEW_API int sinew_asset_add_clip_event(sinew_asset* asset, uint32_t clip, const char* name, float time);
/// Gives a ragdoll to each of its figures that has none. `options` may be NULL. Returns how many it made. An
/// implausible size or mass adds to the asset's warnings.
SINEW_API int sinew_asset_fit_ragdolls(sinew_asset* asset, const sinew_fit_options* options);

// ---- Retargeting and baking; see docs/retargeting.md and docs/baking.md.

/// A bone of the target, and the one that it follows. Each is a name, or "#" and the index of a node.
typedef struct sinew_bone_pair {
    const char* source; ///< Empty if the target's bone is to follow none.
    const char* target;
} sinew_bone_pair;

typedef struct sinew_retarget_options {
    uint32_t struct_size;
    uint32_t bone_count;
    const sinew_bone_pair* bones; ///< They overrule the map that is found, which fills in the rest.
    const char* clip;             ///< The name of the one that is wanted, or NULL for all.
    const char* prefix;           ///< Goes before the name of each clip.
} sinew_retarget_options;

SINEW_API int sinew_retarget_options_init(sinew_retarget_options* options, size_t size);
/// Adds the source's clips, retargeted, each in place of any with its name, and returns how many. The asset's warnings
/// then name the bones that have no match. NOT_FOUND for a bone or clip that is not there. `options` may be NULL.
SINEW_API int sinew_asset_add_clips_from(sinew_asset* asset, const sinew_asset* source,
                                         const sinew_retarget_options* options);
/// Lists the pairs of bones that sinew_asset_add_clips_from would use. The texts are valid for good.
SINEW_API int sinew_asset_get_bone_map(const sinew_asset* asset, const sinew_asset* source,
                                       const sinew_retarget_options* options, sinew_bone_pair* out, size_t capacity);

/// Starts a clip of what the instance's nodes do from now on, as seen from `origin` in the world, or if that is NULL
/// from the instance's placement now. It holds on to no scene.
SINEW_API sinew_baker* sinew_baker_create(const sinew_world* scene, sinew_instance instance, const sinew_pose* origin);
SINEW_API int sinew_baker_destroy(sinew_baker* baker);
/// Call it after each step or update of the same scene. INVALID_STATE if a restore has turned time back.
SINEW_API int sinew_baker_capture(sinew_baker* baker, const sinew_world* scene);
/// Gives the instance's asset all that has been captured so far, in place of any clip with that name.
SINEW_API int sinew_asset_add_baked_clip(sinew_asset* asset, const sinew_baker* baker, const char* name);
/// Writes the file that sinew_asset_load read as one .glb, with the clips that have been added since, whole or not at
/// all. INVALID_STATE for an asset from elsewhere; BAD_FILE if either file fails. It may add to the asset's warnings.
SINEW_API int sinew_asset_save_glb(sinew_asset* asset, const char* path);
/// The same, with those of its ragdolls, by index, as KHR_physics_rigid_bodies on their bones.
SINEW_API int sinew_asset_save_glb_with_ragdolls(sinew_asset* asset, const char* path, const uint32_t* ragdolls,
                                                 size_t count);
/// Returns the number of bytes in that file, and writes them only if they all fit.
SINEW_API int64_t sinew_asset_to_glb(sinew_asset* asset, const uint32_t* ragdolls, size_t count, void* out,
                                     size_t capacity);

// ---- Scenes. A scene is a world with nodes that clips and bodies move; see docs/animation.md. Every function for a
// world takes it. Those below are INVALID_STATE for a world that is no scene. Nodes are counted over all instances.

/// The instance that sinew_scene_create makes. Its nodes have the indices that they have in the asset.
#define SINEW_FIRST_INSTANCE UINT64_C(0x10000000400000)

// BEGIN generated from schema/ by ./dev generate: c_types instances clips
/// A clip has passed one of its events.
typedef struct sinew_clip_event {
    const char* name;
    sinew_instance instance;
    uint32_t layer;
    uint32_t clip;
    float time;       ///< Seconds into the clip, as described.
    float weight;     ///< 0 to 1: the playback's weight, less what fades take from it.
    uint64_t tick;    ///< The world's tick count once the tick has run.
    bool resimulated; ///< Its tick had run before, and a restore took the world back.
} sinew_clip_event;

enum {
    SINEW_TRACK_TRANSLATION,
    SINEW_TRACK_ROTATION,
    SINEW_TRACK_SCALE,
};

/// As in glTF. Linear turns a rotation at an even speed, by the shorter way round.
enum {
    SINEW_INTERPOLATION_STEP,
    SINEW_INTERPOLATION_LINEAR,
    SINEW_INTERPOLATION_CUBIC_SPLINE,
};

/// A number that a clip can set, in the units of the description that has it.
enum {
    SINEW_VALUE_MORPH_WEIGHT,
    SINEW_VALUE_KINEMATIC, ///< From here on, of the node's solid body. It is kinematic from 0.5 up, and else dynamic.
    SINEW_VALUE_MASS,
    SINEW_VALUE_CENTER_OF_MASS,
    SINEW_VALUE_INERTIA_MOMENTS,
    SINEW_VALUE_INERTIA_ORIENTATION,
    SINEW_VALUE_LINEAR_VELOCITY, ///< In the body's own axes.
    SINEW_VALUE_ANGULAR_VELOCITY,
    SINEW_VALUE_GRAVITY_FACTOR,
    SINEW_VALUE_STATIC_FRICTION,
    SINEW_VALUE_DYNAMIC_FRICTION,
    SINEW_VALUE_RESTITUTION,
    SINEW_VALUE_JOINT_COLLIDE, ///< From here on, of the node's joint. Its bodies collide from 0.5 up.
    SINEW_VALUE_LIMIT_MIN,
    SINEW_VALUE_LIMIT_MAX,
    SINEW_VALUE_LIMIT_STIFFNESS,
    SINEW_VALUE_LIMIT_DAMPING,
    SINEW_VALUE_MOTOR_POSITION,
    SINEW_VALUE_MOTOR_VELOCITY,
    SINEW_VALUE_MOTOR_STIFFNESS,
    SINEW_VALUE_MOTOR_DAMPING,
    SINEW_VALUE_MOTOR_MAX_FORCE,
};

/// The weight of a node and of those below it, down to the next one that the mask names.
typedef struct sinew_mask_entry {
    uint32_t node;
    float weight; ///< 0 to 1.
} sinew_mask_entry;

/// Where a blend space shows just that clip.
typedef struct sinew_blend_point {
    uint32_t clip;
    float x; ///< In units of your own, such as m/s.
    float y;
    float phase; ///< 0 to 1: how far into a looping clip the common cycle starts.
} sinew_blend_point;

typedef struct sinew_play_desc {
    uint32_t struct_size;
    uint32_t clip;
    double time; ///< Seconds into the clip at which it starts.
    float speed; ///< A negative one plays backwards.
    /// Seconds over which it takes over from what its layer shows. With 0 the pose jumps, and bodies are teleported.
    float fade;
    uint32_t layer;               ///< Layers play at the same time, each over those with lower numbers.
    float weight;                 ///< 0 to 1: how far it covers the lower layers.
    const sinew_mask_entry* mask; ///< Unless it is empty, the nodes that it does not reach have weight 0.
    uint32_t mask_count;
    bool loop;                   ///< Otherwise it holds its last pose.
    alignas(8) bool inertialize; ///< The fade keeps the old pose's momentum, and samples one clip.
    bool additive;               ///< It adds its difference from a reference to the lower layers.
    /// The clip whose first pose that is. By default the clip itself, or a blend space's first. It counts only with
    /// has_reference.
    uint32_t reference;
    bool has_reference;
    /// Up to 64 clips that play in phase, in place of `clip`: along a line, or over a plane.
    const sinew_blend_point* blend_space;
    uint32_t blend_space_count;
    float blend_x; ///< Where in that it starts.
    float blend_y;
} sinew_play_desc;

typedef struct sinew_clip_state {
    double time;     ///< Seconds from 0 to `duration`.
    double duration; ///< Seconds at speed 1.
    uint32_t clip;   ///< For a blend space, the one with the most weight.
    bool finished;   ///< It does not loop, and has reached its end.
} sinew_clip_state;

SINEW_API int sinew_play_desc_init(sinew_play_desc* desc, size_t size);
// END generated

/// Destroy it with sinew_world_destroy. `desc` may be NULL. No clip plays at first, and ragdolls are animated.
SINEW_API sinew_world* sinew_scene_create(const sinew_asset* asset, const sinew_world_desc* desc);

/// How `sinew run` starts a file.
typedef struct sinew_startup_options {
    uint32_t struct_size;
    uint32_t clip; ///< With has_clip, the one to play. It overrules the cues that play clips. By default the first.
    const char* clip_name; ///< The same by name, or NULL.
    bool has_clip;
    bool floor;        ///< Adds a ground at y = 0, with the material of a glTF collider that names none.
    bool fit_ragdolls; ///< Fits one to each figure that has none.
    bool animate;      ///< If it is off, no clip plays, not even by a cue.
} sinew_startup_options;

SINEW_API int sinew_startup_options_init(sinew_startup_options* options, size_t size);
/// Drops the overruled cues, adds the ragdolls and the floor, and may add to the warnings. `options` may be NULL.
SINEW_API int sinew_asset_prepare_startup(sinew_asset* asset, const sinew_startup_options* options);
/// Does the rest of that to the first instance of a scene of the asset: plays the clip, or lets ragdolls fall that
/// nothing takes charge of. INVALID_STATE without sinew_asset_prepare_startup.
SINEW_API int sinew_scene_start(sinew_world* scene, const sinew_asset* asset);

/// Returns its index in the scene, where the first asset is 0. To restore a snapshot, a scene needs the same assets.
SINEW_API int sinew_scene_add_asset(sinew_world* scene, const sinew_asset* asset);

// BEGIN generated from schema/ by ./dev generate: c_functions instances nodes interpolation clips links
/// Frees an asset that has no instance, other than asset 0. A snapshot from before keeps it for as long as it lives,
/// and a restore of that brings it back.
SINEW_API int sinew_scene_remove_asset(sinew_world* scene, uint32_t asset);
/// Returns 1 or 0.
SINEW_API int sinew_scene_has_asset(const sinew_world* scene, uint32_t asset);
/// A copy of an asset, with nodes, bodies and clip times of its own.
SINEW_API sinew_instance sinew_scene_spawn(sinew_world* scene, uint32_t asset, sinew_pose placement);
/// Destroys its bodies, joints and forces, and unbinds other bodies. A later one of the asset takes over its nodes.
SINEW_API int sinew_instance_despawn(sinew_world* scene, sinew_instance instance);
/// Returns 1 or 0.
SINEW_API int sinew_instance_exists(const sinew_world* scene, sinew_instance instance);

/// Where the origin of the asset is in the world.
SINEW_API int sinew_instance_get_placement(const sinew_world* scene, sinew_instance instance, sinew_pose* out);
/// Teleports the instance with all the bodies of its nodes.
SINEW_API int sinew_instance_set_placement(sinew_world* scene, sinew_instance instance, sinew_pose placement);
/// As move_node, for all of its roots at once.
SINEW_API int sinew_instance_move_placement(sinew_world* scene, sinew_instance instance, sinew_pose target);

/// Returns what to add to a node's index in the asset to get its index in the scene.
SINEW_API int sinew_instance_get_first_node(const sinew_world* scene, sinew_instance instance);
/// The first with that name.
SINEW_API int sinew_instance_find_node(const sinew_world* scene, sinew_instance instance, const char* name);
SINEW_API sinew_instance sinew_node_get_instance(const sinew_world* scene, uint32_t node);

/// As simulated, in metres and without shear.
SINEW_API int sinew_node_get_world_transform(const sinew_world* scene, uint32_t node, sinew_transform* out);
/// As simulated, in the parent's space.
SINEW_API int sinew_node_get_local_transform(const sinew_world* scene, uint32_t node, sinew_transform* out);

/// Sets the transform that the node has where no clip covers it. It is not interpolated, and teleports the node's own
/// body and the bodies that follow nodes below it.
SINEW_API int sinew_node_set_local_transform(sinew_world* scene, uint32_t node, sinew_transform transform);
/// The same, for the local transform that puts it there.
SINEW_API int sinew_node_set_world_transform(sinew_world* scene, uint32_t node, sinew_transform transform);
/// Takes the node there over the next update's ticks, or in this tick when called from the tick callback, so that
/// bodies follow with real velocities. A node that a dynamic body leads stays with that body.
SINEW_API int sinew_node_move(sinew_world* scene, uint32_t node, sinew_transform target);

/// For drawing: in the world, between the last two steps.
SINEW_API int sinew_node_get_interpolated_transform(const sinew_world* scene, uint32_t node, sinew_transform* out);
/// With any shear.
SINEW_API int sinew_node_get_interpolated_matrix(const sinew_world* scene, uint32_t node, sinew_mat4* out);
/// Lists the nodes that are to be drawn otherwise than after the update before the last.
SINEW_API int sinew_scene_get_changed_nodes(const sinew_world* scene, uint32_t* out, size_t capacity);

SINEW_API int sinew_instance_find_clip(const sinew_world* scene, sinew_instance instance, const char* name);
/// As in glTF, a dynamic body whose own node the clip moves is kinematic until the clip is stopped or replaced.
SINEW_API int sinew_instance_play(sinew_world* scene, sinew_instance instance, const sinew_play_desc* desc);
/// The layer's nodes go back to what is under it, over `fade` seconds.
SINEW_API int sinew_instance_stop_clip(sinew_world* scene, sinew_instance instance, uint32_t layer, float fade);
// These are for the clip that was last started on the layer.
SINEW_API int sinew_instance_set_clip_speed(sinew_world* scene, sinew_instance instance, uint32_t layer, float speed);
/// It shows from the next tick.
SINEW_API int sinew_instance_set_clip_weight(sinew_world* scene, sinew_instance instance, uint32_t layer, float weight);
/// Goes to that place in its blend space over that many seconds, from the next tick.
SINEW_API int sinew_instance_set_blend(sinew_world* scene, sinew_instance instance, uint32_t layer, float x, float y,
                                       float seconds);

/// Lists those of the last update or step.
SINEW_API int sinew_scene_get_clip_events(const sinew_world* scene, sinew_clip_event* out, size_t capacity,
                                          size_t size);
/// For a distant figure: samples its clips and solves its IK once in that many ticks, from 1 to 1,000. Times, events
/// and root motion still advance in each.
SINEW_API int sinew_instance_set_sampling_interval(sinew_world* scene, sinew_instance instance, uint32_t ticks);
SINEW_API int sinew_instance_get_sampling_interval(const sinew_world* scene, sinew_instance instance);

/// Lists them, as simulated.
SINEW_API int sinew_node_get_morph_weights(const sinew_world* scene, uint32_t node, float* out, size_t capacity);
/// For drawing, between the last two ticks.
SINEW_API int sinew_node_get_interpolated_morph_weights(const sinew_world* scene, uint32_t node, float* out,
                                                        size_t capacity);
/// Sets all that the node has where no clip covers them.
SINEW_API int sinew_node_set_morph_weights(sinew_world* scene, uint32_t node, const float* weights, size_t count);

/// Links the two as they stand. INVALID_STATE if the body has a node, or the node such a body.
SINEW_API int sinew_node_bind_body(sinew_world* scene, uint32_t node, sinew_body body);
/// The node stays where it is, as it does when its body is destroyed.
SINEW_API int sinew_body_unbind_node(sinew_world* scene, sinew_body body);
// END generated

/// For drawing: lists a matrix for each joint of the skin, from the mesh's space to the world.
SINEW_API int sinew_instance_get_joint_matrices(const sinew_world* scene, sinew_instance instance, uint32_t skin,
                                                sinew_mat4* out, size_t capacity);

/// Returns 1; or 0, and writes nothing, if the layer plays nothing.
SINEW_API int sinew_instance_get_clip_state(const sinew_world* scene, sinew_instance instance, uint32_t layer,
                                            sinew_clip_state* out, size_t size);

SINEW_API int sinew_scene_get_node_count(const sinew_world* scene);
/// What sinew_world_get_hash gives, without the clips, ragdolls and moved nodes. A replay ends with this one.
SINEW_API int sinew_scene_get_world_hash(const sinew_world* scene, uint64_t* out);
/// Valid for good.
SINEW_API const char* sinew_node_get_name(const sinew_world* scene, uint32_t node);
/// Writes SINEW_NO_NODE for a root.
SINEW_API int sinew_node_get_parent(const sinew_world* scene, uint32_t node, uint32_t* out);
/// As simulated and each in its parent's space, for `count` nodes from `first` on.
SINEW_API int sinew_scene_get_local_transforms(const sinew_world* scene, uint32_t first, sinew_transform* out,
                                               size_t count);
/// Takes those nodes there over the next update's steps, so that bodies follow with real velocities.
/// Like a clip's, the pose plays where getting up has put the figure.
SINEW_API int sinew_scene_move_nodes(sinew_world* scene, uint32_t first, const sinew_transform* targets, size_t count);

/// Runs once in each tick, on the stepping thread: after the clips and IK, and before the tick callback and physics.
/// Within it, nodes read as animated, and a node that is set or moved keeps that transform for this tick alone.
typedef void (*sinew_pose_hook)(sinew_world* scene, double dt, void* user);
/// NULL removes it.
SINEW_API int sinew_scene_set_pose_hook(sinew_world* scene, sinew_pose_hook hook, void* user);

// These write 0, or SINEW_NO_NODE, if there is none.
SINEW_API int sinew_node_get_body(const sinew_world* scene, uint32_t node, sinew_body* out);
SINEW_API int sinew_node_get_trigger(const sinew_world* scene, uint32_t node, sinew_body* out);
SINEW_API int sinew_node_get_joint(const sinew_world* scene, uint32_t node, uint32_t which, sinew_joint* out);
SINEW_API int sinew_node_get_force(const sinew_world* scene, uint32_t node, sinew_force* out);
SINEW_API int sinew_body_get_node(const sinew_world* scene, sinew_body body, uint32_t* out);
SINEW_API int sinew_body_get_ragdoll(const sinew_world* scene, sinew_body body, sinew_ragdoll* out);

// ---- Ragdolls, in a scene; see docs/ragdolls.md.

// BEGIN generated from schema/ by ./dev generate: c_types ragdolls
enum {
    SINEW_RAGDOLL_ANIMATED, ///< Kinematic parts follow the pose, and shove what they meet.
    SINEW_RAGDOLL_POWERED,  ///< Dynamic parts, with motors that pull towards the pose.
    SINEW_RAGDOLL_LIMP,     ///< Dynamic parts, with a little friction in the joints.
    SINEW_RAGDOLL_BALANCED, ///< Powered, hips and all. A bounded force helps it to stand, until it is knocked down.
};

/// How a figure stands, or lies.
enum {
    SINEW_POSTURE_UPRIGHT,    ///< It is where the animation has it.
    SINEW_POSTURE_STAGGERING, ///< It gives way to a hit, or steps to catch itself or to get back to its place.
    SINEW_POSTURE_FALLING,    ///< It has lost its balance.
    SINEW_POSTURE_DOWN,       ///< It has landed, or its hips are limp or unpinned.
    SINEW_POSTURE_RISING,     ///< It is getting up.
};

/// What a paired character does while its figure is down.
enum {
    SINEW_FALLEN_CAPSULE_STAYS,    ///< It stands where the figure left it.
    SINEW_FALLEN_CAPSULE_FOLLOWS,  ///< It stands over the figure's hips.
    SINEW_FALLEN_CAPSULE_DISABLED, ///< It is switched off until the figure gets up.
};

/// What a figure has done.
enum {
    SINEW_RAGDOLL_EVENT_BALANCE_LOST, ///< A balanced figure has begun to fall.
    SINEW_RAGDOLL_EVENT_LANDED,       ///< That fall has ended, and it lies limp.
    SINEW_RAGDOLL_EVENT_UP,           ///< A figure has finished getting up.
};

typedef struct sinew_ragdoll_control {
    uint32_t struct_size;
    int32_t mode;   ///< A SINEW_RAGDOLL_.
    float weight;   ///< 0 to 1, if powered or limp: how far the nodes show the bodies rather than the animation.
    float strength; ///< 0 to 100, if powered. At 1 a limb recovers in 0.15 s, and sags by about a degree.
    float blend;    ///< Seconds over which the nodes go from what they show now to what this asks for.
    /// If the hips are powered: whether they stay kinematic. Otherwise the figure keeps its pose but falls.
    bool pin_hips;
    float damping; ///< 0 to 10, if powered. At 1 a limb just fails to overshoot.
    float assist;  ///< 0 to 10, if balanced: scales the bounds on the helping force. With less it falls sooner.
    bool brace;    ///< If balanced: whether it falls with its arms out and its head held clear of the ground.
} sinew_ragdoll_control;

typedef struct sinew_ragdoll_state {
    int32_t mode;             ///< Of the hips. A SINEW_RAGDOLL_.
    sinew_pose hips;          ///< In the world, as shown.
    bool blending;            ///< Whether any part is still on its way to the last control.
    bool asleep;              ///< Whether all of its parts are.
    bool face_up;             ///< Whether the front of the hips points above the horizon.
    int32_t posture;          ///< A SINEW_POSTURE_.
    sinew_vec3 assist_force;  ///< N that helped it to stand in the last tick.
    sinew_vec3 assist_torque; ///< N m likewise, about its centre of mass.
} sinew_ragdoll_state;

/// How a figure meets the world, whatever its mode.
typedef struct sinew_ragdoll_settings {
    uint32_t struct_size;
    bool query_only;        ///< Queries find its kinematic parts, and nothing else does.
    float max_pushed_mass;  ///< kg of the heaviest body that its kinematic parts push. They pass through heavier ones.
    int32_t fallen_capsule; ///< A SINEW_FALLEN_CAPSULE_.
} sinew_ragdoll_settings;

/// A figure has lost its balance, landed or got up.
typedef struct sinew_ragdoll_event {
    int32_t type; ///< A SINEW_RAGDOLL_EVENT_.
    sinew_ragdoll ragdoll;
    uint64_t tick; ///< The world's tick count once its tick has run.
} sinew_ragdoll_event;

SINEW_API int sinew_ragdoll_control_init(sinew_ragdoll_control* control, size_t size);
SINEW_API int sinew_ragdoll_settings_init(sinew_ragdoll_settings* settings, size_t size);
// END generated

// BEGIN generated from schema/ by ./dev generate: c_functions ragdolls
/// Lists them. They last as long as the instance.
SINEW_API int sinew_instance_get_ragdolls(const sinew_world* scene, sinew_instance instance, sinew_ragdoll* out,
                                          size_t capacity);
SINEW_API int sinew_ragdoll_get_state(const sinew_world* scene, sinew_ragdoll ragdoll, sinew_ragdoll_state* out,
                                      size_t size);
/// Lists their bodies, the hips first, with any that were destroyed.
SINEW_API int sinew_ragdoll_get_parts(const sinew_world* scene, sinew_ragdoll ragdoll, sinew_body* out,
                                      size_t capacity);
/// Lists the node of each part.
SINEW_API int sinew_ragdoll_get_bones(const sinew_world* scene, sinew_ragdoll ragdoll, uint32_t* out, size_t capacity);
/// Lists the joint of each part to its parent, with 0 for the hips.
SINEW_API int sinew_ragdoll_get_joints(const sinew_world* scene, sinew_ragdoll ragdoll, sinew_joint* out,
                                       size_t capacity);
/// Lists those of the last update or step.
SINEW_API int sinew_scene_get_ragdoll_events(const sinew_world* scene, sinew_ragdoll_event* out, size_t capacity,
                                             size_t size);

/// Gives the part that many N s, by default at its centre of mass, and weakens those near it for a moment. A figure
/// with kinematic hips is simulated while it reacts, and never falls.
SINEW_API int sinew_ragdoll_hit(sinew_world* scene, sinew_ragdoll ragdoll, sinew_body part, sinew_vec3 impulse,
                                const sinew_vec3* point);
/// Moves the figure's root, and its character, to the ground under the hips, turned as the figure lies. Then blends to
/// the animation over that many seconds. A balanced figure is balanced again once it is up.
SINEW_API int sinew_ragdoll_get_up(sinew_world* scene, sinew_ragdoll ragdoll, float seconds);
/// As get_up, with the clip whose first pose is most like the figure's, which it returns. That plays once over all
/// layers, and then gives way to them. It fails unless the figure is falling or down.
SINEW_API int sinew_ragdoll_get_up_with(sinew_world* scene, sinew_ragdoll ragdoll, const uint32_t* clips, size_t count,
                                        float seconds);
SINEW_API int sinew_ragdoll_get_settings(const sinew_world* scene, sinew_ragdoll ragdoll, sinew_ragdoll_settings* out,
                                         size_t size);
SINEW_API int sinew_ragdoll_set_settings(sinew_world* scene, sinew_ragdoll ragdoll,
                                         const sinew_ragdoll_settings* settings);
// END generated

/// For the limb of that node, or with SINEW_NO_NODE for the whole figure.
SINEW_API int sinew_ragdoll_set_control(sinew_world* scene, sinew_ragdoll ragdoll, const sinew_ragdoll_control* control,
                                        uint32_t limb);
/// The figure keeps its place on the character, unless its hips are dynamic. The character 0 parts them.
SINEW_API int sinew_ragdoll_pair_with_character(sinew_world* scene, sinew_ragdoll ragdoll, sinew_character character);

// ---- Debug drawing; see docs/debug-drawing.md.

enum {
    SINEW_DRAW_COLLIDERS = 1,
    SINEW_DRAW_SOLID_COLLIDERS = 2,
    SINEW_DRAW_CENTERS_OF_MASS = 4,
    SINEW_DRAW_CONTACTS = 8,
    SINEW_DRAW_JOINTS = 16,
    SINEW_DRAW_VELOCITIES = 32,
    SINEW_DRAW_FORCES = 64,
    SINEW_DRAW_ANIMATION = 128,
};

typedef struct sinew_debug_vertex {
    sinew_vec3 position;
    uint8_t color[4]; ///< Red, green and blue in sRGB, then opacity.
} sinew_debug_vertex;

typedef struct sinew_debug_lists {
    const sinew_debug_vertex* lines;     ///< Two for each line.
    const sinew_debug_vertex* triangles; ///< Three for each triangle.
    size_t line_count;
    size_t triangle_count;
} sinew_debug_lists;

/// The overlays whose bits are set, at the interpolated poses. Valid until this thread's next call of it.
SINEW_API const sinew_debug_lists* sinew_debug_draw(const sinew_world* world, uint32_t overlays);

// BEGIN generated from schema/ by ./dev generate: c_types drawing
typedef struct sinew_debug_options {
    uint32_t struct_size;
    bool colliders;       ///< As outlines, coloured by state.
    bool solid_colliders; ///< As triangles, likewise.
    bool centers_of_mass;
    bool contacts;
    bool joints;
    bool velocities;
    bool forces;          ///< Springs, and while force inspection is on what generators did in the last tick.
    float marker_size;    ///< m of a normal, of a frame's axis, and of the radius of an angular limit.
    float velocity_scale; ///< m of arrow for each m/s.
    float force_scale;    ///< m of arrow for each N/kg.
    float plane_size;     ///< m of an unbounded plane that are drawn, around its origin.
    bool animation;       ///< For a scene: bones, IK, planted feet and spring bones.
} sinew_debug_options;

SINEW_API int sinew_debug_options_init(sinew_debug_options* options, size_t size);
// END generated

// What each of these returns is valid until this thread's next call of the same function.
/// As sinew_debug_draw, with sizes of your own.
SINEW_API const sinew_debug_lists* sinew_debug_draw_world(const sinew_world* world, const sinew_debug_options* options);
/// One shape in its own frame and in white, by `colliders` and `solid_colliders`: for a renderer to keep and instance.
SINEW_API const sinew_debug_lists* sinew_debug_draw_shape(const sinew_shape* shape, const sinew_debug_options* options);
/// The lines that show one joint's limits, in the frame that it has on `a`.
SINEW_API const sinew_debug_lists* sinew_debug_draw_limits(const sinew_joint_desc* joint,
                                                           const sinew_debug_options* options);

// ---- Replay pages: a run as one HTML file that plays it offline; see docs/replay-page.md. In a library that was built
// without SINEW_BUILD_VIEWER, the functions of a page are INVALID_STATE.

typedef struct sinew_replay_page_desc {
    uint32_t struct_size;
    uint32_t max_contact_points; ///< For each capture, to bound the size of the file. The page says when it lacks some.
    uint32_t max_contact_events; ///< Likewise.
    const char* title;
    /// The .glb file of the scene's first instance, as from sinew_asset_to_glb, or NULL. Other bodies show colliders.
    const void* model;
    size_t model_size; ///< In bytes.
} sinew_replay_page_desc;

SINEW_API int sinew_replay_page_desc_init(sinew_replay_page_desc* desc, size_t size);
/// `desc` may be NULL.
SINEW_API sinew_replay_page* sinew_replay_page_create(const sinew_replay_page_desc* desc);
SINEW_API int sinew_replay_page_destroy(sinew_replay_page* page);
/// Adds one frame. Call it at the start and after each step, also of a rollback. It visits every body, and takes
/// forces only while force inspection is on.
SINEW_API int sinew_replay_page_capture(sinew_replay_page* page, const sinew_world* world);
/// As the description's `model`, for the instances of the asset with this index. It holds for the whole run. Call it
/// before they are captured.
SINEW_API int sinew_replay_page_set_model(sinew_replay_page* page, uint32_t asset, const void* bytes, size_t count);
/// What the page calls the body for the whole run. Those of a scene are named after their nodes.
SINEW_API int sinew_replay_page_set_name(sinew_replay_page* page, sinew_body body, const char* name);
/// The page lists it under its title.
SINEW_API int sinew_replay_page_add_warning(sinew_replay_page* page, const char* text);
/// Returns the number of bytes in the page so far, and writes them, with no 0 at their end, only if they all fit.
SINEW_API int64_t sinew_replay_page_to_html(const sinew_replay_page* page, void* out, size_t capacity);
/// Whole or not at all. BAD_FILE if it cannot be written.
SINEW_API int sinew_replay_page_save(const sinew_replay_page* page, const char* path);

// ---- Corrections from a server, and differences between snapshots; see docs/netcode.md.

// BEGIN generated from schema/ by ./dev generate: c_types corrections differences
/// All that a character carries from one tick to the next. It holds no handle, so it means the same in any process.
typedef struct sinew_character_motion_state {
    sinew_pose pose;             ///< Of the feet.
    sinew_vec3 velocity;         ///< m/s at which it really moved in the last tick.
    sinew_vec3 angular_velocity; ///< rad/s at which it turned in the last tick.
    sinew_vec3 free_velocity;    ///< m/s that it keeps beside its walk, as in a jump.
    sinew_vec3 walk_velocity;    ///< m/s.
    float facing;                ///< Radians.
    bool crouching;
    int32_t ground; ///< A SINEW_GROUND_.
    sinew_vec3 ground_normal;
    sinew_vec3 ground_velocity; ///< m/s.
    sinew_vec3 up;              ///< From its feet to its head, as in the pose.
    bool coasting;              ///< Its free_velocity lasts on the ground too, as after an impulse.
} sinew_character_motion_state;

/// Where two snapshots first differ. The names of kinds and fields are for people, and may change.
typedef struct sinew_snapshot_difference {
    const char* kind;  ///< Of object, such as "world", "body", "joint", "character" or "instance".
    uint32_t index;    ///< That of its handle, in the first snapshot that has it.
    uint32_t game_id;  ///< 0 if it has none.
    const char* field; ///< Such as "pose.position.y", or "exists" if only one has the object.
    const char* first; ///< The value in the first snapshot, with numbers exact.
    const char* second;
    const char* message; ///< All of that as one line, for a log.
} sinew_snapshot_difference;
// END generated

// Each of these takes `count` objects and as many states. `size` is that of one state.
SINEW_API int sinew_bodies_get_states(const sinew_world* world, const sinew_body* bodies, size_t count,
                                      sinew_body_state* out, size_t size);
/// Sets all of them or, after an error, none. With `smoothing`, drawing takes that many seconds to catch up.
SINEW_API int sinew_bodies_set_states(sinew_world* world, const sinew_body* bodies, size_t count,
                                      const sinew_body_state* states, size_t size, float smoothing);
SINEW_API int sinew_characters_get_motion_states(const sinew_world* world, const sinew_character* characters,
                                                 size_t count, sinew_character_motion_state* out, size_t size);
/// Set the bodies first, as a character looks for the one that it stands on.
SINEW_API int sinew_characters_set_motion_states(sinew_world* world, const sinew_character* characters, size_t count,
                                                 const sinew_character_motion_state* states, size_t size,
                                                 float smoothing);

/// Draws the bodies at those poses now, and eases them to where they are over that many simulated seconds.
SINEW_API int sinew_bodies_smooth_from(sinew_world* world, const sinew_body* bodies, size_t count,
                                       const sinew_pose* poses, float seconds);
/// Of worlds or of scenes. Returns 1 and writes `out`, or 0 if they agree. The texts are lent until this thread's next
/// call of it.
SINEW_API int sinew_snapshot_first_difference(const sinew_snapshot* first, const sinew_snapshot* second,
                                              sinew_snapshot_difference* out, size_t size);

// BEGIN generated from schema/ by ./dev generate: c_other_sections
// ---- Gravity zones, which are made with create_force

/// In m/s^2: the world's gravity with the zones that hold the point and act on that layer. Zones that list their bodies
/// are left out.
SINEW_API int sinew_world_get_gravity_at(const sinew_world* world, sinew_vec3 point, int32_t layer, sinew_vec3* out);

// ---- Cosmetic bodies, such as debris, which may differ from peer to peer

/// It collides with the world and with its like, and changes nothing else. It is in no query, event, hash, snapshot or
/// recording.
SINEW_API sinew_cosmetic_body sinew_cosmetic_body_create(sinew_world* world, const sinew_body_desc* desc);
SINEW_API int sinew_cosmetic_body_destroy(sinew_world* world, sinew_cosmetic_body body);
/// Returns 1 or 0.
SINEW_API int sinew_cosmetic_body_exists(const sinew_world* world, sinew_cosmetic_body body);
/// In order of index.
SINEW_API int sinew_world_get_cosmetic_bodies(const sinew_world* world, sinew_cosmetic_body* out, size_t capacity);

/// What would create it as it is now. Its shape is lent until this thread's next _get_desc; do not destroy it.
SINEW_API int sinew_cosmetic_body_get_desc(const sinew_world* world, sinew_cosmetic_body body, sinew_body_desc* out,
                                           size_t size);
SINEW_API int sinew_cosmetic_body_get_state(const sinew_world* world, sinew_cosmetic_body body, sinew_body_state* out,
                                            size_t size);
/// For drawing, in step with the other bodies.
SINEW_API int sinew_cosmetic_body_get_interpolated_pose(const sinew_world* world, sinew_cosmetic_body body,
                                                        sinew_pose* out);
/// Those of all cosmetic bodies, in order of index.
SINEW_API int sinew_world_get_interpolated_cosmetic_poses(const sinew_world* world, sinew_pose* out, size_t capacity);
/// Wakes a dynamic one. With no point, it acts at the centre of mass.
SINEW_API int sinew_cosmetic_body_add_impulse(sinew_world* world, sinew_cosmetic_body body, sinew_vec3 newton_seconds,
                                              const sinew_vec3* point);

/// Whether the tick under way, or between ticks the last one, had already run before a restore took the world back.
/// Cosmetic bodies sit such ticks out, and so should sounds and other effects. Returns 1 or 0.
SINEW_API int sinew_world_is_resimulating(const sinew_world* world);

// ---- Root motion

/// What becomes of the travel that is taken out of the clips.
enum {
    SINEW_ROOT_MOTION_OFF,   ///< The bone travels as its clips say, and jumps back when they loop.
    SINEW_ROOT_MOTION_READ,  ///< The figure plays on the spot, and the game moves it.
    SINEW_ROOT_MOTION_MOVE,  ///< It moves the instance.
    SINEW_ROOT_MOTION_DRIVE, ///< It walks and turns a character, which the figure follows.
};

/// Whose travel is taken out of an instance's clips, and what it moves.
typedef struct sinew_root_motion_desc {
    uint32_t struct_size;
    int32_t mode; ///< A SINEW_ROOT_MOTION_.
    /// The bone whose travel is taken. By default the highest that carries the figure and travels. It counts only with
    /// has_node.
    uint32_t node;
    bool has_node;
    bool turn;                 ///< Whether its turn about the asset's Y axis is taken too.
    bool vertical;             ///< Whether its rise is, as on a ladder. Not for a character.
    sinew_character character; ///< The one to drive. It counts only with has_character.
    bool has_character;
    /// A node above the bone to move in place of the instance, in an asset that holds more than the figure. It counts
    /// only with has_carrier.
    uint32_t carrier;
    bool has_carrier;
} sinew_root_motion_desc;

SINEW_API int sinew_root_motion_desc_init(sinew_root_motion_desc* desc, size_t size);

/// The bone goes back to where each clip starts it, so call this before the clips play.
SINEW_API int sinew_instance_set_root_motion(sinew_world* scene, sinew_instance instance,
                                             const sinew_root_motion_desc* desc);
/// With the bone that was chosen.
SINEW_API int sinew_instance_get_root_motion_desc(const sinew_world* scene, sinew_instance instance,
                                                  sinew_root_motion_desc* out, size_t size);
/// All that the clips have travelled and turned since the last such call: where the placement would be now, as seen
/// from where it was then. In metres.
SINEW_API int sinew_instance_take_root_motion(sinew_world* scene, sinew_instance instance, sinew_pose* out);

// ---- Inverse kinematics. A change shows once the next tick, or the one under way, has run

/// What a chain does with its target.
enum {
    SINEW_IK_TWO_BONE, ///< An arm or leg, which puts its end on the target.
    SINEW_IK_CHAIN,    ///< The same for any number of bones, such as a tail's.
    SINEW_IK_AIM,      ///< Points an axis of its end at the target, by the shortest turn.
    SINEW_IK_LOOK_AT,  ///< The same, by turning about the figure's up and then nodding, so that a head stays level.
};

/// A chain of bones, and where it is to reach or point.
typedef struct sinew_ik_desc {
    uint32_t struct_size;
    uint32_t node; ///< The end of the chain, such as a hand or a head.
    int32_t type;  ///< A SINEW_IK_.
    /// The highest bone that turns. By default the parent of `middle`, or to aim or look `node` itself. A Chain needs
    /// one. It counts only with has_root.
    uint32_t root;
    bool has_root;
    uint32_t middle; ///< The elbow or knee. By default the parent of `node`. It counts only with has_middle.
    bool has_middle;
    sinew_vec3 target; ///< m in the world. With none, it does nothing. It counts only with has_target.
    bool has_target;
    /// A node of any instance. The target, by default 0, and the rotation are then in its frame. It counts only with
    /// has_target_node.
    uint32_t target_node;
    bool has_target_node;
    float weight;    ///< 0 to 1: how far it goes from the clips' pose.
    sinew_vec3 pole; ///< m in the world, to which the elbow or knee points. It counts only with has_pole.
    bool has_pole;
    sinew_quat rotation; ///< In the world, for the end of a TwoBone or Chain. It counts only with has_rotation.
    bool has_rotation;
    /// What aims or looks, in the node's space. By default the way that its figure faces at rest. It counts only with
    /// has_axis.
    sinew_vec3 axis;
    bool has_axis;
    float max_angle; ///< Radians that an aim or a look may turn from the clips'.
} sinew_ik_desc;

/// One leg, by its three joints.
typedef struct sinew_foot_desc {
    uint32_t node; ///< The ankle.
    uint32_t knee; ///< By default the ankle's parent. It counts only with has_knee.
    bool has_knee;
    uint32_t hip; ///< By default the knee's parent. It counts only with has_hip.
    bool has_hip;
} sinew_foot_desc;

/// Moves the feet from the flat floor of the clips to the ground of the world.
typedef struct sinew_foot_planting_desc {
    uint32_t struct_size;
    const sinew_foot_desc* feet; ///< Up to 64. With none, it is off.
    uint32_t foot_count;
    float weight; ///< 0 to 1.
    /// What is lowered for the lowest foot. By default the nearest node above all the legs. It counts only with
    /// has_pelvis.
    uint32_t pelvis;
    bool has_pelvis;
    /// m above and below the figure's own floor in which ground is sought. By default half a leg. It counts only with
    /// has_reach.
    float reach;
    bool has_reach;
    float max_tilt;  ///< Radians by which a foot turns to lie on a slope.
    float smoothing; ///< Seconds in which a foot makes up 63% of a step's height.
    /// What counts as ground. Characters, ragdolls, debris and projectiles never do. A mask of layers.
    uint32_t layers;
} sinew_foot_planting_desc;

SINEW_API int sinew_ik_desc_init(sinew_ik_desc* desc, size_t size);
SINEW_API int sinew_foot_planting_desc_init(sinew_foot_planting_desc* desc, size_t size);

/// An instance has up to 256. They are solved after its feet, oldest first.
SINEW_API sinew_ik sinew_ik_create(sinew_world* scene, const sinew_ik_desc* desc);
SINEW_API int sinew_ik_destroy(sinew_world* scene, sinew_ik ik);
/// Returns 1 or 0.
SINEW_API int sinew_ik_exists(const sinew_world* scene, sinew_ik ik);
/// Oldest first.
SINEW_API int sinew_instance_get_iks(const sinew_world* scene, sinew_instance instance, sinew_ik* out, size_t capacity);
SINEW_API int sinew_ik_get_desc(const sinew_world* scene, sinew_ik ik, sinew_ik_desc* out, size_t size);
/// Its bones stay within its instance.
SINEW_API int sinew_ik_set(sinew_world* scene, sinew_ik ik, const sinew_ik_desc* desc);
SINEW_API int sinew_ik_set_target(sinew_world* scene, sinew_ik ik, sinew_vec3 target);
SINEW_API int sinew_ik_set_weight(sinew_world* scene, sinew_ik ik, float weight);

SINEW_API int sinew_instance_set_foot_planting(sinew_world* scene, sinew_instance instance,
                                               const sinew_foot_planting_desc* desc);
SINEW_API int sinew_instance_get_foot_planting(const sinew_world* scene, sinew_instance instance,
                                               sinew_foot_planting_desc* out, size_t size);

// ---- Spring bones

/// A bone that swings about its node.
typedef struct sinew_spring_bone {
    uint32_t node;
    float stiffness;    ///< Its pull to the animated pose, in the units of VRM.
    float drag;         ///< 0 to 1: the share of its speed that it loses in 1/60 s.
    sinew_vec3 gravity; ///< A pull in the world's axes, in the same units as the stiffness.
    float radius;       ///< m of the ball at its tip, which collides.
    /// In the node's space. By default its first child, or with none 7 cm on from its parent. It counts only with
    /// has_tip.
    sinew_vec3 tip;
    bool has_tip;
} sinew_spring_bone;

/// A sphere or capsule that keeps spring bones out, and is no body.
typedef struct sinew_spring_collider {
    uint32_t node;
    float radius;      ///< m.
    sinew_vec3 center; ///< In the node's space.
    sinew_vec3 end;    ///< The centre of the other end, for a capsule. It counts only with has_end.
    bool has_end;
} sinew_spring_collider;

/// Hair, a tail or clothing. It follows the pose, and pushes nothing.
typedef struct sinew_spring_chain_desc {
    uint32_t struct_size;
    const sinew_spring_bone* bones; ///< In any order. A node is in one chain at most.
    uint32_t bone_count;
    const sinew_spring_collider* colliders;
    uint32_t collider_count;
    uint32_t center; ///< A node whose own motion does not swing the bones. It counts only with has_center.
    bool has_center;
    uint32_t layers; ///< The bodies of the world that keep them out too; by default none. A mask of layers.
} sinew_spring_chain_desc;

SINEW_API int sinew_spring_chain_desc_init(sinew_spring_chain_desc* desc, size_t size);

/// 0 to 1: how far its spring bones show, from the next tick. At 0 they cost nothing, and start again from rest.
SINEW_API int sinew_instance_set_spring_weight(sinew_world* scene, sinew_instance instance, float weight);
SINEW_API int sinew_instance_get_spring_weight(const sinew_world* scene, sinew_instance instance, float* out);

// ---- Articulations: joints and bodies as arrays

/// One axis of a joint. Once driven, it gets torque + stiffness x (target - position) - damping x velocity, up to
/// max_force.
typedef struct sinew_actuator {
    sinew_joint joint;
    int32_t axis;    ///< A SINEW_AXIS_.
    float stiffness; ///< N or N m for each m or radian. At 0 its target has no effect.
    float damping;   ///< N or N m for each m/s or rad/s.
    float max_force; ///< N or N m.
} sinew_actuator;

/// What a controller sees and moves, in the order of its arrays.
typedef struct sinew_articulation_desc {
    uint32_t struct_size;
    const sinew_actuator* actuators;
    uint32_t actuator_count;
    const sinew_body* bodies;
    uint32_t body_count;
    uint32_t contact_layers; ///< Only bodies on these raise a contact flag. A mask of layers.
} sinew_articulation_desc;

SINEW_API int sinew_articulation_desc_init(sinew_articulation_desc* desc, size_t size);

// ---- Cloth, ropes and soft bodies. They move in each tick, after the bodies do.

/// A sheet, a rope or a closed soft body: vertices that keep their distances.
typedef struct sinew_cloth_desc {
    uint32_t struct_size;
    const sinew_vec3* vertices; ///< m. At rest. Those at one place are welded.
    uint32_t vertex_count;
    const uint32_t* triangles; ///< Three vertices for each, counter-clockwise from outside.
    uint32_t triangle_index_count;
    const uint32_t* segments; ///< Two vertices for each piece of rope.
    uint32_t segment_index_count;
    const uint32_t* pinned; ///< The vertices that stay where its pose or its skin puts them.
    uint32_t pinned_count;
    sinew_vec3 position; ///< m.
    sinew_quat rotation;
    float mass; ///< kg. By default 0.2 for each m^2, and 0.1 for each m of rope. It counts only with has_mass.
    bool has_mass;
    float stretch_stiffness; ///< N for a strain of 1: of a rope, or of each m of width.
    float bend_stiffness;    ///< N m^2: of a rope, or of each m of width.
    float pressure;          ///< Pa of the gas in a closed mesh at rest. It rises as the volume falls.
    float volume_stiffness;  ///< Pa. The bulk modulus of a closed mesh; up to infinity.
    float linear_damping;    ///< 1/s.
    float drag_coefficient;  ///< Against the air, which is still where no wind blows.
    float gravity_factor;
    float substep_rate;      ///< Hz. 60 to 10,000. More carry heavier loads.
    float radius;            ///< m that each vertex keeps from bodies.
    sinew_material material; ///< Gives its friction, and in water an open mesh's density.
    int32_t layer;           ///< By default that of dynamic bodies. Give SINEW_LAYER_AUTOMATIC for that.
    uint32_t ignored_layers; ///< It passes through these, whatever its layer collides with. A mask of layers.
    /// m that each vertex may stray from its pose or skin, or empty. 0 pins it, and infinity frees it.
    const float* max_distances;
    uint32_t max_distance_count;
    const uint32_t* skin_joints; ///< Four for each vertex, or empty.
    uint32_t skin_joint_count;
    const float* skin_weights; ///< One for each of those. They need not sum to 1.
    uint32_t skin_weight_count;
    bool can_sleep;
    uint64_t user_data;
    uint32_t game_id; ///< From 1 to the world's max_game_id, or 0 for none.
} sinew_cloth_desc;

/// A cloth as a whole, as it is now.
typedef struct sinew_cloth_state {
    uint32_t vertex_count; ///< As described, before welding.
    uint32_t joint_count;  ///< One more than the highest of its skin_joints, or 1 with no skin.
    float mass;            ///< kg.
    float volume;          ///< m^3. 0 unless the mesh is closed.
    sinew_vec3 bounds_min; ///< m. The corners of the box around its vertices.
    sinew_vec3 bounds_max; ///< m.
    bool asleep;
    bool enabled;
} sinew_cloth_state;

/// Where a ray meets a cloth.
typedef struct sinew_cloth_hit {
    sinew_cloth cloth;
    uint32_t triangle;   ///< As described.
    float distance;      ///< m.
    sinew_vec3 position; ///< m.
    sinew_vec3 normal;   ///< Unit length, on the side that the ray came from.
} sinew_cloth_hit;

SINEW_API int sinew_cloth_desc_init(sinew_cloth_desc* desc, size_t size);

SINEW_API sinew_cloth sinew_cloth_create(sinew_world* world, const sinew_cloth_desc* desc);
/// Wakes the bodies that it touched.
SINEW_API int sinew_cloth_destroy(sinew_world* world, sinew_cloth cloth);
/// Returns 1 or 0.
SINEW_API int sinew_cloth_exists(const sinew_world* world, sinew_cloth cloth);
/// In order of index.
SINEW_API int sinew_world_get_cloths(const sinew_world* world, sinew_cloth* out, size_t capacity);
/// The one that has that game id now, or the null handle.
SINEW_API int sinew_world_find_cloth(const sinew_world* world, uint32_t game_id, sinew_cloth* out);
/// As it was created. What it points to is lent until this thread's next _get_desc.
SINEW_API int sinew_cloth_get_desc(const sinew_world* world, sinew_cloth cloth, sinew_cloth_desc* out, size_t size);
SINEW_API int sinew_cloth_get_state(const sinew_world* world, sinew_cloth cloth, sinew_cloth_state* out, size_t size);
/// The bodies that it touches, in order of index.
SINEW_API int sinew_cloth_get_touching(const sinew_world* world, sinew_cloth cloth, sinew_body* out, size_t capacity);

// One for each vertex as described, in world space.
SINEW_API int sinew_cloth_get_positions(const sinew_world* world, sinew_cloth cloth, sinew_vec3* out, size_t capacity);
SINEW_API int sinew_cloth_get_velocities(const sinew_world* world, sinew_cloth cloth, sinew_vec3* out, size_t capacity);
/// Smooth across seams, and zero for a rope.
SINEW_API int sinew_cloth_get_normals(const sinew_world* world, sinew_cloth cloth, sinew_vec3* out, size_t capacity);
/// For drawing, between the last two ticks.
SINEW_API int sinew_cloth_get_interpolated_positions(const sinew_world* world, sinew_cloth cloth, sinew_vec3* out,
                                                     size_t capacity);

/// Takes its pins there over the next tick. They drag the rest along.
SINEW_API int sinew_cloth_move(sinew_world* world, sinew_cloth cloth, sinew_pose pose);
/// Takes all of it there at once, with its folds and its motion.
SINEW_API int sinew_cloth_teleport(sinew_world* world, sinew_cloth cloth, sinew_pose pose);
/// As a move or a teleport, with a matrix for each joint, from the described vertices to the world.
SINEW_API int sinew_cloth_skin(sinew_world* world, sinew_cloth cloth, const sinew_mat4* joints, size_t count,
                               bool teleport);
/// For one vertex, or else shared by all. Pinned ones lose their share.
SINEW_API int sinew_cloth_add_impulse(sinew_world* world, sinew_cloth cloth, sinew_vec3 newton_seconds,
                                      const uint32_t* vertex);
/// A disabled cloth keeps its state, but stands still, and nothing meets or finds it.
SINEW_API int sinew_cloth_set_enabled(sinew_world* world, sinew_cloth cloth, bool enabled);

// ---- Cloth of nodes

/// The described cloth of that node, or the null handle.
SINEW_API int sinew_node_get_cloth(const sinew_world* scene, uint32_t node, sinew_cloth* out);

// ---- Concave props: convex decomposition

/// How finely a concave mesh is cut into convex hulls.
typedef struct sinew_decomposition_options {
    uint32_t struct_size;
    float concavity; ///< From 0.01 to 1: how far a hull may stray from the mesh, in halves of the mesh's longest side.
    uint32_t max_hulls;         ///< Up to 1024, or 0 for as many as it takes. It overrules `concavity`.
    uint32_t search_iterations; ///< From 20 to 2000. More take longer, for better cuts.
    uint32_t seed;              ///< Of that search.
} sinew_decomposition_options;

SINEW_API int sinew_decomposition_options_init(sinew_decomposition_options* options, size_t size);

// ---- Level bodies: geometry that streams in and out, outside rollback

/// A static, solid body with a game id, which cannot change until it is destroyed. No restore adds or removes it, the
/// hash leaves it out, and a file has its key in place of its shape.
SINEW_API sinew_body sinew_level_body_create(sinew_world* world, const char* key, const sinew_body_desc* desc);
/// The null handle if none has that key.
SINEW_API int sinew_world_find_level_body(const sinew_world* world, const char* key, sinew_body* out);

// ---- Pooling and large worlds

/// A disabled character stands still, and nothing meets or finds it. Its body's `enabled` is the same switch.
SINEW_API int sinew_character_set_enabled(sinew_world* world, sinew_character character, bool enabled);
/// Each relative to its body's origin, or in world space for the fixed world. The joint then pulls the bodies to fit.
SINEW_API int sinew_joint_set_frames(sinew_world* world, sinew_joint joint, sinew_pose frame_a, sinew_pose frame_b);
/// Makes that point the origin, by taking it from every position that the world and its scene hold. It wakes nothing
/// and raises no event. It visits every object.
SINEW_API int sinew_world_shift_origin(sinew_world* world, sinew_vec3 offset);

// ---- Pooling

/// Disabling switches off its bodies, characters and forces, and pauses its clips and cues. Enabling switches on those
/// that it switched off.
SINEW_API int sinew_instance_set_enabled(sinew_world* scene, sinew_instance instance, bool enabled);
/// Returns 1 or 0.
SINEW_API int sinew_instance_is_enabled(const sinew_world* scene, sinew_instance instance);

// ---- Game ids, which name the same object in every process; see docs/netcode.md.

/// As in sinew_world_desc, or in the world whose snapshot was last restored.
SINEW_API int sinew_world_get_max_game_id(const sinew_world* world);

// The object that has that game id now, or the null handle. Each takes constant time.
SINEW_API int sinew_world_find_body(const sinew_world* world, uint32_t game_id, sinew_body* out);
SINEW_API int sinew_world_find_joint(const sinew_world* world, uint32_t game_id, sinew_joint* out);
SINEW_API int sinew_world_find_force(const sinew_world* world, uint32_t game_id, sinew_force* out);
SINEW_API int sinew_world_find_character(const sinew_world* world, uint32_t game_id, sinew_character* out);

// The game id that it was created with, or 0.
SINEW_API int sinew_body_get_game_id(const sinew_world* world, sinew_body body);
SINEW_API int sinew_joint_get_game_id(const sinew_world* world, sinew_joint joint);
SINEW_API int sinew_force_get_game_id(const sinew_world* world, sinew_force force);
SINEW_API int sinew_character_get_game_id(const sinew_world* world, sinew_character character);

// ---- Game ids of instances

/// Spawns an instance whose bodies, joints and forces each count their ids up from `game_id`. They go in the order
/// described, with the parts of ragdolls after the other bodies and before the other joints.
SINEW_API sinew_instance sinew_scene_spawn_with_game_id(sinew_world* scene, uint32_t asset, uint32_t game_id,
                                                        sinew_pose placement);
/// How far apart the game ids of the asset's instances must be. At least 1.
SINEW_API int sinew_scene_get_game_id_count(const sinew_world* scene, uint32_t asset);
/// The instance that has that game id now, or the null handle.
SINEW_API int sinew_scene_find_instance(const sinew_world* scene, uint32_t game_id, sinew_instance* out);
/// The game id that it was spawned with, or 0.
SINEW_API int sinew_instance_get_game_id(const sinew_world* scene, sinew_instance instance);

// ---- Vehicles; see docs/vehicles.md

/// What a wheel finds the ground with.
enum {
    SINEW_WHEEL_CAST_RAY,    ///< The quickest. It drops into any gap, and meets a kerb only under the hub.
    SINEW_WHEEL_CAST_SPHERE, ///< As wide as the wheel is high.
    SINEW_WHEEL_CAST_CYLINDER,
};

/// The vehicles that can be fitted to a body.
enum {
    SINEW_VEHICLE_LAYOUT_CAR,        ///< Four driven wheels: front left, front right, rear left and rear right.
    SINEW_VEHICLE_LAYOUT_MOTORCYCLE, ///< A front wheel, a driven rear wheel, and lean control.
    SINEW_VEHICLE_LAYOUT_TRACKED,    ///< Five pairs of wheels, from the front and the left, in two tracks.
};

/// A curve runs straight between its points, which are in order of x, and level beyond its ends.
typedef struct sinew_curve_point {
    float x;
    float y;
} sinew_curve_point;

/// A wheel on a spring. It is no body, and only finds the ground below it.
typedef struct sinew_wheel_desc {
    sinew_vec3 position;       ///< m. Of its hub on the body, while its spring bears no load.
    sinew_quat rotation;       ///< On the body. Its axle is along X, and its suspension rises along Y.
    float radius;              ///< m.
    float width;               ///< m.
    float inertia;             ///< kg m^2 about its axle.
    float travel;              ///< m by which its hub can rise.
    float stiffness;           ///< N/m.
    float compression_damping; ///< N s/m.
    float rebound_damping;     ///< N s/m.
    float max_steer;           ///< Radians to the left at a steer of 1. Negative for a rear wheel.
    float drive_force;         ///< N at its rim at full throttle, from a motor of its own.
    float brake_torque;        ///< N m.
    float handbrake_torque;    ///< N m.
    float grip;                ///< Multiplies the friction.
    sinew_material material;   ///< Without one, the friction is the ground's alone. It counts only with has_material.
    bool has_material;
    float rolling_friction; ///< As a material's. The ground's counts if it is higher.
} sinew_wheel_desc;

/// Couples the springs of two wheels, which it names by their places in the list.
typedef struct sinew_anti_roll_bar {
    uint32_t left;
    uint32_t right;
    float stiffness; ///< N/m of the difference between their compressions.
} sinew_anti_roll_bar;

/// Splits the engine's torque evenly between two wheels, which it names by their places in the list.
typedef struct sinew_differential {
    uint32_t left;
    uint32_t right;       ///< For a single wheel, the same as `left`.
    float share;          ///< Of the engine's torque, over the sum of all the shares.
    float locking_torque; ///< N m against slip. 0 leaves it open, and infinity locks it.
} sinew_differential;

/// Drives the wheels through the gearbox.
typedef struct sinew_engine {
    float max_torque;                      ///< N m.
    const sinew_curve_point* torque_curve; ///< The share of that, by share of max_speed; else all.
    uint32_t torque_curve_count;
    float idle_speed;     ///< rad/s. Below it the clutch slips.
    float max_speed;      ///< rad/s.
    float inertia;        ///< kg m^2.
    float braking_torque; ///< N m with the throttle shut.
} sinew_engine;

/// A ratio is the engine's turns for one of the wheels'.
typedef struct sinew_gearbox {
    const float* gears; ///< The forward ratios, from first gear on. An engine needs at least one.
    uint32_t gear_count;
    float reverse;     ///< A positive ratio.
    float final_drive; ///< Multiplies each ratio.
    float shift_up;    ///< The share of the engine's max_speed above which it changes up.
    float shift_down;  ///< That below which it changes down.
    float shift_time;  ///< Seconds without drive in a change of gear.
} sinew_gearbox;

/// Joins the wheels of each side in a track, and steers by the speeds of the two.
typedef struct sinew_skid_steering {
    float speed; ///< m/s by which the right track outruns the left at a steer of 1.
    float force; ///< N on each track, at most, to bring that about.
} sinew_skid_steering;

/// Holds a motorcycle up, and leans it into turns.
typedef struct sinew_lean_control {
    float max_lean; ///< Radians. It steers no tighter than this can balance.
    float response; ///< Seconds in which it takes up about 60% of a new lean.
} sinew_lean_control;

/// Fires as far as its force and torque are what the input asks for.
typedef struct sinew_thruster_desc {
    sinew_vec3 position; ///< m. On the body.
    sinew_quat rotation; ///< On the body. It pushes along its own Z.
    float max_force;     ///< N.
    float hover_energy;  ///< N m. In place of max_force: this over the way to the ground.
    float max_gimbal;    ///< Radians by which it can swivel.
} sinew_thruster_desc;

/// What makes a body a vehicle. In the body's frame, +Z is forwards, +Y up and +X to the left.
typedef struct sinew_vehicle_desc {
    uint32_t struct_size;
    const sinew_wheel_desc* wheels;
    uint32_t wheel_count;
    int32_t cast; ///< A SINEW_WHEEL_CAST_.
    const sinew_anti_roll_bar* anti_roll_bars;
    uint32_t anti_roll_bar_count;
    const sinew_curve_point* longitudinal_curve; ///< By slip ratio.
    uint32_t longitudinal_curve_count;
    const sinew_curve_point* lateral_curve; ///< By the sine of the slip angle.
    uint32_t lateral_curve_count;
    sinew_engine engine; ///< It counts only with has_engine.
    bool has_engine;
    sinew_gearbox gearbox;
    const sinew_differential* differentials; ///< An engine needs some, unless it drives tracks.
    uint32_t differential_count;
    sinew_skid_steering skid_steering; ///< It counts only with has_skid_steering.
    bool has_skid_steering;
    sinew_lean_control lean_control; ///< It counts only with has_lean_control.
    bool has_lean_control;
    const sinew_thruster_desc* thrusters;
    uint32_t thruster_count;
    sinew_vec3 gyro_torque;   ///< N m about the body's axes at full pitch, steer and roll.
    float max_speed;          ///< m/s beyond which it does not drive itself.
    bool throttle_sets_speed; ///< The throttle is the share of max_speed to hold.
    bool linear_dampeners;    ///< With no input along an axis, brakes or thrusters stop it.
    bool angular_dampeners;   ///< With no input about an axis, the gyro or thrusters stop it.
} sinew_vehicle_desc;

/// What the driver does.
typedef struct sinew_vehicle_input {
    uint32_t struct_size;
    float throttle;  ///< -1 to 1, forwards. With an engine, it brakes before it reverses.
    float steer;     ///< -1 to 1, to the left.
    float brake;     ///< 0 to 1.
    float handbrake; ///< 0 to 1.
    int32_t gear;    ///< Holds that gear: -1 is reverse and 0 neutral. Else automatic. It counts only with has_gear.
    bool has_gear;
    float strafe; ///< To the left.
    float lift;   ///< Up.
    float pitch;  ///< Nose down.
    float roll;   ///< Left side up.
} sinew_vehicle_input;

/// A vehicle's instruments, as of the last tick in which it was awake.
typedef struct sinew_vehicle_state {
    float speed;        ///< m/s forwards, over what it stands on.
    float engine_speed; ///< rad/s.
    int32_t gear;       ///< -1 is reverse, and 0 neutral or no engine.
    bool shifting;
} sinew_vehicle_state;

/// One wheel, as of the last tick in which its vehicle was awake.
typedef struct sinew_wheel_state {
    sinew_pose pose;   ///< Of its hub in the world, steered and spun.
    float compression; ///< m from 0 to its travel.
    float steer_angle; ///< Radians to the left.
    float spin;        ///< rad/s forwards.
    float load;        ///< N along the ground's normal.
    sinew_vec3 force;  ///< N from the ground, the load included.
    float slip_ratio;  ///< From -1 when it is locked to 1 when it spins on the spot, forwards.
    float slip_angle;  ///< Radians by which it slides to the left of where it points.
    sinew_body ground_body;
    sinew_vec3 ground_point;  ///< m.
    sinew_vec3 ground_normal; ///< Unit length, out of the ground.
    sinew_material ground_material;
} sinew_wheel_state;

/// One thruster, as of the last tick in which its vehicle was awake.
typedef struct sinew_thruster_state {
    sinew_pose pose; ///< In the world, as it has swivelled.
    float force;     ///< N along its own Z.
} sinew_thruster_state;

SINEW_API int sinew_vehicle_desc_init(sinew_vehicle_desc* desc, size_t size);
SINEW_API int sinew_vehicle_input_init(sinew_vehicle_input* input, size_t size);

/// A description that suits the body's size and mass under the Earth's gravity, to use or to adjust. Its lists last
/// until this thread next gets a sinew_vehicle_desc.
SINEW_API int sinew_body_fit_vehicle(const sinew_world* world, sinew_body body, int32_t layout, sinew_vehicle_desc* out,
                                     size_t size);
/// A body has at most one, which acts while the body is dynamic, and is destroyed with it.
SINEW_API sinew_vehicle sinew_vehicle_create(sinew_world* world, sinew_body body, const sinew_vehicle_desc* desc);
/// Leaves its body.
SINEW_API int sinew_vehicle_destroy(sinew_world* world, sinew_vehicle vehicle);
/// Returns 1 or 0.
SINEW_API int sinew_vehicle_exists(const sinew_world* world, sinew_vehicle vehicle);
/// In order of index.
SINEW_API int sinew_world_get_vehicles(const sinew_world* world, sinew_vehicle* out, size_t capacity);
SINEW_API sinew_body sinew_vehicle_get_body(const sinew_world* world, sinew_vehicle vehicle);
/// Writes 0 for a body that has none.
SINEW_API int sinew_body_get_vehicle(const sinew_world* world, sinew_body body, sinew_vehicle* out);
/// Its lists last until this thread next gets a sinew_vehicle_desc.
SINEW_API int sinew_vehicle_get_desc(const sinew_world* world, sinew_vehicle vehicle, sinew_vehicle_desc* out,
                                     size_t size);
/// Anything may change. Each wheel goes on from the one that had its place in the list.
SINEW_API int sinew_vehicle_set_desc(sinew_world* world, sinew_vehicle vehicle, const sinew_vehicle_desc* desc);

/// It holds until it is set again. A change wakes the body.
SINEW_API int sinew_vehicle_set_input(sinew_world* world, sinew_vehicle vehicle, const sinew_vehicle_input* input);
SINEW_API int sinew_vehicle_get_input(const sinew_world* world, sinew_vehicle vehicle, sinew_vehicle_input* out,
                                      size_t size);
SINEW_API int sinew_vehicle_get_state(const sinew_world* world, sinew_vehicle vehicle, sinew_vehicle_state* out,
                                      size_t size);
SINEW_API int sinew_vehicle_get_wheels(const sinew_world* world, sinew_vehicle vehicle, sinew_wheel_state* out,
                                       size_t capacity, size_t size);
SINEW_API int sinew_vehicle_get_thrusters(const sinew_world* world, sinew_vehicle vehicle, sinew_thruster_state* out,
                                          size_t capacity, size_t size);
/// For drawing, in step with its body.
SINEW_API int sinew_vehicle_get_interpolated_wheel_poses(const sinew_world* world, sinew_vehicle vehicle,
                                                         sinew_pose* out, size_t capacity);
// END generated

/// A compound of convex hulls in place of a triangle mesh. It takes seconds, and is INVALID_STATE without CoACD.
/// `options` may be NULL.
SINEW_API sinew_shape* sinew_shape_decompose_mesh(const sinew_shape* mesh, const sinew_decomposition_options* options);
/// Writes the file that the asset was loaded from as one .glb, with its dynamic bodies' triangle meshes decomposed so.
/// The asset only gains warnings: load the new file to use the hulls.
SINEW_API int sinew_asset_cook_gltf(sinew_asset* asset, const char* path, const sinew_decomposition_options* options);

// ---- The items of an asset; see docs/c.md. Nodes, clips and the like are named by their indices in the asset.
//
// _add_ copies an item and returns its index, and _set_ replaces one. The scene that takes the asset checks them, as
// sinew_asset_fit_ragdolls does with bone overrides and rigid figures. What _get_ writes points to things that are lent
// until this thread's next call of the same function.

// BEGIN generated from schema/ by ./dev generate: c_types asset_items
typedef struct sinew_node_desc {
    uint32_t struct_size;
    const char* name;
    uint32_t parent; ///< It may come before or after its child. It counts only with has_parent.
    bool has_parent;
    sinew_transform local; ///< In the parent's space, at rest.
} sinew_node_desc;

/// A node has at most one solid body and one trigger. A trigger at or below the node of a solid body does not report
/// it.
typedef struct sinew_scene_body_desc {
    uint32_t struct_size;
    uint32_t node; ///< It counts only with has_node.
    bool has_node;
    /// Its pose and velocities are relative to the node's position and rotation in the world, if it has a node. All of
    /// it is in metres: no node's scale applies to it. NULL for the defaults.
    const sinew_body_desc* body;
} sinew_scene_body_desc;

/// Each frame relative to its body's origin, or in world space for SINEW_THE_WORLD.
typedef struct sinew_joint_frames {
    sinew_pose a;
    sinew_pose b;
} sinew_joint_frames;

/// Joins two nodes. Each stands for the nearest solid body at or above it, or else for the world. The fields are those
/// of sinew_joint_desc, and no node's scale applies to them.
typedef struct sinew_scene_joint_desc {
    uint32_t struct_size;
    int32_t type; ///< A SINEW_JOINT_.
    uint32_t a;   ///< The node that the joint belongs to.
    uint32_t b;
    sinew_joint_frames frames; ///< Relative to each node's position and rotation in the world.
    const sinew_axis_control* controls;
    uint32_t control_count;
    float break_force;  ///< N.
    float break_torque; ///< N m.
    bool collide;
} sinew_scene_joint_desc;

/// One property of one node over time. It holds its first and last values outside its keys.
typedef struct sinew_track_desc {
    uint32_t node;
    int32_t property;      ///< A SINEW_TRACK_.
    int32_t interpolation; ///< A SINEW_INTERPOLATION_.
    const float* times;    ///< Seconds from 0, in order; at least one.
    uint32_t time_count;
    /// For each key x, y, z, and for a rotation w. A cubic spline has three of those for each key: the tangent in, the
    /// value and the tangent out.
    const float* values;
    uint32_t value_count;
    bool by_pointer; ///< It is from KHR_animation_pointer, which a state saved by Sinew 0.1 knows nothing of.
} sinew_track_desc;

/// As a sinew_track_desc, for one number.
typedef struct sinew_value_track_desc {
    uint32_t node;
    int32_t property;   ///< A SINEW_VALUE_.
    const float* times; ///< Seconds from 0, in order; at least one.
    uint32_t time_count;
    const float* values; ///< One for each key, or for a cubic spline three.
    uint32_t value_count;
    int32_t interpolation; ///< A SINEW_INTERPOLATION_.
    uint32_t index;        ///< Which morph target, or which component of a vector or rotation.
    int32_t axis;          ///< Of a limit or motor. A SINEW_AXIS_.
} sinew_value_track_desc;

/// A moment of a clip, such as a footstep, that the scene reports as it passes.
typedef struct sinew_clip_event_desc {
    const char* name;
    float time; ///< Seconds into the clip, up to its end.
} sinew_clip_event_desc;

/// The shape of a node's mesh over time, as baked from its cloth.
typedef struct sinew_vertex_track_desc {
    uint32_t node;
    const float* times; ///< Seconds from 0, rising; at least one.
    uint32_t time_count;
    const sinew_vec3* positions; ///< For each key, those of all the mesh's vertices before skinning.
    uint32_t position_count;
    const sinew_vec3* normals; ///< Likewise.
    uint32_t normal_count;
} sinew_vertex_track_desc;

/// It lasts from 0 to its latest key.
typedef struct sinew_clip_desc {
    uint32_t struct_size;
    const char* name;
    const sinew_track_desc* tracks; ///< At most one for each property of a node.
    uint32_t track_count;
    const sinew_value_track_desc* value_tracks; ///< At most one for each number.
    uint32_t value_track_count;
    const sinew_clip_event_desc* events;
    uint32_t event_count;
    const sinew_vertex_track_desc* vertex_tracks; ///< For pack_glb to write. A scene simulates its cloth instead.
    uint32_t vertex_track_count;
} sinew_clip_desc;

/// Holds a part to its parent part. The fields are those of sinew_joint_desc, with the parent as `a` and the part as
/// `b`.
typedef struct sinew_ragdoll_joint {
    int32_t type;              ///< A SINEW_JOINT_.
    sinew_joint_frames frames; ///< In the frames of the parent's node and of the part's own. They may differ at rest.
    /// Fitting gives a Hinge with a limit on TurnX, or a ConeTwist with limits on TurnX and SwingOfX.
    const sinew_axis_control* controls;
    uint32_t control_count;
} sinew_ragdoll_joint;

typedef struct sinew_ragdoll_part {
    uint32_t node; ///< Its bone. No two parts share one.
    /// An earlier place in RagdollDesc::parts; only the first part has none. The parent's node need not be above this
    /// one: a foot may hang from the root among the nodes, and from the shin here. It counts only with has_parent.
    uint32_t parent;
    bool has_parent;
    /// Its origin is the node's frame, so a shape that lies along the bone is placed there by a Compound. The ragdoll
    /// sets its pose, velocities and motion. With no layer given, it is in Layer::Ragdoll. NULL for the defaults.
    const sinew_body_desc* body;
    sinew_ragdoll_joint joint; ///< Unused for the first part.
    /// Bones that are no parts, and keep their place on this one while physics moves it although it is not the nearest
    /// part above them. The nodes below them follow, as ever.
    const uint32_t* riders;
    uint32_t rider_count;
} sinew_ragdoll_part;

typedef struct sinew_ragdoll_desc {
    uint32_t struct_size;
    const char* name;
    const sinew_ragdoll_part* parts; ///< The first is the hips.
    uint32_t part_count;
    /// Where the figure looks and where its up is as it stands at rest: unit vectors in the frame of the hips' node.
    sinew_vec3 forward;
    sinew_vec3 up;
    int32_t self_collision; ///< A SINEW_SELF_COLLISION_.
} sinew_ragdoll_desc;

/// A force generator that is placed as its instance is spawned, and then stays there.
typedef struct sinew_scene_force_desc {
    uint32_t struct_size;
    uint32_t node; ///< It counts only with has_node.
    bool has_node;
    /// Its points, directions and volume are relative to the node's position and rotation in the world, or else to the
    /// placement, and no scale applies to them. It is no spring, and lists no bodies. NULL for the defaults.
    const sinew_force_desc* force;
} sinew_scene_force_desc;

/// The morph targets of a node's mesh.
typedef struct sinew_morph_desc {
    uint32_t struct_size;
    uint32_t node;
    const float* weights; ///< At rest, one for each target.
    uint32_t weight_count;
} sinew_morph_desc;

/// A piece of a body's shape that follows a node, in pose and in scale. Once one has moved on its body, they together
/// replace the described shape. With no described body, they get a static one.
typedef struct sinew_scene_collider_desc {
    uint32_t struct_size;
    uint32_t node;
    /// In the node's space and units, so that its scale applies. NULL for the defaults.
    const sinew_compound_child* collider;
    uint32_t body_node; ///< The node of its body: the same one, or one above it.
    bool trigger;       ///< Whether that is the node's trigger.
} sinew_scene_collider_desc;

/// Says which part of a human body a node is.
typedef struct sinew_humanoid_bone {
    uint32_t struct_size;
    const char* role; ///< As VRM 1 names it, such as "hips" or "leftUpperArm".
    uint32_t node;
} sinew_humanoid_bone;

/// A vehicle. The node of each wheel and thruster moves from its rest as that part does.
typedef struct sinew_scene_vehicle_desc {
    uint32_t struct_size;
    uint32_t node; ///< Of its body, which is among the described ones.
    /// In the body's frame and in metres: no node's scale applies. NULL for the defaults.
    const sinew_vehicle_desc* vehicle;
    const uint32_t* wheel_nodes; ///< None, or for each wheel one below `node`.
    uint32_t wheel_node_count;
    const uint32_t* thruster_nodes; ///< Likewise for the thrusters.
    uint32_t thruster_node_count;
    const sinew_vehicle_input* input; ///< That it starts with. NULL for the defaults.
} sinew_scene_vehicle_desc;

/// A cloth whose pins follow a node, or the bones of a skin.
typedef struct sinew_scene_cloth_desc {
    uint32_t struct_size;
    uint32_t node; ///< It has at most one.
    /// Its vertices and pose are in the units of the nodes, and in the space of the node or the skin's meshes. NULL for
    /// the defaults.
    const sinew_cloth_desc* cloth;
    /// The place in SceneDesc::skins of the skin that its skin_joints count in. It counts only with has_skin.
    uint32_t skin;
    bool has_skin;
} sinew_scene_cloth_desc;

SINEW_API int sinew_node_desc_init(sinew_node_desc* desc, size_t size);
SINEW_API int sinew_scene_body_desc_init(sinew_scene_body_desc* desc, size_t size);
SINEW_API int sinew_scene_joint_desc_init(sinew_scene_joint_desc* desc, size_t size);
SINEW_API int sinew_clip_desc_init(sinew_clip_desc* desc, size_t size);
SINEW_API int sinew_ragdoll_desc_init(sinew_ragdoll_desc* desc, size_t size);
SINEW_API int sinew_scene_force_desc_init(sinew_scene_force_desc* desc, size_t size);
SINEW_API int sinew_morph_desc_init(sinew_morph_desc* desc, size_t size);
SINEW_API int sinew_scene_collider_desc_init(sinew_scene_collider_desc* desc, size_t size);
SINEW_API int sinew_humanoid_bone_init(sinew_humanoid_bone* bone, size_t size);
SINEW_API int sinew_scene_vehicle_desc_init(sinew_scene_vehicle_desc* desc, size_t size);
SINEW_API int sinew_scene_cloth_desc_init(sinew_scene_cloth_desc* desc, size_t size);
// END generated

/// What a cue does, and the fields that it reads.
enum {
    SINEW_CUE_PLAY,    ///< As sinew_instance_play: `play`.
    SINEW_CUE_RAGDOLL, ///< As sinew_ragdoll_set_control: `ragdoll`, `control` and `limb`.
    SINEW_CUE_GET_UP,  ///< As sinew_ragdoll_get_up, or with any clips _get_up_with: `ragdoll`, `seconds` and `clips`.
    SINEW_CUE_MOTION,  ///< As sinew_body_set_motion, for a body that is no ragdoll's part: `node` and `motion`.
    SINEW_CUE_IMPULSE, ///< As sinew_body_add_impulse, if the body is dynamic by then: `node` and `impulse`.
    SINEW_CUE_FORCE,   ///< As sinew_force_set_enabled: `force` and `enabled`.
    SINEW_CUE_HIT,     ///< As sinew_ragdoll_hit, for the part that the node moves with: `node` and `impulse`.
    SINEW_CUE_VEHICLE, ///< As sinew_vehicle_set_input: `node` and `input`.
};

/// It runs once, at the start of the tick that starts nearest to its time, and those of one time run in order.
typedef struct sinew_cue_desc {
    uint32_t struct_size;
    int32_t type;                         ///< A SINEW_CUE_.
    double time;                          ///< Simulated seconds since the instance was spawned.
    const sinew_play_desc* play;          ///< NULL for the defaults.
    const sinew_ragdoll_control* control; ///< Likewise.
    const sinew_vehicle_input* input;     ///< Likewise.
    const uint32_t* clips;
    uint32_t clip_count;
    uint32_t node;
    uint32_t ragdoll;
    uint32_t limb; ///< A node, or SINEW_NO_NODE for the whole figure.
    uint32_t force;
    int32_t motion;     ///< A SINEW_MOTION_.
    sinew_vec3 impulse; ///< N s along the axes of the instance's placement.
    float seconds;
    bool enabled;
} sinew_cue_desc;

SINEW_API int sinew_cue_desc_init(sinew_cue_desc* desc, size_t size);

// BEGIN generated from schema/ by ./dev generate: c_asset_lists
/// The kinds of item.
enum {
    SINEW_ASSET_NODE,
    SINEW_ASSET_BODY,
    SINEW_ASSET_JOINT,
    SINEW_ASSET_CLIP,
    SINEW_ASSET_SKIN,
    SINEW_ASSET_RAGDOLL,
    SINEW_ASSET_FORCE,
    SINEW_ASSET_CUE,
    SINEW_ASSET_SPRING_CHAIN,
    SINEW_ASSET_MORPH,
    SINEW_ASSET_COLLIDER,
    SINEW_ASSET_HUMANOID_BONE,
    SINEW_ASSET_BONE_OVERRIDE,
    SINEW_ASSET_RIGID_FIGURE,
    SINEW_ASSET_VEHICLE,
    SINEW_ASSET_CLOTH,
    SINEW_ASSET_GRAVITY_ZONE,
};

SINEW_API int sinew_asset_get_node(const sinew_asset* asset, uint32_t index, sinew_node_desc* out, size_t size);
SINEW_API int sinew_asset_set_node(sinew_asset* asset, uint32_t index, const sinew_node_desc* desc);

SINEW_API int sinew_asset_add_body(sinew_asset* asset, const sinew_scene_body_desc* desc);
SINEW_API int sinew_asset_get_body(const sinew_asset* asset, uint32_t index, sinew_scene_body_desc* out, size_t size);
SINEW_API int sinew_asset_set_body(sinew_asset* asset, uint32_t index, const sinew_scene_body_desc* desc);

SINEW_API int sinew_asset_add_joint(sinew_asset* asset, const sinew_scene_joint_desc* desc);
SINEW_API int sinew_asset_get_joint(const sinew_asset* asset, uint32_t index, sinew_scene_joint_desc* out, size_t size);
SINEW_API int sinew_asset_set_joint(sinew_asset* asset, uint32_t index, const sinew_scene_joint_desc* desc);

SINEW_API int sinew_asset_add_clip(sinew_asset* asset, const sinew_clip_desc* desc);
SINEW_API int sinew_asset_get_clip(const sinew_asset* asset, uint32_t index, sinew_clip_desc* out, size_t size);
SINEW_API int sinew_asset_set_clip(sinew_asset* asset, uint32_t index, const sinew_clip_desc* desc);

SINEW_API int sinew_asset_add_skin(sinew_asset* asset, const sinew_skin_desc* desc);
SINEW_API int sinew_asset_get_skin(const sinew_asset* asset, uint32_t index, sinew_skin_desc* out, size_t size);
SINEW_API int sinew_asset_set_skin(sinew_asset* asset, uint32_t index, const sinew_skin_desc* desc);

SINEW_API int sinew_asset_add_ragdoll(sinew_asset* asset, const sinew_ragdoll_desc* desc);
SINEW_API int sinew_asset_get_ragdoll(const sinew_asset* asset, uint32_t index, sinew_ragdoll_desc* out, size_t size);
SINEW_API int sinew_asset_set_ragdoll(sinew_asset* asset, uint32_t index, const sinew_ragdoll_desc* desc);

SINEW_API int sinew_asset_add_force(sinew_asset* asset, const sinew_scene_force_desc* desc);
SINEW_API int sinew_asset_get_force(const sinew_asset* asset, uint32_t index, sinew_scene_force_desc* out, size_t size);
SINEW_API int sinew_asset_set_force(sinew_asset* asset, uint32_t index, const sinew_scene_force_desc* desc);

SINEW_API int sinew_asset_add_cue(sinew_asset* asset, const sinew_cue_desc* desc);
SINEW_API int sinew_asset_get_cue(const sinew_asset* asset, uint32_t index, sinew_cue_desc* out, size_t size);
SINEW_API int sinew_asset_set_cue(sinew_asset* asset, uint32_t index, const sinew_cue_desc* desc);

SINEW_API int sinew_asset_add_spring_chain(sinew_asset* asset, const sinew_spring_chain_desc* desc);
SINEW_API int sinew_asset_get_spring_chain(const sinew_asset* asset, uint32_t index, sinew_spring_chain_desc* out,
                                           size_t size);
SINEW_API int sinew_asset_set_spring_chain(sinew_asset* asset, uint32_t index, const sinew_spring_chain_desc* desc);

SINEW_API int sinew_asset_add_morph(sinew_asset* asset, const sinew_morph_desc* desc);
SINEW_API int sinew_asset_get_morph(const sinew_asset* asset, uint32_t index, sinew_morph_desc* out, size_t size);
SINEW_API int sinew_asset_set_morph(sinew_asset* asset, uint32_t index, const sinew_morph_desc* desc);

SINEW_API int sinew_asset_add_collider(sinew_asset* asset, const sinew_scene_collider_desc* desc);
SINEW_API int sinew_asset_get_collider(const sinew_asset* asset, uint32_t index, sinew_scene_collider_desc* out,
                                       size_t size);
SINEW_API int sinew_asset_set_collider(sinew_asset* asset, uint32_t index, const sinew_scene_collider_desc* desc);

SINEW_API int sinew_asset_add_humanoid_bone(sinew_asset* asset, const sinew_humanoid_bone* desc);
SINEW_API int sinew_asset_get_humanoid_bone(const sinew_asset* asset, uint32_t index, sinew_humanoid_bone* out,
                                            size_t size);
SINEW_API int sinew_asset_set_humanoid_bone(sinew_asset* asset, uint32_t index, const sinew_humanoid_bone* desc);

SINEW_API int sinew_asset_add_bone_override(sinew_asset* asset, const sinew_bone_override* desc);
SINEW_API int sinew_asset_get_bone_override(const sinew_asset* asset, uint32_t index, sinew_bone_override* out,
                                            size_t size);
SINEW_API int sinew_asset_set_bone_override(sinew_asset* asset, uint32_t index, const sinew_bone_override* desc);

SINEW_API int sinew_asset_add_rigid_figure(sinew_asset* asset, const sinew_skin_desc* desc);
SINEW_API int sinew_asset_get_rigid_figure(const sinew_asset* asset, uint32_t index, sinew_skin_desc* out, size_t size);
SINEW_API int sinew_asset_set_rigid_figure(sinew_asset* asset, uint32_t index, const sinew_skin_desc* desc);

SINEW_API int sinew_asset_add_vehicle(sinew_asset* asset, const sinew_scene_vehicle_desc* desc);
SINEW_API int sinew_asset_get_vehicle(const sinew_asset* asset, uint32_t index, sinew_scene_vehicle_desc* out,
                                      size_t size);
SINEW_API int sinew_asset_set_vehicle(sinew_asset* asset, uint32_t index, const sinew_scene_vehicle_desc* desc);

SINEW_API int sinew_asset_add_cloth(sinew_asset* asset, const sinew_scene_cloth_desc* desc);
SINEW_API int sinew_asset_get_cloth(const sinew_asset* asset, uint32_t index, sinew_scene_cloth_desc* out, size_t size);
SINEW_API int sinew_asset_set_cloth(sinew_asset* asset, uint32_t index, const sinew_scene_cloth_desc* desc);

SINEW_API int sinew_asset_add_gravity_zone(sinew_asset* asset, const sinew_scene_force_desc* desc);
SINEW_API int sinew_asset_get_gravity_zone(const sinew_asset* asset, uint32_t index, sinew_scene_force_desc* out,
                                           size_t size);
SINEW_API int sinew_asset_set_gravity_zone(sinew_asset* asset, uint32_t index, const sinew_scene_force_desc* desc);
// END generated

/// Returns how many items of that kind, a SINEW_ASSET_, it has.
SINEW_API int sinew_asset_get_count(const sinew_asset* asset, int32_t kind);
/// Later items of that kind move down by one. The indices that other items hold stay as they are.
SINEW_API int sinew_asset_remove(sinew_asset* asset, int32_t kind, uint32_t index);

/// Metres per unit of the nodes: a uniform scale above the roots.
SINEW_API double sinew_asset_get_scale(const sinew_asset* asset);
SINEW_API int sinew_asset_set_scale(sinew_asset* asset, float scale);
/// Writes the m/s^2 that each spawn makes the world's gravity and returns 1; or returns 0, and writes nothing.
SINEW_API int sinew_asset_get_gravity(const sinew_asset* asset, sinew_vec3* out);
/// NULL for none.
SINEW_API int sinew_asset_set_gravity(sinew_asset* asset, const sinew_vec3* gravity);

// ---- More of cloth; see docs/cloth.md.

/// The nearest triangle of any cloth on those layers, from either side. Returns 1; or 0, and writes nothing.
SINEW_API int sinew_world_cast_cloth_ray(const sinew_world* world, sinew_ray ray, uint32_t layers, sinew_cloth_hit* out,
                                         size_t size);
/// For drawing, without allocating. `count` must be its number of vertices, and `normals` may be NULL.
SINEW_API int sinew_cloth_get_interpolated(const sinew_world* world, sinew_cloth cloth, sinew_vec3* positions,
                                           sinew_vec3* normals, size_t count);

// ---- Articulations as arrays, and batches of worlds; see docs/learning.md.

typedef struct sinew_batch sinew_batch;

/// The floats of one body: its position, its rotation as x, y, z, w, and its linear and angular velocities.
enum { SINEW_BODY_ROW_SIZE = 13 };

/// Where a reading goes. An array that is NULL is left out. For a batch, the counts are those of all worlds together.
typedef struct sinew_articulation_arrays {
    uint32_t struct_size;
    uint32_t actuator_count;
    uint32_t body_count;
    float* positions;  ///< m or radians for each actuator.
    float* velocities; ///< m/s or rad/s for each actuator.
    float* loads;      ///< N or N m for each actuator, of its motor, spring and limit together.
    float* bodies;     ///< SINEW_BODY_ROW_SIZE for each body.
    uint8_t* contacts; ///< 1 for each body that touches a solid one on the contact layers, else 0.
} sinew_articulation_arrays;

/// Its arrays have the values of the first world, then those of the second, and so on. Any may be NULL.
typedef struct sinew_batch_step_desc {
    uint32_t struct_size;
    uint32_t ticks; ///< 1 by default. With 0, the worlds are only driven, reset and read.
    uint32_t world_count;
    uint32_t actuator_count; ///< Of all worlds together.
    uint32_t body_count;     ///< Of all worlds together.
    const float* targets;    ///< For each actuator. With neither these nor torques, the motors stay as they are.
    const float* torques;    ///< For each actuator.
    /// For each world. Where it is not 0, the world restores `start`, and is neither driven nor stepped.
    const uint8_t* reset;
    const sinew_snapshot* start;
    const float* start_bodies; ///< SINEW_BODY_ROW_SIZE for each body, which a world that is reset then takes on.
} sinew_batch_step_desc;

SINEW_API int sinew_articulation_arrays_init(sinew_articulation_arrays* arrays, size_t size);
SINEW_API int sinew_batch_step_desc_init(sinew_batch_step_desc* desc, size_t size);

SINEW_API int sinew_articulation_read(const sinew_world* world, const sinew_articulation_desc* articulation,
                                      const sinew_articulation_arrays* arrays);
/// Replaces the motor of each actuator's axis. Each array has `count` values, one for each actuator, or is NULL for
/// zeros. The joints of a ragdoll must be limp.
SINEW_API int sinew_articulation_drive(sinew_world* world, const sinew_articulation_desc* articulation,
                                       const float* targets, const float* torques, size_t count);

/// For worlds that have the same handles, as they do once each has restored one snapshot. It does not own them.
/// `pool` may be NULL, for a thread on each core.
SINEW_API sinew_batch* sinew_batch_create(sinew_world* const* worlds, size_t count,
                                          const sinew_articulation_desc* articulation, const sinew_worker_pool* pool);
SINEW_API int sinew_batch_destroy(sinew_batch* batch);
/// Steps or resets each world, and then reads it. No world may have a tick callback, an event listener or a pose hook.
/// If a world fails, the others still go on. `desc` and `arrays` may be NULL. Other callbacks run on the pool, and
/// may not use a world of the batch.
SINEW_API int sinew_batch_step(sinew_batch* batch, const sinew_batch_step_desc* desc,
                               const sinew_articulation_arrays* arrays);

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*,performance-enum-size,readability-identifier-naming)

#endif
