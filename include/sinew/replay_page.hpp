#pragma once

#include <sinew/error.hpp>
#include <sinew/handle.hpp>

#include <cstdint>
#include <memory>
#include <string>

namespace sinew {

class Scene;
class World;

// BEGIN generated from schema/ by ./dev generate: types replay_pages
struct ReplayPageDesc {
    std::string title = "Replay";
    /// The .glb file that the captured Scene was made from, as from pack_glb, for each instance of that asset.
    std::string model{};
    // For each capture, to bound the size of the file. The page says when it lacks some.
    std::uint32_t max_contact_points = 800; ///< Those of sleeping bodies count only once.
    std::uint32_t max_contact_events = 200;
};
// END generated

/// Gathers a run into one HTML file that plays it offline; see docs/replay-page.md. Capturing changes nothing in the
/// world. For one thread at a time. A moved-from page may only be assigned to or destroyed.
class ReplayPage {
public:
    explicit ReplayPage(ReplayPageDesc desc = {});
    ReplayPage(ReplayPage&& other) noexcept;
    ReplayPage& operator=(ReplayPage&& other) noexcept;
    ~ReplayPage();

    /// Adds one frame, with the world's events(). Call it at the start and after each step, also of a rollback.
    /// It visits every body. Forces are captured only while the world's force inspection is on.
    void capture(const World& world);
    /// Also captures the nodes, which move the model, and names each body after its node.
    void capture(const Scene& scene);
    /// As ReplayPageDesc::model, for the instances of the asset with this index, as from Scene::add_asset. It holds for
    /// the whole run. Call it before they are captured, or their vehicles get a second set of wheels.
    void set_model(std::uint32_t asset, std::string glb);
    /// For the whole run. The name is UTF-8, and only ever shown as text.
    void set_name(BodyId body, std::string name);
    /// The page lists it under its title.
    void add_warning(std::string text);

    /// The page, with all that has been captured so far.
    [[nodiscard]] Result<std::string> html() const;

private:
    struct Content;
    std::unique_ptr<Content> content_;
};

} // namespace sinew
