// Python functions as Callables, and calls from the engine into Python.
#include "bridge.h"

typedef struct {
    PyObject *function;
    uint64_t owner;           // freeing this object drops the Callable's connections; or 0
    const void *identity[2];  // each `thing.method` is a new object, so we compare its parts
} Custom;

static void deliver(PyObject *value, PyObject *function, PyObject *self, Variant *result) {
    bool needs_python = PyCoro_CheckExact(value) || PyList_Check(value) || PyDict_Check(value);
    value = needs_python ? PyObject_CallMethod(hooks, "answer", "OOO", value, self ? self : Py_None,
                                               function)
                         : Py_NewRef(value);
    if (value && result) {
        gd.variant_destroy(result);
        to_variant(value, PLAIN(TYPE_ANY), result);
    }
    // A listener may well return what only Python knows. It rides inside a Callable.
    if (value && result && !self && PyErr_ExceptionMatches(PyExc_TypeError)) {
        PyErr_Clear();
        Slot carrier;
        callable_create(value, 0, &carrier);
        *result = variant_from(TYPE(CALLABLE), &carrier);
        native_destroy(TYPE(CALLABLE), &carrier);
    }
    Py_XDECREF(value);
    if (PyErr_Occurred()) report_exception();
}

// With a `self`, `function` is the name of its method. Exceptions are reported, not raised.
void call_python(PyObject *function, PyObject *self, const void *const *arguments, int64_t count,
                 Variant *result) {
    PyObject *values[count + 1], *value = NULL;
    values[0] = self;
    int64_t done = 0;
    while (done < count && (values[done + 1] = from_variant(arguments[done]))) done++;
    if (done == count)
        value = self ? PyObject_VectorcallMethod(function, values, count + 1, NULL)
                     : PyObject_Vectorcall(function, values + 1,
                                           count | PY_VECTORCALL_ARGUMENTS_OFFSET, NULL);
    if (!value) report_exception();
    else if (value != Py_None) deliver(value, function, self, result);
    Py_XDECREF(value);
    while (done) Py_DECREF(values[done--]);
}

static void custom_call(void *data, const GDExtensionConstVariantPtr *arguments,
                        GDExtensionInt count, GDExtensionVariantPtr result,
                        GDExtensionCallError *error) {
    Custom *custom = data;
    error->error = GDEXTENSION_CALL_OK;
    Scope scope;
    if (!python_enter(&scope)) return;
    PyObject *function = Py_NewRef(custom->function);
    call_python(function, NULL, arguments, count, result);
    Py_DECREF(function);
    python_leave(&scope);
}

static GDExtensionBool custom_is_valid(void *data) {
    Custom *custom = data;
    return !custom->owner || gd.object_get_instance_from_id(custom->owner);
}

static void custom_free(void *data) {
    Scope scope;
    if (python_enter(&scope)) {
        Py_DECREF(((Custom *)data)->function);
        python_leave(&scope);
    }
    free(data);
}

static uint32_t custom_hash(void *data) {
    const void **identity = ((Custom *)data)->identity;
    return (uint32_t)(((uintptr_t)identity[0] >> 4) * 31 + ((uintptr_t)identity[1] >> 4));
}

static GDExtensionBool custom_equal(void *a, void *b) {
    return !memcmp(((Custom *)a)->identity, ((Custom *)b)->identity, sizeof(void *[2]));
}

void callable_create(PyObject *function, uint64_t owner, void *uninitialised) {
    Custom *custom = malloc(sizeof *custom);
    if (!custom) Py_FatalError("out of memory");
    *custom = (Custom){Py_NewRef(function), owner, {function, NULL}};
    if (PyMethod_Check(function)) {
        custom->identity[0] = PyMethod_GET_FUNCTION(function);
        custom->identity[1] = PyMethod_GET_SELF(function);
    } else if (PyCFunction_Check(function)) {
        custom->identity[0] = ((PyCFunctionObject *)function)->m_ml;
        custom->identity[1] = ((PyCFunctionObject *)function)->m_self;
    }
    gd.callable_custom_create2(uninitialised, &(GDExtensionCallableCustomInfo2){
                                                  .callable_userdata = custom,
                                                  .token = gd.library,
                                                  .object_id = owner,
                                                  .call_func = custom_call,
                                                  .is_valid_func = custom_is_valid,
                                                  .free_func = custom_free,
                                                  .hash_func = custom_hash,
                                                  .equal_func = custom_equal,
                                              });
}

PyObject *callable_function(const void *callable) {
    Custom *custom = gd.callable_custom_get_userdata(callable, gd.library);
    return custom ? custom->function : NULL;
}

bool to_callable(PyObject *function, void *uninitialised) {
    uint64_t owner = PyMethod_Check(function) ? node_id(PyMethod_GET_SELF(function)) : 0;
    if (!owner) {
        PyObject *found = PyObject_CallMethod(hooks, "owner_of", "(O)", function);
        if (!found) return false;
        owner = PyLong_AsLongLong(found);
        Py_DECREF(found);
    }
    callable_create(function, owner, uninitialised);
    return true;
}
