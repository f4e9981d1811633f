#include "map_file/heading.hpp"
#include "map_file/labels.hpp"
#include "text_tools.hpp"

#include <regex>

namespace cli {
namespace {

/// Punctuation is not a word. Nor are the shapes and emoji that maps are drawn with, whose UTF-8 starts with these two.
bool is_word(std::string_view field) {
    const auto is_letter = [](unsigned char byte) {
        return ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') || (byte >= 0xC3 && byte != 0xE2 && byte < 0xEF);
    };
    return std::ranges::any_of(field, is_letter) && !number_in(field);
}

/// A line's words that have no rule, against its fields that have one. Numbers and dates count for neither side.
struct wording {
    std::ptrdiff_t fields_ahead = 0;
    std::ptrdiff_t letters_ahead = 0;
    std::size_t longest_word = 0;
    bool has_rule = false;

    wording(const sheet& file, const line& source) {
        for (std::size_t index = 0; index != source.width; ++index) {
            const std::string_view field = file.field(source, index);
            const bool is_run = file.named.has_each_letter(field) && (is_one_letter(field) || !is_digit(field[0]));
            const bool is_named = is_run || file.named.fields.has(field);
            if (field == empty_field || (!is_named && !is_word(field))) continue;
            fields_ahead += is_named ? -1 : 1;
            letters_ahead += is_named ? -std::ssize(field) : std::ssize(field);
            if (is_named) has_rule = true;
            if (!is_named) longest_word = std::max(longest_word, letters_in(field));
        }
    }
};

bool is_as_wide_as(const sheet& file, const line& top, const line& row) {
    if (row.style == separators::none) return letters_in(trimmed(top.text(), file.rules.blanks)) == row.width;
    // A line with only its first cell filled has no separator but at its end.
    const std::size_t mark = top.text().find_first_of(",;\t");
    const bool is_one_cell = mark != std::string::npos && trimmed(top.text().substr(mark), ",;\t").empty();
    return top.width == row.width && top.style == row.style && (file.rules.has_empty_squares || !is_one_cell);
}

bool is_title_or_comment(const sheet& file, line_span lines, std::optional<label_sides> labels) {
    const line& top = lines.front();
    const wording words{file, top};
    const bool is_comment = trimmed(top.text()).starts_with("# ") && words.longest_word != 0;
    if (number_in(trimmed(top.text())) || (!labels && looks_like_labels(file, lines))) return false;
    if (is_as_wide_as(file, top, lines.back()))
        return is_comment && words.longest_word > 1 && !file.named.letters.has("#") && !has_top(labels);
    if (labels == label_sides::both && top.width + 1U == lines.back().width && top.style == lines.back().style) {
        // These words may be labels with no corner, unless the next line is words too.
        const wording next{file, lines[1]};
        if (next.fields_ahead < 0 || next.letters_ahead <= 0) return false;
    }
    return is_comment || (words.fields_ahead >= 0 && words.letters_ahead > 0);
}

/// Takes a line such as "4", "4 4" or "4x4" as the size, unless it could as well be a row.
bool take_bare_size(const sheet& file, line_span lines, const std::string& text, stated_size& stated) {
    static const std::regex form{R"(([1-9]\d{0,7})(?:(?:\s*[,;x]\s*|\s+)(\d{1,8}))?)"};
    std::smatch parts;
    if (stated.source || text.empty() || !is_digit(text[0]) || !std::regex_match(text, parts, form)) return false;
    const stated_size found{lines.front(), {std::stoi(parts[1]), std::stoi(parts[parts[2].matched ? 2 : 1])}, true};
    const bool fits = found.allows({lines.size() - 1, +lines.back().width});
    if (!fits && !parts[2].matched && file.named.has_each_letter(text)) return false;
    if (lines.front().width == lines.back().width) {
        if (!fits) return false;
        if (wording{file, lines.front()}.has_rule)
            refuse(lines.front().name() + " could be the map's size or its first row; say which with --skip " +
                   std::to_string(lines.front().number) + " or --skip " + std::to_string(lines.front().number - 1));
    }
    stated = found;
    return true;
}

/// Takes a line that says how the file is laid out: its size, a spreadsheet's "sep=", or one of Moving AI's header.
bool take_layout(const sheet& file, line_span lines, stated_size& stated) {
    static const std::regex side{R"((height|width)\s*[\s:=]\s*(\d{1,9}))"};
    static const std::regex separator_line{R"("?sep=[,;\t ]?"?)"};
    // A regular expression is slow, so it must not meet a long text, or every line of a long heading.
    const std::string text = lowered(trimmed(lines.front().text(), " \t,;").substr(0, 40));
    const bool names_side = text.starts_with("height") || text.starts_with("width");
    if (std::smatch parts; names_side && std::regex_match(text, parts, side)) {
        (parts[1] == "height" ? stated.size.row : stated.size.column) = std::stoi(parts[2]);
        stated.source = stated.source.value_or(lines.front());
        stated.may_be_turned = false;
        return true;
    }
    const bool starts_header = text.starts_with("type") && lowered(lines[1].text()).find("height") != std::string::npos;
    const bool ends_header = text == "map" && stated.source && !stated.may_be_turned;
    const bool names_separator = text.find("sep=") != std::string::npos && std::regex_match(text, separator_line);
    return starts_header || ends_header || names_separator || take_bare_size(file, lines, text, stated);
}

/// The first line is about to be dropped as the labels. What was taken for a title or a bare size may have been the
/// labels instead, or the other way round.
void check_top_labels(const sheet& file, line_span lines, label_sides sides, bool has_heading) {
    const line& top = lines.front();
    const bool fits = top.width == lines.back().width || top.width + 1U == lines.back().width;
    if (!fits || (has_heading && wording{file, top}.has_rule && !looks_like_labels(file, lines)))
        refuse(top.name() + " may not be the one with the labels; say how many lines are above those with --skip");
    if (could_be_title_above_labels(file, lines, sides))
        refuse(top.name() + " could be a title, with the labels on " + lines[1].name() + "; if so, give --skip " +
               std::to_string(lines[1].number - 1) + ", and otherwise --skip " + std::to_string(top.number - 1));
}

} // namespace

bool stated_size::allows(kw::square found) const {
    if (may_be_turned && size == kw::square{found.column, found.row}) return true;
    return (size.row < 0 || size.row == found.row) && (size.column < 0 || size.column == found.column);
}

bool stated_size::has_a_side_of(kw::square found) const {
    if (may_be_turned && (size.row == found.column || size.column == found.row)) return true;
    return size.row == found.row || size.column == found.column;
}

stated_size take_heading(const sheet& file, line_span& lines, std::optional<label_sides> labels,
                         dropped_parts& dropped) {
    stated_size stated;
    const line_span all = lines;
    const line* last_title = nullptr;
    for (; lines.size() > 1; lines = lines.subspan(1)) {
        if (take_layout(file, lines, stated)) continue;
        if (!is_title_or_comment(file, lines, labels)) break;
        last_title = &lines.front();
    }
    const bool has_title = last_title != nullptr;
    if (!labels && has_title) check_title(file, *last_title, lines);
    if (labels && has_top(labels)) check_top_labels(file, lines, *labels, has_title || stated.may_be_turned);
    if (const std::size_t count = all.size() - lines.size(); count != 0) {
        const std::string more = count == 1 ? "" : ", and " + std::to_string(count - 1) + " more";
        dropped.push_back(all.front().name() + ", a heading: " + in_quotes(all.front().text()) + more);
    }
    return stated;
}

} // namespace cli
