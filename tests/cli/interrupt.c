/* Preloaded into the command, this lets a long write get part of the way, and then sends a signal. */
#include <signal.h>
#include <sys/uio.h>
#include <unistd.h>

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
ssize_t writev(int file, const struct iovec* parts, int count) {
    const struct iovec* part = parts[0].iov_len != 0 || count == 1 ? parts : parts + 1;
    const ssize_t written = write(file, part->iov_base, (part->iov_len + 1) / 2);
    kill(getpid(), SIGTERM);
    return written;
}
