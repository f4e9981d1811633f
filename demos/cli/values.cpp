#include "values.hpp"

#include <charconv>
#include <regex>
#include <stdexcept>

namespace cli {
namespace {

[[noreturn]] void refuse(const std::string& cause) {
    throw std::invalid_argument{cause};
}

std::string without_label(const std::string& text, const char* label) {
    return std::regex_replace(text, std::regex{label, std::regex::icase}, "");
}

// std::regex recurses once for each character that it matches.
void check_length(const std::string& what, const std::string& text) {
    if (text.size() > 200) refuse(what + " is longer than the limit of 200 characters");
}

std::vector<std::string> split(const std::string& what, const std::string& given) {
    check_length(what, given);
    static const std::regex bracketed{R"(^\s*[(\[](.*)[)\]]\s*$)"};
    static const std::regex two_commas{R"(,\s*,)"};
    static const std::regex thousands{R"(\d,0\d\d)"};
    static const std::regex cross{R"((\d)\s*(x|×)\s*)", std::regex::icase};
    static const std::regex equals{R"(\s*=\s*)"};
    static const std::regex token{R"([^\s,]+)"};
    std::string text = std::regex_replace(given, bracketed, "$1");
    if (std::regex_search(text, two_commas)) refuse(what + " has two commas with no number between them");
    if (std::regex_search(text, thousands)) refuse("write the numbers in " + what + " without thousands separators");
    text = std::regex_replace(std::regex_replace(text, cross, "$1x"), equals, "=");
    return {std::sregex_token_iterator{text.begin(), text.end(), token}, std::sregex_token_iterator{}};
}

std::int32_t read_integer(const std::string& what, const std::string& given) {
    static const std::regex plus{R"(^\+(?=\d))"};
    const std::string text = std::regex_replace(given, plus, "");
    std::int32_t value = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (problem == std::errc::result_out_of_range) refuse(what + " is past the limit of 32 bits: " + given);
    if (problem != std::errc{} || end != text.data() + text.size())
        refuse(what + " must be a whole number, not '" + given + "'");
    return value;
}

} // namespace

void read_problem(const std::string& text, request& into) {
    const std::vector<std::string> parts = split("the problem", text);
    const std::string forms = ": give N K, or N K ROW COLUMN (see --help)";
    if (parts.empty()) refuse("the board size is missing" + forms);
    if (parts.size() > 4) refuse("extra argument '" + parts[4] + "'" + forms);

    const std::string size = without_label(parts[0], "^n=");
    const std::size_t cross = size.find('x', 1);
    const bool square = cross == std::string::npos || size.find_first_of("0123456789") > cross;
    into.rows = read_integer("the board size", square ? size : size.substr(0, cross));
    into.columns = square ? into.rows : read_integer("the number of columns", size.substr(cross + 1));
    if (parts.size() == 1) refuse("the number of moves is missing" + forms);
    into.moves = read_integer("the number of moves", without_label(parts[1], "^k="));
    if (parts.size() == 2) return;
    const std::int32_t row = read_integer("the row", without_label(parts[2], "^(r|row)="));
    if (parts.size() == 3) refuse("the column is missing" + forms);
    into.square = {row, read_integer("the column", without_label(parts[3], "^(c|col|column)="))};
}

kw::square read_square(const std::string& option, const std::string& text) {
    const std::vector<std::string> parts = split(option, text);
    if (parts.size() != 2) refuse(option + " takes ROW,COLUMN, not '" + text + "'");
    return {read_integer("the row in " + option, parts[0]), read_integer("the column in " + option, parts[1])};
}

kw::leap read_leap(const std::string& text) {
    check_length("--leap", text);
    static const std::regex colon{":"};
    const std::vector<std::string> parts = split("--leap", std::regex_replace(text, colon, " "));
    if (parts.size() != 2 && parts.size() != 3)
        refuse("--leap takes ROWS,COLUMNS or ROWS,COLUMNS,WEIGHT, not '" + text + "'");
    const kw::leap step{read_integer("the rows in --leap", parts[0]), read_integer("the columns in --leap", parts[1])};
    return parts.size() == 2 ? step : step.weighted(read_integer("the weight in --leap", parts[2]));
}

void check_name(const std::string& name) {
    check_length("--name", name);
    if (!std::regex_match(name, std::regex{"[A-Za-z_][A-Za-z0-9_]*"}))
        refuse("--name '" + name + "' is not a C identifier");
    static const std::regex taken{
        // The keywords of C
        "alignas|alignof|asm|auto|bool|break|case|char|const|constexpr|continue|default|do|double|else|enum|extern|"
        "false|float|for|goto|if|inline|int|long|nullptr|register|restrict|return|short|signed|sizeof|static|"
        "static_assert|struct|switch|thread_local|true|typedef|typeof|typeof_unqual|union|unsigned|void|volatile|while|"
        // Those that C++ adds
        "and|and_eq|bitand|bitor|catch|class|co_await|co_return|co_yield|compl|concept|const(eval|init)|decltype|"
        "(const|dynamic|reinterpret|static)_cast|delete|explicit|export|friend|mutable|namespace|new|noexcept|not|"
        "not_eq|operator|or|or_eq|private|protected|public|requires|template|this|throw|try|typeid|typename|using|"
        "virtual|xor|xor_eq|(w?char|char\\d+)_t|"
        // What the compiler and <stdint.h> keep for themselves
        "main|_.*|u?int.*_t|(U?INT.*|PTRDIFF|SIG_ATOMIC|SIZE|WCHAR|WINT)_(MIN|MAX|WIDTH|C)"};
    if (std::regex_match(name, taken))
        refuse("--name '" + name + "' is a keyword or a reserved identifier in C or C++");
}

} // namespace cli
