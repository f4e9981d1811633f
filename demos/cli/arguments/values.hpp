// Reads the values on the command line, as people type them. Each function throws std::invalid_argument with the cause.
#pragma once

#include "request.hpp"

namespace cli {

/// "N K" or "N K ROW COLUMN", where N may be "ROWSxCOLUMNS". Commas, brackets and labels ("Input: n = 3") are allowed.
/// With a map there is no N, and a letter may stand for the square. K may be "inf".
void read_problem(const std::string& given, request& into);

/// "ROW,COLUMN"
kw::square read_square(const std::string& option, const std::string& text);

// `has_names` is whether there is a map file, whose letters or fields can stand for squares.

/// "ROW,COLUMN", or one letter that is not a digit.
place read_start(const std::string& text, bool has_names);

/// Letters, a field or "ROW,COLUMN". For ground, "=" and leaps with spaces between them may follow.
marking read_marking(kw::square_kind kind, const std::string& text, bool has_names);

/// "P", "NAME=P" or "ROW,COLUMN=P"
claim read_claim(relation claimed, const std::string& text, bool has_names);

} // namespace cli
