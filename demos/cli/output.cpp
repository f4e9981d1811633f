#include "output.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <unistd.h>

namespace cli {
namespace {

namespace fs = std::filesystem;

void check(bool done) {
    if (!done) throw std::system_error{errno, std::generic_category()};
}

void write_to(const fs::path& file, const std::string& text) {
    std::ofstream out{file, std::ios::binary};
    check(out.is_open());
    out << text;
    out.close();
    check(!out.fail());
}

/// Writes beside the file, and then takes its place in one step.
void replace(const fs::path& file, const std::string& text) {
    std::string draft = (file.parent_path() / ".knightwalk-XXXXXX").string();
    const int descriptor = mkstemp(draft.data());
    check(descriptor >= 0);
    close(descriptor);
    try {
        write_to(draft, text);
        fs::permissions(draft, fs::status(file).permissions());
        fs::rename(draft, file);
    } catch (...) {
        fs::remove(draft);
        throw;
    }
}

} // namespace

void print(const std::string& text) {
    if (!(std::cout << text << std::flush)) {
        throw std::system_error{errno, std::generic_category(), "cannot write to standard output"};
    }
}

void save(const std::string& text, const std::string& path) {
    try {
        const bool existed = fs::exists(path);
        if (existed && !fs::is_regular_file(path)) return write_to(path, text); // a device or a pipe
        check(std::ofstream{path, std::ios::app}.is_open());                    // may we write it? Creates a new one.
        const fs::path file = fs::canonical(path);
        try {
            replace(file, text);
        } catch (...) {
            if (!existed) fs::remove(file);
            throw;
        }
    } catch (const std::system_error& failure) {
        throw std::system_error{failure.code(), "cannot write '" + path + "'"};
    }
}

} // namespace cli
