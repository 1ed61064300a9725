/* The little of Godot's extension ABI that this library uses, so that it builds without Godot.
 * Godot keeps these layouts stable. `godot --dump-gdextension-interface` describes them all. */
#ifndef GRIDWRIGHT_GODOT_H
#define GRIDWRIGHT_GODOT_H

#include <stdbool.h>
#include <stdint.h>

/* A String and a StringName are each one pointer, which is null while they are empty. */
typedef struct {
    void *data;
} GodotString;

typedef struct {
    void *data;
} GodotName;

typedef struct GodotVariant GodotVariant;

typedef enum { GODOT_NIL = 0, GODOT_INT = 2, GODOT_STRING = 4, GODOT_NAME = 21 } GodotType;

enum { GODOT_LEVEL_SCENE = 2 };
enum { GODOT_METHOD_NORMAL = 1, GODOT_METHOD_STATIC = 32 };
enum { GODOT_USAGE_DEFAULT = 6 };
enum { GODOT_CALL_OK = 0, GODOT_CALL_WRONG_TYPE = 2, GODOT_CALL_TOO_MANY = 3, GODOT_CALL_TOO_FEW = 4 };

typedef void (*GodotFunction)(void);
typedef GodotFunction (*GodotLookUp)(const char *name);

typedef struct {
    int32_t lowest_level;
    void *context;
    void (*enter_level)(void *context, int32_t level);
    void (*leave_level)(void *context, int32_t level);
} GodotLifecycle;

typedef struct {
    int32_t kind;
    int32_t argument;
    int32_t expected;
} GodotCallError;

/* Describes an argument or a result. */
typedef struct {
    GodotType type;
    GodotName *name;
    GodotName *class_name;
    uint32_t hint;
    GodotString *hint_text;
    uint32_t usage;
} GodotProperty;

typedef struct {
    GodotName *name;
    void *context;
    /* Godot takes the first where it does not know the arguments' types, and otherwise the second. */
    void (*call_with_variants)(void *context, void *instance, const GodotVariant *const *arguments,
                               int64_t count, GodotVariant *result, GodotCallError *error);
    void (*call_with_values)(void *context, void *instance, const void *const *arguments, void *result);
    uint32_t flags;
    uint8_t has_result;
    GodotProperty *result;
    int32_t result_width;
    uint32_t argument_count;
    GodotProperty *arguments;
    int32_t *argument_widths;
    uint32_t default_count;
    GodotVariant **defaults;
} GodotMethod;

/* The fifth edition, of Godot 4.5. A class without instances needs none of the callbacks. */
typedef struct {
    uint8_t is_virtual;
    uint8_t is_abstract;
    uint8_t is_exposed;
    uint8_t is_runtime;
    const GodotString *icon;
    GodotFunction instance_callbacks[17];
    void *context;
} GodotClass;

typedef void (*GodotDestructor)(void *value);
typedef void (*GodotWrap)(GodotVariant *variant, void *value);
typedef void (*GodotUnwrap)(void *value, const GodotVariant *variant);

/* Godot's functions. Those that make a value overwrite its place without destroying what was there. */
typedef struct {
    void (*make_name)(GodotName *name, const char *latin1, uint8_t is_static);
    void (*make_string)(GodotString *string, const char *latin1);
    int64_t (*to_utf8)(const GodotString *string, char *buffer, int64_t capacity);
    GodotType (*type_of)(const GodotVariant *variant);
    GodotDestructor (*destructor_of)(GodotType type);
    GodotWrap (*wrapper_of)(GodotType type);
    GodotUnwrap (*unwrapper_of)(GodotType type);
    void (*register_class)(void *library, const GodotName *name, const GodotName *parent, const GodotClass *info);
    void (*register_method)(void *library, const GodotName *class_name, const GodotMethod *method);
    void (*unregister_class)(void *library, const GodotName *name);
} Godot;

extern Godot godot;

/* Fills in `godot`, and says whether every function was there. */
bool godot_find_functions(GodotLookUp look_up);

#endif
