#include <knightwalk/knightwalk.hpp>

static_assert(knightwalk::table<3, 2>(0, 0) == 0.0625);

int main() {
    return knightwalk::table<3, 2, knightwalk::q15>(0, 0).raw == 2048 ? 0 : 1;
}
