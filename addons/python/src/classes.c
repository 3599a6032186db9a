// The entry point, and the classes that make Python a script language. The virtual methods
// here run on any thread, under engine locks or before Python starts, so they never take the GIL.
#include "bridge.h"

typedef struct {
    void *object;
    String source;  // of a script
} Data;

typedef void (*Answer)(Data *self, const void *const *arguments, void *result);
#define ANSWER(name)                                                                               \
    static void name(Data *self UNUSED, const void *const *arguments UNUSED, void *result UNUSED)

typedef struct {
    const char *name, *parent;
} Class;

enum { LANGUAGE, SCRIPT, LOADER, SAVER, LOGGER };
static Class classes[] = {
    [LANGUAGE] = {"PythonLanguage", "ScriptLanguageExtension"},
    [SCRIPT] = {"PythonScript", "ScriptExtension"},
    [LOADER] = {"PythonLoader", "ResourceFormatLoader"},
    [SAVER] = {"PythonSaver", "ResourceFormatSaver"},
    [LOGGER] = {"PythonErrorCounter", "Logger"},
};

void *language;
_Atomic long logged_errors;
static Variant loader, saver, logger, blank;

static Data *create(const Class *class, bool notify) {
    StringName name = name_from(class->name), parent = name_from(class->parent);
    Data *data = calloc(1, sizeof *data);
    if (!data) abort();
    data->object = gd.classdb_construct_object2(&parent);
    gd.object_set_instance(data->object, &name, data);
    if (class == &classes[SCRIPT] && blank_script) add_statics(data->object);
    if (notify) notify_created(data->object);
    native_destroy(TYPE(STRING_NAME), &name);
    native_destroy(TYPE(STRING_NAME), &parent);
    return data;
}

static void *create_instance(void *class, GDExtensionBool notify) {
    return create(class, notify)->object;
}

static void free_instance(void *class UNUSED, void *data) {
    native_destroy(TYPE(STRING), &((Data *)data)->source);
    free(data);
}

// In either case.
static bool ends_with(const void *string, const char *ending) {
    int64_t start = gd.string_to_utf32_chars(string, NULL, 0) - (int64_t)strlen(ending);
    for (int64_t i = 0; start >= 0 && ending[i]; i++)
        if ((*gd.string_operator_index_const(string, start + i) | ' ') != (char32_t)ending[i])
            return false;
    return start >= 0;
}

static bool is_named(const void *name, const char *text) {
    StringName other = name_from(text);
    bool same = other.opaque == ((const StringName *)name)->opaque;
    native_destroy(TYPE(STRING_NAME), &other);
    return same;
}

static void assign_string(void *string, const void *source) {
    native_destroy(TYPE(STRING), string);
    native_copy(TYPE(STRING), string, source);
}

ANSWER(start) { python_start(); }
ANSWER(finish) { python_finish(); }
ANSWER(yes) { *(GDExtensionBool *)result = true; }
ANSWER(language_name) { gd.string_new_with_utf8_chars(result, "Python"); }
ANSWER(script_type) { gd.string_new_with_utf8_chars(result, classes[SCRIPT].name); }
ANSWER(extension) { gd.string_new_with_utf8_chars(result, "py"); }
ANSWER(create_script) { *(void **)result = create(&classes[SCRIPT], true)->object; }
ANSWER(get_language) { *(void **)result = language; }
ANSWER(get_source) { assign_string(result, &self->source); }
ANSWER(set_source) { assign_string(&self->source, arguments[0]); }

// Modules are known by their paths. Answering this spares each of them a .uid file.
ANSWER(no_uid) { *(int64_t *)result = -1; }

ANSWER(count_error) {
    enum { ERROR_TYPE_ARGUMENT = 6, ERROR_TYPE_WARNING = 1 };
    if (*(const int64_t *)arguments[ERROR_TYPE_ARGUMENT] != ERROR_TYPE_WARNING) logged_errors++;
}

ANSWER(extensions) {
    container_resize(TYPE(PACKED_STRING_ARRAY), result, 1);
    extension(self, arguments, gd.packed_string_array_operator_index(result, 0));
}

ANSWER(handles_type) {
    *(GDExtensionBool *)result =
        is_named(arguments[0], "Script") || is_named(arguments[0], classes[SCRIPT].name);
}

ANSWER(resource_type) {
    if (ends_with(arguments[0], ".py")) script_type(self, arguments, result);
}

static Variant call_file_access(const char *method, const void *path) {
    return call_by_name(singleton("ClassDB"), "class_call_static", 3,
                        (Variant[]){
                            variant_from_text("FileAccess"),
                            variant_from_text(method),
                            variant_from(TYPE(STRING), path),
                        });
}

// Only reads the text. The module runs when the script is first used.
ANSWER(load) {
    Variant exists = call_file_access("file_exists", arguments[0]);
    if (!*(GDExtensionBool *)natives[TYPE(BOOL)].inside_variant(&exists)) {
        *(Variant *)result = variant_from(TYPE(INT), &(int64_t){7});  // ERR_FILE_NOT_FOUND
        return;
    }
    Data *script = create(&classes[SCRIPT], true);
    *(Variant *)result = variant_from(TYPE(OBJECT), &script->object);
    Variant text = call_file_access("get_file_as_string", arguments[0]);
    assign_string(&script->source, natives[TYPE(STRING)].inside_variant(&text));
    gd.variant_destroy(&text);
}

static const struct {
    int class;
    const char *name;
    Answer answer;
} answers[] = {
    {LANGUAGE, "_init", start},
    {LANGUAGE, "_finish", finish},
    {LANGUAGE, "_get_name", language_name},
    {LANGUAGE, "_get_type", script_type},
    {LANGUAGE, "_get_extension", extension},
    {LANGUAGE, "_get_recognized_extensions", extensions},
    {LANGUAGE, "_create_script", create_script},
    {SCRIPT, "_get_language", get_language},
    {SCRIPT, "_has_source_code", yes},
    {SCRIPT, "_editor_can_reload_from_file", yes},
    {SCRIPT, "_get_source_code", get_source},
    {SCRIPT, "_set_source_code", set_source},
    {LOADER, "_get_recognized_extensions", extensions},
    {LOADER, "_handles_type", handles_type},
    {LOADER, "_get_resource_type", resource_type},
    {LOADER, "_get_resource_uid", no_uid},
    {LOADER, "_load", load},
    {LOGGER, "_log_error", count_error},
};

// Gives an entry of `answers` or of `virtuals`. With neither, the engine keeps its default.
static void *find_virtual(void *class, const void *name, uint32_t hash UNUSED) {
    for (size_t i = 0; i < LENGTH(answers); i++)
        if (&classes[answers[i].class] == class && is_named(name, answers[i].name))
            return (void *)&answers[i].answer;
    for (const Virtual *virtual = virtuals; virtual->name; virtual++)
        if (!strcmp(virtual->owner, ((Class *)class)->name) && is_named(name, virtual->name))
            return (void *)virtual;
    return NULL;
}

static void call_virtual(void *data, const void *name UNUSED, void *found,
                         const void *const *arguments, void *result) {
    bool in_c = (uintptr_t)found - (uintptr_t)answers < sizeof answers;
    if (in_c) (*(Answer *)found)(data, arguments, result);
    else call_virtual_in_python(found, ((Data *)data)->object, arguments, result);
}

// As in GDScript, so that a script with no file can be duplicated, or saved inside a scene.
static void store_source(void) {
    enum { USAGE_STORED_AND_INTERNAL = 2 | 8 };
    StringName names[] = {name_from(classes[SCRIPT].name), name_from("script/source"),
                          name_from("set_source_code"), name_from("get_source_code")};
    GDExtensionPropertyInfo info = {TYPE(STRING), &names[1],    &(StringName){0},
                                    0,            &(String){0}, USAGE_STORED_AND_INTERNAL};
    gd.classdb_register_extension_class_property(gd.library, names, &info, &names[2], &names[3]);
    for (size_t i = 0; i < LENGTH(names); i++) native_destroy(TYPE(STRING_NAME), &names[i]);
}

static void initialize(void *data UNUSED, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    engine_load_types();
    for (Class *class = classes; class < classes + LENGTH(classes); class++) {
        StringName name = name_from(class->name), parent = name_from(class->parent);
        gd.classdb_register_extension_class5(gd.library, &name, &parent,
                                             &(GDExtensionClassCreationInfo5){
                                                 .is_exposed = true,
                                                 .class_userdata = class,
                                                 .create_instance_func = create_instance,
                                                 .free_instance_func = free_instance,
                                                 .get_virtual_call_data_func = find_virtual,
                                                 .call_virtual_with_data_func = call_virtual,
                                             });
        native_destroy(TYPE(STRING_NAME), &name);
        native_destroy(TYPE(STRING_NAME), &parent);
    }
    store_source();
    language = create(&classes[LANGUAGE], true)->object;
    loader = variant_from(TYPE(OBJECT), &create(&classes[LOADER], true)->object);
    saver = variant_from(TYPE(OBJECT), &create(&classes[SAVER], true)->object);
    logger = variant_from(TYPE(OBJECT), &create(&classes[LOGGER], true)->object);
    // The editor runs no script, and would take a script's own instance for something to save.
    Variant in_editor = call_by_name(singleton("Engine"), "is_editor_hint", 0, NULL);
    if (!*(GDExtensionBool *)natives[TYPE(BOOL)].inside_variant(&in_editor)) {
        blank_script = create(&classes[SCRIPT], true)->object;
        blank = variant_from(TYPE(OBJECT), &blank_script);
    }
    ask(singleton("OS"), "add_logger", variant_from(TYPE_ANY, &logger));
    ask(singleton("ResourceLoader"), "add_resource_format_loader", variant_from(TYPE_ANY, &loader));
    ask(singleton("ResourceSaver"), "add_resource_format_saver", variant_from(TYPE_ANY, &saver));
    // Last, since it starts Python at once if the engine is already running.
    ask(singleton("Engine"), "register_script_language", variant_from(TYPE(OBJECT), &language));
}

static void deinitialize(void *data UNUSED, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    python_finish();
    gd.variant_destroy(&blank);
    ask(singleton("OS"), "remove_logger", logger);
    ask(singleton("ResourceLoader"), "remove_resource_format_loader", loader);
    ask(singleton("ResourceSaver"), "remove_resource_format_saver", saver);
    ask(singleton("Engine"), "unregister_script_language", variant_from(TYPE(OBJECT), &language));
    gd.object_destroy(language);
    for (size_t i = LENGTH(classes); i--;) {
        StringName name = name_from(classes[i].name);
        gd.classdb_unregister_extension_class(gd.library, &name);
        native_destroy(TYPE(STRING_NAME), &name);
    }
}

Py_EXPORTED_SYMBOL GDExtensionBool godot_python_init(GDExtensionInterfaceGetProcAddress find,
                                                     GDExtensionClassLibraryPtr library,
                                                     GDExtensionInitialization *initialization) {
    *initialization = (GDExtensionInitialization){
        .minimum_initialization_level = GDEXTENSION_INITIALIZATION_SCENE,
        .initialize = initialize,
        .deinitialize = deinitialize,
    };
    return engine_load(find, library);
}
