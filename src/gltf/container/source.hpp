#pragma once

#include "checks.hpp"
#include "container.hpp"
#include "json_view.hpp"
#include "platform/path_text.hpp"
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
    /// The file and the reader must outlive it.
    Source(std::string_view file, const FileReader& reader, const GltfOptions& options);
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    std::string bytes; ///< Empty if the caller has them.
    Container container;
    std::shared_ptr<const nlohmann::json> document;
    JsonView root;
    UriScope scope;
};

/// The edge of the module: calls `work`, and turns whatever is thrown into an error about the file of that name.
template <class Work, class Value = std::invoke_result_t<Work>>
Result<Value> catch_faults(std::string_view operation, const std::string& name, const GltfOptions& options, Work work) {
    const auto attempt = [&]() -> Result<Value> {
        SINEW_TRY(check_positive("scale", options.scale, largest_length));
        try {
            return work();
        } catch (const Fault& fault) {
            return fail(ErrorCode::BadFile, "{}: {}", name, fault.message);
        } catch (const Error& error) {
            return within(name, error);
        } catch (const std::bad_alloc&) {
            return fail(ErrorCode::LimitReached, "{}: there is not enough memory to read it", name);
        } catch (const std::exception& error) {
            return fail(ErrorCode::BadFile, "{}: {}", name, error.what());
        }
    };
    Result<Value> result = named(operation, attempt());
    if (!result && options.error_sink) options.error_sink(result.error());
    return result;
}

/// Calls `work` with the opened file.
template <class Work>
auto with_source(std::string_view operation, const std::filesystem::path& path, const GltfOptions& options, Work work) {
    return catch_faults(operation, text_of(path), options, [&] { return work(Source(path, options)); });
}

} // namespace sinew::gltf
