#include "formats.hpp"

#include <sstream>

namespace cli {

std::string as_c_header(const request& asked, const answer& values) {
    const bool fixed = asked.type == "q15" || asked.type == "q31";
    const std::string type = !fixed ? asked.type : asked.type == "q15" ? "int16_t" : "int32_t";
    const std::string guard = "KNIGHTWALK_EXPORT_" + asked.name + "_H";
    const auto line = [](const std::vector<value>& row) {
        return "    {" + joined(row, ", ", [](const value& each) { return each.literal; }) + '}';
    };

    std::ostringstream out;
    out << "/* " << title_for(asked) << ".\n"
        << " * Values: " << units_for(asked) << ".\n"
        << " * Made by: " << command_for(asked) << "\n */\n"
        << "#ifndef " << guard << "\n#define " << guard << "\n\n"
        << (fixed ? "#include <stdint.h>\n\n" : "") << "static const " << type << ' ' << asked.name;
    if (asked.square) {
        out << " = " << values[0][0].literal << ';';
    } else {
        out << '[' << asked.rows << "][" << asked.columns << "] = {\n" << joined(values, ",\n", line) << "\n};";
    }
    out << "\n\n#endif\n";
    return out.str();
}

} // namespace cli
