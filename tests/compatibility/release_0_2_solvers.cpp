// What release 0.2 adds to the C++ API, as a program of that time uses it. Once that is released, only append to this
// file. It shares nothing with the other tests, so that no change there can hide a break.

#include <sinew/backend_contacts.hpp>
#include <sinew/sinew.hpp>

#include <gtest/gtest.h>

namespace release_0_2 {

TEST(Release02, TheSubstepBackendAndContactImpulses) {
    using namespace sinew;
    World world = World::create({.backend = "substep", .require_backend = true}).value();
    const BodyId floor = world.create_body({.shape = Plane{}, .motion = MotionType::Static}).value();
    const BodyId crate = world.create_body({.shape = Box{}, .position = {0, 0.5F, 0}, .mass = 60}).value();
    for (int tick = 0; tick < 20; ++tick) world.step().value();
    EXPECT_NEAR(world.contact_impulse(crate, floor).value().y, 9.81, 0.05);

    const auto solver = backend::start("substep", {.pool = make_worker_pool(1).value()}).value();
    EXPECT_NE(backend::find_extension<backend::ContactImpulses>(*solver), nullptr);
}

} // namespace release_0_2
