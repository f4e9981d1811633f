// Must say: the rover may hit the fence
// With: -DREBOOT_TICKS=12
#include "../../demos/rover.cpp"
