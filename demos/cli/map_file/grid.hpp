// Reads a map file. It drops only what cannot be squares. Where two readings are possible it refuses, and names the
// option that settles it. It goes one way:
//
//     bytes -> lines -> fields -> the rows under the heading and the labels -> a grid of names
//
// Only this header, and the two that it includes, are for use outside this folder.
#pragma once

#include "map_file/lines.hpp"
#include "map_file/names.hpp"

namespace cli {

/// A map file's squares. It refers to the request that it was read for.
struct grid {
    kw::square size;
    bool is_picture = false;
    name_list named;
    std::vector<std::uint32_t> squares{}; ///< Indexes into the names, row by row.
    dropped_parts dropped{};
};

/// Every square of the grid has a rule. Otherwise this throws std::invalid_argument, with the cause and its line.
grid read_grid(std::string_view bytes, const request& asked);

} // namespace cli
