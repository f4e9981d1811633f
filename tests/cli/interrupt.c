/* Preloaded into the command, this kills it half way through a write, or else when it asks for a flush to the disk. */
#include <signal.h>
#include <sys/uio.h>
#include <unistd.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
#ifdef KILL_IN_WRITE
ssize_t write(int file, const void* bytes, size_t count) {
    const struct iovec half = {(void*)bytes, count / 2};
    writev(file, &half, 1);
    return kill(getpid(), SIGKILL);
}
#else
int fsync(int file) {
    (void)file;
    return kill(getpid(), SIGKILL);
}
#endif
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
