// Must say: the rover may hit the fence
// Must show: row<7>.*column<3>.*value<9[0-4][0-9]{4},
// With: -DREBOOT_TICKS=12
#include "../../demos/rover.cpp"
