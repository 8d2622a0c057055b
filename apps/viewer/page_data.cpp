#include "page_data.hpp"

#include <zlib.h>

#include <algorithm>
#include <span>
#include <vector>

namespace sinew::viewer {
namespace {

/// Browsers hold no string of more than 2^29 characters.
constexpr std::size_t most_packed_bytes = 380'000'000;

/// The last thing in index.html. A page that lacks it was cut short.
constexpr std::string_view end_mark = R"(<template id="end"></template>)";

void append_base64(std::string& out, std::span<const unsigned char> bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::size_t size = std::min<std::size_t>(3, bytes.size() - at);
        std::uint32_t group = 0;
        for (std::size_t i = 0; i < size; ++i) group |= std::uint32_t{bytes[at + i]} << (16 - 8 * i);
        for (std::size_t i = 0; i < 4; ++i) out += i <= size ? digits[group >> (18 - 6 * i) & 63] : '=';
    }
}

} // namespace

std::unexpected<Error> failure(ErrorCode code, std::string message) {
    return std::unexpected(Error{code, "ReplayPage::html", std::move(message)});
}

Result<> append_data(std::string& html, const std::string& id, std::string_view bytes) {
    uLongf size = compressBound(bytes.size());
    std::vector<unsigned char> packed(size);
    // Higher levels take several times as long, and find no more in motion data.
    constexpr int level = 4;
    const int status =
        compress2(packed.data(), &size, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(), level);
    if (status != Z_OK) return failure(ErrorCode::LimitReached, "there is no memory to compress the " + id);
    if (size > most_packed_bytes) {
        return failure(ErrorCode::LimitReached, "the " + id + " packs to " + std::to_string(size / 1'000'000) +
                                                    " MB, but browsers open at most " +
                                                    std::to_string(most_packed_bytes / 1'000'000) + " MB");
    }
    html.resize(html.rfind(end_mark));
    html += R"(<script type="application/octet-stream" id=")" + id + R"(">)";
    append_base64(html, std::span(packed).first(size));
    html += "</script>\n";
    html += end_mark;
    return {};
}

} // namespace sinew::viewer
