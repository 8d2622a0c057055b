#include "page_data.hpp"
#include "run_capture.hpp"

#include <sinew/replay_page.hpp>

#include <string_view>

namespace sinew {
namespace viewer {

/// index.html with its style and script, as bundle.cmake embeds it. The data goes after it.
std::string_view bundled_page();

} // namespace viewer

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
    using viewer::append_data, viewer::failure;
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
