/* What gridwright.h promises, of the native library and the portable sources alike. */
#include <gridwright.h>
#include <pthread.h>
#include <stdbool.h>
#include <string.h>

#include "check.h"

#define LOAD "load Pack(format: 1, id: \"p\", levels: [Level(id: \"one\", puzzle: Link(rows: [\"****\"], kinds: 2))])"
enum { THREADS = 4, TICKS = 2000 };

static const char *call(gridwright_host host, const char *request) {
    return gridwright_call(host, request, strlen(request));
}

static bool has(const char *reply, const char *part) { return strstr(reply, part) != NULL; }

/* Its game has the handle 2. */
static gridwright_host open_with_game(void) {
    gridwright_host host = gridwright_open();
    CHECK(has(call(host, LOAD), "\"handle\":1"));
    CHECK(has(call(host, "start 1 0 7"), "\"handle\":2"));
    return host;
}

static void hosts_are_apart_and_never_reused(void) {
    gridwright_host first = open_with_game(), second = gridwright_open();
    CHECK(has(call(second, "status 2"), "there is no game 2"));
    gridwright_close(second);
    gridwright_close(second);
    gridwright_close(0);
    gridwright_host third = gridwright_open();
    CHECK(third != 0 && third != first && third != second);
    CHECK(has(call(second, "version"), "stale-handle"));
    CHECK(has(call(UINT32_MAX, "version"), "\"there is no host 4294967295\"}}"));
    CHECK(has(call(first, "status 2"), "playing"));
    gridwright_close(first);
    gridwright_close(third);
}

static void bad_requests_leave_the_host_open(void) {
    gridwright_host host = open_with_game();
    CHECK(has(gridwright_call(host, NULL, 0), "null pointer"));
    CHECK(has(gridwright_call(host, NULL, 7), "null pointer"));
    CHECK(has(gridwright_call(host, "", (size_t)65 << 20), "over the limit of 64 MiB"));
    CHECK(has(gridwright_call(host, "", SIZE_MAX), "over the limit of 64 MiB"));
    /* Where size_t has 64 bits, the lower 32 of this length are 7. */
    CHECK(has(gridwright_call(host, "version", SIZE_MAX / 2 + 8), "over the limit of 64 MiB"));
    CHECK(has(call(host, "\xff"), "not UTF-8"));
    CHECK(has(gridwright_call(host, "version\0", 8), "bad-request"));
    CHECK(has(call(host, call(host, "status 2")), "playing"));
    CHECK(has(gridwright_call(host, "status 23", 8), "playing"));
    gridwright_close(host);
}

static void *tick(void *shared) {
    gridwright_host host = *(const gridwright_host *)shared, own = open_with_game();
    for (int turn = 0; turn < TICKS; turn++) {
        CHECK(has(call(host, "tick 2 1"), "elapsed"));
        CHECK(has(call(own, "status 2"), "playing"));
    }
    gridwright_close(own);
    return NULL;
}

static void *ask_until_closed(void *shared) {
    const char *reply;
    do {
        reply = call(*(const gridwright_host *)shared, "snapshot 2");
    } while (has(reply, "playing"));
    CHECK(has(reply, "there is no host"));
    return NULL;
}

static void *tick_then_close(void *shared) {
    tick(shared);
    gridwright_close(*(const gridwright_host *)shared);
    return NULL;
}

static void run_threads(void *(*first)(void *), void *(*others)(void *), gridwright_host host) {
    pthread_t threads[THREADS];
    for (int index = 0; index < THREADS; index++) {
        CHECK(pthread_create(&threads[index], NULL, index == 0 ? first : others, &host) == 0);
    }
    for (int index = 0; index < THREADS; index++) {
        CHECK(pthread_join(threads[index], NULL) == 0);
    }
}

static void threads_share_a_host_and_keep_their_replies(void) {
    gridwright_host host = open_with_game();
    run_threads(tick, tick, host);
    const char *reply = call(host, "tick 2 0");
    run_threads(tick_then_close, ask_until_closed, host);
    CHECK(strcmp(reply, "{\"ok\":{\"elapsed\":8000}}") == 0);
}

int main(void) {
    CHECK(gridwright_version() == GRIDWRIGHT_VERSION);
    hosts_are_apart_and_never_reused();
    bad_requests_leave_the_host_open();
    threads_share_a_host_and_keep_their_replies();
    return 0;
}
