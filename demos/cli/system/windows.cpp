#include "system/system.hpp"
#include "text_tools.hpp"

#include <fcntl.h>
#include <io.h>
#include <memory>
#include <random>
#include <windows.h>

namespace cli::system {
namespace {

namespace fs = std::filesystem;

constexpr DWORD longest_path = DWORD{1} << 15;

using open_file = std::unique_ptr<void, decltype(&CloseHandle)>;

/// The system's own words for an error are in the user's code page, so this gives the standard ones where it can.
void check(bool done) {
    if (done) return;
    const auto cause = std::system_category().default_error_condition(static_cast<int>(GetLastError()));
    throw std::system_error{cause.value(), cause.category()};
}

/// Null if the file cannot be opened.
open_file opened(const fs::path& path, DWORD access, DWORD how = OPEN_EXISTING, SECURITY_ATTRIBUTES* rights = nullptr) {
    constexpr DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    HANDLE file = CreateFileW(path.c_str(), access, shared, rights, how, FILE_ATTRIBUTE_NORMAL, nullptr);
    return {file == INVALID_HANDLE_VALUE ? nullptr : file, CloseHandle};
}

void write_all(const open_file& file, std::string_view text) {
    while (!text.empty()) {
        const auto most = static_cast<DWORD>(std::min<std::size_t>(text.size(), 1 << 24));
        DWORD written = 0;
        check(WriteFile(file.get(), text.data(), most, &written, nullptr) != 0);
        text.remove_prefix(written);
    }
}

/// The standard library of MinGW does not know a network path such as \\nas\share, and would drop a slash from it.
std::wstring full_path(const fs::path& path) {
    std::wstring full(longest_path, L'\0');
    full.resize(GetFullPathNameW(path.c_str(), longest_path, full.data(), nullptr));
    check(!full.empty());
    return full;
}

/// A device or a pipe, such as NUL. It is told by its name, since to open a pipe is to use it.
bool is_stream(const fs::path& path) {
    return full_path(path).starts_with(LR"(\\.\)");
}

/// The file that a path leads to through any links. It need not exist, but if it does it must be writable.
fs::path target_of(const fs::path& path) {
    if (fs::is_directory(path)) throw std::system_error{EISDIR, std::generic_category()};
    const open_file old = opened(path, GENERIC_WRITE);
    check(old != nullptr || GetLastError() == ERROR_FILE_NOT_FOUND);
    if (old == nullptr) return full_path(path);
    std::wstring target(longest_path, L'\0');
    target.resize(GetFinalPathNameByHandleW(old.get(), target.data(), longest_path, 0));
    return target.empty() ? full_path(path) : target;
}

fs::path new_name_beside(const fs::path& target) {
    const std::wstring folder = target.native().substr(0, target.native().rfind(L'\\') + 1);
    return folder + L".knightwalk-" + std::to_wstring(std::random_device{}());
}

/// Makes a file with the target's access list, or with its folder's if there is no target.
open_file made_like(const fs::path& target, const fs::path& beside) {
    std::vector<char> list(std::size_t{1} << 17); // No descriptor is longer.
    DWORD length = 0;
    const bool has_list = GetFileSecurityW(target.c_str(), DACL_SECURITY_INFORMATION, list.data(),
                                           static_cast<DWORD>(list.size()), &length) != 0;
    check(has_list || GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_NOT_SUPPORTED);
    SECURITY_ATTRIBUTES rights{sizeof rights, has_list ? list.data() : nullptr, FALSE};
    open_file file = opened(beside, GENERIC_WRITE, CREATE_NEW, &rights);
    check(file != nullptr);
    return file;
}

/// The text is whole and on the disk before it takes the target's name.
void replace(const fs::path& target, const std::string& text) {
    const fs::path beside = new_name_beside(target);
    open_file file = made_like(target, beside);
    try {
        write_all(file, text);
        check(FlushFileBuffers(file.get()) != 0);
        file.reset();
        check(MoveFileExW(beside.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0);
    } catch (...) {
        file.reset();
        DeleteFileW(beside.c_str());
        throw;
    }
}

/// The volume and the number of a file on a disk.
std::optional<std::array<DWORD, 3>> identity_of(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION facts{};
    if (GetFileType(file) != FILE_TYPE_DISK || GetFileInformationByHandle(file, &facts) == 0) return std::nullopt;
    return std::array{facts.dwVolumeSerialNumber, facts.nFileIndexHigh, facts.nFileIndexLow};
}

std::optional<std::array<DWORD, 3>> identity_of(const fs::path& path) {
    return is_stream(path) ? std::nullopt : identity_of(opened(path, 0).get());
}

/// The console outlives the program, so it gets its own code page back.
const UINT users_code_page = GetConsoleOutputCP();

void restore_code_page() {
    SetConsoleOutputCP(users_code_page);
}

/// Ctrl-C ends the program without calling the functions given to atexit. Returning FALSE lets it go on to do so.
BOOL WINAPI on_interrupt(DWORD /*event*/) {
    restore_code_page();
    return FALSE;
}

} // namespace

std::vector<std::string> start(int /*count*/, const char* const* /*arguments*/) {
    for (std::FILE* const stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    std::atexit(restore_code_page);
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    SetConsoleOutputCP(CP_UTF8);

    // The words that main is given have lost every letter that the user's code page lacks.
    int count = 0;
    const std::unique_ptr<LPWSTR[], decltype(&LocalFree)> wide{CommandLineToArgvW(GetCommandLineW(), &count),
                                                               LocalFree};
    check(wide != nullptr);
    std::vector<std::string> words;
    for (int index = 1; index < count; ++index) words.push_back(name_of(wide.get()[index]));
    return words;
}

std::optional<terminal> terminal_for_output() {
    HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    CONSOLE_SCREEN_BUFFER_INFO size{};
    if (GetConsoleMode(console, &mode) == 0 || GetConsoleScreenBufferInfo(console, &size) == 0) return std::nullopt;
    const bool has_colour = SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
    return terminal{has_colour, static_cast<std::size_t>(size.dwSize.X)};
}

bool errors_go_to_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

std::FILE* open_to_read(const std::string& name) {
    return _wfopen(path_of(name).c_str(), L"rb");
}

bool are_one_file(const std::string& input, const std::string& output) {
    const auto from = input == "-" ? identity_of(GetStdHandle(STD_INPUT_HANDLE)) : identity_of(path_of(input));
    const auto to = output.empty() ? identity_of(GetStdHandle(STD_OUTPUT_HANDLE)) : identity_of(path_of(output));
    return from && from == to;
}

void check_writable(const std::string& name) {
    if (is_stream(path_of(name))) return;
    // Nothing short of making a file shows whether a folder allows it.
    const fs::path trial = new_name_beside(target_of(path_of(name)));
    check(opened(trial, GENERIC_WRITE, CREATE_NEW) != nullptr);
    DeleteFileW(trial.c_str());
}

void save(const std::string& text, const std::string& name) {
    if (!is_stream(path_of(name))) return replace(target_of(path_of(name)), text);
    const open_file stream = opened(path_of(name), GENERIC_WRITE);
    check(stream != nullptr);
    write_all(stream, text);
}

} // namespace cli::system
