// platform_exchange FOLDER NAME SCENE...
//
// Runs each scene on both solvers, and leaves in FOLDER/NAME a snapshot from the middle, a recording and the hashes.
// Then it goes on from what every folder there holds, which other platforms may have written, and must arrive at the
// same hashes.

#include <sinew/gltf.hpp>
#include <sinew/startup.hpp>

#include <fmt/format.h>

#include <fstream>
#include <stdexcept>

namespace {

namespace fs = std::filesystem;
using namespace sinew;

constexpr int ticks_in_each_half = 150;

template <class T>
T ok(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().operation + ": " + result.error().message);
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// A scene as `sinew run --floor --ragdoll` starts it.
class Run {
public:
    Run(const fs::path& file, const std::string& backend)
        : name_(file.filename().string() + "." + backend), world_{.backend = backend, .require_backend = true},
          desc_(ok(load_gltf(file)).scene), startup_(ok(prepare_scene(desc_, {.floor = true, .fit_ragdolls = true}))) {
        // Or a figure with a clip would never meet the solver.
        if (desc_.cues.empty()) startup_.limp_ragdolls = true;
    }

    /// Returns the last hash.
    [[nodiscard]] std::uint64_t save(const fs::path& folder) const {
        Scene scene = start();
        ok(scene.world().start_recording());
        run_half(scene);
        ok(ok(scene.world().snapshot()).save(folder / (name_ + ".snapshot")));
        const std::uint64_t middle = scene.hash();
        run_half(scene);
        ok(ok(scene.world().stop_recording()).save(folder / (name_ + ".recording")));
        std::ofstream(folder / (name_ + ".hashes")) << std::hex << middle << ' ' << scene.hash() << '\n';
        return scene.hash();
    }

    /// Throws if that platform's run is not this one's.
    void check(const fs::path& folder, std::uint64_t own_end) const {
        std::uint64_t middle = 0;
        std::uint64_t end = 0;
        if (!(std::ifstream(folder / (name_ + ".hashes")) >> std::hex >> middle >> end))
            throw std::runtime_error("its hashes are missing");

        const ReplayReport report = ok(replay(ok(Recording::load(folder / (name_ + ".recording"))), world_));
        if (report.divergence) {
            throw std::runtime_error(
                fmt::format("its recording differs after {} ticks: {}", report.ticks_run, report.divergence->detail));
        }

        Scene scene = start();
        const Restored restored = ok(scene.world().restore(ok(Snapshot::load(folder / (name_ + ".snapshot")))));
        if (!restored.exact) throw std::runtime_error("its snapshot is not restored exactly: " + restored.reason);
        if (scene.hash() != middle) throw std::runtime_error("its snapshot has another hash here");
        run_half(scene);
        if (scene.hash() != end) throw std::runtime_error("its snapshot has another future here");
        if (end != own_end) throw std::runtime_error("the same scene ended with another hash there");
    }

    [[nodiscard]] const std::string& name() const { return name_; }

private:
    [[nodiscard]] Scene start() const {
        Scene scene = ok(Scene::create(desc_, world_));
        ok(start_scene(scene, startup_));
        return scene;
    }

    static void run_half(Scene& scene) {
        for (int tick = 0; tick < ticks_in_each_half; ++tick) ok(scene.step());
    }

    std::string name_;
    WorldDesc world_;
    SceneDesc desc_;
    Startup startup_;
};

bool exchange(const fs::path& folder, const fs::path& own, const fs::path& file, const std::string& backend) {
    std::string step = "own run";
    try {
        const Run run(file, backend);
        const std::uint64_t end = run.save(own);
        std::string agreeing;
        for (const fs::directory_entry& other : fs::directory_iterator(folder)) {
            step = other.path().filename().string();
            run.check(other, end);
            agreeing += " " + step;
        }
        fmt::print("{:016x} {}:{}\n", end, run.name(), agreeing);
        return true;
    } catch (const std::exception& error) {
        fmt::print("FAILED {} on {}, {}: {}\n", file.filename().string(), backend, step, error.what());
        return false;
    }
}

} // namespace

int main(int count, char** words) {
    const std::vector<std::string> arguments(words + 1, words + count);
    if (arguments.size() < 3) {
        fmt::print(stderr, "usage: platform_exchange FOLDER NAME SCENE...\n");
        return 2;
    }
    const fs::path folder = arguments[0];
    const fs::path own = folder / arguments[1];
    create_directories(own);
    bool all_agree = true;
    for (const std::string& file : std::span(arguments).subspan(2)) {
        for (const char* backend : {"jolt", "substep"}) all_agree &= exchange(folder, own, file, backend);
    }
    return all_agree ? 0 : 1;
}
