#include "output/output.hpp"
#include "system/system.hpp"

#include <cerrno>
#include <cstdlib>

namespace cli {
namespace {

template <class Action>
void writing(const std::string& name, Action action) {
    try {
        action();
    } catch (const std::system_error& failure) {
        throw std::system_error{failure.code(), "cannot write '" + name + "'"};
    }
}

} // namespace

void check_output(const request& asked) {
    if (!asked.output.empty()) writing(asked.output, [&] { system::check_writable(asked.output); });
    if (asked.map_file && system::are_one_file(*asked.map_file, asked.output))
        refuse("the output is the map's own file; write to another");
}

screen screen_for(const request& asked) {
    screen shown_on;
    if (!asked.output.empty()) return shown_on;
    const system::terminal found = system::terminal_for_output().value_or(system::terminal{});
    const char* const no_color = std::getenv("NO_COLOR");
    shown_on.coloured = found.has_colour && (no_color == nullptr || *no_color == '\0');
    if (found.columns != 0) shown_on.columns = found.columns;
    if (const char* const stated = std::getenv("COLUMNS"); stated != nullptr && std::atoi(stated) > 0)
        shown_on.columns = static_cast<std::size_t>(std::atoi(stated));
    return shown_on;
}

void write_output(const request& asked, const std::string& text) {
    if (asked.output.empty()) return print(text);
    writing(asked.output, [&] { system::save(text, asked.output); });
}

void print(const std::string& text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        throw std::system_error{errno, std::generic_category(), "cannot write to standard output"};
}

} // namespace cli
