#include "arguments/values.hpp"
#include "arguments/leaps.hpp"
#include "arguments/threshold.hpp"
#include "arguments/words.hpp"

#include <regex>

namespace cli {
namespace {

std::string without_label(const std::string& text, const char* label) {
    return std::regex_replace(text, std::regex{label, std::regex::icase}, "");
}

std::optional<std::int32_t> read_moves(const std::string& text) {
    static const std::regex infinity{R"(\+?(inf|infinity|∞)|unbounded)", std::regex::icase};
    if (std::regex_match(text, infinity)) return std::nullopt;
    return read_integer("the number of moves", text);
}

bool is_start_letter(std::string_view text) {
    return is_one_letter(text) && !is_digit(text.front());
}

/// A letter may be any punctuation too, so it is taken off before the text is split.
std::string take_last_letter(std::string& text) {
    const std::string_view whole = trimmed(text);
    const std::size_t gap = whole.find_last_of(" \t,");
    if (gap == std::string_view::npos) return {};
    std::string letter{whole.substr(gap + 1)};
    const std::string before{trimmed(whole.substr(0, gap), " \t,")};
    if (!is_start_letter(letter) || letter == ")" || letter == "]" || before.empty()) return {};
    text = before;
    return letter;
}

/// A rule may have many leaps, and a threshold many digits.
constexpr std::size_t long_value = 2000;

place read_place(const std::string& option, const std::string& text, bool has_names) {
    static const std::regex square{R"(\s*[(\[]?\s*[-+]?\d+\s*[, ]\s*[-+]?\d+\s*[)\]]?\s*)"};
    if (std::regex_match(text, square)) return {read_square(option, text)};
    if (!has_names || text.empty())
        refuse(option + " takes ROW,COLUMN, or letters if there is a --map, not " + in_quotes(text));
    return {.name = text};
}

} // namespace

void read_problem(const std::string& given, request& into) {
    check_length("the problem", given);
    std::string text = without_label(given, R"(^\s*input\s*:)");
    if (into.map_file) into.one_square.name = take_last_letter(text);
    std::vector<std::string> parts = split("the problem", text);
    const std::string forms = into.map_file ? ": with --map, give K, K ROW COLUMN, or K LETTER (see --help)"
                                            : ": give N K, or N K ROW COLUMN (see --help)";
    if (!into.map_file) {
        if (parts.empty()) refuse("the board size is missing" + forms);
        const std::string size = without_label(parts[0], "^n=");
        const std::size_t cross = size.find('x', 1);
        const bool square = cross == std::string::npos || size.find_first_of("0123456789") > cross;
        into.size.row = read_integer("the board size", square ? size : size.substr(0, cross));
        into.size.column = square ? into.size.row : read_integer("the number of columns", size.substr(cross + 1));
        parts.erase(parts.begin());
    }
    if (parts.size() > 3) refuse("extra argument '" + parts[3] + "'" + forms);
    if (parts.empty()) refuse("the number of moves is missing" + forms);
    into.moves = read_moves(without_label(parts[0], "^k="));
    if (parts.size() == 1) return;
    if (into.one_square.is_given()) refuse("extra argument '" + into.one_square.name + "'" + forms);
    const std::int32_t row = read_integer("the row", without_label(parts[1], "^(r|row)="));
    if (parts.size() == 2) refuse("the column is missing" + forms);
    into.one_square.square = {row, read_integer("the column", without_label(parts[2], "^(c|col|column)="))};
}

kw::square read_square(const std::string& option, const std::string& text) {
    const std::vector<std::string> parts = split(option, text);
    if (parts.size() != 2) refuse(option + " takes ROW,COLUMN, not '" + text + "'");
    return {read_integer("the row in " + option, parts[0]), read_integer("the column in " + option, parts[1])};
}

place read_start(const std::string& text, bool has_names) {
    const std::string letter{trimmed(text)};
    if (!is_start_letter(letter)) return {read_square("--from", text)};
    if (!has_names) refuse(in_quotes(letter) + " can name a square only if there is a --map");
    return {.name = letter};
}

marking read_marking(kw::square_kind kind, const std::string& text, bool has_names) {
    static const std::regex one_leap{R"([^\s;,]+(\s*,\s*[^\s;,]*)*)"};
    marking made{kind, {}};
    check_length(made.option(), text, long_value);
    std::string where = text;
    if (const std::size_t equals = text.find('=', 1); kind == kw::square_kind::ground && equals < text.size() - 1) {
        const std::string own = text.substr(equals + 1);
        where.erase(equals);
        made.leaps =
            read_leaps(made.option() + ' ' + in_quotes(where),
                       {std::sregex_token_iterator{own.begin(), own.end(), one_leap}, std::sregex_token_iterator{}});
    }
    made.where = read_place(made.option(), where, has_names);
    return made;
}

claim read_claim(relation claimed, const std::string& text, bool has_names) {
    claim made{claimed};
    check_length(made.option(), text, long_value);
    const std::size_t equals = text.rfind('=');
    made.threshold_text = equals == std::string::npos ? text : text.substr(equals + 1);
    made.threshold = read_threshold(made.option(), made.threshold_text);
    std::erase_if(made.threshold_text, [](char letter) { return letter <= ' '; });
    if (equals == std::string::npos) return made;
    // The space can be a name too.
    const std::string_view where = std::string_view{text}.substr(0, equals);
    made.where = read_place(made.option(), std::string{where == " " ? where : trimmed(where)}, has_names);
    return made;
}

} // namespace cli
