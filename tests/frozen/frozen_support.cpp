#include "frozen_support.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace sinew::frozen {
namespace {

/// m by which a body may be elsewhere after `few_ticks`, once the solver is no longer that of 0.1. A body that had
/// lost a velocity of 1 m/s, or its kinematic target, would be further off.
constexpr double drift = 0.04;

std::optional<double> number_in(const std::string& word) {
    char* end = nullptr;
    const double value = std::strtod(word.c_str(), &end);
    return !word.empty() && *end == '\0' ? std::optional(value) : std::nullopt;
}

bool same_line(const std::string& got, const std::string& wanted, double tolerance) {
    if (got == wanted) return true;
    if (!wanted.starts_with('~')) return false;
    std::istringstream got_words(got);
    std::istringstream wanted_words(wanted);
    std::string a;
    for (std::string b; wanted_words >> b;) {
        if (!(got_words >> a)) return false;
        const std::optional<double> x = number_in(a);
        const std::optional<double> y = number_in(b);
        if (a != b && !(x && y && std::abs(*x - *y) <= tolerance)) return false;
    }
    return !(got_words >> a);
}

} // namespace

std::string text_of(const std::string& file) {
    std::ostringstream text;
    if (!(text << std::ifstream(folder / file).rdbuf())) throw std::runtime_error("cannot read " + file);
    return text.str();
}

testing::AssertionResult same_lines(const std::string& got, const std::string& wanted, double tolerance) {
    std::istringstream got_lines(got);
    std::istringstream wanted_lines(wanted);
    for (int number = 1; got_lines || wanted_lines; ++number) {
        std::string a;
        std::string b;
        std::getline(got_lines, a);
        std::getline(wanted_lines, b);
        if (!same_line(a, b, tolerance)) {
            return testing::AssertionFailure() << "line " << number << " is\n" << a << "\nand not\n" << b;
        }
    }
    return testing::AssertionSuccess();
}

void expect_opens(const std::string& name, const Snapshot& snapshot, World& world, Scene* scene, bool from_exact) {
    const Restored restored = test::ok(world.restore(snapshot));
    EXPECT_TRUE(same_lines(scene != nullptr ? values_of(*scene) : values_of(world), text_of(name + ".values")));

    const auto run = [&](int ticks) {
        for (int i = 0; i < ticks; ++i) test::ok(scene != nullptr ? scene->step() : world.step());
    };
    const std::string later = text_of(name + ".later");
    const std::size_t last_line = later.rfind("hash ");
    const std::string events = pending_events(world, scene);
    run(few_ticks - 1);
    EXPECT_TRUE(same_lines(events + positions_of(world), later.substr(0, last_line), drift));
    run(many_ticks - few_ticks);
    for (const BodyId body : world.bodies()) EXPECT_LT(glm::length(test::position(world, body)), 100);
    if (restored.exact && from_exact) {
        EXPECT_EQ(fmt::format("hash {:016x}\n", scene != nullptr ? scene->hash() : world.hash()),
                  later.substr(last_line));
    }
}

} // namespace sinew::frozen
