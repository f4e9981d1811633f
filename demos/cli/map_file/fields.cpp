#include "fields.hpp"
#include "../text_tools.hpp"

namespace cli {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// The place of the quote that closes the one at the start. Two quotes together stand for one, and close nothing.
std::size_t closing_quote(std::string_view text) {
    std::size_t close = text.find('"', 1);
    while (close != nowhere && text.substr(close).starts_with(R"("")")) close = text.find('"', close + 2);
    return close;
}

/// The field with a point for its comma, if that comma is between two digits of a number.
std::optional<std::string> with_decimal_point(std::string_view field) {
    const std::size_t comma = field.find(',');
    if (comma == nowhere || comma == 0 || comma + 1 == field.size()) return std::nullopt;
    if (!is_digit(field[comma - 1]) || !is_digit(field[comma + 1])) return std::nullopt;
    std::string pointed{field};
    pointed[comma] = '.';
    if (!number_in(pointed)) return std::nullopt;
    return pointed;
}

} // namespace

field_reader::field_reader(const line& source, const dialect& rules) : rules_{rules}, rest_{source.text()} {
    choose_style();
    if (style_ == separators::none) {
        rest_ = trimmed(rest_, rules.blanks);
        return;
    }
    if (counts_tabs_) {
        rest_.remove_prefix(std::min(rules.tabs_before, rest_.size()));
        rest_.remove_suffix(std::min(rules.tabs_after, rest_.size()));
    }
    if (!rules.has_empty_squares) drop_empty_end();
    empty_fields_ = take_gap();
    if (rest_.empty() && rules.has_empty_squares) ++empty_fields_;
}

void field_reader::choose_style() {
    const std::string_view inside = trimmed(rest_, rules_.blanks);
    const auto separates = [](char letter, std::string_view among, std::string_view text) {
        return contains(among, letter) && contains(text, letter);
    };
    if (inside.size() > 1 && (separates(' ', rules_.blanks, inside) || separates('\t', rules_.blanks, inside)))
        style_ = separators::blanks;
    const bool has_marks = separates(',', rules_.marks, inside) || separates(';', rules_.marks, inside);
    const bool has_columns = rules_.has_tab_columns && contains(rest_, '\t');
    const bool is_quoted = rules_.has_quotes && inside.starts_with('"') && closing_quote(inside) + 1 == inside.size();
    const bool is_one_field = is_quoted || (rules_.is_column_of_decimals && number_in(inside));
    if (has_marks || has_columns || is_one_field) style_ = separators::marks;
    if (style_ == separators::none) return;

    // A separator at an end of the line separates nothing, and a tab after a comma only pads.
    const std::string_view between = trimmed(rest_, " \t,;");
    if (separates('\t', rules_.blanks, between) && between.find(",\t") == nowhere) outer_ = '\t';
    if (separates(';', rules_.marks, between)) outer_ = ';';
    counts_tabs_ = has_columns && (outer_ == '\t' || !has_marks);
}

/// An export often goes on after the last column that has anything in it. It may write an empty field as two quotes.
void field_reader::drop_empty_end() {
    for (;;) {
        while (!rest_.empty() && ends_field(rest_.back())) rest_.remove_suffix(1);
        if (!rules_.has_quotes || !rest_.ends_with(R"("")")) return;
        const std::string_view before = rest_.substr(0, rest_.size() - 2);
        if (!before.empty() && !ends_field(before.back())) return;
        rest_ = before;
    }
}

bool field_reader::ends_field(char letter) const {
    if (letter == ',' || letter == ';') return contains(rules_.marks, letter);
    return (letter == ' ' || letter == '\t') && contains(rules_.blanks, letter);
}

/// Takes the separators and the blanks that come next, and gives how many of them end a field.
std::size_t field_reader::take_gap() {
    std::size_t marks = 0;
    std::size_t tabs = 0;
    for (; !rest_.empty() && (rest_.front() == ' ' || ends_field(rest_.front())); rest_.remove_prefix(1)) {
        const char letter = rest_.front();
        if (letter == ',' || letter == ';') ++marks;
        if (letter == '\t' && counts_tabs_) ++tabs;
        if (letter == outer_) is_after_outer_ = true;
    }
    return marks != 0 ? marks : tabs;
}

std::optional<std::string_view> field_reader::take_quoted() {
    if (!rules_.has_quotes || !rest_.starts_with('"')) return std::nullopt;
    const std::size_t close = closing_quote(rest_);
    if (close == nowhere) return std::nullopt;
    const std::string_view after = rest_.substr(close + 1);
    if (!after.empty() && after.front() != ' ' && !ends_field(after.front())) return std::nullopt;

    const std::string_view inside = trimmed(rest_.substr(1, close - 1));
    rest_ = after;
    changed_.clear();
    for (std::size_t at = 0; at < inside.size(); ++at) {
        changed_ += inside[at];
        if (inside[at] == '"') ++at;
    }
    changed_ = with_decimal_point(changed_).value_or(changed_);
    return changed_.empty() ? empty_field : changed_;
}

/// Between semicolons or tabs, a comma may be a decimal one, or a part of a name.
std::optional<std::string_view> field_reader::take_with_commas() {
    if (outer_ == 0 || !is_after_outer_) return std::nullopt;
    const std::string_view field = trimmed(rest_.substr(0, rest_.find(outer_)));
    if (!contains(field, ',')) return std::nullopt;
    const std::optional<std::string> number = with_decimal_point(field);
    if (!number && !rules_.named.fields.has(field)) return std::nullopt;
    changed_ = number.value_or(std::string{field});
    rest_.remove_prefix(field.size());
    return changed_;
}

std::string_view field_reader::take_plain() {
    std::size_t length = 1;
    while (length != rest_.size() && !ends_field(rest_[length])) ++length;
    const std::string_view field = rest_.substr(0, length);
    rest_.remove_prefix(length);
    return trimmed(field, " ");
}

std::optional<std::string_view> field_reader::next() {
    if (empty_fields_ != 0) {
        --empty_fields_;
        return empty_field;
    }
    if (rest_.empty()) return std::nullopt;
    if (style_ == separators::none) {
        const std::string_view letter = first_letter(rest_);
        rest_.remove_prefix(letter.size());
        return letter;
    }

    std::optional<std::string_view> field = take_quoted();
    if (!field) field = take_with_commas();
    if (!field) field = take_plain();
    is_after_outer_ = false;
    // Each separator is followed by a field. The last of those is the one in the rest of the line, if there is any.
    const std::size_t ends = take_gap();
    empty_fields_ = rest_.empty() || ends == 0 ? ends : ends - 1;
    return field;
}

std::size_t count_fields(const line& source, const dialect& rules) {
    std::size_t count = 0;
    for (field_reader fields{source, rules}; fields.next();) ++count;
    return count;
}

void drop_blank_lines(std::vector<line>& lines, const dialect& rules) {
    // Where the space is a square, a line of spaces is a row of a picture. It is no row of a table.
    const auto has_marks = [&](const line& each) { return field_reader{each, rules}.style() == separators::marks; };
    const bool is_table =
        !contains(rules.blanks, ' ') && 2 * std::ranges::count_if(lines, has_marks) >= std::ssize(lines);
    std::erase_if(lines, [&](const line& each) {
        if (is_table && trimmed(each.text(), " ").empty()) return true;
        return !field_reader{each, rules}.next();
    });
}

} // namespace cli
