#include "replay_command.hpp"

#include "output_file.hpp"
#include "page_file.hpp"
#include "progress.hpp"
#include "step_json.hpp"

#include <sinew/world.hpp>

#include <fmt/format.h>

namespace sinew::cli {
namespace {

std::string as_json(const ReplayReport& report) {
    std::string divergence = "null";
    if (const auto& found = report.divergence) {
        divergence = fmt::format(R"({{"tick": {}, "body": {}, "user_data": {}, "detail": {}}})", found->tick,
                                 found->body ? std::to_string(found->body.index()) : "null", found->user_data,
                                 json_string(found->detail));
    }
    return fmt::format(R"({{"match": {}, "ticks": {}, "hash": "{:016x}", "divergence": {}, "warnings": [{}]}})"
                       "\n",
                       !report.divergence, report.ticks_run, report.hash, divergence,
                       report.inexact_reason.empty() ? "" : json_string(report.inexact_reason));
}

std::string as_text(std::string_view file, const ReplayReport& report) {
    const auto& found = report.divergence;
    if (!found) return fmt::format("{}: all {} ticks match; hash {:016x}\n", file, report.ticks_run, report.hash);
    const std::string owner = found->body ? fmt::format(" (its user data is {})", found->user_data) : "";
    return fmt::format("{}: tick {} is the first that differs: {}{}\n", file, found->tick, found->detail, owner);
}

} // namespace

ExitStatus replay(const ReplayOptions& options) {
    const Result<Recording> recording = Recording::load(options.file);
    if (!recording) throw Failure{ExitStatus::BadInput, recording.error().message};

    std::optional<PageFile> html;
    if (options.html) {
        const std::string path = options.html->empty() ? options.file + ".html" : *options.html;
        if (is_same_file(path, options.file))
            throw Failure{ExitStatus::BadInput, fmt::format("--html {}: that is the recording itself", path)};
        if (recording->tick_count() == 0)
            throw Failure{ExitStatus::BadInput, fmt::format("--html: {} has no tick to show", options.file)};
        html.emplace(path, std::filesystem::path(options.file).filename().string());
    }

    Progress progress(recording->tick_count());
    std::uint64_t ticks = 0;
    const auto play = options.play_through ? sinew::play_through : sinew::replay;
    const Result<ReplayReport> report =
        play(*recording, {.backend = options.backend, .require_backend = true, .threads = options.threads},
             [&](const World& world) {
                 if (html) html->page().capture(world);
                 progress.reached(++ticks);
             });
    if (!report) {
        throw Failure{report.error().code == ErrorCode::BackendFailure ? ExitStatus::RunFailed : ExitStatus::BadInput,
                      fmt::format("{}: {}", options.file, report.error().message)};
    }
    if (!report->inexact_reason.empty())
        fmt::print(stderr, "sinew: warning: {}: {}\n", options.file, report->inexact_reason);
    if (html) {
        if (!report->inexact_reason.empty()) html->page().add_warning(report->inexact_reason);
        const char* outcome =
            options.play_through ? "The replay departs from the recording. " : "The replay stops early. ";
        if (report->divergence) html->page().add_warning(outcome + as_text(options.file, *report));
        html->commit();
    }
    print_result(options.json ? as_json(*report) : as_text(options.file, *report));
    if (options.play_through && report->divergence && !options.json)
        print_result(
            fmt::format("{}: played all {} ticks; hash {:016x}\n", options.file, report->ticks_run, report->hash));
    return report->divergence && !options.play_through ? ExitStatus::RunFailed : ExitStatus::Success;
}

} // namespace sinew::cli
