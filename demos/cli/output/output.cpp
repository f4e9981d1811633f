#include "output.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sys/stat.h>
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

/// The file that a path leads to through any links. It need not exist.
fs::path target_of(const fs::path& path) {
    fs::path name = fs::absolute(path);
    // This throws for a ring of links.
    static_cast<void>(fs::status(name));
    while (fs::is_symlink(name)) name = name.parent_path() / fs::read_symlink(name);
    return name;
}

class open_file {
public:
    explicit open_file(int opened) : number{opened} { check(opened >= 0); }
    open_file(const open_file&) = delete;
    open_file& operator=(const open_file&) = delete;
    ~open_file() { close(number); }

    const int number;
};

/// Gives a new file the owner and the permissions of the one that it is to replace, or else those of any new file.
void take_permissions(const open_file& file, const fs::path& target) {
    struct stat old{};
    if (stat(target.c_str(), &old) == 0) {
        // Only root can give a file away, but others can keep its group. If neither can be done, it is ours.
        [[maybe_unused]] const bool is_kept = fchown(file.number, old.st_uid, old.st_gid) == 0 ||
                                              fchown(file.number, static_cast<uid_t>(-1), old.st_gid) == 0;
    } else {
        const mode_t mask = umask(0);
        umask(mask);
        old.st_mode = 0666 & ~mask;
    }
    // A file system such as FAT has no permissions to set.
    check(fchmod(file.number, old.st_mode & 07777) == 0 || errno == EPERM || errno == ENOTSUP);
}

void write_all(const open_file& file, std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = write(file.number, text.data(), text.size());
        check(written >= 0);
        text.remove_prefix(static_cast<std::size_t>(written));
    }
}

/// The text is whole and on the disk before it takes the target's name.
void replace(const fs::path& target, const std::string& text) {
    std::string beside = (target.parent_path() / ".knightwalk-XXXXXX").string();
    const open_file file{mkstemp(beside.data())};
    try {
        take_permissions(file, target);
        write_all(file, text);
        check(fsync(file.number) == 0);
        fs::rename(beside, target);
    } catch (...) {
        unlink(beside.c_str());
        throw;
    }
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
        if (fs::exists(path)) check(access(path.c_str(), W_OK) == 0);
        if (!is_stream(path)) check(access(target_of(path).parent_path().c_str(), W_OK) == 0);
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
        replace(target_of(path), text);
    });
}

} // namespace cli
