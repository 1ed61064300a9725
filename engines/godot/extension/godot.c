/* Finds Godot's functions. */
#include "godot.h"

#include <string.h>

Godot godot;

/* `field` points to a function pointer. Copying its bytes spares a cast to each one's type. */
static bool find(GodotLookUp look_up, const char *name, void *field) {
    GodotFunction function = look_up(name);
    memcpy(field, &function, sizeof function);
    return function != NULL;
}

bool godot_find_functions(GodotLookUp look_up) {
    return find(look_up, "string_name_new_with_latin1_chars", &godot.make_name) &&
           find(look_up, "string_new_with_latin1_chars", &godot.make_string) &&
           find(look_up, "string_to_utf8_chars", &godot.to_utf8) &&
           find(look_up, "variant_get_type", &godot.type_of) &&
           find(look_up, "variant_get_ptr_destructor", &godot.destructor_of) &&
           find(look_up, "get_variant_from_type_constructor", &godot.wrapper_of) &&
           find(look_up, "get_variant_to_type_constructor", &godot.unwrapper_of) &&
           find(look_up, "classdb_register_extension_class5", &godot.register_class) &&
           find(look_up, "classdb_register_extension_class_method", &godot.register_method) &&
           find(look_up, "classdb_unregister_extension_class", &godot.unregister_class);
}
