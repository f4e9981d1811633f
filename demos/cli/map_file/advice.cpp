#include "map_file/faults.hpp"
#include "text_tools.hpp"

#include <set>

namespace cli {
namespace {

/// The number of rows that are sampled to learn which letters a grid is drawn with.
constexpr std::size_t sample_rows = 64;

/// Calls visit(letter) for each letter in a line's fields, other than a space.
template <class Visit>
void for_each_letter(const sheet& file, const line& source, const Visit& visit) {
    for (std::size_t index = 0; index != source.width; ++index) {
        for (std::string_view rest = file.field(source, index); !rest.empty();) {
            const std::string_view letter = first_letter(rest);
            if (letter != " ") visit(letter);
            rest.remove_prefix(letter.size());
        }
    }
}

class grid_letters {
public:
    grid_letters(const sheet& file, line_span rows) : file_{file} {
        for (const line& row : rows.first(std::min(rows.size(), sample_rows)))
            for_each_letter(file, row, [this](std::string_view letter) { drawn_.insert(letter); });
        has_digits_ = std::ranges::any_of(drawn_, [](std::string_view letter) { return is_digit(letter[0]); });
    }

    [[nodiscard]] bool are_half_of(const line& odd) const {
        std::ptrdiff_t lead = 0;
        for_each_letter(file_, odd, [&](std::string_view letter) { lead += has(letter) ? 1 : -1; });
        return lead >= 0;
    }

private:
    const sheet& file_;
    std::set<std::string_view> drawn_;
    bool has_digits_ = false;

    /// 0 is ground by default, but beside a picture that has no digits it is rather a part of a number.
    [[nodiscard]] bool has(std::string_view letter) const {
        if (drawn_.contains(letter) || file_.named.letters.option_for(letter) != nullptr) return true;
        return file_.named.letters.has(letter) && (letter != "0" || has_digits_);
    }
};

} // namespace

bool has_line_like_a_row(const sheet& file, line_span lines, line_span grid_rows) {
    const grid_letters letters{file, grid_rows};
    return std::ranges::any_of(lines, [&](const line& each) { return letters.are_half_of(each); });
}

std::optional<std::string> skip_option(const survey& seen, std::size_t first) {
    if (has_line_like_a_row(seen.file, seen.rows.first(first), seen.rows.subspan(first))) return std::nullopt;
    return "--skip " + std::to_string(seen.rows[first].number - 1);
}

} // namespace cli
