#pragma once

#include <sinew/sinew.h>

#include <gtest/gtest.h>

#include <string>

#define EXPECT_DONE(call) EXPECT_GE(call, 0) << sinew_get_error()->message
/// The call returns `result`, and sets that code and a message with `words` in it.
#define EXPECT_REFUSED(call, result, error_code, words)                                                                \
    do {                                                                                                               \
        EXPECT_EQ(call, result);                                                                                       \
        EXPECT_EQ(sinew_get_error()->code, SINEW_ERROR_##error_code);                                                  \
        EXPECT_PRED_FORMAT2(testing::IsSubstring, words, sinew_get_error()->message);                                  \
    } while (false)

inline constexpr double tick = 1.0 / 60;
inline constexpr sinew_quat upright{0, 0, 0, 1};
inline constexpr sinew_body no_handle = 0;

/// A world with a floor at y = 0.
class C : public testing::Test {
protected:
    C() {
        sinew_body_desc desc = body_at({0, 0, 0});
        desc.shape = plane;
        desc.motion = SINEW_MOTION_STATIC;
        floor = sinew_body_create(world, &desc);
    }

    ~C() override {
        sinew_shape_destroy(plane);
        sinew_shape_destroy(cube);
        sinew_world_destroy(world);
    }

    /// A cube of 1 m that does not bounce.
    [[nodiscard]] sinew_body_desc body_at(sinew_vec3 position) const {
        sinew_body_desc desc;
        EXPECT_DONE(sinew_body_desc_init(&desc, sizeof desc));
        desc.shape = cube;
        desc.position = position;
        desc.material.restitution = 0;
        desc.material.restitution_combine = SINEW_COMBINE_MINIMUM;
        return desc;
    }

    sinew_body add(const sinew_body_desc& desc) {
        const sinew_body body = sinew_body_create(world, &desc);
        EXPECT_NE(body, no_handle) << sinew_get_error()->message;
        return body;
    }

    [[nodiscard]] sinew_body_state state_of(sinew_body body) const {
        sinew_body_state state{};
        EXPECT_DONE(sinew_body_get_state(world, body, &state, sizeof state));
        return state;
    }

    [[nodiscard]] uint64_t hash() const {
        uint64_t value = 0;
        EXPECT_DONE(sinew_world_get_hash(world, &value));
        return value;
    }

    void run(int ticks) {
        for (int i = 0; i < ticks; ++i) ASSERT_EQ(sinew_update(world, tick), 1) << sinew_get_error()->message;
    }

    sinew_world* world = sinew_world_create(nullptr);
    sinew_shape* plane = sinew_shape_create_plane({0, 1, 0}, 0);
    sinew_shape* cube = sinew_shape_create_box({1, 1, 1});
    sinew_body floor = 0;
};
