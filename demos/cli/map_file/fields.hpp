// Splits text into lines, and a line into fields, as spreadsheets and numerical programs write them.
#pragma once

#include <span>
#include <string>
#include <variant>
#include <vector>

namespace cli {

struct numbered_line {
    std::string_view text;
    std::size_t number = 0; ///< This counts from 1, as an editor does.
};

using line_span = std::span<const numbered_line>;

/// The lines that are not empty, with line ends of any kind. A byte-order mark and zeros at the end do not count.
std::vector<numbered_line> lines_of(std::string_view text);

/// The text without any of these characters at either end.
std::string_view trimmed(std::string_view text, std::string_view blanks = " \t");

/// A field with nothing in it is given this text, since naming the space is what makes it a square.
inline const std::string empty_field = " ";

/// The fields, without their quotes or the blanks around them. A separator of ' ' stands for any run of blanks.
std::vector<std::string> split_fields(std::string_view line, char separator);

/// Two fields are the same if their values are. So 1, 1.0 and 1e0 are, and other text is only the same as itself.
using field_value = std::variant<double, std::string>;
field_value value_of(const std::string& field);

bool is_number(const std::string& field);

/// Whether a field is one ASCII character.
bool is_letter(const std::string& field);

} // namespace cli
