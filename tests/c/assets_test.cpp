#include "c_support.hpp"

#include <array>
#include <filesystem>
#include <utility>
#include <vector>

namespace {

constexpr float gravity = 9.81F;

template <class Desc>
Desc defaults(int (*init)(Desc*, size_t)) {
    Desc desc;
    EXPECT_DONE(init(&desc, sizeof desc));
    return desc;
}

/// An asset that starts empty, and the scene that is made of it.
class Asset : public C {
protected:
    ~Asset() override { sinew_asset_destroy(asset); }

    uint32_t add_node(sinew_vec3 position, uint32_t parent = SINEW_NO_NODE) {
        return static_cast<uint32_t>(sinew_asset_add_node(asset, "", parent, {position, upright, {1, 1, 1}}));
    }

    void add_body(uint32_t node, const sinew_body_desc& body) {
        auto desc = defaults(sinew_scene_body_desc_init);
        desc.node = node;
        desc.has_node = true;
        desc.body = &body;
        EXPECT_DONE(sinew_asset_add_body(asset, &desc));
    }

    void load(const std::string& path) {
        sinew_asset_destroy(asset);
        asset = sinew_asset_load(path.c_str(), nullptr);
        ASSERT_NE(asset, nullptr) << sinew_get_error()->message;
    }

    /// As `sinew run` would.
    void start(bool with_floor = false) {
        auto options = defaults(sinew_startup_options_init);
        options.floor = with_floor;
        EXPECT_DONE(sinew_asset_prepare_startup(asset, &options));
        sinew_world_destroy(world);
        world = sinew_scene_create(asset, nullptr);
        ASSERT_NE(world, nullptr) << sinew_get_error()->message;
        EXPECT_DONE(sinew_scene_start(world, asset));
    }

    [[nodiscard]] sinew_vec3 place_of(uint32_t node) const {
        sinew_transform transform{};
        EXPECT_DONE(sinew_node_get_world_transform(world, node, &transform));
        return transform.translation;
    }

    [[nodiscard]] sinew_body body_of(uint32_t node) const {
        sinew_body body = 0;
        EXPECT_DONE(sinew_node_get_body(world, node, &body));
        return body;
    }

    /// Puts each item of that kind through C's struct, and back in its place. Returns how many.
    template <class Desc>
    int rewrite(int32_t kind, int (*get)(const sinew_asset*, uint32_t, Desc*, size_t),
                int (*set)(sinew_asset*, uint32_t, const Desc*)) {
        const int count = sinew_asset_get_count(asset, kind);
        for (uint32_t index = 0; std::cmp_less(index, count); ++index) {
            Desc desc;
            EXPECT_DONE(get(asset, index, &desc, sizeof desc));
            EXPECT_DONE(set(asset, index, &desc));
        }
        return count;
    }

    sinew_asset* asset = sinew_asset_create();
};

TEST_F(Asset, FilesRunTheSameOnceEachItemHasBeenThroughC) {
    std::array<int, 13> counts{};
    for (const char* path :
         {SINEW_ROOT "/examples/showcase.glb", SINEW_ROOT "/examples/stunt.glb",
          SINEW_ROOT "/tests/gltf/fixtures/omi.gltf", SINEW_ROOT "/tests/gltf/fixtures/khr_node.gltf",
          SINEW_FIGURES "/caped.glb", SINEW_FIGURES "/vrm_1.glb", SINEW_FIGURES "/rigid.glb"}) {
        SCOPED_TRACE(path);
        const auto hash_of_run = [&] {
            EXPECT_DONE(sinew_asset_fit_ragdolls(asset, nullptr));
            start(true);
            run(150);
            return hash();
        };
        load(path);
        const uint64_t loaded = hash_of_run();
        load(path);
        int* count = counts.data();
        *count++ += rewrite(SINEW_ASSET_NODE, sinew_asset_get_node, sinew_asset_set_node);
        *count++ += rewrite(SINEW_ASSET_BODY, sinew_asset_get_body, sinew_asset_set_body);
        *count++ += rewrite(SINEW_ASSET_JOINT, sinew_asset_get_joint, sinew_asset_set_joint);
        *count++ += rewrite(SINEW_ASSET_CLIP, sinew_asset_get_clip, sinew_asset_set_clip);
        *count++ += rewrite(SINEW_ASSET_SKIN, sinew_asset_get_skin, sinew_asset_set_skin);
        *count++ += rewrite(SINEW_ASSET_FORCE, sinew_asset_get_force, sinew_asset_set_force);
        *count++ += rewrite(SINEW_ASSET_CUE, sinew_asset_get_cue, sinew_asset_set_cue);
        *count++ += rewrite(SINEW_ASSET_SPRING_CHAIN, sinew_asset_get_spring_chain, sinew_asset_set_spring_chain);
        *count++ += rewrite(SINEW_ASSET_COLLIDER, sinew_asset_get_collider, sinew_asset_set_collider);
        *count++ += rewrite(SINEW_ASSET_VEHICLE, sinew_asset_get_vehicle, sinew_asset_set_vehicle);
        *count++ += rewrite(SINEW_ASSET_RIGID_FIGURE, sinew_asset_get_rigid_figure, sinew_asset_set_rigid_figure);
        *count++ += rewrite(SINEW_ASSET_CLOTH, sinew_asset_get_cloth, sinew_asset_set_cloth);
        EXPECT_DONE(sinew_asset_fit_ragdolls(asset, nullptr));
        *count += rewrite(SINEW_ASSET_RAGDOLL, sinew_asset_get_ragdoll, sinew_asset_set_ragdoll);
        EXPECT_EQ(hash_of_run(), loaded);
    }
    for (size_t kind = 0; kind < counts.size(); ++kind) EXPECT_GT(counts[kind], 0) << "no file has any of row " << kind;
}

TEST_F(Asset, AClipMovesItsNodeItsMorphAndItsCollider) {
    const uint32_t root = add_node({0, 0, 0});
    const uint32_t lift = add_node({0, 0, 0}, root);
    const std::array<float, 2> times{0, 2};
    const std::array<float, 6> places{0, 0, 0, 0, 4, 0};
    const std::array<float, 2> weights{0, 1};
    const sinew_track_desc track{
        lift, SINEW_TRACK_TRANSLATION, SINEW_INTERPOLATION_LINEAR, times.data(), 2, places.data(), 6, false};
    const sinew_value_track_desc smile{
        lift, SINEW_VALUE_MORPH_WEIGHT, times.data(), 2, weights.data(), 2, SINEW_INTERPOLATION_LINEAR,
        1,    SINEW_AXIS_MAIN};
    const sinew_clip_event_desc bell{"bell", 0.49F};
    auto clip = defaults(sinew_clip_desc_init);
    clip.tracks = &track;
    clip.value_tracks = &smile;
    clip.events = &bell;
    clip.track_count = clip.value_track_count = clip.event_count = 1;
    EXPECT_EQ(sinew_asset_add_clip(asset, &clip), 0);

    auto morph = defaults(sinew_morph_desc_init);
    morph.node = lift;
    morph.weights = weights.data();
    morph.weight_count = 2;
    EXPECT_EQ(sinew_asset_add_morph(asset, &morph), 0);
    auto piece = defaults(sinew_compound_child_init);
    piece.shape = cube;
    auto collider = defaults(sinew_scene_collider_desc_init);
    collider.node = lift;
    collider.body_node = root;
    collider.collider = &piece;
    EXPECT_EQ(sinew_asset_add_collider(asset, &collider), 0);
    rewrite(SINEW_ASSET_CLIP, sinew_asset_get_clip, sinew_asset_set_clip);
    rewrite(SINEW_ASSET_MORPH, sinew_asset_get_morph, sinew_asset_set_morph);
    rewrite(SINEW_ASSET_COLLIDER, sinew_asset_get_collider, sinew_asset_set_collider);

    start();
    run(30);
    EXPECT_NEAR(place_of(lift).y, 1, 1e-4);
    std::array<float, 2> shown{};
    EXPECT_EQ(sinew_node_get_morph_weights(world, lift, shown.data(), 2), 2);
    EXPECT_NEAR(shown[1], 0.25, 1e-4);
    sinew_hit hit;
    ASSERT_EQ(sinew_cast_ray(world, {{0, 10, 0}, {0, -1, 0}, 20}, nullptr, &hit, sizeof hit), 1);
    EXPECT_NEAR(hit.position.y, 1.5, 1e-3);
    sinew_clip_event heard;
    ASSERT_EQ(sinew_scene_get_clip_events(world, &heard, 1, sizeof heard), 1);
    EXPECT_STREQ(heard.name, "bell");
}

TEST_F(Asset, CuesSwitchAForceAndGiveAnImpulse) {
    const sinew_vec3 none{0, 0, 0};
    EXPECT_DONE(sinew_asset_set_gravity(asset, &none));
    sinew_body_desc body = body_at({0, 0, 0});
    body.mass = 2;
    body.has_mass = true;
    const uint32_t node = add_node({0, 0, 0});
    add_body(node, body);
    sinew_force_desc field;
    sinew_force_desc_init(&field, sizeof field, SINEW_FORCE_DIRECTIONAL_FIELD);
    field.generator.directional_field.acceleration = {4, 0, 0};
    auto force = defaults(sinew_scene_force_desc_init);
    force.force = &field;
    EXPECT_EQ(sinew_asset_add_force(asset, &force), 0);
    sinew_force_desc_init(&field, sizeof field, SINEW_FORCE_GRAVITY_ZONE);
    field.generator.gravity_zone.acceleration = 3;
    field.generator.gravity_zone.direction = {0, 1, 0};
    EXPECT_EQ(sinew_asset_add_gravity_zone(asset, &force), 0);

    auto cue = defaults(sinew_cue_desc_init);
    cue.type = SINEW_CUE_FORCE;
    cue.time = 0.5;
    cue.enabled = false;
    EXPECT_EQ(sinew_asset_add_cue(asset, &cue), 0);
    cue.type = SINEW_CUE_IMPULSE;
    cue.impulse = {0, 0, 10};
    EXPECT_EQ(sinew_asset_add_cue(asset, &cue), 1);
    rewrite(SINEW_ASSET_CUE, sinew_asset_get_cue, sinew_asset_set_cue);
    rewrite(SINEW_ASSET_GRAVITY_ZONE, sinew_asset_get_gravity_zone, sinew_asset_set_gravity_zone);

    start();
    run(60);
    const sinew_vec3 velocity = state_of(body_of(node)).linear_velocity;
    EXPECT_NEAR(velocity.x, 4 * 0.5, 1e-3);
    EXPECT_NEAR(velocity.y, 3 * 1.0, 1e-3);
    EXPECT_NEAR(velocity.z, 10 / 2.0, 1e-3);
}

TEST_F(Asset, ADescribedRagdollFallsAsOneWhenItsCueLetsGo) {
    const uint32_t hips = add_node({0, 50, 0});
    const uint32_t leg = add_node({0, -2, 0}, hips);
    sinew_body_desc body = body_at({0, 0, 0});
    body.mass = 7;
    body.has_mass = true;
    const sinew_axis_control bend{SINEW_AXIS_TURN_X, sinew_hard_limit(-1, 1), {}, {}, true, false, false};
    std::array<sinew_ragdoll_part, 2> parts{};
    parts[0].node = hips;
    parts[0].body = &body;
    parts[1] = {leg,     0, true, &body, {SINEW_JOINT_HINGE, {{{0, -1, 0}, upright}, {{0, 1, 0}, upright}}, &bend, 1},
                nullptr, 0};
    auto ragdoll = defaults(sinew_ragdoll_desc_init);
    ragdoll.parts = parts.data();
    ragdoll.part_count = 2;
    EXPECT_EQ(sinew_asset_add_ragdoll(asset, &ragdoll), 0);
    auto limp = defaults(sinew_ragdoll_control_init);
    limp.mode = SINEW_RAGDOLL_LIMP;
    auto cue = defaults(sinew_cue_desc_init);
    cue.type = SINEW_CUE_RAGDOLL;
    cue.time = 0.5;
    cue.control = &limp;
    EXPECT_DONE(sinew_asset_add_cue(asset, &cue));

    start();
    run(30);
    EXPECT_FLOAT_EQ(place_of(hips).y, 50);
    run(60);
    EXPECT_NEAR(state_of(body_of(leg)).linear_velocity.y, -gravity, 0.01);
    EXPECT_NEAR(place_of(hips).y - place_of(leg).y, 2, 1e-3);
    sinew_joint knee = 0;
    sinew_joint_desc joint;
    EXPECT_DONE(sinew_node_get_joint(world, leg, 0, &knee));
    EXPECT_DONE(sinew_joint_get_desc(world, knee, &joint, sizeof joint));
    EXPECT_EQ(joint.type, SINEW_JOINT_HINGE);
    EXPECT_FLOAT_EQ(joint.controls[0].limit.max, 1);
}

TEST_F(Asset, AVehicleAcceleratesByItsThrustOverItsMass) {
    const sinew_vec3 none{0, 0, 0};
    EXPECT_DONE(sinew_asset_set_gravity(asset, &none));
    sinew_body_desc body = body_at({0, 0, 0});
    body.mass = 100;
    body.has_mass = true;
    add_body(add_node({0, 0, 0}), body);
    const sinew_thruster_desc thruster{{0, 0, -1}, upright, 500, 0, 0};
    auto rocket = defaults(sinew_vehicle_desc_init);
    rocket.thrusters = &thruster;
    rocket.thruster_count = 1;
    auto input = defaults(sinew_vehicle_input_init);
    input.throttle = 1;
    auto vehicle = defaults(sinew_scene_vehicle_desc_init);
    vehicle.vehicle = &rocket;
    vehicle.input = &input;
    EXPECT_EQ(sinew_asset_add_vehicle(asset, &vehicle), 0);
    auto cue = defaults(sinew_cue_desc_init);
    cue.type = SINEW_CUE_VEHICLE;
    cue.time = 1;
    input.throttle = 0.5F;
    cue.input = &input;
    EXPECT_DONE(sinew_asset_add_cue(asset, &cue));
    rewrite(SINEW_ASSET_VEHICLE, sinew_asset_get_vehicle, sinew_asset_set_vehicle);
    rewrite(SINEW_ASSET_CUE, sinew_asset_get_cue, sinew_asset_set_cue);

    start();
    run(120);
    EXPECT_NEAR(state_of(body_of(0)).linear_velocity.z, 5 + 2.5, 0.01);
}

TEST_F(Asset, AFittedRagdollIsReadChangedAndWrittenToAFile) {
    load(SINEW_FIGURES "/humanoid.glb");
    auto options = defaults(sinew_fit_options_init);
    options.mass = 70;
    options.has_mass = true;
    ASSERT_EQ(sinew_asset_fit_ragdolls(asset, &options), 1);
    sinew_ragdoll_desc ragdoll;
    EXPECT_DONE(sinew_asset_get_ragdoll(asset, 0, &ragdoll, sizeof ragdoll));
    std::vector parts(ragdoll.parts, ragdoll.parts + ragdoll.part_count);
    sinew_body_desc hips = *parts[0].body;
    hips.mass += 30;
    parts[0].body = &hips;
    ragdoll.parts = parts.data();
    // Neither another read nor a failed one ends the loan.
    sinew_node_desc node;
    EXPECT_DONE(sinew_asset_get_node(asset, parts[0].node, &node, sizeof node));
    sinew_ragdoll_desc other;
    EXPECT_REFUSED(sinew_asset_get_ragdoll(asset, 1, &other, sizeof other), -1, INVALID_ARGUMENT, "index is 1");
    EXPECT_REFUSED(sinew_shape_destroy(const_cast<sinew_shape*>(hips.shape)), -1, INVALID_STATE, "lent");
    EXPECT_DONE(sinew_asset_set_ragdoll(asset, 0, &ragdoll));

    const std::string path = testing::TempDir() + "c_rigged.glb";
    const std::array<uint32_t, 2> indices{0, 1};
    EXPECT_REFUSED(sinew_asset_save_glb_with_ragdolls(asset, path.c_str(), indices.data(), 2), -1, INVALID_ARGUMENT,
                   "1 ragdolls");
    EXPECT_DONE(sinew_asset_save_glb_with_ragdolls(asset, path.c_str(), indices.data(), 1));
    EXPECT_EQ(sinew_asset_to_glb(asset, indices.data(), 1, nullptr, 0), std::filesystem::file_size(path));
    load(path);
    std::filesystem::remove(path);
    EXPECT_DONE(sinew_asset_get_ragdoll(asset, 0, &ragdoll, sizeof ragdoll));
    ASSERT_EQ(ragdoll.part_count, parts.size());
    float mass = 0;
    for (uint32_t part = 0; part < ragdoll.part_count; ++part) mass += ragdoll.parts[part].body->mass;
    EXPECT_NEAR(mass, 100, 1e-3);
}

TEST_F(Asset, WhatFittingAndRetargetingReadIsKept) {
    load(SINEW_FIGURES "/humanoid.glb");
    auto bone = defaults(sinew_humanoid_bone_init);
    bone.role = "leftHand";
    bone.node = static_cast<uint32_t>(sinew_asset_find_node(asset, "LeftHand"));
    EXPECT_EQ(sinew_asset_add_humanoid_bone(asset, &bone), 0);
    auto heavy = defaults(sinew_bone_override_init);
    heavy.bone = "LeftHand";
    heavy.mass = 9;
    heavy.has_mass = true;
    EXPECT_EQ(sinew_asset_add_bone_override(asset, &heavy), 0);
    rewrite(SINEW_ASSET_BONE_OVERRIDE, sinew_asset_get_bone_override, sinew_asset_set_bone_override);
    sinew_humanoid_bone read;
    EXPECT_DONE(sinew_asset_get_humanoid_bone(asset, 0, &read, sizeof read));
    EXPECT_STREQ(read.role, "leftHand");
    ASSERT_EQ(sinew_asset_fit_ragdolls(asset, nullptr), 1);
    start();
    sinew_mass_properties hand;
    EXPECT_DONE(sinew_body_get_mass_properties(world, body_of(read.node), &hand));
    EXPECT_FLOAT_EQ(hand.mass, 9);
}

TEST_F(Asset, OnlyTheClipsThatAreLeftAreAddedToItsFile) {
    load(SINEW_FIGURES "/humanoid.glb");
    const int own = sinew_asset_get_count(asset, SINEW_ASSET_CLIP);
    sinew_clip_desc clip;
    EXPECT_DONE(sinew_asset_get_clip(asset, 0, &clip, sizeof clip));
    for (const char* name : {"dropped", "kept"}) {
        clip.name = name;
        EXPECT_DONE(sinew_asset_add_clip(asset, &clip));
    }
    EXPECT_DONE(sinew_asset_remove(asset, SINEW_ASSET_CLIP, static_cast<uint32_t>(own)));
    std::vector<char> bytes(static_cast<size_t>(sinew_asset_to_glb(asset, nullptr, 0, nullptr, 0)));
    EXPECT_DONE(sinew_asset_to_glb(asset, nullptr, 0, bytes.data(), bytes.size()));
    sinew_asset_destroy(asset);
    asset = sinew_asset_from_bytes(bytes.data(), bytes.size(), nullptr, nullptr, nullptr);
    ASSERT_EQ(sinew_asset_get_count(asset, SINEW_ASSET_CLIP), own + 1);
    EXPECT_DONE(sinew_asset_get_clip(asset, static_cast<uint32_t>(own), &clip, sizeof clip));
    EXPECT_STREQ(clip.name, "kept");
    EXPECT_REFUSED(sinew_asset_to_glb(asset, nullptr, 0, nullptr, 0), -1, INVALID_STATE, "sinew_asset_load");
}

TEST_F(Asset, AChangeUndoesItsPreparation) {
    add_body(add_node({0, 0, 0}), body_at({0, 0, 0}));
    start();
    EXPECT_DONE(sinew_asset_prepare(asset));
    EXPECT_DONE(sinew_asset_remove(asset, SINEW_ASSET_BODY, 0));
    sinew_scene_spawn(world, static_cast<uint32_t>(sinew_scene_add_asset(world, asset)), {{0, 0, 0}, upright});
    EXPECT_EQ(sinew_scene_get_node_count(world), 2);
    EXPECT_EQ(sinew_world_get_bodies(world, nullptr, 0), 1);
}

TEST_F(Asset, BadItemsAreRefusedAndLeaveItAsItWas) {
    EXPECT_REFUSED(sinew_asset_get_count(asset, -1), -1, INVALID_ARGUMENT, "kind of item");
    EXPECT_REFUSED(sinew_asset_remove(asset, SINEW_ASSET_CUE, 0), -1, INVALID_ARGUMENT, "there are 0");
    EXPECT_REFUSED(sinew_asset_add_cue(asset, nullptr), -1, INVALID_ARGUMENT, "NULL");
    auto cue = defaults(sinew_cue_desc_init);
    cue.type = 8;
    EXPECT_REFUSED(sinew_asset_add_cue(asset, &cue), -1, INVALID_ARGUMENT, "cue type is 8");
    auto clip = defaults(sinew_clip_desc_init);
    clip.track_count = 1;
    EXPECT_REFUSED(sinew_asset_add_clip(asset, &clip), -1, INVALID_ARGUMENT, "`tracks` is NULL");
    const sinew_body_desc unset{};
    auto body = defaults(sinew_scene_body_desc_init);
    body.body = &unset;
    EXPECT_REFUSED(sinew_asset_add_body(asset, &body), -1, INVALID_ARGUMENT, "_init");
    for (int32_t kind = 0; kind <= SINEW_ASSET_GRAVITY_ZONE; ++kind) EXPECT_EQ(sinew_asset_get_count(asset, kind), 0);

    auto options = defaults(sinew_startup_options_init);
    options.clip_name = "Run";
    EXPECT_REFUSED(sinew_asset_prepare_startup(asset, &options), -1, NOT_FOUND, "Run");
    options.has_clip = true;
    EXPECT_REFUSED(sinew_asset_prepare_startup(asset, &options), -1, INVALID_ARGUMENT, "both");
    EXPECT_REFUSED(sinew_scene_start(world, asset), -1, INVALID_STATE, "sinew_asset_prepare_startup");

    body.body = nullptr;
    body.node = 5;
    body.has_node = true;
    EXPECT_EQ(sinew_asset_add_body(asset, &body), 0);
    EXPECT_REFUSED(sinew_scene_create(asset, nullptr), nullptr, INVALID_ARGUMENT, "5");
}

} // namespace
