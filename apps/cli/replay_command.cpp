#include "replay_command.hpp"

#include "output_file.hpp"
#include "page_file.hpp"
#include "progress.hpp"
#include "step_json.hpp"
#include "terminal.hpp"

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
    return fmt::format(R"({{"match": {}, "ticks": {}, "hash": "{:016x}", "world_hash": "{:016x}", )"
                       R"("divergence": {}, "warnings": [{}]}})"
                       "\n",
                       !report.divergence, report.ticks_run, report.hash, report.hash, divergence,
                       report.inexact_reason.empty() ? "" : json_string(report.inexact_reason));
}

std::string hash_text(const ReplayReport& report) {
    return fmt::format("hash {:016x} (the world's)", report.hash);
}

std::string as_text(std::string_view file, const ReplayReport& report) {
    const auto& found = report.divergence;
    if (!found) return fmt::format("{}: all {} ticks match; {}\n", file, report.ticks_run, hash_text(report));
    const std::string owner = found->body ? fmt::format(" (its user data is {})", found->user_data) : "";
    return fmt::format("{}: tick {} is the first that differs: {}{}\n", file, found->tick, printable(found->detail),
                       owner);
}

} // namespace

ExitStatus replay(const ReplayOptions& options) {
    const Result<Recording> recording = Recording::load(options.file);
    if (!recording) throw Failure{ExitStatus::BadInput, recording.error().message};

    Outputs outputs;
    outputs.protect("the recording itself", options.file);
    std::optional<PageFile> html;
    if (options.html) {
        const std::string path = options.html->empty() ? options.file + ".html" : *options.html;
        if (recording->tick_count() == 0)
            throw Failure{ExitStatus::BadInput, fmt::format("--html: {} has no tick to show", options.file)};
        html.emplace(outputs, path, std::filesystem::path(options.file).filename().string());
    }

    const std::string name = printable(options.file);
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
    if (!report->inexact_reason.empty()) print_warning(options.file, report->inexact_reason);
    if (html) {
        if (!report->inexact_reason.empty()) html->page().add_warning(report->inexact_reason);
        const char* outcome =
            options.play_through ? "The replay departs from the recording. " : "The replay stops early. ";
        if (report->divergence) html->page().add_warning(outcome + as_text(name, *report));
        html->write();
    }
    outputs.commit();
    print_result(options.json ? as_json(*report) : as_text(name, *report));
    if (options.play_through && report->divergence && !options.json)
        print_result(fmt::format("{}: played all {} ticks; {}\n", name, report->ticks_run, hash_text(*report)));
    return report->divergence && !options.play_through ? ExitStatus::RunFailed : ExitStatus::Success;
}

} // namespace sinew::cli
