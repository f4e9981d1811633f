// The whole library. Firmware can include less: see include/README.md for the headers that need no heap.
#pragma once

#include "check.hpp"
#include "claim.hpp"
#include "distribution.hpp"
#include "exact.hpp"
#include "grid_map.hpp"
#include "max_moves.hpp"
#include "precomputed.hpp"
#include "question.hpp"
#include "reference.hpp"
#include "runtime.hpp"
#include "series.hpp"
#include "solve.hpp"
#include "table.hpp"
#include "version.hpp"
