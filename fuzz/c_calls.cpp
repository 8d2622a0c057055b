// Any calls of the C library, with stale objects and hostile numbers. Each must succeed, or fail with a message.
#include "fuzz.hpp"

#include <sinew/sinew.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <random>
#include <span>
#include <tuple>
#include <type_traits>

namespace {

/// Makes arguments from the input's bytes, and keeps what the calls return for later ones.
class Caller {
public:
    explicit Caller(std::span<const std::uint8_t> bytes) : bytes_(bytes) {
        sinew_asset* asset = keep(sinew_asset_create());
        for (uint32_t node = 0; node < 4; ++node)
            sinew_asset_add_node(asset, "a", node - 1, {{0, 1, 0}, {0, 0, 0, 1}, {1, 1, 1}});
        keep(sinew_scene_create(asset, make<const sinew_world_desc*>()));
        keep(sinew_shape_create_box({1, 1, 1}));
        keep(sinew_shape_create_plane({0, 1, 0}, 0));
        keep(sinew_ring_create(2));
        keep(sinew_profiles_create());
    }

    ~Caller() {
        destroy_all(sinew_world_destroy, sinew_shape_destroy, sinew_snapshot_destroy, sinew_ring_destroy,
                    sinew_profiles_destroy, sinew_asset_destroy, sinew_baker_destroy, sinew_recording_destroy,
                    sinew_worker_pool_destroy, sinew_replay_page_destroy, sinew_batch_destroy);
    }

    Caller(const Caller&) = delete;
    Caller& operator=(const Caller&) = delete;

    [[nodiscard]] bool done() const { return bytes_.empty(); }

    std::uint8_t byte() {
        if (done()) return 0;
        const std::uint8_t first = bytes_.front();
        bytes_ = bytes_.subspan(1);
        return first;
    }

    /// `names` has a letter for each parameter: c for a count or capacity, s for a struct's size, and else a dash.
    template <class R, class... Parameters>
    void call(R (*function)(Parameters...), [[maybe_unused]] const char* names) {
        const R result = std::apply(function, std::tuple<Parameters...>{argument<Parameters>(names)...});
        const sinew_error& error = *sinew_get_error();
        if (error.code != SINEW_OK && *error.message == '\0') sinew::fuzz::report("an error has no message");
        if constexpr (std::is_same_v<R, int>) {
            if ((result == -1) != (error.code != SINEW_OK)) sinew::fuzz::report("the result and the error disagree");
        } else if constexpr (std::is_same_v<R, uint64_t> || is_object<R>) {
            if (error.code == SINEW_OK) keep(result);
        }
        scratch_.clear();
    }

private:
    using Kept =
        std::tuple<std::vector<uint64_t>, std::vector<sinew_world*>, std::vector<sinew_shape*>,
                   std::vector<sinew_snapshot*>, std::vector<sinew_ring*>, std::vector<sinew_profiles*>,
                   std::vector<sinew_asset*>, std::vector<sinew_baker*>, std::vector<sinew_recording*>,
                   std::vector<sinew_worker_pool*>, std::vector<sinew_replay_page*>, std::vector<sinew_batch*>>;
    template <class T>
    static constexpr bool is_object =
        std::is_pointer_v<T> && std::is_class_v<std::remove_pointer_t<T>> && !requires(T pointer) { sizeof(*pointer); };
    /// No count or capacity that a call is given is larger.
    static constexpr std::size_t most = 6;

    template <class T>
    T keep(T value) {
        std::get<std::vector<T>>(kept_).push_back(value);
        return value;
    }

    template <class... Object>
    void destroy_all(int (*... destroy)(Object*)) {
        (std::ranges::for_each(std::get<std::vector<Object*>>(kept_), destroy), ...);
    }

    /// Mostly one of the latest.
    template <class T>
    T earlier() {
        const auto& kept = std::get<std::vector<T>>(kept_);
        const std::size_t choice = byte();
        return kept.empty() || choice == 255 ? T{} : kept[kept.size() - 1 - choice % 8 % kept.size()];
    }

    template <class T>
    T* array() {
        const auto items = std::make_shared<std::array<T, 3 * most * most>>();
        scratch_.push_back(items);
        return items->data();
    }

    template <class T>
    const T* filled(std::size_t count = most) {
        T* items = array<T>();
        for (T& item : std::span(items, count)) fill(item);
        return items;
    }

    template <class T>
    T argument(const char*& names) {
        [[maybe_unused]] const char role = *names++;
        if constexpr (std::is_same_v<T, std::size_t>) {
            if (role == 'c') return byte() % (most + 1);
            if (role == 's') return byte() == 255 ? std::size_t{byte()} : pointee_size_;
        }
        return make<T>();
    }

    template <class T>
    T make() {
        using Pointee = std::remove_const_t<std::remove_pointer_t<T>>;
        if constexpr (is_object<T>) {
            return earlier<Pointee*>();
        } else if constexpr (std::is_function_v<Pointee>) {
            return nullptr;
        } else if constexpr (std::is_same_v<T, const char*>) {
            return std::array<T, 5>{"a", "b", "Steel", "", nullptr}[byte() % 5];
        } else if constexpr (std::is_void_v<Pointee>) {
            return &bound_;
        } else if constexpr (std::is_pointer_v<T>) {
            if (byte() == 255) return nullptr;
            pointee_size_ = sizeof(Pointee);
            // Only these are ever passed several at a time.
            constexpr bool listed = std::is_same_v<Pointee, sinew_vec3> || std::is_same_v<Pointee, sinew_ray> ||
                                    std::is_same_v<Pointee, sinew_transform> || std::is_same_v<Pointee, sinew_mat4> ||
                                    std::is_same_v<Pointee, sinew_compound_child> ||
                                    std::is_same_v<Pointee, sinew_pose> || std::is_same_v<Pointee, sinew_body_state> ||
                                    std::is_same_v<Pointee, sinew_character_motion_state> ||
                                    std::is_same_v<Pointee, sinew_world*>;
            if constexpr (std::is_const_v<std::remove_pointer_t<T>>)
                return filled<Pointee>(listed ? most : 1);
            else
                return array<Pointee>();
        } else {
            T value{};
            fill(value);
            return value;
        }
    }

    template <class... T>
    void fill(T&... values)
        requires(sizeof...(T) > 1)
    {
        (fill(values), ...);
    }

    template <class Item>
    void list(const Item*& items, uint32_t& count, uint32_t wanted) {
        count = wanted;
        items = filled<Item>(count);
    }

    /// Leaves most at their defaults, so that most descriptions are usable.
    template <class... T>
    void vary(T&... values) {
        ((byte() % 4 == 1 ? fill(values) : void()), ...);
    }

    void fill(bool& value) { value = byte() % 2 != 0; }
    void fill(int32_t& value) { value = byte() == 255 ? INT32_MIN + byte() : byte() % 16 / (1 + byte() % 5); }
    void fill(uint32_t& value) { value = static_cast<uint32_t>(make<int32_t>()); }
    void fill(float& value) {
        constexpr std::array<float, 8> hostile{NAN, INFINITY, -INFINITY, 3e38F, -1e20F, 1e7F, 1e-40F, 1e-7F};
        const int choice = byte();
        value = choice >= 248 ? hostile[static_cast<std::size_t>(choice - 248)] : static_cast<float>(choice - 40) / 40;
    }
    void fill(double& value) { value = make<float>() / 30; }
    void fill(uint64_t& value) { value = byte() == 255 ? SINEW_THE_WORLD : earlier<uint64_t>(); }

    // Fields that are not named here keep their defaults.
    void fill(sinew_vec3& v) { fill(v.x, v.y, v.z); }
    void fill(sinew_quat& q) { fill(q.x, q.y, q.z, q.w); }
    void fill(sinew_pose& p) { fill(p.position, p.rotation); }
    void fill(sinew_transform& t) { fill(t.translation, t.rotation, t.scale); }
    void fill(sinew_ray& r) { fill(r.origin, r.direction, r.max_distance); }
    void fill(sinew_inertia& i) { fill(i.moments, i.orientation); }
    void fill(sinew_limit& l) { fill(l.min, l.max, l.stiffness, l.damping); }
    void fill(sinew_joint_spring& s) { fill(s.rest, s.stiffness, s.damping); }
    void fill(sinew_motor& m) { fill(m.target_position, m.target_velocity, m.stiffness, m.damping, m.max_force); }
    void fill(sinew_axis_control& c) {
        fill(c.axis, c.limit, c.spring, c.motor, c.has_limit, c.has_spring, c.has_motor);
    }
    void fill(sinew_material& m) {
        sinew_material_find("Wood", &m);
        vary(m.density, m.restitution, m.static_friction, m.dynamic_friction, m.friction_combine);
    }
    void fill(sinew_settings& s) {
        sinew_settings_init(&s, sizeof s);
        vary(s.gravity, s.fixed_dt, s.collision_steps, s.velocity_iterations, s.contact_margin, s.penetration_slop,
             s.max_linear_speed, s.max_angular_speed, s.sleep_delay, s.max_events, s.persist_events);
    }
    void fill(sinew_world_desc& d) {
        sinew_world_desc_init(&d, sizeof d);
        d.backend = sinew::fuzz::fuzzed_backend();
        d.threads = 1;
        d.max_game_id = byte() % 2 * 16U;
    }
    void fill(sinew_body_desc& d) {
        sinew_body_desc_init(&d, sizeof d);
        d.shape = earlier<sinew_shape*>();
        fill(d.position);
        vary(d.motion, d.material, d.rotation, d.linear_velocity, d.angular_velocity, d.mass, d.has_mass, d.inertia,
             d.has_inertia, d.center_of_mass, d.has_center_of_mass, d.locks, d.continuous, d.trigger, d.asleep);
        vary(d.enabled, d.query_only, d.game_id, d.impact_threshold, d.has_impact_threshold, d.surface_velocity,
             d.surface_angular_velocity, d.one_way, d.modify_contacts);
    }
    void fill(sinew_body_state& s) {
        s.pose.rotation.w = 1;
        vary(s.pose, s.linear_velocity, s.angular_velocity, s.force, s.torque, s.asleep);
    }
    void fill(sinew_character_motion_state& s) {
        s.pose.rotation.w = s.up.y = s.ground_normal.y = 1;
        vary(s.pose.position, s.velocity, s.angular_velocity, s.free_velocity, s.walk_velocity.x, s.facing, s.crouching,
             s.ground, s.ground_normal, s.ground_velocity, s.up, s.coasting);
    }
    void fill(sinew_compound_child& c) {
        sinew_compound_child_init(&c, sizeof c);
        c.shape = earlier<sinew_shape*>();
        vary(c.position, c.rotation, c.scale);
        if (byte() % 4 == 1) c.filter = filled<sinew_collision_filter>(1);
    }
    void fill(const char*& text) { text = make<const char*>(); }
    void fill(sinew_collision_filter& f) {
        list(f.systems, f.system_count, byte() % 3);
        list(f.collide_with, f.collide_with_count, byte() % 2);
        list(f.not_collide_with, f.not_collide_with_count, byte() % 2);
        fill(f.has_collide_with);
    }
    void fill(sinew_terrain_desc& d) {
        sinew_terrain_desc_init(&d, sizeof d);
        d.columns = byte() % most;
        d.rows = byte() % most;
        d.heights = filled<float>(std::size_t{d.columns} * d.rows);
        vary(d.height_scale, d.size_x, d.size_z, d.center, d.wetness, d.snow, d.frost);
    }
    void fill(sinew_debug_options& o) {
        sinew_debug_options_init(&o, sizeof o);
        fill(o.colliders, o.solid_colliders, o.contacts, o.joints, o.velocities, o.forces, o.animation);
        vary(o.marker_size, o.velocity_scale, o.force_scale, o.plane_size);
    }
    void fill(sinew_replay_page_desc& d) {
        sinew_replay_page_desc_init(&d, sizeof d);
        vary(d.title, d.max_contact_points, d.max_contact_events);
    }
    void fill(sinew_mesh_desc& d) {
        sinew_mesh_desc_init(&d, sizeof d);
        d.vertex_count = most;
        d.triangle_count = byte() % 4;
        d.vertices = filled<sinew_vec3>();
        d.indices = filled<uint32_t>(std::size_t{3} * d.triangle_count);
    }
    void fill(sinew_height_field_desc& d) {
        sinew_height_field_desc_init(&d, sizeof d);
        d.columns = byte() % most;
        d.rows = byte() % most;
        d.heights = filled<float>(std::size_t{d.columns} * d.rows);
        vary(d.spacing_x, d.spacing_z);
    }
    void fill(sinew_joint_desc& d) {
        sinew_joint_desc_init(&d, sizeof d);
        fill(d.type, d.a, d.b, d.point);
        vary(d.axis, d.has_point_b, d.has_frames, d.frame_a, d.break_force, d.collide);
        d.control_count = byte() % 4 / 2;
        d.controls = filled<sinew_axis_control>(d.control_count);
    }
    void fill(sinew_gravity_zone& z) {
        fill(z.type, z.stop, z.replace);
        vary(z.acceleration, z.center, z.rotation, z.direction, z.unit_distance, z.radius, z.priority);
        if (z.type == SINEW_GRAVITY_SHAPED) z.shape = earlier<sinew_shape*>();
        z.point_count = z.type == SINEW_GRAVITY_LINE ? byte() % most : 0;
        z.points = filled<sinew_vec3>(z.point_count);
        z.has_carrier = byte() % 4 == 1;
        fill(z.carrier);
    }
    void fill(sinew_decomposition_options& o) {
        sinew_decomposition_options_init(&o, sizeof o);
        // The quickest that CoACD can be.
        o.concavity = 1;
        o.search_iterations = 20;
        vary(o.concavity, o.max_hulls, o.search_iterations, o.seed);
    }
    void fill(sinew_force_desc& d) {
        sinew_force_desc_init(&d, sizeof d, byte() % SINEW_FORCE_CUSTOM);
        auto* numbers = reinterpret_cast<float*>(&d.generator);
        for (float& number : std::span(numbers, 12)) vary(number);
        if (d.type == SINEW_FORCE_SPRING || d.type == SINEW_FORCE_ANGULAR_SPRING)
            fill(d.generator.spring.a, d.generator.spring.b);
        if (byte() % 8 == 1) {
            sinew_force_desc_init(&d, sizeof d, SINEW_FORCE_GRAVITY_ZONE);
            fill(d.generator.gravity_zone);
        }
        if (byte() % 4 == 1) d.volume = earlier<sinew_shape*>();
        vary(d.strength, d.keeps_awake, d.volume_pose);
    }
    void fill(sinew_character_desc& d) {
        sinew_character_desc_init(&d, sizeof d);
        vary(d.position, d.facing, d.radius, d.height, d.max_slope, d.step_height, d.mass, d.strength, d.gravity_factor,
             d.enabled, d.game_id, d.up, d.feels_forces, d.aligns_to_gravity);
    }
    void fill(sinew_curve_point& p) { vary(p.x, p.y); }
    void fill(sinew_wheel_desc& w) {
        w = {};
        w.rotation.w = w.inertia = w.grip = 1;
        w.radius = w.width = w.travel = 0.3F;
        w.stiffness = w.brake_torque = w.drive_force = 5000;
        fill(w.position);
        vary(w.rotation, w.radius, w.inertia, w.travel, w.stiffness, w.compression_damping, w.max_steer, w.drive_force,
             w.grip, w.material, w.has_material, w.rolling_friction);
    }
    void fill(sinew_anti_roll_bar& b) { fill(b.left, b.right, b.stiffness); }
    void fill(sinew_differential& d) { fill(d.left, d.right, d.share, d.locking_torque); }
    void fill(sinew_thruster_desc& t) {
        fill(t.position, t.rotation, t.max_gimbal);
        fill(byte() % 2 == 0 ? t.max_force : t.hover_energy);
    }
    void fill(sinew_vehicle_desc& d) {
        sinew_vehicle_desc_init(&d, sizeof d);
        list(d.wheels, d.wheel_count, byte() % most);
        list(d.anti_roll_bars, d.anti_roll_bar_count, byte() % 8 / 7);
        list(d.lateral_curve, d.lateral_curve_count, byte() % 8 / 7 * 2);
        list(d.thrusters, d.thruster_count, byte() % 4 / 2);
        vary(d.cast, d.has_engine, d.has_skid_steering, d.has_lean_control, d.engine.max_torque, d.gyro_torque,
             d.max_speed, d.throttle_sets_speed, d.linear_dampeners, d.angular_dampeners);
        list(d.gearbox.gears, d.gearbox.gear_count, d.has_engine ? 1 : 0);
        list(d.differentials, d.differential_count, d.has_engine && !d.has_skid_steering ? 1 : 0);
    }
    void fill(sinew_vehicle_input& i) {
        sinew_vehicle_input_init(&i, sizeof i);
        vary(i.throttle, i.steer, i.brake, i.handbrake, i.gear, i.has_gear, i.strafe, i.lift, i.pitch, i.roll);
    }
    void fill(sinew_mat4& m) {
        m = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}};
        vary(m.m[0], m.m[5], m.m[6], m.m[12], m.m[13]);
    }
    void fill(sinew_cloth_desc& d) {
        static constexpr std::array<uint32_t, 12> tetrahedron{0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
        sinew_cloth_desc_init(&d, sizeof d);
        d.vertices = filled<sinew_vec3>();
        d.vertex_count = 4;
        d.triangle_index_count = 6 + byte() % 3 * 3U;
        d.triangles = byte() % 4 == 1 ? filled<uint32_t>(d.triangle_index_count) : tetrahedron.data();
        d.segment_index_count = byte() % 4 / 3 * 2U;
        d.segments = filled<uint32_t>(d.segment_index_count);
        d.pinned_count = byte() % 2;
        d.pinned = filled<uint32_t>(d.pinned_count);
        d.max_distance_count = byte() % 4 / 3 * 4U;
        d.max_distances = filled<float>(d.max_distance_count);
        d.skin_joint_count = d.skin_weight_count = byte() % 4 / 3 * 16U;
        d.skin_joints = filled<uint32_t>(d.skin_joint_count);
        d.skin_weights = filled<float>(d.skin_weight_count);
        vary(d.position, d.rotation, d.mass, d.has_mass, d.stretch_stiffness, d.bend_stiffness, d.pressure,
             d.volume_stiffness, d.linear_damping, d.drag_coefficient, d.radius, d.material, d.game_id);
    }
    void fill(sinew_query_filter& f) {
        sinew_query_filter_init(&f, sizeof f);
        vary(f.layers, f.triggers, f.ticks_ago);
    }
    void fill(sinew_load_options& o) { sinew_load_options_init(&o, sizeof o); }
    void fill(sinew_blend_point& p) { vary(p.clip, p.x, p.y, p.phase); }
    void fill(sinew_play_desc& d) {
        sinew_play_desc_init(&d, sizeof d);
        vary(d.speed, d.fade, d.layer, d.weight, d.inertialize, d.additive, d.blend_x);
        d.blend_space_count = byte() % 3;
        d.blend_space = filled<sinew_blend_point>(d.blend_space_count);
    }
    void fill(sinew_root_motion_desc& d) {
        sinew_root_motion_desc_init(&d, sizeof d);
        vary(d.mode, d.node, d.has_node, d.character, d.has_character, d.carrier, d.has_carrier);
    }
    void fill(sinew_ik_desc& d) {
        sinew_ik_desc_init(&d, sizeof d);
        fill(d.node, d.target, d.has_target);
        vary(d.type, d.has_root, d.target_node, d.has_target_node, d.weight, d.pole, d.has_pole, d.axis, d.has_axis);
    }
    void fill(sinew_foot_desc& f) { fill(f.node); }
    void fill(sinew_foot_planting_desc& d) {
        sinew_foot_planting_desc_init(&d, sizeof d);
        d.foot_count = byte() % 3;
        d.feet = filled<sinew_foot_desc>(d.foot_count);
        vary(d.weight, d.reach, d.has_reach, d.max_tilt, d.smoothing);
    }
    void fill(sinew_spring_bone& b) { vary(b.node, b.stiffness, b.drag, b.gravity, b.radius, b.tip, b.has_tip); }
    void fill(sinew_spring_chain_desc& d) {
        sinew_spring_chain_desc_init(&d, sizeof d);
        d.bone_count = byte() % 3;
        d.bones = filled<sinew_spring_bone>(d.bone_count);
        vary(d.center, d.has_center, d.layers);
    }
    void fill(sinew_world*& world) { world = earlier<sinew_world*>(); }
    void fill(sinew_actuator& a) {
        a = {earlier<uint64_t>(), SINEW_AXIS_MAIN, 10, 1, 100};
        vary(a.axis, a.stiffness, a.damping, a.max_force);
    }
    void fill(sinew_articulation_desc& d) {
        sinew_articulation_desc_init(&d, sizeof d);
        d.actuator_count = byte() % 2;
        d.actuators = filled<sinew_actuator>(d.actuator_count);
        d.body_count = byte() % 2;
        d.bodies = filled<uint64_t>(d.body_count);
    }
    void fill(sinew_articulation_arrays& a) {
        a = {sizeof a,       byte() % 3U,    byte() % 3U,    array<float>(),
             array<float>(), array<float>(), array<float>(), array<uint8_t>()};
    }
    void fill(sinew_batch_step_desc& d) {
        uint8_t* reset = array<uint8_t>();
        reset[0] = byte() % 2;
        d = {sizeof d,
             byte() % 3U,
             byte() % 3U,
             byte() % 3U,
             byte() % 3U,
             filled<float>(2),
             filled<float>(2),
             reset,
             earlier<sinew_snapshot*>(),
             filled<float>(SINEW_BODY_ROW_SIZE)};
    }
    void fill(sinew_retarget_options& o) { sinew_retarget_options_init(&o, sizeof o); }
    void fill(sinew_bone_override& o) {
        sinew_bone_override_init(&o, sizeof o);
        vary(o.node, o.has_node, o.is_part, o.has_is_part, o.mass, o.has_mass, o.swing, o.has_swing);
    }
    void fill(sinew_ragdoll_settings& s) { sinew_ragdoll_settings_init(&s, sizeof s); }
    void fill(sinew_ragdoll_control& c) { sinew_ragdoll_control_init(&c, sizeof c); }
    void fill(sinew_fit_options& o) { sinew_fit_options_init(&o, sizeof o); }
    void fill(sinew_startup_options& o) {
        sinew_startup_options_init(&o, sizeof o);
        vary(o.clip, o.has_clip, o.clip_name, o.floor, o.fit_ragdolls, o.animate);
    }
    void fill(sinew_node_desc& d) {
        sinew_node_desc_init(&d, sizeof d);
        vary(d.name, d.parent, d.has_parent, d.local);
    }
    void fill(sinew_scene_body_desc& d) {
        sinew_scene_body_desc_init(&d, sizeof d);
        fill(d.node, d.has_node);
        d.body = make<const sinew_body_desc*>();
    }
    void fill(sinew_joint_frames& f) { fill(f.a, f.b); }
    void fill(sinew_scene_joint_desc& d) {
        sinew_scene_joint_desc_init(&d, sizeof d);
        fill(d.type, d.a, d.b);
        vary(d.frames, d.break_force, d.collide);
        list(d.controls, d.control_count, byte() % 4 / 3);
    }
    void fill(sinew_track_desc& t) {
        vary(t.node, t.property, t.interpolation);
        list(t.times, t.time_count, 1 + byte() % 2);
        list(t.values, t.value_count, t.time_count * (3 + byte() % 2));
    }
    void fill(sinew_value_track_desc& t) {
        vary(t.node, t.property, t.interpolation, t.index, t.axis);
        list(t.times, t.time_count, 1 + byte() % 2);
        list(t.values, t.value_count, t.time_count);
    }
    void fill(sinew_clip_event_desc& e) { fill(e.name, e.time); }
    void fill(sinew_clip_desc& d) {
        sinew_clip_desc_init(&d, sizeof d);
        vary(d.name);
        list(d.tracks, d.track_count, byte() % 3);
        list(d.value_tracks, d.value_track_count, byte() % 2);
        list(d.events, d.event_count, byte() % 4 / 3);
    }
    void fill(sinew_ragdoll_desc& d) {
        sinew_ragdoll_desc_init(&d, sizeof d);
        vary(d.forward, d.up, d.self_collision);
        auto* parts = array<sinew_ragdoll_part>();
        d.parts = parts;
        d.part_count = byte() % 4;
        for (uint32_t i = 0; i < d.part_count; ++i) {
            sinew_ragdoll_part& part = parts[i];
            part = {.node = i,
                    .parent = i - 1,
                    .has_parent = i != 0,
                    .body = make<const sinew_body_desc*>(),
                    .joint = {},
                    .riders = nullptr,
                    .rider_count = 0};
            fill(part.joint.type, part.joint.frames);
            vary(part.node, part.parent);
            list(part.riders, part.rider_count, byte() % 8 / 7);
        }
    }
    void fill(sinew_scene_force_desc& d) {
        sinew_scene_force_desc_init(&d, sizeof d);
        vary(d.node, d.has_node);
        d.force = make<const sinew_force_desc*>();
    }
    void fill(sinew_cue_desc& d) {
        sinew_cue_desc_init(&d, sizeof d);
        fill(d.type, d.time);
        vary(d.node, d.ragdoll, d.limb, d.force, d.motion, d.impulse, d.seconds, d.enabled);
        if (d.type == SINEW_CUE_PLAY) d.play = make<const sinew_play_desc*>();
        if (d.type == SINEW_CUE_VEHICLE) d.input = make<const sinew_vehicle_input*>();
        list(d.clips, d.clip_count, byte() % 2);
    }
    void fill(sinew_morph_desc& d) {
        sinew_morph_desc_init(&d, sizeof d);
        vary(d.node);
        list(d.weights, d.weight_count, byte() % 3);
    }
    void fill(sinew_scene_collider_desc& d) {
        sinew_scene_collider_desc_init(&d, sizeof d);
        vary(d.node, d.body_node, d.trigger);
        d.collider = filled<sinew_compound_child>(1);
    }
    void fill(sinew_humanoid_bone& b) {
        sinew_humanoid_bone_init(&b, sizeof b);
        vary(b.role, b.node);
    }
    void fill(sinew_scene_vehicle_desc& d) {
        sinew_scene_vehicle_desc_init(&d, sizeof d);
        vary(d.node);
        d.vehicle = make<const sinew_vehicle_desc*>();
        list(d.wheel_nodes, d.wheel_node_count, byte() % 4 / 3 * 2);
    }
    void fill(sinew_scene_cloth_desc& d) {
        sinew_scene_cloth_desc_init(&d, sizeof d);
        vary(d.node, d.skin, d.has_skin);
        d.cloth = make<const sinew_cloth_desc*>();
    }
    void fill(sinew_skin_desc& d) {
        sinew_skin_desc_init(&d, sizeof d);
        d.joint_count = byte() % most;
        d.joints = filled<uint32_t>(d.joint_count);
        d.inverse_bind_matrices = array<sinew_mat4>();
    }

    std::span<const std::uint8_t> bytes_;
    Kept kept_;
    std::vector<std::shared_ptr<void>> scratch_;
    std::size_t pointee_size_ = 0;
    sinew_pose bound_{};
};

using Call = void (*)(Caller&);
#define SINEW_CALL(function, names) Call{[](Caller& caller) { caller.call(function, names); }},
constexpr std::array calls{
#include "c_functions.inc"
};

} // namespace

std::vector<std::string> sinew::fuzz::seeds() {
    std::mt19937 random(1);
    std::vector<std::string> inputs(20, std::string(4000, 0));
    for (std::string& input : inputs) std::ranges::generate(input, [&] { return static_cast<char>(random()); });
    return inputs;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Caller caller({data, size});
    while (!caller.done()) {
        const std::size_t choice = caller.byte();
        // These three come often, so that the rest have something to work on.
        if (choice < 40)
            caller.call(sinew_body_create, "--");
        else if (choice < 70)
            caller.call(sinew_update, "--");
        else if (choice < 90)
            caller.call(sinew_joint_create, "--");
        else
            calls[(choice << 8U | caller.byte()) % calls.size()](caller);
    }
    return 0;
}
