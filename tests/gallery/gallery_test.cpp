#include "gallery.hpp"
#include "support.hpp"

#include <algorithm>

namespace sinew::test {
namespace {

using gallery::Sample;

/// Runs one sample with no window.
class Gallery : public testing::TestWithParam<std::string_view> {
protected:
    Scene create(int threads) {
        return create_scene(setup, on_tested_backend({.require_backend = true, .threads = threads}));
    }

    void run(Scene& scene, int count) {
        for (; count > 0; --count) {
            ok(scene.step());
            for (const Event& event : scene.world().events())
                ASSERT_TRUE(event.type != EventType::NotFinite && event.type != EventType::ClothStopped);
            if (sample.after_tick != nullptr) sample.after_tick(scene, scene.world());
        }
    }

    const Sample& sample = *gallery::find_sample(GetParam());
    const gallery::Setup setup = set_up(sample);
    const bool is_crowded = sample.topic == gallery::Topic::Benchmarks;
    const int ticks = is_crowded ? 2 : 125;
};

TEST_P(Gallery, RunsAlikeOnAnyThreadsAndFromAFile) {
    Scene scene = create(1);
    std::vector<std::string> errors;
    scene.world().set_error_sink([&](const Error& error) { errors.push_back(error.message); });
    run(scene, ticks);
    const Snapshot half_way = ok(scene.world().snapshot());
    run(scene, ticks);
    DebugLists lists;
    if (sample.draw != nullptr) sample.draw(scene.world(), lists);
    EXPECT_EQ(errors, std::vector<std::string>());

    Scene other = create(3);
    ok(other.world().restore(ok(Snapshot::from_bytes(ok(half_way.to_bytes())))));
    run(other, ticks);
    EXPECT_EQ(other.hash(), scene.hash());
}

TEST_P(Gallery, GoesOnWhenTheUserHasDeletedItsBodies) {
    Scene scene = create(1);
    for (const BodyId body : scene.world().bodies()) scene.world().destroy_body(body);
    EXPECT_NO_THROW(run(scene, sample.after_tick != nullptr ? 2 * ticks : 1));
}

std::vector<std::string_view> names() {
    std::vector<std::string_view> all;
    for (const Sample& sample : gallery::samples()) all.push_back(sample.name);
    return all;
}

INSTANTIATE_TEST_SUITE_P(Samples, Gallery, testing::ValuesIn(names()), [](const auto& it) {
    std::string name(it.param);
    std::ranges::replace(name, '-', '_');
    return name;
});

} // namespace
} // namespace sinew::test
