// An instance's lists of properties and methods, from Python's tuples to the engine's structs.
#include "bridge.h"

typedef struct {
    StringName name, class_name;
    String hint;
} Texts;

static void *allocate(size_t count, size_t size) {
    void *memory = calloc(count + 1, size);
    if (!memory) Py_FatalError("out of memory");
    return memory;
}

// A bad description leaves an exception and a nameless property.
static GDExtensionPropertyInfo read_property(PyObject *description) {
    const char *name = "", *class_name = "", *hint = "";
    int type = 0;
    GDExtensionPropertyInfo info = {0};
    if (!PyErr_Occurred())
        PyArg_ParseTuple(description, "sisIsI", &name, &type, &class_name, &info.hint, &hint,
                         &info.usage);
    Texts *texts = allocate(0, sizeof *texts);
    *texts = (Texts){.name = name_from(name), .class_name = name_from(class_name)};
    gd.string_new_with_utf8_chars(&texts->hint, hint);
    return (GDExtensionPropertyInfo){type,      &texts->name, &texts->class_name,
                                     info.hint, &texts->hint, info.usage};
}

static void free_property(const GDExtensionPropertyInfo *info) {
    native_destroy(TYPE(STRING_NAME), info->name);
    native_destroy(TYPE(STRING_NAME), info->class_name);
    native_destroy(TYPE(STRING), info->hint_string);
    free(info->name);  // the first of its Texts
}

void *read_properties(PyObject *list, void *count) {
    uint32_t length = *(uint32_t *)count = PyList_GET_SIZE(list);
    GDExtensionPropertyInfo *infos = allocate(length, sizeof *infos);
    for (uint32_t i = 0; i < length; i++) infos[i] = read_property(PyList_GET_ITEM(list, i));
    return infos;
}

void free_properties(void *instance UNUSED, const GDExtensionPropertyInfo *infos, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) free_property(&infos[i]);
    free((void *)infos);
}

// Each is its result (which bears the method's name), its flags and a list of its arguments.
void *read_methods(PyObject *list, void *count) {
    uint32_t length = *(uint32_t *)count = PyList_GET_SIZE(list);
    GDExtensionMethodInfo *infos = allocate(length, sizeof *infos);
    for (uint32_t i = 0; i < length; i++) {
        PyObject *const *parts = PySequence_Fast_ITEMS(PyList_GET_ITEM(list, i));
        infos[i].return_value = read_property(parts[0]);
        infos[i].name = infos[i].return_value.name;
        infos[i].flags = PyLong_AsLong(parts[1]);
        infos[i].arguments = read_properties(parts[2], &infos[i].argument_count);
    }
    return infos;
}

void free_methods(void *instance, const GDExtensionMethodInfo *infos, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        free_property(&infos[i].return_value);
        free_properties(instance, infos[i].arguments, infos[i].argument_count);
    }
    free((void *)infos);
}
