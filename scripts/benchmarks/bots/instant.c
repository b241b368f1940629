/* A bot that answers at once, with the next letter of a fixed word. At the end it prints when each
 * of its turns was seen and each move was written, in microseconds of the monotonic clock. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <time.h>
#include <unistd.h>

static const char WORD[] = "GHOSTLIER";

static long microseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int main(int argc, char **argv) {
  char text[4096], events[4096], turn[128];
  const char *name = getenv("GHOST_TEAM");
  int watcher = inotify_init();
  if (argc < 2 || !name || inotify_add_watch(watcher, ".", IN_MODIFY) < 0) return 1;
  int file = open(argv[1], O_RDWR | O_APPEND);
  int turn_length = snprintf(turn, sizeof turn, "\n%s:TURN", name);
  do {
    ssize_t length = pread(file, text, sizeof text - 1, 0);
    if (length < 0) return 1;
    text[length] = 0;
    if (strstr(text, "\nGAME_OVER")) return 0;
    if (length < turn_length || strcmp(text + length - turn_length, turn) != 0) continue;
    long seen = microseconds();
    size_t letters = 0;
    for (char *colon = text; (colon = strchr(colon + 1, ':'));) letters += colon[2] != 'U';
    printf("%zu %ld %ld\n", letters, seen, microseconds());
    dprintf(file, "\n%s:%c", name, WORD[letters % (sizeof WORD - 1)]);
  } while (read(watcher, events, sizeof events) > 0);
  return 1;
}
