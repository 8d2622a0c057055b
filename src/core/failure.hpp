#pragma once

#include "platform/compiler.hpp"

#include <sinew/error.hpp>

#include <fmt/base.h>

#include <string>
#include <string_view>
#include <utility>

// Making errors and passing them up. A message names the cause where it is found, `within` adds the object on the way
// out, and `named` adds the public function.

namespace sinew {

std::string format_message(fmt::string_view pattern, fmt::format_args arguments);

/// fmt::format without its heavy header.
template <class... Args>
std::string text(fmt::format_string<const Args&...> pattern, const Args&... arguments) {
    return format_message(pattern.get(), fmt::make_format_args(arguments...));
}

template <class... Args>
SINEW_COLD std::unexpected<Error> fail(ErrorCode code, fmt::format_string<const Args&...> pattern,
                                       const Args&... arguments) {
    return std::unexpected(Error{.code = code, .message = text(pattern, arguments...)});
}

template <class... Args>
SINEW_COLD std::unexpected<Error> bad_argument(fmt::format_string<const Args&...> pattern, const Args&... arguments) {
    return fail(ErrorCode::InvalidArgument, pattern, arguments...);
}

/// Puts "context: " before an error's message.
SINEW_COLD std::unexpected<Error> within(std::string_view context, Error error);

/// Names the public function on the way out of it.
template <class T>
Result<T> named(std::string_view operation, Result<T> result) {
    if (!result) result.error().operation = operation;
    return result;
}

/// Makes one visitor of several lambdas.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

} // namespace sinew

/// Returns the error of a Result from the enclosing function.
#define SINEW_TRY(...)                                                                                                 \
    do {                                                                                                               \
        if (auto&& sinew_result = (__VA_ARGS__); !sinew_result) [[unlikely]]                                           \
            return std::unexpected(sinew_result.error());                                                              \
    } while (false)

/// Declares `name` as the value of a Result, or returns its error from the enclosing function.
// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot stand in brackets.
#define SINEW_LET(name, ...)                                                                                           \
    auto name##_result = (__VA_ARGS__);                                                                                \
    if (!name##_result) [[unlikely]]                                                                                   \
        return std::unexpected(std::move(name##_result.error()));                                                      \
    auto& name = *name##_result
// NOLINTEND(bugprone-macro-parentheses)
