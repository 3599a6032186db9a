// Packed arrays: filled from a buffer in one copy, or from any sequence item by item.
#include "bridge.h"

typedef struct {
    int item;     // the Variant type of an item
    int size;     // of an item, in bytes
    char format;  // of a buffer that can fill it, as in the struct module
} Layout;

static const Layout layouts[TYPE_COUNT] = {
    [TYPE(PACKED_BYTE_ARRAY)] = {TYPE(INT), 1, 'B'},
    [TYPE(PACKED_INT32_ARRAY)] = {TYPE(INT), 4, 'i'},
    [TYPE(PACKED_INT64_ARRAY)] = {TYPE(INT), 8, 'q'},
    [TYPE(PACKED_FLOAT32_ARRAY)] = {TYPE(FLOAT), 4, 'f'},
    [TYPE(PACKED_FLOAT64_ARRAY)] = {TYPE(FLOAT), 8, 'd'},
    [TYPE(PACKED_STRING_ARRAY)] = {TYPE(STRING), sizeof(String), 0},
    [TYPE(PACKED_VECTOR2_ARRAY)] = {TYPE(VECTOR2), 8, 'f'},
    [TYPE(PACKED_VECTOR3_ARRAY)] = {TYPE(VECTOR3), 12, 'f'},
    [TYPE(PACKED_COLOR_ARRAY)] = {TYPE(COLOR), 16, 'f'},
    [TYPE(PACKED_VECTOR4_ARRAY)] = {TYPE(VECTOR4), 16, 'f'},
};

// The array must not be empty. Shared storage is first made its own.
static char *first_item(int code, void *packed) {
    switch (code) {
    case TYPE(PACKED_BYTE_ARRAY): return (char *)gd.packed_byte_array_operator_index(packed, 0);
    case TYPE(PACKED_INT32_ARRAY): return (char *)gd.packed_int32_array_operator_index(packed, 0);
    case TYPE(PACKED_INT64_ARRAY): return (char *)gd.packed_int64_array_operator_index(packed, 0);
    case TYPE(PACKED_FLOAT32_ARRAY):
        return (char *)gd.packed_float32_array_operator_index(packed, 0);
    case TYPE(PACKED_FLOAT64_ARRAY):
        return (char *)gd.packed_float64_array_operator_index(packed, 0);
    case TYPE(PACKED_STRING_ARRAY): return gd.packed_string_array_operator_index(packed, 0);
    case TYPE(PACKED_VECTOR2_ARRAY): return gd.packed_vector2_array_operator_index(packed, 0);
    case TYPE(PACKED_VECTOR3_ARRAY): return gd.packed_vector3_array_operator_index(packed, 0);
    case TYPE(PACKED_COLOR_ARRAY): return gd.packed_color_array_operator_index(packed, 0);
    default: return gd.packed_vector4_array_operator_index(packed, 0);
    }
}

static char format_of(const Py_buffer *view) {
    const char *format = view->format ? view->format : "B";
    if (*format && strchr("@=<", *format)) format++;
    if (strlen(format) != 1) return '?';
    if (*format == 'l') return view->itemsize == 8 ? 'q' : 'i';
    return *format;
}

int packed_type_of_buffer(PyObject *value) {
    Py_buffer view;
    if (PyObject_GetBuffer(value, &view, PyBUF_RECORDS_RO) < 0) {
        PyErr_Clear();
        return TYPE_VOID;
    }
    char format = view.ndim == 1 ? format_of(&view) : '?';
    PyBuffer_Release(&view);
    for (int code = TYPE(PACKED_BYTE_ARRAY); code <= TYPE(PACKED_FLOAT64_ARRAY); code++)
        if (layouts[code].format == format) return code;
    return TYPE_VOID;
}

static bool copy_buffer(const Py_buffer *view, int code, void *packed) {
    const Layout *layout = &layouts[code];
    if (code != TYPE(PACKED_BYTE_ARRAY) && format_of(view) != layout->format)
        return PyErr_Format(PyExc_TypeError, "expected a buffer of format '%c' for %s, got '%s'",
                            layout->format, natives[code].name, view->format ? view->format : "B");
    if (layout->item > TYPE(STRING) && view->ndim > 1 &&
        view->shape[view->ndim - 1] * view->itemsize != layout->size)
        return PyErr_Format(PyExc_ValueError, "a row of %zd numbers is not a %s",
                            view->shape[view->ndim - 1], natives[layout->item].name);
    if (view->len % layout->size)
        return PyErr_Format(PyExc_ValueError, "the buffer ends partway through a %s",
                            natives[layout->item].name);
    if (view->len == 0) return true;
    if (!container_resize(code, packed, view->len / layout->size)) return PyErr_NoMemory();
    return PyBuffer_ToContiguous(first_item(code, packed), view, view->len, 'C') == 0;
}

static bool in_range(int64_t number, int64_t lowest, int64_t highest, int code) {
    if (lowest <= number && number <= highest) return true;
    return PyErr_Format(PyExc_OverflowError, "%lld does not fit in a %s", (long long)number,
                        natives[code].name);
}

static bool store_item(PyObject *item, int code, void *place) {
    Slot slot;
    const void *native = to_native(item, PLAIN(layouts[code].item), &slot);
    if (!native) return false;
    switch (code) {
    case TYPE(PACKED_BYTE_ARRAY):
        *(uint8_t *)place = (uint8_t)slot.integer;
        return in_range(slot.integer, 0, UINT8_MAX, code);
    case TYPE(PACKED_INT32_ARRAY):
        *(int32_t *)place = (int32_t)slot.integer;
        return in_range(slot.integer, INT32_MIN, INT32_MAX, code);
    case TYPE(PACKED_FLOAT32_ARRAY): *(float *)place = (float)slot.real; return true;
    default:
        memcpy(place, native, layouts[code].size);  // a String moves into the array
        return true;
    }
}

static bool fill_from_sequence(PyObject *value, int code, void *packed) {
    if (!PySequence_Check(value) || PyUnicode_Check(value))
        return wrong_type(value, "a list or a buffer");
    PyObject *items = PySequence_Tuple(value);
    if (!items) return false;
    Py_ssize_t count = PyTuple_GET_SIZE(items);
    bool ok = container_resize(code, packed, count) || PyErr_NoMemory();
    char *first = ok && count ? first_item(code, packed) : NULL;
    for (Py_ssize_t i = 0; ok && i < count; i++)
        ok = store_item(PyTuple_GET_ITEM(items, i), code, first + i * layouts[code].size);
    Py_DECREF(items);
    return ok;
}

// A numpy array of another type. Whole numbers go one by one, so that each is checked.
static bool fill_from_numpy(PyObject *value, int code, void *packed) {
    const Layout *layout = &layouts[code];
    bool whole = layout->item == TYPE(INT);
    PyObject *converted = whole ? PyObject_CallMethod(value, "ravel", NULL)
                                : PyObject_CallMethod(value, "astype", "Css", layout->format, "C",
                                                      "same_kind");
    Py_buffer view = {0};
    bool ok = converted && (whole ? fill_from_sequence(converted, code, packed)
                                  : PyObject_GetBuffer(converted, &view, PyBUF_RECORDS_RO) == 0 &&
                                        copy_buffer(&view, code, packed));
    PyBuffer_Release(&view);
    Py_XDECREF(converted);
    return ok;
}

static bool fill_from_buffer(PyObject *value, int code, void *packed) {
    Py_buffer view;
    if (PyObject_GetBuffer(value, &view, PyBUF_RECORDS_RO) < 0) return false;
    bool differs = code != TYPE(PACKED_BYTE_ARRAY) && format_of(&view) != layouts[code].format;
    bool ok = differs && is_numpy(value) ? fill_from_numpy(value, code, packed)
                                         : copy_buffer(&view, code, packed);
    PyBuffer_Release(&view);
    return ok;
}

bool to_packed(PyObject *value, int code, void *uninitialised) {
    natives[code].create(uninitialised, NULL);
    bool ok = layouts[code].format && PyObject_CheckBuffer(value)
                  ? fill_from_buffer(value, code, uninitialised)
                  : fill_from_sequence(value, code, uninitialised);
    if (!ok) native_destroy(code, uninitialised);
    return ok;
}

static PyObject *as_numbers(const Layout *layout, const char *first, Py_ssize_t count) {
    PyObject *bytes = PyBytes_FromStringAndSize(first, count * layout->size);
    if (!bytes || layout->format == 'B') return bytes;
    PyObject *view = PyMemoryView_FromObject(bytes);
    Py_DECREF(bytes);
    if (view) Py_SETREF(view, PyObject_CallMethod(view, "cast", "C", layout->format));
    return view;
}

static PyObject *as_list(const Layout *layout, const char *first, Py_ssize_t count) {
    PyObject *list = PyList_New(count);
    for (Py_ssize_t i = 0; list && i < count; i++) {
        PyObject *item = from_native(layout->item, first + i * layout->size);
        if (item) PyList_SET_ITEM(list, i, item);
        else Py_CLEAR(list);
    }
    return list;
}

PyObject *from_packed(int code, const void *packed) {
    const Layout *layout = &layouts[code];
    Slot own;
    native_copy(code, &own, packed);
    Py_ssize_t count = container_count(code, &own);
    const char *first = count ? first_item(code, &own) : "";
    PyObject *value = layout->item <= TYPE(FLOAT) ? as_numbers(layout, first, count)
                                                  : as_list(layout, first, count);
    native_destroy(code, &own);
    return value;
}
