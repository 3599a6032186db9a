// A script on a node. The engine asks it first about every method and property, so it answers
// from a table of the script's own members, which it can search without the GIL.
#include "bridge.h"

enum { PROPERTY_USAGE_STORAGE = 2 };

typedef struct {
    StringName name;
    PyObject *python_name;
    StringName class_name;  // of a property
    String hint;            // of a property
} Member;

// Shared by the instances of a class: its methods, then its properties.
typedef struct {
    PyObject_HEAD
    int method_count, count;
    Member *members;
    GDExtensionPropertyInfo *properties;
    const Member *notification;
} Members;

typedef struct {
    Object *self;
    Members *table;
    void *node, *script;
    Variant script_reference;  // the node keeps none
} Instance;

static const Member *find(const Members *table, int from, int to, const void *name) {
    for (int i = from; i < to; i++)
        if (table->members[i].name.opaque == ((const StringName *)name)->opaque)
            return &table->members[i];
    return NULL;
}

static const Member *find_method(const Instance *instance, const void *name) {
    return find(instance->table, 0, instance->table->method_count, name);
}

static const Member *find_property(const Instance *instance, const void *name) {
    return find(instance->table, instance->table->method_count, instance->table->count, name);
}

// The name of a declared property or of a plain attribute of `self`; else NULL, with no exception.
static PyObject *attribute_name(const Instance *instance, const void *name) {
    const Member *member = find_property(instance, name);
    if (member) return Py_NewRef(member->python_name);
    PyObject *text = from_native(TYPE(STRING_NAME), name);
    PyObject *attributes = text ? PyObject_GenericGetDict((PyObject *)instance->self, NULL) : NULL;
    if (!attributes || PyDict_Contains(attributes, text) <= 0) Py_CLEAR(text);
    Py_XDECREF(attributes);
    PyErr_Clear();
    return text;
}

// Writes `given` if there is one, and otherwise reads into `result`.
static bool access_attribute(Instance *instance, const void *name, const void *given,
                             void *result) {
    Scope scope;
    if (!python_enter(&scope)) return false;
    PyObject *attribute = attribute_name(instance, name);
    bool ours = attribute;
    if (ours) {
        PyObject *self = Py_NewRef(instance->self);
        PyObject *value = given ? from_variant(given) : PyObject_GetAttr(self, attribute);
        if (value && given) PyObject_SetAttr(self, attribute, value);
        if (value && !given) {
            gd.variant_destroy(result);
            to_variant(value, PLAIN(TYPE_ANY), result);
        }
        if (PyErr_Occurred()) report_exception();
        Py_XDECREF(value);
        Py_DECREF(self);
        Py_DECREF(attribute);
    }
    python_leave(&scope);
    return ours;
}

static GDExtensionBool instance_set(void *data, const void *name, const void *value) {
    return access_attribute(data, name, value, NULL);
}

static GDExtensionBool instance_get(void *data, const void *name, void *result) {
    return access_attribute(data, name, NULL, result);
}

static const GDExtensionPropertyInfo *instance_properties(void *data, uint32_t *count) {
    Members *table = ((Instance *)data)->table;
    *count = 0;
    while (table->properties[*count].usage & PROPERTY_USAGE_STORAGE) ++*count;  // exports are first
    return table->properties;
}

static GDExtensionVariantType instance_property_type(void *data, const void *name,
                                                     GDExtensionBool *valid) {
    Members *table = ((Instance *)data)->table;
    const Member *member = find_property(data, name);
    *valid = member != NULL;
    return member ? table->properties[member - table->members - table->method_count].type
                  : TYPE(NIL);
}

static GDExtensionBool instance_has_method(void *data, const void *name) {
    return find_method(data, name) != NULL;
}

static void call_member(Instance *instance, const Member *method, const void *const *arguments,
                        int64_t count, Variant *result) {
    Scope scope;
    if (!python_enter(&scope)) return;
    call_python(method->python_name, (PyObject *)instance->self, arguments, count, result);
    python_leave(&scope);
}

static void instance_call(void *data, const void *name, const void *const *arguments,
                          GDExtensionInt count, void *result, GDExtensionCallError *error) {
    const Member *method = find_method(data, name);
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
        object_forget(instance->self);
        Py_DECREF(instance->self);
        Py_DECREF(instance->table);
        python_leave(&scope);
    }
    gd.variant_destroy(&instance->script_reference);
    free(instance);
}

static void *instance_node(void *data) { return ((Instance *)data)->node; }
static void *instance_script(void *data) { return ((Instance *)data)->script; }
static void *instance_language(void *data UNUSED) { return language; }
static GDExtensionBool may_die(void *data UNUSED) { return true; }
static GDExtensionBool no_set(void *d UNUSED, const void *n UNUSED, const void *v UNUSED) {
    return false;
}
static GDExtensionBool no_get(void *d UNUSED, const void *n UNUSED, void *r UNUSED) {
    return false;
}

static const GDExtensionScriptInstanceInfo3 callbacks = {
    .set_func = instance_set,
    .get_func = instance_get,
    .get_property_list_func = instance_properties,
    .get_property_type_func = instance_property_type,
    .has_method_func = instance_has_method,
    .call_func = instance_call,
    .notification_func = instance_notify,
    .get_owner_func = instance_node,
    .get_script_func = instance_script,
    .get_language_func = instance_language,
    .refcount_decremented_func = may_die,
    .set_fallback_func = no_set,  // without these two, the editor reads an uninitialised flag
    .get_fallback_func = no_get,
    .free_func = instance_free,
};

// Gives the node its instance at once, so that __init__ can already use the script's signals.
void *instance_attach(PyObject *self, void *script, PyObject *members) {
    void *node = object_pointer(self);
    if (!node) return NULL;
    Instance *instance = malloc(sizeof *instance);
    if (!instance) return PyErr_NoMemory();
    *instance = (Instance){(Object *)Py_NewRef(self), (Members *)Py_NewRef(members), node, script,
                           variant_from(TYPE(OBJECT), &script)};
    instance->self->pinned = node;
    void *handle = gd.script_instance_create3(&callbacks, instance);
    gd.object_set_script_instance(node, handle);
    return handle;
}

static bool read_property(PyObject *description, Member *member, GDExtensionPropertyInfo *info) {
    const char *class_name, *hint;
    PyObject *name;
    int type;
    if (!PyArg_ParseTuple(description, "UisIsI", &name, &type, &class_name, &info->hint, &hint,
                          &info->usage))
        return false;
    member->python_name = Py_NewRef(name);
    member->class_name = name_from(class_name);
    gd.string_new_with_utf8_chars(&member->hint, hint);
    info->type = type;
    info->name = &member->name;
    info->class_name = &member->class_name;
    info->hint_string = &member->hint;
    return true;
}

static bool read_members(Members *table, PyObject *methods, PyObject *properties) {
    int method_count = PyTuple_GET_SIZE(methods),
        count = method_count + PyTuple_GET_SIZE(properties);
    table->members = calloc(count + 1, sizeof *table->members);
    table->properties = calloc(count - method_count + 1, sizeof *table->properties);
    if (!table->members || !table->properties) return PyErr_NoMemory();
    table->method_count = method_count;
    table->count = count;
    for (int i = 0; i < count; i++) {
        Member *member = &table->members[i];
        if (i < method_count) member->python_name = Py_NewRef(PyTuple_GET_ITEM(methods, i));
        else if (!read_property(PyTuple_GET_ITEM(properties, i - method_count), member,
                                &table->properties[i - method_count]))
            return false;
        const char *text = PyUnicode_AsUTF8(member->python_name);
        if (!text) return false;
        member->name = name_from(text);
        if (i < method_count && !strcmp(text, "_notification")) table->notification = member;
    }
    return true;
}

static PyObject *members_new(PyTypeObject *type, PyObject *arguments, PyObject *keywords UNUSED) {
    PyObject *methods, *properties;
    if (!PyArg_ParseTuple(arguments, "O!O!", &PyTuple_Type, &methods, &PyTuple_Type, &properties))
        return NULL;
    PyObject *table = type->tp_alloc(type, 0);
    if (table && !read_members((Members *)table, methods, properties)) Py_CLEAR(table);
    return table;
}

static void members_dealloc(PyObject *self) {
    Members *table = (Members *)self;
    for (Member *member = table->members; member < table->members + table->count; member++) {
        Py_XDECREF(member->python_name);
        native_destroy(TYPE(STRING_NAME), &member->name);
        native_destroy(TYPE(STRING_NAME), &member->class_name);
        native_destroy(TYPE(STRING), &member->hint);
    }
    free(table->members);
    free(table->properties);
    Py_TYPE(self)->tp_free(self);
}

PyTypeObject MembersType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "godot.Members",
    .tp_basicsize = sizeof(Members),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = members_new,
    .tp_dealloc = members_dealloc,
};
