#pragma once

#include <cstdint>
#include <optional>
#include <string>

// `sinew cook`: writes a copy of a file in which the triangle meshes of dynamic bodies are convex hulls.

namespace sinew::cli {

struct CookOptions {
    std::string file;
    std::string output;
    std::optional<float> concavity;
    std::optional<std::uint32_t> max_hulls;
    std::optional<std::uint32_t> search_iterations;
    std::optional<std::uint32_t> seed;
    bool allow_outside_files = false;
};

/// Throws a Failure.
void cook(const CookOptions& options);

} // namespace sinew::cli
