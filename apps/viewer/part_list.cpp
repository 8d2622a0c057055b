#include "part_list.hpp"

#include "encoding.hpp"
#include "page_data.hpp"

namespace sinew::viewer {

Result<> append_part_list(std::string& html, std::span<const PartEntry> parts) {
    Bytes out;
    out.count(parts.size());
    for (const PartEntry& part : parts) out.count(part.node).text(part.shape).text(part.joint);
    return append_data(html, "part-data", out.data());
}

} // namespace sinew::viewer
