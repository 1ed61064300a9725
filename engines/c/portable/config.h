/* How wabt's runtime is set up. It is here and not in compiler flags, so that any build system will do. */
#ifndef GRIDWRIGHT_PORTABLE_CONFIG_H
#define GRIDWRIGHT_PORTABLE_CONFIG_H

/* Before C11, wabt's thread-local variables can silently be shared ones. */
#if !defined(_MSC_VER) && (!defined(__STDC_VERSION__) || __STDC_VERSION__ < 201112L)
#error "Compile Gridwright's portable sources as C11 or later"
#endif

/* A game's crash reporter owns the signals, and a phone has no gigabytes of addresses to reserve. */
#define WASM_RT_USE_MMAP 0
#define WASM_RT_MEMCHECK_BOUNDS_CHECK 1
#define WASM_RT_STACK_DEPTH_COUNT 1
/* The shipped packs go about 30 calls deep, and the most deeply nested props about 50. */
#define WASM_RT_MAX_CALL_STACK_DEPTH 500

#define WASM_RT_TRAP_HANDLER gridwright_on_trap

#endif
