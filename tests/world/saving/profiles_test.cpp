#include "rollback_support.hpp"

namespace sinew::test {
namespace {

class TwoProfiles : public testing::Test {
protected:
    TwoProfiles() {
        ok(profiles.add("start", world));
        run_for(world, 1);
        ok(world.destroy_body(doomed));
        ok(world.set_user_data(marked, 5));
        newcomer = ok(world.create_body({}));
        ok(profiles.add("later", world));
    }

    World world = make_weightless_world();
    BodyId mover = ok(world.create_body({.linear_velocity = {3, 0, 4}, .angular_velocity = {0, 0.5F, 0}}));
    BodyId still = ok(world.create_body({.motion = MotionType::Static}));
    BodyId marked = ok(world.create_body({.motion = MotionType::Static}));
    BodyId doomed = ok(world.create_body({}));
    BodyId newcomer;
    Profiles profiles;
};

TEST_F(TwoProfiles, AreListedRenamedSwitchedAndRemoved) {
    ok(profiles.rename("later", "end"));
    EXPECT_EQ(profiles.names(), (std::vector<std::string>{"start", "end"}));
    EXPECT_EQ(profiles.active(), "end");
    ok(profiles.switch_to("start", world));
    EXPECT_EQ(position(world, mover), glm::vec3(0));
    EXPECT_EQ(profiles.active(), "start");
    ok(profiles.switch_to("end", world));
    EXPECT_TRUE(near(position(world, mover), {3, 0, 4}, 1e-4F));
    ok(profiles.update("start", world));
    EXPECT_TRUE(ok(profiles.compare("start", "end")).empty());
    ok(profiles.remove("end"));
    EXPECT_FALSE(profiles.active());
}

TEST_F(TwoProfiles, RefuseNamesThatAreTakenOrUnknown) {
    EXPECT_TRUE(fails(profiles.add("start", world), ErrorCode::InvalidArgument, "already"));
    EXPECT_TRUE(fails(profiles.rename("later", "start"), ErrorCode::InvalidArgument, "already"));
    EXPECT_TRUE(fails(profiles.add("", world), ErrorCode::InvalidArgument, "name"));
    EXPECT_TRUE(fails(profiles.switch_to("strat", world), ErrorCode::NotFound, R"("start", "later")"));
    EXPECT_EQ(ok(profiles.find("start")).tick(), 0);
}

TEST_F(TwoProfiles, CompareBodyByBody) {
    const std::vector<BodyDifference> found = ok(profiles.compare("start", "later"));
    ASSERT_EQ(found.size(), 4);
    EXPECT_EQ(found[0].body, mover);
    EXPECT_NEAR(found[0].distance, 5, 1e-4);
    EXPECT_NEAR(found[0].angle, 0.5, 1e-4);
    EXPECT_EQ(found[0].linear_velocity_change, 0);
    EXPECT_FALSE(found[0].other_change);
    EXPECT_EQ(found[1].body, marked);
    EXPECT_TRUE(found[1].other_change);
    EXPECT_EQ(std::pair(found[2].body, found[2].presence), std::pair(doomed, BodyDifference::Presence::OnlyFirst));
    EXPECT_EQ(std::pair(found[3].body, found[3].presence), std::pair(newcomer, BodyDifference::Presence::OnlySecond));
}

TEST_F(TwoProfiles, ResetGoesToTheActiveOneOrElseStopsEverything) {
    run_for(world, 1);
    ok(profiles.reset(world));
    EXPECT_TRUE(near(position(world, mover), {3, 0, 4}, 1e-4F));
    EXPECT_EQ(velocity(world, mover), glm::vec3(3, 0, 4));

    ok(profiles.remove("later"));
    ok(world.add_force(mover, {100, 0, 0}));
    ok(profiles.reset(world));
    run_for(world, 0.1);
    EXPECT_TRUE(near(position(world, mover), {3, 0, 4}, 1e-4F));
    EXPECT_EQ(ok(world.body_state(mover)).angular_velocity, glm::vec3(0));
}

TEST_F(TwoProfiles, ShareOneFile) {
    const TemporaryFolder folder;
    ok(profiles.save(folder.path / "set"));
    const auto future = run_ticks(world, 5);

    Profiles loaded = ok(Profiles::load(folder.path / "set"));
    EXPECT_EQ(loaded.names(), profiles.names());
    World other = make_world();
    ok(loaded.reset(other));
    EXPECT_TRUE(goes_on_as(other, future));
    EXPECT_TRUE(fails(Snapshot::load(folder.path / "set"), ErrorCode::BadFile, "is a set of profiles, not a snapshot"));
}

} // namespace
} // namespace sinew::test
