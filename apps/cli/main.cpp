#include "cook_command.hpp"
#include "diff_command.hpp"
#include "failure.hpp"
#include "inspect/inspect_command.hpp"
#include "play_command.hpp"
#include "replay_command.hpp"
#include "rig_command.hpp"
#include "run_command.hpp"
#include "shared_flags.hpp"
#include "streams.hpp"
#include "terminal.hpp"
#include "version.hpp"

#include <CLI/CLI.hpp>

#include <iostream>

namespace sinew::cli {
namespace {

void add_run_flags(CLI::App& command, RunOptions& options) {
    command.add_option("FILE", options.file, "A .gltf, .glb or .vrm file")->required()->type_name("");

    command.option_defaults()->group("Simulation");
    CLI::Option* seconds =
        command.add_option("--seconds", options.seconds, "How long to simulate (default: the file's, or 5)");
    seconds->option_text("S")->check(number_from(0, 1e9));
    command.add_option("--steps", options.steps, "How many steps to simulate, instead of --seconds")
        ->option_text("N")
        ->check(number_from(0, 1e15, true))
        ->excludes(seconds);
    command.add_option("--hz", options.hz, "Steps in a second (default 60)")
        ->type_name("N")
        ->check(number_from(1, 1e5));
    command
        .add_option_function<std::array<float, 3>>(
            "--gravity", [&](const auto& gravity) { options.gravity = gravity; },
            "In m/s^2 (default: the file's, or 0,-9.81,0)")
        ->option_text("X,Y,Z")
        ->delimiter(',')
        ->check(number_from(-1e6, 1e6));
    add_solver_flags(command, options.threads, options.backend);

    command.option_defaults()->group("Scene");
    command.add_option("--scale", options.scale, "Metres per file unit, such as 0.01 (default 1)")
        ->type_name("S")
        ->check(number_from(1e-6, 1e6));
    command.add_flag("--floor", options.floor, "Add an infinite plane at y = 0");
    command.add_flag("--allow-outside-files", options.allow_outside_files,
                     "Let the scene read files outside its own folder");
    command.add_option("--load-state", options.load_state, "Start from a state that was saved with this scene")
        ->type_name("F");

    command.option_defaults()->group("Animation");
    command.add_option("--clip", options.cues.clip, "The clip to loop (default: the first)")
        ->option_text("NAME|INDEX|none");
    CLI::Option* clips_from = command.add_option("--clips-from", options.clips_from.files,
                                                 "Add that file's clips, retargeted to the figure; may be repeated");
    clips_from->option_text("F")->allow_extra_args(false);
    command.add_option("--clips-prefix", options.clips_from.prefixes, "Put P before their names; one for each file")
        ->option_text("P")
        ->allow_extra_args(false);
    command.add_option("--map-bone", options.clips_from.bones, "Overrule the map of bones; may be repeated")
        ->option_text("SOURCE=TARGET")
        ->allow_extra_args(false)
        ->needs(clips_from);
    command.add_flag("--print-bone-map", options.clips_from.print_map, "Print that map, instead of running")
        ->needs(clips_from);
    CLI::Option* root_motion =
        command.add_flag("--root-motion", options.root_motion, "Add up the clip's travel and turn over its loops");
    command.add_option("--root-bone", options.root_bone, "The bone that has them (default: the highest that travels)")
        ->option_text("NAME")
        ->needs(root_motion);
    command.add_flag("--ragdoll", options.cues.ragdoll, "Fit a ragdoll to each character that has none");
    command.add_option("--limp-at", options.cues.limp_at, "The time at which the ragdolls go limp")
        ->option_text("T")
        ->check(number_from(0, 1e9));
    command.add_option("--get-up-at", options.cues.get_up_at, "The time at which they start to get up")
        ->option_text("T")
        ->check(number_from(0, 1e9));
    command
        .add_option("--get-up-clip", options.cues.get_up_clips,
                    "A clip to get up with; of several, the one that fits best")
        ->option_text("NAME|INDEX")
        ->allow_extra_args(false);
    command.add_flag("--no-cues", options.cues.no_cues, "Ignore the timed cues in the file's extras");

    command.option_defaults()->group("Vehicles");
    command
        .add_option("--throttle", options.cues.throttle, "Drive every vehicle: 1 is full ahead, and -1 full reverse")
        ->option_text("X")
        ->check(number_from(-1, 1));
    command.add_option("--steer", options.cues.steer, "Steer every vehicle: 1 is full left, and -1 full right")
        ->option_text("X")
        ->check(number_from(-1, 1));

    command.option_defaults()->group("Output");
    command.add_flag("--json", options.json, "Print the last step as JSON instead of a summary");
    command.add_option("--html", options.html, "Write the run to F, as a page that plays it offline")->type_name("F");
    command.add_option("--bake", options.bake, "Write the scene to F, a .glb, with the run as the clip \"sinew\"")
        ->type_name("F");
    command.add_option("--trace", options.trace, "Write the start and every step to F, as JSON Lines")->type_name("F");
    command.add_flag("--trace-nodes", options.trace_nodes, "Add each node's world transform to --json and --trace");
    command.add_option("--save-state", options.save_state, "Write the state after the last step to F")->type_name("F");
    command.add_option("--record", options.record, "Write the run to F, for sinew replay")->type_name("F");

    command.footer("Examples:\n"
                   "  sinew run examples/showcase.glb --html replay.html\n"
                   "  sinew run props.glb --floor --seconds 10 --trace props.jsonl\n\n"
                   "Exit status: 0 on success, 2 for a bad file or flag, 1 if the run fails.");
}

void add_replay_flags(CLI::App& command, ReplayOptions& options) {
    command.add_option("FILE", options.file, "A recording, from sinew run --record or World::stop_recording")
        ->required()
        ->type_name("");
    add_solver_flags(command, options.threads, options.backend);
    command.add_flag("--json", options.json, "Print the report as JSON");
    command.add_flag("--play-through", options.play_through, "Go on to the end after a difference, and exit with 0");
    command
        .add_option_function<std::string>(
            "--html", [&](const std::string& path) { options.html = path; },
            "Write the run to F, as a page that plays it offline (default FILE.html)")
        ->option_text("[F]")
        ->expected(0, 1);
    command.footer("Exit status: 0 for a match, 1 for a difference, 2 for a bad file or flag.");
}

void add_rig_flags(CLI::App& command, RigOptions& options) {
    command.add_option("FILE", options.file, "A .gltf, .glb or .vrm file with a character")->required()->type_name("");
    command.add_option("-o,--output", options.output, "The .glb file to write")->type_name("F");
    command.add_option("--html", options.html, "A page that shows the parts, masses and limits")->type_name("F");
    command.add_option("--scale", options.scale, "Metres per file unit, such as 0.01 (default 1)")
        ->type_name("S")
        ->check(number_from(1e-6, 1e6));
    command.add_option("--mass", options.mass, "Of each figure (default: its volume of water)")
        ->type_name("KG")
        ->check(number_from(1e-3, 1e9));
    command.add_flag("--no-props", options.no_props, "Give no shapes to what the bones carry, such as a sword");
    command.add_flag("--no-self-collision", options.no_self_collision, "Let a figure's parts pass through each other");
    command.add_flag("--allow-outside-files", options.allow_outside_files,
                     "Let the character read files outside its own folder");
    command.footer("Example:\n"
                   "  sinew rig knight.glb -o rigged.glb\n\n"
                   "Exit status: 0 on success, 2 for a bad file or flag, 1 if writing fails.");
}

void add_cook_flags(CLI::App& command, CookOptions& options) {
    command.add_option("FILE", options.file, "A .gltf or .glb file")->required()->type_name("");
    command.add_option("-o,--output", options.output, "The .glb file to write")->required()->type_name("F");
    command
        .add_option("--concavity", options.concavity,
                    "How far a hull may stray, in half sizes of its mesh (default 0.05)")
        ->type_name("X")
        ->check(number_from(0.01, 1));
    command.add_option("--max-hulls", options.max_hulls, "For each mesh (default: as many as it takes)")
        ->type_name("N")
        ->check(number_from(0, 1024, true));
    command
        .add_option("--search-iterations", options.search_iterations, "More take longer, for better cuts (default 100)")
        ->type_name("N")
        ->check(number_from(20, 2000, true));
    command.add_option("--seed", options.seed, "Of that search (default 0)")
        ->type_name("N")
        ->check(number_from(0, 4294967295, true));
    command.add_flag("--allow-outside-files", options.allow_outside_files,
                     "Let the scene read files outside its own folder");
    command.footer("Example:\n"
                   "  sinew cook props.glb -o cooked.glb\n\n"
                   "Exit status: 0 on success, 2 for a bad file or flag, 1 if CoACD is missing or writing fails.");
}

void add_inspect_flags(CLI::App& command, InspectOptions& options) {
    command.add_option("FILE", options.file, "A .gltf, .glb or .vrm file")->required()->type_name("");
    command.add_flag("--json", options.json, "Print the report as JSON");
    command.add_option("--scale", options.scale, "Metres per file unit, such as 0.01 (default 1)")
        ->type_name("S")
        ->check(number_from(1e-6, 1e6));
    command.add_option("--hz", options.hz, "The steps in a second to judge speeds by (default 60)")
        ->type_name("N")
        ->check(number_from(1, 1e5));
    command.add_flag("--allow-outside-files", options.allow_outside_files,
                     "Let the scene read files outside its own folder");
    command.footer("Exit status: 0 with or without warnings, 2 for a bad file or flag.");
}

void add_diff_flags(CLI::App& command, DiffOptions& options) {
    command.add_option("FIRST", options.first, "A saved state, from sinew run --save-state or Snapshot::save")
        ->required()
        ->type_name("");
    command.add_option("SECOND", options.second, "Another, of the same tick")->required()->type_name("");
    command.add_flag("--json", options.json, "Print the report as JSON");
    command.footer("Exit status: 0 for a match, 1 for a difference, 2 for a bad file or flag.");
}

ExitStatus dispatch(int argc, char** argv) {
    CLI::App app("Sinew simulates glTF physics scenes.", "sinew");
    // On Windows, a path that starts with a slash would be taken for a flag.
    app.allow_windows_style_options(false);
    app.set_version_flag("--version", "sinew " SINEW_VERSION, "Print the version and exit");
    app.get_formatter()->enable_footer_formatting(false);
    app.footer("Start with: sinew run examples/showcase.glb --html replay.html");

    RunOptions run_options;
    CLI::App* run_command = app.add_subcommand("run", "Simulate a scene and report where its bodies end up");
    add_run_flags(*run_command, run_options);
    ReplayOptions replay_options;
    CLI::App* replay_command = app.add_subcommand("replay", "Run a recording again, and find where it first differs");
    add_replay_flags(*replay_command, replay_options);
    RigOptions rig_options;
    CLI::App* rig_command = app.add_subcommand("rig", "Fit a ragdoll to a character, and write it as glTF physics");
    add_rig_flags(*rig_command, rig_options);
    CookOptions cook_options;
    CLI::App* cook_command =
        app.add_subcommand("cook", "Cut the meshes of dynamic bodies into convex hulls, with CoACD");
    add_cook_flags(*cook_command, cook_options);
    InspectOptions inspect_options;
    CLI::App* inspect_command = app.add_subcommand("inspect", "List a scene's physics, and warn of what will go wrong");
    add_inspect_flags(*inspect_command, inspect_options);
    DiffOptions diff_options;
    CLI::App* diff_command = app.add_subcommand("diff", "Name the first object and field in which two states differ");
    add_diff_flags(*diff_command, diff_options);
    app.add_subcommand("play", "Open a scene, or the gallery of samples, in a window to play with");
    app.require_subcommand(0, 1);

    try {
        // The sandbox reads its own flags.
        if (argc > 1 && std::string_view(argv[1]) == "play")
            return play(std::span(argv, static_cast<std::size_t>(argc)).subspan(2));
        app.parse(argc, app.ensure_utf8(argv));
        if (replay_command->parsed()) return replay(replay_options);
        if (diff_command->parsed()) return diff(diff_options);
        if (rig_command->parsed()) {
            rig(rig_options);
            return ExitStatus::Success;
        }
        if (cook_command->parsed()) {
            cook(cook_options);
            return ExitStatus::Success;
        }
        if (inspect_command->parsed()) {
            inspect(inspect_options);
            return ExitStatus::Success;
        }
        if (!run_command->parsed()) {
            std::cerr << app.help();
            return ExitStatus::BadInput;
        }
        run(run_options);
        return ExitStatus::Success;
    } catch (const CLI::Success& request) {
        app.exit(request);
        return ExitStatus::Success;
    } catch (const CLI::ParseError& error) {
        print_error(error.what());
        std::cerr << "See sinew " << (app.get_subcommands().empty() ? "" : app.get_subcommands()[0]->get_name() + " ")
                  << "--help.\n";
        return ExitStatus::BadInput;
    } catch (const Failure& failure) {
        print_error(failure.message);
        return failure.status;
    } catch (const std::exception& error) {
        print_error(error.what());
        return ExitStatus::RunFailed;
    }
}

} // namespace
} // namespace sinew::cli

int main(int argc, char** argv) {
    sinew::cli::use_plain_utf8();
    return static_cast<int>(sinew::cli::dispatch(argc, argv));
}
