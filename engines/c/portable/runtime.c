/* The parts of wabt's runtime that the module needs. */
#include "config.h"

#include "wasm2c/wasm-rt-impl.c"
#include "wasm2c/wasm-rt-mem-impl.c"
