// Reads the values on the command line, as people type them. Each function throws std::invalid_argument with the cause.
#pragma once

#include "request.hpp"

namespace cli {

/// "N K" or "N K ROW COLUMN", where N may be "ROWSxCOLUMNS". Commas, brackets and labels ("n = 3") are allowed.
/// With a map there is no N. K may be "inf".
void read_problem(const std::string& text, request& into);

/// "ROW,COLUMN"
kw::square read_square(const std::string& option, const std::string& text);

/// Each is "ROWS,COLUMNS" or "ROWS,COLUMNS,WEIGHT". Decimal weights are all scaled to whole numbers, exactly.
/// If there are any, and the weights do not sum to 1, that adds a warning.
std::vector<kw::leap> read_leaps(const std::string& option, const std::vector<std::string>& texts,
                                 std::vector<std::string>& warnings);

/// "A,B": every distinct leap of A squares one way and B across.
std::vector<kw::leap> read_leaper(const std::string& text);

/// Letters or "ROW,COLUMN". For ground, "=" and leaps with spaces between them may follow.
marking read_marking(kw::square_kind kind, const std::string& text, bool has_letters,
                     std::vector<std::string>& warnings);

/// It is written into C as it is, so it must be a macro's name or a plain attribute.
void check_attribute(const std::string& attribute);

/// The name must be one that a C or C++ program may give to a constant.
void check_name(const std::string& name);

} // namespace cli
