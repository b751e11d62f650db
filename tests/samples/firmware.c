#include <stdint.h>

/* 0 is a wall. */
static const uint8_t floor[4][5] = {
    { 0x01, 3u, 3, 0, 3 }, // row 0
    { 0x00, 0u, 3, 0, 3 }, // row 1
    { 0x03, 3u, 3, 3, 3 }, // row 2
    { 0x03, 0u, 0, 0, 2 }, // row 3
};
