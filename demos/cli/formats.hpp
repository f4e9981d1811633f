// The output formats. Each makes its whole text before anything is written.
#pragma once

#include "answer.hpp"
#include "joined.hpp"

namespace cli {

std::string as_text(const request& asked, const answer& values, bool coloured);
std::string as_csv(const answer& values);
std::string as_json(const request& asked, const answer& values);
std::string as_c_header(const request& asked, const answer& values);
std::string as_svg(const request& asked, const answer& values);

} // namespace cli
