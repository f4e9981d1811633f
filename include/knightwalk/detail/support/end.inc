// Undoes begin.inc.
#pragma GCC diagnostic pop
#pragma pop_macro("min")
#pragma pop_macro("max")
#pragma pop_macro("abs")
#pragma pop_macro("round")
#pragma pop_macro("bit")
#pragma pop_macro("sq")
#pragma pop_macro("word")
#pragma pop_macro("F")
#pragma pop_macro("B0")
#pragma pop_macro("B1")
#pragma pop_macro("PI")
