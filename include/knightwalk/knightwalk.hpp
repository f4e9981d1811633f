// The whole library but io.hpp. Firmware can include less: see include/README.md for the headers that need no heap.
#pragma once

#include "bounds.hpp"
#include "check.hpp"
#include "claim.hpp"
#include "distribution.hpp"
#include "exact.hpp"
#include "grid_map.hpp"
#include "overlay.hpp"
#include "precomputed.hpp"
#include "question.hpp"
#include "runtime.hpp"
#include "series.hpp"
#include "solver.hpp"
#include "table.hpp"
#include "unbounded.hpp"
#include "version.hpp"

// These need <string> and <stdexcept>. From GCC 13 on, libstdc++ refuses them under -ffreestanding.
#if KNIGHTWALK_DETAIL_HAS_STD && __has_include(<string>) && (!defined(_GLIBCXX_HOSTED) || _GLIBCXX_HOSTED)
#include "max_moves.hpp"
#include "reference.hpp"
#include "solve.hpp"
#endif
