#include "values.hpp"

#include <algorithm>
#include <charconv>
#include <iomanip>
#include <numeric>
#include <regex>
#include <sstream>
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
    static const std::regex bracketed{R"([(\[]([^()\[\]]*)[)\]])"};
    static const std::regex two_commas{R"(,\s*,)"};
    static const std::regex thousands{R"(\d,0\d\d)"};
    static const std::regex cross{R"((\d)\s*(x|×)\s*)", std::regex::icase};
    static const std::regex equals{R"(\s*=\s*)"};
    static const std::regex token{R"([^\s,]+)"};
    std::string text = given;
    while (std::regex_search(text, bracketed)) text = std::regex_replace(text, bracketed, " $1 ");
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

std::optional<std::int32_t> read_moves(const std::string& text) {
    static const std::regex without_end{R"(\+?(inf|infinity|∞)|unbounded)", std::regex::icase};
    if (std::regex_match(text, without_end)) return std::nullopt;
    return read_integer("the number of moves", text);
}

} // namespace

void read_problem(const std::string& text, request& into) {
    std::vector<std::string> parts = split("the problem", text);
    const std::string forms = into.map_file ? ": with --map, give K, or K ROW COLUMN (see --help)"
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
    const std::int32_t row = read_integer("the row", without_label(parts[1], "^(r|row)="));
    if (parts.size() == 2) refuse("the column is missing" + forms);
    into.square = {row, read_integer("the column", without_label(parts[2], "^(c|col|column)="))};
}

kw::square read_square(const std::string& option, const std::string& text) {
    const std::vector<std::string> parts = split(option, text);
    if (parts.size() != 2) refuse(option + " takes ROW,COLUMN, not '" + text + "'");
    return {read_integer("the row in " + option, parts[0]), read_integer("the column in " + option, parts[1])};
}

std::vector<kw::leap> read_leaps(const std::string& option, const std::vector<std::string>& texts,
                                 std::vector<std::string>& warnings) {
    static const std::regex colon{":"};
    static const std::regex decimal{R"(\+?(\d{0,9})\.(?=\d)(\d{0,9}?)0*)"};
    constexpr std::int64_t billion = 1'000'000'000;
    std::vector<kw::leap> leaps;
    std::vector<std::int64_t> billionths;
    std::int64_t unit = billion;
    bool has_decimal = false;
    for (const std::string& text : texts) {
        check_length(option, text);
        const std::vector<std::string> parts = split(option, std::regex_replace(text, colon, " "));
        if (parts.size() != 2 && parts.size() != 3)
            refuse(option + " takes ROWS,COLUMNS or ROWS,COLUMNS,WEIGHT, not '" + text + "'");
        leaps.emplace_back(read_integer("the rows in " + option, parts[0]),
                           read_integer("the columns in " + option, parts[1]));
        const std::string weight = parts.size() == 3 ? parts[2] : "1";
        std::smatch digits;
        if (std::regex_match(weight, digits, decimal)) {
            has_decimal = true;
            billionths.push_back(std::stoll(digits.str(1) + (digits.str(2) + "000000000").substr(0, 9)));
        } else if (weight.find_first_of("./") != std::string::npos) {
            refuse("the weight in " + option + " must be a positive decimal of at most 9 places, not '" + weight + "'");
        } else {
            billionths.push_back(read_integer("the weight in " + option, weight) * billion);
        }
        unit = std::gcd(unit, billionths.back());
    }
    // A double holds every sum near 1 exactly, and cannot overflow.
    const double sum = std::accumulate(billionths.begin(), billionths.end(), 0.0) / billion;
    if (has_decimal && sum != 1) {
        std::ostringstream warning;
        warning << "the weights in " << option << " sum to " << std::setprecision(15) << sum
                << ", not 1, so each is taken as its share of that sum";
        warnings.push_back(warning.str());
    }
    for (std::size_t index = 0; index != leaps.size(); ++index)
        leaps[index] = leaps[index].weighted(billionths[index] / unit);
    return leaps;
}

std::vector<kw::leap> read_leaper(const std::string& text) {
    const auto [first, second] = read_square("--leaper", text);
    std::vector<kw::leap> leaps;
    for (const std::int64_t down : {-std::int64_t{first}, std::int64_t{first}}) {
        for (const std::int64_t right : {-std::int64_t{second}, std::int64_t{second}}) {
            for (const kw::leap& step : {kw::leap{down, right}, kw::leap{right, down}}) {
                if (std::ranges::count(leaps, step) == 0) leaps.push_back(step);
            }
        }
    }
    return leaps;
}

marking read_marking(kw::square_kind kind, const std::string& text, bool has_letters,
                     std::vector<std::string>& warnings) {
    static const std::regex square{R"([(\[]?\s*[-+]?\d+\s*[, ]\s*[-+]?\d+\s*[)\]]?)"};
    static const std::regex one_leap{R"([^\s;,]+(\s*,\s*[^\s;,]*)*)"};
    const std::string option = "--" + word_for(kind);
    if (text.size() > 2000) refuse(option + " is longer than the limit of 2000 characters");
    marking made{kind, text, {}, {}};
    if (const std::size_t equals = text.find('=', 1); kind == kw::square_kind::ground && equals < text.size() - 1) {
        const std::string own = text.substr(equals + 1);
        made.leaps = read_leaps(
            option, {std::sregex_token_iterator{own.begin(), own.end(), one_leap}, std::sregex_token_iterator{}},
            warnings);
        made.letters.erase(equals);
    }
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

void check_attribute(const std::string& attribute) {
    check_length("--attribute", attribute);
    static const std::regex form{
        R"re(([A-Za-z_]\w*(\("[\w.$]+"\))?|__attribute__ ?\(\((\w+ ?(\(("[\w.$]+"|\d+)\))?(, ?|(?=\))))+\)\)))re"};
    if (!std::regex_match(attribute, form))
        refuse("--attribute takes a name, such as PROGMEM, or __attribute__((section(\".name\"))), not '" + attribute +
               "'");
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
        // What compilers define as macros or a namespace, unless they are told to keep to the standard
        "linux|unix|i386|sun|sparc|mips|MIPSE[BL]|m68k|mc680\\d0|powerpc|PPC|vax|AVR|MSP430|WIN(32|64|NT)|NULL|std|"
        // What the compiler, <float.h> and <stdint.h> keep for themselves
        "(FLT|L?DBL)_(RADIX|ROUNDS|EVAL_METHOD|EPSILON|(MANT_|DECIMAL_)?DIG|(TRUE_|NORM_)?(MIN|MAX)(_10)?(_EXP)?)|"
        "DECIMAL_DIG|"
        "main|_.*|u?int.*_t|(U?INT.*|PTRDIFF|SIG_ATOMIC|SIZE|WCHAR|WINT)_(MIN|MAX|WIDTH|C)"};
    if (std::regex_match(name, taken))
        refuse("--name '" + name + "' is a keyword or a reserved identifier in C or C++");
}

} // namespace cli
