// What the files of the extension share. Functions here need the GIL unless they say otherwise,
// and fail as CPython's do: with NULL or false, and an exception set.
#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "engine.h"

#define MAX_ARGUMENTS 24

// The type that the engine wants: a Variant type, and for some a class or a type of element.
typedef struct {
    int code, element;
    PyTypeObject *object_class;
} Type;

#define PLAIN(type_code) (&(Type){.code = (type_code)})

// Room for a native that has no Python object to live in.
typedef union {
    Variant variant;
    GDExtensionBool flag;
    int64_t integer;
    double real;
    void *pointer;
} Slot;

// to_engine.c
// Returns the native: either inside `value`, or made in `slot`. Pass it to release_native after.
const void *to_native(PyObject *value, const Type *type, Slot *slot);
bool to_variant(PyObject *value, const Type *type, Variant *uninitialised);
bool to_variants(PyObject *const *values, Py_ssize_t count, Variant *uninitialised);
void *wrong_type(PyObject *value, const char *wanted);
bool is_numpy(PyObject *value);
void forget_names(void);
static inline bool is_small_int(PyObject *value) {
    return PyLong_CheckExact(value) && PyUnstable_Long_IsCompact((PyLongObject *)value);
}
static inline void release_native(int code, const void *native, Slot *slot) {
    if (native == slot && natives[code].destroy) natives[code].destroy(slot);
}

// to_python.c
PyObject *from_native(int code, const void *native);
PyObject *from_variant(const Variant *variant);
PyObject *take_variant(Variant *variant);  // also destroys it
bool enter_container(void);
void leave_container(void);

// packed.c
bool to_packed(PyObject *value, int code, void *uninitialised);
PyObject *from_packed(int code, const void *packed);
int packed_type_of_buffer(PyObject *value);

// value.c: Vector3, Color, Signal and the like
typedef struct {
    PyObject_HEAD
    int code;
    uint64_t native[];
} Value;
extern PyTypeObject ValueType;
extern PyTypeObject *value_types[TYPE_COUNT];
PyObject *value_new(int code, const void *native);
bool add_value_types(PyObject *module);

// object.c
typedef struct Object {
    PyObject_HEAD
    uint64_t id;        // 0 once we know that the object is gone
    void *pinned;       // the object, while a reference or a script instance vouches for it
    Variant reference;  // owns a RefCounted
    const void *state;  // which script state of a RefCounted it shows, if any
    struct Object *next;
} Object;
extern PyTypeObject ObjectType;
PyObject *object_wrap(void *object);
PyObject *object_wrap_as(void *object, PyTypeObject *type);
void *object_find(PyObject *wrapper);
void object_forget(Object *wrapper);
bool object_keep_state(Object *wrapper);
void object_drop_state(uint64_t id);
void release_objects(void);
static inline bool is_refcounted(uint64_t id) { return id >> 63; }
static inline uint64_t node_id(PyObject *value) {  // 0 for anything but a node
    uint64_t id = PyObject_TypeCheck(value, &ObjectType) ? ((Object *)value)->id : 0;
    return is_refcounted(id) ? 0 : id;
}
static inline void *object_pointer(PyObject *wrapper) {
    void *pinned = ((Object *)wrapper)->pinned;
    return pinned ? pinned : object_find(wrapper);
}

// method.c, property.c
extern PyTypeObject MethodType, PropertyType;
PyObject *method_call(PyObject *method, PyObject *const *arguments, size_t count, PyObject *names);

// callable.c
void callable_create(PyObject *function, uint64_t owner, void *uninitialised);
PyObject *callable_function(const void *callable);  // borrowed; NULL if it is not ours
bool to_callable(PyObject *function, void *uninitialised);
void call_python(PyObject *function, PyObject *self, const void *const *arguments, int64_t count,
                 Variant *result);

// instance.c
extern PyTypeObject MembersType;
extern const GDExtensionScriptInstanceInfo3 instance_callbacks;
void *instance_attach(PyObject *self, void *script, PyObject *members);
// Writes `given`, or reads into `result`, through a hook. False if there is no such member.
bool access_member(const char *hook, PyObject *self, PyObject *name, const void *given,
                   void *result);

// lists.c; freeing needs no GIL
void *read_properties(PyObject *list, void *count);
void *read_methods(PyObject *list, void *count);
void free_properties(void *instance, const GDExtensionPropertyInfo *infos, uint32_t count);
void free_methods(void *instance, const GDExtensionMethodInfo *infos, uint32_t count);

// statics.c; no GIL
extern void *blank_script;
void add_statics(void *script);

// classes.c; no GIL
typedef struct {
    const char *owner, *name;
    bool in_python;
    int result, count, arguments[6];
} Virtual;
extern const Virtual virtuals[];  // generated; ends with a null name
extern _Atomic long logged_errors;
extern void *language;

// virtuals.c; no GIL
void call_virtual_in_python(const Virtual *virtual, void *object, const void *const *arguments,
                            void *result);

// scope.c
typedef struct {
    bool is_main;
    int depth;         // of callbacks within callbacks
    PyTime_t entered;  // the outermost one
} Thread;
typedef struct {
    bool is_usual;  // on the main thread, which lacks the GIL
    PyGILState_STATE gil;
    Thread *thread;  // the thread's own variable is slow to look up
} Scope;
extern bool python_running;
bool python_enter(Scope *scope);  // takes the GIL; false if Python isn't running
void python_leave(Scope *scope);
void release_main_thread(void);
void reclaim_main_thread(void);
double script_seconds(void);

// interpreter.c
extern const struct _frozen frozen_modules[];  // generated
extern PyObject *hooks;                        // the module godot._hooks
void python_start(void);                       // no GIL
void python_finish(void);                      // no GIL
void report_exception(void);

// module.c
PyObject *create_module(void);
