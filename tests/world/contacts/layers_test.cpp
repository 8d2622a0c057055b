#include "scenery.hpp"

#include <set>

namespace sinew::test {
namespace {

using enum ErrorCode;
using enum EventType;

template <class T>
constexpr bool sets_layer = requires(World world, T value) { world.set_layer({}, value); };
template <class T>
constexpr bool edits_matrix = requires(World world, T value) { world.set_layers_collide(Layer::Water, value, true); };
template <class T>
constexpr bool reads_matrix = requires(World world, T value) { world.layers_collide(value, Layer::Water); };
template <class T>
constexpr bool describes_body = requires(T value) { BodyDesc{.layer = value}; };
template <class T>
constexpr bool joins_mask = requires(T value) { LayerMask().with(value); };
template <class T>
constexpr int uses_as_layer = sets_layer<T> + edits_matrix<T> + reads_matrix<T> + describes_body<T> + joins_mask<T>;

static_assert(uses_as_layer<Layer> == 5);
static_assert(uses_as_layer<LayerMask> == 0);
static_assert(uses_as_layer<decltype(LayerMask().bits())> == 0);

TEST(Layers, TheFirstSixteenOfThirtyTwoAreNamed) {
    using enum Layer;
    std::uint32_t number = 0;
    for (const Layer layer : {Default, Static, Dynamic, Kinematic, Character, Trigger, Debris, Projectile, Vehicle,
                              Ragdoll, Terrain, Water, User1, User2, User3, User4}) {
        EXPECT_EQ(layer, Layer{number++});
    }
    EXPECT_EQ(layer_count, 32U);
}

TEST(Layers, FollowTheMotionTypeUnlessChosen) {
    World world = make_world();
    const BodyId body = ok(world.create_body({}));
    EXPECT_EQ(ok(world.layer(body)), Layer::Dynamic);
    ok(world.set_motion(body, MotionType::Kinematic));
    EXPECT_EQ(ok(world.layer(body)), Layer::Kinematic);
    ok(world.set_motion(body, MotionType::Static));
    EXPECT_EQ(ok(world.layer(body)), Layer::Static);
    ok(world.set_trigger(body, true));
    EXPECT_EQ(ok(world.layer(body)), Layer::Trigger);

    const BodyId chosen = ok(world.create_body({.layer = Layer::Default}));
    ok(world.set_motion(chosen, MotionType::Static));
    EXPECT_EQ(ok(world.layer(chosen)), Layer::Default);
    ok(world.set_layer(chosen, std::nullopt));
    EXPECT_EQ(ok(world.layer(chosen)), Layer::Static);
}

TEST(Layers, ExactlyEightPairsStartOff) {
    using enum Layer;
    const std::set<std::pair<Layer, Layer>> off{{Static, Static},  {Static, Terrain},  {Terrain, Terrain},
                                                {Trigger, Static}, {Trigger, Terrain}, {Trigger, Trigger},
                                                {Debris, Debris},  {Debris, Trigger}};
    World world = make_weightless_world();
    for (std::uint32_t i = 0; i < layer_count * layer_count; ++i) {
        const Layer a{i / layer_count};
        const Layer b{i % layer_count};
        const bool collide = !off.contains({a, b}) && !off.contains({b, a});
        EXPECT_EQ(ok(world.layers_collide(a, b)), collide) << i;

        const BodyId first = ok(world.create_body({.shape = Sphere{}, .layer = a}));
        const BodyId second = ok(world.create_body({.shape = Sphere{}, .position = {1, 0, 0}, .layer = b}));
        ok(world.step());
        EXPECT_EQ(ok(world.is_touching(first, second)), collide) << i;
        ok(world.destroy_body(first));
        ok(world.destroy_body(second));
    }
}

TEST(Layers, OutOfRangeIsAnErrorOnEveryPath) {
    World world = make_world();
    const BodyId body = ok(world.create_body({.layer = Layer{31}}));
    for (const Layer bad : {Layer{32}, Layer{256}, Layer{~0U}}) {
        EXPECT_TRUE(fails(world.create_body({.layer = bad}), InvalidArgument, "layer"));
        EXPECT_TRUE(fails(world.set_layer(body, bad), InvalidArgument, "layer"));
        for (const auto& [a, b] : {std::pair{bad, Layer::Water}, {Layer::Water, bad}}) {
            EXPECT_TRUE(fails(world.set_layers_collide(a, b, false), InvalidArgument, "layer"));
            EXPECT_TRUE(fails(world.layers_collide(a, b), InvalidArgument, "layer"));
        }
        for (const LayerMask mask :
             {LayerMask{bad}, LayerMask().with(bad), LayerMask::all().without(bad), LayerMask{bad}.without(bad)}) {
            EXPECT_TRUE(fails(world.cast_ray({}, {.layers = mask}), InvalidArgument, "layer"));
            EXPECT_TRUE(fails(world.cast_rays({}, {}, {.layers = mask}), InvalidArgument, "layer"));
            EXPECT_TRUE(fails(world.cast_sphere(1, {}, {.layers = mask}), InvalidArgument, "layer"));
            EXPECT_TRUE(fails(world.overlap_point({0, 0, 0}, {.layers = mask}), InvalidArgument, "layer"));
        }
    }
    EXPECT_EQ(ok(world.layer(body)), Layer{31});
}

/// Two crates asleep on a floor.
struct LiveEdit : testing::Test {
    LiveEdit() { run_for(world, 1); }

    void expect_only_the_first_to_fall() {
        const Event end = the(ContactEnd, events_over(world, 0.5));
        EXPECT_EQ(end.reason, EndReason::Filtered);
        EXPECT_EQ(end.b, first);
        EXPECT_NEAR(position(world, first).y, 0.5F - g * 0.25F / 2, 0.06F);
        EXPECT_NEAR(position(world, second).y, 0.5F, 0.01F);
    }

    void expect_the_first_to_land_again() {
        ok(world.set_pose(first, {{0, 1, 0}}));
        run_for(world, 2);
        EXPECT_TRUE(ok(world.is_touching(first, floor)));
    }

    World world = make_world();
    BodyId floor = add_floor(world);
    BodyId first = ok(world.create_body({.shape = Box{}, .position = {0, 0.5F, 0}, .layer = Layer{31}}));
    BodyId second = add_dynamic(world, Box{}, {3, 0.5F, 0});
};

TEST_F(LiveEdit, OfTheMatrixIsSymmetricAndReachesSleepers) {
    ASSERT_TRUE(asleep(world, first));
    ok(world.set_layers_collide(Layer::Static, Layer{31}, false));
    EXPECT_FALSE(ok(world.layers_collide(Layer{31}, Layer::Static)));
    expect_only_the_first_to_fall();
    ok(world.set_layers_collide(Layer{31}, Layer::Static, true));
    expect_the_first_to_land_again();
}

TEST_F(LiveEdit, OfABodysLayer) {
    ok(world.set_layer(first, Layer::Terrain));
    expect_only_the_first_to_fall();
    ok(world.set_layer(first, std::nullopt));
    expect_the_first_to_land_again();
}

TEST_F(LiveEdit, OfAPairExceptionConcernsThatPairAlone) {
    ok(world.set_pair_ignored(first, floor, true));
    ok(world.set_pair_ignored(first, second, true));
    EXPECT_TRUE(ok(world.is_pair_ignored(floor, first)));
    EXPECT_FALSE(ok(world.is_pair_ignored(floor, second)));
    expect_only_the_first_to_fall();
    ok(world.set_pair_ignored(floor, first, false));
    expect_the_first_to_land_again();
}

TEST_F(LiveEdit, AnExceptionEndsWithItsBody) {
    ok(world.set_pair_ignored(first, floor, true));
    ok(world.destroy_body(first));
    EXPECT_TRUE(fails(world.set_pair_ignored(first, floor, true), InvalidHandle));
    EXPECT_TRUE(fails(world.set_pair_ignored(floor, floor, true), InvalidArgument, "itself"));
    first = add_dynamic(world, Box{}, {0, 1, 0});
    ok(world.set_pair_ignored(first, second, true));
    EXPECT_FALSE(ok(world.is_pair_ignored(first, floor)));
    expect_the_first_to_land_again();
}

using Names = std::vector<std::string>;

Shape filtered(const Shape& shape, const std::optional<CollisionFilter>& filter) {
    return filter ? Shape(Compound{{{.shape = shape, .filter = filter}}}) : shape;
}

/// Whether a fast continuous ball is stopped. A slow ordinary one must agree, whichever has which filter.
bool collide(const std::optional<CollisionFilter>& a, const std::optional<CollisionFilter>& b) {
    const auto stops = [](const Shape& wall, const Shape& ball, float speed) {
        World world = make_weightless_world();
        add_static(world, wall);
        const BodyId thrown = ok(world.create_body(
            {.shape = ball, .position = {-2, 0, 0}, .linear_velocity = {speed, 0, 0}, .continuous = speed > 100}));
        const bool reported = !only(ContactBegin, events_over(world, 0.3)).empty();
        EXPECT_EQ(reported, velocity(world, thrown).x < 0);
        return reported;
    };
    const bool stopped = stops(filtered(Box{}, a), filtered(Sphere{}, b), 300);
    EXPECT_EQ(stops(filtered(Box{}, b), filtered(Sphere{}, a), 6), stopped);
    return stopped;
}

TEST(CollisionFilters, EachColliderMustAcceptTheOther) {
    const CollisionFilter red{.systems = {"red"}};
    const CollisionFilter wants_red{.systems = {"blue"}, .collide_with = Names{"green", "red"}};
    EXPECT_TRUE(collide(red, {}));
    EXPECT_TRUE(collide(wants_red, red));
    EXPECT_FALSE(collide(wants_red, wants_red));
    EXPECT_FALSE(collide(wants_red, {}));
    EXPECT_FALSE(collide(wants_red, CollisionFilter{.systems = {"red"}, .not_collide_with = {"blue"}}));
    EXPECT_TRUE(collide(CollisionFilter{.not_collide_with = {"red"}}, {}));
    EXPECT_FALSE(collide(CollisionFilter{.collide_with = Names{}}, red));
}

TEST(CollisionFilters, ApplyToEachChildWithMoreSystemsThanLayers) {
    constexpr int systems = 100;
    Compound tiles;
    for (int i = 0; i < systems; ++i) {
        tiles.children.push_back(
            {.shape = Box{}, .position = {i, -0.5F, 0}, .filter = CollisionFilter{.systems = {std::to_string(i)}}});
    }
    World world = make_world();
    add_static(world, tiles);
    Bodies balls;
    for (int i = 0; i < systems; ++i) {
        // Each odd ball wants the tile before its own.
        const CollisionFilter filter{.collide_with = Names{std::to_string(i - i % 2)}};
        balls.push_back(add_dynamic(world, filtered(Sphere{0.25F}, filter), {i, 0.25F, 0}));
    }
    run_for(world, 0.5);
    for (std::size_t i = 0; i < balls.size(); ++i) EXPECT_EQ(position(world, balls[i]).y > 0, i % 2 == 0) << i;
}

TEST(CollisionFilters, ApplyToTriggers) {
    World world = make_weightless_world();
    const BodyId zone = ok(world.create_body({.shape = filtered(Box{{9, 9, 9}}, {{.collide_with = Names{"player"}}}),
                                              .motion = MotionType::Static,
                                              .trigger = true}));
    const BodyId player = add_dynamic(world, filtered(Sphere{}, {{.systems = {"player"}}}), {2, 0, 0});
    add_dynamic(world, Sphere{}, {-2, 0, 0});
    ok(world.create_body({.shape = Sphere{}, .asleep = true}));
    ok(world.step());
    EXPECT_EQ(ok(world.touching(zone)), Bodies{player});
}

} // namespace
} // namespace sinew::test
