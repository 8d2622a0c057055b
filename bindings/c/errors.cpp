#include "calls.hpp"
#include "version.hpp"

#include <mutex>
#include <stdexcept>

namespace sinew::c {
namespace {

constexpr sinew_error no_error{SINEW_OK, "", ""};
thread_local sinew_error last_error = no_error;
thread_local std::string last_message;

struct HostErrorSink {
    sinew_error_sink function = nullptr;
    void* user = nullptr;
};

std::mutex error_sink_mutex;
HostErrorSink host_error_sink;

HostErrorSink current_error_sink() {
    const std::scoped_lock lock(error_sink_mutex);
    return host_error_sink;
}

void note(ErrorCode code, const char* operation, const char* message) noexcept {
    last_error = {static_cast<std::int32_t>(code), operation, "out of memory"};
    try {
        last_message = message;
        last_error.message = last_message.c_str();
    } catch (const std::bad_alloc&) {
        last_error.code = SINEW_ERROR_LIMIT_REACHED;
    }
    if (const HostErrorSink sink = current_error_sink(); sink.function != nullptr)
        sink.function(&last_error, sink.user);
}

} // namespace

void note_success() noexcept {
    last_error = no_error;
}

void note_failure(const char* operation) noexcept {
    try {
        throw;
    } catch (const bindings::Failure& failure) {
        note(failure.error.code, operation, failure.error.message.c_str());
    } catch (const std::bad_alloc&) {
        note(ErrorCode::LimitReached, operation, "out of memory");
    } catch (const std::length_error&) {
        note(ErrorCode::LimitReached, operation, "a count is too large for the memory");
    } catch (const std::exception& exception) {
        note(ErrorCode::BackendFailure, operation, exception.what());
    } catch (...) {
        note(ErrorCode::BackendFailure, operation, "a callback threw an exception");
    }
}

} // namespace sinew::c

const sinew_error* sinew_get_error() {
    return &sinew::c::last_error;
}

int sinew_set_error_sink(sinew_error_sink sink, void* user) {
    return sinew::c::guard(__func__, [&] {
        const std::scoped_lock lock(sinew::c::error_sink_mutex);
        sinew::c::host_error_sink = {sink, user};
    });
}

const char* sinew_version() {
    return sinew::c::guard(__func__, [] { return SINEW_VERSION; });
}
