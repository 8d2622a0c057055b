#pragma once

#include <sinew/error.hpp>

#include <string>
#include <type_traits>
#include <utility>

namespace sinew::bindings {

/// Carries an error out to the edge of a binding, which reports it in its language's way.
struct Failure {
    Error error;
};

[[noreturn]] inline void fail(ErrorCode code, std::string message) {
    throw Failure{{.code = code, .message = std::move(message)}};
}

/// The value of a Result, or any other value as it is.
template <class T>
T take(T value) {
    return value;
}

template <class T>
T take(Result<T> result) {
    if (!result) throw Failure{std::move(result.error())};
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

} // namespace sinew::bindings
