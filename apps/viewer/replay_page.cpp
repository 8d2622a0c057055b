#include "page_data.hpp"
#include "run_capture.hpp"

#include <sinew/replay_page.hpp>

#include <string_view>

namespace sinew {
namespace viewer {

// bundle.cmake embeds these.

/// index.html with its style and script, and no data yet.
std::string_view bundled_page();
/// Draco's decoder, for the pages that need it: its JavaScript and its WebAssembly.
std::string_view draco_script();
std::string_view draco_module();

} // namespace viewer

struct ReplayPage::Content {
    ReplayPageDesc desc;
    viewer::Models models{};
    viewer::RunCapture run{};
};

ReplayPage::ReplayPage(ReplayPageDesc desc) : content_(std::make_unique<Content>(std::move(desc))) {
    set_model(0, std::move(content_->desc.model));
}
ReplayPage::ReplayPage(ReplayPage&& other) noexcept = default;
ReplayPage& ReplayPage::operator=(ReplayPage&& other) noexcept = default;
ReplayPage::~ReplayPage() = default;

void ReplayPage::capture(const World& world) {
    content_->run.capture(world, nullptr, content_->desc, content_->models);
}

void ReplayPage::capture(const Scene& scene) {
    content_->run.capture(scene.world(), &scene, content_->desc, content_->models);
}

void ReplayPage::set_model(AssetIndex asset, std::string glb) {
    if (glb.empty())
        content_->models.erase(asset);
    else
        content_->models[asset] = std::move(glb);
}

void ReplayPage::set_name(BodyId body, std::string name) {
    content_->run.set_name(body, std::move(name));
}

void ReplayPage::add_warning(std::string text) {
    content_->run.add_warning(std::move(text));
}

Result<std::string> ReplayPage::html() const {
    using viewer::append_data, viewer::failure;
    const auto& [desc, models, run] = *content_;
    if (run.empty()) return failure(ErrorCode::InvalidState, "nothing has been captured");
    for (const auto& [asset, model] : models) {
        if (model.starts_with("glTF")) continue;
        return failure(ErrorCode::InvalidArgument,
                       "the model of asset " + std::to_string(asset) + " is not the contents of a .glb file");
    }

    std::string html(viewer::bundled_page());
    Result<> appended = append_data(html, "run", run.encode(desc).data());
    bool needs_draco = false;
    for (const auto& [asset, model] : models) {
        if (!appended || !run.has_seen(asset)) continue;
        appended = append_data(html, asset == 0 ? "model" : "model-" + std::to_string(asset), model);
        needs_draco |= model.contains("KHR_draco_mesh_compression");
    }
    if (appended && needs_draco) appended = append_data(html, "draco-script", viewer::draco_script());
    if (appended && needs_draco) appended = append_data(html, "draco-module", viewer::draco_module());
    return appended.transform([&] { return std::move(html); });
}

} // namespace sinew
