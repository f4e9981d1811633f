#include "map_file/lines.hpp"
#include "system/system.hpp"
#include "text_tools.hpp"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <regex>

namespace cli {
namespace {

constexpr std::size_t most_bytes = std::size_t{1} << 24;

void refuse_other_kinds(std::string_view bytes, const request& asked, const names& named) {
    static const std::regex image{R"(^P[1-6]\s)"};
    static const std::regex json{R"(^\s*(\{\s*["{\[\d]|\[\s*[-"{\[\d']))"};
    const std::string start{bytes.substr(0, 200)}; // A regular expression must not meet a long text.
    if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) refuse("the text is UTF-16; save it as UTF-8");
    if (asked.skipped_lines) return;
    if (!named.letters.has("P") && std::regex_search(start, image))
        refuse("line 1 shows a PGM, PBM or PPM image, which is not read; save its pixels as CSV");
    if (!named.letters.has("[") && !named.letters.has("{") && std::regex_search(start, json))
        refuse("the first line has brackets, as JSON or source code does; save the grid as CSV, with no brackets");
}

/// Line ends may be of any kind.
std::vector<line> split_lines(std::string_view bytes) {
    const auto is_line_end = [](char letter) { return letter == '\n' || letter == '\r'; };
    std::vector<line> lines;
    // A line that is kept takes a byte and a line end. Only the memory that is used costs anything.
    lines.reserve(std::min(bytes.size() / 2, static_cast<std::size_t>(std::ranges::count_if(bytes, is_line_end))) + 1);
    std::uint32_t number = 1;
    for (std::size_t start = 0; start < bytes.size(); ++number) {
        std::size_t end = start;
        while (end != bytes.size() && !is_line_end(bytes[end])) ++end;
        if (end != start) lines.push_back(line{bytes.data() + start, static_cast<std::uint32_t>(end - start), number});
        // Some programs put two carriage returns before each line feed.
        const std::string_view rest = bytes.substr(end);
        start = end + 1;
        if (rest.starts_with("\r\n")) start = end + 2;
        if (rest.starts_with("\r\r\n")) start = end + 3;
    }
    return lines;
}

void refuse_control_characters(line_span lines, const names& named) {
    for (const line& each : lines) {
        for (const char& letter : each.text()) {
            const bool is_control = (static_cast<unsigned char>(letter) < ' ' && letter != '\t') || letter == '\x7F';
            if (!is_control || named.letters.has({&letter, 1})) continue;
            refuse(each.name() + " has the control character " + std::to_string(+letter) +
                   ", so the file is not plain text in ASCII or UTF-8");
        }
    }
}

} // namespace

std::string bytes_of_file(const std::string& name) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened{name == "-" ? nullptr : system::open_to_read(name),
                                                                 std::fclose};
    std::FILE* const file = name == "-" ? stdin : opened.get();
    std::string bytes;
    std::array<char, std::size_t{1} << 16> part{};
    while (file != nullptr && std::feof(file) == 0 && std::ferror(file) == 0 && bytes.size() <= most_bytes)
        bytes.append(part.data(), std::fread(part.data(), 1, part.size(), file));
    if (file == nullptr || std::ferror(file) != 0)
        throw std::system_error{errno, std::generic_category(), "cannot read '" + name + "'"};
    if (bytes.size() > most_bytes) refuse("'" + name + "' is past the limit of 16 MiB for a map");
    return bytes;
}

std::vector<line> lines_of(std::string_view bytes, const request& asked, const names& named, dropped_parts& dropped) {
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    while (bytes.ends_with('\0')) bytes.remove_suffix(1);
    refuse_other_kinds(bytes, asked, named);
    std::vector<line> lines = split_lines(bytes);
    std::erase_if(lines, [&](const line& each) { return each.number <= asked.skipped_lines.value_or(0); });
    refuse_control_characters(lines, named);
    const auto is_fence = [](const line& each) { return trimmed(each.text()).starts_with("```"); };
    if (!named.letters.has("`") && std::erase_if(lines, is_fence) != 0) dropped.emplace_back("the code fences");
    return lines;
}

} // namespace cli
