#include "system/system.hpp"

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <filesystem>
#include <random>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

namespace cli::system {
namespace {

namespace fs = std::filesystem;

void check(bool done) {
    if (!done) throw std::system_error{errno, std::generic_category()};
}

class open_file {
public:
    explicit open_file(int opened) : number{opened} { check(opened >= 0); }
    open_file(const open_file&) = delete;
    open_file& operator=(const open_file&) = delete;
    ~open_file() { close(number); }

    const int number;
};

void write_all(int file, std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = write(file, text.data(), text.size());
        check(written >= 0);
        text.remove_prefix(static_cast<std::size_t>(written));
    }
}

/// Where a name leads through any links. The file need not exist.
struct destination {
    fs::path path;
    bool is_stream = false;          ///< A device, a pipe, or a file that some program has open.
    std::optional<int> descriptor{}; ///< That program is this one, as for /dev/stdout or /dev/fd/3.
};

destination destination_of(const std::string& name) {
    const bool exists = fs::exists(name); // Throws for a cycle of links.
    for (fs::path path = fs::absolute(name);; path = path.parent_path() / fs::read_symlink(path)) {
        const std::string folder = fs::canonical(path.parent_path()).string();
        if (exists && (folder == "/dev/fd" || folder == "/proc/" + std::to_string(getpid()) + "/fd"))
            return {path, true, std::stoi(path.filename())};
        if (exists && folder.starts_with("/proc/")) return {path, true};
        if (!fs::is_symlink(path)) return {path, exists && !fs::is_regular_file(path)};
    }
}

/// Gives a new file the old one's access list if `may_copy`, in place of any that it has from its folder. It returns
/// whether the old one has a list.
bool take_access_list([[maybe_unused]] int file, [[maybe_unused]] const fs::path& old, [[maybe_unused]] bool may_copy) {
#ifdef __linux__
    constexpr const char* name = "system.posix_acl_access";
    const auto is_missing = [] { return errno == ENODATA || errno == ENOTSUP; };
    check(fremovexattr(file, name) == 0 || is_missing());
    std::string list(std::size_t{1} << 16, '\0'); // No attribute is longer.
    const ssize_t length = getxattr(old.c_str(), name, list.data(), list.size());
    check(length >= 0 || is_missing());
    if (length > 0 && may_copy) check(fsetxattr(file, name, list.data(), static_cast<std::size_t>(length), 0) == 0);
    return length > 0;
#else
    return false;
#endif
}

/// Gives a new file the owner and the permissions of the one that it is to replace.
void take_permissions(int file, const fs::path& target, const struct stat& old) {
    // Only root can give a file away, but others can keep its group if they are in it.
    const bool keeps_owner = fchown(file, old.st_uid, old.st_gid) == 0;
    const bool keeps_group = keeps_owner || fchown(file, static_cast<uid_t>(-1), old.st_gid) == 0;
    const bool had_list = take_access_list(file, target, keeps_group);
    mode_t mode = old.st_mode & (keeps_owner ? 07777 : 0777);
    if (!keeps_group) {
        // People move into the group and out of it, so both classes get only what everyone had.
        const mode_t common = had_list ? 0 : (mode & mode >> 3 & 07);
        mode = (mode & 0700) | common << 3 | common;
    }
    // A file system such as FAT has no permissions to set.
    check(fchmod(file, mode) == 0 || errno == EPERM || errno == ENOTSUP);
}

/// The text is whole and on the disk before it takes the target's name.
void replace(const fs::path& target, const std::string& text) {
    struct stat old{};
    const bool exists = stat(target.c_str(), &old) == 0;
    const fs::path beside = target.parent_path() / (".knightwalk-" + std::to_string(std::random_device{}()));
    // A file that replaces nothing gets what the umask, or its folder's default list, gives to any new file.
    const open_file file{open(beside.c_str(), O_WRONLY | O_CREAT | O_EXCL, exists ? 0600 : 0666)};
    try {
        if (exists) take_permissions(file.number, target, old);
        write_all(file.number, text);
        check(fsync(file.number) == 0);
        fs::rename(beside, target);
    } catch (...) {
        unlink(beside.c_str());
        throw;
    }
}

} // namespace

std::vector<std::string> start(int count, const char* const* arguments) {
    // A cap on the size of files then fails the write, and does not end the program before it has tidied up.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    return {arguments + std::min(count, 1), arguments + count};
}

std::optional<terminal> terminal_for_output() {
    if (isatty(STDOUT_FILENO) == 0) return std::nullopt;
    winsize size{};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return terminal{true, size.ws_col};
}

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::FILE* open_to_read(const std::string& name) {
    return std::fopen(name.c_str(), "rb");
}

bool are_one_file(const std::string& input, const std::string& output) {
    const fs::path from = input == "-" ? "/dev/stdin" : input;
    const fs::path to = output.empty() ? "/dev/stdout" : output;
    std::error_code missing;
    return fs::is_regular_file(from, missing) && fs::equivalent(from, to, missing);
}

void check_writable(const std::string& name) {
    if (fs::is_directory(name)) throw std::system_error{EISDIR, std::generic_category()};
    const destination to = destination_of(name);
    if (fs::exists(name) && !to.descriptor) check(access(name.c_str(), W_OK) == 0);
    if (!to.is_stream) check(access(to.path.parent_path().c_str(), W_OK) == 0);
}

void save(const std::string& text, const std::string& name) {
    const destination to = destination_of(name);
    if (!to.is_stream) return replace(to.path, text);
    // To open that file again would give it a second position, and what the shell wrote next would cover the text.
    if (to.descriptor) return write_all(*to.descriptor, text);
    const open_file stream{open(name.c_str(), O_WRONLY | O_APPEND)};
    write_all(stream.number, text);
}

} // namespace cli::system
