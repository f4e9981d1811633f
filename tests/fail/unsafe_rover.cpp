// Must say: the rover may hit the fence
// Must give: false_at<row<7>, column<3>, value<944485, times_ten_to_the<-6>>>
// With: -DREBOOT_TICKS=12
#include "../../demos/rover.cpp"
