#include "c_support.hpp"
#include "default_world_hash.hpp"

TEST(CDefaults, HashAsThoseOfOtherLanguages) {
    sinew_world* world = sinew_world_create(nullptr);
    sinew_shape* sphere = sinew_shape_create_sphere(0.5F);
    sinew_body_desc body;
    EXPECT_DONE(sinew_body_desc_init(&body, sizeof body));
    body.shape = sphere;
    EXPECT_NE(sinew_body_create(world, &body), no_handle);
    sinew_character_desc character;
    EXPECT_DONE(sinew_character_desc_init(&character, sizeof character));
    character.position = {3, 0, 0};
    EXPECT_NE(sinew_character_create(world, &character), no_handle);
    EXPECT_EQ(sinew_update(world, tick), 1);

    uint64_t hash = 0;
    EXPECT_DONE(sinew_world_get_hash(world, &hash));
    EXPECT_EQ(hash, default_world_hash);
    sinew_shape_destroy(sphere);
    sinew_world_destroy(world);
}
