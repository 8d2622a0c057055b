#include "bytes.hpp"

#include "values.hpp"

#include <sinew/atomic_file.hpp>

#include <algorithm>

namespace sinew::c {

std::span<const std::byte> given_bytes(const void* bytes, std::size_t count) {
    require(bytes, "`bytes`");
    return {static_cast<const std::byte*>(bytes), count};
}

std::int64_t write_bytes(std::span<const std::byte> bytes, void* out, std::size_t capacity) {
    if (capacity != 0) require(out, "the output");
    if (bytes.size() <= capacity) std::ranges::copy(bytes, static_cast<std::byte*>(out));
    return static_cast<std::int64_t>(bytes.size());
}

void save_bytes(std::span<const std::byte> bytes, const char* path) {
    const auto write = [&](AtomicFile file) { return file.write(bytes).and_then([&] { return file.commit(); }); };
    if (const Result<> saved = AtomicFile::create(converted<std::filesystem::path>(path)).and_then(write); !saved)
        fail(saved.error().code, std::string(path) + ": " + saved.error().message);
}

} // namespace sinew::c
