/* The WebAssembly module, as wasm2c translates it. */
#include "config.h"

#include "wasm2c/module.c"
