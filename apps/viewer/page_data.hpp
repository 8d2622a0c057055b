#pragma once

#include <sinew/error.hpp>

#include <string>
#include <string_view>

// Puts data into the page, for `unpack` in page/encoding.ts.

namespace sinew::viewer {

/// An error of ReplayPage::html.
std::unexpected<Error> failure(ErrorCode code, std::string message);

/// `html` is a whole page. Whatever comes from the user reaches the page in base64 alone, so no name can ever be read
/// as markup.
Result<> append_data(std::string& html, const std::string& id, std::string_view bytes);

} // namespace sinew::viewer
