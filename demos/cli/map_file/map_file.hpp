// Reads the file that --map names. Only this header is for use outside this folder.
#pragma once

#include "../request.hpp"

namespace cli {

/// Sets the request's size and picture, and the letters that each option has in that picture.
void read_map_file(request& asked);

/// The squares that have a letter, row by row.
std::vector<kw::square> squares_with(const request& asked, char letter);

/// The square of a letter that the file has exactly once.
kw::square square_of_letter(const request& asked, char letter);

} // namespace cli
