// Where a sandbox keeps what a script can point to. Fixed places make printed pointers, and the
// leftovers in memory, the same in every run. They fit the smallest address space of arm64.
#pragma once

#define LAYOUT_IMAGE ((char *)0x1000000000)
#define LAYOUT_HEAP ((char *)0x2000000000)
#define LAYOUT_STACK                                                                               \
    ((char *)0x3000000000) // its lowest byte; nothing is mapped for a long way below
