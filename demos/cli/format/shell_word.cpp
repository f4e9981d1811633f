#include "format/shell_word.hpp"
#include "text_tools.hpp"

#include <locale>
#include <sstream>

namespace cli {
namespace {

bool needs_no_quotes(char letter) {
    return std::isalnum(letter, std::locale::classic()) || contains("_.,/+@%:=-", letter);
}

/// The others are bytes that are not UTF-8, control characters, the marks that turn text around or hide it, and two
/// that XML does not allow. A line feed has to stand as it is, since a shell drops one from the end of a substitution.
bool can_stand(std::int32_t code) {
    if (code < ' ' || (code >= 0x7F && code < 0xA0)) return code == '\n';
    return (code < 0x2000 || code > 0x206F) && code != 0xFFFE && code != 0xFFFF;
}

/// Two of these in a row could be a comment's mark, a trigraph, or a line that is joined to the next.
bool is_risky_in_c(char letter) {
    return contains("*/?\\\n", letter);
}

} // namespace

std::string shell_word(const std::string& text) {
    if (!text.empty() && std::ranges::all_of(text, needs_no_quotes)) return text;
    std::ostringstream out;
    out << std::oct << '\'';
    char last = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const auto [code, length] = first_code_point(rest);
        const std::string_view letter = rest.substr(0, length);
        rest.remove_prefix(length);
        if (is_risky_in_c(last) && is_risky_in_c(letter.front())) out << "''";
        last = letter.back();
        if (code == '\'') {
            out << R"('\'')";
        } else if (can_stand(code)) {
            out << letter;
        } else {
            out << R"('"$(printf ')";
            for (const char byte : letter) out << '\\' << +static_cast<unsigned char>(byte);
            out << R"--(')"')--";
        }
    }
    return out.str() + '\'';
}

} // namespace cli
