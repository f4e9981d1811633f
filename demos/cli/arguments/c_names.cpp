#include "arguments/c_names.hpp"
#include "arguments/c_library.hpp"
#include "arguments/words.hpp"

#include <regex>

namespace cli {
namespace {

/// Each name in a list is followed by a space.
bool is_in(std::string_view list, const std::string& name) {
    return (' ' + std::string{list}).find(' ' + name + ' ') != std::string::npos;
}

bool is_in_c_library(const std::string& name) {
    const bool has_suffix = name.ends_with('f') || name.ends_with('l');
    if (has_suffix && is_in(c_mathematics, name.substr(0, name.size() - 1))) return true;
    for (const char* const family : {"atomic_", "cnd_", "mtx_", "stdc_", "thrd_", "tss_"}) {
        if (name.starts_with(family)) return true;
    }
    return is_in(c_mathematics, name) || is_in(c_standard, name) || is_in(c_posix, name);
}

} // namespace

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
    if (is_in_c_library(name)) refuse("--name '" + name + "' is reserved by the C library; choose another");
}

} // namespace cli
