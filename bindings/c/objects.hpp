#pragma once

#include "deep_loan.hpp"
#include "simulation.hpp"
#include "usage.hpp"

#include <sinew/gltf.hpp>
#include <sinew/sinew.h>
#include <sinew/startup.hpp>

#include <chrono>
#include <memory>
#include <type_traits>
#include <vector>

// The pointers that C gets are numbers that are never reused, and are looked up here. So a stale one is found out.

namespace sinew::c {

using bindings::fail;
using bindings::take;

struct Binding {
    BodyId body{};
    void* transform = nullptr;
};

/// A simulation, and what only C keeps with it.
struct HostWorld : bindings::Simulation {
    using Simulation::Simulation;

    /// Before and after a restore, which may bring back a handle whose transform is long gone.
    void forget_dead_bindings();

    std::vector<Binding> bindings; ///< By the body's index.
    sinew_transform_writer writer = nullptr;
    void* writer_user = nullptr;
    std::optional<std::chrono::steady_clock::time_point> last_frame;
    std::optional<Recording> unsaved_recording;
    std::string inexact_reason; ///< Of the last restore.
};

struct HostAsset : LoadedGltf {
    std::optional<PreparedAsset> prepared{}; ///< Until the description changes.
    std::filesystem::path path{};            ///< Absolute, if it came from a file.
    GltfOptions options{};
    std::vector<bool> new_clips{}; ///< By index, those that its file lacks. It may be shorter than the clips.
    std::optional<Startup> startup{};

    void mark_new_clip(std::size_t index);
    /// Those that it does not have yet.
    void add_warnings(std::span<const std::string> added);
};

template <class Token>
struct Kind;
#define SINEW_KIND(token, Type)                                                                                        \
    template <>                                                                                                        \
    struct Kind<sinew_##token> {                                                                                       \
        using Value = Type;                                                                                            \
        static constexpr const char* name = #token;                                                                    \
    }
SINEW_KIND(world, HostWorld);
SINEW_KIND(shape, Shape);
SINEW_KIND(snapshot, Snapshot);
SINEW_KIND(ring, SnapshotRing);
SINEW_KIND(profiles, Profiles);
SINEW_KIND(asset, HostAsset);

enum class Access : std::uint8_t { Full, ReadOnly };

struct Object {
    std::string_view kind;
    std::shared_ptr<void> value;
    Access access = Access::Full;
    bindings::Usage usage;
};

void* add_object(std::string_view kind, std::shared_ptr<void> value, Access access);
std::shared_ptr<Object> find_object(const void* token, std::string_view kind, Access wanted);
void remove_object(const void* token);
/// Fails while the object is in use.
void destroy_object(const void* token, const char* kind);

template <class Token>
Token* make_object(typename Kind<Token>::Value value, Access access = Access::Full) {
    using Value = Kind<Token>::Value;
    return static_cast<Token*>(add_object(Kind<Token>::name, std::make_shared<Value>(std::move(value)), access));
}

/// Keeps an object alive and claimed: for reading if `Token` is const, and else for changing.
template <class Token>
class Use {
    using Its = Kind<std::remove_const_t<Token>>;

public:
    explicit Use(Token* token)
        : object_(find_object(token, Its::name, std::is_const_v<Token> ? Access::ReadOnly : Access::Full)),
          claim_(object_->usage, !std::is_const_v<Token>, Its::name) {}

    Its::Value& operator*() const { return *static_cast<Its::Value*>(object_->value.get()); }
    Its::Value* operator->() const { return &**this; }

private:
    std::shared_ptr<Object> object_;
    bindings::Claim claim_;
};

/// With no claim, for what is immutable or safe on any thread.
template <class Token>
auto share(const Token* token) {
    return std::static_pointer_cast<typename Kind<Token>::Value>(
        find_object(token, Kind<Token>::name, Access::ReadOnly)->value);
}

/// A copy of the text that is never freed. Equal texts share one.
const char* keep_for_good(std::string_view text);

/// The shape that this thread's last description points to.
struct Loans {
    ~Loans();
    /// While a DeepLoan is being filled, that holds it instead.
    const sinew_shape* lend(const Shape& lent);

    const sinew_shape* shape = nullptr;
};

Loans& loans();

} // namespace sinew::c
