// What release 0.2 adds to the C++ API, as a program of that time uses it. Once that is released, only append to this
// file. It shares nothing with the other tests, so that no change there can hide a break.

#include <sinew/backend.hpp>
#include <sinew/sinew.hpp>

#include <gtest/gtest.h>

namespace release_0_2 {

using namespace sinew;

struct OwnAbility : backend::Extension {
    static constexpr std::string_view ability = "a game's own ability";
};

TEST(Release02, BackendExtensions) {
    const auto jolt = backend::start("jolt", {.pool = make_worker_pool(1).value()}).value();
    EXPECT_EQ(jolt->extension(OwnAbility::ability), nullptr);
    OwnAbility* (*const find_extension)(backend::Backend&) = backend::find_extension<OwnAbility>;
    EXPECT_EQ(find_extension(*jolt), nullptr);
}

TEST(Release02, TypedPrivateBytes) {
    struct Saved {
        float timer;
        std::uint32_t island;
    };
    static_assert(backend::FitsPrivateBytes<Saved>);
    backend::PrivateBytes bytes{};
    backend::store_private(bytes, Saved{0.5F, 7});
    Saved (*const load_private)(const backend::PrivateBytes&) = backend::load_private<Saved>;
    EXPECT_EQ(load_private(bytes).island, 7U);
}

} // namespace release_0_2
