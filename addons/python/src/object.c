// Wrappers of engine objects. A wrapper owns a reference to a RefCounted, and never owns a Node.
#include "bridge.h"

// Every live wrapper by instance ID, so that an object comes back as the same Python object.
// The newest is found first: attaching a script gives a node a new one.
static Object *wrappers[4096];

// A RefCounted with a script can't own its wrapper, which owns it. So its class and its __dict__
// are kept here by instance ID, and it gets a new wrapper around them whenever it has none.
static PyObject *scripted;

static Object **bucket(uint64_t id) { return &wrappers[id % LENGTH(wrappers)]; }

static PyTypeObject *class_of(void *object) {
    // The engine keeps a class's name, and Python its class, for as long as we run.
    static struct {
        void *name;
        PyTypeObject *type;
    } recent[64];
    StringName name;
    gd.object_get_class_name(object, gd.library, &name);
    size_t index = ((uintptr_t)name.opaque >> 4) % LENGTH(recent);
    PyTypeObject *type = recent[index].type;
    if (recent[index].name != name.opaque) {
        type = (PyTypeObject *)PyObject_CallMethod(hooks, "engine_class", "N",
                                                   from_native(TYPE(STRING_NAME), &name));
        recent[index].name = type ? name.opaque : NULL;
        recent[index].type = type;
        Py_XDECREF(type);
    }
    native_destroy(TYPE(STRING_NAME), &name);
    return type;
}

PyObject *object_wrap_as(void *object, PyTypeObject *type) {
    Object *wrapper = (Object *)type->tp_alloc(type, 0);
    if (!wrapper) return NULL;
    wrapper->id = gd.object_get_instance_id(object);
    if (is_refcounted(wrapper->id)) {
        wrapper->reference = variant_from(TYPE(OBJECT), &object);
        // The Variant stays empty if the object is already being destroyed.
        if (gd.variant_get_object_instance_id(&wrapper->reference)) wrapper->pinned = object;
    }
    wrapper->next = *bucket(wrapper->id);
    *bucket(wrapper->id) = wrapper;
    return (PyObject *)wrapper;
}

bool object_keep_state(Object *wrapper) {
    if (!scripted && !(scripted = PyDict_New())) return false;
    PyObject *key = PyLong_FromUnsignedLongLong(wrapper->id);
    PyObject *state =
        Py_BuildValue("ON", Py_TYPE(wrapper), PyObject_GenericGetDict((PyObject *)wrapper, NULL));
    bool ok = key && state && PyDict_SetItem(scripted, key, state) == 0;
    if (ok) wrapper->state = state;
    Py_XDECREF(key);
    Py_XDECREF(state);
    return ok;
}

void object_drop_state(uint64_t id) {
    PyObject *key = PyLong_FromUnsignedLongLong(id);
    if (!key || (scripted && PyDict_Pop(scripted, key, NULL) < 0)) report_exception();
    Py_XDECREF(key);
}

static PyObject *state_of(uint64_t id) {
    PyObject *key = scripted && is_refcounted(id) ? PyLong_FromUnsignedLongLong(id) : NULL;
    PyObject *state = key ? PyDict_GetItem(scripted, key) : NULL;
    Py_XDECREF(key);
    return state;
}

PyObject *object_wrap(void *object) {
    if (!object) Py_RETURN_NONE;
    uint64_t id = gd.object_get_instance_id(object);
    PyObject *state = state_of(id);
    for (Object *wrapper = *bucket(id); wrapper; wrapper = wrapper->next)
        if (wrapper->id == id && wrapper->state == state && Py_REFCNT(wrapper) > 0)
            return Py_NewRef(wrapper);
    PyTypeObject *type = state ? (PyTypeObject *)PyTuple_GET_ITEM(state, 0) : class_of(object);
    PyObject *made = type ? object_wrap_as(object, type) : NULL;
    if (!made || !state) return made;
    ((Object *)made)->state = state;
    if (PyObject_GenericSetDict(made, PyTuple_GET_ITEM(state, 1), NULL) < 0) Py_CLEAR(made);
    return made;
}

void *object_find(PyObject *wrapper) {
    void *object = gd.object_get_instance_from_id(((Object *)wrapper)->id);
    if (object) return object;
    return PyErr_Format(PyExc_ReferenceError, "this %s has been freed", Py_TYPE(wrapper)->tp_name);
}

// From now on, using the wrapper raises ReferenceError.
void object_forget(Object *wrapper) {
    if (!wrapper->id) return;
    Object **link = bucket(wrapper->id);
    while (*link != wrapper) link = &(*link)->next;
    *link = wrapper->next;
    bool owned = is_refcounted(wrapper->id);
    wrapper->id = 0;
    wrapper->pinned = NULL;
    if (!owned) return;
    Variant reference = wrapper->reference;
    PyObject *pending = PyErr_GetRaisedException();  // the destructor may call back into Python
    gd.variant_destroy(&reference);
    PyErr_SetRaisedException(pending);
}

void release_objects(void) {
    for (size_t i = 0; i < LENGTH(wrappers); i++)
        while (wrappers[i]) object_forget(wrappers[i]);
    Py_CLEAR(scripted);
}

static void object_dealloc(PyObject *self) {
    object_forget((Object *)self);
    Py_TYPE(self)->tp_free(self);
}

static PyObject *object_repr(PyObject *self) {
    uint64_t id = ((Object *)self)->id;
    if (!gd.object_get_instance_from_id(id))
        return PyUnicode_FromFormat("<freed %s>", Py_TYPE(self)->tp_name);
    return PyUnicode_FromFormat("<%s#%lld>", Py_TYPE(self)->tp_name, (long long)id);
}

static PyObject *object_free(PyObject *self, PyObject *nothing UNUSED) {
    void *object = object_pointer(self);
    if (!object) return NULL;
    uint64_t id = ((Object *)self)->id;
    if (is_refcounted(id))
        return PyErr_Format(PyExc_TypeError, "a %s is freed when its last holder drops it",
                            Py_TYPE(self)->tp_name);
    call_by_name(object, "free", 0, NULL);
    if (!gd.object_get_instance_from_id(id)) Py_RETURN_NONE;
    return PyErr_Format(PyExc_RuntimeError, "this %s is in use: call queue_free() instead",
                        Py_TYPE(self)->tp_name);
}

PyTypeObject ObjectType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "godot.Wrapper",
    .tp_basicsize = sizeof(Object),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE,
    .tp_dealloc = object_dealloc,
    .tp_repr = object_repr,
    .tp_methods = (PyMethodDef[]){{"free", object_free, METH_NOARGS, NULL}, {0}},
};
