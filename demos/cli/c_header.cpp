#include "formats.hpp"

#include <algorithm>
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

std::string definition_of(const request& asked, const answer& values) {
    for (const std::vector<value>& row : values) {
        if (std::ranges::any_of(row, &value::is_infinite))
            throw std::invalid_argument{"a number of moves is infinite, or too large for " + word_for(asked.type) +
                                        ", and a C header cannot hold that; try --format csv"};
    }
    const type_facts type = facts_of(asked.type);
    const std::string attribute = asked.attribute.empty() ? "" : ' ' + asked.attribute;
    const auto line = [](const std::vector<value>& row) {
        return "    {" + joined(row, ", ", [](const value& each) { return each.literal; }) + '}';
    };

    std::ostringstream out;
    if (type.is_fixed()) out << "#include <stdint.h>\n\n";
    if (asked.type == number_type::binary64) out << needs_wide_double;
    if (asked.attribute == "PROGMEM") out << progmem_support;
    out << "static const " << type.in_c << ' ' << asked.name;
    if (asked.square) {
        out << attribute << " = " << values[0][0].literal << ';';
    } else {
        out << '[' << asked.rows << "][" << asked.columns << ']' << attribute << " = {\n"
            << joined(values, ",\n", line) << "\n};";
    }
    return out.str();
}

} // namespace

std::string as_c_header(const request& asked, const answer& values) {
    const std::string definition = definition_of(asked, values);
    // The guard depends on the table, so two tables of one name clash, and neither is silently left out.
    std::ostringstream guard;
    guard << "KNIGHTWALK_EXPORT_" << asked.name << '_' << std::hex << std::uppercase << fingerprint(definition) << "_H";

    std::ostringstream out;
    out << "/* " << title_for(asked) << ".\n"
        << " * Values: " << units_for(asked) << ".\n"
        << " * Made by: " << command_for(asked) << "\n */\n"
        << "#ifndef " << guard.str() << "\n#define " << guard.str() << "\n\n"
        << definition << "\n\n#endif\n";
    return out.str();
}

} // namespace cli
