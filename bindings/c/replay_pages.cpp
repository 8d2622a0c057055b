#include "bytes.hpp"
#include "calls.hpp"

#include <sinew/replay_page.hpp>

using namespace sinew;
using namespace sinew::c;

namespace sinew::c {

SINEW_KIND(replay_page, ReplayPage);

} // namespace sinew::c

namespace {

sinew_replay_page_desc default_page() {
    const ReplayPageDesc page;
    return {.max_contact_points = page.max_contact_points,
            .max_contact_events = page.max_contact_events,
            .title = keep_for_good(page.title)};
}

/// Runs action(std::type_identity<ReplayPage>). Without the viewer that is never instantiated, and so links to nothing.
template <class Returned, class Action>
Returned with_viewer(const char* operation, [[maybe_unused]] const Action& action) {
    return guard(operation, [&]() -> Returned {
        if constexpr (SINEW_WITH_VIEWER) {
            return outcome([&] { return action(std::type_identity<ReplayPage>()); });
        } else {
            fail(ErrorCode::InvalidState, "this library has no replay pages: build it with SINEW_BUILD_VIEWER on");
        }
    });
}

/// Runs action(page), which must be generic for the same reason.
template <class Returned = int, class Token, class Action>
Returned with_page(const char* operation, Token* page, const Action& action) {
    return with_viewer<Returned>(
        operation, [&]<class Page>(std::type_identity<Page>) { return action(static_cast<Page&>(*Use(page))); });
}

} // namespace

int sinew_replay_page_desc_init(sinew_replay_page_desc* desc, size_t size) {
    return guard(__func__, [&] { Out(desc, size).write(default_page()); });
}

sinew_replay_page* sinew_replay_page_create(const sinew_replay_page_desc* desc) {
    return with_viewer<sinew_replay_page*>(__func__, [&]<class Page>(std::type_identity<Page>) {
        const auto given = desc != nullptr ? completed(desc, default_page()) : default_page();
        ReplayPageDesc page{
            converted<std::string>(given.title), {}, given.max_contact_points, given.max_contact_events};
        if (given.model_size != 0) {
            require(given.model, "`model`");
            page.model.assign(static_cast<const char*>(given.model), given.model_size);
        }
        return make_object<sinew_replay_page>(Page(std::move(page)));
    });
}

int sinew_replay_page_destroy(sinew_replay_page* page) {
    return destroy(__func__, page);
}

int sinew_replay_page_capture(sinew_replay_page* page, const sinew_world* world) {
    return with_page(__func__, page, [&](auto& its) {
        const Use host(world);
        host->is_scene() ? its.capture(host->scene()) : its.capture(host->world());
    });
}

int sinew_replay_page_set_model(sinew_replay_page* page, uint32_t asset, const void* bytes, size_t count) {
    return with_page(__func__, page, [&](auto& its) {
        if (count != 0) require(bytes, "`bytes`");
        its.set_model(asset, std::string(std::string_view(static_cast<const char*>(bytes), count)));
    });
}

int sinew_replay_page_set_name(sinew_replay_page* page, sinew_body body, const char* name) {
    return with_page(__func__, page, [&](auto& its) { its.set_name(BodyId{body}, converted<std::string>(name)); });
}

int sinew_replay_page_add_warning(sinew_replay_page* page, const char* text) {
    return with_page(__func__, page, [&](auto& its) {
        require(text, "`text`");
        its.add_warning(text);
    });
}

int64_t sinew_replay_page_to_html(const sinew_replay_page* page, void* out, size_t capacity) {
    return with_page<std::int64_t>(__func__, page, [&](const auto& its) {
        const std::string html = take(its.html());
        return write_bytes(std::as_bytes(std::span(html)), out, capacity);
    });
}

int sinew_replay_page_save(const sinew_replay_page* page, const char* path) {
    return with_page(__func__, page, [&](const auto& its) {
        const std::string html = take(its.html());
        save_bytes(std::as_bytes(std::span(html)), path);
    });
}
