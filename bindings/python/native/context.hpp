#pragma once

#include "simulation.hpp"
#include "usage.hpp"

#include <nanobind/nanobind.h>

#include <exception>
#include <optional>
#include <unordered_map>
#include <vector>

namespace sinew::python {

namespace nb = nanobind;
using bindings::fail;
using bindings::take;

/// A simulation, and what only Python keeps with it. It owns no Python object, so it can be in no cycle.
struct Native : bindings::Simulation {
    using Simulation::Simulation;

    /// Forgets the events of the last one. `object` is the sinew.World.
    void begin_step(nb::handle object);

    bindings::Usage usage;
    PyObject* stepping = nullptr; ///< The sinew.World, while it steps.
    std::exception_ptr raised;    ///< By a callback, until that step ends.
    // Of the ticks before the last, when one call ran several.
    std::vector<Event> earlier_events;
    std::vector<ClipEvent> earlier_clip_events;
    std::vector<RagdollEvent> earlier_ragdoll_events;
    std::uint64_t earlier_dropped_events = 0;
};

/// What the conversions of one call share.
class Context {
public:
    Context() = default;
    /// For a callback, whose thread has the world already.
    explicit Context(nb::handle stepping) : world(stepping) {}

    /// Claims a sinew.World for the rest of the call, and makes it the one that handles belong to.
    Native& enter(nb::handle object, bool changes);

    nb::handle world;
    /// What has been converted, by its address, so that what was shared stays shared.
    std::unordered_map<const void*, nb::object> converted;
    bool inside_shape = false;

private:
    nb::object native_;
    std::optional<bindings::Claim> claim_;
};

/// An attribute of a module, kept for good.
nb::handle import_name(const char* module, const char* name);

/// A value of the wrong type or form. What holds the value adds its name to `place`.
struct Mismatch {
    std::string problem;
    std::string place{};
    bool wrong_type = true;
};

[[noreturn]] void mismatch(std::string_view expected, nb::handle given);

/// The C++ object inside a Python one of that class.
template <class T>
T& native_of(nb::handle object, nb::handle type) {
    if (!nb::isinstance(object, type)) mismatch(std::string("a ") + nb::type_name(type).c_str(), object);
    return nb::cast<T&>(object.attr("_native"));
}

} // namespace sinew::python
