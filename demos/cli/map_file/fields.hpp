// The third stage of reading a map: the fields of a line.
//
// Commas, semicolons, tabs and runs of spaces separate, unless an option names them as letters. In a line that has no
// separator, each letter is a field.
#pragma once

#include "lines.hpp"

namespace cli {

/// What the whole file, and the options, say about how to split a line.
struct dialect {
    const names& named;
    std::string marks{};  ///< These are the comma and the semicolon, if they separate.
    std::string blanks{}; ///< These are the space and the tab, if they separate.
    bool has_quotes = true;
    bool has_empty_squares = false;
    /// Two tabs then have an empty field between them. Otherwise tabs only indent, or line fields up.
    bool has_tab_columns = false;
    /// Every line of such columns starts and ends with so many tabs, which are not fields.
    std::size_t tabs_before = 0;
    std::size_t tabs_after = 0;
    bool is_column_of_decimals = false; ///< A line that is a number is then one field.
};

dialect dialect_of(line_span lines, const names& named);

/// What is between the fields of a line.
enum class separators : std::uint8_t { none, blanks, marks };

/// Gives a line's fields one at a time, since there may be millions. Empty fields at its end are left out, unless they
/// are squares.
class field_reader {
public:
    field_reader(const line& source, const dialect& rules);

    [[nodiscard]] separators style() const { return style_; }

    /// The next field, without its quotes or the blanks around it. The text lasts until the next call.
    std::optional<std::string_view> next();

private:
    const dialect& rules_;
    std::string_view rest_;
    separators style_ = separators::none;
    char outer_ = 0; // This is a semicolon or a tab, if those come between fields that may have commas in them.
    bool counts_tabs_ = false; // Each tab ends a field.
    bool is_after_outer_ = true;
    std::size_t empty_fields_ = 0; // These come before the rest.
    std::string changed_;          // This is the last field, if it is not just as it was in the line.

    void choose_style();
    void drop_empty_end();
    [[nodiscard]] bool ends_field(char letter) const;
    std::size_t take_gap();
    std::optional<std::string_view> take_quoted();
    std::optional<std::string_view> take_with_commas();
    std::string_view take_plain();
};

std::size_t count_fields(const line& source, const dialect& rules);

/// Takes out the lines that have no squares.
void drop_blank_lines(std::vector<line>& lines, const dialect& rules);

} // namespace cli
