/* Preloaded into the box, and steered by files in its working folder.

   "fuse" holds a number. After that many more writes and syncs of its database, the box says where it is and
   gets SIGKILL. A write is torn: only its first half gets out. A word after the number is a part of the path
   of the files that count, such as "/history.db".

   While "stall" exists, a sync does not return. While "worn" exists, it fails. */

#define _GNU_SOURCE
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static int due(int fd, const char *call) {
    static int calls;
    char link[32], path[4096] = {0}, wanted[32] = "/duskbox.db";
    snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    const char *name = readlink(link, path, sizeof path - 1) > 0 ? strrchr(path, '/') : NULL;
    FILE *fuse = name && strstr(name, ".db") && !strstr(name, "-shm") ? fopen("fuse", "r") : NULL;
    if (!fuse) return 0;
    int length, spent = fscanf(fuse, "%d %31s", &length, wanted) >= 1 && strstr(name, wanted) && calls++ == length;
    fclose(fuse);
    if (!spent) return 0;
    dprintf(STDERR_FILENO, "Killed in a %s of %s\n", call, name + 1);
    return 1;
}

ssize_t pwrite64(int fd, const void *bytes, size_t count, off64_t offset) {
    int dying = due(fd, "write");
    ssize_t written = syscall(SYS_pwrite64, fd, bytes, dying ? count / 2 : count, offset);
    if (dying) kill(getpid(), SIGKILL);
    return written;
}

int fdatasync(int fd) {
    if (due(fd, "sync")) kill(getpid(), SIGKILL);
    while (access("stall", F_OK) == 0) usleep(10000);
    if (access("worn", F_OK) == 0) {
        errno = EIO;
        return -1;
    }
    return syscall(SYS_fdatasync, fd);
}
