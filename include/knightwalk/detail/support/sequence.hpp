// Stand-ins for std::integer_sequence, whose header would cost every user more than these do.
#pragma once

#include "standard.hpp"

namespace knightwalk::detail {

template <class T, T... Item>
struct sequence {};

template <int32... Index>
using indices = sequence<int32, Index...>;

#ifdef __clang__
template <int32 Count>
using indices_below = __make_integer_seq<sequence, int32, Count>;
#else
template <int32 Count>
using indices_below = sequence<int32, __integer_pack(Count)...>;
#endif

} // namespace knightwalk::detail
