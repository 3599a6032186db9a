// A script on an object. The engine asks it first about every method and property, so it keeps a
// table of the script's own names, which it can search without the GIL. godot/_members.py answers.
#include "bridge.h"

typedef struct {
    StringName name;
    PyObject *python_name;
} Member;

// Shared by the instances of a class: its methods, then its other members.
typedef struct {
    PyObject_HEAD
    int method_count, count;
    int takes_any_name;  // the class has _get or _set
    Member *members;
    const Member *notification;
} Members;

typedef struct {
    Object *self;  // NULL for a RefCounted, which would never die: see `scripted` in object.c
    Members *table;
    void *object, *script;
    uint64_t id;
    Variant script_reference;  // the object keeps none
} Instance;

static const Member *find(const Members *table, int count, const void *name) {
    for (int i = 0; i < count; i++)
        if (table->members[i].name.opaque == ((const StringName *)name)->opaque)
            return &table->members[i];
    return NULL;
}

static PyObject *self_of(const Instance *instance) {
    return instance->self ? Py_NewRef(instance->self) : object_wrap(instance->object);
}

// The name if it may be the script's; else NULL, with no exception.
static PyObject *own_name(const Members *table, PyObject *self, const void *name) {
    const Member *member = find(table, table->count, name);
    if (member) return Py_NewRef(member->python_name);
    PyObject *text = from_native(TYPE(STRING_NAME), name);
    if (text && table->takes_any_name) return text;
    PyObject *attributes = text ? PyObject_GenericGetDict(self, NULL) : NULL;
    if (!attributes || PyDict_Contains(attributes, text) <= 0) Py_CLEAR(text);
    Py_XDECREF(attributes);
    PyErr_Clear();
    return text;
}

bool access_member(const char *hook, PyObject *self, PyObject *name, const void *given,
                   void *result) {
    PyObject *answer = given ? PyObject_CallMethod(hooks, hook, "OON", self, name,
                                                   from_variant(given))
                             : PyObject_CallMethod(hooks, hook, "OO", self, name);
    bool found = answer != Py_NotImplemented;
    if (answer && found && result) {
        gd.variant_destroy(result);
        to_variant(answer, PLAIN(TYPE_ANY), result);
    }
    Py_XDECREF(answer);
    if (PyErr_Occurred()) report_exception();
    return found;
}

static bool access_instance(Instance *instance, const char *hook, const void *name,
                            const void *given, void *result) {
    Scope scope;
    if (!python_enter(&scope)) return false;
    PyObject *self = self_of(instance);
    PyObject *text = self ? own_name(instance->table, self, name) : NULL;
    if (!self) report_exception();
    bool found = text && access_member(hook, self, text, given, result);
    Py_XDECREF(text);
    Py_XDECREF(self);
    python_leave(&scope);
    return found;
}

static GDExtensionBool instance_set(void *data, const void *name, const void *value) {
    return access_instance(data, "set_member", name, value, NULL);
}

static GDExtensionBool instance_get(void *data, const void *name, void *result) {
    return access_instance(data, "get_member", name, NULL, result);
}

static GDExtensionVariantType instance_property_type(void *data, const void *name,
                                                     GDExtensionBool *valid) {
    Variant code = variant_from(TYPE(INT), &(int64_t){0});
    *valid = access_instance(data, "member_type", name, NULL, &code);
    return *(int64_t *)natives[TYPE(INT)].inside_variant(&code);
}

// Hands what the hook says of this instance to `read`, unless it is None.
static void *describe(Instance *instance, const char *hook, void *(*read)(PyObject *, void *),
                      void *extra) {
    Scope scope;
    if (!python_enter(&scope)) return NULL;
    PyObject *answer = PyObject_CallMethod(hooks, hook, "N", self_of(instance));
    void *made = answer && answer != Py_None ? read(answer, extra) : NULL;
    Py_XDECREF(answer);
    if (PyErr_Occurred()) report_exception();
    python_leave(&scope);
    return made;
}

static const GDExtensionPropertyInfo *instance_properties(void *data, uint32_t *count) {
    *count = 0;
    return describe(data, "property_list", read_properties, count);
}

static const GDExtensionMethodInfo *instance_methods(void *data, uint32_t *count) {
    *count = 0;
    return describe(data, "method_list", read_methods, count);
}

static void *read_text(PyObject *text, void *string) {
    Slot slot;
    const void *native = to_native(text, PLAIN(TYPE(STRING)), &slot);
    return native ? memcpy(string, native, sizeof(String)) : NULL;  // over an empty one
}

static void instance_to_string(void *data, GDExtensionBool *valid, void *string) {
    *valid = describe(data, "text_of", read_text, string) != NULL;
}

static GDExtensionBool instance_has_method(void *data, const void *name) {
    const Members *table = ((Instance *)data)->table;
    return find(table, table->method_count, name) != NULL;
}

static void call_member(Instance *instance, const Member *method, const void *const *arguments,
                        int64_t count, Variant *result) {
    Scope scope;
    if (!python_enter(&scope)) return;
    PyObject *self = self_of(instance);  // the call may free the node, and its instance with it
    if (self) call_python(method->python_name, self, arguments, count, result);
    else report_exception();
    Py_XDECREF(self);
    python_leave(&scope);
}

static void instance_call(void *data, const void *name, const void *const *arguments,
                          GDExtensionInt count, void *result, GDExtensionCallError *error) {
    const Members *table = ((Instance *)data)->table;
    const Member *method = find(table, table->method_count, name);
    error->error = method ? GDEXTENSION_CALL_OK : GDEXTENSION_CALL_ERROR_INVALID_METHOD;
    if (method) call_member(data, method, arguments, count, result);
}

static void instance_notify(void *data, int32_t what, GDExtensionBool reversed UNUSED) {
    const Member *method = ((Instance *)data)->table->notification;
    if (!method) return;
    Variant argument = variant_from(TYPE(INT), &(int64_t){what});
    call_member(data, method, (const void *[]){&argument}, 1, NULL);
}

static void instance_free(void *data) {
    Instance *instance = data;
    Scope scope;
    if (python_enter(&scope)) {
        if (instance->self) object_forget(instance->self);
        else object_drop_state(instance->id);
        Py_XDECREF(instance->self);
        Py_DECREF(instance->table);
        python_leave(&scope);
    }
    gd.variant_destroy(&instance->script_reference);
    free(instance);
}

static void *instance_object(void *data) { return ((Instance *)data)->object; }
static void *instance_script(void *data) { return ((Instance *)data)->script; }
static void *instance_language(void *data UNUSED) { return language; }
static GDExtensionBool may_die(void *data UNUSED) { return true; }
static GDExtensionBool no_set(void *d UNUSED, const void *n UNUSED, const void *v UNUSED) {
    return false;
}
static GDExtensionBool no_get(void *d UNUSED, const void *n UNUSED, void *r UNUSED) {
    return false;
}

const GDExtensionScriptInstanceInfo3 instance_callbacks = {
    .set_func = instance_set,
    .get_func = instance_get,
    .get_property_list_func = instance_properties,
    .free_property_list_func = free_properties,
    .get_method_list_func = instance_methods,
    .free_method_list_func = free_methods,
    .get_property_type_func = instance_property_type,
    .has_method_func = instance_has_method,
    .call_func = instance_call,
    .notification_func = instance_notify,
    .to_string_func = instance_to_string,
    .get_owner_func = instance_object,
    .get_script_func = instance_script,
    .get_language_func = instance_language,
    .refcount_decremented_func = may_die,
    .set_fallback_func = no_set,  // without these two, the editor reads an uninitialised flag
    .get_fallback_func = no_get,
    .free_func = instance_free,
};

// Gives the object its instance at once, so that __init__ can already use the script's signals.
void *instance_attach(PyObject *self, void *script, PyObject *members) {
    Object *wrapper = (Object *)self;
    void *object = object_pointer(self);
    bool counted = is_refcounted(wrapper->id);
    if (!object || (counted && !object_keep_state(wrapper))) return NULL;
    Instance *instance = malloc(sizeof *instance);
    if (!instance) return PyErr_NoMemory();
    *instance = (Instance){.self = counted ? NULL : (Object *)Py_NewRef(self),
                           .table = (Members *)Py_NewRef(members),
                           .object = object,
                           .script = script,
                           .id = wrapper->id,
                           .script_reference = variant_from(TYPE(OBJECT), &script)};
    wrapper->pinned = object;
    void *handle = gd.script_instance_create3(&instance_callbacks, instance);
    gd.object_set_script_instance(object, handle);
    return handle;
}

static bool read_members(Members *table, PyObject *names) {
    table->members = calloc(PyTuple_GET_SIZE(names) + 1, sizeof *table->members);
    if (!table->members) return PyErr_NoMemory();
    for (int i = 0; i < PyTuple_GET_SIZE(names); i++) {
        const char *text = PyUnicode_AsUTF8(PyTuple_GET_ITEM(names, i));
        if (!text) return false;
        Member *member = &table->members[table->count++];
        *member = (Member){name_from(text), Py_NewRef(PyTuple_GET_ITEM(names, i))};
        if (i < table->method_count && !strcmp(text, "_notification")) table->notification = member;
    }
    return true;
}

static PyObject *members_new(PyTypeObject *type, PyObject *arguments, PyObject *keywords UNUSED) {
    Members *table = (Members *)type->tp_alloc(type, 0);
    PyObject *names;
    if (table && !(PyArg_ParseTuple(arguments, "O!ip", &PyTuple_Type, &names, &table->method_count,
                                    &table->takes_any_name) &&
                   read_members(table, names)))
        Py_CLEAR(table);
    return (PyObject *)table;
}

static void members_dealloc(PyObject *self) {
    Members *table = (Members *)self;
    for (int i = 0; i < table->count; i++) {
        Py_DECREF(table->members[i].python_name);
        native_destroy(TYPE(STRING_NAME), &table->members[i].name);
    }
    free(table->members);
    Py_TYPE(self)->tp_free(self);
}

PyTypeObject MembersType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "godot.Members",
    .tp_basicsize = sizeof(Members),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = members_new,
    .tp_dealloc = members_dealloc,
};
