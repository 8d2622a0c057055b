#include "extensions.hpp"
#include "solids.hpp"
#include "wrapped_backend.hpp"

#include <sinew/worker_pool.hpp>

namespace sinew::test {
namespace {

struct Tides : backend::Extension {
    static constexpr std::string_view ability = "tides";
    [[nodiscard]] virtual int height() const = 0;
};

struct Winds : backend::Extension {
    static constexpr std::string_view ability = "winds";
    [[nodiscard]] virtual int speed() const = 0;
};

class Weather final : public WrappedBackend, public Tides, public Winds {
public:
    using WrappedBackend::WrappedBackend;

    backend::Extension* extension(std::string_view name) override {
        if (name == Tides::ability) return static_cast<Tides*>(this);
        if (name == Winds::ability) return static_cast<Winds*>(this);
        return WrappedBackend::extension(name);
    }
    [[nodiscard]] int height() const override { return 3; }
    [[nodiscard]] int speed() const override { return 7; }
};

std::unique_ptr<backend::Backend> start_plain(std::string_view name) {
    return ok(backend::start(name, {.pool = ok(make_worker_pool(1))}));
}

TEST(Extensions, AMissingOneIsAnErrorThatNamesItAndTheBackend) {
    for (const std::string name : {"jolt", "null"}) {
        const auto plain = start_plain(name);
        EXPECT_EQ(backend::find_extension<Tides>(*plain), nullptr);
        const Result<Tides*> tides = backend::require_extension<Tides>(*plain, name);
        ASSERT_FALSE(tides);
        EXPECT_EQ(tides.error().code, ErrorCode::InvalidState);
        EXPECT_TRUE(tides.error().message.starts_with("the backend \"" + name + "\" does not support tides"));
    }
}

TEST(Extensions, EachOfSeveralIsFoundAlsoThroughAWrapper) {
    WrappedBackend wrapper(std::make_unique<Weather>(start_plain("jolt")));
    EXPECT_EQ(ok(backend::require_extension<Tides>(wrapper, "wrapper"))->height(), 3);
    EXPECT_EQ(ok(backend::require_extension<Winds>(wrapper, "wrapper"))->speed(), 7);
    EXPECT_EQ(wrapper.extension("rain"), nullptr);
}

template <class T>
constexpr bool can_store = requires(backend::PrivateBytes bytes, T value) { backend::store_private(bytes, value); };
template <class T>
constexpr bool can_load = requires(backend::PrivateBytes bytes) { backend::load_private<T>(bytes); };

static_assert(can_store<std::array<char, 160>> && can_load<std::array<char, 160>>);
static_assert(!can_store<std::array<char, 161>> && !can_load<std::array<char, 161>>);
static_assert(!can_store<std::string> && !can_load<std::string>);

TEST(PrivateBytes, HoldAValueAtTheirStartAndKeepTheRest) {
    using Three = std::array<std::uint8_t, 3>;
    backend::PrivateBytes bytes;
    bytes.fill(std::byte{9});
    backend::store_private(bytes, Three{1, 2, 3});
    EXPECT_EQ(bytes[0], std::byte{1});
    EXPECT_EQ(bytes[3], std::byte{9});
    EXPECT_EQ(backend::load_private<Three>(bytes), (Three{1, 2, 3}));
}

} // namespace
} // namespace sinew::test
