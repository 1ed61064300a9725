#include "method.h"

#include <stddef.h>

/* All zeros is a valid value of either type. */
typedef union {
    /* cppcheck-suppress unusedStructMember ; it is reached through void pointers */
    int64_t integer;
    GodotString string;
} Value;

static void destroy(GodotType type, Value *value) {
    if (type == GODOT_STRING) {
        godot.destructor_of(GODOT_STRING)(&value->string);
    }
}

static GodotCallError check(const Method *method, const GodotVariant *const *arguments, int64_t count) {
    if (count != method->parameter_count) {
        int32_t kind = count < method->parameter_count ? GODOT_CALL_TOO_FEW : GODOT_CALL_TOO_MANY;
        return (GodotCallError){.kind = kind, .expected = method->parameter_count};
    }
    for (int i = 0; i < method->parameter_count; i++) {
        GodotType expected = method->parameters[i].type;
        if (godot.type_of(arguments[i]) != expected) {
            return (GodotCallError){.kind = GODOT_CALL_WRONG_TYPE, .argument = i, .expected = (int32_t)expected};
        }
    }
    return (GodotCallError){.kind = GODOT_CALL_OK};
}

static void call_with_variants(void *context, void *instance, const GodotVariant *const *arguments, int64_t count,
                               GodotVariant *result, GodotCallError *error) {
    (void)instance;
    const Method *method = context;
    *error = check(method, arguments, count);
    if (error->kind != GODOT_CALL_OK) {
        return;
    }

    Value values[MAX_PARAMETERS] = {{0}};
    const void *pointers[MAX_PARAMETERS] = {NULL};
    for (int i = 0; i < method->parameter_count; i++) {
        godot.unwrapper_of(method->parameters[i].type)(&values[i], arguments[i]);
        pointers[i] = &values[i];
    }
    Value returned = {0};
    method->run(pointers, &returned);
    if (method->result != GODOT_NIL) {
        godot.wrapper_of(method->result)(result, &returned);
    }

    destroy(method->result, &returned);
    for (int i = 0; i < method->parameter_count; i++) {
        destroy(method->parameters[i].type, &values[i]);
    }
}

static void call_with_values(void *context, void *instance, const void *const *arguments, void *result) {
    (void)instance;
    const Method *method = context;
    method->run(arguments, result);
}

static GodotProperty describe(GodotType type, GodotName *name) {
    static GodotName no_class;
    static GodotString no_hint;
    return (GodotProperty){
        .type = type, .name = name, .class_name = &no_class, .hint_text = &no_hint, .usage = GODOT_USAGE_DEFAULT};
}

void method_register(void *library, const GodotName *class_name, Method *method) {
    GodotName name;
    godot.make_name(&name, method->name, false);
    GodotName unnamed = {NULL};
    GodotProperty result = describe(method->result, &unnamed);

    GodotName parameter_names[MAX_PARAMETERS];
    GodotProperty parameters[MAX_PARAMETERS];
    int32_t default_widths[MAX_PARAMETERS] = {0};
    for (int i = 0; i < method->parameter_count; i++) {
        godot.make_name(&parameter_names[i], method->parameters[i].name, false);
        parameters[i] = describe(method->parameters[i].type, &parameter_names[i]);
    }

    GodotMethod description = {
        .name = &name,
        .context = method,
        .call_with_variants = call_with_variants,
        .call_with_values = call_with_values,
        .flags = GODOT_METHOD_NORMAL | GODOT_METHOD_STATIC,
        .has_result = method->result != GODOT_NIL,
        .result = &result,
        .argument_count = (uint32_t)method->parameter_count,
        .arguments = parameters,
        .argument_widths = default_widths,
    };
    godot.register_method(library, class_name, &description);

    GodotDestructor destroy_name = godot.destructor_of(GODOT_NAME);
    destroy_name(&name);
    for (int i = 0; i < method->parameter_count; i++) {
        destroy_name(&parameter_names[i]);
    }
}
