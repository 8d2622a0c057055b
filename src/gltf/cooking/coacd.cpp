#include "coacd.hpp"

#include "failure.hpp"

#include <algorithm>
#include <cstdlib>
#include <exception>
#include <mutex>

// Its interface has the containers of libstdc++.
#if defined(__linux__) && defined(__GLIBCXX__) && _GLIBCXX_USE_CXX11_ABI && !defined(_GLIBCXX_DEBUG)
#define SINEW_CAN_LOAD_COACD
#include <dlfcn.h>
#endif

namespace sinew::gltf {
namespace {

struct CoacdMesh {
    std::vector<std::array<double, 3>> vertices;
    std::vector<std::array<int, 3>> triangles;
};

struct CoacdLibrary {
    std::vector<CoacdMesh> (*decompose)(const CoacdMesh& mesh, double concavity, int max_hulls, std::string remeshing,
                                        int remeshing_cells, int samples, int cuts_tried, int iterations, int depth,
                                        bool align, bool merge, bool decimate, int max_corners, bool extrude,
                                        double extrusion, std::string pieces, unsigned seed, bool in_metres);
    void (*set_log_level)(const char* level);
};

#ifdef SINEW_CAN_LOAD_COACD
/// Its C function has gained parameters from release to release under one name. The C++ one's name spells out their
/// types, so a library that would be called wrongly is not found instead.
constexpr const char* decompose_symbol =
    "_ZN5coacd5CoACDERKNS_4MeshEdiNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEiiiiibbbibdS8_jb";

/// It stays loaded, as its threads outlive a call.
Result<CoacdLibrary> load_coacd() {
    const char* chosen = std::getenv("SINEW_COACD"); // NOLINT(concurrency-mt-unsafe)
    const char* name = chosen != nullptr && *chosen != '\0' ? chosen : "lib_coacd.so";
    void* library = dlopen(name, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    if (library == nullptr) {
        return fail(ErrorCode::InvalidState,
                    "convex decomposition needs CoACD, which could not be loaded ({}); install conda-forge's libcoacd "
                    "1.0.14, or set SINEW_COACD to the path of its lib_coacd.so",
                    dlerror()); // NOLINT(concurrency-mt-unsafe)
    }
    const CoacdLibrary found{
        reinterpret_cast<decltype(CoacdLibrary::decompose)>(dlsym(library, decompose_symbol)),
        reinterpret_cast<decltype(CoacdLibrary::set_log_level)>(dlsym(library, "CoACD_setLogLevel"))};
    dlclose(library);
    if (found.decompose != nullptr && found.set_log_level != nullptr) return found;
    return fail(ErrorCode::InvalidState, "{} lacks the interface of CoACD 1.0.14; install that version", name);
}
#else
Result<CoacdLibrary> load_coacd() {
    return fail(ErrorCode::InvalidState, "convex decomposition needs CoACD, which only a Sinew for Linux with "
                                         "libstdc++ can call; cook the file there, and it loads anywhere");
}
#endif

CoacdMesh for_coacd(const Triangles& mesh) {
    CoacdMesh result;
    for (const glm::vec3 vertex : mesh.vertices) result.vertices.push_back({vertex.x, vertex.y, vertex.z});
    for (const auto& [a, b, c] : mesh.corners)
        result.triangles.push_back({static_cast<int>(a), static_cast<int>(b), static_cast<int>(c)});
    return result;
}

} // namespace

Result<std::vector<ConvexHull>> run_coacd(const Triangles& mesh, const DecompositionOptions& options) {
    // Its logger is global, and it uses all cores as it is.
    static std::mutex one_at_a_time;
    const std::scoped_lock lock(one_at_a_time);
    SINEW_LET(library, load_coacd());
    std::vector<CoacdMesh> pieces;
    try {
        // It would write to standard output.
        library.set_log_level("off");
        // What is no option has CoACD's own default. The float nearest to its least concavity is below that.
        pieces = library.decompose(for_coacd(mesh), std::max<double>(options.concavity, 0.01),
                                   options.max_hulls == 0 ? -1 : static_cast<int>(options.max_hulls), "auto", 50, 2000,
                                   20, static_cast<int>(options.search_iterations), 3, false, true, false, 256, false,
                                   0.01, "ch", options.seed, false);
    } catch (const std::exception& error) {
        return bad_argument("CoACD could not cut it: {}", error.what());
    }
    std::vector<ConvexHull> hulls;
    for (const CoacdMesh& piece : pieces) {
        ConvexHull& hull = hulls.emplace_back();
        for (const auto& [x, y, z] : piece.vertices) hull.points.emplace_back(x, y, z);
    }
    return hulls;
}

} // namespace sinew::gltf
