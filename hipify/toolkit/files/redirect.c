// Preloaded where bubblewrap cannot be had, as in most containers. It leads /usr/local/cuda to the
// stand-in toolkit, and a compiler that is called by its full path to its wrapper.
//
// The C library's own prototypes are not included, since they differ between its releases.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

enum { longest_path = 4096, exists = 0 };
int access(const char *path, int mode);

// These run between vfork and exec too, so they allocate nothing.
static const char *in_toolkit(const char *path, const char *middle, const char *rest,
                              char *buffer) {
  const char *toolkit = getenv("HIPIFY_TOOLKIT");
  if (!toolkit || strlen(toolkit) + strlen(middle) + strlen(rest) >= longest_path) return path;
  strcpy(stpcpy(stpcpy(buffer, toolkit), middle), rest);
  return buffer;
}

static const char *file(const char *path, char *buffer) {
  static const char usual[] = "/usr/local/cuda";
  if (!path || strncmp(path, usual, strlen(usual)) != 0) return path;
  const char *rest = path + strlen(usual);
  if (*rest == '-') rest += 1 + strspn(rest + 1, "0123456789.");
  return *rest == '/' || !*rest ? in_toolkit(path, "", rest, buffer) : path;
}

static int is_in_compiler(char *const *variables) {
  static const char mark[] = "HIPIFY_IN_COMPILER=";
  for (; variables && *variables; ++variables) {
    if (strncmp(*variables, mark, strlen(mark)) == 0) return 1;
  }
  return 0;
}

static const char *program(const char *path, char *const *variables, char *buffer) {
  if (path && *path == '/' && !is_in_compiler(variables)) {
    const char *wrapper = in_toolkit(path, "/compilers", path, buffer);
    if (wrapper != path && access(wrapper, exists) == 0) return wrapper;
  }
  return file(path, buffer);
}

#define INTERPOSE(result, name, parameters, arguments, new_path) \
  result name parameters {                                       \
    static result(*next) parameters;                             \
    if (!next) next = dlsym(RTLD_NEXT, #name);                   \
    char buffer[longest_path];                                   \
    path = new_path;                                             \
    return next arguments;                                       \
  }
#define FILE_CALL(result, name, parameters, arguments) \
  INTERPOSE(result, name, parameters, arguments, file(path, buffer))
#define EXEC_CALL(name, parameters, arguments) \
  INTERPOSE(int, name, parameters, arguments, program(path, environ, buffer))
#define WITH_64(result, name, parameters, arguments) \
  FILE_CALL(result, name, parameters, arguments) FILE_CALL(result, name##64, parameters, arguments)

typedef const char *Path;
typedef char *const *Words;
extern char **environ;

// clang-format off
EXEC_CALL(execv, (Path path, Words words), (path, words))
EXEC_CALL(execvp, (Path path, Words words), (path, words))
EXEC_CALL(execve, (Path path, Words words, Words environ), (path, words, environ))
EXEC_CALL(posix_spawn, (int *id, Path path, void *actions, void *options, Words words, Words environ),
          (id, path, actions, options, words, environ))
EXEC_CALL(posix_spawnp, (int *id, Path path, void *actions, void *options, Words words, Words environ),
          (id, path, actions, options, words, environ))

FILE_CALL(int, access, (Path path, int mode), (path, mode))
FILE_CALL(int, eaccess, (Path path, int mode), (path, mode))
FILE_CALL(int, euidaccess, (Path path, int mode), (path, mode))
FILE_CALL(int, faccessat, (int at, Path path, int mode, int flags), (at, path, mode, flags))
FILE_CALL(int, statx, (int at, Path path, int flags, int mask, void *out), (at, path, flags, mask, out))
FILE_CALL(int, chdir, (Path path), (path))
FILE_CALL(void *, opendir, (Path path), (path))
FILE_CALL(char *, realpath, (Path path, char *out), (path, out))
FILE_CALL(long, readlink, (Path path, char *out, size_t size), (path, out, size))
WITH_64(int, stat, (Path path, void *out), (path, out))
WITH_64(int, lstat, (Path path, void *out), (path, out))
WITH_64(int, fstatat, (int at, Path path, void *out, int flags), (at, path, out, flags))
WITH_64(int, __xstat, (int version, Path path, void *out), (version, path, out))
WITH_64(int, __lxstat, (int version, Path path, void *out), (version, path, out))
WITH_64(int, open, (Path path, int flags, int mode), (path, flags, mode))
WITH_64(int, openat, (int at, Path path, int flags, int mode), (at, path, flags, mode))
WITH_64(void *, fopen, (Path path, const char *mode), (path, mode))
// clang-format on
