// Opens each public header, and end.inc closes it. Between them the library is safe from its user's names.

// Platform headers (Arduino's, Windows') define these as macros, which break standard headers.
#pragma push_macro("min")
#undef min
#pragma push_macro("max")
#undef max
#pragma push_macro("abs")
#undef abs
#pragma push_macro("round")
#undef round
#pragma push_macro("bit")
#undef bit
#pragma push_macro("sq")
#undef sq
#pragma push_macro("word")
#undef word
#pragma push_macro("F")
#undef F
#pragma push_macro("B0")
#undef B0
#pragma push_macro("B1")
#undef B1
#pragma push_macro("PI")
#undef PI

// GCC holds the parameters of a template's constructors and lambdas against globals that the user declares later.
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wshadow"
#endif
