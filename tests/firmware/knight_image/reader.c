#include "reader.h"

int16_t read_from_c(int row, int column) {
    return chessboard_odds.at[row][column];
}
