// A program written against release 0.2: Jolt's hooks.

#include <sinew/jolt_hooks.hpp>
#include <sinew/world.hpp>

#include <gtest/gtest.h>

namespace {

TEST(JoltHooks, HearNothingOfAHealthyWorld) {
    std::string heard;
    sinew::set_jolt_hooks({.trace = [&](std::string_view line) { heard += line; },
                           .assert_failed =
                               [&](const sinew::JoltAssert& failed) {
                                   heard.append(failed.file).append(std::to_string(failed.line));
                                   heard.append(failed.expression).append(failed.message);
                                   return false;
                               }});
    sinew::World world = sinew::World::create({.threads = 1}).value();
    EXPECT_TRUE(world.create_body({.shape = sinew::Sphere{}}) && world.step());
    sinew::set_jolt_hooks({});
    EXPECT_EQ(heard, "");
}

} // namespace
