// The library's version. The build reads it from here.
#pragma once

#define KNIGHTWALK_VERSION_MAJOR 0
#define KNIGHTWALK_VERSION_MINOR 6
#define KNIGHTWALK_VERSION_PATCH 0
