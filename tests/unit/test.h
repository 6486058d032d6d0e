// cmocka, and the seeded numbers that property tests draw.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)

#define assert_near(actual, expected, tolerance)                                                   \
    do {                                                                                           \
        double seen = (actual);                                                                    \
        if (!(fabs(seen - (expected)) <= (tolerance)))                                             \
            fail_msg("%s is %.9g, not %.9g", #actual, seen, (double)(expected));                   \
    } while (0)

static inline double test_draw(uint64_t *seed, double low, double high)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return low + (high - low) * (double)(*seed >> 11) / 9007199254740992.0;
}
