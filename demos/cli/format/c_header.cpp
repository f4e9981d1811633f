#include "format/formats.hpp"

#include <algorithm>
#include <locale>
#include <sstream>
#include <stdexcept>

namespace cli {
namespace {

/// Where a double has 32 bits, as with avr-gcc, the compiler would round each value a second time.
constexpr const char* needs_wide_double = R"(#include <float.h>
#if DBL_MANT_DIG < 53
#error "this compiler's double is too narrow for the table; export it with --type float"
#endif

)";

/// Clang ignores PROGMEM, so it is given the section that GCC takes that for.
constexpr const char* progmem_support = R"(#ifdef __AVR__
#include <avr/pgmspace.h>
#ifdef __clang__
__attribute__((section(".progmem.data")))
#endif
#endif
)";

/// The 64-bit FNV-1a hash, which is the same on every machine.
std::uint64_t fingerprint(const std::string& text) {
    std::uint64_t hash = 0xCBF2'9CE4'8422'2325;
    for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100'0000'01B3;
    return hash;
}

/// What the array's type and attribute need to come before them.
std::string includes_for(const problem& asked) {
    switch (facts_of(asked.type).form) {
    case number_form::binary64: return needs_wide_double;
    case number_form::binary32: return "";
    case number_form::fixed: return "#include <stdint.h>\n\n";
    case number_form::exact: break;
    }
    no_such_choice();
}

/// The array's type, name and attribute, with `storage` before them.
std::string declaration_of(const problem& asked, const char* storage) {
    std::ostringstream out;
    if (asked.attribute == "PROGMEM") out << progmem_support;
    out << storage << "const " << facts_of(asked.type).in_c << ' ' << asked.name;
    if (!asked.square) out << '[' << asked.rows << "][" << asked.columns << ']';
    if (!asked.attribute.empty()) out << ' ' << asked.attribute;
    return out.str();
}

std::string initializer_of(const problem& asked, const answer& values) {
    for (const std::vector<value>& row : values) {
        if (std::ranges::any_of(row, &value::is_infinite))
            throw std::invalid_argument{"a number of moves is infinite, or too large for " + word_for(asked.type) +
                                        ", and a C header cannot hold that; try --format csv"};
    }
    if (asked.square) return " = " + c_literal(asked, values[0][0]) + ';';
    const auto line = [&](const std::vector<value>& row) {
        return "    {" + joined(row, ", ", [&](const value& each) { return c_literal(asked, each); }) + '}';
    };
    return " = {\n" + joined(values, ",\n", line) + "\n};";
}

/// The guard depends on the table, so two tables of one name clash, and neither is silently left out.
std::string guard_for(const problem& asked, const std::string& definition) {
    std::ostringstream guard;
    guard << "KNIGHTWALK_EXPORT_" << asked.name << '_' << std::hex << std::uppercase << fingerprint(definition);
    return guard.str();
}

std::string as_static_array(const problem& asked, const std::string& initializer) {
    const std::string definition = includes_for(asked) + declaration_of(asked, "static ") + initializer;
    const std::string guard = guard_for(asked, definition) + "_H";
    return "#ifndef " + guard + "\n#define " + guard + "\n\n" + definition + "\n\n#endif\n";
}

/// The definition has a guard of its own, since the file that defines the array may have included the header already.
std::string as_extern_array(const problem& asked, const std::string& initializer) {
    std::string macro = asked.name + "_DEFINE";
    for (char& letter : macro) letter = std::toupper(letter, std::locale::classic());
    const std::string definition = declaration_of(asked, "") + initializer;
    const std::string guard = guard_for(asked, definition);

    std::ostringstream out;
    out << "#ifndef " << guard << "_H\n#define " << guard << "_H\n\n"
        << includes_for(asked) << "#ifdef __cplusplus\nextern \"C\" {\n#endif\n"
        << declaration_of(asked, "extern ") << ";\n"
        << "#ifdef __cplusplus\n}\n#endif\n\n#endif\n\n"
        << "/* Exactly one source file defines " << macro << " before it includes this header. */\n"
        << "#if defined(" << macro << ") && !defined(" << guard << "_DEFINED)\n#define " << guard << "_DEFINED\n\n"
        << definition << "\n\n#endif\n";
    return out.str();
}

} // namespace

std::string as_c_header(const problem& asked, const answer& values) {
    const std::string initializer = initializer_of(asked, values);
    std::ostringstream out;
    out << "/* " << title_for(asked) << ".\n"
        << " * Values: " << units_for(asked) << ".\n"
        << " * Made by: " << command_for(asked) << "\n */\n"
        << (asked.is_extern ? as_extern_array(asked, initializer) : as_static_array(asked, initializer));
    return out.str();
}

} // namespace cli
