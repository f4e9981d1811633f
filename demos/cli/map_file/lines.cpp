#include "lines.hpp"
#include "../text_tools.hpp"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <regex>

namespace cli {
namespace {

constexpr std::size_t most_bytes = std::size_t{1} << 24;

/// A file's kind shows in so many of its first bytes. That keeps a regular expression from meeting a long text.
constexpr std::size_t telling_bytes = 200;

void refuse_other_kinds(std::string_view bytes, const names& named) {
    static const std::regex image{R"(^P[1-6]\s)"};
    static const std::regex json{R"(^\s*(\{\s*["{\[\d]|\[\s*[-"{\[\d']))"};
    const std::string start{bytes.substr(0, telling_bytes)};
    if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) refuse("the text is UTF-16; save it as UTF-8");
    if (!named.letters.has("P") && std::regex_search(start, image))
        refuse("line 1 shows a PGM, PBM or PPM image, which is not read; save its pixels as CSV");
    if (!named.letters.has("[") && !named.letters.has("{") && std::regex_search(start, json))
        refuse("the first line has brackets, as JSON or source code does; save the grid as CSV, with no brackets");
}

/// Line ends may be of any kind.
std::vector<line> split_lines(std::string_view bytes) {
    std::vector<line> lines;
    // A line that is kept takes a byte and a line end. Only the memory that is used costs anything.
    lines.reserve(bytes.size() / 2 + 1);
    std::uint32_t number = 1;
    for (std::size_t start = 0; start < bytes.size(); ++number) {
        std::size_t end = start;
        while (end != bytes.size() && bytes[end] != '\n' && bytes[end] != '\r') ++end;
        if (end != start) lines.push_back({bytes.data() + start, static_cast<std::uint32_t>(end - start), number});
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

void drop_fences(std::vector<line>& lines, const names& named, dropped_parts& dropped) {
    if (named.letters.has("`")) return;
    const auto is_fence = [](const line& each) { return trimmed(each.text()).starts_with("```"); };
    const auto first = std::ranges::find_if(lines, is_fence);
    if (first == lines.end()) return;
    dropped.push_back("the code fences, from " + first->name() + " on");
    std::erase_if(lines, is_fence);
}

/// This tells a spreadsheet which separator the file has.
void drop_separator_line(std::vector<line>& lines, dropped_parts& dropped) {
    static const std::regex form{R"("?sep=[,;\t ]"?[,;\t ]*)", std::regex::icase};
    if (lines.empty() || !std::regex_match(std::string{lines[0].text().substr(0, telling_bytes)}, form)) return;
    dropped.push_back(lines[0].name() + ", " + in_quotes(lines[0].text()));
    lines.erase(lines.begin());
}

std::optional<kw::square> take_header(std::vector<line>& lines) {
    static const std::regex header{R"(^\s*type\s+\S+\s+height\s+(\d{1,9})\s+width\s+(\d{1,9})\s+map[ \t]*\n)",
                                   std::regex::icase};
    std::string start;
    for (std::size_t index = 0; index != lines.size() && start.size() < telling_bytes; ++index)
        start += std::string{lines[index].text().substr(0, telling_bytes)} + '\n';
    std::smatch parts;
    if (!std::regex_search(start, parts, header)) return std::nullopt;
    lines.erase(lines.begin(), lines.begin() + std::count(parts[0].first, parts[0].second, '\n'));
    return kw::square{std::stoi(parts[1]), std::stoi(parts[2])};
}

} // namespace

std::string bytes_of_file(const std::string& name) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened{name == "-" ? nullptr : std::fopen(name.c_str(), "rb"),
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

file_lines lines_of(std::string_view bytes, const names& named, dropped_parts& dropped) {
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    while (bytes.ends_with('\0')) bytes.remove_suffix(1);
    refuse_other_kinds(bytes, named);
    std::vector<line> lines = split_lines(bytes);
    refuse_control_characters(lines, named);
    drop_fences(lines, named, dropped);
    drop_separator_line(lines, dropped);
    const std::optional<kw::square> size = take_header(lines);
    return {std::move(lines), size};
}

} // namespace cli
