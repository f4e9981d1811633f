/* The table in flash that C reads, and the C function that reads it. */
#ifndef READER_H
#define READER_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct chessboard {
    int16_t at[8][8];
};

extern const struct chessboard chessboard_odds;

int16_t read_from_c(int row, int column);

#ifdef __cplusplus
}
#endif

#endif
