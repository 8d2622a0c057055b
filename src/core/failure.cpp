#include "failure.hpp"

#include <fmt/format.h>

namespace sinew {

std::string format_message(fmt::string_view pattern, fmt::format_args arguments) {
    return fmt::vformat(pattern, arguments);
}

std::unexpected<Error> within(std::string_view context, Error error) {
    error.message = text("{}: {}", context, error.message);
    return std::unexpected(std::move(error));
}

} // namespace sinew
