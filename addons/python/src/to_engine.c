// Python values into the engine's. Types are checked here, since release builds of Godot don't.
#include "bridge.h"

// Names are mostly constants in the source, so a small cache by address spares making them again.
static struct {
    PyObject *text;
    StringName name;
} recent_names[256];

void *wrong_type(PyObject *value, const char *wanted) {
    return PyErr_Format(PyExc_TypeError, "expected %s, got %s", wanted,
                        value == Py_None ? "None" : Py_TYPE(value)->tp_name);
}

static bool to_string(PyObject *text, String *string) {
    Py_ssize_t length = PyUnicode_GET_LENGTH(text);
    *string = (String){0};
    if (length == 0) return true;
    if (gd.string_resize(string, length + 1) != 0) return PyErr_NoMemory();
    return PyUnicode_AsUCS4(text, (Py_UCS4 *)gd.string_operator_index(string, 0), length + 1, true);
}

static bool to_string_like(PyObject *text, int code, int constructor, void *native) {
    String string;
    if (!to_string(text, &string)) return false;
    native_convert(code, native, constructor, &string);
    native_destroy(TYPE(STRING), &string);
    return true;
}

static bool to_name(PyObject *text, void *name) {
    if (!PyUnicode_CheckExact(text))
        return to_string_like(text, TYPE(STRING_NAME), STRING_NAME_FROM_STRING, name);
    size_t index = ((uintptr_t)text >> 4) % LENGTH(recent_names);
    if (recent_names[index].text != text) {
        StringName made;
        if (!to_string_like(text, TYPE(STRING_NAME), STRING_NAME_FROM_STRING, &made)) return false;
        native_destroy(TYPE(STRING_NAME), &recent_names[index].name);
        recent_names[index].name = made;
        Py_XSETREF(recent_names[index].text, Py_NewRef(text));
    }
    native_copy(TYPE(STRING_NAME), name, &recent_names[index].name);
    return true;
}

void forget_names(void) {
    for (size_t i = 0; i < LENGTH(recent_names); i++) {
        native_destroy(TYPE(STRING_NAME), &recent_names[i].name);
        recent_names[i].name = (StringName){0};
        Py_CLEAR(recent_names[i].text);
    }
}

static bool fill_array(PyObject *sequence, const Type *type, void *array) {
    Type element = {.code = type->element, .object_class = type->object_class};
    PyObject *items = PySequence_Tuple(sequence);
    if (!items) return false;
    Py_ssize_t count = PyTuple_GET_SIZE(items);
    bool ok = container_resize(TYPE(ARRAY), array, count) || PyErr_NoMemory();
    for (Py_ssize_t i = 0; ok && i < count; i++)
        ok = to_variant(PyTuple_GET_ITEM(items, i), &element, gd.array_operator_index(array, i));
    Py_DECREF(items);
    return ok;
}

static bool fill_dictionary(PyObject *dict, void *dictionary) {
    PyObject *pair[2];
    for (Py_ssize_t position = 0; PyDict_Next(dict, &position, &pair[0], &pair[1]);) {
        Variant made[2];
        if (!to_variants(pair, 2, made)) return false;
        Variant *place = gd.dictionary_operator_index(dictionary, &made[0]);
        gd.variant_destroy(place);
        *place = made[1];
        gd.variant_destroy(&made[0]);
    }
    return true;
}

static bool to_container(PyObject *value, const Type *type, void *container) {
    if (!enter_container()) return false;
    natives[type->code].create(container, NULL);
    bool ok = type->code == TYPE(ARRAY) ? fill_array(value, type, container)
                                        : fill_dictionary(value, container);
    if (!ok) native_destroy(type->code, container);
    leave_container();
    return ok;
}

static bool to_object(PyObject *value, const Type *type, void **object) {
    PyTypeObject *wanted = type->object_class ? type->object_class : &ObjectType;
    *object = NULL;
    if (value == Py_None) return true;
    if (!PyObject_TypeCheck(value, wanted)) return wrong_type(value, wanted->tp_name);
    return (*object = object_pointer(value));
}

static bool is_real(PyObject *value) {
    PyNumberMethods *number = Py_TYPE(value)->tp_as_number;
    return number && (number->nb_float || number->nb_index);
}

// Whether it is one of numpy's scalars or arrays, or acts like one.
bool is_numpy(PyObject *value) {
    return PyObject_CheckBuffer(value) && PyObject_HasAttrString(value, "dtype");
}

// The Variant type that suits a value, or TYPE_VOID.
static int natural_type(PyObject *value) {
    if (PyBool_Check(value)) return TYPE(BOOL);
    if (PyLong_Check(value)) return TYPE(INT);
    if (PyFloat_Check(value)) return TYPE(FLOAT);
    if (PyUnicode_Check(value)) return TYPE(STRING);
    if (PyObject_TypeCheck(value, &ValueType)) return ((Value *)value)->code;
    if (PyObject_TypeCheck(value, &ObjectType)) return TYPE(OBJECT);
    if (PyList_Check(value) || PyTuple_Check(value)) return TYPE(ARRAY);
    if (PyDict_Check(value)) return TYPE(DICTIONARY);
    if (PyObject_CheckBuffer(value) && PySequence_Check(value)) return packed_type_of_buffer(value);
    if (is_numpy(value)) return TYPE_VOID;
    if (PyIndex_Check(value)) return TYPE(INT);
    if (is_real(value)) return TYPE(FLOAT);
    return PyCallable_Check(value) ? TYPE(CALLABLE) : TYPE_VOID;
}

static bool is_numpy_whole(PyObject *value) {
    PyObject *twin = is_numpy(value) ? PyObject_CallMethod(value, "tolist", NULL) : NULL;
    bool whole = twin && PyLong_Check(twin);
    Py_XDECREF(twin);
    PyErr_Clear();
    return whole;
}

// By way of the Python number or list that it stands for.
static bool numpy_to_variant(PyObject *value, Variant *uninitialised) {
    PyObject *twin = PyObject_CallMethod(value, "tolist", NULL);
    if (twin && is_numpy(twin)) Py_SETREF(twin, PyNumber_Float(twin));  // a long double
    bool ok = twin && to_variant(twin, PLAIN(TYPE_ANY), uninitialised);
    Py_XDECREF(twin);
    return ok;
}

const void *to_native(PyObject *value, const Type *type, Slot *slot) {
    int code = type->code;
    if (value_types[code] && PyObject_TypeCheck(value, value_types[code]))
        return ((Value *)value)->native;
    switch (code) {
    case TYPE_ANY: return to_variant(value, type, &slot->variant) ? slot : NULL;
    case TYPE(BOOL):
        if (!PyLong_Check(value) && !is_numpy_whole(value)) break;
        slot->flag = value == Py_True || (value != Py_False && PyObject_IsTrue(value) > 0);
        return slot;
    case TYPE(INT):
        if (!PyLong_Check(value) && !PyIndex_Check(value) && !is_numpy_whole(value)) break;
        slot->integer = PyIndex_Check(value) ? PyLong_AsLongLong(value) : PyObject_IsTrue(value);
        return slot->integer == -1 && PyErr_Occurred() ? NULL : slot;
    case TYPE(FLOAT):
        if (!is_real(value)) break;
        slot->real = PyFloat_CheckExact(value) ? PyFloat_AS_DOUBLE(value) : PyFloat_AsDouble(value);
        return slot->real == -1 && PyErr_Occurred() ? NULL : slot;
    case TYPE(STRING):
        if (!PyUnicode_Check(value)) break;
        return to_string(value, (String *)slot) ? slot : NULL;
    case TYPE(STRING_NAME):
        if (!PyUnicode_Check(value)) break;
        return to_name(value, slot) ? slot : NULL;
    case TYPE(NODE_PATH):
        if (!PyUnicode_Check(value)) break;
        return to_string_like(value, code, NODE_PATH_FROM_STRING, slot) ? slot : NULL;
    case TYPE(OBJECT): return to_object(value, type, &slot->pointer) ? slot : NULL;
    case TYPE(CALLABLE):
        if (value == Py_None) *slot = (Slot){0};
        else if (!PyCallable_Check(value)) break;
        else if (!to_callable(value, slot)) return NULL;
        return slot;
    case TYPE(DICTIONARY):
        if (!PyDict_Check(value)) break;
        return to_container(value, type, slot) ? slot : NULL;
    case TYPE(ARRAY):
        if (!PySequence_Check(value) || PyUnicode_Check(value)) break;
        return to_container(value, type, slot) ? slot : NULL;
    default:
        if (code >= TYPE(PACKED_BYTE_ARRAY)) return to_packed(value, code, slot) ? slot : NULL;
    }
    return wrong_type(value, natives[code].name);
}

bool to_variant(PyObject *value, const Type *type, Variant *uninitialised) {
    *uninitialised = (Variant){0};
    Type natural = {0};
    if (type->code == TYPE_ANY) {
        if (value == Py_None) return true;
        natural.code = natural_type(value);
        if (natural.code == TYPE_VOID && is_numpy(value))
            return numpy_to_variant(value, uninitialised);
        if (natural.code == TYPE_VOID) return wrong_type(value, natives[TYPE_ANY].name);
        type = &natural;
    }
    Slot slot;
    const void *native = to_native(value, type, &slot);
    if (!native) return false;
    *uninitialised = variant_from(type->code, native);
    release_native(type->code, native, &slot);
    return true;
}

bool to_variants(PyObject *const *values, Py_ssize_t count, Variant *uninitialised) {
    if (count > MAX_ARGUMENTS)
        return PyErr_Format(PyExc_TypeError, "a call takes at most %d arguments", MAX_ARGUMENTS);
    for (Py_ssize_t i = 0; i < count; i++) {
        if (to_variant(values[i], PLAIN(TYPE_ANY), &uninitialised[i])) continue;
        while (i--) gd.variant_destroy(&uninitialised[i]);
        return false;
    }
    return true;
}
