/* What the hosts need of Windows or POSIX: locks, and a block of memory that ends with its thread. */
#ifndef GRIDWRIGHT_PORTABLE_THREADING_H
#define GRIDWRIGHT_PORTABLE_THREADING_H

#include <stdbool.h>
#include <stdlib.h>

#ifdef _WIN32

#include <windows.h>

typedef SRWLOCK mutex;
#define MUTEX_INITIALIZER SRWLOCK_INIT

static inline bool mutex_init(mutex *lock) {
    InitializeSRWLock(lock);
    return true;
}
static inline void mutex_destroy(mutex *lock) { (void)lock; }
static inline void mutex_lock(mutex *lock) { AcquireSRWLockExclusive(lock); }
static inline void mutex_unlock(mutex *lock) { ReleaseSRWLockExclusive(lock); }

typedef DWORD thread_slot;

static inline void WINAPI thread_slot_free(void *block) { free(block); }
static inline bool thread_slot_init(thread_slot *slot) {
    *slot = FlsAlloc(thread_slot_free);
    return *slot != FLS_OUT_OF_INDEXES;
}
static inline void *thread_slot_get(thread_slot slot) { return FlsGetValue(slot); }
static inline bool thread_slot_set(thread_slot slot, void *block) { return FlsSetValue(slot, block) != 0; }

#else

#include <pthread.h>

typedef pthread_mutex_t mutex;
#define MUTEX_INITIALIZER PTHREAD_MUTEX_INITIALIZER

static inline bool mutex_init(mutex *lock) { return pthread_mutex_init(lock, NULL) == 0; }
/* With the default attributes, these three fail only for a mutex that was never made or is misused. */
static inline void mutex_destroy(mutex *lock) { (void)pthread_mutex_destroy(lock); }
static inline void mutex_lock(mutex *lock) { (void)pthread_mutex_lock(lock); }
static inline void mutex_unlock(mutex *lock) { (void)pthread_mutex_unlock(lock); }

typedef pthread_key_t thread_slot;

static inline bool thread_slot_init(thread_slot *slot) { return pthread_key_create(slot, free) == 0; }
static inline void *thread_slot_get(thread_slot slot) { return pthread_getspecific(slot); }
static inline bool thread_slot_set(thread_slot slot, void *block) { return pthread_setspecific(slot, block) == 0; }

#endif

#endif
