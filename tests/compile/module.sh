#!/usr/bin/env bash
# module.sh CLANG: a module that exports exact values brings their comparisons with them.
source "$(dirname "$0")/../support/shell.sh"

cat >odds.cppm <<'END'
module;
#include <knightwalk/knightwalk.hpp>
export module odds;
export namespace knightwalk {
using knightwalk::exact;
using knightwalk::fraction;
using knightwalk::q15;
}
END
cat >user.cpp <<'END'
import odds;
namespace kw = knightwalk;
static_assert(kw::exact<3, 2>(0, 0) == kw::fraction{1, 16} && kw::fraction{1, 17} < kw::exact<3, 2>(0, 0));
static_assert(kw::exact<3, 2>(0, 0) > 0 && kw::q15{2048} == kw::exact<3, 2>(0, 0));
END
quietly "$1" -std=c++20 -I"$root/include" --precompile odds.cppm -o odds.pcm
quietly "$1" -std=c++20 -fmodule-file=odds=odds.pcm -fsyntax-only user.cpp
