// All that differs from one operating system to another. posix.cpp and windows.cpp each define these.
//
// Names are in UTF-8. A function that fails throws std::system_error with the cause.
#pragma once

#include <cstdio>
#include <optional>
#include <string>
#include <vector>

namespace cli::system {

/// Makes the standard streams pass bytes as they are, and gives the words after the program's name, in UTF-8.
std::vector<std::string> start(int count, const char* const* arguments);

struct terminal {
    bool has_colour = false;
    std::size_t columns = 0; ///< 0 if the terminal does not report its width.
};

/// Empty if standard output is a file or a pipe.
std::optional<terminal> terminal_for_output();

bool errors_go_to_terminal();

/// As std::fopen, for reading bytes.
std::FILE* open_to_read(const std::string& name);

/// Whether both are one file on a disk, by any names. An input of "-" and an empty output are the standard streams.
bool are_one_file(const std::string& input, const std::string& output);

/// Finds most of what would make `save` fail, and leaves everything as it was.
void check_writable(const std::string& name);

/// Whatever stops this, a file is either whole or as it was, and no one gains access to it. A stream or a device is
/// simply written to.
void save(const std::string& text, const std::string& name);

} // namespace cli::system
