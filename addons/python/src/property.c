// A property of an engine class: a getter and a setter, which some properties share by a key.
#include "bridge.h"

typedef struct {
    PyObject *method, *key;  // either may be None
} Accessor;

typedef struct {
    PyObject_HEAD
    PyObject *name;
    Accessor getter, setter;
} Property;

static PyObject *call_accessor(const Accessor *accessor, PyObject *instance, PyObject *value) {
    PyObject *arguments[3] = {instance};
    size_t count = 1;
    if (accessor->key != Py_None) arguments[count++] = accessor->key;
    if (value) arguments[count++] = value;
    return method_call(accessor->method, arguments, count, NULL);
}

static PyObject *property_get(PyObject *self, PyObject *instance, PyObject *type UNUSED) {
    return instance ? call_accessor(&((Property *)self)->getter, instance, NULL) : Py_NewRef(self);
}

static int property_set(PyObject *self, PyObject *instance, PyObject *value) {
    Property *property = (Property *)self;
    if (!value || property->setter.method == Py_None) {
        PyErr_Format(PyExc_AttributeError, "%U can't be %s", property->name,
                     value ? "set" : "deleted");
        return -1;
    }
    PyObject *result = call_accessor(&property->setter, instance, value);
    Py_XDECREF(result);
    return result ? 0 : -1;
}

// Properties last as long as their classes, which is for good, so they have no destructor.
static PyObject *property_new(PyTypeObject *type, PyObject *arguments, PyObject *keywords UNUSED) {
    PyObject *name;
    Accessor getter, setter;
    if (!PyArg_ParseTuple(arguments, "U(O!O)(OO)", &name, &MethodType, &getter.method, &getter.key,
                          &setter.method, &setter.key))
        return NULL;
    if (setter.method != Py_None && !Py_IS_TYPE(setter.method, &MethodType))
        return wrong_type(setter.method, "Method");
    Property *property = (Property *)type->tp_alloc(type, 0);
    if (!property) return NULL;
    property->name = Py_NewRef(name);
    property->getter = (Accessor){Py_NewRef(getter.method), Py_NewRef(getter.key)};
    property->setter = (Accessor){Py_NewRef(setter.method), Py_NewRef(setter.key)};
    return (PyObject *)property;
}

PyTypeObject PropertyType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "godot.Property",
    .tp_basicsize = sizeof(Property),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = property_new,
    .tp_descr_get = property_get,
    .tp_descr_set = property_set,
};
