#include "engine.h"

#include <string.h>

// The hashes of these signatures in extension_api.json. Godot keeps old ones working.
#define SIZE_HASH 3173160232
#define RESIZE_HASH 848867239
#define KEYS_HASH 4144163970
#define NOTIFICATION_HASH 4023243586

Interface gd;

#define NATIVE(type, title, bytes) [TYPE(type)] = {.name = title, .size = bytes}
NativeType natives[TYPE_COUNT] = {
    NATIVE(NIL, "a value that Godot can hold", 24),
    NATIVE(BOOL, "bool", 1),
    NATIVE(INT, "int", 8),
    NATIVE(FLOAT, "float", 8),
    NATIVE(STRING, "str", 8),
    NATIVE(VECTOR2, "Vector2", 8),
    NATIVE(VECTOR2I, "Vector2i", 8),
    NATIVE(RECT2, "Rect2", 16),
    NATIVE(RECT2I, "Rect2i", 16),
    NATIVE(VECTOR3, "Vector3", 12),
    NATIVE(VECTOR3I, "Vector3i", 12),
    NATIVE(VECTOR4, "Vector4", 16),
    NATIVE(VECTOR4I, "Vector4i", 16),
    NATIVE(TRANSFORM2D, "Transform2D", 24),
    NATIVE(TRANSFORM3D, "Transform3D", 48),
    NATIVE(PLANE, "Plane", 16),
    NATIVE(QUATERNION, "Quaternion", 16),
    NATIVE(AABB, "AABB", 24),
    NATIVE(BASIS, "Basis", 36),
    NATIVE(PROJECTION, "Projection", 64),
    NATIVE(COLOR, "Color", 16),
    NATIVE(STRING_NAME, "str", 8),
    NATIVE(NODE_PATH, "str", 8),
    NATIVE(RID, "RID", 8),
    NATIVE(OBJECT, "Object", sizeof(void *)),
    NATIVE(CALLABLE, "Callable", 16),
    NATIVE(SIGNAL, "Signal", 16),
    NATIVE(DICTIONARY, "dict", 8),
    NATIVE(ARRAY, "list", 8),
    NATIVE(PACKED_BYTE_ARRAY, "PackedByteArray", 16),
    NATIVE(PACKED_INT32_ARRAY, "PackedInt32Array", 16),
    NATIVE(PACKED_INT64_ARRAY, "PackedInt64Array", 16),
    NATIVE(PACKED_FLOAT32_ARRAY, "PackedFloat32Array", 16),
    NATIVE(PACKED_FLOAT64_ARRAY, "PackedFloat64Array", 16),
    NATIVE(PACKED_STRING_ARRAY, "PackedStringArray", 16),
    NATIVE(PACKED_VECTOR2_ARRAY, "PackedVector2Array", 16),
    NATIVE(PACKED_VECTOR3_ARRAY, "PackedVector3Array", 16),
    NATIVE(PACKED_COLOR_ARRAY, "PackedColorArray", 16),
    NATIVE(PACKED_VECTOR4_ARRAY, "PackedVector4Array", 16),
};

static GDExtensionPtrBuiltInMethod keys_method;

bool engine_load(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library) {
    gd.library = library;
#define X(name, Type)                                                                              \
    if (!(gd.name = (GDExtensionInterface##Type)(void (*)(void))find(#name))) return false;
    INTERFACE(X)
#undef X
    return true;
}

static GDExtensionPtrBuiltInMethod builtin_method(int type, const char *text, int64_t hash) {
    StringName name = name_from(text);
    GDExtensionPtrBuiltInMethod method = gd.variant_get_ptr_builtin_method(type, &name, hash);
    gd.variant_get_ptr_destructor(TYPE(STRING_NAME))(&name);
    return method;
}

void engine_load_types(void) {
    for (int type = TYPE(BOOL); type < TYPE_COUNT; type++) {
        NativeType *native = &natives[type];
        native->to_variant = gd.get_variant_from_type_constructor(type);
        if (type == TYPE(OBJECT)) continue;
        native->inside_variant = gd.variant_get_ptr_internal_getter(type);
        native->create = gd.variant_get_ptr_constructor(type, 0);
        native->copy = gd.variant_get_ptr_constructor(type, 1);
        native->destroy = gd.variant_get_ptr_destructor(type);
        if (type >= TYPE(DICTIONARY)) native->count = builtin_method(type, "size", SIZE_HASH);
        if (type >= TYPE(ARRAY)) native->resize = builtin_method(type, "resize", RESIZE_HASH);
    }
    natives[TYPE_ANY].destroy = gd.variant_destroy;
    keys_method = builtin_method(TYPE(DICTIONARY), "keys", KEYS_HASH);
}

void native_copy(int type, void *uninitialised, const void *source) {
    if (type == TYPE_ANY) gd.variant_new_copy(uninitialised, source);
    else if (natives[type].destroy) natives[type].copy(uninitialised, &source);
    else memcpy(uninitialised, source, natives[type].size);
}

void native_destroy(int type, void *native) {
    if (type >= 0 && natives[type].destroy) natives[type].destroy(native);
}

void native_convert(int type, void *uninitialised, int constructor, const void *source) {
    gd.variant_get_ptr_constructor(type, constructor)(uninitialised, &source);
}

int64_t container_count(int type, const void *container) {
    int64_t count;
    natives[type].count((void *)container, NULL, &count, 0);
    return count;
}

bool container_resize(int type, void *container, int64_t count) {
    int64_t error;
    natives[type].resize(container, (const void *[]){&count}, &error, 1);
    return error == 0;
}

void dictionary_keys(const void *dictionary, void *zeroed_array) {
    keys_method((void *)dictionary, NULL, zeroed_array, 0);
}

StringName name_from(const char *text) {
    StringName name;
    gd.string_name_new_with_utf8_chars(&name, text);
    return name;
}

Variant variant_from(int type, const void *native) {
    Variant variant;
    if (type == TYPE_ANY) gd.variant_new_copy(&variant, native);
    else natives[type].to_variant(&variant, (void *)native);
    return variant;
}

Variant variant_from_text(const char *text) {
    String string;
    gd.string_new_with_utf8_chars(&string, text);
    Variant variant = variant_from(TYPE(STRING), &string);
    native_destroy(TYPE(STRING), &string);
    return variant;
}

void *singleton(const char *text) {
    StringName name = name_from(text);
    void *object = gd.global_get_singleton(&name);
    native_destroy(TYPE(STRING_NAME), &name);
    return object;
}

// Not by name: a Variant would take, then drop, a new RefCounted's only reference.
void notify_created(void *object) {
    StringName owner = name_from("Object"), name = name_from("notification");
    int64_t postinitialize = 0;
    GDExtensionBool reversed = false;
    gd.object_method_bind_ptrcall(gd.classdb_get_method_bind(&owner, &name, NOTIFICATION_HASH),
                                  object, (const void *[]){&postinitialize, &reversed}, NULL);
    native_destroy(TYPE(STRING_NAME), &owner);
    native_destroy(TYPE(STRING_NAME), &name);
}

Variant call_by_name(void *object, const char *method, int count, Variant *arguments) {
    Variant receiver = variant_from(TYPE(OBJECT), &object), result;
    StringName name = name_from(method);
    const void *pointers[count + 1];
    for (int i = 0; i < count; i++) pointers[i] = &arguments[i];
    GDExtensionCallError error;
    gd.variant_call(&receiver, &name, pointers, count, &result, &error);
    for (int i = 0; i < count; i++) gd.variant_destroy(&arguments[i]);
    native_destroy(TYPE(STRING_NAME), &name);
    gd.variant_destroy(&receiver);
    return result;
}

// Calls a method of one argument, and tells whether it answered true.
bool ask(void *object, const char *method, Variant argument) {
    Variant answer = call_by_name(object, method, 1, &argument);
    bool yes = gd.variant_get_type(&answer) == TYPE(BOOL) &&
               *(GDExtensionBool *)natives[TYPE(BOOL)].inside_variant(&answer);
    gd.variant_destroy(&answer);
    return yes;
}
