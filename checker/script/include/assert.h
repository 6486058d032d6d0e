// assert stops the script, and names the line, when its condition is false.
#ifndef _ASSERT_H
#define _ASSERT_H

void __assert_failed(const char *condition) __attribute__((noreturn));

#ifdef NDEBUG
#define assert(condition) ((void)0)
#else
#define assert(condition) ((condition) ? (void)0 : __assert_failed(#condition))
#endif
#define static_assert _Static_assert

#endif
