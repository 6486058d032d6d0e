#include "scenario/handover.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>

typedef struct {
    struct msghdr header;
    struct iovec data;
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(int))];
} Message;

static void prepare(Message *message, int *status)
{
    *message = (Message){.data = {status, sizeof *status}};
    message->header = (struct msghdr){.msg_iov = &message->data,
                                      .msg_iovlen = 1,
                                      .msg_control = message->control,
                                      .msg_controllen = sizeof message->control};
}

bool handover_send(int channel, int last_status, int sandbox)
{
    Message message;
    prepare(&message, &last_status);
    struct cmsghdr *rights = (struct cmsghdr *)message.control;
    *rights = (struct cmsghdr){
        .cmsg_len = CMSG_LEN(sizeof sandbox), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    memcpy(CMSG_DATA(rights), &sandbox, sizeof sandbox);
    return sendmsg(channel, &message.header, MSG_NOSIGNAL) == sizeof last_status;
}

int handover_receive(int channel, int *last_status)
{
    Message message;
    prepare(&message, last_status);
    ssize_t count;
    while ((count = recvmsg(channel, &message.header, MSG_CMSG_CLOEXEC)) < 0 && errno == EINTR)
        continue;
    const struct cmsghdr *rights = CMSG_FIRSTHDR(&message.header);
    if (count != sizeof *last_status || !rights || rights->cmsg_type != SCM_RIGHTS) return -1;
    int sandbox;
    memcpy(&sandbox, CMSG_DATA(rights), sizeof sandbox);
    return sandbox;
}
