// The module _godot: what the godot package is built from. tools/typeshed/_godot.pyi describes it.
#include "bridge.h"

#define FUNCTION(name)                                                                             \
    static PyObject *py_##name(PyObject *module UNUSED, PyObject *arguments UNUSED)

// A converter for PyArg_ParseTuple.
static int engine_object(PyObject *value, void *object) {
    if (!PyObject_TypeCheck(value, &ObjectType)) return wrong_type(value, "Object") != NULL;
    return (*(void **)object = object_pointer(value)) != NULL;
}

FUNCTION(singleton) {
    const char *name;
    return PyArg_ParseTuple(arguments, "s", &name) ? object_wrap(singleton(name)) : NULL;
}

FUNCTION(call_singleton) {
    const char *name, *method;
    PyObject *values;
    Variant variants[MAX_ARGUMENTS];
    if (!PyArg_ParseTuple(arguments, "ssO!", &name, &method, &PyTuple_Type, &values) ||
        !to_variants(PySequence_Fast_ITEMS(values), PyTuple_GET_SIZE(values), variants))
        return NULL;
    Variant result = call_by_name(singleton(name), method, PyTuple_GET_SIZE(values), variants);
    return take_variant(&result);
}

FUNCTION(constant) {
    int code;
    const char *text;
    if (!PyArg_ParseTuple(arguments, "is", &code, &text)) return NULL;
    StringName name = name_from(text);
    Variant result;
    gd.variant_get_constant_value(code, &name, &result);
    native_destroy(TYPE(STRING_NAME), &name);
    return take_variant(&result);
}

FUNCTION(member) {
    PyObject *text;
    Value *value;
    Slot name;
    if (!PyArg_ParseTuple(arguments, "O!U", &ValueType, &value, &text) ||
        !to_native(text, PLAIN(TYPE(STRING_NAME)), &name))
        return NULL;
    Variant whole = variant_from(value->code, value->native), part;
    GDExtensionBool valid;
    gd.variant_get_named(&whole, &name, &part, &valid);
    native_destroy(TYPE(STRING_NAME), &name);
    gd.variant_destroy(&whole);
    return take_variant(&part);
}

static bool set_named(Variant *target, PyObject *text, PyObject *value, GDExtensionBool *valid) {
    Slot name;
    Variant given;
    if (!to_native(text, PLAIN(TYPE(STRING_NAME)), &name)) return false;
    bool ok = to_variant(value, PLAIN(TYPE_ANY), &given);
    if (ok) gd.variant_set_named(target, &name, &given, valid);
    gd.variant_destroy(&given);
    native_destroy(TYPE(STRING_NAME), &name);
    return ok;
}

FUNCTION(with_member) {
    PyObject *name, *part;
    Value *value;
    if (!PyArg_ParseTuple(arguments, "O!UO", &ValueType, &value, &name, &part)) return NULL;
    Variant whole = variant_from(value->code, value->native);
    GDExtensionBool valid = false;
    if (set_named(&whole, name, part, &valid) && !valid)
        PyErr_Format(PyExc_TypeError, "a %s can't have %U=%R", natives[value->code].name, name,
                     part);
    if (valid) return take_variant(&whole);
    gd.variant_destroy(&whole);
    return NULL;
}

FUNCTION(set_property) {
    void *object;
    PyObject *name, *value;
    if (!PyArg_ParseTuple(arguments, "O&UO", engine_object, &object, &name, &value)) return NULL;
    Variant target = variant_from(TYPE(OBJECT), &object);
    GDExtensionBool valid = false;
    bool ok = set_named(&target, name, value, &valid);
    gd.variant_destroy(&target);
    return ok ? PyBool_FromLong(valid) : NULL;
}

FUNCTION(ask_property) {
    void *object;
    const char *name, *method;
    if (!PyArg_ParseTuple(arguments, "O&ss", engine_object, &object, &name, &method)) return NULL;
    Variant value = call_by_name(object, "get", 1, (Variant[]){variant_from_text(name)});
    Variant answer = variant_from(TYPE(INT), &(int64_t){gd.variant_get_type(&value)});
    StringName method_name = name_from(method);
    if (*method) gd.variant_call(&value, &method_name, NULL, 0, &answer, &(GDExtensionCallError){0});
    native_destroy(TYPE(STRING_NAME), &method_name);
    gd.variant_destroy(&value);
    return take_variant(&answer);
}

FUNCTION(make_callable) {
    PyObject *function;
    long long owner;
    if (!PyArg_ParseTuple(arguments, "OL", &function, &owner)) return NULL;
    Slot callable;
    callable_create(function, owner, &callable);
    PyObject *value = value_new(TYPE(CALLABLE), &callable);
    native_destroy(TYPE(CALLABLE), &callable);
    return value;
}

FUNCTION(live_id) {
    PyObject *value;
    if (!PyArg_ParseTuple(arguments, "O", &value)) return NULL;
    uint64_t id = PyObject_TypeCheck(value, &ObjectType) ? ((Object *)value)->id : 0;
    return PyLong_FromLongLong(gd.object_get_instance_from_id(id) ? id : 0);
}

FUNCTION(node_id) {
    PyObject *value;
    return PyArg_ParseTuple(arguments, "O", &value) ? PyLong_FromLongLong(node_id(value)) : NULL;
}

FUNCTION(rewrap) {
    void *object;
    PyTypeObject *type;
    if (!PyArg_ParseTuple(arguments, "O&O!", engine_object, &object, &PyType_Type, &type))
        return NULL;
    if (!PyType_IsSubtype(type, &ObjectType))
        return wrong_type((PyObject *)type, "an engine class");
    return object_wrap_as(object, type);
}

FUNCTION(attach) {
    PyObject *self, *members;
    void *script;
    if (!PyArg_ParseTuple(arguments, "O!O&O!", &ObjectType, &self, engine_object, &script,
                          &MembersType, &members))
        return NULL;
    void *instance = instance_attach(self, script, members);
    return instance ? PyLong_FromVoidPtr(instance) : NULL;
}

FUNCTION(create_placeholder) {
    void *script, *node;
    if (!PyArg_ParseTuple(arguments, "O&O&", engine_object, &script, engine_object, &node))
        return NULL;
    return PyLong_FromVoidPtr(gd.placeholder_script_instance_create(language, script, node));
}

FUNCTION(update_placeholder) {
    PyObject *placeholder, *properties, *values;
    Variant made[2];
    if (!PyArg_ParseTuple(arguments, "O!O!O!", &PyLong_Type, &placeholder, &PyList_Type,
                          &properties, &PyDict_Type, &values) ||
        !to_variants((PyObject *[]){properties, values}, 2, made))
        return NULL;
    gd.placeholder_script_instance_update(PyLong_AsVoidPtr(placeholder),
                                          natives[TYPE(ARRAY)].inside_variant(&made[0]),
                                          natives[TYPE(DICTIONARY)].inside_variant(&made[1]));
    gd.variant_destroy(&made[0]);
    gd.variant_destroy(&made[1]);
    Py_RETURN_NONE;
}

FUNCTION(print_error) {
    const char *text, *function, *file;
    int line;
    if (!PyArg_ParseTuple(arguments, "sssi", &text, &function, &file, &line)) return NULL;
    gd.print_script_error(text, function, file, line, false);
    Py_RETURN_NONE;
}

FUNCTION(logged_error_count) { return PyLong_FromLong(logged_errors); }
FUNCTION(script_seconds) { return PyFloat_FromDouble(script_seconds()); }

#define ENTRY(name) {#name, py_##name, METH_VARARGS, NULL}
static PyMethodDef functions[] = {
    ENTRY(singleton),
    ENTRY(call_singleton),
    ENTRY(constant),
    ENTRY(member),
    ENTRY(with_member),
    ENTRY(set_property),
    ENTRY(ask_property),
    ENTRY(make_callable),
    ENTRY(live_id),
    ENTRY(rewrap),
    ENTRY(attach),
    ENTRY(create_placeholder),
    ENTRY(update_placeholder),
    ENTRY(print_error),
    ENTRY(logged_error_count),
    ENTRY(node_id),
    ENTRY(script_seconds),
    {0},
};

PyObject *create_module(void) {
    static PyModuleDef definition = {
        PyModuleDef_HEAD_INIT,
        .m_name = "_godot",
        .m_size = -1,
        .m_methods = functions,
    };
    PyTypeObject *types[] = {&ValueType, &ObjectType, &MethodType, &PropertyType, &MembersType};
    PyObject *module = PyModule_Create(&definition);
    for (size_t i = 0; module && i < LENGTH(types); i++)
        if (PyModule_AddType(module, types[i]) < 0) Py_CLEAR(module);
    if (module && !add_value_types(module)) Py_CLEAR(module);
    return module;
}
