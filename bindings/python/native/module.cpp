#include "functions.hpp"
#include "version.hpp"

namespace sinew::python {
namespace {

void raise(ErrorCode code, const std::string& operation, const std::string& message) {
    Context context;
    const nb::object error = import_name("sinew._errors", "error_for")(
        static_cast<int>(code), write(context, operation), write(context, message));
    PyErr_SetObject(error.type().ptr(), error.ptr());
}

void translate(const std::exception_ptr& exception, void* /*unused*/) {
    try {
        std::rethrow_exception(exception);
    } catch (const bindings::Failure& failure) {
        raise(failure.error.code, failure.error.operation, failure.error.message);
    } catch (const Mismatch& found) {
        const std::string message = found.place.empty() ? found.problem : found.place + ": " + found.problem;
        if (found.wrong_type)
            PyErr_SetString(PyExc_TypeError, message.c_str());
        else
            raise(ErrorCode::InvalidArgument, "", message);
    }
}

} // namespace

void add_function(nb::module_& module, const char* name, std::function<nb::object(const nb::args&)> function) {
    module.def(name, [function = std::move(function)](const nb::args& given) { return function(given); });
}

} // namespace sinew::python

NB_MODULE(_core, module) { // NOLINT(performance-unnecessary-value-param): the macro's.
    using namespace sinew;
    using namespace sinew::python;

    // The classes of the package are kept for good, and with them what they refer to.
    nb::set_leak_warnings(false);
    nb::register_exception_translator(translate);
    module.attr("version") = SINEW_VERSION;

    // NOLINTBEGIN(bugprone-unused-raii): making one registers the class.
    nb::class_<Native>(module, "Simulation");
    nb::class_<Shape>(module, "Shape");
    nb::class_<PreparedAsset>(module, "PreparedAsset");
    nb::class_<Snapshot>(module, "Snapshot");
    nb::class_<SnapshotRing>(module, "SnapshotRing");
    nb::class_<Profiles>(module, "Profiles");
    nb::class_<Recording>(module, "Recording");
    nb::class_<ReplayPage>(module, "ReplayPage");
    // NOLINTEND(bugprone-unused-raii)

    define_worlds(module);
    define_stepping(module);
    define_objects(module);
    define_batches(module);
    define_netcode(module);
    define_retargeting(module);
    define_saving(module);
    define_scenes(module);
    define_streaming(module);
    define_world_batches(module);
}
