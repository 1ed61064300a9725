/* Offers a C function to scripts, as a static method. */
#ifndef GRIDWRIGHT_METHOD_H
#define GRIDWRIGHT_METHOD_H

#include "godot.h"

enum { MAX_PARAMETERS = 2 };

typedef struct {
    const char *name;
    GodotType type;
} Parameter;

/* Its types are GODOT_INT, which is an int64_t, or GODOT_STRING. A result may also be GODOT_NIL. */
typedef struct {
    const char *name;
    /* `result` already holds a value of the result's type, which it replaces. */
    void (*run)(const void *const *arguments, void *result);
    GodotType result;
    int parameter_count;
    Parameter parameters[MAX_PARAMETERS];
} Method;

/* Godot keeps the pointer to `method`. */
void method_register(void *library, const GodotName *class_name, Method *method);

#endif
