// A platform header defines macros with common names before ours are included. The library must compile, every
// template in it, and leave the macros as they were.
#include <cstddef> // first, since the standard library's own configuration undefines min and max once

#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define abs(x) ((x) > 0 ? (x) : -(x))
#define round(x) ((x) + 1)
#define bit(b) (1UL << (b))
#define sq(x) ((x) * (x))
#define word(...) (__VA_ARGS__)
#define F(text) (text)
#define B0 0
#define B1 1
#define PI 3.14
#define C0 (0x20u)
#define near

#include "every_template.hpp"

static_assert(min(1, 2) + max(1, 2) + abs(-1) + round(1) + bit(1) + sq(2) + word(1) + F(1) + B0 + B1 == 15 && PI > 3);
