// Stands in for libFuzzer with any compiler: runs the given files and folders, then seeded mutations of them.
// usage: fuzz_NAME [-runs=COUNT] [-seed=NUMBER] [PATH...]

#include "fuzz.hpp"

#include <fmt/base.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <fstream>
#include <iterator>
#include <random>
#include <set>
#include <span>

#pragma weak LLVMFuzzerCustomMutator

namespace {

namespace fs = std::filesystem;

std::mt19937 random_bits;

std::size_t below(std::size_t count) {
    return random_bits() % count;
}

std::vector<std::string> read_inputs(const fs::path& path) {
    std::set<fs::path> files{path};
    if (fs::is_directory(path)) files = {fs::directory_iterator(path), fs::directory_iterator()};
    std::vector<std::string> inputs;
    for (const fs::path& name : files) {
        std::ifstream file(name, std::ios::binary);
        if (!file) sinew::fuzz::report(name.string() + " cannot be read");
        inputs.emplace_back(std::istreambuf_iterator<char>(file), std::istreambuf_iterator<char>());
    }
    return inputs;
}

std::string mutated(std::string input) {
    std::size_t size = input.size();
    input.resize(2 * size + 256);
    auto* data = reinterpret_cast<std::uint8_t*>(input.data());
    for (std::size_t rounds = 1 + below(3); rounds > 0; --rounds) {
        const auto seed = static_cast<unsigned>(random_bits());
        size = LLVMFuzzerCustomMutator != nullptr ? LLVMFuzzerCustomMutator(data, size, input.size(), seed)
                                                  : LLVMFuzzerMutate(data, size, input.size());
    }
    input.resize(size);
    return input;
}

/// The input waits in `kept` while it runs, and so outlasts a crash.
void try_input(const std::string& input, const fs::path& kept) {
    fs::remove(kept);
    sinew::fuzz::write_file(kept, input);
    // An allocation of the exact size lets ASan see a read past its end.
    const std::vector<std::uint8_t> exact(input.begin(), input.end());
    LLVMFuzzerTestOneInput(exact.data(), exact.size());
}

} // namespace

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most) {
    // As floats, the last four are infinity, NaN, the largest and -1.
    constexpr std::array<std::uint32_t, 8> edges{0, 1, 0x7FFFFFFF, ~0U, 0x7F800000, 0x7FC00000, 0x7F7FFFFF, 0xBF800000};
    const std::size_t at = below(size + 1);
    const std::size_t length = std::min(1 + below(16), size - at);
    switch (length == 0 ? 0 : below(6)) {
    case 0:
        if (size == most) return size;
        std::memmove(data + at + 1, data + at, size - at);
        data[at] = static_cast<std::uint8_t>(random_bits());
        return size + 1;
    case 1:
        std::memmove(data + at, data + at + length, size - at - length);
        return size - length;
    case 2:
        std::memmove(data + at, data + below(size - length + 1), length);
        return size;
    case 3:
        std::memcpy(data + at, &edges[below(edges.size())], std::min<std::size_t>(4, size - at));
        return size;
    case 4:
        data[at] = static_cast<std::uint8_t>(random_bits());
        return size;
    default:
        data[at] ^= 1U << below(8);
        return size;
    }
}

int main(int count, char** words) {
    std::vector<std::string> inputs = sinew::fuzz::seeds();
    unsigned long runs = 0;
    for (const std::string word : std::span(words + 1, words + count)) {
        if (word.starts_with("-runs=")) {
            runs = std::stoul(word.substr(6));
        } else if (word.starts_with("-seed=")) {
            random_bits.seed(std::stoul(word.substr(6)));
        } else {
            std::ranges::move(read_inputs(word), std::back_inserter(inputs));
        }
    }
    if (inputs.empty()) sinew::fuzz::report("there are no seeds");

    const fs::path kept = fs::absolute(fs::path(words[0]).filename().concat(".last"));
    fmt::print(stderr, "{} seeds and {} mutations; an input that fails stays in {}\n", inputs.size(), runs,
               kept.string());
    for (const std::string& input : inputs) try_input(input, kept);
    for (; runs > 0; --runs) try_input(mutated(inputs[below(inputs.size())]), kept);
    fs::remove(kept);
}
