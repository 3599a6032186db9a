// Virtual methods of our four classes that godot/_language.py answers, and the empty answer
// for the required ones that nobody does.
#include "bridge.h"

// Slots of scalars arrive uninitialised; all others arrive empty.
static void answer_nothing(int code, void *result) {
    if (code == TYPE(BOOL)) *(GDExtensionBool *)result = false;
    else if (code == TYPE(INT)) *(int64_t *)result = 0;
    else if (code == TYPE_POINTER || code == TYPE(OBJECT)) *(void **)result = NULL;
}

static bool answer(PyObject *value, int code, void *result) {
    if (code == TYPE_VOID || value == Py_None) return true;
    if (code == TYPE_POINTER)
        return (*(void **)result = PyLong_AsVoidPtr(value)) || !PyErr_Occurred();
    Slot slot;
    const void *native = to_native(value, PLAIN(code), &slot);
    if (!native) return false;
    if (code == TYPE(OBJECT)) {
        gd.ref_set_object(result,
                          slot.pointer);  // the only objects that Python returns are scripts
    } else {
        native_destroy(code, result);
        native_copy(code, result, native);
    }
    release_native(code, native, &slot);
    return true;
}

static PyObject *collect(const Virtual *virtual, void *object, const void *const *arguments) {
    PyObject *values = PyTuple_New(virtual->count + 1);
    for (int i = 0; values && i <= virtual->count; i++) {
        PyObject *value =
            i ? from_native(virtual->arguments[i - 1], arguments[i - 1]) : object_wrap(object);
        if (value) PyTuple_SET_ITEM(values, i, value);
        else Py_CLEAR(values);
    }
    return values;
}

void call_virtual_in_python(const Virtual *virtual, void *object, const void *const *arguments,
                            void *result) {
    answer_nothing(virtual->result, result);
    Scope scope;
    if (!virtual->in_python || !python_enter(&scope)) return;
    PyObject *value = PyObject_CallMethod(hooks, "call_virtual", "ssN", virtual->owner,
                                          virtual->name, collect(virtual, object, arguments));
    if (!value || !answer(value, virtual->result, result)) report_exception();
    Py_XDECREF(value);
    python_leave(&scope);
}
