#include "cli/learn/console.h"

#include "base/io.h"

#include <ctype.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/signalfd.h>
#include <termios.h>
#include <unistd.h>

enum { ESCAPE = 27, END_OF_INPUT = 4 };

// A process has one terminal, and atexit's function takes no argument.
static struct {
    struct termios found;
    bool taken;
    int signals;
} console;

static void take_keys(void)
{
    if (console.taken || tcgetpgrp(STDIN_FILENO) != getpgrp()) return;
    if (tcgetattr(STDIN_FILENO, &console.found) != 0) return;
    struct termios settings = console.found;
    settings.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    settings.c_cc[VMIN] = 1;
    settings.c_cc[VTIME] = 0;
    console.taken = tcsetattr(STDIN_FILENO, TCSANOW, &settings) == 0;
}

static void give_back(void)
{
    if (console.taken) tcsetattr(STDIN_FILENO, TCSANOW, &console.found);
    console.taken = false;
}

void console_open(void)
{
    static const int HANDLED[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGTSTP};
    sigset_t set;
    sigemptyset(&set);
    for (int i = 0; i < COUNT_OF(HANDLED); i++)
        sigaddset(&set, HANDLED[i]);
    console.signals = signalfd(-1, &set, SFD_CLOEXEC);
    if (console.signals < 0) return;
    sigprocmask(SIG_BLOCK, &set, NULL);
    atexit(give_back);
    take_keys();
}

bool console_has_keys(void)
{
    return console.taken;
}

// Unlike SIGSTOP, this is ignored where there is no shell to resume us.
static void pause_for_shell(void)
{
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTSTP);
    raise(SIGTSTP);
    sigprocmask(SIG_UNBLOCK, &stop, NULL);
    sigprocmask(SIG_BLOCK, &stop, NULL);
}

static int read_signal(void)
{
    struct signalfd_siginfo info;
    if (read(console.signals, &info, sizeof info) < 0) return CONSOLE_NOTHING;
    if (info.ssi_signo != SIGTSTP) return CONSOLE_QUIT;
    give_back();
    pause_for_shell();
    return CONSOLE_NOTHING;
}

static int read_key(void)
{
    unsigned char key, rest[2];
    if (read(STDIN_FILENO, &key, 1) <= 0 || key == END_OF_INPUT) return CONSOLE_QUIT;
    // A Japanese input method gives full-width letters, U+FF41 to U+FF5A.
    if (key == 0xEF && io_read(STDIN_FILENO, rest, sizeof rest, io_now()) && rest[0] == 0xBD)
        return rest[1] - 0x81 + 'a';
    // The letter that ends an arrow key's sequence is not a command.
    if (key == ESCAPE) tcflush(STDIN_FILENO, TCIFLUSH);
    return tolower(key);
}

int console_wait(int milliseconds)
{
    // The shell may have brought us to the foreground since last time.
    if (console.signals >= 0) take_keys();
    struct pollfd sources[] = {{.fd = console.signals, .events = POLLIN},
                               {.fd = console.taken ? STDIN_FILENO : -1, .events = POLLIN}};
    poll(sources, COUNT_OF(sources), milliseconds);
    if (sources[0].revents) return read_signal();
    return sources[1].revents ? read_key() : CONSOLE_NOTHING;
}

void console_turn_page(Text *out)
{
    const char *kind = getenv("TERM");
    struct winsize size;
    bool movable = console.taken && kind && strcmp(kind, "dumb") != 0 &&
                   ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0;
    for (int i = 0; i < (movable ? size.ws_row : 1); i++)
        text_puts(out, "\n");
    if (movable) text_puts(out, "\033[H");
}
