#include "config.h"

#include "instance.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#include "wasm2c/module.h"

struct gridwright_instance {
    w2c_gridwright module;
    uint32_t host;
};

/* Where this thread entered the module. */
static WASM_RT_THREAD_LOCAL jmp_buf entrance;

/* wabt's runtime calls this for a panic, a bad address or too deep a stack. */
void gridwright_on_trap(wasm_rt_trap_t trap) {
    (void)trap;
    longjmp(entrance, 1);
}

static bool open_host(gridwright_instance *instance) {
    if (setjmp(entrance) != 0) {
        return false;
    }
    wasm2c_gridwright_instantiate(&instance->module);
    instance->host = w2c_gridwright_gridwright_open(&instance->module);
    return instance->host != 0;
}

gridwright_instance *gridwright_instance_new(void) {
    gridwright_instance *instance = calloc(1, sizeof *instance);
    if (instance == NULL) {
        return NULL;
    }
    wasm_rt_init();
    if (!open_host(instance)) {
        gridwright_instance_free(instance);
        return NULL;
    }
    return instance;
}

static const char *exchange(gridwright_instance *instance, const char *request, size_t length) {
    w2c_gridwright *module = &instance->module;
    /* Its `data` can move during any call into the module. */
    const wasm_rt_memory_t *memory = w2c_gridwright_memory(module);

    uint32_t size = length < UINT32_MAX ? (uint32_t)length : UINT32_MAX;
    uint32_t address = w2c_gridwright_gridwright_buffer(module, size);
    if (address == 0) {
        /* The request is too large. Given any address but null, the module says so and reads nothing. */
        address = 1;
    } else if ((uint64_t)address + size <= memory->size) {
        memcpy(memory->data + address, request, size);
    } else {
        return NULL;
    }

    uint32_t reply = w2c_gridwright_gridwright_call(module, instance->host, address, size);
    if (reply >= memory->size || memchr(memory->data + reply, '\0', (size_t)(memory->size - reply)) == NULL) {
        return NULL;
    }
    return (const char *)memory->data + reply;
}

const char *gridwright_instance_call(gridwright_instance *instance, const char *request, size_t length) {
    if (setjmp(entrance) != 0) {
        return NULL;
    }
    return exchange(instance, request, length);
}

void gridwright_instance_free(gridwright_instance *instance) {
    if (instance != NULL) {
        wasm2c_gridwright_free(&instance->module);
        free(instance);
    }
}
