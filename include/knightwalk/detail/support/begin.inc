// Opens each public header, and end.inc closes it. Between them the library is safe from its user's names.

// Platform headers (Arduino's, Windows') define these as macros, which break standard headers. Our own names keep clear
// of all such macros: tests/compile/vendor_macros.sh checks them against real headers.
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

#pragma GCC diagnostic push
#ifdef __clang__
// The loop that reads a picture has commas between its effects, to stay within Clang's steps.
#pragma GCC diagnostic ignored "-Wcomma"
#else
// GCC warns that the parameters of a template's constructors and lambdas shadow globals that the user declares later.
#pragma GCC diagnostic ignored "-Wshadow"
// A cast that one target's integer types make useless is needed on another.
#pragma GCC diagnostic ignored "-Wuseless-cast"
#endif
