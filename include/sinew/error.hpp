#pragma once

#include <cstdint>
#include <expected>
#include <functional>
#include <string>

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types errors
enum class ErrorCode : std::uint8_t {
    InvalidArgument = 1, ///< A value is out of range, not finite, or does not describe anything.
    InvalidHandle,       ///< The handle is null, stale or from another world.
    InvalidState,        ///< The call does not apply to this object, or not at this moment.
    NotFound,            ///< Nothing has that name.
    LimitReached,
    BackendFailure,
    BadFile,
};
// END generated

/// Why a call failed. Unless its comment says otherwise, a call that fails has changed nothing.
struct Error {
    ErrorCode code = ErrorCode::InvalidArgument;
    std::string operation{}; ///< The function that failed, such as "create_body".
    std::string message{};   ///< The object, the cause and, where there is one, the remedy.
};

template <class T = void>
using Result = std::expected<T, Error>;

/// Hears of every error before it is returned, on the thread that made the call.
using ErrorSink = std::function<void(const Error&)>;

} // namespace sinew
