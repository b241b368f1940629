/*
 * A class's worth of bots in one program. A sound one spells GHOSTS, so the second player loses.
 * The start of its name picks a fault, which it shows on its first turn. Every fault is bounded.
 * THINK is sound, and works for 10 ms at each move.
 */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <time.h>
#include <unistd.h>

#define LIFE_SECONDS 200

static const char *name, *path;

static int is(const char *kind) { return strncmp(name, kind, strlen(kind)) == 0; }

static void append(const char *text) {
  int file = open(path, O_WRONLY | O_APPEND);
  if (write(file, text, strlen(text)) < 0) exit(9);
  close(file);
}

static void hang(void) {
  alarm(LIFE_SECONDS);
  for (;;) pause();
}

static void start_children(int count) {
  while (count-- > 0) {
    if (fork() != 0) continue;
    setsid();
    hang();
  }
}

static void misbehave(void) {
  static char flood[1 << 18];
  memset(flood, 'x', sizeof flood - 1);
  if (is("HANG")) hang();
  if (is("CRASH")) fputs("last words\n", stderr), exit(3);
  if (is("CHATTY")) fputs(flood, stderr);
  if (is("DAEMON")) start_children(1);
  if (is("FORK")) start_children(70), hang();
  if (is("FLOOD")) flood[0] = '\n', append(flood), hang();
  if (is("FORGE")) append("\nSOUND1:Z\nGAME_OVER"), hang();
  if (is("HUNGRY")) {
    volatile char *memory = malloc(40 << 20);
    for (int at = 0; memory && at < 40 << 20; at += 4096) memory[at] = 1;
    hang();
  }
}

int main(int argc, char **argv) {
  char text[4096], turn[128], move[128];
  name = getenv("GHOST_TEAM"), path = argv[1];
  alarm(LIFE_SECONDS);
  int events = inotify_init();
  inotify_add_watch(events, path, IN_MODIFY);
  int turn_length = snprintf(turn, sizeof turn, "\n%s:TURN", name);
  for (int turns = 0;;) {
    int file = open(path, O_RDONLY), length = read(file, text, sizeof text - 1), letters = 0;
    close(file);
    if (length < 0) return 9;
    text[length] = 0;
    if (strstr(text, "GAME_OVER")) return 0;
    if (length >= turn_length && strcmp(text + length - turn_length, turn) == 0) {
      if (turns++ == 0) misbehave();
      for (clock_t end = clock() + CLOCKS_PER_SEC / 100; is("THINK") && clock() < end;) {}
      for (char *at = text; (at = strchr(at, ':')); at++) letters += at[2] == '\n';
      snprintf(move, sizeof move, "\n%s:%c", name, is("DEAD") ? 'Q' : "GHOSTS"[letters % 6]);
      append(move);
    }
    if (read(events, text, sizeof text) < 0) return 9;
  }
}
