// How the fork server hands sandboxes to its worker. Each message carries a socket to a new
// sandbox, and the wait status of the one before. The worker answers with one byte when it has
// finished with a sandbox, which is then killed.
#pragma once

#include <stdbool.h>

bool handover_send(int channel, int last_status, int sandbox);
// Returns the socket, or -1.
int handover_receive(int channel, int *last_status);
