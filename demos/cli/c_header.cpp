#include "formats.hpp"

#include <sstream>

namespace cli {

std::string as_c_header(const request& asked, const answer& values) {
    const bool fixed = asked.type.find('q') != std::string::npos;
    const std::string type = !fixed                ? asked.type
                             : asked.type == "q31" ? "int32_t"
                             : asked.type == "q15" ? "int16_t"
                                                   : "uint16_t";
    const std::string attribute = asked.attribute.empty() ? "" : ' ' + asked.attribute;
    const std::string guard = "KNIGHTWALK_EXPORT_" + asked.name + "_H";
    const auto line = [](const std::vector<value>& row) {
        return "    {" + joined(row, ", ", [](const value& each) { return each.literal; }) + '}';
    };

    std::ostringstream out;
    out << "/* " << title_for(asked) << ".\n"
        << " * Values: " << units_for(asked) << ".\n"
        << " * Made by: " << command_for(asked) << "\n */\n"
        << "#ifndef " << guard << "\n#define " << guard << "\n\n"
        << (fixed ? "#include <stdint.h>\n\n" : "")
        << (asked.attribute == "PROGMEM" ? "#ifdef __AVR__\n#include <avr/pgmspace.h>\n#endif\n\n" : "")
        << "static const " << type << ' ' << asked.name;
    if (asked.square) {
        out << attribute << " = " << values[0][0].literal << ';';
    } else {
        out << '[' << asked.rows << "][" << asked.columns << ']' << attribute << " = {\n"
            << joined(values, ",\n", line) << "\n};";
    }
    out << "\n\n#endif\n";
    return out.str();
}

} // namespace cli
