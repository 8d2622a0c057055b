#include "run_capture.hpp"

#include <sinew/replay_page.hpp>

#include <zlib.h>

#include <algorithm>
#include <string_view>

namespace sinew {
namespace viewer {

/// index.html with its style and script, as bundle.cmake embeds it. The data goes after it.
std::string_view bundled_page();

} // namespace viewer
namespace {

/// Browsers hold no string of more than 2^29 characters.
constexpr std::size_t most_packed_bytes = 380'000'000;

std::unexpected<Error> failure(ErrorCode code, std::string message) {
    return std::unexpected(Error{code, "ReplayPage::html", std::move(message)});
}

void append_base64(std::string& out, std::span<const unsigned char> bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::size_t size = std::min<std::size_t>(3, bytes.size() - at);
        std::uint32_t group = 0;
        for (std::size_t i = 0; i < size; ++i) group |= std::uint32_t{bytes[at + i]} << (16 - 8 * i);
        for (std::size_t i = 0; i < 4; ++i) out += i <= size ? digits[group >> (18 - 6 * i) & 63] : '=';
    }
}

/// Whatever comes from the user reaches the page in base64 alone, so no name can ever be read as markup.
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
    html += R"(<script type="application/octet-stream" id=")" + id + R"(">)";
    append_base64(html, std::span(packed).first(size));
    html += "</script>\n";
    return {};
}

} // namespace

struct ReplayPage::Content {
    ReplayPageDesc desc;
    viewer::RunCapture run{};
};

ReplayPage::ReplayPage(ReplayPageDesc desc) : content_(std::make_unique<Content>(std::move(desc))) {}
ReplayPage::ReplayPage(ReplayPage&& other) noexcept = default;
ReplayPage& ReplayPage::operator=(ReplayPage&& other) noexcept = default;
ReplayPage::~ReplayPage() = default;

void ReplayPage::capture(const World& world) {
    content_->run.capture(world, nullptr, content_->desc);
}

void ReplayPage::capture(const Scene& scene) {
    content_->run.capture(scene.world(), &scene, content_->desc);
}

void ReplayPage::set_name(BodyId body, std::string name) {
    content_->run.set_name(body, std::move(name));
}

void ReplayPage::add_warning(std::string text) {
    content_->run.add_warning(std::move(text));
}

Result<std::string> ReplayPage::html() const {
    const auto& [desc, run] = *content_;
    if (run.empty()) return failure(ErrorCode::InvalidState, "nothing has been captured");
    const std::string_view model = desc.model;
    if (!model.empty() && !model.starts_with("glTF")) {
        return failure(ErrorCode::InvalidArgument, "the model is not the contents of a .glb file");
    }
    std::string html(viewer::bundled_page());
    return append_data(html, "run", run.encode(desc).data())
        .and_then([&] { return model.empty() ? Result<>() : append_data(html, "model", model); })
        .transform([&] { return std::move(html); });
}

} // namespace sinew
