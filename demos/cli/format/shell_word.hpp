// Quotes the user's text for the command that an export shows.
#pragma once

#include <string>

namespace cli {

/// One word, which any POSIX shell reads as this text. It is UTF-8 with no control character but a line feed, and has
/// nothing that opens or closes a C comment.
std::string shell_word(const std::string& text);

} // namespace cli
