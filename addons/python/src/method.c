// A method of a class or value type, or a utility function. Its signature comes from tools/api.py
// and is read on the first call; later calls check their arguments and go straight to the engine.
#include "bridge.h"

enum { STATIC = 1, VARARG = 2, BY_VARIANT = 4, MAY_BLOCK = 8 };  // as in tools/api.py

typedef struct {
    Type type;
    PyObject *name;      // borrowed from the signature
    PyObject *fallback;  // the default value, if it has one
} Parameter;

typedef struct {
    PyObject_HEAD
    vectorcallfunc vectorcall;
    PyObject *owner, *name, *signature;  // the owner is a class, or None for a utility function
    int flags, result, count;
    Parameter *parameters;  // NULL until the first call
    PyTypeObject *last_receiver;  // a class that is known to be the owner or below it
    bool is_quick;                // an object's getter or setter, which keeps the GIL
    GDExtensionMethodBindPtr bind;
    GDExtensionPtrBuiltInMethod builtin;
    GDExtensionPtrUtilityFunction utility;
} Method;

static void free_parameters(Parameter *parameters, int count) {
    for (int i = 0; parameters && i < count; i++) Py_XDECREF(parameters[i].fallback);
    PyMem_Free(parameters);
}

static bool read_parameter(PyObject *description, Parameter *parameter) {
    Type *type = &parameter->type;
    PyObject *class_name, *fallback = NULL;
    if (!PyArg_ParseTuple(description, "U(iiO)|O", &parameter->name, &type->code, &type->element,
                          &class_name, &fallback))
        return false;
    if (class_name != Py_None) {
        PyObject *found = PyObject_CallMethod(hooks, "engine_class", "O", class_name);
        if (!found) return false;
        type->object_class = (PyTypeObject *)found;
        Py_DECREF(found);  // Python keeps it
    }
    if (!fallback) return true;
    if (!PyBytes_Check(fallback)) return (parameter->fallback = Py_NewRef(fallback));
    uint64_t native[8] = {0};
    memcpy(native, PyBytes_AS_STRING(fallback), PyBytes_GET_SIZE(fallback));
    return (parameter->fallback = value_new(type->code, native));
}

static bool find_in_engine(Method *method, const char *owner, const char *text, int64_t hash) {
    StringName class_name = name_from(owner), name = name_from(text);
    int code = 0;
    while (code < TYPE_COUNT && (PyObject *)value_types[code] != method->owner) code++;
    if (method->owner == Py_None)
        method->utility = gd.variant_get_ptr_utility_function(&name, hash);
    else if (code < TYPE_COUNT)
        method->builtin = gd.variant_get_ptr_builtin_method(code, &name, hash);
    else method->bind = gd.classdb_get_method_bind(&class_name, &name, hash);
    native_destroy(TYPE(STRING_NAME), &class_name);
    native_destroy(TYPE(STRING_NAME), &name);
    return method->bind || method->builtin || method->utility ||
           PyErr_Format(PyExc_NotImplementedError, "this build of Godot lacks %s.%s", owner, text);
}

static bool prepare(Method *method) {
    const char *owner, *name;
    long long hash;
    PyObject *descriptions;
    if (!PyArg_ParseTuple(method->signature, "ssLiiO!", &owner, &name, &hash, &method->flags,
                          &method->result, &PyTuple_Type, &descriptions) ||
        !find_in_engine(method, owner, name, hash))
        return false;
    int count = method->count = PyTuple_GET_SIZE(descriptions);
    bool is_plain = method->result <= TYPE(COLOR) && method->result != TYPE_ANY &&
                    method->result != TYPE(STRING);
    method->is_quick = method->bind && !method->flags && count <= 1 && is_plain;
    Parameter *parameters = PyMem_Calloc(count + 1, sizeof(Parameter));
    bool ok = parameters || PyErr_NoMemory();
    for (int i = 0; ok && i < count; i++)
        ok = read_parameter(PyTuple_GET_ITEM(descriptions, i), &parameters[i]);
    if (ok && !method->parameters) method->parameters = parameters;
    else free_parameters(parameters, count);
    return ok;
}

// Puts one value for each parameter in `all`, from positions, keywords and defaults.
static bool arrange(Method *method, PyObject *const *given, int count, PyObject *keywords,
                    PyObject **all) {
    int most = method->flags & VARARG ? MAX_ARGUMENTS : method->count;
    if (count > most)
        return PyErr_Format(PyExc_TypeError, "%U() takes at most %d arguments, got %d",
                            method->name, most, count);
    for (int i = 0; i < Py_MAX(count, method->count); i++) all[i] = i < count ? given[i] : NULL;
    for (Py_ssize_t k = 0; keywords && k < PyTuple_GET_SIZE(keywords); k++) {
        PyObject *keyword = PyTuple_GET_ITEM(keywords, k);
        int i = count;
        while (i < method->count && PyUnicode_Compare(keyword, method->parameters[i].name)) i++;
        if (i >= method->count)
            return PyErr_Format(PyExc_TypeError, "%U() got an unknown or repeated argument %R",
                                method->name, keyword);
        all[i] = given[count + k];
    }
    for (int i = count; i < method->count; i++)
        if (!all[i] && !(all[i] = method->parameters[i].fallback))
            return PyErr_Format(PyExc_TypeError, "%U() is missing the argument %R", method->name,
                                method->parameters[i].name);
    return true;
}

static void blame_argument(Method *method, int index) {
    if (!PyErr_ExceptionMatches(PyExc_TypeError)) return;
    PyObject *cause = PyErr_GetRaisedException();
    PyErr_Format(PyExc_TypeError, "%U() argument %d: %S", method->name, index + 1, cause);
    Py_DECREF(cause);
}

static PyObject *invoke(Method *method, PyObject *self, const void **arguments, int count) {
    void *base = NULL;
    if (self && !(base = method->bind ? object_pointer(self) : ((Value *)self)->native))
        return NULL;
    uint64_t result[8] = {0};
    GDExtensionCallError error = {0};
    PyThreadState *waiting = method->flags & MAY_BLOCK ? PyEval_SaveThread() : NULL;
    if (method->builtin) method->builtin(base, arguments, result, count);
    else if (method->utility) method->utility(result, arguments, count);
    else if (method->flags & BY_VARIANT)
        gd.object_method_bind_call(method->bind, base, arguments, count, result, &error);
    else gd.object_method_bind_ptrcall(method->bind, base, arguments, result);
    if (waiting) PyEval_RestoreThread(waiting);

    int code = method->bind && method->flags & BY_VARIANT ? TYPE_ANY : method->result;
    if (code == TYPE_VOID) Py_RETURN_NONE;
    PyObject *value = error.error ? NULL : from_native(code, result);
    if (natives[code].destroy) natives[code].destroy(result);
    if (error.error == GDEXTENSION_CALL_ERROR_INVALID_METHOD)
        return PyErr_Format(PyExc_AttributeError, "%U() found no such method", method->name);
    if (error.error)
        return PyErr_Format(PyExc_TypeError, "%U(): Godot refused the arguments", method->name);
    return value;
}

static PyObject *convert_and_invoke(Method *method, PyObject *self, PyObject *const *values,
                                    int count) {
    Slot slots[MAX_ARGUMENTS];
    const void *arguments[MAX_ARGUMENTS];
    bool by_variant = method->flags & BY_VARIANT;
    int done = 0;
    for (; done < count; done++) {
        // The parameter after the last is all zeros: any Variant, for variable arguments.
        const Type *type = &method->parameters[Py_MIN(done, method->count)].type;
        Slot *slot = &slots[done];
        if (!by_variant) arguments[done] = to_native(values[done], type, slot);
        else arguments[done] = to_variant(values[done], type, &slot->variant) ? slot : NULL;
        if (!arguments[done]) break;
    }
    PyObject *result = NULL;
    if (done == count) result = invoke(method, self, arguments, count);
    else blame_argument(method, done);
    while (done--)
        release_native(by_variant ? TYPE_ANY : method->parameters[done].type.code, arguments[done],
                       &slots[done]);
    return result;
}

static Py_NO_INLINE PyObject *checked_call(Method *method, PyObject *const *given, size_t flags,
                                           PyObject *keywords) {
    if (!method->parameters && !prepare(method)) return NULL;
    int count = PyVectorcall_NARGS(flags);
    PyObject *self = NULL, *all[MAX_ARGUMENTS];
    if (!(method->flags & STATIC)) {
        if (count == 0 || !PyObject_TypeCheck(given[0], (PyTypeObject *)method->owner))
            return PyErr_Format(PyExc_TypeError, "%U() must be called on an instance",
                                method->name);
        self = *given++;
        if (method->is_quick && !Py_IS_TYPE(self, method->last_receiver))
            Py_XSETREF(method->last_receiver, (PyTypeObject *)Py_NewRef(Py_TYPE(self)));
        count--;
    }
    if (count == method->count && !keywords) return convert_and_invoke(method, self, given, count);
    if (!arrange(method, given, count, keywords, all)) return NULL;
    return convert_and_invoke(method, self, all, Py_MAX(count, method->count));
}

// The cases of to_native that can't fail and leave nothing to destroy; else NULL.
static inline const void *plain_native(PyObject *value, int code, Slot *slot) {
    if (Py_IS_TYPE(value, value_types[code])) return ((Value *)value)->native;
    if (code == TYPE(BOOL) && PyBool_Check(value)) slot->flag = value == Py_True;
    else if (code == TYPE(FLOAT) && PyFloat_CheckExact(value)) slot->real = PyFloat_AS_DOUBLE(value);
    else if (code == TYPE(INT) && is_small_int(value))
        slot->integer = PyUnstable_Long_CompactValue((PyLongObject *)value);
    else return NULL;
    return slot;
}

// Most calls are getters and setters of plain values, which take this short way.
PyObject *method_call(PyObject *callable, PyObject *const *given, size_t flags,
                      PyObject *keywords) {
    Method *method = (Method *)callable;
    int count = PyVectorcall_NARGS(flags) - 1;
    if (count < 0 || count > method->count || keywords ||
        !Py_IS_TYPE(given[0], method->last_receiver))
        return checked_call(method, given, flags, keywords);
    Slot slot;
    const Parameter *parameter = method->parameters;
    PyObject *value = count ? given[1] : parameter->fallback;
    const void *argument = value ? plain_native(value, parameter->type.code, &slot) : NULL;
    if (method->count && !argument) return checked_call(method, given, flags, keywords);
    void *object = object_pointer(given[0]);
    if (!object) return NULL;
    uint64_t result[8];
    result[0] = 0;
    gd.object_method_bind_ptrcall(method->bind, object, &argument, result);
    if (method->result == TYPE_VOID) Py_RETURN_NONE;
    return from_native(method->result, result);
}

static PyObject *method_new(PyTypeObject *type, PyObject *arguments, PyObject *keywords UNUSED) {
    PyObject *owner, *name, *signature;
    if (!PyArg_ParseTuple(arguments, "OUO!", &owner, &name, &PyTuple_Type, &signature)) return NULL;
    Method *method = (Method *)type->tp_alloc(type, 0);
    if (!method) return NULL;
    method->vectorcall = method_call;
    method->owner = Py_NewRef(owner);
    method->name = Py_NewRef(name);
    method->signature = Py_NewRef(signature);
    return (PyObject *)method;
}

static void method_dealloc(PyObject *self) {
    Method *method = (Method *)self;
    free_parameters(method->parameters, method->count);
    Py_XDECREF(method->last_receiver);
    Py_DECREF(method->owner);
    Py_DECREF(method->name);
    Py_DECREF(method->signature);
    Py_TYPE(self)->tp_free(self);
}

static PyObject *method_get(PyObject *self, PyObject *instance, PyObject *type UNUSED) {
    return instance ? PyMethod_New(self, instance) : Py_NewRef(self);
}

PyTypeObject MethodType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "godot.Method",
    .tp_basicsize = sizeof(Method),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_VECTORCALL | Py_TPFLAGS_METHOD_DESCRIPTOR,
    .tp_new = method_new,
    .tp_dealloc = method_dealloc,
    .tp_call = PyVectorcall_Call,
    .tp_vectorcall_offset = offsetof(Method, vectorcall),
    .tp_descr_get = method_get,
    .tp_members =
        (PyMemberDef[]){
            {"__name__", Py_T_OBJECT_EX, offsetof(Method, name), Py_READONLY, NULL},
            {0},
        },
};
