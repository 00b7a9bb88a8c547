/* Preloaded into every process of a build. One that is a compiler, a linker or an archiver hands
 * its command to hipify's wrapper, whatever path, script or variable the build found it by. */
#include <limits.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <unistd.h>

/* Before a script's arguments come its interpreter, perhaps an option of that, and its path. */
static int first_argument(int argc, char **argv, const char *path) {
  for (int i = 1; i < argc && i <= 2; ++i)
    if (!strcmp(argv[i], path)) return i + 1;
  return 1;
}

/* The pattern is for the file's name, with #! before it if the file is a script. */
static int is_tool(const char *path, int is_script, const char *pattern) {
  const char *slash = strrchr(path, '/');
  char name[NAME_MAX + 3];
  snprintf(name, sizeof name, "%s%s", is_script ? "#!" : "", slash ? slash + 1 : path);
  regex_t tools;
  if (regcomp(&tools, pattern, REG_EXTENDED | REG_NOSUB)) return 0;
  const int matches = !regexec(&tools, name, 0, NULL, 0);
  regfree(&tools);
  return matches;
}

__attribute__((constructor)) static void intercept(int argc, char **argv) {
  const char *wrapper = getenv("HIPIFY_WRAPPER");
  const char *pattern = getenv("HIPIFY_WRAPPED_TOOLS");
  const char *path = (const char *)getauxval(AT_EXECFN);
  if (!wrapper || !pattern || !path) return;
  const int first = first_argument(argc, argv, path);
  if (!is_tool(path, first > 1, pattern)) return;

  const char **command = calloc(argc + 3, sizeof *command);
  if (command) {
    command[0] = wrapper;
    command[1] = path;
    memcpy(command + 2, argv + first, (argc - first) * sizeof *argv);
    execv(wrapper, (char **)command);
  }
  perror(wrapper);
  _exit(126);
}
