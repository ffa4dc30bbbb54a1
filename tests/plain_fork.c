// The `races` preset links this into every program. QProcess starts a program with a `clone` that
// shares its parent's memory, on which ThreadSanitizer aborts. It does follow a plain `fork`.
#include <linux/sched.h>
#include <stdarg.h>
#include <sys/syscall.h>
#include <unistd.h>

int clone(int (*start)(void*), void* stack, int flags, void* argument, ...) {
  (void)stack;
  const pid_t child = fork();
  if (child == 0) {
    _exit(start(argument));
  }
  if (child > 0 && (flags & CLONE_PIDFD) != 0) {
    va_list rest;
    va_start(rest, argument);
    *va_arg(rest, int*) = (int)syscall(SYS_pidfd_open, child, 0);
    va_end(rest);
  }
  return child;
}
