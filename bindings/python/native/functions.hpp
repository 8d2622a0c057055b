#pragma once

#include "records.hpp"

#include <tuple>

// The module's functions all take (*args), which spares nanobind a template for each. The classes, keywords, defaults
// and types that users see are in the Python package.

namespace sinew::python {

/// Python's (layers, ignore, triggers, ticks_ago).
struct OwnedFilter {
    LayerMask layers;
    std::vector<BodyId> ignore;
    bool triggers = false;
    float ticks_ago = 0;

    operator QueryFilter() const { return {layers, ignore, triggers, ticks_ago}; }
};

void read(Context& context, nb::handle object, OwnedFilter& value);
/// From Python's (origin, direction, max_distance).
void read(Context& context, nb::handle object, Ray& value);
/// From a sinew.WorldDesc, which is flat.
void read(Context& context, nb::handle object, WorldDesc& value);

/// What holds an argument during the call.
template <class T>
struct Stored {
    using Type = T;
};
template <class T>
struct Stored<std::span<const T>> {
    using Type = std::vector<T>;
};
template <>
struct Stored<QueryFilter> {
    using Type = OwnedFilter;
};

/// A world or scene is claimed, for reading if the parameter is const. A Context takes no argument.
template <class Parameter>
decltype(auto) argument(Context& context, const nb::args& given, std::size_t& next) {
    using T = std::remove_cvref_t<Parameter>;
    constexpr bool changes = !std::is_const_v<std::remove_reference_t<Parameter>>;
    if constexpr (std::same_as<T, Context>) {
        return (context);
    } else {
        const nb::handle object = PyTuple_GetItem(given.ptr(), static_cast<Py_ssize_t>(next++));
        if (!object.is_valid()) throw nb::python_error();
        if constexpr (std::same_as<T, Native>)
            return context.enter(object, changes);
        else if constexpr (std::same_as<T, World> || std::same_as<T, Scene> || std::same_as<T, bindings::Simulation>) {
            return context.enter(object, changes).template as<T>();
        } else if constexpr (Wrapped<T>)
            return native_of<T>(object, class_of<T>());
        else
            return read_as<typename Stored<T>::Type>(context, object);
    }
}

/// Whether other Python threads run during the call. The function must then touch nothing of Python's.
enum class Lock : std::uint8_t { Held, Released };

template <Lock Interpreter, class... Parameters, class Function>
nb::object apply(const Function& function, const nb::args& given) {
    Context context;
    std::size_t next = 0;
    std::tuple<decltype(argument<Parameters>(context, given, next))...> arguments{
        argument<Parameters>(context, given, next)...};
    const auto run = [&]() -> decltype(auto) {
        std::optional<nb::gil_scoped_release> release;
        if constexpr (Interpreter == Lock::Released) release.emplace();
        return std::apply(function, arguments);
    };
    if constexpr (std::is_void_v<decltype(run())>)
        run();
    else if constexpr (std::is_void_v<decltype(take(run()))>)
        take(run());
    else
        return write(context, take(run()));
    return nb::none();
}

template <Lock Interpreter, class R, class... Parameters>
nb::object invoke(R (*function)(Parameters...), const nb::args& given) {
    return apply<Interpreter, Parameters...>(function, given);
}

template <Lock Interpreter, class R, class Owner, class... Parameters>
nb::object invoke(R (Owner::*member)(Parameters...), const nb::args& given) {
    return apply<Interpreter, Owner&, Parameters...>(member, given);
}

template <Lock Interpreter, class R, class Owner, class... Parameters>
nb::object invoke(R (Owner::*member)(Parameters...) const, const nb::args& given) {
    return apply<Interpreter, const Owner&, Parameters...>(member, given);
}

void add_function(nb::module_& module, const char* name, std::function<nb::object(const nb::args&)> function);

/// A member function takes its object first. Functions of one type share their code.
template <Lock Interpreter = Lock::Held, class Function>
void define(nb::module_& module, const char* name, Function function) {
    if constexpr (std::is_class_v<Function>)
        define<Interpreter>(module, name, +function);
    else
        add_function(module, name, [function](const nb::args& given) { return invoke<Interpreter>(function, given); });
}

/// One field alone, as a whole description could hold a large mesh.
template <auto Getter, class Id>
nb::object field_of(Context& context, const World& world, Id id, std::string_view wanted) {
    const auto record = take((world.*Getter)(id));
    nb::object found = nb::none();
    Fields<std::remove_const_t<decltype(record)>>::visit(record, [&](const char* name, const auto& field) {
        if (wanted == name) found = write(context, field);
    });
    return found;
}

void define_stepping(nb::module_& module);
void define_worlds(nb::module_& module);
void define_objects(nb::module_& module);
void define_batches(nb::module_& module);
void define_netcode(nb::module_& module);
void define_retargeting(nb::module_& module);
void define_saving(nb::module_& module);
void define_scenes(nb::module_& module);
void define_streaming(nb::module_& module);
void define_world_batches(nb::module_& module);

} // namespace sinew::python
