// The same job as table.cpp, with no standard header.
#define KNIGHTWALK_NO_STD
#include "table.cpp"
