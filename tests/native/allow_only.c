// allow-only CALL,CALL... PROGRAM ARGUMENT...: runs a program as systemd's SystemCallFilter would,
// except that any other system call kills, so that none can go unnoticed.
#include <seccomp.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

int main(int count, char **arguments)
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_KILL_PROCESS);
    if (count < 3 || !filter) return 2;
    for (char *rest = arguments[1], *name; (name = strsep(&rest, ","));) {
        int call = seccomp_syscall_resolve_name(name);
        if (call >= 0) seccomp_rule_add(filter, SCMP_ACT_ALLOW, call, 0);
    }
    if (seccomp_load(filter) == 0) execv(arguments[2], arguments + 2);
    perror("allow-only");
    return 2;
}
