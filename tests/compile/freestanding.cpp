// The whole library's header works under -ffreestanding, where newer standard libraries refuse <string>.
#include <knightwalk/knightwalk.hpp>

static_assert(knightwalk::table<3, 2>(0, 0) == 0.0625);
