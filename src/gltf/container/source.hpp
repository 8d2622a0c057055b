#pragma once

#include "checks.hpp"
#include "container.hpp"
#include "json_view.hpp"
#include "uri.hpp"

#include <sinew/gltf.hpp>

#include <exception>
#include <new>
#include <type_traits>

// Opening a file, which load_gltf and pack_glb share.

namespace sinew::gltf {

/// A glTF 2 file in memory. It holds views of itself, so it stays where it is.
struct Source {
    Source(const std::filesystem::path& path, const GltfOptions& options);
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    std::string bytes;
    Container container;
    std::shared_ptr<const nlohmann::json> document;
    JsonView root;
    UriScope scope;
};

/// The edge of the module: calls `work` with the opened file, and turns whatever is thrown into an error.
template <class Work, class Value = std::invoke_result_t<Work, const Source&>>
Result<Value> with_source(std::string_view operation, const std::filesystem::path& path, const GltfOptions& options,
                          Work work) {
    const auto attempt = [&]() -> Result<Value> {
        SINEW_TRY(check_positive("scale", options.scale, largest_length));
        try {
            return work(Source(path, options));
        } catch (const Fault& fault) {
            return fail(ErrorCode::BadFile, "{}: {}", path.string(), fault.message);
        } catch (const Error& error) {
            return within(path.string(), error);
        } catch (const std::bad_alloc&) {
            return fail(ErrorCode::LimitReached, "{}: there is not enough memory to read it", path.string());
        } catch (const std::exception& error) {
            return fail(ErrorCode::BadFile, "{}: {}", path.string(), error.what());
        }
    };
    Result<Value> result = named(operation, attempt());
    if (!result && options.error_sink) options.error_sink(result.error());
    return result;
}

} // namespace sinew::gltf
