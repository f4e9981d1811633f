// The output formats. Each makes its whole text before anything is written.
#pragma once

#include "format/captions.hpp"
#include "format/value_text.hpp"
#include "text_tools.hpp"

namespace cli {

/// Where text will be shown.
struct screen {
    bool coloured = false;
    std::size_t columns = SIZE_MAX / 2;
};

std::string as_text(const problem& asked, const answer& values, const screen& shown_on);
std::string as_csv(const problem& asked, const answer& values);
std::string as_json(const problem& asked, const answer& values);
std::string as_c_header(const problem& asked, const answer& values);
std::string as_svg(const problem& asked, const answer& values);

} // namespace cli
