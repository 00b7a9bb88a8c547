/* The part of tracing that lives in the program. The linker sends chosen calls here, and each waits
 * for hipify, which reads memory, makes the call and lets the program go on. See remote.py.
 *
 * It knows no vendor's headers. VENDOR is `cuda` or `hip`, and TRACED_CALLS has a TRACED(name) for
 * each function. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <link.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <unwind.h>

#define JOIN(a, b) a##b
#define NAME(a, b) JOIN(a, b)
#define copy NAME(VENDOR, Memcpy)
#define synchronize NAME(VENDOR, DeviceSynchronize)
#define find_symbol NAME(VENDOR, GetSymbolAddress)
#define clear_error NAME(VENDOR, GetLastError)

int copy(void *to, const void *from, size_t size, int kind);
int synchronize(void);
int find_symbol(void **address, const void *symbol);
int clear_error(void);

enum { copy_by_address = 4, window_size = 16 << 20, words_sent = 12, most_frames = 64 };

/* On x86-64 and AArch64 any call fits this one signature: floats have registers of their own, and
 * all else fills the integer registers and then the stack, in order. */
#define EIGHT(each, row)                                                              \
  each(row, 0), each(row, 1), each(row, 2), each(row, 3), each(row, 4), each(row, 5), \
      each(row, 6), each(row, 7)
#define WORDS(each) EIGHT(each, 0), EIGHT(each, 1), EIGHT(each, 2), EIGHT(each, 3), EIGHT(each, 4)
#define WORD_PARAMETER(row, index) uint64_t word##row##index
#define REAL_PARAMETER(row, index) double real##index
#define WORD(row, index) word##row##index
#define REAL(row, index) real##index
#define KEPT_WORD(row, index) call->words[8 * row + index]
#define KEPT_REAL(row, index) call->reals[index]

typedef uint64_t Function(WORDS(WORD_PARAMETER), EIGHT(REAL_PARAMETER, 0));

typedef struct {
  const char *name;
  Function *function;
  uint64_t words[40];
  double reals[8];
} Call;

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static __thread int is_serving;
static FILE *events, *commands;
static char *window;
static pid_t traced_process;

static uint64_t make_call(const Call *call) {
  return call->function(WORDS(KEPT_WORD), EIGHT(KEPT_REAL, 0));
}

static int note_load_address(struct dl_phdr_info *program, size_t size, void *address) {
  *(uint64_t *)address = program->dlpi_addr;
  return 1;
}

static int open_in(const char *folder, const char *name, int mode) {
  char path[4096];
  snprintf(path, sizeof path, "%s/%s", folder, name);
  return open(path, mode | O_CLOEXEC);
}

static void connect_to_hipify(void) {
  const char *folder = getenv("HIPIFY_TRACE");
  if (!folder) return;
  events = fdopen(open_in(folder, "events", O_WRONLY), "w");
  commands = fdopen(open_in(folder, "commands", O_RDONLY), "r");
  window = mmap(NULL, window_size, PROT_READ | PROT_WRITE, MAP_SHARED,
                open_in(folder, "window", O_RDWR), 0);
  if (!events || !commands || window == MAP_FAILED) return perror("hipify: cannot trace");
  unsetenv("HIPIFY_TRACE"); /* Child processes are not traced. */
  traced_process = getpid();
  uint64_t load_address;
  dl_iterate_phdr(note_load_address, &load_address);
  fprintf(events, "%lx %x\n", load_address, traced_process);
}

static _Unwind_Reason_Code send_frame(struct _Unwind_Context *frame, void *count) {
  fprintf(events, " %lx %lx", _Unwind_GetIP(frame), _Unwind_GetCFA(frame));
  return ++*(int *)count < most_frames ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void answer(uint64_t value) {
  fprintf(events, "%lx\n", value);
  fflush(events);
}

/* Only the software device has this function. */
static uint64_t replay_as(uint64_t is_reversed, uint64_t watched) {
  void (*set)(int, uint64_t, char *) = dlsym(RTLD_DEFAULT, "hipify_device_replay");
  if (set) set(is_reversed, watched, window);
  return set != NULL;
}

/* A variable that no kernel uses may have been optimised away. That is no error of the program's.
 */
static uint64_t address_of_symbol(uint64_t symbol) {
  void *address;
  if (!find_symbol(&address, (void *)symbol)) return (uint64_t)address;
  clear_error();
  return 0;
}

static void at_exit(void);

static uint64_t serve(Call *call) {
  uint64_t result = 0, a, b;
  int frames = 0;
  fprintf(events, "%s %lx", call->name, (uint64_t)pthread_self());
  for (int index = 0; index < words_sent; ++index) fprintf(events, " %lx", call->words[index]);
  _Unwind_Backtrace(send_frame, &frames);
  fputc('\n', events);
  fflush(events);
  for (char command; fscanf(commands, " %c %lx %lx", &command, &a, &b) == 3 && command != 'q';) {
    switch (command) {
      case 'a': call->words[a] = b; break;
      case 'c': answer(result = make_call(call)); break;
      case 'd': answer(replay_as(a, b)); break;
      case 'e': atexit(at_exit); break;
      case 'g': return a ? make_call(call) : result;
      case 'p': answer(!memcpy(window, (void *)a, b)); break;
      case 'r': answer(copy(window, (void *)a, b, copy_by_address)); break;
      case 's': answer(synchronize()); break;
      case 't': answer(snprintf(window, window_size, "%s", (char *)a)); break;
      case 'v': answer(address_of_symbol(a)); break;
      case 'w': answer(copy((void *)a, window, b, copy_by_address)); break;
    }
  }
  fflush(NULL);
  _exit(0);
}

static uint64_t trace(Call call) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, connect_to_hipify);
  if (is_serving || getpid() != traced_process) return make_call(&call);
  pthread_mutex_lock(&mutex);
  is_serving = 1;
  const uint64_t result = serve(&call);
  is_serving = 0;
  pthread_mutex_unlock(&mutex);
  return result;
}

static void at_exit(void) { trace((Call){"exit", (Function *)getpid}); }

#ifdef PRELOADED /* into a program that its own build has linked */
typedef struct {
  uint64_t start, size;
  int is_traced;
} Segment;

static int is_in_traced_folder(const char *path) {
  const char *folder = getenv("HIPIFY_TRACED_FOLDER");
  char real[PATH_MAX];
  return folder && realpath(path, real) && strncmp(real, folder, strlen(folder)) == 0;
}

/* Widens the segment, which is one address, to that of the binary which holds it. */
static int find_segment(struct dl_phdr_info *binary, size_t size, void *data) {
  Segment *segment = data;
  for (int index = 0; index < binary->dlpi_phnum; ++index) {
    const ElfW(Phdr) *header = &binary->dlpi_phdr[index];
    const uint64_t start = binary->dlpi_addr + header->p_vaddr;
    if (header->p_type != PT_LOAD || segment->start - start >= header->p_memsz) continue;
    const int is_program = !*binary->dlpi_name;
    *segment =
        (Segment){start, header->p_memsz, is_program || is_in_traced_folder(binary->dlpi_name)};
    return 1;
  }
  return 0;
}

/* ROCm's libraries come here too, and register tens of thousands of kernels. */
static uint64_t trace_for(void *caller, Call call) {
  static __thread Segment recent;
  if ((uint64_t)caller - recent.start >= recent.size) {
    recent = (Segment){(uint64_t)caller};
    dl_iterate_phdr(find_segment, &recent);
  }
  return recent.is_traced ? trace(call) : make_call(&call);
}

#define TRACED(name)                                                                         \
  uint64_t preloaded_##name(WORDS(WORD_PARAMETER), EIGHT(REAL_PARAMETER, 0)) __asm__(#name); \
  uint64_t preloaded_##name(WORDS(WORD_PARAMETER), EIGHT(REAL_PARAMETER, 0)) {               \
    static Function *next;                                                                   \
    if (!next) next = dlsym(RTLD_NEXT, #name);                                               \
    return trace_for(__builtin_return_address(0),                                            \
                     (Call){#name, next, {WORDS(WORD)}, {EIGHT(REAL, 0)}});                  \
  }
#else
#define TRACED(name)                                                             \
  Function __real_##name;                                                        \
  uint64_t __wrap_##name(WORDS(WORD_PARAMETER), EIGHT(REAL_PARAMETER, 0)) {      \
    return trace((Call){#name, __real_##name, {WORDS(WORD)}, {EIGHT(REAL, 0)}}); \
  }
#endif

TRACED_CALLS
