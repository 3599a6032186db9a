// Godot's C interface, and small helpers over it that need no Python.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "gdextension_interface.h"

#define TYPE(name) GDEXTENSION_VARIANT_TYPE_##name
#define TYPE_COUNT TYPE(VARIANT_MAX)
#define LENGTH(array) (sizeof(array) / sizeof *(array))
#define UNUSED __attribute__((unused))

// In a signature, NIL stands for any Variant. tools/api.py uses the same three codes.
enum { TYPE_ANY = TYPE(NIL), TYPE_VOID = -1, TYPE_POINTER = -2 };

// Indexes of constructors, from extension_api.json.
enum { STRING_FROM_STRING_NAME = 2, STRING_FROM_NODE_PATH = 3 };
enum { STRING_NAME_FROM_STRING = 2, NODE_PATH_FROM_STRING = 2 };

// All zeros is a valid, empty value of each of these.
typedef struct {
    uint64_t opaque[3];
} Variant;
typedef struct {
    void *opaque;
} String;
typedef struct {
    void *opaque;
} StringName;

#define INTERFACE(X)                                                                               \
    X(array_operator_index, ArrayOperatorIndex)                                                    \
    X(array_operator_index_const, ArrayOperatorIndexConst)                                         \
    X(callable_custom_create2, CallableCustomCreate2)                                              \
    X(callable_custom_get_userdata, CallableCustomGetUserData)                                     \
    X(classdb_construct_object2, ClassdbConstructObject2)                                          \
    X(classdb_get_method_bind, ClassdbGetMethodBind)                                               \
    X(classdb_register_extension_class5, ClassdbRegisterExtensionClass5)                           \
    X(classdb_register_extension_class_property, ClassdbRegisterExtensionClassProperty)            \
    X(classdb_unregister_extension_class, ClassdbUnregisterExtensionClass)                         \
    X(dictionary_operator_index, DictionaryOperatorIndex)                                          \
    X(dictionary_operator_index_const, DictionaryOperatorIndexConst)                               \
    X(get_variant_from_type_constructor, GetVariantFromTypeConstructor)                            \
    X(global_get_singleton, GlobalGetSingleton)                                                    \
    X(object_destroy, ObjectDestroy)                                                               \
    X(object_get_class_name, ObjectGetClassName)                                                   \
    X(object_get_instance_from_id, ObjectGetInstanceFromId)                                        \
    X(object_get_instance_id, ObjectGetInstanceId)                                                 \
    X(object_method_bind_call, ObjectMethodBindCall)                                               \
    X(object_method_bind_ptrcall, ObjectMethodBindPtrcall)                                         \
    X(object_set_instance, ObjectSetInstance)                                                      \
    X(object_set_script_instance, ObjectSetScriptInstance)                                         \
    X(placeholder_script_instance_create, PlaceHolderScriptInstanceCreate)                         \
    X(placeholder_script_instance_update, PlaceHolderScriptInstanceUpdate)                         \
    X(print_script_error, PrintScriptError)                                                        \
    X(ref_set_object, RefSetObject)                                                                \
    X(script_instance_create3, ScriptInstanceCreate3)                                              \
    X(string_name_new_with_utf8_chars, StringNameNewWithUtf8Chars)                                 \
    X(string_new_with_utf8_chars, StringNewWithUtf8Chars)                                          \
    X(string_operator_index, StringOperatorIndex)                                                  \
    X(string_operator_index_const, StringOperatorIndexConst)                                       \
    X(string_resize, StringResize)                                                                 \
    X(string_to_utf32_chars, StringToUtf32Chars)                                                   \
    X(string_to_utf8_chars, StringToUtf8Chars)                                                     \
    X(variant_call, VariantCall)                                                                   \
    X(variant_construct, VariantConstruct)                                                         \
    X(variant_destroy, VariantDestroy)                                                             \
    X(variant_evaluate, VariantEvaluate)                                                           \
    X(variant_get_constant_value, VariantGetConstantValue)                                         \
    X(variant_get_indexed, VariantGetIndexed)                                                      \
    X(variant_get_named, VariantGetNamed)                                                          \
    X(variant_get_object_instance_id, VariantGetObjectInstanceId)                                  \
    X(variant_get_ptr_builtin_method, VariantGetPtrBuiltinMethod)                                  \
    X(variant_get_ptr_constructor, VariantGetPtrConstructor)                                       \
    X(variant_get_ptr_destructor, VariantGetPtrDestructor)                                         \
    X(variant_get_ptr_internal_getter, GetVariantGetInternalPtrFunc)                               \
    X(variant_get_ptr_utility_function, VariantGetPtrUtilityFunction)                              \
    X(variant_get_type, VariantGetType)                                                            \
    X(variant_hash, VariantHash)                                                                   \
    X(variant_new_copy, VariantNewCopy)                                                            \
    X(variant_set_named, VariantSetNamed)                                                          \
    X(variant_stringify, VariantStringify)                                                         \
    X(packed_byte_array_operator_index, PackedByteArrayOperatorIndex)                              \
    X(packed_int32_array_operator_index, PackedInt32ArrayOperatorIndex)                            \
    X(packed_int64_array_operator_index, PackedInt64ArrayOperatorIndex)                            \
    X(packed_float32_array_operator_index, PackedFloat32ArrayOperatorIndex)                        \
    X(packed_float64_array_operator_index, PackedFloat64ArrayOperatorIndex)                        \
    X(packed_string_array_operator_index, PackedStringArrayOperatorIndex)                          \
    X(packed_vector2_array_operator_index, PackedVector2ArrayOperatorIndex)                        \
    X(packed_vector3_array_operator_index, PackedVector3ArrayOperatorIndex)                        \
    X(packed_vector4_array_operator_index, PackedVector4ArrayOperatorIndex)                        \
    X(packed_color_array_operator_index, PackedColorArrayOperatorIndex)

typedef struct {
#define X(name, Type) GDExtensionInterface##Type name;
    INTERFACE(X)
#undef X
    GDExtensionClassLibraryPtr library;
} Interface;

// What we know of a Variant type. A "native" is a value in its own form, outside a Variant.
typedef struct {
    const char *name;
    int size;  // in bytes; an upper bound for types that have a destructor
    GDExtensionVariantFromTypeConstructorFunc to_variant;
    GDExtensionVariantGetInternalPtrFunc inside_variant;
    GDExtensionPtrConstructor create, copy;
    GDExtensionPtrDestructor destroy;
    GDExtensionPtrBuiltInMethod count, resize;
} NativeType;

extern Interface gd;
extern NativeType natives[TYPE_COUNT];

bool engine_load(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library);
void engine_load_types(void);

void native_copy(int type, void *uninitialised, const void *source);
void native_destroy(int type, void *native);
void native_convert(int type, void *uninitialised, int constructor, const void *source);
int64_t container_count(int type, const void *container);
bool container_resize(int type, void *container, int64_t count);
void dictionary_keys(const void *dictionary, void *zeroed_array);

StringName name_from(const char *text);
Variant variant_from(int type, const void *native);
Variant variant_from_text(const char *text);
void *singleton(const char *name);
void notify_created(void *object);

// Calls a method by name, and destroys the arguments.
Variant call_by_name(void *object, const char *method, int count, Variant *arguments);
bool ask(void *object, const char *method, Variant argument);
