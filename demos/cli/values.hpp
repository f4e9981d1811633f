// Reads the values on the command line, as people type them. Each function throws std::invalid_argument with the cause.
#pragma once

#include "request.hpp"

namespace cli {

/// "N K" or "N K ROW COLUMN", where N may be "ROWSxCOLUMNS". Commas, brackets and labels ("Input: n = 3") are allowed.
/// With a map there is no N, and a letter may stand for the square. K may be "inf".
void read_problem(const std::string& given, request& into);

/// "ROW,COLUMN"
kw::square read_square(const std::string& option, const std::string& text);

/// A letter that is to stand for a square; or 0 if the text is not one letter. A digit is not.
char read_letter(const std::string& text, bool has_letters);

/// Letters, a field or "ROW,COLUMN". For ground, "=" and leaps with spaces between them may follow.
marking read_marking(kw::square_kind kind, const std::string& text, bool has_letters,
                     std::vector<std::string>& warnings);

/// "P", "LETTER=P" or "ROW,COLUMN=P"
claim read_claim(bound side, const std::string& text, bool has_letters);

} // namespace cli
