/* The four functions of gridwright.h. Each host has an instance to itself, so a trap harms no other. */
#include "../include/gridwright.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "instance.h"
#include "threading.h"

#define ERROR_REPLY(code, message) "{\"error\":{\"code\":\"" code "\",\"message\":\"" message "\"}}"

typedef struct host {
    /* These three belong to `hosts_lock`. The list is one user, and each call under way is another. */
    gridwright_host handle;
    struct host *next;
    unsigned users;

    mutex instance_lock;
    /* NULL after a trap. */
    gridwright_instance *instance;
} host;

static mutex hosts_lock = MUTEX_INITIALIZER;
static host *open_hosts;
static gridwright_host last_handle;

/* Holds each thread's last reply. */
static thread_slot reply_slot;
static bool has_reply_slot;

static bool prepare_reply_slot(void) {
    mutex_lock(&hosts_lock);
    if (!has_reply_slot) {
        has_reply_slot = thread_slot_init(&reply_slot);
    }
    bool is_ready = has_reply_slot;
    mutex_unlock(&hosts_lock);
    return is_ready;
}

/* Copies a reply for this thread, since another may use or close the host meanwhile. Returns NULL if it cannot. */
static const char *keep_reply(const char *reply) {
    if (!prepare_reply_slot()) {
        return NULL;
    }
    size_t size = strlen(reply) + 1;
    char *previous = thread_slot_get(reply_slot);
    char *copy = malloc(size);
    if (copy == NULL || !thread_slot_set(reply_slot, copy)) {
        free(copy);
        return NULL;
    }
    free(previous);
    return memcpy(copy, reply, size);
}

static const char *stale_reply(gridwright_host handle) {
    char reply[96];
    snprintf(reply, sizeof reply, ERROR_REPLY("stale-handle", "there is no host %" PRIu32), handle);
    const char *kept = keep_reply(reply);
    return kept != NULL ? kept : ERROR_REPLY("stale-handle", "there is no such host");
}

/* The link that points to a host, or else the list's last, which is NULL. The caller holds `hosts_lock`. */
static host **find_link(gridwright_host handle) {
    host **link = &open_hosts;
    while (*link != NULL && (*link)->handle != handle) {
        link = &(*link)->next;
    }
    return link;
}

static host *acquire(gridwright_host handle) {
    mutex_lock(&hosts_lock);
    host *found = *find_link(handle);
    if (found != NULL) {
        found->users++;
    }
    mutex_unlock(&hosts_lock);
    return found;
}

static void release(host *used) {
    mutex_lock(&hosts_lock);
    bool was_last = --used->users == 0;
    mutex_unlock(&hosts_lock);
    if (was_last) {
        gridwright_instance_free(used->instance);
        mutex_destroy(&used->instance_lock);
        free(used);
    }
}

/* Gives a host its handle and its place in the list. Returns 0 if the handles have run out. */
static gridwright_host enlist(host *made) {
    gridwright_host handle = 0;
    mutex_lock(&hosts_lock);
    if (last_handle < UINT32_MAX) {
        handle = ++last_handle;
        made->handle = handle;
        made->next = open_hosts;
        open_hosts = made;
    }
    mutex_unlock(&hosts_lock);
    return handle;
}

/* The caller holds the host's `instance_lock`. */
static const char *answer(host *called, const char *request, size_t length) {
    if (called->instance == NULL) {
        return stale_reply(called->handle);
    }
    const char *reply = gridwright_instance_call(called->instance, request, length);
    const char *kept = reply != NULL ? keep_reply(reply) : NULL;
    if (kept != NULL) {
        return kept;
    }
    /* A game may be half moved, or moved without its caller knowing, so the host ends. */
    gridwright_instance_free(called->instance);
    called->instance = NULL;
    gridwright_close(called->handle);
    return ERROR_REPLY("internal", "a bug in Gridwright, or a lack of memory, has closed this host");
}

/* The module and the header are of one release. */
uint32_t gridwright_version(void) { return GRIDWRIGHT_VERSION; }

gridwright_host gridwright_open(void) {
    host *made = calloc(1, sizeof *made);
    if (made == NULL || !mutex_init(&made->instance_lock)) {
        free(made);
        return 0;
    }
    made->users = 1;
    made->instance = gridwright_instance_new();
    gridwright_host handle = made->instance != NULL ? enlist(made) : 0;
    if (handle == 0) {
        release(made);
    }
    return handle;
}

const char *gridwright_call(gridwright_host handle, const char *request, size_t length) {
    if (request == NULL) {
        return ERROR_REPLY("bad-request", "the request is a null pointer");
    }
    host *called = acquire(handle);
    if (called == NULL) {
        return stale_reply(handle);
    }
    mutex_lock(&called->instance_lock);
    const char *reply = answer(called, request, length);
    mutex_unlock(&called->instance_lock);
    release(called);
    return reply;
}

void gridwright_close(gridwright_host handle) {
    mutex_lock(&hosts_lock);
    host **link = find_link(handle);
    host *closed = *link;
    if (closed != NULL) {
        *link = closed->next;
    }
    mutex_unlock(&hosts_lock);
    if (closed != NULL) {
        release(closed);
    }
}
