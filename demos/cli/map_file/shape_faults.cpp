#include "map_file/faults.hpp"
#include "map_file/labels.hpp"
#include "text_tools.hpp"

#include <knightwalk/grid_map.hpp>

namespace cli {
namespace {

/// The first row that has blanks between its fields, unless any has other separators.
const line* first_spaced_row(const survey& seen) {
    const auto has = [&](separators style) {
        return std::ranges::find_if(seen.rows, [&](const line& row) { return row.style == style; });
    };
    const bool is_spaced = has(separators::blanks) != seen.rows.end() && has(separators::marks) == seen.rows.end();
    return is_spaced ? &*has(separators::blanks) : nullptr;
}

// Rows that are not one block.

/// Numbers in a column have no separator, as a picture has none. They are told by their points and exponents.
void check_decimals(const survey& seen) {
    bool has_decimal = false;
    for (const line& row : seen.rows) {
        const std::string_view text = trimmed(row.text(), " \t-");
        const bool has_leading_zero = text.size() > 1 && text[0] == '0' && is_digit(text[1]);
        if (!number_in(text) || !is_digit(text.front()) || !is_digit(text.back()) || has_leading_zero) return;
        if (text.find_first_of(".+-") != std::string_view::npos) has_decimal = true;
    }
    if (!has_decimal) return;
    refuse(seen.rows.front().name() + " could be one number or a row of letters; give --separator comma for a column " +
           "of numbers, or --separator none for a picture");
}

/// The most consecutive rows that have one width. Of several such blocks, it is the last.
line_span longest_block(line_span rows) {
    line_span longest;
    for (auto first = rows.begin(); first != rows.end();) {
        const auto end = std::find_if(first, rows.end(), [&](const line& row) { return row.width != first->width; });
        if (end - first >= std::ssize(longest)) longest = {first, end};
        first = end;
    }
    return longest;
}

/// A likely cause of two unequal rows, other than a typing mistake.
std::string hint_for_widths(const survey& seen, const line& shorter, const line& longer) {
    if (seen.made.is_picture && longer.text().ends_with(' ') && !contains(seen.file.rules.blanks, ' '))
        return "; " + longer.name() + " ends in a space, which is a square here, so remove that or pad the others";
    if (seen.made.is_picture && seen.made.named.has(" "))
        return "; if an editor has trimmed the spaces from the end of " + shorter.name() + ", put them back";
    if (shorter.style == separators::marks && contains(",;\t", shorter.text().back()) &&
        !seen.file.rules.has_empty_squares)
        return "; if an empty field is a square, name it as in --ground ' '";
    return first_spaced_row(seen) != nullptr ? "; if the spaces are squares, name the space as in --ground ' '" : "";
}

/// The longest block is taken for the grid. What is above or below it may be left out, unless it looks like a row.
[[noreturn]] void refuse_unequal_rows(const survey& seen) {
    for (const line& row : seen.rows) refuse_brackets(seen, row);
    const line_span block = longest_block(seen.rows);
    const line& usual = block.back();
    const line_span above{seen.rows.begin(), block.begin()};
    const line_span below{block.end(), seen.rows.end()};
    const bool has_footer = !below.empty() && !has_line_like_a_row(seen.file, below, block);
    const auto skip = above.empty() ? std::nullopt : skip_option(seen, above.size());

    // A damaged row is named before a heading, since dropping the heading would not cure it.
    const line_span suspects = above.empty() || (skip && !below.empty() && !has_footer) ? below : above;
    const line& odd = *std::ranges::find_if(suspects, [&](const line& row) { return row.width != usual.width; });
    refuse_encoding_or_quotes(seen, odd);
    refuse_encoding_or_quotes(seen, usual);

    std::string hint = odd.width < usual.width ? hint_for_widths(seen, odd, usual) : hint_for_widths(seen, usual, odd);
    if (skip && (below.empty() || has_footer)) {
        // Several rows of one width are a surer sign than the others are.
        if (block.size() > 1) hint.clear();
        hint += "; if the map starts at " + block.front().name() + ", give " + *skip;
    } else if (above.empty() && has_footer) {
        hint = "; the lines from " + std::to_string(odd.number) + " on are not part of the grid, so remove them";
    }
    refuse("the rows are of unequal length: " + odd.name() + " has " + std::to_string(odd.width) +
           (odd.width == 1 ? " field" : " fields") + ", and " + usual.name() + " has " + std::to_string(usual.width) +
           hint);
}

/// Empty lines are only spacing if equally many come between every two rows, and no row could have been trimmed to one.
void check_gaps(const survey& seen) {
    const bool may_be_spaced = !(seen.made.is_picture && seen.made.named.has(" "));
    const auto step_to = [&](std::size_t index) { return seen.rows[index].number - seen.rows[index - 1].number; };
    const line* before_gap = nullptr;
    bool is_spacing = may_be_spaced;
    for (std::size_t index = 1; index != seen.rows.size(); ++index) {
        const line& above = seen.rows[index - 1];
        const std::string_view between{above.first + above.length, seen.rows[index].first};
        if (step_to(index) != step_to(1) || !trimmed(between, "\r\n").empty()) is_spacing = false;
        if (step_to(index) != 1 && before_gap == nullptr) before_gap = &above;
    }
    if (before_gap == nullptr || is_spacing) return;
    const auto skip = skip_option(seen, static_cast<std::size_t>(before_gap - seen.rows.data()) + 1);
    refuse("line " + std::to_string(before_gap->number + 1) +
           " has no squares, so it could separate two maps or be a row " +
           "of floor; remove it, or fill it (with spaces, given --ground ' ')" +
           (skip ? ", or leave out what is above it with " + *skip : ""));
}

// Separators that could be squares.

separator separator_at_end(const line& row) {
    const std::string_view text = trimmed(row.text(), " ");
    if (text.ends_with('\t')) return separator::tab;
    return text.ends_with(';') ? separator::semicolon : separator::comma;
}

/// A row with g for each letter that is ground, x for any other, and its blanks as they are.
std::string outline_of(const survey& seen, const line& row) {
    std::string outline;
    for (std::string_view rest = row.text(); !rest.empty(); rest.remove_prefix(first_letter(rest).size())) {
        const marking* const option = seen.made.named.option_for(first_letter(rest));
        const char letter = option == nullptr || option->kind == kw::square_kind::ground ? 'g' : 'x';
        outline += rest.front() == ' ' || rest.front() == '\t' ? rest.front() : letter;
    }
    return outline + '\n';
}

[[noreturn]] void refuse_spaces(const line& row) {
    refuse(row.name() + " looks like a drawing whose floor is spaces, but the space has no rule; name it as in " +
           "--ground ' ', or else give --separator space");
}

/// A drawing whose floor is spaces would be read as a smaller board. The library knows one by its outline.
void check_unnamed_spaces(const survey& seen) {
    const line* const spaced = first_spaced_row(seen);
    for (const field_use& field : seen.unnamed) {
        refuse_encoding_or_quotes(seen, *field.source);
        const bool is_run = !number_in(field.text) && seen.file.named.has_each_letter(field.text);
        if (spaced != nullptr && is_run && !is_one_letter(field.text)) refuse_spaces(*spaced);
    }
    if (seen.has_long_field || (spaced == nullptr && !seen.made.is_picture)) return;
    std::string outline;
    for (const line& row : seen.rows) outline += outline_of(seen, row);
    std::vector<kw::square> listed_ground;
    for (const marking& each : seen.asked.markings) {
        if (each.where.square && each.kind == kw::square_kind::ground) listed_ground.emplace_back();
    }
    const auto drawn =
        kw::grid_map(outline, kw::ground("g", kw::king), kw::wall("x"), kw::ground(listed_ground, kw::king));
    if (drawn.problem().error == kw::error::space_without_rule)
        refuse_spaces(seen.rows.data()[drawn.problem().square.row]);
}

/// A picture whose every second column is spaces may have those only to separate its squares. Its walls would leak.
void check_named_spaces(const survey& seen) {
    std::array<bool, 2> has_letter{}; // For the even columns and the odd ones.
    const line* spaced = nullptr;
    for (const line& row : seen.rows) {
        const std::string own = outline_of(seen, row);
        for (std::size_t at = 0; at != own.size(); ++at) {
            if (own[at] <= ' ') continue;
            has_letter[at % 2] = true;
            if (spaced == nullptr && at >= 2 && own[at - 2] > ' ') spaced = &row;
        }
    }
    // With only one such column, it is a corridor.
    if (spaced == nullptr || (has_letter[0] && has_letter[1]) || seen.made.size.column < 5) return;
    refuse("in " + spaced->name() + " and the others, every second column is spaces, which could be floor or only " +
           "separate the squares; say which with --separator none or --separator space");
}

/// Among longer fields, a line such as 100 is rather a row that is too short than one of letters.
void check_bare_rows(const survey& seen) {
    if (!seen.has_long_field || seen.made.size.column == 1) return;
    for (const line& row : seen.rows) {
        if (row.style == separators::none) refuse(row.name() + " has no separators, and other rows have");
    }
}

} // namespace

void refuse_brackets(const survey& seen, const line& row) {
    const std::string_view start = trimmed(row.text()).substr(0, 1);
    if (row.style == separators::marks && (start == "[" || start == "{") && !seen.file.named.letters.has(start))
        refuse(row.name() + " has brackets, as JSON or source code does; save the grid as CSV, with no brackets");
}

void refuse_encoding_or_quotes(const survey& seen, const line& row) {
    for (std::string_view rest = row.text(); !rest.empty(); rest.remove_prefix(first_code_point(rest).second)) {
        if (first_code_point(rest).first < 0) refuse(row.name() + " is not UTF-8; save the file as UTF-8");
    }
    if (!seen.file.rules.has_quotes && !seen.asked.separated_by && std::ranges::count(row.text(), '"') > 1)
        refuse(row.name() + " has quotes that could be squares or enclose a field; say which with --separator");
}

void check_dropped_blanks(const sheet& file, line_span lines, std::optional<label_sides> labels) {
    if (file.first_dropped_blank == 0) return;
    const line& top = lines.front();
    if (has_top(labels) && file.first_dropped_blank < top.number)
        refuse("line " + std::to_string(file.first_dropped_blank) + " is blank, so either it or " + top.name() +
               " could have the labels; give --skip " + std::to_string(top.number - 1) +
               ", and use --labels to say whether " + top.name() + " has them");
    if (lines.size() == 1 && file.last_dropped_blank > top.number)
        refuse(top.name() + " could be the only row, or a heading above a blank column; remove the blank lines, or " +
               "else give --skip " + std::to_string(top.number));
}

void check_rows(const survey& seen) {
    if (seen.made.is_picture && !seen.asked.separated_by) check_decimals(seen);
    if (longest_block(seen.rows).size() != seen.rows.size()) refuse_unequal_rows(seen);
    check_gaps(seen);
}

void check_separators(const survey& seen) {
    if (seen.file.rules.has_empty_squares && all_end_in_a_separator(seen.file, seen.rows))
        refuse("from " + seen.rows.front().name() +
               " on, the separator at the end of every line could end it or come " +
               "before a column of empty squares; give --separator " + word_for(separator_at_end(seen.rows.front())) +
               " for squares, or else remove it");
    if (contains(seen.file.rules.blanks, ' ')) check_unnamed_spaces(seen);
    if (seen.made.is_picture && seen.made.named.has(" ")) check_named_spaces(seen);
    check_bare_rows(seen);
}

} // namespace cli
