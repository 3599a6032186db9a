// The engine's values into Python's. Containers are copied.
#include "bridge.h"

enum { MAX_NESTING = 100 };

static _Thread_local int nesting;

bool enter_container(void) {
    if (nesting == MAX_NESTING)
        return PyErr_Format(PyExc_ValueError, "containers are nested over %d deep", MAX_NESTING);
    nesting++;
    return true;
}

void leave_container(void) { nesting--; }

static PyObject *from_string(const void *string) {
    int64_t length = gd.string_to_utf32_chars(string, NULL, 0);
    if (length == 0) return PyUnicode_New(0, 0);
    return PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND,
                                     gd.string_operator_index_const(string, 0), length);
}

static PyObject *from_string_like(int constructor, const void *native) {
    String string;
    native_convert(TYPE(STRING), &string, constructor, native);
    PyObject *text = from_string(&string);
    native_destroy(TYPE(STRING), &string);
    return text;
}

static PyObject *from_array(const void *array) {
    Py_ssize_t count = container_count(TYPE(ARRAY), array);
    PyObject *list = PyList_New(count);
    for (Py_ssize_t i = 0; list && i < count; i++) {
        PyObject *item = from_variant(gd.array_operator_index_const(array, i));
        if (item) PyList_SET_ITEM(list, i, item);
        else Py_CLEAR(list);
    }
    return list;
}

static PyObject *from_dictionary(const void *dictionary) {
    Slot keys = {0};
    dictionary_keys(dictionary, &keys);
    PyObject *dict = PyDict_New();
    for (int64_t i = 0, count = container_count(TYPE(ARRAY), &keys); dict && i < count; i++) {
        const Variant *engine_key = gd.array_operator_index_const(&keys, i);
        PyObject *key = from_variant(engine_key), *value = NULL;
        if (key && PyList_Check(key)) Py_SETREF(key, PyList_AsTuple(key));
        if (key) value = from_variant(gd.dictionary_operator_index_const(dictionary, engine_key));
        if (!value || PyDict_SetItem(dict, key, value) < 0) Py_CLEAR(dict);
        if (dict && PyDict_GET_SIZE(dict) != i + 1) {  // as with 1 and 1.0
            PyErr_Format(PyExc_ValueError, "a Dictionary has two keys that equal %R", key);
            Py_CLEAR(dict);
        }
        Py_XDECREF(key);
        Py_XDECREF(value);
    }
    native_destroy(TYPE(ARRAY), &keys);
    return dict;
}

static PyObject *from_container(int code, const void *container) {
    if (!enter_container()) return NULL;
    PyObject *copy = code == TYPE(ARRAY) ? from_array(container) : from_dictionary(container);
    leave_container();
    return copy;
}

PyObject *from_native(int code, const void *native) {
    switch (code) {
    case TYPE_VOID: Py_RETURN_NONE;
    case TYPE_POINTER: return PyLong_FromVoidPtr(*(void *const *)native);
    case TYPE_ANY: return from_variant(native);
    case TYPE(BOOL): return Py_NewRef(*(const GDExtensionBool *)native ? Py_True : Py_False);
    case TYPE(INT): return PyLong_FromLongLong(*(const int64_t *)native);
    case TYPE(FLOAT): return PyFloat_FromDouble(*(const double *)native);
    case TYPE(STRING): return from_string(native);
    case TYPE(STRING_NAME): return from_string_like(STRING_FROM_STRING_NAME, native);
    case TYPE(NODE_PATH): return from_string_like(STRING_FROM_NODE_PATH, native);
    case TYPE(OBJECT): return object_wrap(*(void *const *)native);
    case TYPE(DICTIONARY):
    case TYPE(ARRAY): return from_container(code, native);
    case TYPE(CALLABLE): {
        PyObject *function = callable_function(native);
        return function ? Py_NewRef(function) : value_new(code, native);
    }
    default:
        return code >= TYPE(PACKED_BYTE_ARRAY) ? from_packed(code, native)
                                               : value_new(code, native);
    }
}

PyObject *from_variant(const Variant *variant) {
    int code = gd.variant_get_type(variant);
    if (code == TYPE(NIL)) Py_RETURN_NONE;
    // A Variant may outlive its object, so only its ID can be trusted.
    if (code == TYPE(OBJECT))
        return object_wrap(
            gd.object_get_instance_from_id(gd.variant_get_object_instance_id(variant)));
    return from_native(code, natives[code].inside_variant((void *)variant));
}

PyObject *take_variant(Variant *variant) {
    PyObject *value = from_variant(variant);
    gd.variant_destroy(variant);
    return value;
}
