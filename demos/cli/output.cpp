#include "output.hpp"

#include <cerrno>
#include <csignal>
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

void append_to(const fs::path& file, const std::string& text) {
    std::ofstream out{file, std::ios::binary | std::ios::app};
    check(out.is_open() && out << text << std::flush);
}

/// While this lives, every signal that can wait does so. The program must have only one thread.
class signals_held {
public:
    signals_held() {
        sigset_t all;
        sigfillset(&all);
        sigprocmask(SIG_BLOCK, &all, &before_);
    }
    signals_held(const signals_held&) = delete;
    signals_held& operator=(const signals_held&) = delete;
    ~signals_held() { sigprocmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
};

/// Writes in place, so that the file keeps its links, its owner and its permissions. If that fails, it puts back what
/// was there.
void overwrite(const fs::path& file, const std::string& text) {
    const auto write = [&](const std::string& bytes) {
        std::fstream out{file, std::ios::binary | std::ios::in | std::ios::out};
        out << bytes;
        out.close();
        return !out.fail();
    };
    const std::uintmax_t size = fs::file_size(file);
    std::string old(std::min<std::uintmax_t>(size, text.size()), '\0');
    check(static_cast<bool>(std::ifstream{file, std::ios::binary}.read(old.data(), std::ssize(old))));
    const bool written = write(text);
    const int cause = errno;
    if (!written) write(old);
    fs::resize_file(file, written ? text.size() : size);
    errno = cause;
    check(written);
}

/// A device, a pipe, or a name for a file that is open already, such as /dev/stdout or /dev/fd/3.
bool is_stream(const fs::path& file) {
    if (!fs::exists(file)) return false;
    for (fs::path name = fs::absolute(file);; name = name.parent_path() / fs::read_symlink(name)) {
        const std::string folder = fs::canonical(name.parent_path()).string();
        if (folder == "/dev/fd" || folder.starts_with("/proc/")) return true;
        if (!fs::is_symlink(name)) return !fs::is_regular_file(name);
    }
}

template <class Action>
void writing(const std::string& path, Action action) {
    try {
        action();
    } catch (const std::system_error& failure) {
        throw std::system_error{failure.code(), "cannot write '" + path + "'"};
    }
}

} // namespace

void print(const std::string& text) {
    if (!(std::cout << text << std::flush)) {
        throw std::system_error{errno, std::generic_category(), "cannot write to standard output"};
    }
}

void check_writable(const std::string& path) {
    writing(path, [&] {
        if (fs::is_directory(path)) throw std::system_error{EISDIR, std::generic_category()};
        check(access((fs::exists(path) ? fs::path{path} : fs::absolute(path).parent_path()).c_str(), W_OK) == 0);
    });
}

void check_spares_input(const std::string& path, const std::string& input) {
    const fs::path from = input == "-" ? "/dev/stdin" : input;
    const fs::path to = path.empty() ? "/dev/stdout" : path;
    std::error_code missing;
    if (fs::is_regular_file(from, missing) && fs::equivalent(from, to, missing))
        throw std::invalid_argument{"the output is the map's own file; write to another"};
}

void save(const std::string& text, const std::string& path) {
    writing(path, [&] {
        if (is_stream(path)) return append_to(path, text);
        const signals_held uninterrupted;
        const bool existed = fs::exists(path);
        append_to(path, "");
        try {
            overwrite(path, text);
        } catch (...) {
            if (!existed) fs::remove(fs::canonical(path));
            throw;
        }
    });
}

} // namespace cli
