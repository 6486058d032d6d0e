// One sandbox's whole life: read a request, compile its source, run its scenarios, journal it all.
#pragma once

// The process must be confined already.
_Noreturn void session_serve(void);
