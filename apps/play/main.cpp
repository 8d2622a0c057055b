#include "../cli/failure.hpp"
#include "../cli/shared_flags.hpp"
#include "../cli/terminal.hpp"
#include "session/failure.hpp"
#include "window/sandbox.hpp"

#include <CLI/CLI.hpp>

#include <iostream>

// `sinew play` hands its arguments to this program, so that the command itself needs no graphics library.

namespace sinew::play {
namespace {

using cli::ExitStatus;

struct Options {
    std::optional<std::string> file;
    std::string sample = "gltf";
    std::optional<std::string> clip;
    FileOptions file_options;
    WorldDesc world{.require_backend = true};
    bool paused = false;
};

void add_flags(CLI::App& app, Options& options) {
    std::vector<std::string> names;
    for (const gallery::Sample& sample : gallery::samples()) names.emplace_back(sample.name);
    CLI::Option* file =
        app.add_option("FILE", options.file, "A .gltf, .glb or .vrm file; without one, the gallery")->type_name("");
    app.add_option("--sample", options.sample, "The sample to start with, such as joints")
        ->option_text("NAME")
        ->check(CLI::IsMember(names))
        ->excludes(file);
    app.add_flag("--paused", options.paused, "Start paused");
    cli::add_solver_flags(app, options.world.threads, options.world.backend);

    app.option_defaults()->group("Files");
    app.add_option("--scale", options.file_options.reading.scale, "Metres per file unit, such as 0.01 (default 1)")
        ->type_name("S")
        ->check(cli::number_from(1e-6, 1e6));
    app.add_flag("--floor", options.file_options.startup.floor, "Add an infinite plane at y = 0");
    app.add_flag("--ragdoll", options.file_options.startup.fit_ragdolls,
                 "Fit a ragdoll to each character that has none");
    app.add_option("--clip", options.clip, "The clip to loop (default: the first)")->option_text("NAME|none");
    app.add_flag("--allow-outside-files", options.file_options.reading.allow_outside_files,
                 "Let the scene read files outside its own folder");
    app.get_formatter()->enable_footer_formatting(false);
    app.footer("Examples:\n"
               "  sinew play\n"
               "  sinew play knight.glb --floor --ragdoll\n\n"
               "Exit status: 0 when the window is closed, 2 for a bad file or flag, 1 if there is no display.");
}

ExitStatus play(int argc, char** argv) {
    CLI::App app("Opens a scene in a window, to play with.", "sinew play");
    app.allow_windows_style_options(false);
    Options options;
    add_flags(app, options);
    ExitStatus on_failure = ExitStatus::BadInput;
    try {
        app.parse(argc, app.ensure_utf8(argv));
        StartupOptions& startup = options.file_options.startup;
        startup.animate = options.clip != "none";
        if (options.clip && startup.animate) startup.clip = *options.clip;
        Session session(options.file ? load_file(*options.file, options.file_options)
                                     : load_sample(*gallery::find_sample(options.sample)),
                        options.file_options, options.world);
        session.paused = options.paused;
        on_failure = ExitStatus::RunFailed;
        run_window(session);
        return ExitStatus::Success;
    } catch (const CLI::Success& request) {
        app.exit(request);
        return ExitStatus::Success;
    } catch (const CLI::ParseError& error) {
        cli::print_error(error.what());
        std::cerr << "See sinew play --help.\n";
    } catch (const Failure& failure) {
        cli::print_error(failure.error().message);
    } catch (const std::exception& error) {
        cli::print_error(error.what());
    }
    return on_failure;
}

} // namespace
} // namespace sinew::play

int main(int argc, char** argv) {
    return static_cast<int>(sinew::play::play(argc, argv));
}
