#include "map_file/fields.hpp"
#include "text_tools.hpp"

namespace cli {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// The place of the quote that closes the one at the start. Two quotes together stand for one, and close nothing.
std::size_t closing_quote(std::string_view text) {
    std::size_t close = text.starts_with('"') ? text.find('"', 1) : nowhere;
    while (close != nowhere && text.substr(close).starts_with(R"("")")) close = text.find('"', close + 2);
    return close;
}

/// The field with a point for its comma, if that comma is between two digits of a number.
std::optional<std::string> with_decimal_point(std::string_view field) {
    const std::size_t comma = field.find(',');
    if (comma == nowhere || comma == 0 || comma + 1 == field.size()) return std::nullopt;
    std::string pointed{field};
    pointed[comma] = '.';
    if (!is_digit(field[comma - 1]) || !is_digit(field[comma + 1]) || !number_in(pointed)) return std::nullopt;
    return pointed;
}

bool separates(char letter, std::string_view among, std::string_view text) {
    return contains(among, letter) && contains(text, letter);
}

/// Whether a line looks empty but has fields. An option may name the space, and --separator comma or semicolon makes a
/// tab an ordinary character.
bool is_blank_with_fields(const line& each, const dialect& rules) {
    const bool tabs_are_text = rules.is_table && !contains(rules.marks, '\t');
    return each.width != 0 && trimmed(each.text(), tabs_are_text ? " \t" : " ").empty();
}

/// Whether commas, semicolons or tabs make several columns. A blank line cannot be a row of such a table, though it can
/// be one of a picture or of a single column.
bool is_wide_table(line_span lines, const dialect& rules) {
    const auto has_marks = [](const line& each) { return each.style == separators::marks; };
    if (!rules.is_table) return 2 * std::ranges::count_if(lines, has_marks) >= std::ssize(lines);
    // With --separator every line has that style, so go by the width of the last row.
    const auto is_filled = [&](const line& each) { return each.width != 0 && !is_blank_with_fields(each, rules); };
    const auto last = std::find_if(lines.rbegin(), lines.rend(), is_filled);
    return !rules.marks.empty() && last != lines.rend() && last->width > 1;
}

} // namespace

/// Adds one line's fields to a sheet.
class line_splitter {
public:
    line_splitter(sheet& into, std::string_view text) : into_{into}, rules_{into.rules}, rest_{text} {}

    separators split() {
        const std::string_view inside = trimmed(rest_, rules_.blanks);
        const bool has_marks = inside.find_first_of(rules_.marks) != nowhere;
        const bool has_columns = rules_.has_tab_columns && contains(rest_, '\t');
        const bool is_quoted = rules_.has_quotes && inside.size() > 1 && closing_quote(inside) == inside.size() - 1;
        const bool is_marked = has_marks || has_columns || is_quoted || rules_.is_table;
        if (!is_marked && inside.find_first_of(rules_.blanks) == nowhere) {
            for (rest_ = inside; !rest_.empty();) add(take(first_letter(rest_).size()));
            return separators::none;
        }
        // A separator at an end of the line separates nothing, and a tab after a comma only pads.
        const std::string_view between = trimmed(rest_, " \t,;");
        if (separates('\t', rules_.blanks, between) && between.find(",\t") == nowhere) outer_ = '\t';
        if (separates(';', rules_.marks, between) || (rules_.is_table && rules_.marks == ";")) outer_ = ';';
        counts_tabs_ = has_columns && (outer_ == '\t' || !has_marks);
        add_fields();
        return is_marked ? separators::marks : separators::blanks;
    }

private:
    sheet& into_;
    const dialect& rules_;
    std::string_view rest_;
    char outer_ = 0;           // A semicolon or a tab, if those separate fields that may contain commas.
    bool counts_tabs_ = false; // Each tab ends a field.
    bool is_after_outer_ = true;

    [[nodiscard]] bool ends_field(char letter) const {
        return contains(rules_.marks, letter) || contains(rules_.blanks, letter);
    }

    std::string_view take(std::size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    void add(std::string_view field, std::size_t times = 1) {
        for (; times != 0; --times) {
            into_.texts_ += field.empty() ? empty_field : field;
            into_.starts_.push_back(static_cast<std::uint32_t>(into_.texts_.size()));
        }
    }

    void add_fields() {
        if (counts_tabs_) take(rules_.indent);
        if (!rules_.has_empty_squares) drop_empty_end();
        add(empty_field, take_gap());
        if (rest_.empty() && rules_.has_empty_squares) add(empty_field);
        while (!rest_.empty()) {
            const std::string field = take_field();
            // Where semicolons separate, the comma is the decimal one. Elsewhere 1,000 is left to be refused.
            add(outer_ != ';' && could_be_thousands(field) ? field : with_decimal_point(field).value_or(field));
            is_after_outer_ = false;
            // Each separator is followed by a field. The last of those is the one in the rest, if there is any.
            const std::size_t ends = take_gap();
            add(empty_field, rest_.empty() || ends == 0 ? ends : ends - 1);
        }
    }

    /// An export often goes on after the last column that has anything in it. It may write an empty field as "".
    void drop_empty_end() {
        for (;; rest_.remove_suffix(2)) {
            while (!rest_.empty() && ends_field(rest_.back())) rest_.remove_suffix(1);
            if (!rules_.has_quotes || !rest_.ends_with(R"("")")) return;
            if (rest_.size() != 2 && !ends_field(rest_[rest_.size() - 3])) return;
        }
    }

    /// Takes the separators and the blanks that come next, and gives how many of them end a field.
    std::size_t take_gap() {
        std::size_t length = 0;
        while (length != rest_.size() && (rest_[length] == ' ' || ends_field(rest_[length]))) ++length;
        const std::string_view gap = take(length);
        if (contains(gap, outer_)) is_after_outer_ = true;
        // Where spaces both separate and are squares, they take turns.
        if (rules_.has_empty_squares && contains(rules_.blanks, ' ')) return (length + (rest_.empty() ? 0 : 1)) / 2;
        const auto marks = std::ranges::count_if(gap, [&](char letter) { return contains(rules_.marks, letter); });
        return static_cast<std::size_t>(marks == 0 && counts_tabs_ ? std::ranges::count(gap, '\t') : marks);
    }

    std::string take_field() {
        const std::size_t close = rules_.has_quotes ? closing_quote(rest_) : nowhere;
        if (close != nowhere &&
            (close + 1 == rest_.size() || rest_[close + 1] == ' ' || ends_field(rest_[close + 1]))) {
            const std::string_view inside = trimmed(take(close + 1).substr(1, close - 1));
            std::string field;
            for (std::size_t at = 0; at < inside.size(); at += inside[at] == '"' ? 2U : 1U) field += inside[at];
            return field;
        }
        if (outer_ != 0 && is_after_outer_) {
            // Between semicolons or tabs, a comma may be a decimal one, or a part of a name.
            const std::string_view field = trimmed(rest_.substr(0, rest_.find(outer_)));
            if (contains(field, ',') && (with_decimal_point(field) || into_.named.fields.has(field)))
                return std::string{take(field.size())};
        }
        std::size_t length = 1;
        while (length != rest_.size() && !ends_field(rest_[length])) ++length;
        return std::string{trimmed(take(length), " ")};
    }
};

sheet::sheet(std::vector<line> all, const names& given_names, std::optional<separator> given)
    : named{given_names}, rules{dialect_of(all, given_names, given)}, lines{std::move(all)} {
    for (line& each : lines) {
        each.first_field = static_cast<std::uint32_t>(starts_.size() - 1);
        each.style = line_splitter{*this, each.text()}.split();
        each.width = (starts_.size() - 1 - each.first_field) & 0x3FFF'FFFF;
    }
    const bool is_wide = is_wide_table(lines, rules);
    const auto is_dropped_blank = [&](const line& each) { return is_wide && is_blank_with_fields(each, rules); };
    for (const line& each : lines) {
        if (!is_dropped_blank(each)) continue;
        if (first_dropped_blank == 0) first_dropped_blank = each.number;
        last_dropped_blank = each.number;
    }
    std::erase_if(lines, [&](const line& each) { return each.width == 0 || is_dropped_blank(each); });
}

bool all_end_in_a_separator(const sheet& file, line_span lines) {
    const auto is_mark = [&](char letter) {
        return contains(file.rules.marks, letter) || (letter == '\t' && file.rules.has_tab_columns);
    };
    return std::ranges::all_of(lines, [&](const line& each) {
        std::string_view text = trimmed(each.text(), " ");
        // Where empty fields are dropped, an export may write them as "".
        if (!file.rules.has_empty_squares && file.rules.has_quotes && text.ends_with(R"("")")) text.remove_suffix(2);
        return each.style == separators::marks && !text.empty() && is_mark(text.back());
    });
}

bool could_be_thousands(std::string_view field) {
    const std::size_t comma = field.find(',');
    if (comma == nowhere || field.size() != comma + 4 || !with_decimal_point(field)) return false;
    const std::string_view whole = trimmed(field.substr(0, comma), "+-");
    return whole.size() <= 3 && !whole.starts_with('0') && std::ranges::all_of(field.substr(comma + 1), is_digit);
}

} // namespace cli
