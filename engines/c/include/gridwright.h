/* Gridwright's runtime: a line of text in, and JSON out. docs/engines/interface.md lists the requests. */
#ifndef GRIDWRIGHT_H
#define GRIDWRIGHT_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The version that this header describes. Later ones only add requests and keys. */
#define GRIDWRIGHT_VERSION 1

/* Holds packs, games and searches. It is never 0, and never used again once it is closed. */
typedef uint32_t gridwright_host;

/* The library's version, which must be at least GRIDWRIGHT_VERSION. */
uint32_t gridwright_version(void);

/* Makes a host, or returns 0 if it cannot. */
gridwright_host gridwright_open(void);

/* Answers `length` bytes of UTF-8. The reply is ASCII, ends in a NUL and is never NULL. It belongs to the
 * library, and lasts until this thread next calls gridwright_call or gridwright_close. */
const char *gridwright_call(gridwright_host host, const char *request, size_t length);

/* Frees a host with all that it holds. A host that is not open is ignored. */
void gridwright_close(gridwright_host host);

#ifdef __cplusplus
}
#endif

#endif
