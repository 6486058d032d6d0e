// One sandbox's whole life: read a request, compile its source, run its scenarios, journal it all.
#pragma once

// `become_sandbox` is called once the compiler is ready and before anything is read. It must return
// only in a confined process, and may do so in many.
_Noreturn void session_serve(void (*become_sandbox)(void));
