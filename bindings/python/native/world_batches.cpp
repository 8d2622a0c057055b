#include "functions.hpp"

#include <sinew/world_batch.hpp>

#include <deque>

// Articulations and batches of worlds. The package has made each array, or has checked its type and layout.

namespace sinew::python {
namespace {

struct NativeBatch {
    WorldBatch batch;
    std::vector<nb::object> natives; ///< They keep the worlds in place, and refer to nothing of Python's.
};

/// Empty for None. The caller's argument keeps the memory alive.
template <class T>
std::span<T> span_of(nb::handle object) {
    if (object.is_none()) return {};
    const auto array = nb::cast<nb::ndarray<T, nb::c_contig, nb::device::cpu>>(object, false);
    return {array.data(), array.size()};
}

ArticulationArrays arrays_of(const nb::object& arrays) {
    return {span_of<float>(arrays[0]), span_of<float>(arrays[1]), span_of<float>(arrays[2]), span_of<float>(arrays[3]),
            span_of<std::uint8_t>(arrays[4])};
}

nb::object create_articulation(Context& context, const World& world, const nb::object& desc) {
    auto articulation = read_as<ArticulationDesc>(context, desc);
    take(read_articulation(world, articulation, {}));
    return nb::cast(std::move(articulation));
}

nb::object create_batch(const nb::object& worlds, const nb::object& articulation, int threads) {
    std::deque<Context> claims;
    std::vector<WorldOrScene> members;
    std::vector<nb::object> natives;
    for (const nb::handle world : worlds) {
        members.push_back(claims.emplace_back().enter(world, true).as_member());
        natives.push_back(world.attr("_native"));
    }
    auto batch = WorldBatch::create(std::move(members), nb::cast<const ArticulationDesc&>(articulation),
                                    take(make_worker_pool(threads)));
    return nb::cast(NativeBatch{take(std::move(batch)), std::move(natives)});
}

/// Claims the worlds of a batch, and makes them ready for the callbacks that may run on any thread.
class SteppedWorlds {
public:
    SteppedWorlds() = default;
    SteppedWorlds(const SteppedWorlds&) = delete;
    SteppedWorlds& operator=(const SteppedWorlds&) = delete;

    ~SteppedWorlds() {
        for (Native* native : natives_) {
            native->stepping = nullptr;
            native->raised = nullptr;
        }
    }

    void add(nb::handle world, nb::handle its_native) {
        auto& native = nb::cast<Native&>(its_native);
        claims_.emplace_back(native.usage, true, "world");
        native.begin_step(world);
        natives_.push_back(&native);
    }

    void throw_what_a_callback_raised() const {
        for (const Native* native : natives_) {
            if (native->raised) std::rethrow_exception(native->raised);
        }
    }

private:
    std::deque<bindings::Claim> claims_;
    std::vector<Native*> natives_;
};

Result<> step_batch(const nb::object& native_batch, const nb::object& worlds, std::uint32_t ticks,
                    const nb::object& targets, const nb::object& torques, const nb::object& reset,
                    const nb::object& start, const nb::object& start_bodies, const nb::object& arrays) {
    auto& [batch, natives] = nb::cast<NativeBatch&>(native_batch);
    const BatchStep request{ticks,
                            span_of<const float>(targets),
                            span_of<const float>(torques),
                            span_of<const std::uint8_t>(reset),
                            start.is_none() ? Snapshot() : native_of<Snapshot>(start, class_of<Snapshot>()),
                            span_of<const float>(start_bodies)};
    const ArticulationArrays out = arrays_of(arrays);
    SteppedWorlds stepped;
    for (std::size_t i = 0; i < natives.size(); ++i) stepped.add(worlds[i], natives[i]);
    Result<> result;
    {
        const nb::gil_scoped_release release;
        result = batch.step(request, out);
    }
    stepped.throw_what_a_callback_raised();
    return result;
}

} // namespace

void define_world_batches(nb::module_& module) {
    // NOLINTBEGIN(bugprone-unused-raii): making one registers the class.
    nb::class_<ArticulationDesc>(module, "Articulation");
    nb::class_<NativeBatch>(module, "WorldBatch");
    // NOLINTEND(bugprone-unused-raii)
    define(module, "create_articulation", create_articulation);
    define(module, "read_articulation", [](const World& world, const nb::object& desc, const nb::object& arrays) {
        return read_articulation(world, nb::cast<const ArticulationDesc&>(desc), arrays_of(arrays));
    });
    define(module, "drive_articulation",
           [](World& world, const nb::object& desc, const nb::object& targets, const nb::object& torques) {
               return drive_articulation(world, nb::cast<const ArticulationDesc&>(desc), span_of<const float>(targets),
                                         span_of<const float>(torques));
           });
    define(module, "create_batch", create_batch);
    define(module, "step_batch", step_batch);
}

} // namespace sinew::python
