#include "values.hpp"
#include "leaps.hpp"
#include "threshold.hpp"
#include "words.hpp"

#include <regex>

namespace cli {
namespace {

std::string without_label(const std::string& text, const char* label) {
    return std::regex_replace(text, std::regex{label, std::regex::icase}, "");
}

std::optional<std::int32_t> read_moves(const std::string& text) {
    static const std::regex without_end{R"(\+?(inf|infinity|∞)|unbounded)", std::regex::icase};
    if (std::regex_match(text, without_end)) return std::nullopt;
    return read_integer("the number of moves", text);
}

/// A letter may be any punctuation too, so it is taken off before the text is split.
char take_last_letter(std::string& text) {
    static const std::regex lettered{R"((.*[^\s,])[\s,]+([^\s\d,)\]])\s*)"};
    std::smatch parts;
    if (!std::regex_match(text, parts, lettered)) return 0;
    const char letter = parts.str(2)[0];
    text = parts.str(1);
    return letter;
}

} // namespace

void read_problem(const std::string& given, request& into) {
    check_length("the problem", given);
    std::string text = without_label(given, R"(^\s*input\s*:)");
    if (into.map_file) into.square_letter = take_last_letter(text);
    std::vector<std::string> parts = split("the problem", text);
    const std::string forms = into.map_file ? ": with --map, give K, K ROW COLUMN, or K LETTER (see --help)"
                                            : ": give N K, or N K ROW COLUMN (see --help)";
    if (!into.map_file) {
        if (parts.empty()) refuse("the board size is missing" + forms);
        const std::string size = without_label(parts[0], "^n=");
        const std::size_t cross = size.find('x', 1);
        const bool square = cross == std::string::npos || size.find_first_of("0123456789") > cross;
        into.rows = read_integer("the board size", square ? size : size.substr(0, cross));
        into.columns = square ? into.rows : read_integer("the number of columns", size.substr(cross + 1));
        parts.erase(parts.begin());
    }
    if (parts.size() > 3) refuse("extra argument '" + parts[3] + "'" + forms);
    if (parts.empty()) refuse("the number of moves is missing" + forms);
    into.moves = read_moves(without_label(parts[0], "^k="));
    if (parts.size() == 1) return;
    if (into.square_letter != 0) refuse("extra argument '" + std::string{into.square_letter} + "'" + forms);
    const std::int32_t row = read_integer("the row", without_label(parts[1], "^(r|row)="));
    if (parts.size() == 2) refuse("the column is missing" + forms);
    into.square = {row, read_integer("the column", without_label(parts[2], "^(c|col|column)="))};
}

kw::square read_square(const std::string& option, const std::string& text) {
    const std::vector<std::string> parts = split(option, text);
    if (parts.size() != 2) refuse(option + " takes ROW,COLUMN, not '" + text + "'");
    return {read_integer("the row in " + option, parts[0]), read_integer("the column in " + option, parts[1])};
}

char read_letter(const std::string& text, bool has_letters) {
    static const std::regex letter{R"(\s*([^\s\d])\s*)"};
    std::smatch parts;
    if (text.size() > 20 || !std::regex_match(text, parts, letter)) return 0;
    if (!has_letters) refuse("'" + parts.str(1) + "' can stand for a square only if there is a --map");
    return parts.str(1)[0];
}

marking read_marking(kw::square_kind kind, const std::string& text, bool has_letters,
                     std::vector<std::string>& warnings) {
    static const std::regex square{R"([(\[]?\s*[-+]?\d+\s*[, ]\s*[-+]?\d+\s*[)\]]?)"};
    static const std::regex one_leap{R"([^\s;,]+(\s*,\s*[^\s;,]*)*)"};
    const std::string option = "--" + word_for(kind);
    if (text.size() > 2000) refuse(option + " is longer than the limit of 2000 characters");
    marking made{kind, text, {}, {}, {}};
    if (const std::size_t equals = text.find('=', 1); kind == kw::square_kind::ground && equals < text.size() - 1) {
        const std::string own = text.substr(equals + 1);
        made.leaps = read_leaps(
            option, {std::sregex_token_iterator{own.begin(), own.end(), one_leap}, std::sregex_token_iterator{}},
            warnings);
        made.typed.erase(equals);
    }
    made.letters = made.typed;
    if (std::regex_match(made.letters, square)) {
        made.square = read_square(option, made.letters);
    } else if (!has_letters || made.letters.empty()) {
        refuse(option + " takes ROW,COLUMN, or letters if there is a --map, not '" + text + "'");
    } else if (made.letters.size() > 2) {
        // In "H, X" the comma and the space only separate.
        made.letters = std::regex_replace(made.letters, std::regex{", *"}, "");
    }
    return made;
}

claim read_claim(bound side, const std::string& text, bool has_letters) {
    claim made{side, {}, {}, {}, 0};
    const std::string option = made.option();
    if (text.size() > 2000) refuse(option + " is longer than the limit of 2000 characters");
    const std::size_t equals = text.rfind('=');
    made.threshold_text = equals == std::string::npos ? text : text.substr(equals + 1);
    made.threshold = read_threshold(option, made.threshold_text);
    std::erase_if(made.threshold_text, [](char letter) { return letter <= ' '; });
    if (equals == std::string::npos) return made;
    const std::string where = text.substr(0, equals);
    made.letter = read_letter(where, has_letters);
    if (made.letter == 0) made.square = read_square(option, where);
    return made;
}

} // namespace cli
