// Platform headers (Arduino's, Windows') define macros that break standard headers. Ours include standard headers
// between this file and restore_macros.inc, and never use these names themselves.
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
