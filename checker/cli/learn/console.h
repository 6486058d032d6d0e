// Single keys from the terminal, which gets its settings back however the program ends or pauses.
#pragma once

#include "base/text.h"

enum { CONSOLE_NOTHING = 0, CONSOLE_QUIT = -1 };

void console_open(void);
// False when input is not a terminal, or the program runs in the background.
bool console_has_keys(void);
// Returns a key, CONSOLE_QUIT for a signal to end, or CONSOLE_NOTHING once the time is up.
int console_wait(int milliseconds);
// Starts a new screen. What was on the old one scrolls away, and can be scrolled back to.
void console_turn_page(Text *out);
